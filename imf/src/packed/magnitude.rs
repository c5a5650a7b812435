//! Negations, magnitudes, distances and extremes.

use crate::target::Sign::{Signed, Unsigned};
use crate::target::{BYTES, Bytes, HALVES, Halves, Native, Packed};

/// -a in each signed half; -32768 stays as it is.
#[doc(alias("__vneg2", "__imf_vneg2"))]
#[inline(always)]
pub fn vneg2(a: u32) -> u32 {
    Native::neg_lanes::<HALVES>(a)
}

/// -a in each signed byte; -128 stays as it is.
#[doc(alias("__vneg4", "__imf_vneg4"))]
#[inline(always)]
pub fn vneg4(a: u32) -> u32 {
    Native::neg_lanes::<BYTES>(a)
}

/// -a in each signed half; -32768 gives 32767.
#[doc(alias("__vnegss2", "__imf_vnegss2"))]
#[inline(always)]
pub fn vnegss2(a: u32) -> u32 {
    Halves::saturating_neg(a)
}

/// -a in each signed byte; -128 gives 127.
#[doc(alias("__vnegss4", "__imf_vnegss4"))]
#[inline(always)]
pub fn vnegss4(a: u32) -> u32 {
    Bytes::saturating_neg(a)
}

/// |a| in each signed half; -32768 stays as it is.
#[doc(alias("__vabs2", "__imf_vabs2"))]
#[inline(always)]
pub fn vabs2(a: u32) -> u32 {
    Native::abs_lanes::<HALVES>(a)
}

/// |a| in each signed byte; -128 stays as it is. PTX: `vabsdiff4` with zero.
#[doc(alias("__vabs4", "__imf_vabs4"))]
#[inline(always)]
pub fn vabs4(a: u32) -> u32 {
    Native::abs_lanes::<BYTES>(a)
}

/// |a| in each signed half; -32768 gives 32767.
#[doc(alias("__vabsss2", "__imf_vabsss2"))]
#[inline(always)]
pub fn vabsss2(a: u32) -> u32 {
    Halves::saturating_abs(a)
}

/// |a| in each signed byte; -128 gives 127.
#[doc(alias("__vabsss4", "__imf_vabsss4"))]
#[inline(always)]
pub fn vabsss4(a: u32) -> u32 {
    Bytes::saturating_abs(a)
}

/// |a - b| in each signed half, as an unsigned half.
#[doc(alias("__vabsdiffs2", "__imf_vabsdiffs2"))]
#[inline(always)]
pub fn vabsdiffs2(a: u32, b: u32) -> u32 {
    Native::distance::<HALVES>(Signed, a, b)
}

/// |a - b| in each signed byte, as an unsigned byte. PTX: `vabsdiff4.u32.s32.s32`.
#[doc(alias("__vabsdiffs4", "__imf_vabsdiffs4"))]
#[inline(always)]
pub fn vabsdiffs4(a: u32, b: u32) -> u32 {
    Native::distance::<BYTES>(Signed, a, b)
}

/// |a - b| in each unsigned half.
#[doc(alias("__vabsdiffu2", "__imf_vabsdiffu2"))]
#[inline(always)]
pub fn vabsdiffu2(a: u32, b: u32) -> u32 {
    Native::distance::<HALVES>(Unsigned, a, b)
}

/// |a - b| in each unsigned byte. PTX: `vabsdiff4.u32.u32.u32`.
#[doc(alias("__vabsdiffu4", "__imf_vabsdiffu4"))]
#[inline(always)]
pub fn vabsdiffu4(a: u32, b: u32) -> u32 {
    Native::distance::<BYTES>(Unsigned, a, b)
}

/// The sum of |a - b| over each signed half.
#[doc(alias("__vsads2", "__imf_vsads2"))]
#[inline(always)]
pub fn vsads2(a: u32, b: u32) -> u32 {
    Native::total_distance::<HALVES>(Signed, a, b)
}

/// The sum of |a - b| over each signed byte. PTX: `vabsdiff4.u32.s32.s32.add`.
#[doc(alias("__vsads4", "__imf_vsads4"))]
#[inline(always)]
pub fn vsads4(a: u32, b: u32) -> u32 {
    Native::total_distance::<BYTES>(Signed, a, b)
}

/// The sum of |a - b| over each unsigned half.
#[doc(alias("__vsadu2", "__imf_vsadu2"))]
#[inline(always)]
pub fn vsadu2(a: u32, b: u32) -> u32 {
    Native::total_distance::<HALVES>(Unsigned, a, b)
}

/// The sum of |a - b| over each unsigned byte. PTX: `vabsdiff4.u32.u32.u32.add`.
#[doc(alias("__vsadu4", "__imf_vsadu4"))]
#[inline(always)]
pub fn vsadu4(a: u32, b: u32) -> u32 {
    Native::total_distance::<BYTES>(Unsigned, a, b)
}

/// The greater in each signed half. PTX: `max.s16x2` from sm_90.
#[doc(alias("__vmaxs2", "__imf_vmaxs2"))]
#[inline(always)]
pub fn vmaxs2(a: u32, b: u32) -> u32 {
    Native::max_lanes::<HALVES>(Signed, a, b)
}

/// The greater in each signed byte.
#[doc(alias("__vmaxs4", "__imf_vmaxs4"))]
#[inline(always)]
pub fn vmaxs4(a: u32, b: u32) -> u32 {
    Native::max_lanes::<BYTES>(Signed, a, b)
}

/// The greater in each unsigned half. PTX: `max.u16x2` from sm_90.
#[doc(alias("__vmaxu2", "__imf_vmaxu2"))]
#[inline(always)]
pub fn vmaxu2(a: u32, b: u32) -> u32 {
    Native::max_lanes::<HALVES>(Unsigned, a, b)
}

/// The greater in each unsigned byte.
#[doc(alias("__vmaxu4", "__imf_vmaxu4"))]
#[inline(always)]
pub fn vmaxu4(a: u32, b: u32) -> u32 {
    Native::max_lanes::<BYTES>(Unsigned, a, b)
}

/// The lesser in each signed half. PTX: `min.s16x2` from sm_90.
#[doc(alias("__vmins2", "__imf_vmins2"))]
#[inline(always)]
pub fn vmins2(a: u32, b: u32) -> u32 {
    Native::min_lanes::<HALVES>(Signed, a, b)
}

/// The lesser in each signed byte.
#[doc(alias("__vmins4", "__imf_vmins4"))]
#[inline(always)]
pub fn vmins4(a: u32, b: u32) -> u32 {
    Native::min_lanes::<BYTES>(Signed, a, b)
}

/// The lesser in each unsigned half. PTX: `min.u16x2` from sm_90.
#[doc(alias("__vminu2", "__imf_vminu2"))]
#[inline(always)]
pub fn vminu2(a: u32, b: u32) -> u32 {
    Native::min_lanes::<HALVES>(Unsigned, a, b)
}

/// The lesser in each unsigned byte.
#[doc(alias("__vminu4", "__imf_vminu4"))]
#[inline(always)]
pub fn vminu4(a: u32, b: u32) -> u32 {
    Native::min_lanes::<BYTES>(Unsigned, a, b)
}
