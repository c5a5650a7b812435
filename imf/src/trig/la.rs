//! The sine, cosine and tangent, with the reduced angle in one word. Huge angles take the default tier's path.
//!
//! The hardware's sine and cosine are of no use here: their error is absolute, and so unbounded in ulp near each zero.

use core::f64::consts::{FRAC_1_PI, FRAC_2_PI};

use super::Angle;
use super::coefficients::{
    HALF_PI_F32, HALF_PI_F64, LA_COS_F32, LA_COS_F64, LA_COT_F64, LA_TAN_F32, LA_WIDE_SIN_F32, LA_WIDE_SIN_F64,
    SIN_F32, SIN_F64,
};
use crate::arithmetic::{Bits, Cx, DoubleWord, Integer, Precision, Real, estimate, fma, select};
use crate::target::{Floats, Integers, Native};

functions! {
    /// The sine of an angle in radians, within 4 ulp however large the angle. An infinity gives NaN.
    pub fn sinf(x: f32) -> f32 = sin;

    /// The sine of an angle in radians, within 4 ulp however large the angle. An infinity gives NaN.
    pub fn sin(x: f64) -> f64 = sin;

    /// The cosine of an angle in radians, within 4 ulp however large the angle. An infinity gives NaN.
    pub fn cosf(x: f32) -> f32 = cos;

    /// The cosine of an angle in radians, within 4 ulp however large the angle. An infinity gives NaN.
    pub fn cos(x: f64) -> f64 = cos;

    /// The sine and the cosine of an angle in radians, within 4 ulp however large the angle. An infinity gives NaN.
    pub fn sincosf(x: f32) -> (f32, f32) = sin_cos;

    /// The sine and the cosine of an angle in radians, within 4 ulp however large the angle. An infinity gives NaN.
    pub fn sincos(x: f64) -> (f64, f64) = sin_cos;

    /// The tangent of an angle in radians, within 4 ulp however large the angle. An infinity gives NaN.
    pub fn tanf(x: f32) -> f32 = tan_single where TABULATED;

    /// The tangent of an angle in radians, within 4 ulp however large the angle. An infinity gives NaN.
    pub fn tan(x: f64) -> f64 = tan_double where TABULATED;
}

/// sin x = ±sin(x - kπ), so that one polynomial serves every angle.
#[inline(always)]
fn sin<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let k = Integer::nearest(x, FRAC_1_PI);
    let sin = wide_sin(less_multiple(x, k.real(), 2.0), k);
    if let Some(angle) = Angle::reduce_if_huge(cx, x) { angle.sin() } else { sin }
}

/// cos x = ±sin(|x| - (k - 1/2)π).
#[inline(always)]
fn cos<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    // This only chooses k, so it can be short enough to fit in a GPU instruction.
    const ROUGH_HALF_PI: f64 = 3217.0 / 2048.0;
    let k = Integer::nearest(x.abs() + ROUGH_HALF_PI, FRAC_1_PI);
    let cos = wide_sin(less_multiple(x.abs(), k.real() - 0.5, 2.0), k);
    if let Some(angle) = Angle::reduce_if_huge(cx, x) { angle.plus_quadrants(1).sin() } else { cos }
}

/// sin(kπ + r), for |r| up to a little over π/2.
///
/// Error budget in ulp. Near π/2: the last step 0.5, four earlier roundings 1.5, the polynomial 0.4. Near zero: the last
/// step 0.5, and two roundings of r 2.
#[inline(always)]
fn wide_sin<F: Precision, C: Cx>(r: Real<F, C>, k: Integer<F, C>) -> Real<F, C> {
    let sin = fma(r, (r * r).polynomial(F::table(&LA_WIDE_SIN_F32, &LA_WIDE_SIN_F64)), r);
    // A sum flips the sign too, and the GPU does it with the shift.
    let sign = k.low_bits() << (F::WIDTH - 1);
    if F::SINGLE {
        // This polynomial is lowered so that no rounding takes it past 1.
        return Real::from_bits(sin.to_bits().wrapping_add(sign));
    }
    // Lowered as far, this one would miss cos 0 = 1. A GPU has no `f64` minimum, but the excess is all in the low word.
    let within = if C::Hardware::VECTORISES {
        sin.at_most(1.0).at_least(-1.0)
    } else {
        select(sin.is_within(1.0), sin, Real::from_bits(sin.to_bits() & !F::Bits::of(u32::MAX.into())))
    };
    Real::from_bits(F::Bits::of(Native::add_high_word(within.to_bits().widen(), sign.widen())))
}

/// Error budget in ulp: the last step 0.5, two roundings of r 2, the rest under 1.
#[inline(always)]
fn sin_cos<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> (Real<F, C>, Real<F, C>) {
    let angle = reduce(cx, x);
    let (r, s) = (angle.rest.head, angle.rest.head * angle.rest.head);
    let sin = fma(r, s.polynomial(F::table(&SIN_F32, &SIN_F64)), r);
    angle.rotate(sin, fma(-s, s.polynomial(F::table(&LA_COS_F32, &LA_COS_F64)), 1.0))
}

/// tan r by a polynomial, and in an odd quadrant its reciprocal.
///
/// Error budget in ulp, which is tightest in an odd quadrant just above r = 1/2: the reciprocal 1.5, rounding r 1.09,
/// rounding tan r 0.84, earlier roundings 0.15, the polynomial 0.35.
#[inline(always)]
fn tan_single<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    let k = Integer::nearest(x, FRAC_2_PI);
    let [first, second, third] = HALF_PI_F32;
    // The budget has no room for a second rounding of r, so the third word goes into a tail.
    let rest = DoubleWord::new(fma(k.real(), -second, fma(k.real(), -first, x)), k.real() * -third);
    let angle = Angle { quadrant: k.low_bits(), rest };
    let angle = Angle::reduce_if_huge(cx, x).unwrap_or(angle);

    let (r, s) = (angle.rest.head, angle.rest.head * angle.rest.head);
    let tan = r + fma(r * s, s.polynomial(&LA_TAN_F32), angle.rest.tail);
    select(angle.is_odd(), estimate::recip::<true, _, _>(cx, -tan), tan)
}

/// r / D or -D / r, with D = r cot r.
///
/// Error budget in ulp: the quotient 0.5; near π/4, rounding r 1 and D 1.3; near zero, two roundings of r 2 and D 0.5.
#[inline(always)]
fn tan_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    let angle = reduce(cx, x);
    let (r, s) = (angle.rest.head, angle.rest.head * angle.rest.head);
    let d = fma(-s, s.polynomial(&LA_COT_F64), 1.0);
    let (dividend, divisor) = (select(angle.is_odd(), -d, r), select(angle.is_odd(), r, d));
    let first = estimate::recip::<true, _, _>(cx, divisor);
    let inverse = fma(first, fma(-divisor, first, 1.0), first);
    let quotient = dividend * inverse;
    fma(-fma(quotient, divisor, -dividend), inverse, quotient)
}

/// Reduces any x to a quadrant, and a rest whose head alone is within 1 ulp.
#[inline(always)]
fn reduce<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Angle<F, C> {
    let k = Integer::nearest(x, FRAC_2_PI);
    let angle = Angle { quadrant: k.low_bits(), rest: DoubleWord::new(less_multiple(x, k.real(), 1.0), 0.0) };
    Angle::reduce_if_huge(cx, x).unwrap_or(angle)
}

/// x - k × `quadrants` × π/2. The first step is exact wherever the result is small.
#[inline(always)]
fn less_multiple<F: Precision, C: Cx>(x: Real<F, C>, k: Real<F, C>, quadrants: f64) -> Real<F, C> {
    let [first, second, third] = F::pick(HALF_PI_F32, HALF_PI_F64);
    fma(k, -quadrants * third, fma(k, -quadrants * second, fma(k, -quadrants * first, x)))
}
