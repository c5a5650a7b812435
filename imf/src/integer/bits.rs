//! Counting and moving bits.

use crate::target::{Integers, Native};

/// The bits in reverse order. PTX: `brev.b32`.
#[doc(alias("__brev", "__imf_brev"))]
#[inline(always)]
pub fn brev(x: u32) -> u32 {
    x.reverse_bits()
}

/// The bits in reverse order. PTX: `brev.b64`.
#[doc(alias("__brevll", "__imf_brevll"))]
#[inline(always)]
pub fn brevll(x: u64) -> u64 {
    x.reverse_bits()
}

/// The number of set bits. PTX: `popc.b32`.
#[doc(alias("__popc", "__imf_popc"))]
#[inline(always)]
pub fn popc(x: u32) -> i32 {
    x.count_ones() as i32
}

/// The number of set bits. PTX: `popc.b64`.
#[doc(alias("__popcll", "__imf_popcll"))]
#[inline(always)]
pub fn popcll(x: u64) -> i32 {
    Native::count_ones_64(x) as i32
}

/// The number of leading zero bits; 32 for 0. PTX: `clz.b32`.
#[doc(alias("__clz", "__imf_clz"))]
#[inline(always)]
pub fn clz(x: i32) -> i32 {
    x.leading_zeros() as i32
}

/// The number of leading zero bits; 64 for 0. PTX: `clz.b64`.
#[doc(alias("__clzll", "__imf_clzll"))]
#[inline(always)]
pub fn clzll(x: i64) -> i32 {
    Native::leading_zeros_64(x as u64) as i32
}

/// The position of the lowest set bit, counting from 1; 0 for 0.
#[doc(alias("__ffs", "__imf_ffs"))]
#[inline(always)]
pub fn ffs(x: i32) -> i32 {
    // The GPU counts zeros only from the top.
    32 - clz(x & x.wrapping_neg())
}

/// The position of the lowest set bit, counting from 1; 0 for 0.
#[doc(alias("__ffsll", "__imf_ffsll"))]
#[inline(always)]
pub fn ffsll(x: i64) -> i32 {
    64 - clzll(x & x.wrapping_neg())
}

/// Four of the eight bytes of x (0 to 3) and y (4 to 7). The low three bits of the selector's nibble i choose byte i of
/// the result, and its other bits are ignored. PTX: a mask and `prmt.b32`.
#[doc(alias("__byte_perm", "__imf_byte_perm"))]
#[inline(always)]
pub fn byte_perm(x: u32, y: u32, selector: u32) -> u32 {
    Native::permute(x, y, selector & 0x7777)
}

/// The upper word of `high:low << (count % 32)`. PTX: `shf.l.wrap.b32`.
#[doc(alias = "__funnelshift_l")]
#[inline(always)]
pub fn funnelshift_l(low: u32, high: u32, count: u32) -> u32 {
    Native::funnel_left::<false>(low, high, count)
}

/// The upper word of `high:low << min(count, 32)`. PTX: `shf.l.clamp.b32`.
#[doc(alias = "__funnelshift_lc")]
#[inline(always)]
pub fn funnelshift_lc(low: u32, high: u32, count: u32) -> u32 {
    Native::funnel_left::<true>(low, high, count)
}

/// The lower word of `high:low >> (count % 32)`. PTX: `shf.r.wrap.b32`.
#[doc(alias = "__funnelshift_r")]
#[inline(always)]
pub fn funnelshift_r(low: u32, high: u32, count: u32) -> u32 {
    Native::funnel_right::<false>(low, high, count)
}

/// The lower word of `high:low >> min(count, 32)`. PTX: `shf.r.clamp.b32`.
#[doc(alias = "__funnelshift_rc")]
#[inline(always)]
pub fn funnelshift_rc(low: u32, high: u32, count: u32) -> u32 {
    Native::funnel_right::<true>(low, high, count)
}
