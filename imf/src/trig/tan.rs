//! The tangent. With D = r cot r, it is r / D in an even quadrant and -D / r in an odd one.
//!
//! D's series converges twice as fast as the tangent's, and r is exact already, so one short polynomial and one quotient
//! of double words serve both cases.

use super::Angle;
use super::coefficients::{COT_F32, COT_F64};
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

/// Error budget in ulp, which is tightest at π/4: the last step 0.5, the slope taken for r's tail 0.14, the roundings
/// in D's tail 0.12, those in the correction 0.12, the polynomial 0.01 (0.12 in `f32`).
#[inline(always)]
fn tan<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let angle = Angle::reduce(cx, x);
    let (r, odd) = (angle.rest, angle.is_odd());

    // D = 1 - r²/4 - r² T(r²). The head takes most of the second-order term exactly, which leaves under 0.06 to round.
    let lead = DoubleWord::fma(r.head * -0.25, r.head, 1.0);
    let v = fma(r.head, long_polynomial(r.head * r.head, &COT_F32, &COT_F64), r.tail);
    let d = DoubleWord { tail: fma(-r.head, v, lead.tail), ..lead };

    let dividend = DoubleWord::new(select(odd, -d.head, r.head), select(odd, -d.tail, r.tail));
    let divisor = DoubleWord::new(select(odd, r.head, d.head), select(odd, r.tail, d.tail));
    let inverse = divisor.round().recip_moderate();
    let quotient = dividend.head * inverse;
    // Subtracting an excess, rather than adding a remainder, keeps the sign of a zero.
    let excess = fma(quotient, divisor.tail, fma(quotient, divisor.head, -dividend.head) - dividend.tail);
    fma(-excess, inverse, quotient)
}
