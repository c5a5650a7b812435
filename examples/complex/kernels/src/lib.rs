//! Complex functions in a kernel. Sums use `num-complex`'s operators, and all else `imf::complex`.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx))]

use imf::complex::{Complex, div, exp, log, mul};

/// Where eight steps of Newton's method for z e^z = w lead, from ln(1 + w): toward Lambert's W.
pub fn lambert([re, im]: [f32; 2]) -> [f32; 2] {
    let w = Complex::new(re, im);
    let mut z = log(w + 1.0);
    for _ in 0..8 {
        z -= div(z - mul(w, exp(-z)), z + 1.0);
    }
    [z.re, z.im]
}

#[cfg(target_arch = "nvptx64")]
mod device {
    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn lambert(input: *const [f32; 2], output: *mut [f32; 2], count: u32) {
        let index = imf::thread::global_index();
        if index < count as usize {
            // SAFETY: both arrays have `count` elements.
            unsafe { *output.add(index) = super::lambert(*input.add(index)) };
        }
    }

    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
        imf::thread::panic(info)
    }
}
