//! An NVIDIA GPU, through its driver.
//!
//! Each thread uses its own stream and waits for it before a call returns, so any thread may use what another made.

mod allocation;
mod driver;
mod kernels;

use std::sync::Arc;

use cudarc::driver::sys::CUdevice_attribute;
use cudarc::driver::{CudaContext, CudaStream, DriverError};
use ptx_sim::Signatures;

pub(crate) use self::allocation::Allocation;
use self::driver::Release;
pub(crate) use self::kernels::Kernels;
use crate::Error;

/// The machine's first GPU, which `CUDA_VISIBLE_DEVICES` chooses. `Device::from` makes it a [`Device`](crate::Device).
#[derive(Clone, Debug)]
pub struct Gpu {
    context: Arc<CudaContext>,
    driver: Release,
    name: String,
    arch: u32,
    resident_threads: usize,
}

impl Gpu {
    /// Whether the machine has NVIDIA's driver, working or not.
    pub fn has_driver() -> bool {
        driver::is_present()
    }

    /// Opens the GPU.
    ///
    /// # Errors
    ///
    /// If there is no driver for CUDA 12 or later, or it has no GPU.
    pub fn open() -> Result<Self, Error> {
        let driver = Release::installed()?;
        let context = CudaContext::new(0).map_err(|cause| Error::NoGpu(cause.to_string()))?;
        Self::describe(context, driver).map_err(|cause| Error::driver("the driver cannot describe the GPU", cause))
    }

    fn describe(context: Arc<CudaContext>, driver: Release) -> Result<Self, DriverError> {
        let (major, minor) = context.compute_capability()?;
        let (name, arch) = (context.name()?, (10 * major + minor) as u32);
        let processors = context.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
        let threads = context.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR)?;
        Ok(Self { context, driver, name, arch, resident_threads: (processors * threads) as usize })
    }

    /// Its model.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its compute capability: 90 for sm_90.
    pub fn arch(&self) -> u32 {
        self.arch
    }

    /// The threads that it holds at once.
    pub fn resident_threads(&self) -> usize {
        self.resident_threads
    }

    pub(crate) fn check_target(&self, module: &Signatures) -> Result<(), Error> {
        match module.target() {
            Some(target) if runs(self.arch, target) == Some(false) => {
                Err(Error::Architecture { arch: self.arch, target: target.to_owned() })
            }
            _ => Ok(()),
        }
    }

    /// Does some work on this thread's stream, and waits for it.
    fn finish<T>(&self, work: impl FnOnce(&Arc<CudaStream>) -> Result<T, DriverError>) -> Result<T, DriverError> {
        // cudarc leaves this out before some calls.
        self.context.bind_to_thread()?;
        let stream = self.context.per_thread_stream();
        let result = work(&stream)?;
        stream.synchronize().map(|()| result)
    }
}

/// Whether a GPU runs PTX for a target. A name of another form is left for the driver to judge.
fn runs(arch: u32, target: &str) -> Option<bool> {
    let number: u32 = target.strip_prefix("sm_")?.trim_end_matches(['a', 'f']).parse().ok()?;
    Some(match target.chars().last()? {
        'a' => arch == number,
        'f' => arch >= number && arch / 10 == number / 10,
        _ => arch >= number,
    })
}

#[cfg(test)]
mod tests {
    use super::runs;

    #[test]
    fn a_suffix_keeps_ptx_to_one_chip_or_its_family() {
        let gpus = |target| Vec::from_iter([90, 100, 103, 120].into_iter().filter(|&arch| runs(arch, target).unwrap()));
        assert_eq!(gpus("sm_100"), [100, 103, 120]);
        assert_eq!(gpus("sm_100f"), [100, 103]);
        assert_eq!(gpus("sm_103f"), [103]);
        assert_eq!(gpus("sm_100a"), [100]);
    }
}
