//! CUDA's fast intrinsics: the hardware's approximations with a change of base.

use core::f32::consts::{LN_2, LOG10_2};

use crate::native;
use crate::target::{Floats, Native};

/// ln x, within 2^-21.41 on [0.5, 2] and 3 ulp elsewhere. PTX: `lg2.approx.f32` and a product.
#[doc(alias("__logf", "__imf_fast_logf"))]
#[inline(always)]
pub fn fast_logf(x: f32) -> f32 {
    Native::mul(native::log2(x), LN_2)
}

/// log₂ x, within 2^-22 on [0.5, 2] and 2 ulp elsewhere. PTX: `lg2.approx.f32`.
#[doc(alias("__log2f", "__imf_fast_log2f"))]
#[inline(always)]
pub fn fast_log2f(x: f32) -> f32 {
    native::log2(x)
}

/// log₁₀ x, within 2^-24 on [0.5, 2] and 3 ulp elsewhere. PTX: `lg2.approx.f32` and a product.
#[doc(alias("__log10f", "__imf_fast_log10f"))]
#[inline(always)]
pub fn fast_log10f(x: f32) -> f32 {
    Native::mul(native::log2(x), LOG10_2)
}

/// x^y as 2^(y log₂ x), so NaN for a negative x, and for 0^0, ∞^0 and 1^∞. The error grows with |y|.
#[doc(alias("__powf", "__imf_fast_powf"))]
#[inline(always)]
pub fn fast_powf(x: f32, y: f32) -> f32 {
    native::exp2(Native::mul(y, native::log2(x)))
}
