//! The logarithms, the inverse hyperbolic functions and the power, from log₂ x = k + log₂ c + log₂(1 + r).
//!
//! The leading digits choose c from 32 values, so that |r| ≤ 1/64. Around x = 1, c is 1, so that nothing cancels.

use core::f64::consts::{LN_2, LOG10_2};

use super::exp::{POWER_BITS, reduce, two_to};
use super::formulas;
use super::stages::{Double, Single, carefully, carefully_of_two, is_near_tie, quotient, root};
use crate::arithmetic::{Cx, Table, fma, is_outside, select, table};
use crate::cr::coefficients::{LOG2, LOG2_CELLS, PRECISE_LOG2};
use crate::log::Exponent;
use crate::target::{Integers, Native};
use crate::wide::Wide;

functions! {
    heavy;

    /// The natural logarithm, correctly rounded. A zero gives -∞, and a negative number NaN.
    pub fn logf(x: f32) -> f32 = log where CALLS + TABULATED;

    /// The base-2 logarithm, correctly rounded. A zero gives -∞, and a negative number NaN.
    pub fn log2f(x: f32) -> f32 = log2 where CALLS + TABULATED;

    /// The base-10 logarithm, correctly rounded. A zero gives -∞, and a negative number NaN.
    pub fn log10f(x: f32) -> f32 = log10 where CALLS + TABULATED;

    /// ln(1 + x), correctly rounded. A zero keeps its sign, -1 gives -∞, and anything less NaN.
    pub fn log1pf(x: f32) -> f32 = log1p where CALLS + TABULATED;

    /// The inverse hyperbolic sine, correctly rounded. A zero or an infinity gives itself.
    pub fn asinhf(x: f32) -> f32 = asinh where CALLS + TABULATED;

    /// The inverse hyperbolic cosine, correctly rounded. 1 gives +0, and anything less NaN.
    pub fn acoshf(x: f32) -> f32 = acosh where CALLS + TABULATED;

    /// The inverse hyperbolic tangent, correctly rounded. ±1 gives ±∞, and anything beyond NaN.
    pub fn atanhf(x: f32) -> f32 = atanh where CALLS + TABULATED;

    /// x^y, correctly rounded, where it is exact or a tie too. The special cases are [`pow`](crate::pow())'s.
    pub fn powf(x: f32, y: f32) -> f32 = pow where CALLS + TABULATED;
}

/// The bits of a logarithm whose argument is exact: the polynomial's 2^-43.6, of a term up to twice the result.
const BITS: u32 = 42;

/// Below this magnitude an odd function rounds to its argument. Above it, an error of 2^-51.3 in the logarithm's argument
/// leaves 39 bits.
const TINY: f64 = 1.0 / 4096.0;

/// Below this a square is within the range of `f32`.
const HUGE: f64 = (1u64 << 63) as f64;

/// log₂ x for a positive normal x, by this polynomial.
#[inline(always)]
fn binary<C: Cx>(cx: C, x: Double<C>, polynomial: &[f64]) -> Double<C> {
    const TABLE: Table<32> = table!(f64: LOG2_CELLS);
    const CELL: u32 = 1 << 15;
    let word = Native::high_word(x.to_bits());
    let k = Exponent::of_high_words(word, Double::<C>::constant(1.5).high_word() - CELL / 2);
    let cell = TABLE.column(cx, word.wrapping_add(CELL / 2) / CELL % 32);
    let r = fma(k.remove_from(x), cell.entry(0), -1.0);
    fma(r, r.polynomial(polynomial), k.times_plus(1.0, cell.entry(1)))
}

#[inline(always)]
fn log<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let y = binary(cx, x.convert(), &LOG2) * LN_2;
    if cx.rare(is_near_tie(y, BITS) | !x.is_positive_finite()) {
        return carefully(x, crate::log, Wide::ln);
    }
    y.convert()
}

#[inline(always)]
fn log2<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let y = binary(cx, x.convert(), &LOG2);
    if cx.rare(is_near_tie(y, BITS) | !x.is_positive_finite()) {
        return carefully(x, crate::log2, formulas::log2);
    }
    y.convert()
}

#[inline(always)]
fn log10<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let y = binary(cx, x.convert(), &LOG2) * LOG10_2;
    if cx.rare(is_near_tie(y, BITS) | !x.is_positive_finite()) {
        return carefully(x, crate::log10, formulas::log10);
    }
    y.convert()
}

/// 1 + x is exact until the result rounds to x.
#[inline(always)]
fn log1p<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let y = binary(cx, x.convert() + 1.0, &LOG2) * LN_2;
    if cx.rare(is_near_tie(y, BITS) | !(x + 1.0).is_positive_finite()) {
        return carefully(x, crate::log1p, formulas::log1p);
    }
    select(x.is_within(1.0 / f64::from(1 << 25)), x, y.convert())
}

#[inline(always)]
fn asinh<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let a: Double<C> = x.abs().convert();
    let y = binary(cx, a + root::<true, C>(fma(a, a, 1.0)), &LOG2) * LN_2;
    // The argument's 2^-39 at `TINY`, and the logarithm's 2^-42.
    if cx.rare(is_near_tie(y, 38) | !x.is_within(HUGE)) {
        return carefully(x, crate::asinh, formulas::asinh);
    }
    select(x.is_within(TINY), x, y.convert().copysign(x))
}

/// The result is above 2^-11, so rounding the sum costs 2^-42.
#[inline(always)]
fn acosh<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let a: Double<C> = x.convert();
    let y = binary(cx, a + root::<false, C>(fma(a, a, -1.0)), &LOG2) * LN_2;
    // The sum's 2^-42, the logarithm's 2^-42, and the root's 2^-44.5.
    if cx.rare(is_near_tie(y, 40) | is_outside(x, 1f32.next_up().into(), HUGE)) {
        return carefully(x, crate::acosh, formulas::acosh);
    }
    y.convert()
}

#[inline(always)]
fn atanh<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let wide: Double<C> = x.convert();
    let y = binary(cx, quotient::<true, C>(1.0 + wide, 1.0 - wide), &LOG2) * (LN_2 / 2.0);
    // The quotient's 2^-51.3 in a logarithm above 2^-11, and that logarithm's own 2^-42.
    if cx.rare(is_near_tie(y, 39) | !x.is_within(1.0)) {
        return carefully(x, crate::atanh, formulas::atanh);
    }
    select(x.is_within(TINY), x, y.convert())
}

/// The exponent y log₂ x is below 126, and good to 2^-49.5 of itself.
#[inline(always)]
fn pow<C: Cx>(cx: C, x: Single<C>, y: Single<C>) -> Single<C> {
    let exponent @ (k, _) = reduce(binary(cx, x.convert(), &PRECISE_LOG2), y.convert());
    let power = two_to(exponent);
    if cx.rare(is_near_tie(power, POWER_BITS) | !x.is_positive_finite() | !k.real().is_within(126.0)) {
        return carefully_of_two([x, y], crate::pow, formulas::pow);
    }
    power.convert()
}
