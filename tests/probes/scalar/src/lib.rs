//! Each function of the catalogue as the symbol `imf_NAME`, with its own signature and nothing around it.

#![no_std]
#![cfg_attr(target_arch = "amdgpu", feature(abi_gpu_kernel))]

#[cfg(feature = "functions")]
mod functions;

/// Only a kernel's assembly says what becomes of subnormals.
#[cfg(target_arch = "amdgpu")]
#[unsafe(no_mangle)]
unsafe extern "gpu-kernel" fn kernel(x: *mut f32) {
    // SAFETY: it is never launched.
    unsafe { *x = imf::expf(*x) };
}

#[cfg(target_arch = "amdgpu")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
