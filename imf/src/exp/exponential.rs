//! The exponentials in three bases: b^x = 2^k × b^r, with k the integer nearest to x log₂ b. [`single`](super::single) has
//! the method for `f32`.
//!
//! A subnormal result is rounded again, to an ulp at least twice as large: its error is 0.5 and half of the first.

use core::f64::consts::{LN_10, LOG2_10};

use super::coefficients::*;
use super::reduce::Reduced;
use super::single::{Binary, Decimal, Natural, power};
use crate::arithmetic::{Cx, Integer, Real, fma, select};

functions! {
    /// e^x, within 1 ulp. Overflows to +∞ above 88.72, and underflows gradually to +0 below -87.34.
    #[doc(alias = "__imf_expf")]
    pub fn expf(x: f32) -> f32 = power::<Natural, _>;

    /// e^x, within 1 ulp. Overflows to +∞ above 709.78, and underflows gradually to +0 below -708.40.
    #[doc(alias = "__imf_exp")]
    pub fn exp(x: f64) -> f64 = exp_double;

    /// 2^x, within 1 ulp, and exact for an integer. Overflows to +∞ from 128, and underflows gradually to +0 below -126.
    #[doc(alias = "__imf_exp2f")]
    pub fn exp2f(x: f32) -> f32 = power::<Binary, _>;

    /// 2^x, within 1 ulp, and exact for an integer. Overflows to +∞ from 1024, and underflows gradually to +0 below
    /// -1022.
    #[doc(alias = "__imf_exp2")]
    pub fn exp2(x: f64) -> f64 = exp2_double;

    /// 10^x, within 1 ulp, and exact for the integers from 0 to 10. Overflows to +∞ above 38.53, and underflows gradually
    /// to +0 below -37.93.
    #[doc(alias = "__imf_exp10f")]
    pub fn exp10f(x: f32) -> f32 = power::<Decimal, _>;

    /// 10^x, within 1 ulp, and exact for the integers from 0 to 22. Overflows to +∞ above 308.25, and underflows
    /// gradually to +0 below -307.65.
    #[doc(alias = "__imf_exp10")]
    pub fn exp10(x: f64) -> f64 = exp10_double;
}

/// Error budget, in ulp, which is tightest at r = -ln 2 / 2: the last step 0.5, rounding r 0.18, the step before the last
/// 0.17, the polynomial 0.06, the rest 0.05. `tools/proofs/` checks that the sum stays within 1.
#[inline(always)]
fn exp_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    exp_by(cx, x, &EXP_F64)
}

/// Error budget, in ulp, which is tightest at r = -1/2: the last step 0.5, the step before it 0.25, the polynomial 0.06,
/// the rest 0.04. r is exact. `tools/proofs/` checks that the sum stays within 1.
#[inline(always)]
fn exp2_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    exp2_by(cx, x, &EXP2_F64)
}

/// This goes by e^(r ln 10), and has the error budget of [`exp_double`].
#[inline(always)]
fn exp10_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    let k = Integer::nearest(x, LOG2_10);
    let ([step_head, step_tail], [ln10_head, ln10_tail]) = (SHORT_LOG10_2_F64, SHORT_LN10_F64);
    let r_head = fma(k.real(), -step_head, x);
    let natural = fma(r_head, ln10_head, fma(r_head, ln10_tail, k.real() * (-step_tail * LN_10)));
    scale_or_saturate(cx, x, exp_reduced(natural, &EXP_F64), k, DECIMAL_LIMITS)
}

/// e^x, given P with e^r ≈ 1 + r + r² P(r).
#[inline(always)]
pub(super) fn exp_by<C: Cx>(cx: C, x: Real<f64, C>, coefficients: &[f64]) -> Real<f64, C> {
    let Reduced { k, r, .. } = Reduced::new(x);
    scale_or_saturate(cx, x, exp_reduced(r, coefficients), k, Limits { normal: 708.0, saturated: 746.0 })
}

/// 2^x, given Q with 2^r ≈ 1 + r Q(r).
#[inline(always)]
pub(super) fn exp2_by<C: Cx>(cx: C, x: Real<f64, C>, coefficients: &[f64]) -> Real<f64, C> {
    let k = Integer::round(x);
    let r = x - k.real();
    scale_or_saturate(cx, x, fma(r.polynomial(coefficients), r, 1.0), k, Limits { normal: 1022.0, saturated: 1076.0 })
}

/// 10^x, given Q with 10^r ≈ 1 + r Q(r).
#[inline(always)]
pub(super) fn exp10_by<C: Cx>(cx: C, x: Real<f64, C>, coefficients: &[f64]) -> Real<f64, C> {
    let k = Integer::nearest(x, LOG2_10);
    let r = k.steps_back(x, LOG10_2_FACTORS_F64);
    scale_or_saturate(cx, x, fma(r.polynomial(coefficients), r, 1.0), k, DECIMAL_LIMITS)
}

#[inline(always)]
fn exp_reduced<C: Cx>(r: Real<f64, C>, coefficients: &[f64]) -> Real<f64, C> {
    fma(fma(r.polynomial(coefficients), r, 1.0), r, 1.0)
}

/// Two magnitudes of the argument.
struct Limits {
    /// Below this the result is normal.
    normal: f64,
    /// From here it has overflowed, or is under half the least subnormal.
    saturated: f64,
}

const DECIMAL_LIMITS: Limits = Limits { normal: 307.5, saturated: 324.0 };

/// v × 2^k, or the function's limit where x is too large for those to mean anything.
#[inline(always)]
fn scale_or_saturate<C: Cx>(
    cx: C,
    x: Real<f64, C>,
    v: Real<f64, C>,
    k: Integer<f64, C>,
    limits: Limits,
) -> Real<f64, C> {
    if cx.rare(!x.is_within(limits.normal)) {
        return select(x.is_within(limits.saturated), v.scale(k), select(x < 0.0, 0.0, x + f64::INFINITY));
    }
    v.scale_normal(k)
}
