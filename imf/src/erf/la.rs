//! The low-accuracy forms of the `erf` family.

use super::coefficients::{LA_ERF, LA_LOG2_ERFC, LA_SPLIT};
use super::complement;
use crate::arithmetic::{Cx, Real, estimate, fma, select};

functions! {
    /// The error function, within 4 ulp. Keeps the sign of a zero, and gives ±1 at ±∞.
    #[doc(alias = "__imf_erff_la")]
    pub fn erff(x: f32) -> f32 = error_function where TABULATED;

    /// 1 - erf x, within 4 ulp. Gives 2 at -∞, and underflows gradually to +0 above 9.19.
    #[doc(alias = "__imf_erfcf_la")]
    pub fn erfcf(x: f32) -> f32 = complement::erfc where TABULATED;

    /// 1 - erf x, within 4 ulp. Gives 2 at -∞, and underflows gradually to +0 above 26.54.
    #[doc(alias = "__imf_erfc_la")]
    pub fn erfc(x: f64) -> f64 = complement::erfc where TABULATED;
}

/// An odd polynomial near zero, and beyond that 1 - 2^P(|x|), where the power is under 0.3 and so its error small.
/// Past its interval P falls steadily to -∞, so it needs no clamp.
#[inline(always)]
fn error_function<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    let near_zero = fma(x, (x * x).polynomial(&LA_ERF), x);
    let power = estimate::exp2::<true, _, _>(cx, x.abs().polynomial(&LA_LOG2_ERFC));
    select(x.abs() > LA_SPLIT, (1.0 - power).copysign(x), near_zero)
}
