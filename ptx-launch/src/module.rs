//! Loaded kernels, and their launches.

use std::sync::Arc;

use ptx_sim::Report;

use crate::device::{Backend, SimulatedMemory};
use crate::{Arguments, Device, Error, Launch, gpu};

/// Kernels on a [`Device`].
#[derive(Clone, Debug)]
pub struct Module {
    device: Device,
    code: Code,
}

#[derive(Clone, Debug)]
enum Code {
    Gpu(Arc<gpu::Kernels>),
    Simulated(Arc<ptx_sim::Module>, SimulatedMemory),
}

/// What a launch took.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    /// A GPU's time, by its events.
    Seconds(f64),
    /// The simulator's counts.
    Simulated(Report),
}

impl Module {
    pub(crate) fn load(device: &Device, ptx: &str) -> Result<Self, Error> {
        let code = match &device.0 {
            Backend::Gpu(gpu) => Code::Gpu(Arc::new(gpu::Kernels::load(gpu, ptx)?)),
            Backend::Simulator(memory) => {
                Code::Simulated(Arc::new(ptx_sim::Module::parse(ptx).map_err(Error::Ptx)?), memory.clone())
            }
        };
        Ok(Self { device: device.clone(), code })
    }

    /// The device that runs them.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The simulator's own form of the module, unless it is on a GPU.
    pub fn simulated(&self) -> Option<&ptx_sim::Module> {
        match &self.code {
            Code::Gpu(_) => None,
            Code::Simulated(module, _) => Some(module),
        }
    }

    /// The same kernels for another thread, which takes its buffers from the result's [device](Self::device).
    ///
    /// A simulator runs one launch at a time, so that is a new one, with nothing in its memory. A GPU stays the same.
    pub fn fork(&self) -> Self {
        let Code::Simulated(module, _) = &self.code else { return self.clone() };
        let memory = SimulatedMemory::default();
        Self { device: Device(Backend::Simulator(memory.clone())), code: Code::Simulated(module.clone(), memory) }
    }

    /// Runs a kernel to its end.
    ///
    /// A GPU takes `grid`, `block` and `shared_bytes` from the [`Launch`], and is asked for more shared memory than its
    /// default where that is needed. The other fields are for the simulator.
    ///
    /// # Errors
    ///
    /// On either device and before anything runs: an unknown kernel, a shape that CUDA refuses, a wrong number of
    /// arguments, one of the wrong size or kind, or another device's buffer. Then, if the kernel faults. The simulator
    /// says where, and [also stops](ptx_sim::Module::launch) at a data race and at what else CUDA leaves undefined.
    ///
    /// # Safety
    ///
    /// On a GPU nothing checks the kernel. It must be sound with these arguments in this shape: above all, it stays
    /// within its buffers. No other thread may use a buffer that it writes.
    pub unsafe fn launch(&self, kernel: &str, launch: &Launch, arguments: impl Arguments) -> Result<Work, Error> {
        // SAFETY: the caller's promise.
        unsafe { self.run(kernel, launch, arguments, true) }
    }

    /// [`launch`](Self::launch), but the simulator saves time and lets undefined behaviour take its course, as a GPU does.
    ///
    /// # Errors
    ///
    /// The others of `launch`.
    ///
    /// # Safety
    ///
    /// As for `launch`.
    pub unsafe fn launch_unchecked(
        &self,
        kernel: &str,
        launch: &Launch,
        arguments: impl Arguments,
    ) -> Result<Work, Error> {
        // SAFETY: the caller's promise.
        unsafe { self.run(kernel, launch, arguments, false) }
    }

    unsafe fn run(
        &self,
        kernel: &str,
        launch: &Launch,
        arguments: impl Arguments,
        checks: bool,
    ) -> Result<Work, Error> {
        let arguments = arguments.on(&self.device)?;
        match &self.code {
            // SAFETY: the caller's promise.
            Code::Gpu(kernels) => unsafe { kernels.launch(kernel, launch, &arguments) }.map(Work::Seconds),
            Code::Simulated(module, memory) => {
                let simulate = if checks { ptx_sim::Module::launch } else { ptx_sim::Module::launch_unchecked };
                let report = simulate(module, kernel, launch, &arguments, &mut memory.lock());
                report.map(Work::Simulated).map_err(|cause| Error::launch(kernel, cause))
            }
        }
    }
}
