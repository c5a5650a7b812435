//! Directed `f64` products, quotients, roots and fused sums. A fused multiply-add finds the side on which
//! the exact value lies.

use super::software::{exact_sum, fma_of_nonzero};
use super::steer::{Side, steer};
use super::{Directed, Floats, Rounding, Task};
use crate::target::Native;

#[inline(always)]
pub(super) fn mul<D: Directed>(a: f64, b: f64, rounding: Rounding) -> f64 {
    let product = a * b;
    steer(product, compare_product::<D>(a, b, product), rounding)
}

#[inline(always)]
pub(super) fn div<D: Directed>(a: f64, b: f64, rounding: Rounding) -> f64 {
    let quotient = a / b;
    // a/b > q just if -q |b| > -a sign(b).
    let negated = if b.is_sign_negative() { a } else { -a };
    steer(quotient, compare_product::<D>(-quotient, b.abs(), negated), rounding)
}

#[inline(always)]
pub(super) fn sqrt<D: Directed>(x: f64, rounding: Rounding) -> f64 {
    let root = Native::sqrt(x);
    // √x > r just if -r² > -x. The magnitude keeps -0 exact.
    steer(root, compare_product::<D>(-root, root, -x.abs()), rounding)
}

/// Where the exact a × b lies, seen from c. If both are zero, they must have the same sign.
#[inline(always)]
fn compare_product<D: Directed>(a: f64, b: f64, c: f64) -> Side {
    let (excess, shortfall) = D::fused(Residuals(a, b, c));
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
pub(super) fn fma<D: Directed>(a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
    if is_extreme_fma(a, b, c) { extreme_fma(a, b, c, rounding) } else { ordinary_fma::<D>(a, b, c, rounding) }
}

/// Whether the product's low half could underflow, or any sum overflow.
#[inline(always)]
pub(crate) fn is_extreme_fma(a: f64, b: f64, c: f64) -> bool {
    let product = (a * b).abs();
    !(((product >= 1e-270) | (a == 0.0) | (b == 0.0)) & (product < 1e300) & (c.abs() < 1e300))
}

/// a × b + c in a direction, unless it [is extreme](is_extreme_fma).
#[inline(always)]
pub(crate) fn ordinary_fma<D: Directed>(a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
    // The mirror image also gives exact cancellation its -0.
    let (sign, rounding) = if rounding == Rounding::Down { (-1.0, Rounding::Up) } else { (1.0, rounding) };
    let (nearest, error) = D::fused(FusedWithError(sign * a, b, sign * c));
    sign * steer(nearest, Side::of(error, 0.0), rounding)
}

#[cold]
fn extreme_fma(a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
    if a == 0.0 || b == 0.0 || !a.is_finite() || !b.is_finite() {
        a * b + c
    } else if c == 0.0 {
        Native::mul_rounded(a, b, rounding)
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
