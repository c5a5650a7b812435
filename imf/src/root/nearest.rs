//! The roots that are correctly rounded.

use crate::target::{Floats, Native};

/// The square root, correctly rounded. -0 gives -0, and a negative number NaN. PTX: `sqrt.rn.f32`.
#[doc(alias = "__imf_sqrtf")]
#[inline(always)]
pub fn sqrtf(x: f32) -> f32 {
    Native::sqrt(x)
}

/// The square root, correctly rounded. -0 gives -0, and a negative number NaN. PTX: `sqrt.rn.f64`.
#[doc(alias = "__imf_sqrt")]
#[inline(always)]
pub fn sqrt(x: f64) -> f64 {
    Native::sqrt(x)
}

/// 1/√x, correctly rounded: within 0.5 ulp. PTX: `rsqrt.approx.f32` and a correction.
///
/// ±0 gives ±infinity, infinity gives 0, and a negative number gives NaN.
#[doc(alias = "__frsqrt_rn")]
#[inline(always)]
pub fn frsqrt_rn(x: f32) -> f32 {
    super::scalar::rsqrtf(x)
}
