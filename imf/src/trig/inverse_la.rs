//! The inverse functions: the default tier's reductions, without the tails.

use core::f64::consts::{FRAC_PI_2, PI};

use super::asin::ABOVE_ZERO;
use super::atan::DIAGONAL;
use super::inverse_coefficients::{ASIN_F32, ASIN_F64, LA_ATAN_F32, LA_ATAN_F64, LA_WIDE_ATAN_F32};
use super::{FoldedSine, FoldedSlope};
use crate::arithmetic::{Cx, Precision, Real, estimate, fma, select};

functions! {
    /// The arcsine, in [-π/2, π/2], within 4 ulp. An argument outside [-1, 1] gives NaN.
    pub fn asinf(x: f32) -> f32 = asin where TABULATED;

    /// The arcsine, in [-π/2, π/2], within 4 ulp. An argument outside [-1, 1] gives NaN.
    pub fn asin(x: f64) -> f64 = asin where TABULATED;

    /// The arccosine, in [0, π], within 4 ulp. 1 gives +0, and an argument outside [-1, 1] gives NaN.
    pub fn acosf(x: f32) -> f32 = acos where TABULATED;

    /// The arccosine, in [0, π], within 4 ulp. 1 gives +0, and an argument outside [-1, 1] gives NaN.
    pub fn acos(x: f64) -> f64 = acos where TABULATED;

    /// The arctangent, in [-π/2, π/2], within 4 ulp. ±∞ gives ±π/2.
    pub fn atanf(x: f32) -> f32 = atan_single where TABULATED;

    /// The arctangent, in [-π/2, π/2], within 4 ulp. ±∞ gives ±π/2.
    pub fn atan(x: f64) -> f64 = atan_double where TABULATED;

    /// The angle of the point (x, y), in [-π, π], within 4 ulp. Zeros and infinities are as in [`atan2`](crate::atan2()).
    pub fn atan2f(y: f32, x: f32) -> f32 = atan2;

    /// The angle of the point (x, y), in [-π, π], within 4 ulp. Zeros and infinities are as in [`atan2`](crate::atan2()).
    pub fn atan2(y: f64, x: f64) -> f64 = atan2 where TABULATED;
}

/// Error budget in ulp, which is tightest just above 1/2: the root 2.31 (1.15 in `f64`), π/2 in one word 0.73, the last
/// step 0.5, the rest 0.2 (0.5 in `f64`). Near sin 1 the root costs half as much, and rounding the head costs 1.
#[inline(always)]
fn asin<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let FoldedSine { is_outer, radicand, s } = FoldedSine::new(x);
    let w = select(is_outer, root(cx, radicand), x);
    // The outer angle comes out negated, until it takes the sign of x.
    let head = select(is_outer, w - FRAC_PI_2, w);
    fma(w * s, s.polynomial(F::table(&ASIN_F32, &ASIN_F64)), head).copysign(x)
}

/// Error budget in ulp: the root 2.31 (1.15 in `f64`), the last step 0.5, the rest under 1.
#[inline(always)]
fn acos<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let FoldedSine { is_outer, radicand, s } = FoldedSine::new(x);
    let w = select(is_outer, root(cx, radicand).copysign(x), -x);
    let base = select(is_outer, select(x < 0.0, PI, 0.0), FRAC_PI_2);
    base + fma(w * s, s.polynomial(F::table(&ASIN_F32, &ASIN_F64)), w)
}

/// √x for x = 0 or a moderate x, to a relative error of 2^-23 in `f32` and 2^-52 in `f64`.
#[inline(always)]
fn root<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    if F::SINGLE {
        return estimate::sqrt::<true, _, _>(cx, x);
    }
    let inverse = estimate::rsqrt::<true, _, _>(cx, x.convert::<f32>() + ABOVE_ZERO).convert::<F>();
    let root = x * inverse;
    let error = fma(-root, inverse, 1.0);
    fma(root * error, fma(error, 0.375, 0.5), root)
}

/// Above 1, atan a = π/2 - atan(1/a). In `f32` a longer polynomial costs less than a third interval.
///
/// Error budget in ulp, which is tightest just above 1: the reciprocal 1.06, π/2 in one word 0.73, the last two steps 1,
/// earlier roundings 0.6, the polynomial 0.25.
#[inline(always)]
fn atan_single<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    let is_steep = x.abs() > 1.0;
    let z = select(is_steep, estimate::recip::<true, _, _>(cx, x.abs()), x.abs());
    let angle = small_atan(z, &LA_WIDE_ATAN_F32);
    select(is_steep, FRAC_PI_2 - angle, angle).copysign(x)
}

#[inline(always)]
fn atan_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    angle(cx, FoldedSlope::of_slope(x, DIAGONAL)).copysign(x)
}

#[inline(always)]
fn atan2<F: Precision, C: Cx>(cx: C, y: Real<F, C>, x: Real<F, C>) -> Real<F, C> {
    angle(cx, FoldedSlope::of_point(cx, y, x)).copysign(y)
}

/// Error budget in ulp: two roundings in the quotient 2, the last step 0.5, the rest under 0.8. The hardware's
/// reciprocal alone could cost 3.
#[inline(always)]
fn angle<F: Precision, C: Cx>(cx: C, slope: FoldedSlope<F, C>) -> Real<F, C> {
    let inverse = if F::SINGLE {
        slope.run.recip_moderate()
    } else {
        slope.run.recip_from(estimate::recip::<true, _, _>(cx, slope.run))
    };
    slope.turn.plus(small_atan(slope.rise * inverse, F::table(&LA_ATAN_F32, &LA_ATAN_F64)))
}

#[inline(always)]
fn small_atan<F: Precision, C: Cx>(z: Real<F, C>, coefficients: &[F]) -> Real<F, C> {
    let s = z * z;
    fma(z * s, s.polynomial(coefficients), z)
}
