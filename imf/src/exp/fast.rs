//! CUDA's fast intrinsics: the hardware's approximations with a change of base.

use core::f32::consts::{LOG2_10, LOG2_E};

use crate::native;
use crate::target::{Floats, Native};

/// e^x, within 2 + ⌊|1.173 x|⌋ ulp. PTX: a product and `ex2.approx.f32`.
#[doc(alias("__expf", "__imf_fast_expf"))]
#[inline(always)]
pub fn fast_expf(x: f32) -> f32 {
    native::exp2(Native::mul(x, LOG2_E))
}

/// 10^x, within 2 + ⌊|2.97 x|⌋ ulp. PTX: a product and `ex2.approx.f32`.
#[doc(alias("__exp10f", "__imf_fast_exp10f"))]
#[inline(always)]
pub fn fast_exp10f(x: f32) -> f32 {
    native::exp2(Native::mul(x, LOG2_10))
}

/// tanh x, within a relative 2^-11. PTX: `tanh.approx.f32`.
#[doc(alias("__tanhf", "__imf_fast_tanhf"))]
#[inline(always)]
pub fn fast_tanhf(x: f32) -> f32 {
    native::tanh(x)
}
