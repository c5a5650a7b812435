//! CUDA's fast intrinsics: the hardware's approximations.

use crate::arithmetic::{Cx, Real, estimate};
use crate::native;

functions! {
    /// sin x, within 2^-21.41 on [-π, π] and less accurate beyond. PTX: `sin.approx.f32`.
    #[doc(alias("__sinf", "__imf_fast_sinf"))]
    pub fn fast_sinf(x: f32) -> f32 = estimate::sin::<false, _, _> where BASELINE + TABULATED;

    /// cos x, within 2^-21.19 on [-π, π] and less accurate beyond. PTX: `cos.approx.f32`.
    #[doc(alias("__cosf", "__imf_fast_cosf"))]
    pub fn fast_cosf(x: f32) -> f32 = estimate::cos::<false, _, _> where BASELINE + TABULATED;

    /// [`fast_sinf`](crate::fast_sinf()) and [`fast_cosf`](crate::fast_cosf()) of x.
    #[doc(alias("__sincosf", "__imf_fast_sincosf"))]
    pub fn fast_sincosf(x: f32) -> (f32, f32) = sin_cos where BASELINE + TABULATED;

    /// tan x, as the approximate quotient of [`fast_sinf`](crate::fast_sinf()) and [`fast_cosf`](crate::fast_cosf()).
    #[doc(alias("__tanf", "__imf_fast_tanf"))]
    pub fn fast_tanf(x: f32) -> f32 = tan where BASELINE + TABULATED;
}

#[inline(always)]
fn sin_cos<C: Cx>(cx: C, x: Real<f32, C>) -> (Real<f32, C>, Real<f32, C>) {
    (estimate::sin::<false, _, _>(cx, x), Real::new(native::cos(x.get())))
}

#[inline(always)]
fn tan<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    let (sin, cos) = sin_cos(cx, x);
    Real::new(native::divide(sin.get(), cos.get()))
}
