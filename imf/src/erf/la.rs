//! The low-accuracy forms of the `erf` family.

use super::coefficients::{LA_ERF, LA_LOG2_ERFC, LA_SPLIT};
use super::complement::{magnitude_up_to, scale_half};
use super::mills::{ERFC, erfc_vanishes};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};
use crate::exp::coefficients::{EXP_F32, EXP_F64};
use crate::exp::reduce::Reduced;

functions! {
    /// The error function, within 4 ulp. Keeps the sign of a zero, and gives ±1 at ±∞.
    #[doc(alias = "__imf_erff_la")]
    pub fn erff(x: f32) -> f32 = error_function;

    /// 1 - erf x, within 4 ulp. Gives 2 at -∞, and underflows gradually to +0 above 9.19.
    #[doc(alias = "__imf_erfcf_la")]
    pub fn erfcf(x: f32) -> f32 = complement;

    /// 1 - erf x, within 4 ulp. Gives 2 at -∞, and underflows gradually to +0 above 26.54.
    #[doc(alias = "__imf_erfc_la")]
    pub fn erfc(x: f64) -> f64 = complement;
}

/// An odd polynomial near zero, and beyond that 1 - 2^P(|x|), where the power is under 0.3 and so its error small.
/// Past its interval P falls steadily to -∞, so it needs no clamp.
#[inline(always)]
fn error_function<C: Cx>(_: C, x: Real<f32, C>) -> Real<f32, C> {
    let near_zero = fma(x, (x * x).polynomial(&LA_ERF), x);
    let power = x.abs().polynomial(&LA_LOG2_ERFC).approx_exp2();
    select(x.abs() > LA_SPLIT, (1.0 - power).copysign(x), near_zero)
}

/// e^(-a²) over the denominator of Mills' ratio, as in the default tier but in single words. The hardware's exponential
/// alone would take the whole bound.
///
/// Error budget, in ulp: the last step 0.5, the denominator 1.6, its residual 0.5 and the exponential 1.2.
#[inline(always)]
fn complement<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    let a = magnitude_up_to(x, erfc_vanishes::<F>());
    let w = ERFC.excess(a, rough_recip(a + ERFC.shift()));
    let inverse = rough_recip(a + w);
    // 1 / (a + w) is inverse × e^residual, so the exponential corrects the reciprocal for nothing.
    let residual = fma(-inverse, a, fma(-inverse, w, 1.0));

    let exponent = DoubleWord::product(-a, a);
    let Reduced { k, r, .. } = Reduced::new(exponent.head);
    let r = r + (exponent.tail + residual);
    let expm1_r = fma(r * r, r.polynomial(F::table(&EXP_F32, &EXP_F64)), r);

    let tail = scale_half(fma(inverse, expm1_r, inverse), k);
    select(x < 0.0, 2.0 - tail, tail)
}

/// 1/x within 1.5 ulp, for a moderate x.
#[inline(always)]
fn rough_recip<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    if F::SINGLE { x.approx_recip() } else { x.recip_moderate() }
}
