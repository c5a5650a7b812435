//! Bytes in the GPU's memory.

use cudarc::driver::{CudaSlice, DevicePtr};

use super::Gpu;
use crate::Error;

pub(crate) struct Allocation {
    gpu: Gpu,
    /// At least one byte, since the driver allocates no empty array.
    slice: CudaSlice<u8>,
}

impl Allocation {
    pub(crate) fn copy_of(gpu: &Gpu, bytes: &[u8]) -> Result<Self, Error> {
        let slice = gpu.finish(|stream| stream.clone_htod(if bytes.is_empty() { &[0][..] } else { bytes }));
        let slice = slice.map_err(|cause| Error::driver(format!("cannot upload {} bytes", bytes.len()), cause))?;
        Ok(Self { gpu: gpu.clone(), slice })
    }

    pub(crate) fn zeros(gpu: &Gpu, bytes: usize) -> Result<Self, Error> {
        let slice = gpu.finish(|stream| stream.alloc_zeros(bytes.max(1)));
        let slice = slice.map_err(|cause| Error::driver(format!("cannot allocate {bytes} bytes"), cause))?;
        Ok(Self { gpu: gpu.clone(), slice })
    }

    pub(crate) fn address(&self) -> u64 {
        self.slice.device_ptr(self.slice.stream()).0
    }

    pub(crate) fn read(&self, bytes: &mut [u8]) -> Result<(), Error> {
        if bytes.is_empty() {
            return Ok(());
        }
        let copy = self.gpu.finish(|stream| stream.memcpy_dtoh(&self.slice, bytes));
        copy.map_err(|cause| Error::driver("cannot download a buffer", cause))
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if bytes.is_empty() {
            return Ok(());
        }
        let copy = self.gpu.finish(|stream| stream.memcpy_htod(bytes, &mut self.slice));
        copy.map_err(|cause| Error::driver("cannot write a buffer", cause))
    }
}

impl Drop for Allocation {
    /// cudarc frees the slice next, and does not see to it that this thread has the context.
    fn drop(&mut self) {
        self.gpu.context.record_err(self.gpu.context.bind_to_thread());
    }
}
