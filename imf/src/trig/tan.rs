//! The tangent. With D = r cot r, it is r / D in an even quadrant and -D / r in an odd one.
//!
//! D's series converges twice as fast as the tangent's, and r is exact already, so one short polynomial and one quotient
//! of double words serve both cases.

use super::Angle;
use super::coefficients::{COT_F32, COT_F64, COT_LEAD};
use super::polynomials::long_polynomial;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};

functions! {
    /// The tangent of an angle in radians, within 1 ulp however large the angle. An infinity gives NaN.
    #[doc(alias = "__imf_tanf")]
    pub fn tanf(x: f32) -> f32 = tan;

    /// The tangent of an angle in radians, within 1 ulp however large the angle. An infinity gives NaN.
    #[doc(alias = "__imf_tan")]
    pub fn tan(x: f64) -> f64 = tan;
}

/// Error budget in ulp, which is tightest at π/4: the last step 0.5, rounding v 0.25, earlier roundings 0.03, the
/// slope taken for r's tail 0.02, and the polynomial 0.01 in `f64` and 0.15 in `f32`.
#[inline(always)]
fn tan<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let angle = Angle::reduce(cx, x);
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
