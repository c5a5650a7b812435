//! The low-accuracy exponentials and hyperbolic functions.
//!
//! Where the GPU's `ex2` can meet the bound, `f32` uses it. The rest are the default tier's methods with shorter
//! polynomials and no second words.
//!
//! PTX allows `ex2` 2 ulp from the rounded result. If that result is 1 and the true value is just below it, those are more
//! than 4 of the true value's ulp, so `expf` avoids that case. The recorded `ex2` never gives it, and `exp2f` and `coshf` rest
//! on that.

use core::f64::consts::LOG2_E;

use super::coefficients::*;
use super::exponential::{exp_by, exp2_by, exp10_by};
use super::hyperbolic::{Angle, half_exp, is_huge, unless_huge};
use super::reduce::Reduced;
use crate::arithmetic::{Cx, Integer, Precision, Real, Rounding, estimate, fma, select};
use crate::target::{Directed, Native};

functions! {
    /// [`expf`](crate::expf()) within 4 ulp.
    pub fn expf(x: f32) -> f32 = exp_single where TABULATED;

    /// [`exp`](crate::exp()) within 4 ulp.
    pub fn exp(x: f64) -> f64 = exp_double;

    /// [`exp2f`](crate::exp2f()) within 4 ulp.
    pub fn exp2f(x: f32) -> f32 = estimate::exp2::<false, _, _> where TABULATED;

    /// [`exp2`](crate::exp2()) within 4 ulp.
    pub fn exp2(x: f64) -> f64 = exp2_double;

    /// [`exp10f`](crate::exp10f()) within 4 ulp.
    pub fn exp10f(x: f32) -> f32 = exp10_single where TABULATED;

    /// [`exp10`](crate::exp10()) within 4 ulp.
    pub fn exp10(x: f64) -> f64 = exp10_double;

    /// [`expm1f`](crate::expm1f()) within 4 ulp.
    pub fn expm1f(x: f32) -> f32 = exp_minus_one;

    /// [`expm1`](crate::expm1()) within 4 ulp.
    pub fn expm1(x: f64) -> f64 = exp_minus_one;

    /// [`sinhf`](crate::sinhf()) within 4 ulp.
    pub fn sinhf(x: f32) -> f32 = sinh_single;

    /// [`sinh`](crate::sinh()) within 4 ulp.
    pub fn sinh(x: f64) -> f64 = sinh_double;

    /// [`coshf`](crate::coshf()) within 4 ulp.
    pub fn coshf(x: f32) -> f32 = cosh_single where TABULATED;

    /// [`cosh`](crate::cosh()) within 4 ulp.
    pub fn cosh(x: f64) -> f64 = cosh_double;

    /// [`tanhf`](crate::tanhf()) within 4 ulp.
    pub fn tanhf(x: f32) -> f32 = tanh_single where TABULATED;
}

#[inline(always)]
fn exp_single<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    exp2_of_product(cx, x, LA_LOG2_E_F32)
}

#[inline(always)]
fn exp10_single<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    exp2_of_product(cx, x, LA_LOG2_10_F32)
}

/// 2^(x × factor) = 2^(k-1) × 2^r, with r from a little above 0 to a little above 1. Where k is clamped, r takes up the
/// rest, and so overflow, underflow and NaN need no test.
///
/// Rounding down keeps an r that is below 1 far enough below it that 2^r does not round to 2. The factor's recipe checks
/// that for the argument beside each power of two.
///
/// Error budget, in ulp: `ex2` 2.5, the two roundings of r 1.04.
#[inline(always)]
fn exp2_of_product<C: Cx>(cx: C, x: Real<f32, C>, [head, tail]: [f64; 2]) -> Real<f32, C> {
    // Keeps r above 0. The choice of k leaves out x × tail, up to 2^-13, and may miss a tie by 2^-15: this has room to spare.
    const MARGIN: f64 = 1.0 / 256.0;
    // The k for which 2^(k-1) is normal.
    const ENDS: [i32; 2] = [f32::MAX_EXP, f32::MIN_EXP];
    // r = x × factor - (k - 1) is then within 1/2 of 1/2 + `MARGIN`.
    let k = Integer::nearest_between(x, (MARGIN - 0.5) / head, head, ENDS);
    let r = Native::fma_rounded(x.get(), tail as f32, fma(x, head, -k.real_plus(-1.0)).get(), Rounding::Down);
    Real::constant(0.5).scale_normal(k) * estimate::exp2::<true, _, _>(cx, Real::new(r))
}

/// Error budget of the three in `f64`, in ulp: the polynomial 3 where the roundings have 0.6, and 2.2 where they have 1.
#[inline(always)]
fn exp_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    exp_by(cx, x, &LA_EXP_F64)
}

#[inline(always)]
fn exp2_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    exp2_by(cx, x, &LA_EXP2_F64)
}

#[inline(always)]
fn exp10_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    exp10_by(cx, x, &LA_EXP10_F64)
}

/// (2^k - 1) + 2^k × (e^r - 1). Error budget, in ulp: 0.5, and twice the 1.2 of e^r - 1 where k is 1.
#[inline(always)]
fn exp_minus_one<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let Reduced { k, r, .. } = Reduced::new(x);
    let power = Real::constant(1.0).scale_normal(k);
    let expm1_r = fma(r * r, r.polynomial(F::table(&LA_EXPM1_F32, &LA_EXPM1_F64)), r);
    let expm1 = fma(power, expm1_r, power - 1.0).copysign(x);
    if cx.rare(is_huge(x)) {
        return if x < 0.0 { Real::constant(-1.0) } else { half_exp(x) * 2.0 };
    }
    expm1
}

/// k stops where 2^(k-1) is still finite. The result overflows as r passes ln 2, so that needs no test.
///
/// Error budget, in ulp: the last two sums 1.5, rounding r 0.6, the higher terms 0.4 and their polynomials 0.5.
#[inline(always)]
fn sinh_single<C: Cx>(_: C, x: Real<f32, C>) -> Real<f32, C> {
    let angle = Angle::new(Reduced::with(x.abs(), Integer::nearest(x.abs(), LOG2_E).at_most(128)));
    sum_of_angles(angle, angle.sinh_k(), angle.cosh_k(), [&LA_COSH_F32, &LA_SINH_F32]).copysign(x)
}

/// In `f64` a clamp costs more than a branch. The error budget is that of [`sinh_single`].
#[inline(always)]
fn sinh_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    let angle = Angle::new(Reduced::new(x.abs()));
    unless_huge(cx, x, sum_of_angles(angle, angle.sinh_k(), angle.cosh_k(), [&COSH_F64, &SINH_F64])).copysign(x)
}

/// Error budget, in ulp: the last two sums 1, rounding C 1, the rest 0.6.
#[inline(always)]
fn cosh_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    let angle = Angle::new(Reduced::new(x.abs()));
    unless_huge(cx, x, sum_of_angles(angle, angle.cosh_k(), angle.sinh_k(), [&COSH_F64, &SINH_F64]))
}

/// a cosh r + b sinh r.
#[inline(always)]
fn sum_of_angles<F: Precision, C: Cx>(
    angle: Angle<F, C>,
    a: Real<F, C>,
    b: Real<F, C>,
    series: [&[F]; 2],
) -> Real<F, C> {
    angle.add_higher_terms(a, b, series, fma(b, angle.reduced.r, a))
}

/// h + 1/4h, with h = e^|x| / 2. Error budget, in ulp: `ex2` 2.5, the roundings of r 0.7, the sum 0.5, `rcp` 0.3.
#[inline(always)]
fn cosh_single<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    let [head, tail] = LOG2_E_F32;
    let k = Integer::nearest(x.abs(), head).at_most(128);
    let r = fma(x.abs(), tail, fma(x.abs(), head, -k.real()));
    let half_exp = Real::constant(0.5).scale_normal(k) * estimate::exp2::<true, _, _>(cx, r);
    // Near zero, the error of `rcp` could take the sum below 1.
    fma(half_exp.approx_recip(), 0.25, half_exp).at_least(1.0)
}

/// A polynomial near zero, and 1 - 2 / (e^2|x| + 1) from where that no longer cancels.
///
/// Error budget of the second, in ulp: `ex2` 1.6 and its argument 0.55, `rcp` 0.75, the two sums 0.85.
#[inline(always)]
fn tanh_single<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    let (magnitude, square) = (x.abs(), x * x);
    let near_zero = fma(magnitude * square, square.polynomial(&LA_TANH_F32), magnitude);
    let divisor = estimate::exp2::<true, _, _>(cx, magnitude * (2.0 * LOG2_E)) + 1.0;
    let beyond = fma(divisor.approx_recip(), -2.0, 1.0);
    select(magnitude < 0.5625, near_zero, beyond).copysign(x)
}
