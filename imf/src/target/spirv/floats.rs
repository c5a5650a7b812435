//! Rounding to nearest.

use super::{Spirv, corrected};
use crate::formats::Precision;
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
        if F::SINGLE { F::from_f32(corrected::quotient(a.to_f32(), b.to_f32(), Rounding::Nearest)) } else { a / b }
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
