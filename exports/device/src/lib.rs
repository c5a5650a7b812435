//! Links the catalogue's C functions for the GPU. Empty on any target but `nvptx64`.

#![cfg_attr(target_arch = "nvptx64", no_std)]
#![cfg(target_arch = "nvptx64")]

use imf_forms as _;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    imf::thread::trap()
}
