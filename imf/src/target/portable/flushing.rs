//! Exact `f32` operations that flush subnormal operands and results to zero.

use super::software::is_tiny;
use super::{Directed, Floats, Rounding, Task};
use crate::target::Native;

/// Each is the operation of [`Floats`] between two [`flush`]es.
pub(crate) trait Flushing: Directed {
    #[inline(always)]
    fn abs_ftz(x: f32) -> f32 {
        flush(x).abs()
    }

    #[inline(always)]
    fn min_ftz(a: f32, b: f32) -> f32 {
        Native::min(flush(a), flush(b))
    }

    #[inline(always)]
    fn max_ftz(a: f32, b: f32) -> f32 {
        Native::max(flush(a), flush(b))
    }

    #[inline(always)]
    fn sqrt_ftz(x: f32) -> f32 {
        Native::sqrt(flush(x))
    }

    #[inline(always)]
    fn round_ftz(x: f32, rounding: Rounding) -> f32 {
        Native::round(flush(x), rounding)
    }

    #[inline(always)]
    fn fma_ftz(a: f32, b: f32, c: f32) -> f32 {
        Self::fused(FlushingFma(flush(a), flush(b), flush(c)))
    }
}

/// A zero of the same sign in place of a subnormal.
#[inline(always)]
pub(super) fn flush(x: f32) -> f32 {
    if is_tiny(x) { 0f32.copysign(x) } else { x }
}

struct FlushingFma(f32, f32, f32);

impl Task for FlushingFma {
    type Output = f32;

    #[inline(always)]
    fn run<H: Floats>(self) -> f32 {
        let Self(a, b, c) = self;
        let sum = H::fma(a, b, c);
        // The GPU flushes what is still subnormal when rounded to 24 bits. Doubling shows that rounding.
        let (lesser, greater) = if a.abs() < b.abs() { (a, b) } else { (b, a) };
        let doubled = H::fma(2.0 * lesser, greater, 2.0 * c);
        if (sum.abs() == f32::MIN_POSITIVE) & (doubled.abs() < 2.0 * f32::MIN_POSITIVE) {
            return 0f32.copysign(sum);
        }
        flush(sum)
    }
}
