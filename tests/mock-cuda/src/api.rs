//! The exported functions. A handle is the address of a box, and all work is done before its call returns.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::slice;
use std::sync::atomic::Ordering;

use ptx_sim::Launch;

use crate::Machine;
use crate::device::{self, CLOCK, Fault, Kernel, Module};

const MAX_DYNAMIC_SHARED_SIZE_BYTES: u32 = 8;

thread_local!(static CONTEXT: Cell<usize> = const { Cell::new(0) });

/// Exports functions whose bodies may fail with `?`. `$check` comes first in each.
macro_rules! export {
    ($check:expr; $(fn $name:ident($($parameter:ident: $type:ty),*) $body:block)+) => {$(
        #[unsafe(no_mangle)]
        #[allow(unused_unsafe, clippy::too_many_arguments)]
        unsafe extern "C" fn $name($($parameter: $type),*) -> u32 {
            // SAFETY: the caller follows the driver API, so its pointers are valid and its handles came from here.
            let outcome: Result<(), Fault> = $check.and_then(|()| unsafe { $body; Ok(()) });
            outcome.map_or_else(|fault| fault as u32, |()| 0)
        }
    )+};
}

fn boxed<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

export! { Ok(());
    fn cuDriverGetVersion(version: *mut u32) { *version = Machine::current().cuda }
    fn cuGetErrorString(_error: u32, text: *mut *const c_char) { *text = c"from the mock driver".as_ptr() }
}

export! { if Machine::current().arch == 0 { Err(Fault::NoDevice) } else { Ok(()) };
    fn cuInit(_flags: u32) {}
    fn cuDeviceGet(device: *mut i32, ordinal: i32) { *device = ordinal }
    fn cuDeviceGetName(name: *mut c_char, _length: i32, _device: i32) { name.copy_from(c"mock GPU".as_ptr(), 9) }
    fn cuDeviceGetAttribute(value: *mut u32, attribute: u32, _device: i32) {
        *value = match attribute {
            16 => 1,  // MULTIPROCESSOR_COUNT
            39 => 32, // MAX_THREADS_PER_MULTIPROCESSOR
            75 => Machine::current().arch / 10,
            76 => Machine::current().arch % 10,
            115 => 1, // MEMORY_POOLS_SUPPORTED
            _ => return Err(Fault::InvalidValue),
        }
    }
    fn cuDevicePrimaryCtxRetain(context: *mut usize, _device: i32) { *context = 1 }
    fn cuDevicePrimaryCtxRelease_v2(_device: i32) {}
    fn cuCtxGetCurrent(context: *mut usize) { *context = CONTEXT.get() }
    fn cuCtxSetCurrent(context: usize) { CONTEXT.set(context) }
}

export! { if CONTEXT.get() == 0 { Err(Fault::InvalidContext) } else { Ok(()) };
    fn cuModuleLoadData(module: *mut *mut Module, image: *const c_char) {
        *module = boxed(Module::load(CStr::from_ptr(image).to_str().map_err(|_| Fault::InvalidPtx)?)?)
    }
    fn cuModuleUnload(module: *mut Module) { drop(Box::from_raw(module)) }
    fn cuModuleGetFunction(kernel: *mut *mut Kernel<'static>, module: *const Module, name: *const c_char) {
        *kernel = boxed((*module).kernel(&CStr::from_ptr(name).to_string_lossy())?)
    }
    fn cuFuncGetAttribute(value: *mut u32, attribute: u32, kernel: *const Kernel<'static>) {
        if attribute != MAX_DYNAMIC_SHARED_SIZE_BYTES { return Err(Fault::InvalidValue) }
        *value = (*kernel).shared_limit
    }
    fn cuFuncSetAttribute(kernel: *mut Kernel<'static>, attribute: u32, value: u32) {
        if attribute != MAX_DYNAMIC_SHARED_SIZE_BYTES { return Err(Fault::InvalidValue) }
        (*kernel).set_shared_limit(value)?
    }
    fn cuLaunchKernel(
        kernel: *const Kernel<'static>, grid_x: u32, grid_y: u32, grid_z: u32, x: u32, y: u32, z: u32,
        shared_bytes: u32, _stream: usize, parameters: *const *const u8, _extra: usize
    ) {
        let kernel = &*kernel;
        let places = slice::from_raw_parts(parameters, kernel.sizes.len()).iter().zip(&kernel.sizes);
        let parameters = Vec::from_iter(places.map(|(&place, &size)| slice::from_raw_parts(place, size)));
        let launch = Launch { grid: [grid_x, grid_y, grid_z], block: [x, y, z], shared_bytes, ..Launch::linear(1, 1) };
        kernel.launch(&launch, &parameters)?
    }
    fn cuStreamSynchronize(_stream: usize) {}

    fn cuMemAllocAsync(address: *mut u64, bytes: usize, _stream: usize) { *address = device::allocate(bytes)? }
    fn cuMemFreeAsync(address: u64, _stream: usize) { device::free(address)? }
    fn cuMemsetD8Async(address: u64, value: u8, bytes: usize, _stream: usize) {
        device::access(address, bytes, |buffer| buffer.fill(value))?
    }
    fn cuMemcpyHtoDAsync_v2(address: u64, source: *const u8, bytes: usize, _stream: usize) {
        device::access(address, bytes, |buffer| source.copy_to(buffer.as_mut_ptr(), bytes))?
    }
    fn cuMemcpyDtoHAsync_v2(target: *mut u8, address: u64, bytes: usize, _stream: usize) {
        device::access(address, bytes, |buffer| target.copy_from(buffer.as_ptr(), bytes))?
    }

    fn cuEventCreate(event: *mut *mut u64, _flags: u32) { *event = boxed(0) }
    fn cuEventDestroy_v2(event: *mut u64) { drop(Box::from_raw(event)) }
    fn cuEventRecord(event: *mut u64, _stream: usize) { *event = CLOCK.load(Ordering::Relaxed) }
    fn cuEventSynchronize(_event: *mut u64) {}
    fn cuEventElapsedTime(milliseconds: *mut f32, start: *const u64, end: *const u64) {
        *milliseconds = (*end - *start) as f32 * 1e-9
    }
}
