//! Instructions on `f16` and its pairs. There are none for `bf16`.

use core::mem::transmute;

use super::Amdgcn;
use crate::formats::{Format, Narrow, is};
use crate::target::{Portable, Rounding, Sixteen};

/// LLVM's `<2 x half>`.
#[derive(Clone, Copy)]
#[repr(simd)]
struct Lanes([f16; 2]);

impl Lanes {
    #[inline(always)]
    fn of(word: u32) -> Self {
        // SAFETY: any 32 bits are two `f16`.
        unsafe { transmute(word) }
    }

    #[inline(always)]
    fn word(self) -> u32 {
        // SAFETY: the lanes have no padding.
        unsafe { transmute(self) }
    }
}

/// An intrinsic whose result and operands all have the type `V`, with lanes of `f16`.
macro_rules! narrow_intrinsic {
    ($name:literal; $($x:ident),+) => {
        V::from_word(if V::PAIR {
            intrinsic!(concat!($name, ".v2f16"), Lanes; $($x = Lanes::of($x.word())),+).word()
        } else {
            intrinsic!(concat!($name, ".f16"), f16; $($x = f16::from_bits($x.word() as u16)),+).to_bits().into()
        })
    };
}

/// Operations with a body for `f16`.
macro_rules! for_f16 {
    ($($method:ident($($x:ident: $type:ty),+) = $body:expr;)+) => {$(
        #[inline(always)]
        fn $method<V: Narrow>($($x: $type),+) -> V {
            if const { is::<V::Lane, half::f16>() } { $body } else { Portable::$method($($x),+) }
        }
    )+};
}

impl Sixteen for Amdgcn {
    for_f16! {
        fma16(a: V, b: V, c: V) = narrow_intrinsic!("fma"; a, b, c);
        // Vectors have no operators. LLVM makes a sum of a factor of ±1, and a product of a term of -0.
        add16(a: V, b: V) = Self::fma16(b, V::repeat(V::Lane::ONE_CODE), a);
        sub16(a: V, b: V) = Self::fma16(b, V::repeat(V::Lane::SIGN_CODE | V::Lane::ONE_CODE), a);
        mul16(a: V, b: V) = Self::fma16(a, b, V::repeat(V::Lane::SIGN_CODE));
        min16(a: V, b: V) = narrow_intrinsic!("minimumnum"; a, b);
        // Fenced as `Floats::max` is.
        max16(a: V, b: V) = {
            let greater = narrow_intrinsic!("maximumnum"; a, b);
            narrow_intrinsic!("arithmetic.fence"; greater)
        };
        min16_nan(a: V, b: V) = narrow_intrinsic!("minimum"; a, b);
        max16_nan(a: V, b: V) = narrow_intrinsic!("maximum"; a, b);
        round16(x: V, rounding: Rounding) = by_rounding!(rounding, narrow_intrinsic; x);
    }
}
