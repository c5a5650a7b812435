//! Rounding to a 64-bit integer.

use super::to_integral::carry_ties;
use crate::convert::{double2ll_rn, double2ll_rz, float2ll_rn, float2ll_rz};

/// The nearest `i64`, ties to even. The result is clamped, and NaN gives `i64::MIN`. PTX: `cvt.rni.s64.f32`.
#[doc(alias = "__imf_llrintf")]
#[inline(always)]
pub fn llrintf(x: f32) -> i64 {
    float2ll_rn(x)
}

/// [`llrintf`], since `long` has 64 bits.
#[inline(always)]
pub fn lrintf(x: f32) -> i64 {
    llrintf(x)
}

/// The nearest `i64`, ties to even. The result is clamped, and NaN gives `i64::MIN`. PTX: `cvt.rni.s64.f64`.
#[doc(alias = "__imf_llrint")]
#[inline(always)]
pub fn llrint(x: f64) -> i64 {
    double2ll_rn(x)
}

/// [`llrint`], since `long` has 64 bits.
#[inline(always)]
pub fn lrint(x: f64) -> i64 {
    llrint(x)
}

/// The nearest `i64`, ties away from zero. The result is clamped, and NaN gives `i64::MIN`.
#[doc(alias = "__imf_llroundf")]
#[inline(always)]
pub fn llroundf(x: f32) -> i64 {
    float2ll_rz(carry_ties(x))
}

/// [`llroundf`], since `long` has 64 bits.
#[inline(always)]
pub fn lroundf(x: f32) -> i64 {
    llroundf(x)
}

/// The nearest `i64`, ties away from zero. The result is clamped, and NaN gives `i64::MIN`.
#[doc(alias = "__imf_llround")]
#[inline(always)]
pub fn llround(x: f64) -> i64 {
    double2ll_rz(carry_ties(x))
}

/// [`llround`], since `long` has 64 bits.
#[inline(always)]
pub fn lround(x: f64) -> i64 {
    llround(x)
}
