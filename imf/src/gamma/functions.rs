//! The public functions: their poles, the ends of their ranges and the negative axis.

use core::f64::consts::LN_2;

use super::logarithm::{ln_gamma, reflect};
use super::zeros::ln_gamma_near_zero;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};
use crate::exp::kernel::exp_unscaled;
use crate::log::{ln_double_word, ln_normal};
use crate::trig::HalfTurns;

functions! {
    /// Γ(x), within 2 ulp, and exact at the integers up to 14. ±0 gives ±∞; a negative integer and -∞ give NaN.
    /// Overflows to +∞ above 35.04, and underflows gradually to a zero of the right sign below -34.
    #[doc(alias = "__imf_tgammaf")]
    pub fn tgammaf(x: f32) -> f32 = tgamma;

    /// Γ(x), within 2 ulp, and exact at the integers up to 23. ±0 gives ±∞; a negative integer and -∞ give NaN.
    /// Overflows to +∞ above 171.62, and underflows gradually to a zero of the right sign below -170.
    #[doc(alias = "__imf_tgamma")]
    pub fn tgamma(x: f64) -> f64 = tgamma;

    /// ln |Γ(x)|, within 2 ulp even at its zeros on the negative axis. 1 and 2 give +0; zero, a negative integer and ±∞
    /// give +∞. Overflows to +∞ above 4.08e36.
    #[doc(alias = "__imf_lgammaf")]
    pub fn lgammaf(x: f32) -> f32 = lgamma;

    /// ln |Γ(x)|, within 2 ulp even at its zeros on the negative axis. 1 and 2 give +0; zero, a negative integer and ±∞
    /// give +∞. Overflows to +∞ above 2.55e305.
    #[doc(alias = "__imf_lgamma")]
    pub fn lgamma(x: f64) -> f64 = lgamma;
}

/// Above this, ln Γ(x) is x (ln x - 1).
const HUGE: f64 = (1u64 << 60) as f64;
/// Below this magnitude, Γ(x) is 1/x.
const TINY: f64 = 1.0 / HUGE;

/// Error budget, in ulp: the exponential 0.67, the absolute error of ln Γ 0.46, and the reflection 0.7.
#[inline(always)]
fn tgamma<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let logarithm = ln_gamma(x.abs());
    if cx.rare(!((x >= TINY) & (x <= F::pick(35.0, 171.5)))) {
        return tgamma_of_any(x, logarithm);
    }
    let (v, k) = exp_unscaled(logarithm.normalise());
    v.scale_normal(k)
}

/// Γ(x), given ln Γ(|x|) if x is moderate.
#[inline(always)]
fn tgamma_of_any<F: Precision, C: Cx>(x: Real<F, C>, mut logarithm: DoubleWord<F, C>) -> Real<F, C> {
    // From here the result has overflowed or underflowed, even beside a pole.
    let saturated = F::pick(44.0, 190.0);
    if !(x.abs() >= TINY) {
        return x.recip();
    }
    let (mut sign, mut limit) = (x, f64::INFINITY);
    if x < 0.0 {
        let sine = HalfTurns::reduce(-x).sin_double_word();
        if !(sine.head.abs() > 0.0) {
            return Real::constant(f64::NAN);
        }
        (logarithm, sign, limit) = (reflect(-x, logarithm, sine), -sine.head, 0.0);
    }
    let (v, k) = exp_unscaled(logarithm.normalise());
    select(x.abs() < saturated, v.scale(k), limit).copysign(sign)
}

/// Error budget, in ulp: the last step 0.5, and 1 from [`ln_gamma`] or from the reflection.
#[inline(always)]
fn lgamma<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let logarithm = ln_gamma(x.abs());
    if cx.rare(!((x >= TINY) & (x.abs() <= HUGE))) {
        return lgamma_outside(x, logarithm);
    }
    logarithm.round()
}

/// ln |Γ(x)| for an x that is negative, tiny or huge, given ln Γ(|x|) if x is moderate.
#[inline(always)]
fn lgamma_outside<F: Precision, C: Cx>(x: Real<F, C>, logarithm: DoubleWord<F, C>) -> Real<F, C> {
    if !(x.abs() < f64::INFINITY) || x == 0.0 {
        return x.abs() + f64::INFINITY;
    }
    if x.abs() < TINY {
        // Scaling lifts a subnormal.
        return fma(Real::constant(60.0), LN_2, -ln_normal(x.abs() * HUGE));
    }
    if x > 0.0 {
        let ln = ln_double_word(x);
        return fma(x, ln.head - 1.0, x * ln.tail);
    }
    let sine = HalfTurns::reduce(-x).sin_double_word();
    if sine.head == 0.0 {
        return Real::constant(f64::INFINITY);
    }
    let result = reflect(-x, logarithm, sine).round();
    // From here up, the reflection's absolute error is at most an ulp.
    if result.abs() >= 0.5 { result } else { ln_gamma_near_zero(x) }
}
