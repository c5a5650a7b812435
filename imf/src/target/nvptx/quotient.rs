//! Quotients and square roots of 16-bit floats, as an `f32` that rounds correctly to the format `H`.
//!
//! No GPU has these instructions. The `f32` approximations lead to the right result anywhere within their documented
//! errors: few digits keep the true value away from the ties. Tests try both ends of those errors.
//!
//! Every `f16` and its reciprocal are normal in `f32`, so there `.ftz` changes nothing but the cost.

use core::hint::select_unpredictable as select;

use super::Nvptx;
use crate::formats::Format;
use crate::target::{Approximations, Floats};

/// The nearest that a reciprocal comes to a tie is 2^-22 of itself, at 1/2047.
#[inline(always)]
pub(super) fn recip<H: Format>(x: f32) -> f32 {
    if H::HAS_SINGLE_RANGE { Nvptx::approx_recip::<false>(x) } else { Nvptx::approx_recip::<true>(x) }
}

#[inline(always)]
pub(super) fn sqrt<H: Format>(x: f32) -> f32 {
    // An odd square is 1 modulo 8, so a root can lie just below a tie but not just above. Lowering it centres it.
    const LOWER: f32 = 1.0 - 2.0 * f32::EPSILON;
    if H::HAS_SINGLE_RANGE { Nvptx::approx_sqrt::<false>(x) } else { Nvptx::approx_sqrt::<true>(Nvptx::mul(x, LOWER)) }
}

#[inline(always)]
pub(super) fn rsqrt<H: Format>(x: f32) -> f32 {
    if H::HAS_SINGLE_RANGE { Nvptx::approx_rsqrt::<false>(x) } else { Nvptx::approx_rsqrt::<true>(x) }
}

#[inline(always)]
pub(super) fn div<H: Format>(a: f32, b: f32) -> f32 {
    if H::HAS_SINGLE_RANGE { bf16_quotient(a, b) } else { f16_quotient(a, b) }
}

/// A quotient is a tie, or at least 2^-23 of itself from one. After one correction by the remainder the error is little
/// more than that of rounding to `f32`, at most 2^-24, and a tie is exact.
#[inline(always)]
fn f16_quotient(a: f32, b: f32) -> f32 {
    let inverse = Nvptx::approx_recip::<true>(b);
    let estimate = Nvptx::mul(a, inverse);
    let remainder = Nvptx::fma(-estimate, b, a);
    // Zeros and infinities are right already, and leave a remainder of zero or NaN.
    select(remainder.abs() > 0.0, Nvptx::fma(remainder, inverse, estimate), estimate)
}

/// A quotient is a tie, or at least 64 `f32` ulp from one, and the estimate is within 4. Only a subnormal can be a tie.
#[inline(always)]
fn bf16_quotient(a: f32, b: f32) -> f32 {
    // LLVM would make a mask of `abs`, where this one folds into the comparison.
    let magnitude = Nvptx::abs(b);
    // Either scale is exact, and leaves the divisor and its reciprocal normal. If the dividend overflows, the divisor is
    // still below 1, so the quotient overflows too.
    let scale = select(magnitude < 1.0 / 256.0, 256.0, 0.25);
    let estimate = Nvptx::mul(Nvptx::mul(a, scale), Nvptx::approx_recip::<true>(Nvptx::mul(b, scale)));
    // Underflow rounds a subnormal to a multiple of 16 ulp, which makes a tie exact.
    Nvptx::mul(Nvptx::mul(estimate, 1.0 / 16.0), 16.0)
}
