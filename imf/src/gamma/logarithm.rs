//! ln |Γ(x)| in two words. A positive x takes one of four forms, which share a logarithm and need no branch:
//!
//! ```text
//! x < 1/2     ln Γ(2 + t) - ln(x + x²)      t = x
//! x < 3/2     ln Γ(2 + t) - ln x            t = x - 1
//! x < 5/2     ln Γ(2 + t)                   t = x - 2
//! otherwise   (x - 1/2) ln x - x + ln(2π)/2 + S(1/x²) / x
//! ```
//!
//! Every term of the middle two is a multiple of t, so they keep their relative accuracy at the zeros, 1 and 2.

use super::coefficients::*;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};
use crate::log::ln_double_word;

/// ln Γ(x) for a positive moderate x. The tail is not normalised, and may be as large as 1/32.
///
/// Absolute error, in units of 2^-p for a precision p, while Γ(x) is finite: the logarithm 0.25, the polynomials 0.06,
/// the roundings 0.15. Relative error, in ulp: 0.9 just below 3/2, where the two terms cancel most, and 1 where
/// x - 1/2 is rounded.
#[inline(always)]
pub(super) fn ln_gamma<F: Precision, C: Cx>(x: Real<F, C>) -> DoubleWord<F, C> {
    let (is_small, is_large) = (x < 0.5, x >= 2.5);
    let centre = select(x < 1.5, 1.0, 2.0);

    let argument = DoubleWord::fma(x, select(is_small, x, 0.0), x);
    let inverse = argument.head.recip_moderate();
    let logarithm = add_to_argument(ln_double_word(argument.head), argument.tail, inverse);
    let product = logarithm * select(is_large, x - 0.5, centre - 2.0);

    let (series, stirling) = (ln_gamma_near_two(select(is_small, x, x - centre)), stirling_terms(x, inverse));
    // The product is the greater term, or zero.
    let sum = DoubleWord::ordered_sum(product.head, select(is_large, stirling.head, series.head));
    DoubleWord::new(sum.head, (sum.tail + product.tail) + select(is_large, stirling.tail, series.tail))
}

/// ln |Γ(-y)| by the reflection Γ(-y) Γ(y) = -π / (y sin πy), given ln Γ(y) and a sine that is not zero.
///
/// The sine adds 0.64 × 2^-p to the absolute error.
#[inline(always)]
pub(super) fn reflect<F: Precision, C: Cx>(
    y: Real<F, C>,
    ln_gamma: DoubleWord<F, C>,
    sine: DoubleWord<F, C>,
) -> DoubleWord<F, C> {
    let divisor = sine * y.copysign(sine.head);
    DoubleWord::constant(F::pick(LN_PI_F32, LN_PI_F64)) - ln_of_sum(divisor) - ln_gamma.normalise()
}

/// ln x, where the head of x is positive and normal.
#[inline(always)]
pub(super) fn ln_of_sum<F: Precision, C: Cx>(x: DoubleWord<F, C>) -> DoubleWord<F, C> {
    add_to_argument(ln_double_word(x.head), x.tail, x.head.recip())
}

/// ln(x + step) for a tiny step, from ln x and 1/x.
#[inline(always)]
fn add_to_argument<F: Precision, C: Cx>(
    ln: DoubleWord<F, C>,
    step: Real<F, C>,
    inverse: Real<F, C>,
) -> DoubleWord<F, C> {
    DoubleWord { tail: fma(step, inverse, ln.tail), ..ln }
}

/// ln Γ(2 + t), for |t| ≤ 1/2.
#[inline(always)]
fn ln_gamma_near_two<F: Precision, C: Cx>(t: Real<F, C>) -> DoubleWord<F, C> {
    let coefficients = F::table(&SERIES_F32, &SERIES_F64);
    DoubleWord::fma(t, t.polynomial(&coefficients[1..]), Real::new(coefficients[0])) * t
}

/// ln(2π)/2 - x + S(1/x²) / x. The constant's head is so short that x is taken from it exactly, as long as that matters.
#[inline(always)]
fn stirling_terms<F: Precision, C: Cx>(x: Real<F, C>, inverse: Real<F, C>) -> DoubleWord<F, C> {
    let [head, tail] = F::pick(HALF_LN_TWO_PI_F32, HALF_LN_TWO_PI_F64);
    let correction = (inverse * inverse).polynomial(F::table(&STIRLING_F32, &STIRLING_F64));
    DoubleWord::new(head - x, fma(inverse, correction, tail))
}
