//! The arctangent. Turning the point by a multiple of π/4 leaves a slope z with |z| < 0.5471, and atan z ≈ z + z³ P(z²).
//!
//! Error budget in ulp. With no turn: the last step 0.5, the roundings in the correction 0.29, the polynomial 0.02, and
//! for `atan2` the slope taken for z's tail 0.14. After a turn: the last step 0.5, rounding atan z 0.25, the rest 0.17.
//! Those hold in half turns too. A subnormal result there has 0.75 from its two roundings, and 0.16 from z's.

use super::eighths::Eighths;
use super::inverse_coefficients::{ATAN_F32, ATAN_F64, ATAN2_F32};
use super::polynomials::long_polynomial;
use super::unit::{HalfTurn, Radian, Unit};
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real, fma, select};

functions! {
    /// The arctangent, in [-π/2, π/2], within 1 ulp. ±∞ gives ±π/2.
    #[doc(alias = "__imf_atanf")]
    pub fn atanf(x: f32) -> f32 = atan_single;

    /// The arctangent, in [-π/2, π/2], within 1 ulp. ±∞ gives ±π/2.
    #[doc(alias = "__imf_atan")]
    pub fn atan(x: f64) -> f64 = atan::<Radian, _, _>;

    /// The angle of the point (x, y), in [-π, π] and with the sign of y, within 1 ulp.
    ///
    /// The sign of a zero x counts: at the origin the angle is ±0 for +0 and ±π for -0. Two infinities give ±π/4 or ±3π/4.
    #[doc(alias = "__imf_atan2f")]
    pub fn atan2f(y: f32, x: f32) -> f32 = atan2;

    /// The angle of the point (x, y), in [-π, π] and with the sign of y, within 1 ulp.
    ///
    /// The sign of a zero x counts: at the origin the angle is ±0 for +0 and ±π for -0. Two infinities give ±π/4 or ±3π/4.
    #[doc(alias = "__imf_atan2")]
    pub fn atan2(y: f64, x: f64) -> f64 = atan2;

    /// The arctangent over π, in [-1/2, 1/2], within 1 ulp. ±1 gives ±1/4, and ±∞ gives ±1/2.
    pub fn atanpif(x: f32) -> f32 = atan::<HalfTurn, _, _>;

    /// The arctangent over π, in [-1/2, 1/2], within 1 ulp. ±1 gives ±1/4, and ±∞ gives ±1/2.
    pub fn atanpi(x: f64) -> f64 = atan::<HalfTurn, _, _>;

    /// The angle of the point (x, y) over π, in [-1, 1], within 1 ulp. It is exact on the axes and the diagonals, and the
    /// special cases follow [`atan2f`](crate::atan2f())'s.
    pub fn atan2pif(y: f32, x: f32) -> f32 = atan2pi;

    /// The angle of the point (x, y) over π, in [-1, 1], within 1 ulp. It is exact on the axes and the diagonals, and the
    /// special cases follow [`atan2`](crate::atan2())'s.
    pub fn atan2pi(y: f64, x: f64) -> f64 = atan2pi;
}

/// Slopes between these two are turned by π/4. The first is just over tan(1/2), so that such an angle is in a higher
/// binade than atan z; the second is about its reciprocal.
pub(super) const DIAGONAL: [f64; 2] = [35.0 / 64.0, 117.0 / 64.0];

/// Turning only the slopes from 5/8 on keeps z, and so the cost of its errors, small enough to do without a tail.
///
/// Error budget in ulp, which is tightest after a turn: the last step 0.5, rounding the run 0.17, its reciprocal 0.14,
/// rounding atan z 0.13, the rest 0.04.
#[inline(always)]
fn atan_single<C: Cx>(_: C, x: Real<f32, C>) -> Real<f32, C> {
    let FoldedSlope { turn, rise, run, .. } = FoldedSlope::<f32, C, Radian>::of_slope(x, [0.625, DIAGONAL[1]]);
    let inverse = run.recip_moderate();
    let z = rise * inverse;
    let s = z * z;
    turn.plus(fma(rise, inverse, z * s * s.polynomial(&ATAN_F32))).copysign(x)
}

#[inline(always)]
fn atan<U: Unit, F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    FoldedSlope::<F, C, U>::of_slope(x, DIAGONAL).angle().copysign(x)
}

#[inline(always)]
pub(crate) fn atan2<F: Precision, C: Cx>(cx: C, y: Real<F, C>, x: Real<F, C>) -> Real<F, C> {
    FoldedSlope::<F, C, Radian>::of_point(cx, y, x).angle().copysign(y)
}

#[inline(always)]
fn atan2pi<F: Precision, C: Cx>(cx: C, y: Real<F, C>, x: Real<F, C>) -> Real<F, C> {
    FoldedSlope::<F, C, HalfTurn>::of_point(cx, y, x).angle().copysign(y)
}

/// An angle whose magnitude is that of `turn` + atan(`rise` / `run`).
#[derive(Clone, Copy)]
pub(crate) struct FoldedSlope<F, C, U = Radian> {
    pub(crate) turn: Eighths<F, C, U>,
    /// Exact.
    pub(crate) rise: Real<F, C>,
    /// Rounded, and moderate.
    pub(crate) run: Real<F, C>,
    /// The run as an exact sum.
    run_parts: [Real<F, C>; 2],
}

impl<F: Precision, C: Cx, U: Unit> FoldedSlope<F, C, U> {
    /// Folds the slope -a, where a = |slope|, to -a / 1, (1 - a) / (1 + a) or 1 / a. The second is for the `diagonal`.
    #[inline(always)]
    pub(crate) fn of_slope(slope: Real<F, C>, diagonal: [f64; 2]) -> Self {
        // Here the angle has rounded to π/2, and 1/a is still moderate.
        let a = slope.abs().at_most(F::pick((1u32 << 30) as f64, (1u128 << 64) as f64));
        let (is_flat, is_steep) = (slope.is_within(diagonal[0]), !slope.is_within(diagonal[1]));
        // The cosine and the sine of the turn, to within a common factor.
        let (cos, sin) = (select(is_steep, 0.0, 1.0), select(is_flat, 0.0, 1.0));
        let turn = if F::SINGLE {
            Eighths::new(-1.0).and_count(cos - sin)
        } else {
            Eighths::new(0.0).when(is_flat, Eighths::new(-2.0).when(is_steep, Eighths::new(-1.0)))
        };
        Self { turn, rise: fma(cos, -a, sin), run: fma(sin, a, cos), run_parts: [cos, sin * a] }
    }

    /// Reflects the point into the first octant, and turns it back by π/4 if it is near the diagonal.
    #[inline(always)]
    pub(crate) fn of_point(cx: C, y: Real<F, C>, x: Real<F, C>) -> Self {
        const MODERATE: f64 = (1u128 << 99) as f64;
        let is_steep = y.abs() > x.abs();
        let (mut low, mut high) = (select(is_steep, x.abs(), y.abs()), select(is_steep, y.abs(), x.abs()));
        if cx.rare(!(low >= 1.0 / MODERATE) | !(high <= MODERATE)) {
            (low, high) = moderate(low, high);
        }
        let diagonal = select(low > high * DIAGONAL[0], 1.0, 0.0);
        let run = DoubleWord::fma(diagonal, low, high);

        // If θ is the angle in the octant, the whole is |θ ∓ π/2| for a steep point, and θ or |θ - π| for another.
        let quarter = Eighths::new(2.0).times_sign_of(x);
        let reflection = Eighths::new(-2.0).times_sign_of(x).when(is_steep, quarter.and(Eighths::new(-2.0)));
        let turn = reflection.and_count(diagonal);
        Self { turn, rise: fma(diagonal, -high, low), run: run.head, run_parts: [run.head, run.tail] }
    }

    /// The angle, with either sign.
    #[inline(always)]
    fn angle(self) -> Real<F, C> {
        let inverse = self.run.recip_moderate();
        let z = self.rise * inverse;
        let tail = fma(-z, self.run_parts[1], fma(-z, self.run_parts[0], self.rise)) * inverse;
        let s = z * z;
        // The arctangent's slope is about 1 - s.
        let correction = fma(s, fma(z, long_polynomial(s, &ATAN2_F32, &ATAN_F64), -tail), tail);
        self.turn.plus_words(DoubleWord::new(z, correction))
    }
}

/// Two magnitudes with the same angle as low ≤ high, of which the greater is moderate. A NaN in either stays.
#[inline(always)]
fn moderate<F: Precision, C: Cx>(low: Real<F, C>, high: Real<F, C>) -> (Real<F, C>, Real<F, C>) {
    if high == f64::INFINITY {
        return (select(low == high, 1.0, low * 0.0), Real::constant(1.0));
    }
    if high == 0.0 {
        return (low, Real::constant(1.0));
    }
    // With the greater near 2^60, the lesser and its residual are normal unless the angle underflows altogether.
    let exponent = 60 + F::BIAS - (high.to_bits() >> F::FRACTION_BITS).widen() as i32;
    (low.scale_in_two_steps(exponent), high.scale_in_two_steps(exponent))
}
