//! NVFP4 by division, and the rounding of a scale that all its variants share.

use core::hint::select_unpredictable as select;

use super::{BlockFormat, ScaleRule, Sealed, times};
use crate::formats::minifloat::*;
use crate::target::{Floats, Native};

/// The largest scale times the largest element.
pub(super) const RANGE: f32 = 448.0 * 6.0;

/// NVIDIA's NVFP4. A value is its element times the block's *step*: the block's scale times the tensor's, rounded to
/// `f32`. The quotients that give a scale and an element are rounded to `f32` first, and a step of zero gives zeros.
///
/// These are the divisions of NVIDIA's Model Optimizer, which differs in zeros: it gives a block of them the scale 1, and
/// drops the sign of -0. Other software [multiplies by reciprocals](super#whose-rule).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nvfp4 {
    /// The scale that every block shares. Unless six times it is positive and finite, every block is NaN.
    pub tensor_scale: f32,
}

impl Nvfp4 {
    /// The format whose largest scale and element together reach a tensor's largest magnitude, whose sign does not
    /// matter. If that is a NaN or an infinity, every block is NaN.
    #[inline(always)]
    pub fn reaching(largest: f32) -> Self {
        Self { tensor_scale: Native::at_least(Native::div(largest.abs(), RANGE), f32::MIN_POSITIVE) }
    }

    /// The rounded scale, or the one before if a 6 would overflow under it. NaN if the block or the format is not finite.
    #[inline(always)]
    pub(super) fn finite_scale(self, largest: f32, ideal: f32, rule: ScaleRule) -> f8e4m3 {
        let reach = Native::mul(self.tensor_scale, 6.0);
        let is_valid = (largest.abs() < f32::INFINITY) & (reach > 0.0) & (reach < f32::INFINITY);
        let scale = round_scale(select(is_valid, ideal, f32::NAN), rule);
        // The scale before this one is a sixteenth or more below it, and so under the ideal.
        let overflows = Native::mul(self.step(scale), 6.0) == f32::INFINITY;
        f8e4m3::from_bits(scale.to_bits() - u8::from(overflows))
    }

    #[inline(always)]
    fn step(self, scale: f8e4m3) -> f32 {
        Native::mul(scale.to_f32(), self.tensor_scale)
    }
}

impl Sealed for Nvfp4 {}

impl BlockFormat for Nvfp4 {
    type Scale = f8e4m3;
    type Pair = f4e2m1x2;

    const LENGTH: usize = 16;

    #[inline(always)]
    fn scale(self, largest: f32, rule: ScaleRule) -> f8e4m3 {
        self.finite_scale(largest, Native::div(largest.abs(), Native::mul(self.tensor_scale, 6.0)), rule)
    }

    #[inline(always)]
    fn encode(self, [low, high]: [f32; 2], scale: f8e4m3) -> f4e2m1x2 {
        let step = select(self.step(scale) == 0.0, f32::INFINITY, self.step(scale));
        f4e2m1x2::from_f32s([Native::div(low, step), Native::div(high, step)])
    }

    #[inline(always)]
    fn decode(self, pair: f4e2m1x2, scale: f8e4m3) -> [f32; 2] {
        times(pair, self.step(scale))
    }
}

/// The scale that a rule gives for the quotient that would make a block's largest magnitude 6.
#[inline(always)]
pub(super) fn round_scale(ideal: f32, rule: ScaleRule) -> f8e4m3 {
    let nearest = f8e4m3::from_f32(ideal);
    let is_short = (rule == ScaleRule::Up) & (nearest.to_f32() < ideal) & (nearest.to_f32() < 448.0);
    f8e4m3::from_bits(nearest.to_bits() + u8::from(is_short))
}
