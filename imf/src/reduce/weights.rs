//! The terms e^(x - m) of a log-sum-exp, where m is the greatest value.
//!
//! Error budget, relative and in half ulps of 1: each term 1.4, each level of the sum 1, and the logarithm 2. Equal
//! greatest values add a rounding to a level, but the logarithm then damps the error by more. The logarithm is at most twice
//! the larger of m and the result, which doubles all that, and the last sum adds half an ulp.

use core::hint::select_unpredictable;

use crate::arithmetic::{Cx, DoubleWord, Precision, Real, select};
use crate::exp::kernel::exp_unscaled;
use crate::target::{Floats, Native};

/// The terms are this much too large, so that many that are each too small for the format still add up.
const LIFT: f64 = (1u128 << 100) as f64;

/// A sum of terms, in one word, so that a shuffle moves it. One term that is 1 stays out of the magnitude, where it would
/// swamp the others, and is noted by the sign.
#[derive(Clone, Copy)]
pub(crate) struct Weights<T>(pub(crate) T);

impl<T: Precision> Weights<T> {
    #[inline(always)]
    pub(crate) fn none() -> Self {
        Self(T::from_f64(0.0))
    }

    #[inline(always)]
    pub(crate) fn of(x: T, greatest: T) -> Self {
        let term = if T::SINGLE {
            T::from_f32(scalar::lifted_single(x.to_f32(), greatest.to_f32()))
        } else {
            T::from_f64(scalar::lifted_double(x.to_f64(), greatest.to_f64()))
        };
        Self(select_unpredictable(x == greatest, T::from_f64(-0.0), term))
    }

    #[inline(always)]
    pub(crate) fn plus(self, other: Self) -> Self {
        let (a, b) = (self.0.to_bits(), other.0.to_bits());
        let both_have_one = T::from_bits(a & b).code() & T::SIGN_CODE != 0;
        let second_one = select_unpredictable(both_have_one, T::from_f64(LIFT), T::from_f64(0.0));
        Self(Native::add(Native::add(self.0.abs(), other.0.abs()), second_one).copysign(T::from_bits(a | b)))
    }

    /// The log-sum-exp, if these are all the terms.
    #[inline(always)]
    pub(crate) fn logarithm(self, greatest: T) -> T {
        let s = Native::mul(self.0.abs(), T::from_f64(1.0 / LIFT));
        let ln = if T::SINGLE { T::from_f32(crate::log1pf(s.to_f32())) } else { T::from_f64(crate::log1p(s.to_f64())) };
        Native::add(greatest, ln)
    }
}

scalar_functions! {
    pub fn lifted_single(x: f32, greatest: f32) -> f32 = lifted;
    pub fn lifted_double(x: f64, greatest: f64) -> f64 = lifted;
}

/// e^(x - m) × `LIFT`. The difference is exact, since its absolute error would be the term's relative one.
#[inline(always)]
fn lifted<F: Precision, C: Cx>(_: C, x: Real<F, C>, greatest: Real<F, C>) -> Real<F, C> {
    let difference = DoubleWord::sum(x, -greatest);
    let (v, k) = exp_unscaled(difference);
    // Below this, even 1,024 terms make no sixteenth of the least subnormal. Above it, a lifted one is normal.
    select(difference.head < F::pick(-114.0, -755.0), 0.0, v * Real::constant(LIFT).scale_normal(k))
}
