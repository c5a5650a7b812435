//! A module that the driver has compiled.

use std::ffi::c_void;
use std::sync::Arc;

use cudarc::driver::sys::CUevent_flags::CU_EVENT_DEFAULT;
use cudarc::driver::sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES as SHARED_LIMIT;
use cudarc::driver::{CudaFunction, CudaModule, DriverError, result};
use cudarc::nvrtc::Ptx;
use ptx_sim::{Arguments, Launch, Signatures};

use super::{Gpu, driver};
use crate::Error;

#[derive(Debug)]
pub(crate) struct Kernels {
    gpu: Gpu,
    module: Arc<CudaModule>,
    /// The driver takes parameters on trust, and reads past one that is too short.
    signatures: Signatures,
}

impl Kernels {
    pub(crate) fn load(gpu: &Gpu, ptx: &str) -> Result<Self, Error> {
        // NVRTC ends its output with one.
        let ptx = ptx.trim_end_matches('\0');
        if ptx.contains('\0') {
            return Err(Error::NullCharacter);
        }
        let signatures = Signatures::parse(ptx).map_err(Error::Ptx)?;
        gpu.check_target(&signatures)?;
        let refusal = |cause| Error::driver(format!("the driver, for {}, refused the PTX", gpu.driver), cause);
        let module = gpu.context.load_module(Ptx::from_src(gpu.driver.relabel(ptx))).map_err(refusal)?;
        Ok(Self { gpu: gpu.clone(), module, signatures })
    }

    /// The seconds that the launch takes.
    ///
    /// # Safety
    ///
    /// The kernel is sound with these arguments in this shape.
    pub(crate) unsafe fn launch(&self, name: &str, launch: &Launch, arguments: &impl Arguments) -> Result<f64, Error> {
        let mut parameters =
            self.signatures.parameters(name, launch, arguments).map_err(|cause| Error::launch(name, cause))?;
        let mut places = Vec::from_iter(parameters.iter_mut().map(|bytes| bytes.as_mut_ptr().cast::<c_void>()));
        let kernel = self.kernel(name, launch.shared_bytes)?;
        let (grid, block, shared) = (launch.grid.into(), launch.block.into(), launch.shared_bytes);
        let milliseconds = self.gpu.finish(|stream| {
            let start = stream.record_event(Some(CU_EVENT_DEFAULT))?;
            // SAFETY: there is a value of the right size for each parameter, and the caller vouches for the kernel.
            unsafe {
                result::launch_kernel(kernel.cu_function(), grid, block, shared, stream.cu_stream(), &mut places)
            }?;
            driver::milliseconds(&start, &stream.record_event(Some(CU_EVENT_DEFAULT))?)
        });
        let failure =
            |cause| Error::driver(format!("{name} failed on {}; the simulator may say why", self.gpu.name), cause);
        Ok(f64::from(milliseconds.map_err(failure)?) / 1000.0)
    }

    /// A kernel, with leave to have so much dynamic shared memory.
    fn kernel(&self, name: &str, shared_bytes: u32) -> Result<CudaFunction, Error> {
        let kernel = self.gpu.context.bind_to_thread().and_then(|()| self.module.load_function(name));
        let kernel = kernel.map_err(|cause| Error::driver(format!("cannot load {name}"), cause))?;
        let refusal = |cause| Error::driver(format!("{name} cannot have {shared_bytes} bytes of shared memory"), cause);
        raise_shared_limit(&kernel, shared_bytes.try_into().unwrap_or(i32::MAX)).map_err(refusal)?;
        Ok(kernel)
    }
}

/// Unless it asks, a kernel has 48 KiB of static and dynamic shared memory together.
fn raise_shared_limit(kernel: &CudaFunction, bytes: i32) -> Result<(), DriverError> {
    if bytes > kernel.get_attribute(SHARED_LIMIT)? { kernel.set_attribute(SHARED_LIMIT, bytes) } else { Ok(()) }
}
