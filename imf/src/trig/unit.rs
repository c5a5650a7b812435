//! The unit in which an inverse function gives its angle. The algorithms work in radians, and convert as they round.

use super::inverse_coefficients::{INVERSE_PI_F32, INVERSE_PI_F64};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma};

pub(crate) trait Unit: Copy {
    const IS_RADIAN: bool;

    /// An angle in radians, in this unit.
    #[inline(always)]
    fn round<F: Precision, C: Cx>(angle: DoubleWord<F, C>) -> Real<F, C> {
        if Self::IS_RADIAN { angle.round() } else { lifted_half_turns(angle) * (1.0 / LIFT) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Radian;

#[derive(Clone, Copy)]
pub(super) struct HalfTurn;

impl Unit for Radian {
    const IS_RADIAN: bool = true;
}

impl Unit for HalfTurn {
    const IS_RADIAN: bool = false;
}

/// This keeps the product with the tail of 1/π from underflowing. A subnormal result is rounded again as it comes off,
/// to an ulp at least twice as large: its error is 0.5 and half of the first.
pub(super) const LIFT: f64 = (1u64 << 32) as f64;

/// `LIFT` × angle / π.
#[inline(always)]
pub(super) fn lifted_half_turns<F: Precision, C: Cx>(angle: DoubleWord<F, C>) -> Real<F, C> {
    let [head, tail] = F::pick(INVERSE_PI_F32, INVERSE_PI_F64);
    fma(angle.head, head * LIFT, fma(angle.tail, head * LIFT, angle.head * (tail * LIFT)))
}
