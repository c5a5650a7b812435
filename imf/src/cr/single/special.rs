//! The error function and the gamma function, from tables of polynomials.

use core::f64::consts::LOG2_E;

use super::exp::{POWER_BITS, reduce, two_to};
use super::formulas;
use super::stages::{Double, Single, carefully, is_near_tie};
use crate::arithmetic::{Cx, Integer, Real, Table, is_outside, quarter_octaves, select, steps_from, table};
use crate::cr::coefficients::{ERF, ERFCX, LN_GAMMA};

functions! {
    heavy;

    /// The error function, correctly rounded. Keeps the sign of a zero, and gives ±1 at ±∞.
    pub fn erff(x: f32) -> f32 = erf where CALLS + TABULATED;

    /// 1 - erf x, correctly rounded. Gives 2 at -∞, and underflows gradually to +0 above 9.19.
    pub fn erfcf(x: f32) -> f32 = erfc where CALLS + TABULATED;

    /// ln |Γ(x)|, correctly rounded. 1 and 2 give +0; zero, a negative integer and ±∞ give +∞.
    pub fn lgammaf(x: f32) -> f32 = lgamma where CALLS + TABULATED;

    /// Γ(x), correctly rounded. ±0 gives ±∞; a negative integer and -∞ give NaN. Overflows to +∞ above 35.04.
    pub fn tgammaf(x: f32) -> f32 = tgamma where CALLS + TABULATED;
}

#[inline(always)]
fn erf<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    const TABLE: Table<32> = table!(f64: ERF);
    // From here the result rounds to 1.
    let a = x.abs().at_most(3.93);
    let y = TABLE.piece(cx, Integer::nearest(a, 8.0).to_i32() as u32, a.convert::<f64>()).round();
    // The table's error.
    if cx.rare(is_near_tie(y, 41) | (a < f64::from(f32::MIN_POSITIVE))) {
        return carefully(x, crate::erf, formulas::erf);
    }
    y.convert().copysign(x)
}

/// e^(-x²), whose square is exact, times Mills' ratio. The pieces of that come eight to each binade of |x| + 1.
#[inline(always)]
fn erfc<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    const TABLE: Table<32> = table!(f64: ERFCX);
    const NORMAL: f64 = 9.0;
    let magnitude = x.abs().at_most(NORMAL);
    let a: Double<C> = magnitude.convert();
    let ratio = TABLE.piece(cx, steps_from(1.0, 3, magnitude + 1.0), a).round();
    let tail = two_to(reduce(a * a, Real::constant(-LOG2_E))) * ratio;
    let y = select(x < 0.0, 2.0 - tail, tail);
    // The table errs by about as much as the power.
    if cx.rare(is_near_tie(y, POWER_BITS - 1) | !(x < NORMAL)) {
        return carefully(x, crate::erfc, formulas::erfc);
    }
    y.convert()
}

/// Where the pieces of ln Γ start and end.
const START: f64 = 0.0625;
const END: f64 = 65536.0;

#[inline(always)]
fn ln_gamma<C: Cx>(cx: C, x: Single<C>) -> Double<C> {
    const TABLE: Table<80> = table!(f64: LN_GAMMA);
    TABLE.piece(cx, quarter_octaves(START, x), x.convert()).round()
}

#[inline(always)]
fn lgamma<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let y = ln_gamma(cx, x);
    // The table's error.
    if cx.rare(is_near_tie(y, 38) | is_outside(x, START, END)) {
        return carefully(x, crate::lgamma, formulas::lgamma);
    }
    y.convert()
}

/// Up to 35 the table's absolute error is under 2^-41.
#[inline(always)]
fn tgamma<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let y = two_to(reduce(ln_gamma(cx, x), Real::constant(LOG2_E)));
    if cx.rare(is_near_tie(y, POWER_BITS) | is_outside(x, START, 35.0)) {
        return carefully(x, crate::tgamma, formulas::tgamma);
    }
    y.convert()
}
