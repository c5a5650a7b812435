//! tanh by the addition formula. With |x| = k ln 2 + r and t = tanh r,
//!
//! ```text
//! tanh |x| = (B + A t) / (A + B t)        A = 4^k + 1, B = 4^k - 1
//! ```
//!
//! For k = 0 that is t itself. This case reaches up to tanh x = 1/2, so that no other result has a finer ulp than t.

use core::f64::consts::LOG2_E;

use super::coefficients::{TANH_F32, TANH_F64};
use super::reduce::Reduced;
use crate::arithmetic::{Cx, Integer, Precision, Real, fma, select};

functions! {
    /// The hyperbolic tangent, within 1 ulp. A zero keeps its sign, and ±∞ gives ±1.
    #[doc(alias = "__imf_tanhf")]
    pub fn tanhf(x: f32) -> f32 = tanh;

    /// The hyperbolic tangent, within 1 ulp. A zero keeps its sign, and ±∞ gives ±1.
    #[doc(alias = "__imf_tanh")]
    pub fn tanh(x: f64) -> f64 = tanh;
}

/// atanh(1/2) - ln 2 / 2, to a few digits: the middle of the range of r.
const CENTRE: f64 = 0.202_735_900_878_906_25;

/// Error budget, in ulp. For k = 0: the last step of t 0.5, the steps before it 0.3. Otherwise: the last step 0.5, the
/// errors of r and t 0.2, the residual 0.17.
#[inline(always)]
fn tanh<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    // From here the result rounds to 1.
    let saturated = F::pick(10.0, 20.0);
    let magnitude = select(x.abs() > saturated, saturated, x.abs());

    let reduced = Reduced::with(magnitude, Integer::nearest(magnitude - CENTRE, LOG2_E));
    // In `f32` the tail of ln 2 is worth 0.03 ulp at most.
    let (k, r) = (reduced.k, F::pick(reduced.r_head, reduced.r));
    let square = r * r;
    let t = fma(r * square, square.polynomial(F::table(&TANH_F32, &TANH_F64)), r);

    // Once A is rounded, the result is so near 1 that only the difference of A and B matters.
    let a = Real::constant(1.0).scale_normal(k).scale_normal(k) + 1.0;
    let b = a - 2.0;
    let inverse = fma(b, t, a).recip_moderate();
    let quotient = fma(a, t, b) * inverse;
    // The residual comes from the exact terms, and so makes up for rounding the dividend and the divisor.
    let residual = fma(t, fma(-quotient, b, a), fma(-quotient, a, b));
    fma(residual, inverse, quotient).copysign(x)
}
