//! CUDA's fast intrinsics: the hardware's approximations with a change of base.

use core::f64::consts::{LOG2_10, LOG2_E};

use crate::arithmetic::{Cx, Real, estimate};

functions! {
    /// e^x, within 2 + ⌊|1.173 x|⌋ ulp. PTX: a product and `ex2.approx.f32`.
    #[doc(alias("__expf", "__imf_fast_expf"))]
    pub fn fast_expf(x: f32) -> f32 = exp where BASELINE + TABULATED;

    /// 10^x, within 2 + ⌊|2.97 x|⌋ ulp. PTX: a product and `ex2.approx.f32`.
    #[doc(alias("__exp10f", "__imf_fast_exp10f"))]
    pub fn fast_exp10f(x: f32) -> f32 = exp10 where BASELINE + TABULATED;

    /// tanh x, within a relative 2^-11. PTX: `tanh.approx.f32`.
    #[doc(alias("__tanhf", "__imf_fast_tanhf"))]
    pub fn fast_tanhf(x: f32) -> f32 = estimate::tanh where BASELINE + TABULATED;
}

#[inline(always)]
fn exp<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    estimate::exp2::<false, _, _>(cx, x * LOG2_E)
}

#[inline(always)]
fn exp10<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    estimate::exp2::<false, _, _>(cx, x * LOG2_10)
}
