//! Rounding to nearest.

use core::intrinsics::is_val_statically_known;

use super::{Spirv, corrected};
use crate::formats::{Format, Precision};
use crate::target::{Doubles, Floats, Rounding};

/// The function of this name for the format `F`.
macro_rules! of_core {
    ($name:ident($($x:ident),+)) => {
        if F::SINGLE {
            F::from_f32(core::f32::math::$name($($x.to_f32()),+))
        } else {
            F::from_f64(core::f64::math::$name($($x.to_f64()),+))
        }
    };
}

impl Floats for Spirv {
    const BRANCHES_SLOWLY: bool = true;
    const DOUBLES: Doubles = Doubles::Slow;
    const MAY_LACK_DOUBLES: bool = true;

    #[inline(always)]
    fn fma<F: Precision>(a: F, b: F, c: F) -> F {
        of_core!(mul_add(a, b, c))
    }

    #[inline(always)]
    fn div<F: Precision>(a: F, b: F) -> F {
        if !F::SINGLE || is_folded(a.to_f32(), b.to_f32()) {
            return a / b;
        }
        F::from_f32(corrected::quotient(a.to_f32(), b.to_f32(), Rounding::Nearest))
    }

    #[inline(always)]
    fn recip<F: Precision>(x: F) -> F {
        Self::div(F::from_f64(1.0), x)
    }

    #[inline(always)]
    fn recip_moderate(x: f32) -> f32 {
        corrected::ordinary_quotient(1.0, x, Rounding::Nearest)
    }

    #[inline(always)]
    fn sqrt<F: Precision>(x: F) -> F {
        if F::SINGLE { F::from_f32(corrected::root(x.to_f32(), Rounding::Nearest)) } else { of_core!(sqrt(x)) }
    }

    #[inline(always)]
    fn round<F: Precision>(x: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => of_core!(round_ties_even(x)),
            Rounding::Zero => of_core!(trunc(x)),
            Rounding::Up => of_core!(ceil(x)),
            Rounding::Down => of_core!(floor(x)),
        }
    }
}

/// Whether LLVM leaves no division of a / b: both are constants, or b is a constant power of two.
#[inline(always)]
fn is_folded(a: f32, b: f32) -> bool {
    let is_power = b.to_bits().is_multiple_of(1 << f32::FRACTION_BITS) && b.is_normal() && (2.0 * b).is_normal();
    is_val_statically_known(b) && (is_power || is_val_statically_known(a))
}
