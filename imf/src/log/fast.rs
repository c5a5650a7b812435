//! CUDA's fast intrinsics: the hardware's approximations with a change of base.

use core::f64::consts::{LN_2, LOG10_2};

use crate::arithmetic::{Cx, Real, estimate};
use crate::native;

functions! {
    /// ln x, within 2^-21.41 on [0.5, 2] and 3 ulp elsewhere. PTX: `lg2.approx.f32` and a product.
    #[doc(alias("__logf", "__imf_fast_logf"))]
    pub fn fast_logf(x: f32) -> f32 = log where BASELINE + TABULATED;

    /// log₂ x, within 2^-22 on [0.5, 2] and 2 ulp elsewhere. PTX: `lg2.approx.f32`.
    #[doc(alias("__log2f", "__imf_fast_log2f"))]
    pub fn fast_log2f(x: f32) -> f32 = log2 where BASELINE + TABULATED;

    /// log₁₀ x, within 2^-24 on [0.5, 2] and 3 ulp elsewhere. PTX: `lg2.approx.f32` and a product.
    #[doc(alias("__log10f", "__imf_fast_log10f"))]
    pub fn fast_log10f(x: f32) -> f32 = log10 where BASELINE + TABULATED;

    /// x^y as 2^(y log₂ x), so NaN for a negative x, and for 0^0, ∞^0 and 1^∞. The error grows with |y|.
    #[doc(alias("__powf", "__imf_fast_powf"))]
    pub fn fast_powf(x: f32, y: f32) -> f32 = pow where BASELINE + TABULATED;
}

#[inline(always)]
fn log2<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    estimate::log2::<false, _, _>(cx, x)
}

#[inline(always)]
fn log<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    log2(cx, x) * LN_2
}

#[inline(always)]
fn log10<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    log2(cx, x) * LOG10_2
}

#[inline(always)]
fn pow<C: Cx>(cx: C, x: Real<f32, C>, y: Real<f32, C>) -> Real<f32, C> {
    Real::new(native::exp2((y * log2(cx, x)).get()))
}
