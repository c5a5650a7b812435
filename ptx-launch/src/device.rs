//! The choice between the GPU and the simulator.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytemuck::Pod;
use ptx_sim::{Memory, Signatures};

use crate::{Buffer, Error, Gpu, Module};

/// A GPU or a simulator. It displays as its [name](Self::name), and its clones share its memory.
#[derive(Clone, Debug)]
pub struct Device(pub(crate) Backend);

#[derive(Clone, Debug)]
pub(crate) enum Backend {
    Gpu(Gpu),
    Simulator(SimulatedMemory),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SimulatedMemory(Arc<Mutex<Memory>>);

impl SimulatedMemory {
    /// Any bytes are valid, so a panic elsewhere spoils nothing.
    pub(crate) fn lock(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Device {
    /// The first GPU if it can run this PTX, and else a simulator, with a line on standard error that says why.
    ///
    /// # Errors
    ///
    /// If the driver is too old. To have an error wherever there is no GPU, call [`Gpu::open`] instead.
    pub fn for_ptx(ptx: &str) -> Result<Self, Error> {
        let suitable = Gpu::open().and_then(|gpu| {
            gpu.check_target(&Signatures::parse(ptx).map_err(Error::Ptx)?)?;
            Ok(gpu.into())
        });
        match suitable {
            Err(reason @ (Error::NoDriver | Error::NoGpu(_) | Error::Architecture { .. })) => {
                eprintln!("using the simulator: {reason}");
                Ok(Self::simulator())
            }
            outcome => outcome,
        }
    }

    /// A new simulator, whether or not the machine has a GPU.
    pub fn simulator() -> Self {
        Self(Backend::Simulator(SimulatedMemory::default()))
    }

    /// The GPU, unless this is a simulator.
    pub fn gpu(&self) -> Option<&Gpu> {
        match &self.0 {
            Backend::Gpu(gpu) => Some(gpu),
            Backend::Simulator(_) => None,
        }
    }

    /// The GPU's model, or "the simulator".
    pub fn name(&self) -> &str {
        self.gpu().map_or("the simulator", Gpu::name)
    }

    /// Readies a module's kernels. The PTX may come from a newer toolkit than the driver, if it uses nothing that is new.
    ///
    /// # Errors
    ///
    /// If the PTX is malformed, or needs what this device lacks.
    pub fn load(&self, ptx: &str) -> Result<Module, Error> {
        Module::load(self, ptx)
    }

    /// A new buffer with a copy of `values`.
    ///
    /// # Errors
    ///
    /// If the GPU has no room.
    pub fn upload<T: Pod>(&self, values: &[T]) -> Result<Buffer<T>, Error> {
        Buffer::copy_of(self, values)
    }

    /// A new buffer of `len` elements, whose bytes are zeros.
    ///
    /// # Errors
    ///
    /// If the device has no room.
    pub fn zeros<T: Pod>(&self, len: usize) -> Result<Buffer<T>, Error> {
        Buffer::zeros(self, len)
    }

    pub(crate) fn shares_memory_with(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            // Each `Gpu` holds the first GPU's primary context.
            (Backend::Gpu(_), Backend::Gpu(_)) => true,
            (Backend::Simulator(ours), Backend::Simulator(theirs)) => Arc::ptr_eq(&ours.0, &theirs.0),
            _ => false,
        }
    }
}

impl From<Gpu> for Device {
    fn from(gpu: Gpu) -> Self {
        Self(Backend::Gpu(gpu))
    }
}

impl fmt::Display for Device {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
