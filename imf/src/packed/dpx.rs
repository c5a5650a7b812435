//! CUDA's DPX functions, the steps of dynamic programming. For sm_90, ptxas fuses a sum or an extreme with the extreme
//! that follows it.

use crate::target::Sign::{Signed, Unsigned};
use crate::target::{HALVES, Halves, Integers, Native, Packed};

/// The greatest of a, b and c. One instruction from sm_90.
#[doc(alias("__vimax3_s32", "__imf_vimax3_s32"))]
#[inline(always)]
pub fn vimax3_s32(a: i32, b: i32, c: i32) -> i32 {
    a.max(b).max(c)
}

/// The greater of the wrapping sum a + b and c. One instruction from sm_90.
#[doc(alias("__viaddmax_s32", "__imf_viaddmax_s32"))]
#[inline(always)]
pub fn viaddmax_s32(a: i32, b: i32, c: i32) -> i32 {
    a.wrapping_add(b).max(c)
}

/// The greater of a and b, or 0 if that is negative. PTX: `max.relu.s32` from sm_90.
#[doc(alias("__vimax_s32_relu", "__imf_vimax_s32_relu"))]
#[inline(always)]
pub fn vimax_s32_relu(a: i32, b: i32) -> i32 {
    Native::max_relu(a, b)
}

/// The greatest of a, b and c, or 0 if that is negative. One instruction from sm_90.
#[doc(alias("__vimax3_s32_relu", "__imf_vimax3_s32_relu"))]
#[inline(always)]
pub fn vimax3_s32_relu(a: i32, b: i32, c: i32) -> i32 {
    Native::max_relu(a.max(b), c)
}

/// The greater of the wrapping sum a + b and c, or 0 if that is negative. One instruction from sm_90.
#[doc(alias("__viaddmax_s32_relu", "__imf_viaddmax_s32_relu"))]
#[inline(always)]
pub fn viaddmax_s32_relu(a: i32, b: i32, c: i32) -> i32 {
    Native::max_relu(a.wrapping_add(b), c)
}

/// The greater, and whether a ≥ b.
#[doc(alias("__vibmax_s32", "__imf_vibmax_s32"))]
#[inline(always)]
pub fn vibmax_s32(a: i32, b: i32) -> (i32, bool) {
    (a.max(b), a >= b)
}

/// The greatest of a, b and c. One instruction from sm_90.
#[doc(alias("__vimax3_u32", "__imf_vimax3_u32"))]
#[inline(always)]
pub fn vimax3_u32(a: u32, b: u32, c: u32) -> u32 {
    a.max(b).max(c)
}

/// The greater of the wrapping sum a + b and c. One instruction from sm_90.
#[doc(alias("__viaddmax_u32", "__imf_viaddmax_u32"))]
#[inline(always)]
pub fn viaddmax_u32(a: u32, b: u32, c: u32) -> u32 {
    a.wrapping_add(b).max(c)
}

/// The greater, and whether a ≥ b.
#[doc(alias("__vibmax_u32", "__imf_vibmax_u32"))]
#[inline(always)]
pub fn vibmax_u32(a: u32, b: u32) -> (u32, bool) {
    (a.max(b), a >= b)
}

/// The greatest of a, b and c in each signed half. One instruction from sm_90.
#[doc(alias("__vimax3_s16x2", "__imf_vimax3_s16x2"))]
#[inline(always)]
pub fn vimax3_s16x2(a: u32, b: u32, c: u32) -> u32 {
    Native::max_lanes::<HALVES>(Signed, Native::max_lanes::<HALVES>(Signed, a, b), c)
}

/// The greater of the wrapping sum a + b and c in each signed half. One instruction from sm_90.
#[doc(alias("__viaddmax_s16x2", "__imf_viaddmax_s16x2"))]
#[inline(always)]
pub fn viaddmax_s16x2(a: u32, b: u32, c: u32) -> u32 {
    Native::max_lanes::<HALVES>(Signed, Native::add_lanes::<HALVES>(a, b), c)
}

/// The greater of a and b in each signed half, or 0 if that is negative. PTX: `max.relu.s16x2` from sm_90.
#[doc(alias("__vimax_s16x2_relu", "__imf_vimax_s16x2_relu"))]
#[inline(always)]
pub fn vimax_s16x2_relu(a: u32, b: u32) -> u32 {
    Native::max_halves_relu(a, b)
}

/// The greatest of a, b and c in each signed half, or 0 if that is negative. One instruction from sm_90.
#[doc(alias("__vimax3_s16x2_relu", "__imf_vimax3_s16x2_relu"))]
#[inline(always)]
pub fn vimax3_s16x2_relu(a: u32, b: u32, c: u32) -> u32 {
    Native::max_halves_relu(Native::max_lanes::<HALVES>(Signed, a, b), c)
}

/// The greater of the wrapping sum a + b and c in each signed half, or 0 if that is negative. One instruction from
/// sm_90.
#[doc(alias("__viaddmax_s16x2_relu", "__imf_viaddmax_s16x2_relu"))]
#[inline(always)]
pub fn viaddmax_s16x2_relu(a: u32, b: u32, c: u32) -> u32 {
    Native::max_halves_relu(Native::add_lanes::<HALVES>(a, b), c)
}

/// The greater in each signed half, then whether a ≥ b in the high half, then whether in the low half.
#[doc(alias("__vibmax_s16x2", "__imf_vibmax_s16x2"))]
#[inline(always)]
pub fn vibmax_s16x2(a: u32, b: u32) -> (u32, bool, bool) {
    Halves::with_origins(Native::max_lanes::<HALVES>(Signed, a, b), a)
}

/// The greatest of a, b and c in each unsigned half. One instruction from sm_90.
#[doc(alias("__vimax3_u16x2", "__imf_vimax3_u16x2"))]
#[inline(always)]
pub fn vimax3_u16x2(a: u32, b: u32, c: u32) -> u32 {
    Native::max_lanes::<HALVES>(Unsigned, Native::max_lanes::<HALVES>(Unsigned, a, b), c)
}

/// The greater of the wrapping sum a + b and c in each unsigned half. One instruction from sm_90.
#[doc(alias("__viaddmax_u16x2", "__imf_viaddmax_u16x2"))]
#[inline(always)]
pub fn viaddmax_u16x2(a: u32, b: u32, c: u32) -> u32 {
    Native::max_lanes::<HALVES>(Unsigned, Native::add_lanes::<HALVES>(a, b), c)
}

/// The greater in each unsigned half, then whether a ≥ b in the high half, then whether in the low half.
#[doc(alias("__vibmax_u16x2", "__imf_vibmax_u16x2"))]
#[inline(always)]
pub fn vibmax_u16x2(a: u32, b: u32) -> (u32, bool, bool) {
    Halves::with_origins(Native::max_lanes::<HALVES>(Unsigned, a, b), a)
}

/// The least of a, b and c. One instruction from sm_90.
#[doc(alias("__vimin3_s32", "__imf_vimin3_s32"))]
#[inline(always)]
pub fn vimin3_s32(a: i32, b: i32, c: i32) -> i32 {
    a.min(b).min(c)
}

/// The lesser of the wrapping sum a + b and c. One instruction from sm_90.
#[doc(alias("__viaddmin_s32", "__imf_viaddmin_s32"))]
#[inline(always)]
pub fn viaddmin_s32(a: i32, b: i32, c: i32) -> i32 {
    a.wrapping_add(b).min(c)
}

/// The lesser of a and b, or 0 if that is negative. PTX: `min.relu.s32` from sm_90.
#[doc(alias("__vimin_s32_relu", "__imf_vimin_s32_relu"))]
#[inline(always)]
pub fn vimin_s32_relu(a: i32, b: i32) -> i32 {
    Native::min_relu(a, b)
}

/// The least of a, b and c, or 0 if that is negative. One instruction from sm_90.
#[doc(alias("__vimin3_s32_relu", "__imf_vimin3_s32_relu"))]
#[inline(always)]
pub fn vimin3_s32_relu(a: i32, b: i32, c: i32) -> i32 {
    Native::min_relu(a.min(b), c)
}

/// The lesser of the wrapping sum a + b and c, or 0 if that is negative. One instruction from sm_90.
#[doc(alias("__viaddmin_s32_relu", "__imf_viaddmin_s32_relu"))]
#[inline(always)]
pub fn viaddmin_s32_relu(a: i32, b: i32, c: i32) -> i32 {
    Native::min_relu(a.wrapping_add(b), c)
}

/// The lesser, and whether a ≤ b.
#[doc(alias("__vibmin_s32", "__imf_vibmin_s32"))]
#[inline(always)]
pub fn vibmin_s32(a: i32, b: i32) -> (i32, bool) {
    (a.min(b), a <= b)
}

/// The least of a, b and c. One instruction from sm_90.
#[doc(alias("__vimin3_u32", "__imf_vimin3_u32"))]
#[inline(always)]
pub fn vimin3_u32(a: u32, b: u32, c: u32) -> u32 {
    a.min(b).min(c)
}

/// The lesser of the wrapping sum a + b and c. One instruction from sm_90.
#[doc(alias("__viaddmin_u32", "__imf_viaddmin_u32"))]
#[inline(always)]
pub fn viaddmin_u32(a: u32, b: u32, c: u32) -> u32 {
    a.wrapping_add(b).min(c)
}

/// The lesser, and whether a ≤ b.
#[doc(alias("__vibmin_u32", "__imf_vibmin_u32"))]
#[inline(always)]
pub fn vibmin_u32(a: u32, b: u32) -> (u32, bool) {
    (a.min(b), a <= b)
}

/// The least of a, b and c in each signed half. One instruction from sm_90.
#[doc(alias("__vimin3_s16x2", "__imf_vimin3_s16x2"))]
#[inline(always)]
pub fn vimin3_s16x2(a: u32, b: u32, c: u32) -> u32 {
    Native::min_lanes::<HALVES>(Signed, Native::min_lanes::<HALVES>(Signed, a, b), c)
}

/// The lesser of the wrapping sum a + b and c in each signed half. One instruction from sm_90.
#[doc(alias("__viaddmin_s16x2", "__imf_viaddmin_s16x2"))]
#[inline(always)]
pub fn viaddmin_s16x2(a: u32, b: u32, c: u32) -> u32 {
    Native::min_lanes::<HALVES>(Signed, Native::add_lanes::<HALVES>(a, b), c)
}

/// The lesser of a and b in each signed half, or 0 if that is negative. PTX: `min.relu.s16x2` from sm_90.
#[doc(alias("__vimin_s16x2_relu", "__imf_vimin_s16x2_relu"))]
#[inline(always)]
pub fn vimin_s16x2_relu(a: u32, b: u32) -> u32 {
    Native::min_halves_relu(a, b)
}

/// The least of a, b and c in each signed half, or 0 if that is negative. One instruction from sm_90.
#[doc(alias("__vimin3_s16x2_relu", "__imf_vimin3_s16x2_relu"))]
#[inline(always)]
pub fn vimin3_s16x2_relu(a: u32, b: u32, c: u32) -> u32 {
    Native::min_halves_relu(Native::min_lanes::<HALVES>(Signed, a, b), c)
}

/// The lesser of the wrapping sum a + b and c in each signed half, or 0 if that is negative. One instruction from
/// sm_90.
#[doc(alias("__viaddmin_s16x2_relu", "__imf_viaddmin_s16x2_relu"))]
#[inline(always)]
pub fn viaddmin_s16x2_relu(a: u32, b: u32, c: u32) -> u32 {
    Native::min_halves_relu(Native::add_lanes::<HALVES>(a, b), c)
}

/// The lesser in each signed half, then whether a ≤ b in the high half, then whether in the low half.
#[doc(alias("__vibmin_s16x2", "__imf_vibmin_s16x2"))]
#[inline(always)]
pub fn vibmin_s16x2(a: u32, b: u32) -> (u32, bool, bool) {
    Halves::with_origins(Native::min_lanes::<HALVES>(Signed, a, b), a)
}

/// The least of a, b and c in each unsigned half. One instruction from sm_90.
#[doc(alias("__vimin3_u16x2", "__imf_vimin3_u16x2"))]
#[inline(always)]
pub fn vimin3_u16x2(a: u32, b: u32, c: u32) -> u32 {
    Native::min_lanes::<HALVES>(Unsigned, Native::min_lanes::<HALVES>(Unsigned, a, b), c)
}

/// The lesser of the wrapping sum a + b and c in each unsigned half. One instruction from sm_90.
#[doc(alias("__viaddmin_u16x2", "__imf_viaddmin_u16x2"))]
#[inline(always)]
pub fn viaddmin_u16x2(a: u32, b: u32, c: u32) -> u32 {
    Native::min_lanes::<HALVES>(Unsigned, Native::add_lanes::<HALVES>(a, b), c)
}

/// The lesser in each unsigned half, then whether a ≤ b in the high half, then whether in the low half.
#[doc(alias("__vibmin_u16x2", "__imf_vibmin_u16x2"))]
#[inline(always)]
pub fn vibmin_u16x2(a: u32, b: u32) -> (u32, bool, bool) {
    Halves::with_origins(Native::min_lanes::<HALVES>(Unsigned, a, b), a)
}
