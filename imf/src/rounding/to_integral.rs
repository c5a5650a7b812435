//! Rounding to an integral value. A zero result has the sign of the argument.

use crate::arithmetic::Precision;
use crate::target::{Floats, Native, Rounding};

/// The least integer not below x. PTX: `cvt.rpi.f32.f32`.
#[doc(alias = "__imf_ceilf")]
#[inline(always)]
pub fn ceilf(x: f32) -> f32 {
    Native::round(x, Rounding::Up)
}

/// The least integer not below x. PTX: `cvt.rpi.f64.f64`.
#[doc(alias = "__imf_ceil")]
#[inline(always)]
pub fn ceil(x: f64) -> f64 {
    Native::round(x, Rounding::Up)
}

/// The greatest integer not above x. PTX: `cvt.rmi.f32.f32`.
#[doc(alias = "__imf_floorf")]
#[inline(always)]
pub fn floorf(x: f32) -> f32 {
    Native::round(x, Rounding::Down)
}

/// The greatest integer not above x. PTX: `cvt.rmi.f64.f64`.
#[doc(alias = "__imf_floor")]
#[inline(always)]
pub fn floor(x: f64) -> f64 {
    Native::round(x, Rounding::Down)
}

/// The integer part of x. PTX: `cvt.rzi.f32.f32`.
#[doc(alias = "__imf_truncf")]
#[inline(always)]
pub fn truncf(x: f32) -> f32 {
    Native::round(x, Rounding::Zero)
}

/// The integer part of x. PTX: `cvt.rzi.f64.f64`.
#[doc(alias = "__imf_trunc")]
#[inline(always)]
pub fn trunc(x: f64) -> f64 {
    Native::round(x, Rounding::Zero)
}

/// The nearest integer, ties to even. PTX: `cvt.rni.f32.f32`.
#[doc(alias = "__imf_rintf")]
#[inline(always)]
pub fn rintf(x: f32) -> f32 {
    Native::round(x, Rounding::Nearest)
}

/// The nearest integer, ties to even. PTX: `cvt.rni.f64.f64`.
#[doc(alias = "__imf_rint")]
#[inline(always)]
pub fn rint(x: f64) -> f64 {
    Native::round(x, Rounding::Nearest)
}

/// The nearest integer, ties to even. PTX: `cvt.rni.f32.f32`.
#[doc(alias = "__imf_nearbyintf")]
#[inline(always)]
pub fn nearbyintf(x: f32) -> f32 {
    Native::round(x, Rounding::Nearest)
}

/// The nearest integer, ties to even. PTX: `cvt.rni.f64.f64`.
#[doc(alias = "__imf_nearbyint")]
#[inline(always)]
pub fn nearbyint(x: f64) -> f64 {
    Native::round(x, Rounding::Nearest)
}

/// The nearest integer, ties away from zero. PTX: an addition and `cvt.rzi.f32.f32`.
#[doc(alias = "__imf_roundf")]
#[inline(always)]
pub fn roundf(x: f32) -> f32 {
    round_ties_away(x)
}

/// The nearest integer, ties away from zero. PTX: an addition and `cvt.rzi.f64.f64`.
#[doc(alias = "__imf_round")]
#[inline(always)]
pub fn round(x: f64) -> f64 {
    round_ties_away(x)
}

#[inline(always)]
fn round_ties_away<F: Precision>(x: F) -> F {
    Native::round(carry_ties(x), Rounding::Zero)
}

/// A number whose integer part is the integer nearest to x, with ties away from zero. Adding the float just below 1/2
/// carries a tie to the next integer, as the sum rounds up, but nothing less than a tie.
#[inline(always)]
pub(crate) fn carry_ties<F: Precision>(x: F) -> F {
    let below_half = F::from_f64(F::pick(0.5f32.next_down().into(), 0.5f64.next_down()));
    Native::add(x, below_half.copysign(x))
}
