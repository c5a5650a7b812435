//! The tangent. With D = r cot r, it is r / D in an even quadrant and -D / r in an odd one.
//!
//! D's series converges twice as fast as the tangent's, and r is exact already, so one short polynomial and one quotient
//! of double words serve both cases.

use super::coefficients::{COT_F32, COT_F64, COT_LEAD};
use super::polynomials::long_polynomial;
use super::{Angle, HalfTurns};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};

functions! {
    /// The tangent of an angle in radians, within 1 ulp however large the angle. An infinity gives NaN.
    #[doc(alias = "__imf_tanf")]
    pub fn tanf(x: f32) -> f32 = tan;

    /// The tangent of an angle in radians, within 1 ulp however large the angle. An infinity gives NaN.
    #[doc(alias = "__imf_tan")]
    pub fn tan(x: f64) -> f64 = tan;

    /// tan πx, within 1 ulp, and exactly ±1 for an odd multiple of 1/4. An even integer gives a zero of its sign, and an
    /// odd one a zero of the other. n + 1/2 gives +∞ for an even n and -∞ for an odd one. An infinity gives NaN.
    pub fn tanpif(x: f32) -> f32 = tanpi;

    /// tan πx, within 1 ulp, and exactly ±1 for an odd multiple of 1/4. An even integer gives a zero of its sign, and an
    /// odd one a zero of the other. n + 1/2 gives +∞ for an even n and -∞ for an odd one. An infinity gives NaN.
    pub fn tanpi(x: f64) -> f64 = tanpi;
}

#[inline(always)]
fn tan<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    tan_reduced(Angle::reduce(cx, x))
}

/// The reduction is exact, so the error budget is that of [`tan_reduced`], or for a tiny angle that of its head.
#[inline(always)]
fn tanpi<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    // Below this the tangent is its angle, whose tail may have underflowed. Outside the first quadrant only 0 is so small.
    const TINY: f64 = 1.0 / (1u64 << 60) as f64;
    let angle = HalfTurns::reduce_magnitude(cx, x).in_radians();
    let on_axis = select(angle.is_odd(), f64::INFINITY, angle.rest.head).flip_sign(angle.sign());
    select(angle.rest.head.is_within(TINY), on_axis, tan_reduced(angle)).flip_sign(x.to_bits())
}

/// Error budget in ulp, which is tightest at π/4: the last step 0.5, rounding v 0.25, earlier roundings 0.03, the
/// slope taken for r's tail 0.02, and the polynomial 0.01 in `f64` and 0.15 in `f32`.
#[inline(always)]
fn tan_reduced<F: Precision, C: Cx>(angle: Angle<F, C>) -> Real<F, C> {
    let (DoubleWord { head: r, tail }, odd) = (angle.rest, angle.is_odd());

    // D = 1 - r v. Most of v is the exact product, which leaves the polynomial little to round.
    let v = fma(r, COT_LEAD, r * long_polynomial(r * r, &COT_F32, &COT_F64));
    let d = fma(-r, v, 1.0);
    // In either quadrant the two tails add ((r² + D²) tail - r × D's tail) / divisor², and r² + D² is about 2 - D.
    let tails = fma(-r, fma(-r, v, 1.0 - d), fma(tail, 1.0 - d, tail));

    let (dividend, divisor) = (select(odd, -d, r), select(odd, r, d));
    // Next to a pole the tail is a good part of the divisor. Elsewhere it does no harm, as the quotient is corrected.
    let inverse = rough_recip(divisor + tail);
    let quotient = dividend * inverse;
    // Subtracting an excess, rather than adding a remainder, keeps the sign of a zero.
    let excess = fma(-tails, inverse, fma(quotient, divisor, -dividend));
    fma(-excess, inverse, quotient)
}

/// 1/x to 24 bits in `f32`, and 45 in `f64`.
#[inline(always)]
fn rough_recip<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    let estimate = x.recip_estimate();
    if F::SINGLE { estimate } else { fma(estimate, fma(-x, estimate, 1.0), estimate) }
}
