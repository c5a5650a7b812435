//! Arithmetic in a rounding direction. The floating-point environment is never touched: the result is rounded to
//! nearest, and then [steered](super::steer) by the side on which the exact value lies.
//!
//! Rounding twice in one direction is the same as rounding once, so `f32` goes through `f64`. There its products are
//! exact. Its quotients and roots are exact or at least 2^-50 of their size from any `f32`, so that rounding them to
//! nearest first neither reaches nor passes one.

use super::steer::{Side, steer};
use super::{Conversions, Dispatch, Floats, Rounding, Task, directed_double as double};
use crate::formats::Precision;
use crate::target::Native;

/// IEEE 754's operations, each rounded once.
pub(crate) trait Directed {
    #[inline(always)]
    fn add_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => Native::add(a, b),
            // The mirror image also gives exact cancellation its -0.
            Rounding::Down => -steered_sum(-a, -b, Rounding::Up),
            _ => steered_sum(a, b, rounding),
        }
    }

    #[inline(always)]
    fn sub_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
        Self::add_rounded(a, -b, rounding)
    }

    #[inline(always)]
    fn mul_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => Native::mul(a, b),
            _ if F::SINGLE => single(a.to_f64() * b.to_f64(), rounding),
            _ => F::from_f64(double::mul(a.to_f64(), b.to_f64(), rounding)),
        }
    }

    #[inline(always)]
    fn div_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => Native::div(a, b),
            _ if F::SINGLE => single(a.to_f64() / b.to_f64(), rounding),
            _ => F::from_f64(double::div(a.to_f64(), b.to_f64(), rounding)),
        }
    }

    #[inline(always)]
    fn recip_rounded<F: Precision>(x: F, rounding: Rounding) -> F {
        Self::div_rounded(F::from_f64(1.0), x, rounding)
    }

    #[inline(always)]
    fn sqrt_rounded<F: Precision>(x: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => Native::sqrt(x),
            _ if F::SINGLE => single(Native::sqrt(x.to_f64()), rounding),
            _ => F::from_f64(double::sqrt(x.to_f64(), rounding)),
        }
    }

    #[inline(always)]
    fn fma_rounded<F: Precision>(a: F, b: F, c: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => Native::with_fma(Fused(a, b, c)),
            _ if F::SINGLE => single(Self::add_rounded(a.to_f64() * b.to_f64(), c.to_f64(), rounding), rounding),
            Rounding::Down => -F::from_f64(double::fma(-a.to_f64(), b.to_f64(), -c.to_f64(), Rounding::Up)),
            _ => F::from_f64(double::fma(a.to_f64(), b.to_f64(), c.to_f64(), rounding)),
        }
    }
}

#[inline(always)]
fn single<F: Precision>(x: f64, rounding: Rounding) -> F {
    F::from_f32(Native::double_to_single(x, rounding))
}

/// Taking the larger term from the sum is exact (Dekker), which tells the side. Taking the smaller may round, but at
/// worst to equality, so there is no need to know which is which.
#[inline(always)]
fn steered_sum<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
    let sum = Native::add(a, b);
    let (without_a, without_b) = (Native::sub(sum, a), Native::sub(sum, b));
    let exact = Side { above: (b > without_a) | (a > without_b), below: (b < without_a) | (a < without_b) };
    steer(sum, exact, rounding)
}

/// a × b + c, to nearest.
struct Fused<F>(F, F, F);

impl<F: Precision> Task for Fused<F> {
    type Output = F;

    #[inline(always)]
    fn run<H: Floats>(self) -> F {
        H::fma(self.0, self.1, self.2)
    }
}
