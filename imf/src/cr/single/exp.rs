//! The exponentials and the hyperbolic functions, from 2^t = 2^k 2^r with |r| ≤ 1/2. Rounding log₂ b costs t 2^-46.

use core::f64::consts::{LOG2_10, LOG2_E};

use super::formulas;
use super::stages::{Double, Single, carefully, is_near_tie, quotient};
use crate::arithmetic::{Cx, Integer, Real, fma};
use crate::cr::coefficients::{COSH, EXP2, EXP2M1, SINH, TANH};
use crate::wide::Wide;

functions! {
    heavy;

    /// e^x, correctly rounded. Overflows to +∞ above 88.72, and underflows gradually to +0 below -87.34.
    pub fn expf(x: f32) -> f32 = exp where CALLS;

    /// 2^x, correctly rounded. Overflows to +∞ from 128, and underflows gradually to +0 below -126.
    pub fn exp2f(x: f32) -> f32 = exp2 where CALLS;

    /// 10^x, correctly rounded. Overflows to +∞ above 38.53, and underflows gradually to +0 below -37.93.
    pub fn exp10f(x: f32) -> f32 = exp10 where CALLS;

    /// e^x - 1, correctly rounded. A zero keeps its sign, and -∞ gives -1. Overflows to +∞ above 88.72.
    pub fn expm1f(x: f32) -> f32 = expm1 where CALLS;

    /// The hyperbolic sine, correctly rounded. A zero keeps its sign. Overflows for |x| above 89.41.
    pub fn sinhf(x: f32) -> f32 = sinh where CALLS;

    /// The hyperbolic cosine, correctly rounded. Overflows to +∞ for |x| above 89.41.
    pub fn coshf(x: f32) -> f32 = cosh where CALLS;

    /// The hyperbolic tangent, correctly rounded. A zero keeps its sign, and ±∞ gives ±1.
    pub fn tanhf(x: f32) -> f32 = tanh where CALLS;
}

/// The bits of [`two_to`]: its polynomial's 2^-39.8, and ln 2 times an error of 2^-43 in its exponent.
pub(super) const POWER_BITS: u32 = 39;

/// k and r, with a × b = k + r.
#[inline(always)]
pub(super) fn reduce<C: Cx>(a: Double<C>, b: Double<C>) -> (Integer<f64, C>, Double<C>) {
    let k = Integer::nearest(a, b);
    (k, fma(a, b, -k.real()))
}

/// 2^(k + r).
#[inline(always)]
pub(super) fn two_to<C: Cx>((k, r): (Integer<f64, C>, Double<C>)) -> Double<C> {
    fma(r.polynomial(&EXP2), r, 1.0).scale_normal(k)
}

#[inline(always)]
fn exp<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let y = two_to(reduce(x.convert(), Real::constant(LOG2_E)));
    if cx.rare(is_near_tie(y, POWER_BITS) | !x.is_within(87.0)) {
        return carefully(x, crate::exp, Wide::exp);
    }
    y.convert()
}

#[inline(always)]
fn exp2<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let k = Integer::round(x);
    let r: Double<C> = (x - k.real()).convert();
    let y = fma(r.polynomial(&EXP2), r, 1.0);
    if cx.rare(is_near_tie(y, POWER_BITS) | !x.is_within(126.0)) {
        return carefully(x, crate::exp2, formulas::exp2);
    }
    y.convert().scale_normal(k)
}

#[inline(always)]
fn exp10<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let y = two_to(reduce(x.convert(), Real::constant(LOG2_10)));
    if cx.rare(is_near_tie(y, POWER_BITS) | !x.is_within(37.75)) {
        return carefully(x, crate::exp10, formulas::exp10);
    }
    y.convert()
}

/// (2^k - 1) + 2^k (2^r - 1). The second term is at most 1.42 times the sum.
#[inline(always)]
fn expm1<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let (k, r) = reduce(x.convert(), Real::constant(LOG2_E));
    let power = Real::constant(1.0).scale_normal(k);
    let y = fma(power * r, r.polynomial(&EXP2M1), power - 1.0);
    // 1.42 times the polynomial's 2^-42.7, and the exponent's 2^-46.5.
    if cx.rare(is_near_tie(y, 42) | !x.is_within(88.0)) {
        return carefully(x, crate::expm1, formulas::expm1);
    }
    y.convert().copysign(x)
}

/// The hyperbolic sine and cosine of k ln 2, and then of r ln 2.
#[inline(always)]
fn hyperbolic<C: Cx>(x: Single<C>) -> [Double<C>; 4] {
    let (k, r) = reduce(x.convert(), Real::constant(LOG2_E));
    let rising = Real::constant(0.5).scale_normal(k);
    let falling = Double::<C>::from_bits((2 * 0.5f64.to_bits()).wrapping_sub(rising.to_bits()));
    let square = r * r;
    [rising - falling, rising + falling, r * square.polynomial(&SINH), fma(square, square.polynomial(&COSH), 1.0)]
}

/// The first term of the addition formula is at most 2.3 times the sum.
#[inline(always)]
fn sinh<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let [sinh_k, cosh_k, sinh_r, cosh_r] = hyperbolic(x);
    let y = fma(sinh_k, cosh_r, cosh_k * sinh_r);
    // 2.3 times the cosine's 2^-45.5, and 1.3 times the sine's 2^-43.9.
    if cx.rare(is_near_tie(y, 43) | !x.is_within(89.0)) {
        return carefully(x, crate::sinh, formulas::sinh);
    }
    y.convert().copysign(x)
}

#[inline(always)]
fn cosh<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let [sinh_k, cosh_k, sinh_r, cosh_r] = hyperbolic(x);
    let y = fma(cosh_k, cosh_r, sinh_k * sinh_r);
    // The terms are up to 1.5 and 0.5 times the sum, with the cosine's 2^-45.5 and the sine's 2^-43.9.
    if cx.rare(is_near_tie(y, 44) | !x.is_within(89.0)) {
        return carefully(x, crate::cosh, formulas::cosh);
    }
    y.convert()
}

/// (B + A t) / (A + B t), with 2|x| = (k + r) ln 2, t = tanh(r ln 2 / 2), A = 2^k + 1 and B = 2^k - 1.
#[inline(always)]
fn tanh<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    // From here the result rounds to 1.
    let (k, r) = reduce(x.abs().at_most(10.0).convert(), Real::constant(2.0 * LOG2_E));
    let (t, power) = (r * (r * r).polynomial(&TANH), Real::constant(1.0).scale_normal(k));
    let (a, b) = (power + 1.0, power - 1.0);
    let y = quotient::<false, C>(fma(a, t, b), fma(b, t, a));
    // The polynomial's 2^-41, and the quotient's 2^-44.7.
    if cx.rare(is_near_tie(y, 40)) {
        return carefully(x, crate::tanh, formulas::tanh);
    }
    y.convert().copysign(x)
}
