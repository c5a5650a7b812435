//! tf32, the tensor cores' format: an `f32` whose last 13 bits are zero. A NaN stays a NaN.

use crate::target::{Minifloats, Native, Rounding, TF32_LOST, chop_to_tf32};

/// x with ten bits of fraction, to nearest with ties to even. PTX: `cvt.rn.tf32.f32`, from sm_90.
#[inline(always)]
pub fn float2tf32_rn(x: f32) -> f32 {
    Native::to_tf32(x, Rounding::Nearest)
}

/// x with ten bits of fraction, toward zero. PTX: `cvt.rz.tf32.f32`, from sm_90.
#[inline(always)]
pub fn float2tf32_rz(x: f32) -> f32 {
    Native::to_tf32(x, Rounding::Zero)
}

/// x with ten bits of fraction, to nearest with ties away from zero. It does without `cvt.rna.tf32.f32`, which turns some
/// NaNs into infinities.
#[doc(alias = "__float_to_tf32")]
#[inline(always)]
pub fn float2tf32_rna(x: f32) -> f32 {
    chop_to_tf32(x, TF32_LOST.div_ceil(2))
}
