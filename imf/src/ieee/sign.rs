//! The sign of a float.

use crate::target::{Floats, Native};

/// |x|. A NaN stays a NaN, of either sign. PTX: `abs.f32`.
#[doc(alias = "__imf_fabsf")]
#[inline(always)]
pub fn fabsf(x: f32) -> f32 {
    Native::abs(x)
}

/// |x|. A NaN stays a NaN, of either sign. PTX: `abs.f64`.
#[doc(alias = "__imf_fabs")]
#[inline(always)]
pub fn fabs(x: f64) -> f64 {
    Native::abs(x)
}

/// The magnitude of x with the sign of y. Only the sign bit changes.
#[doc(alias = "__imf_copysignf")]
#[inline(always)]
pub fn copysignf(x: f32, y: f32) -> f32 {
    x.copysign(y)
}

/// The magnitude of x with the sign of y. Only the sign bit changes.
#[doc(alias = "__imf_copysign")]
#[inline(always)]
pub fn copysign(x: f64, y: f64) -> f64 {
    x.copysign(y)
}
