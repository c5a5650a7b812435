//! The inverse trigonometric functions.

use core::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, SQRT_2};

use super::formulas;
use super::stages::{Double, Single, carefully, carefully_of_two, is_near_tie, quotient, root};
use crate::arithmetic::{Cx, Real, fma, is_outside, select};
use crate::cr::coefficients::{ASIN, ATAN};

functions! {
    heavy;

    /// The arcsine, in [-π/2, π/2], correctly rounded. Anything beyond ±1 gives NaN.
    pub fn asinf(x: f32) -> f32 = asin where CALLS;

    /// The arccosine, in [0, π], correctly rounded. Anything beyond ±1 gives NaN.
    pub fn acosf(x: f32) -> f32 = acos where CALLS;

    /// The arctangent, in [-π/2, π/2], correctly rounded. ±∞ gives ±π/2.
    pub fn atanf(x: f32) -> f32 = atan where CALLS;

    /// The angle of the point (x, y), correctly rounded. The special cases are [`atan2`](crate::atan2())'s.
    pub fn atan2f(y: f32, x: f32) -> f32 = atan2 where CALLS;
}

/// The arcsine of a magnitude up to 1/2, or else its arccosine, which is 2 asin √((1 - a)/2).
#[inline(always)]
fn lesser_angle<C: Cx>(a: Single<C>, is_steep: bool) -> Double<C> {
    let base: Double<C> = select::<f32, C>(is_steep, fma(a, -2.0, 2.0), a).convert();
    let square = base * select::<f64, C>(is_steep, 0.25, base);
    select::<f64, C>(is_steep, root::<false, C>(base), base) * square.polynomial(&ASIN)
}

/// The arccosine is at most twice the result.
#[inline(always)]
fn asin<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let is_steep = x.abs() > 0.5;
    let y = fma(lesser_angle(x.abs(), is_steep), select(is_steep, -1.0, 1.0), select(is_steep, FRAC_PI_2, 0.0));
    // Twice the polynomial's 2^-39.6 and the root's 2^-44.5.
    if cx.rare(is_near_tie(y, 38) | !x.is_within(1.0)) {
        return carefully(x, crate::asin, formulas::asin);
    }
    y.convert().copysign(x)
}

#[inline(always)]
fn acos<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let is_steep = x.abs() > 0.5;
    let start = select::<f64, C>(is_steep, select::<f64, C>(x < 0.0, PI, 0.0), FRAC_PI_2);
    let y = fma(lesser_angle(x.abs(), is_steep), select(is_steep == (x < 0.0), -1.0, 1.0), start);
    // The polynomial's 2^-39.6 and the root's 2^-44.5, of an angle no larger than the result.
    if cx.rare(is_near_tie(y, 39) | !x.is_within(1.0)) {
        return carefully(x, crate::acos, formulas::acos);
    }
    y.convert()
}

/// The bits of [`octant_angle`]: its polynomial's 2^-39.7 and its quotient's 2^-44.7, of a term no larger than the result.
const OCTANT_BITS: u32 = 39;

/// `eighths` × π/4 + atan(low / high), for low ≤ high. A slope above tan(π/8) is turned back by π/4.
#[inline(always)]
fn octant_angle<C: Cx>(low: Single<C>, high: Single<C>, eighths: Double<C>) -> Double<C> {
    let diagonal = select::<f64, C>(low > high * (SQRT_2 - 1.0), 1.0, 0.0);
    let z = quotient::<false, C>(
        fma(diagonal, -high.convert(), low.convert()),
        fma(diagonal, low.convert(), high.convert()),
    );
    fma(z, (z * z).polynomial(&ATAN), (eighths + diagonal) * FRAC_PI_4)
}

#[inline(always)]
fn atan<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    // From here the result rounds to π/2.
    let a = x.abs().at_most(f64::from(1 << 30));
    let y = octant_angle(a.at_most(1.0), a.at_least(1.0), select(a > 1.0, -2.0, 0.0));
    if cx.rare(is_near_tie(y, OCTANT_BITS)) {
        return carefully(x, crate::atan, formulas::atan);
    }
    y.convert().copysign(x)
}

#[inline(always)]
fn atan2<C: Cx>(cx: C, y: Single<C>, x: Single<C>) -> Single<C> {
    const MODERATE: f64 = (1u64 << 60) as f64;
    let is_steep = y.abs() > x.abs();
    let (low, high) = (select(is_steep, x.abs(), y.abs()), select(is_steep, y.abs(), x.abs()));
    // With θ the angle in the octant, the whole is |θ ∓ π/2| for a steep point, and θ or |θ - π| for another.
    let behind = select::<f64, C>(is_steep, 2.0, -4.0);
    let angle = octant_angle(low, high, select(x < 0.0, behind, select::<f64, C>(is_steep, -2.0, Real::constant(0.0))));
    if cx.rare(is_near_tie(angle, OCTANT_BITS) | is_outside(low, 1.0 / MODERATE, MODERATE) | !(high < MODERATE)) {
        return carefully_of_two([y, x], crate::atan2, formulas::atan2);
    }
    angle.convert().copysign(y)
}
