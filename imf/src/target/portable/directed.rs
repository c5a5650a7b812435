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
pub(crate) trait Directed: Sized {
    /// Runs the part of an operation that needs a fused multiply-add.
    #[inline(always)]
    fn fused<T: Task>(task: T) -> T::Output {
        Native::with_fma(task)
    }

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
            _ => F::from_f64(double::mul::<Self>(a.to_f64(), b.to_f64(), rounding)),
        }
    }

    #[inline(always)]
    fn div_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => Native::div(a, b),
            _ if F::SINGLE => single(a.to_f64() / b.to_f64(), rounding),
            _ => F::from_f64(double::div::<Self>(a.to_f64(), b.to_f64(), rounding)),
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
            _ => F::from_f64(double::sqrt::<Self>(x.to_f64(), rounding)),
        }
    }

    #[inline(always)]
    fn fma_rounded<F: Precision>(a: F, b: F, c: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => Self::fused(Fused(a, b, c)),
            Rounding::Down => -steered_fma::<Self, F>(-a, b, -c, Rounding::Up),
            _ => steered_fma::<Self, F>(a, b, c, rounding),
        }
    }
}

#[inline(always)]
fn single<F: Precision>(x: f64, rounding: Rounding) -> F {
    F::from_f32(Native::double_to_single(x, rounding))
}

#[inline(always)]
fn steered_sum<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
    let sum = Native::add(a, b);
    steer(sum, side_of_sum(a, b, sum), rounding)
}

/// Where a + b lies, seen from a float beside it. Taking the larger term from that is exact (Dekker), which tells the side.
/// Taking the smaller may round, but at worst to equality, so there is no need to know which is which.
#[inline(always)]
fn side_of_sum<F: Precision>(a: F, b: F, sum: F) -> Side {
    let (without_a, without_b) = (Native::sub(sum, a), Native::sub(sum, b));
    Side { above: (b > without_a) | (a > without_b), below: (b < without_a) | (a < without_b) }
}

/// Exact cancellation gives +0, so this does not serve for rounding down.
#[inline(always)]
fn steered_fma<D: Directed, F: Precision>(a: F, b: F, c: F, rounding: Rounding) -> F {
    if !F::SINGLE {
        return F::from_f64(double::fma::<D>(a.to_f64(), b.to_f64(), c.to_f64(), rounding));
    }
    // Rounded twice, the sum is still one of the two floats beside the exact one, and that is all that steering needs.
    let (product, c) = (a.to_f64() * b.to_f64(), c.to_f64());
    let near = (product + c) as f32;
    F::from_f32(steer(near, side_of_sum(product, c, near.into()), rounding))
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
