//! The exponentials in three bases: b^x = 2^k × b^r, with k the integer nearest to x log₂ b.
//!
//! A subnormal result is rounded again, to an ulp at least twice as large: its error is 0.5 and half of the first.

use core::f64::consts::{LN_10, LOG2_10};

use super::coefficients::*;
use super::reduce::Reduced;
use crate::arithmetic::{Cx, Integer, Precision, Real, fma, select};

functions! {
    /// e^x, within 1 ulp. Overflows to +∞ above 88.72, and underflows gradually to +0 below -87.34.
    #[doc(alias = "__imf_expf")]
    pub fn expf(x: f32) -> f32 = exp;

    /// e^x, within 1 ulp. Overflows to +∞ above 709.78, and underflows gradually to +0 below -708.40.
    #[doc(alias = "__imf_exp")]
    pub fn exp(x: f64) -> f64 = exp;

    /// 2^x, within 1 ulp, and exact for an integer. Overflows to +∞ from 128, and underflows gradually to +0 below -126.
    #[doc(alias = "__imf_exp2f")]
    pub fn exp2f(x: f32) -> f32 = exp2;

    /// 2^x, within 1 ulp, and exact for an integer. Overflows to +∞ from 1024, and underflows gradually to +0 below
    /// -1022.
    #[doc(alias = "__imf_exp2")]
    pub fn exp2(x: f64) -> f64 = exp2;

    /// 10^x, within 1 ulp, and exact for the integers from 0 to 10. Overflows to +∞ above 38.53, and underflows gradually
    /// to +0 below -37.93.
    #[doc(alias = "__imf_exp10f")]
    pub fn exp10f(x: f32) -> f32 = exp10;

    /// 10^x, within 1 ulp, and exact for the integers from 0 to 22. Overflows to +∞ above 308.25, and underflows
    /// gradually to +0 below -307.65.
    #[doc(alias = "__imf_exp10")]
    pub fn exp10(x: f64) -> f64 = exp10;
}

/// Error budget, in ulp: the last step 0.5, rounding r 0.18, the step before the last 0.17, the rest under 0.1.
#[inline(always)]
pub(super) fn exp<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    exp_by(cx, x, F::table(&EXP_F32, &EXP_F64))
}

/// Error budget, in ulp: the last step 0.5, the step before it 0.25, the rest under 0.12.
#[inline(always)]
fn exp2<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    exp2_by(cx, x, F::table(&EXP2_F32, &EXP2_F64))
}

/// A polynomial in r itself comes close to 1 ulp, which only a sweep can vouch for. So `f64` goes by e^(r ln 10), and
/// has the error budget of [`exp`].
#[inline(always)]
fn exp10<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let coefficients = F::table(&EXP10_F32, &EXP_F64);
    if F::SINGLE {
        return exp10_by(cx, x, coefficients);
    }
    let k = Integer::nearest(x, LOG2_10);
    let ([step_head, step_tail], [ln10_head, ln10_tail]) = (SHORT_LOG10_2_F64, SHORT_LN10_F64);
    let r_head = fma(k.real(), -step_head, x);
    let natural = fma(r_head, ln10_head, fma(r_head, ln10_tail, k.real() * (-step_tail * LN_10)));
    scale_or_saturate(cx, x, exp_reduced(natural, coefficients), k, decimal_limits::<F>())
}

/// e^x, given P with e^r ≈ 1 + r + r² P(r).
#[inline(always)]
pub(crate) fn exp_by<F: Precision, C: Cx>(cx: C, x: Real<F, C>, coefficients: &[F]) -> Real<F, C> {
    let limits = Limits { normal: F::pick(87.0, 708.0), saturated: F::pick(104.0, 746.0) };
    let Reduced { k, r, .. } = Reduced::new(x);
    scale_or_saturate(cx, x, exp_reduced(r, coefficients), k, limits)
}

/// 2^x, given Q with 2^r ≈ 1 + r Q(r).
#[inline(always)]
pub(crate) fn exp2_by<F: Precision, C: Cx>(cx: C, x: Real<F, C>, coefficients: &[F]) -> Real<F, C> {
    let limits = Limits { normal: F::pick(126.0, 1022.0), saturated: F::pick(151.0, 1076.0) };
    let k = Integer::round(x);
    let r = x - k.real();
    scale_or_saturate(cx, x, fma(r.polynomial(coefficients), r, 1.0), k, limits)
}

/// 10^x, given Q with 10^r ≈ 1 + r Q(r).
#[inline(always)]
pub(crate) fn exp10_by<F: Precision, C: Cx>(cx: C, x: Real<F, C>, coefficients: &[F]) -> Real<F, C> {
    let k = Integer::nearest(x, LOG2_10);
    let [step_head, step_tail] = F::pick(LOG10_2_F32, SHORT_LOG10_2_F64);
    // The inner step cancels, and is exact.
    let r = fma(k.real(), -step_tail, fma(k.real(), -step_head, x));
    scale_or_saturate(cx, x, fma(r.polynomial(coefficients), r, 1.0), k, decimal_limits::<F>())
}

#[inline(always)]
fn exp_reduced<F: Precision, C: Cx>(r: Real<F, C>, coefficients: &[F]) -> Real<F, C> {
    fma(fma(r.polynomial(coefficients), r, 1.0), r, 1.0)
}

/// Two magnitudes of the argument.
struct Limits {
    /// Up to here the result is normal.
    normal: f64,
    /// From here it has overflowed, or is under half the least subnormal.
    saturated: f64,
}

#[inline(always)]
fn decimal_limits<F: Precision>() -> Limits {
    Limits { normal: F::pick(37.75, 307.5), saturated: F::pick(46.0, 324.0) }
}

/// v × 2^k, or the function's limit where x is too large for those to mean anything.
#[inline(always)]
fn scale_or_saturate<F: Precision, C: Cx>(
    cx: C,
    x: Real<F, C>,
    v: Real<F, C>,
    k: Integer<F, C>,
    limits: Limits,
) -> Real<F, C> {
    if cx.rare(!(x.abs() <= limits.normal)) {
        return select(x.abs() < limits.saturated, v.scale(k), select(x < 0.0, 0.0, x + f64::INFINITY));
    }
    v.scale_normal(k)
}
