//! Sums, differences and means.

use crate::target::Sign::{Signed, Unsigned};
use crate::target::{BYTES, Bytes, HALVES, Halves, Native, Packed};

/// a + b in each half, wrapping. PTX: `add.s16x2` from sm_90.
#[doc(alias("__vadd2", "__imf_vadd2"))]
#[inline(always)]
pub fn vadd2(a: u32, b: u32) -> u32 {
    Native::add_lanes::<HALVES>(a, b)
}

/// a + b in each byte, wrapping.
#[doc(alias("__vadd4", "__imf_vadd4"))]
#[inline(always)]
pub fn vadd4(a: u32, b: u32) -> u32 {
    Native::add_lanes::<BYTES>(a, b)
}

/// a - b in each half, wrapping. One instruction from sm_90 and CUDA 12.6.
#[doc(alias("__vsub2", "__imf_vsub2"))]
#[inline(always)]
pub fn vsub2(a: u32, b: u32) -> u32 {
    Native::sub_lanes::<HALVES>(a, b)
}

/// a - b in each byte, wrapping.
#[doc(alias("__vsub4", "__imf_vsub4"))]
#[inline(always)]
pub fn vsub4(a: u32, b: u32) -> u32 {
    Native::sub_lanes::<BYTES>(a, b)
}

/// a + b in each signed half, clamped to [-32768, 32767].
#[doc(alias("__vaddss2", "__imf_vaddss2"))]
#[inline(always)]
pub fn vaddss2(a: u32, b: u32) -> u32 {
    Halves::saturating_add(Signed, a, b)
}

/// a + b in each signed byte, clamped to [-128, 127].
#[doc(alias("__vaddss4", "__imf_vaddss4"))]
#[inline(always)]
pub fn vaddss4(a: u32, b: u32) -> u32 {
    Bytes::saturating_add(Signed, a, b)
}

/// a + b in each unsigned half, clamped to [0, 65535].
#[doc(alias("__vaddus2", "__imf_vaddus2"))]
#[inline(always)]
pub fn vaddus2(a: u32, b: u32) -> u32 {
    Halves::saturating_add(Unsigned, a, b)
}

/// a + b in each unsigned byte, clamped to [0, 255].
#[doc(alias("__vaddus4", "__imf_vaddus4"))]
#[inline(always)]
pub fn vaddus4(a: u32, b: u32) -> u32 {
    Bytes::saturating_add(Unsigned, a, b)
}

/// a - b in each signed half, clamped to [-32768, 32767].
#[doc(alias("__vsubss2", "__imf_vsubss2"))]
#[inline(always)]
pub fn vsubss2(a: u32, b: u32) -> u32 {
    Halves::saturating_sub(Signed, a, b)
}

/// a - b in each signed byte, clamped to [-128, 127].
#[doc(alias("__vsubss4", "__imf_vsubss4"))]
#[inline(always)]
pub fn vsubss4(a: u32, b: u32) -> u32 {
    Bytes::saturating_sub(Signed, a, b)
}

/// a - b in each unsigned half, clamped to [0, 65535].
#[doc(alias("__vsubus2", "__imf_vsubus2"))]
#[inline(always)]
pub fn vsubus2(a: u32, b: u32) -> u32 {
    Halves::saturating_sub(Unsigned, a, b)
}

/// a - b in each unsigned byte, clamped to [0, 255].
#[doc(alias("__vsubus4", "__imf_vsubus4"))]
#[inline(always)]
pub fn vsubus4(a: u32, b: u32) -> u32 {
    Bytes::saturating_sub(Unsigned, a, b)
}

/// (a + b) / 2 in each signed half, with a tie rounded away from zero.
#[doc(alias("__vavgs2", "__imf_vavgs2"))]
#[inline(always)]
pub fn vavgs2(a: u32, b: u32) -> u32 {
    Halves::mean(Signed, a, b)
}

/// (a + b) / 2 in each signed byte, with a tie rounded away from zero.
#[doc(alias("__vavgs4", "__imf_vavgs4"))]
#[inline(always)]
pub fn vavgs4(a: u32, b: u32) -> u32 {
    Bytes::mean(Signed, a, b)
}

/// (a + b) / 2 in each unsigned half, rounded up.
#[doc(alias("__vavgu2", "__imf_vavgu2"))]
#[inline(always)]
pub fn vavgu2(a: u32, b: u32) -> u32 {
    Halves::mean(Unsigned, a, b)
}

/// (a + b) / 2 in each unsigned byte, rounded up.
#[doc(alias("__vavgu4", "__imf_vavgu4"))]
#[inline(always)]
pub fn vavgu4(a: u32, b: u32) -> u32 {
    Bytes::mean(Unsigned, a, b)
}

/// (a + b) / 2 in each unsigned half, rounded down.
#[doc(alias("__vhaddu2", "__imf_vhaddu2"))]
#[inline(always)]
pub fn vhaddu2(a: u32, b: u32) -> u32 {
    Halves::mean_down(a, b)
}

/// (a + b) / 2 in each unsigned byte, rounded down.
#[doc(alias("__vhaddu4", "__imf_vhaddu4"))]
#[inline(always)]
pub fn vhaddu4(a: u32, b: u32) -> u32 {
    Bytes::mean_down(a, b)
}
