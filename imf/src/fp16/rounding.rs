//! Rounding to an integral value.

use super::{Float16, Pair};
use crate::target::{Native, Rounding, Sixteen};

/// The least integral value that is not below x. A zero result has the sign of x. PTX: `cvt.rpi`.
#[inline(always)]
pub fn hceil<H: Float16>(x: H) -> H {
    Native::round16(x, Rounding::Up)
}

/// [`hceil`] of each lane.
#[inline(always)]
pub fn h2ceil<H: Float16>(x: Pair<H>) -> Pair<H> {
    Native::round16(x, Rounding::Up)
}

/// The greatest integral value that is not above x. A zero result has the sign of x. PTX: `cvt.rmi`.
#[inline(always)]
pub fn hfloor<H: Float16>(x: H) -> H {
    Native::round16(x, Rounding::Down)
}

/// [`hfloor`] of each lane.
#[inline(always)]
pub fn h2floor<H: Float16>(x: Pair<H>) -> Pair<H> {
    Native::round16(x, Rounding::Down)
}

/// x without its fraction. A zero result has the sign of x. PTX: `cvt.rzi`.
#[inline(always)]
pub fn htrunc<H: Float16>(x: H) -> H {
    Native::round16(x, Rounding::Zero)
}

/// [`htrunc`] of each lane.
#[inline(always)]
pub fn h2trunc<H: Float16>(x: Pair<H>) -> Pair<H> {
    Native::round16(x, Rounding::Zero)
}

/// The nearest integral value, ties to even. A zero result has the sign of x. PTX: `cvt.rni`.
#[inline(always)]
pub fn hrint<H: Float16>(x: H) -> H {
    Native::round16(x, Rounding::Nearest)
}

/// [`hrint`] of each lane.
#[inline(always)]
pub fn h2rint<H: Float16>(x: Pair<H>) -> Pair<H> {
    Native::round16(x, Rounding::Nearest)
}
