//! Directed `f64` products, quotients, roots and fused sums. A fused multiply-add finds the side on which
//! the exact value lies.

use super::software::{exact_sum, fma_of_nonzero};
use super::steer::{Side, steer};
use super::{Dispatch, Floats, Rounding, Task};
use crate::target::Native;

#[inline(always)]
pub(super) fn mul(a: f64, b: f64, rounding: Rounding) -> f64 {
    let product = a * b;
    steer(product, compare_product(a, b, product), rounding)
}

#[inline(always)]
pub(super) fn div(a: f64, b: f64, rounding: Rounding) -> f64 {
    let quotient = a / b;
    // a/b > q just if -q |b| > -a sign(b).
    let negated = if b.is_sign_negative() { a } else { -a };
    steer(quotient, compare_product(-quotient, b.abs(), negated), rounding)
}

#[inline(always)]
pub(super) fn sqrt(x: f64, rounding: Rounding) -> f64 {
    let root = Native::sqrt(x);
    // √x > r just if -r² > -x. The magnitude keeps -0 exact.
    steer(root, compare_product(-root, root, -x.abs()), rounding)
}

/// Where the exact a × b lies, seen from c. If both are zero, they must have the same sign.
#[inline(always)]
fn compare_product(a: f64, b: f64, c: f64) -> Side {
    let (excess, shortfall) = Native::with_fma(Residuals(a, b, c));
    // A residual that underflows keeps its sign, and an exact zero is +0, so the sign bit is right at every size.
    let is_negative = |residual: f64| residual.to_bits().cast_signed() <= f64::NEG_INFINITY.to_bits().cast_signed();
    Side { above: is_negative(shortfall), below: is_negative(excess) }
}

/// a × b - c and c - a × b.
struct Residuals(f64, f64, f64);

impl Task for Residuals {
    type Output = (f64, f64);

    #[inline(always)]
    fn run<H: Floats>(self) -> (f64, f64) {
        let Self(a, b, c) = self;
        (H::fma(a, b, -c), H::fma(-a, b, c))
    }
}

/// Exact cancellation gives +0, so this does not serve for rounding down.
#[inline(always)]
pub(super) fn fma(a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
    // The product's low half must not underflow, nor any sum overflow.
    if !((1e-270..1e300).contains(&(a * b).abs()) && c.abs() < 1e300) {
        return extreme_fma(a, b, c, rounding);
    }
    let (nearest, error) = Native::with_fma(FusedWithError(a, b, c));
    steer(nearest, Side::of(error, 0.0), rounding)
}

#[cold]
fn extreme_fma(a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
    if a == 0.0 || b == 0.0 || !a.is_finite() || !b.is_finite() {
        a * b + c
    } else if c == 0.0 {
        mul(a, b, rounding)
    } else if c.is_finite() {
        fma_of_nonzero(a, b, c, rounding)
    } else {
        c
    }
}

/// a × b + c, and its error with the right sign, by Boldo and Muller's method.
struct FusedWithError(f64, f64, f64);

impl Task for FusedWithError {
    type Output = (f64, f64);

    #[inline(always)]
    fn run<H: Floats>(self) -> (f64, f64) {
        let Self(a, b, c) = self;
        let (nearest, product) = (H::fma(a, b, c), H::mul(a, b));
        // The caller may have made c by a product, which must not be fused with this sum.
        let (small, least) = exact_sum(H::mul(c, 1.0), H::fma(a, b, -product));
        let (large, middle) = exact_sum(product, small);
        (nearest, ((large - nearest) + middle) + least)
    }
}
