//! The sine, the cosine and the tangent. Below 2^30, two words of π leave a reduced angle good to 2^-47 even at a zero.

use core::f64::consts::{FRAC_1_PI, FRAC_2_PI};

use super::formulas;
use super::stages::{Double, Single, carefully, is_near_tie, quotient};
use crate::arithmetic::{Cx, Integer, fma, is_outside, select};
use crate::cr::coefficients::{PI, SIN, SINPI};

functions! {
    heavy;

    /// The sine of an angle in radians, correctly rounded however large the angle. An infinity gives NaN.
    pub fn sinf(x: f32) -> f32 = sin where CALLS;

    /// The cosine of an angle in radians, correctly rounded however large the angle. An infinity gives NaN.
    pub fn cosf(x: f32) -> f32 = cos where CALLS;

    /// The tangent of an angle in radians, correctly rounded however large the angle. An infinity gives NaN.
    pub fn tanf(x: f32) -> f32 = tan where CALLS;

    /// sin πx, correctly rounded. An integer gives a zero with its sign, and an infinity gives NaN.
    pub fn sinpif(x: f32) -> f32 = sinpi where CALLS;

    /// cos πx, correctly rounded. An integer and a half gives +0, and an infinity gives NaN.
    pub fn cospif(x: f32) -> f32 = cospi where CALLS;
}

/// A polynomial's 2^-41.5 or Lambert's 2^-42.3, a quotient's 2^-44.7, and the angle's 2^-47.
const BITS: u32 = 41;
const HUGE: f64 = (1 << 30) as f64;

/// From here an `f32` has too few bits after the point to be rounded by a sum.
const COARSE: f64 = (1 << 22) as f64;

/// x - count × share × π. A zero keeps its sign.
#[inline(always)]
fn turned_back<C: Cx>(x: Double<C>, count: Double<C>, share: f64) -> Double<C> {
    fma(count, -share * PI[1], fma(count, -share * PI[0], x))
}

#[inline(always)]
fn sin<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let k = Integer::nearest(x.convert(), FRAC_1_PI);
    let r = turned_back(x.convert(), k.real(), 1.0);
    let y = r * (r * r).polynomial(&SIN);
    if cx.rare(is_near_tie(y, BITS) | !x.is_within(HUGE)) {
        return carefully(x, crate::sin, formulas::sin);
    }
    y.convert().flip_sign((k.low_bits() as u32) << 31)
}

/// cos x = ±sin(x - (k - 1/2) π).
#[inline(always)]
fn cos<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let k = Integer::round(fma(x.convert::<f64>(), FRAC_1_PI, 0.5));
    let r = turned_back(x.convert(), k.real() - 0.5, 1.0);
    let y = r * (r * r).polynomial(&SIN);
    if cx.rare(is_near_tie(y, BITS) | !x.is_within(HUGE)) {
        return carefully(x, crate::cos, formulas::cos);
    }
    y.convert().flip_sign((k.low_bits() as u32) << 31)
}

/// Within π/4, seven terms of Lambert's continued fraction are good to 2^-42.3.
#[inline(always)]
fn tan<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let k = Integer::nearest(x.convert(), FRAC_2_PI);
    let r = turned_back(x.convert(), k.real(), 0.5);
    let square = r * r;
    let rise = r * fma(fma(378.0 - square, square, -17325.0), square, 135_135.0);
    let run = square.polynomial(&[135_135.0, -62370.0, 3150.0, -28.0]);
    let is_odd = k.low_bits() as u32 & 1 != 0;
    let y = quotient::<false, C>(select(is_odd, run, rise), select(is_odd, rise, run));
    if cx.rare(is_near_tie(y, BITS) | !x.is_within(HUGE)) {
        return carefully(x, crate::tan, formulas::tan);
    }
    y.convert().flip_sign((k.low_bits() as u32) << 31)
}

#[inline(always)]
fn sinpi<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let k = Integer::round(x.abs());
    // The sum makes a zero positive.
    let r: Double<C> = ((x.abs() - k.real()).flip_sign(k.low_bits() << 31) + 0.0).convert();
    let y = r * (r * r).polynomial(&SINPI);
    if cx.rare(is_near_tie(y, BITS) | is_outside(x.abs(), f32::MIN_POSITIVE.into(), COARSE)) {
        return carefully(x, crate::sinpi, formulas::sinpi);
    }
    y.convert().flip_sign(x.to_bits())
}

#[inline(always)]
fn cospi<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let k = Integer::round(x);
    let r = 0.5 - (x - k.real()).abs().convert::<f64>();
    let y = r * (r * r).polynomial(&SINPI);
    if cx.rare(is_near_tie(y, BITS) | !x.is_within(COARSE)) {
        return carefully(x, crate::cospi, formulas::cospi);
    }
    y.convert().flip_sign(k.low_bits() << 31) + 0.0
}
