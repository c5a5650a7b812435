//! Links the catalogue's C functions for `imf-dist` to translate to SPIR-V, with `f64` for devices that have none.

#![cfg_attr(not(test), no_std)]
#![cfg(any(target_arch = "nvptx64", test))]

mod soft;

#[cfg(target_arch = "nvptx64")]
use imf_forms as _;

#[cfg(target_arch = "nvptx64")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    imf::thread::trap()
}
