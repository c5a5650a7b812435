//! Interval arithmetic: every lower end rounds down and every upper end up, so the true value is always enclosed.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx))]

use core::ops::{Add, Mul, Sub};

/// The numbers from the first end to the second.
#[derive(Clone, Copy)]
struct Interval(f64, f64);

impl Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(imf::dadd_rd(self.0, other.0), imf::dadd_ru(self.1, other.1))
    }
}

impl Sub for Interval {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(imf::dsub_rd(self.0, other.1), imf::dsub_ru(self.1, other.0))
    }
}

impl Mul for Interval {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let corners = [(self.0, other.0), (self.0, other.1), (self.1, other.0), (self.1, other.1)];
        let least = corners.iter().fold(f64::INFINITY, |least, &(a, b)| imf::fmin(least, imf::dmul_rd(a, b)));
        let most = corners.iter().fold(f64::NEG_INFINITY, |most, &(a, b)| imf::fmax(most, imf::dmul_ru(a, b)));
        Self(least, most)
    }
}

/// Encloses (√x + 1)(√x - 1) + 1, which is x.
pub fn enclose(x: f64) -> [f64; 2] {
    let (root, one) = (Interval(imf::dsqrt_rd(x), imf::dsqrt_ru(x)), Interval(1.0, 1.0));
    let Interval(low, high) = (root + one) * (root - one) + one;
    [low, high]
}

#[cfg(target_arch = "nvptx64")]
mod device {
    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn enclose(input: *const f64, output: *mut [f64; 2], count: u32) {
        let index = imf::thread::global_index();
        if index < count as usize {
            // SAFETY: both arrays have `count` elements.
            unsafe { *output.add(index) = super::enclose(*input.add(index)) };
        }
    }

    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
        imf::thread::panic(info)
    }
}
