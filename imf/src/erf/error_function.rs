//! The error function: an odd polynomial near zero, and beyond that 1 - Q(|x|)⁴.
//!
//! There only the absolute error of erfc counts. Its fourth root falls gently enough for a polynomial Q, which is
//! cheaper than an exponential.

use super::coefficients::{ERF_F32, ERF_F64, ERF_SPLIT, ROOT_F32, ROOT_F64, ROOT_LEAD};
use crate::arithmetic::{Cx, Precision, Real, fma, select};

functions! {
    /// The error function, 2/√π ∫₀ˣ e^(-t²) dt, within 1 ulp. Keeps the sign of a zero, and gives ±1 at ±∞.
    #[doc(alias = "__imf_erff")]
    pub fn erff(x: f32) -> f32 = erf;

    /// The error function, 2/√π ∫₀ˣ e^(-t²) dt, within 1 ulp. Keeps the sign of a zero, and gives ±1 at ±∞.
    #[doc(alias = "__imf_erf")]
    pub fn erf(x: f64) -> f64 = erf;
}

/// The error is largest around the split. Its budget, in ulp, is 0.5 for the last step, and then below the split 0.11
/// for rounding x², 0.23 for the polynomial's steps and 0.1 for the polynomial (0.04 in `f64`); above it, 0.25 for
/// rounding Q² and 0.18 for the rest.
#[inline(always)]
fn erf<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    // From here the result rounds to 1.
    let saturated = F::pick(4.0, 6.0);

    let near_zero = fma(x, (x * x).polynomial(F::table(&ERF_F32, &ERF_F64)), x);

    let a = select(x.abs() < saturated, x.abs(), saturated);
    let rest = (a - 1.0).polynomial(F::table(&ROOT_F32, &ROOT_F64));
    // Q is lead + rest. Rounding it would cost 0.6 ulp, so it is squared term by term.
    let square = fma(rest, rest + 2.0 * ROOT_LEAD, ROOT_LEAD * ROOT_LEAD);
    // The split is just past where Q² falls below 1/2, which halves its rounding error.
    select(x.abs() > ERF_SPLIT, fma(-square, square, 1.0).copysign(x), near_zero)
}
