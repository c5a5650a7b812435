//! CUDA's fast intrinsics: the hardware's approximations.

use crate::native;

/// sin x, within 2^-21.41 on [-π, π] and less accurate beyond. PTX: `sin.approx.f32`.
#[doc(alias("__sinf", "__imf_fast_sinf"))]
#[inline(always)]
pub fn fast_sinf(x: f32) -> f32 {
    native::sin(x)
}

/// cos x, within 2^-21.19 on [-π, π] and less accurate beyond. PTX: `cos.approx.f32`.
#[doc(alias("__cosf", "__imf_fast_cosf"))]
#[inline(always)]
pub fn fast_cosf(x: f32) -> f32 {
    native::cos(x)
}

/// [`fast_sinf`] and [`fast_cosf`] of x.
#[doc(alias("__sincosf", "__imf_fast_sincosf"))]
#[inline(always)]
pub fn fast_sincosf(x: f32) -> (f32, f32) {
    (fast_sinf(x), fast_cosf(x))
}

/// tan x, as the approximate quotient of [`fast_sinf`] and [`fast_cosf`].
#[doc(alias("__tanf", "__imf_fast_tanf"))]
#[inline(always)]
pub fn fast_tanf(x: f32) -> f32 {
    native::divide(fast_sinf(x), fast_cosf(x))
}
