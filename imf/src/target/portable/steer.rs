//! From the nearest float to the one in a given direction, which is that float or its neighbour.

use super::Rounding;
use crate::formats::Format;

/// Where an exact value lies, seen from the float nearest to it. Neither flag is set if they are equal, or NaN.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) above: bool,
    pub(super) below: bool,
}

impl Side {
    #[inline(always)]
    pub(super) fn of<T: PartialOrd>(exact: T, nearest: T) -> Self {
        Self { above: exact > nearest, below: exact < nearest }
    }
}

/// Rounds an exact value, given the nearest float, which has its sign even when zero.
///
/// Overflow and underflow need no more: the step inward from infinity is to the largest finite value, and the step
/// outward from zero to the least subnormal.
#[inline(always)]
pub(super) fn steer<F: Format>(nearest: F, Side { above, below }: Side, rounding: Rounding) -> F {
    let negative = nearest.code() & F::SIGN_CODE != 0;
    let (outward, inward) = match rounding {
        Rounding::Nearest => (false, false),
        Rounding::Zero => (false, above & negative | below & !negative),
        Rounding::Up => (above & !negative, above & negative),
        Rounding::Down => (below & negative, below & !negative),
    };
    F::from_code(nearest.code().wrapping_add(outward.into()).wrapping_sub(inward.into()))
}
