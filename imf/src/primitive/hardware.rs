//! The floating-point operations that a target may do in one instruction.

use super::{Format, portable};

/// The direction in which an inexact result goes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Rounding {
    /// To nearest, ties to even.
    Nearest,
    Zero,
    Up,
    Down,
}

/// A zero-sized name for an instruction set. The defaults are the portable bodies.
///
/// Arithmetic rounds to nearest and is never fused with a neighbouring operation.
pub(crate) trait Hardware: Copy {
    /// Whether a subnormal may make an operation many times slower.
    const SUBNORMALS_STALL: bool = false;

    /// -x. A NaN's sign is unspecified.
    #[inline(always)]
    fn neg<F: Format>(x: F) -> F {
        -x
    }

    #[inline(always)]
    fn add<F: Format>(a: F, b: F) -> F {
        a + b
    }

    #[inline(always)]
    fn sub<F: Format>(a: F, b: F) -> F {
        a - b
    }

    #[inline(always)]
    fn mul<F: Format>(a: F, b: F) -> F {
        a * b
    }

    #[inline(always)]
    fn div<F: Format>(a: F, b: F) -> F {
        a / b
    }

    /// |x|. A NaN may keep its sign.
    #[inline(always)]
    fn abs<F: Format>(x: F) -> F {
        x.abs()
    }

    #[inline(always)]
    fn recip<F: Format>(x: F) -> F {
        F::from_f64(1.0) / x
    }

    #[inline(always)]
    fn fma<F: Format>(a: F, b: F, c: F) -> F {
        portable::fma(a, b, c)
    }

    #[inline(always)]
    fn sqrt<F: Format>(x: F) -> F {
        portable::sqrt(x)
    }

    /// [`recip`](Self::recip) of a *moderate* number: one whose magnitude is within 2^±100. Anything else gives an
    /// unspecified value, which may differ between targets.
    #[inline(always)]
    fn recip_moderate(x: f32) -> f32 {
        Self::recip(x)
    }

    /// [`sqrt`](Self::sqrt) of a positive moderate number. A negative one gives NaN.
    #[inline(always)]
    fn sqrt_moderate(x: f32) -> f32 {
        Self::sqrt(x)
    }

    /// Rounds to an integral value, keeping the sign of a zero.
    #[inline(always)]
    fn round<F: Format>(x: F, rounding: Rounding) -> F {
        portable::round(x, rounding)
    }

    /// The lesser, with -0 below +0; one NaN gives the other operand.
    #[inline(always)]
    fn min<F: Format>(a: F, b: F) -> F {
        portable::min(a, b)
    }

    /// The greater, with +0 above -0; one NaN gives the other operand.
    #[inline(always)]
    fn max<F: Format>(a: F, b: F) -> F {
        -portable::min(-a, -b)
    }
}
