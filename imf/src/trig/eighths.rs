//! Adds a multiple of π/4 to an angle in one operation.
//!
//! π/4 is the product of a short factor and a long one, to some twelve bits beyond the format's precision. A small count
//! times the short factor is exact, and an fma does not round the rest. In half turns an eighth is simply 1/4.

use core::marker::PhantomData;

use super::inverse_coefficients::{QUARTER_PI_FACTORS_F32, QUARTER_PI_FACTORS_F64};
use super::unit::{LIFT, Radian, Unit, lifted_half_turns};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};

/// A few eighths of a turn, held as their count times the short factor.
#[derive(Clone, Copy)]
pub(crate) struct Eighths<F, C, U = Radian>(Real<F, C>, PhantomData<U>);

impl<F: Precision, C: Cx, U: Unit> Eighths<F, C, U> {
    const FACTORS: [f64; 2] = if F::SINGLE { QUARTER_PI_FACTORS_F32 } else { QUARTER_PI_FACTORS_F64 };
    const SHORT: f64 = if U::IS_RADIAN { Self::FACTORS[0] } else { 0.25 };

    #[inline(always)]
    pub(super) fn new(count: f64) -> Self {
        Self(Real::constant(count * Self::SHORT), PhantomData)
    }

    /// These eighths if the condition holds, and otherwise the others.
    #[inline(always)]
    pub(super) fn when(self, condition: bool, others: Self) -> Self {
        Self(select(condition, self.0, others.0), PhantomData)
    }

    /// These eighths, negated if x has its sign bit set.
    #[inline(always)]
    pub(super) fn times_sign_of(self, x: Real<F, C>) -> Self {
        Self(self.0.flip_sign(x.to_bits()), PhantomData)
    }

    #[inline(always)]
    pub(super) fn and(self, others: Self) -> Self {
        Self(self.0 + others.0, PhantomData)
    }

    /// These eighths and `count` more.
    #[inline(always)]
    pub(super) fn and_count(self, count: Real<F, C>) -> Self {
        Self(fma(count, Self::SHORT, self.0), PhantomData)
    }

    /// The sum of these eighths and an angle in radians, in their unit. The angle is rounded to that unit first.
    #[inline(always)]
    pub(super) fn plus_words(self, angle: DoubleWord<F, C>) -> Real<F, C> {
        if U::IS_RADIAN {
            Eighths(self.0, PhantomData).plus(angle.round())
        } else {
            fma(lifted_half_turns(angle), 1.0 / LIFT, self.0)
        }
    }
}

impl<F: Precision, C: Cx> Eighths<F, C> {
    /// The sum of these eighths and an angle in radians, rounded once.
    #[inline(always)]
    pub(crate) fn plus(self, angle: Real<F, C>) -> Real<F, C> {
        fma(self.0, Self::FACTORS[1], angle)
    }
}
