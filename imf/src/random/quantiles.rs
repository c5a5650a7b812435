//! The quantile at a word's [position](Position) u. Rounding u would lose one tail, so each takes its distance from the
//! place where it is sensitive.

use core::f64::consts::E;

use super::coefficients::*;
use super::position::Position;
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real, fma, select};
use crate::erf::probit;
use crate::log::kernel::ln_reduced;
use crate::log::{Exponent, LIMIT, ln_in_two_words};

scalar_functions! {
    heavy;

    /// The nearest `f32` below 1 to (word + 1/2) / 2^32. The least is 2^-33.
    pub fn uniformf(word: u32) -> f32 = uniform where BASELINE;

    /// The nearest `f64` below 1 to (word + 1/2) / 2^64. The least is 2^-65.
    pub fn uniform(word: u64) -> f64 = uniform where BASELINE;

    /// The standard normal quantile at (word + 1/2) / 2^32, within 2 ulp. It reaches ±6.34, and `!word` gives its opposite.
    pub fn normalf(word: u32) -> f32 = normal where TABULATED;

    /// The standard normal quantile at (word + 1/2) / 2^64, within 2 ulp. It reaches ±9.16, and `!word` gives its opposite.
    pub fn normal(word: u64) -> f64 = normal where TABULATED;

    /// -ln(1 - u) at u = (word + 1/2) / 2^32, within 2 ulp: exponential with mean 1. It runs from 2^-33 to 22.9.
    pub fn exponentialf(word: u32) -> f32 = exponential;

    /// -ln(1 - u) at u = (word + 1/2) / 2^64, within 2 ulp: exponential with mean 1. It runs from 2^-65 to 45.1.
    pub fn exponential(word: u64) -> f64 = exponential;

    /// -ln(-ln u) at u = (word + 1/2) / 2^32, within 2 ulp: Gumbel's for maxima. It runs from -3.13 to 22.9.
    pub fn gumbelf(word: u32) -> f32 = gumbel where TABULATED;

    /// -ln(-ln u) at u = (word + 1/2) / 2^64, within 2 ulp: Gumbel's for maxima. It runs from -3.81 to 45.1.
    pub fn gumbel(word: u64) -> f64 = gumbel where TABULATED;
}

#[inline(always)]
pub(super) fn uniform<F: Precision, C: Cx>(_: C, word: F::Bits) -> Real<F, C> {
    let (u, below_one) = (Position::<F, C>::of(word).less(0.0).head, F::from_f64(1.0).code() - 1);
    // A comparison of `f64` is slow on most GPUs, and one of integers on all.
    if F::SINGLE {
        u.at_most(F::from_code(below_one).to_f64())
    } else {
        Real::from_bits(u.to_bits().min(Bits::of(below_one)))
    }
}

/// Rounding the distance from the end adds up to 0.3 ulp to the error of `cdfnorminv`.
#[inline(always)]
pub(super) fn normal<F: Precision, C: Cx>(cx: C, word: F::Bits) -> Real<F, C> {
    let in_upper_half = F::Bits::of(0).wrapping_sub(word >> (F::WIDTH - 1));
    let lower = Position::of(word ^ in_upper_half);
    probit(cx, lower.less(0.5), lower.less(0.0).head).flip_sign(word)
}

#[inline(always)]
pub(super) fn exponential<F: Precision, C: Cx>(_: C, word: F::Bits) -> Real<F, C> {
    -ln_of_sum(Position::of(!word).less(0.0))
}

/// The inner logarithm has two words, and so 9 or 12 bits to spare for the outer one's cancellation. Nearer to the zero
/// at u = 1/e than those allow, a series in t = eu - 1 takes over.
///
/// Error budget, in ulp: [`ln_of_sum`] 1.4, and the inner logarithm 0.4 where the series ends.
#[inline(always)]
fn gumbel<F: Precision, C: Cx>(cx: C, word: F::Bits) -> Real<F, C> {
    let position = Position::of(word);
    let u = position.less(0.0);
    let k = Exponent::of(u.head, LIMIT);
    let ln = ln_in_two_words(cx, k, k.remove_from(u.head));
    let far = -ln_of_sum(-DoubleWord::ordered_sum(ln.head, fma(u.tail, u.head.recip_estimate(), ln.tail)));

    let distance = position.beyond(Position::of(Bits::of(F::pick(ROOT_WORD_F32, ROOT_WORD_F64))));
    let at_root = F::pick(ROOT_EXCESS_F32, ROOT_EXCESS_F64);
    let t = fma(distance, E, at_root);
    let near = fma(distance, E, fma(t * t * t, t.polynomial(F::table(&SERIES_F32, &SERIES_F64)), at_root));
    select(distance.is_within(F::pick(SERIES_REACH_F32, SERIES_REACH_F64)), near, far)
}

/// The logarithm of a positive normalised number, which may be as near to 1 as its tail allows.
///
/// Error budget, in ulp, where k = 0: rounding m 0.65, and the reduced logarithm 0.75. Elsewhere m counts for less.
#[inline(always)]
pub(super) fn ln_of_sum<F: Precision, C: Cx>(x: DoubleWord<F, C>) -> Real<F, C> {
    let k = Exponent::of(x.head, LIMIT);
    let scale = k.remove_from(Real::constant(1.0));
    ln_reduced(k, fma(x.tail, scale, fma(x.head, scale, -1.0)))
}
