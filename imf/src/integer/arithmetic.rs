//! Sums and products that do not overflow.

use crate::target::Sign::{Signed, Unsigned};
use crate::target::{Integers, Native};

/// ⌊(x + y) / 2⌋, without overflow: `hadd(-1, 0)` is -1.
#[doc(alias("__hadd", "__imf_hadd"))]
#[inline(always)]
pub fn hadd(x: i32, y: i32) -> i32 {
    (x & y) + ((x ^ y) >> 1)
}

/// ⌊(x + y) / 2⌋, without overflow.
#[doc(alias("__uhadd", "__imf_uhadd"))]
#[inline(always)]
pub fn uhadd(x: u32, y: u32) -> u32 {
    (x & y) + ((x ^ y) >> 1)
}

/// ⌊(x + y + 1) / 2⌋, without overflow: `rhadd(-1, 0)` is 0.
#[doc(alias("__rhadd", "__imf_rhadd"))]
#[inline(always)]
pub fn rhadd(x: i32, y: i32) -> i32 {
    (x | y) - ((x ^ y) >> 1)
}

/// ⌊(x + y + 1) / 2⌋, without overflow.
#[doc(alias("__urhadd", "__imf_urhadd"))]
#[inline(always)]
pub fn urhadd(x: u32, y: u32) -> u32 {
    (x | y) - ((x ^ y) >> 1)
}

/// x + y, clamped to the range of `i32`. PTX: `add.sat.s32`. With Arm's DSP extension: `qadd`.
#[inline(always)]
pub fn add_sat(x: i32, y: i32) -> i32 {
    Native::saturating_add(x, y)
}

/// x - y, clamped to the range of `i32`. PTX: `sub.sat.s32`. With Arm's DSP extension: `qsub`.
#[inline(always)]
pub fn sub_sat(x: i32, y: i32) -> i32 {
    Native::saturating_sub(x, y)
}

/// |x - y| + z. The distance is the true one, and the sum wraps. PTX: `sad.s32`.
#[doc(alias("__sad", "__imf_sad"))]
#[inline(always)]
pub fn sad(x: i32, y: i32, z: u32) -> u32 {
    Native::add_distance(Signed, x as u32, y as u32, z)
}

/// |x - y| + z, wrapping. PTX: `sad.u32`.
#[doc(alias("__usad", "__imf_usad"))]
#[inline(always)]
pub fn usad(x: u32, y: u32, z: u32) -> u32 {
    Native::add_distance(Unsigned, x, y, z)
}

/// The low 32 bits of the product of the low 24 bits of x and y, with bit 23 as their sign. PTX: `mul24.lo.s32`.
#[doc(alias("__mul24", "__imf_mul24"))]
#[inline(always)]
pub fn mul24(x: i32, y: i32) -> i32 {
    Native::multiply_24(Signed, x as u32, y as u32) as i32
}

/// The low 32 bits of the product of the low 24 bits of x and y. PTX: `mul24.lo.u32`.
#[doc(alias("__umul24", "__imf_umul24"))]
#[inline(always)]
pub fn umul24(x: u32, y: u32) -> u32 {
    Native::multiply_24(Unsigned, x, y)
}

/// The upper 32 bits of the 64-bit product. PTX: `mul.hi.s32`.
#[doc(alias("__mulhi", "__imf_mulhi"))]
#[inline(always)]
pub fn mulhi(x: i32, y: i32) -> i32 {
    Native::multiply_high(Signed, x as u32, y as u32) as i32
}

/// The upper 32 bits of the 64-bit product. PTX: `mul.hi.u32`.
#[doc(alias("__umulhi", "__imf_umulhi"))]
#[inline(always)]
pub fn umulhi(x: u32, y: u32) -> u32 {
    Native::multiply_high(Unsigned, x, y)
}

/// The upper 64 bits of the 128-bit product. PTX: `mul.hi.s64`.
#[doc(alias("__mul64hi", "__imf_mul64hi"))]
#[inline(always)]
pub fn mul64hi(x: i64, y: i64) -> i64 {
    Native::multiply_high_64(Signed, x as u64, y as u64) as i64
}

/// The upper 64 bits of the 128-bit product. PTX: `mul.hi.u64`.
#[doc(alias("__umul64hi", "__imf_umul64hi"))]
#[inline(always)]
pub fn umul64hi(x: u64, y: u64) -> u64 {
    Native::multiply_high_64(Unsigned, x, y)
}
