//! tanh is [tabulated](crate::arithmetic::Piece) in `f32`. In `f64` it goes by the addition formula: with |x| = k ln 2 + r
//! and t = tanh r,
//!
//! ```text
//! tanh |x| = (B + A t) / (A + B t)        A = 4^k + 1, B = 4^k - 1
//! ```
//!
//! For k = 0 that is t itself. This case reaches up to tanh x = 1/2, so that no other result has a finer ulp than t.

use core::f64::consts::LOG2_E;

use super::coefficients::{TANH_F32, TANH_F64, TANH_NUMBERING};
use super::reduce::Reduced;
use crate::arithmetic::{Cx, Integer, Real, Table, fma, table};

functions! {
    /// The hyperbolic tangent, within 1 ulp. A zero keeps its sign, and ±∞ gives ±1.
    #[doc(alias = "__imf_tanhf")]
    pub fn tanhf(x: f32) -> f32 = single where TABULATED;

    /// The hyperbolic tangent, within 1 ulp. A zero keeps its sign, and ±∞ gives ±1.
    #[doc(alias = "__imf_tanh")]
    pub fn tanh(x: f64) -> f64 = double;
}

/// Error budget, in ulp: the last two roundings 0.75, the table 0.15 and the higher terms 0.05.
#[inline(always)]
fn single<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    const TABLE: Table<{ TANH_F32[0].len() }> = table!(f32: TANH_F32);
    // From here the result rounds to 1.
    let a = x.abs().at_most(9.125);
    TABLE.piece(cx, Integer::nearest(a, TANH_NUMBERING).to_i32() as u32, a).round_near_zero().copysign(x)
}

/// atanh(1/2) - ln 2 / 2, to a few digits: the middle of the range of r.
const CENTRE: f64 = 0.202_735_900_878_906_25;

/// Error budget, in ulp. For k = 0: the last step of t 0.5, the steps before it 0.3. Otherwise: the last step 0.5, the
/// errors of r and t 0.2, the residual 0.17.
#[inline(always)]
fn double<C: Cx>(_: C, x: Real<f64, C>) -> Real<f64, C> {
    // From here the result rounds to 1.
    let magnitude = x.abs().at_most(20.0);

    let Reduced { k, r, .. } = Reduced::with(magnitude, Integer::nearest(magnitude - CENTRE, LOG2_E));
    let square = r * r;
    let t = fma(r * square, square.polynomial(&TANH_F64), r);

    // Once A is rounded, the result is so near 1 that only the difference of A and B matters.
    let a = Real::constant(1.0).scale_normal(k).scale_normal(k) + 1.0;
    let b = a - 2.0;
    let inverse = fma(b, t, a).recip_moderate();
    let quotient = fma(a, t, b) * inverse;
    // The residual comes from the exact terms, and so makes up for rounding the dividend and the divisor.
    let residual = fma(t, fma(-quotient, b, a), fma(-quotient, a, b));
    fma(residual, inverse, quotient).copysign(x)
}
