//! Comparisons that give 0 or 1 in each lane.

use crate::target::Sign::{Signed, Unsigned};
use crate::target::{Bytes, Halves};

/// 1 in each half where a = b, and 0 in the others.
#[doc(alias("__vseteq2", "__imf_vseteq2"))]
#[inline(always)]
pub fn vseteq2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::equal(a, b))
}

/// 1 in each byte where a = b, and 0 in the others.
#[doc(alias("__vseteq4", "__imf_vseteq4"))]
#[inline(always)]
pub fn vseteq4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::equal(a, b))
}

/// 1 in each half where a ≠ b, and 0 in the others.
#[doc(alias("__vsetne2", "__imf_vsetne2"))]
#[inline(always)]
pub fn vsetne2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::unequal(a, b))
}

/// 1 in each byte where a ≠ b, and 0 in the others.
#[doc(alias("__vsetne4", "__imf_vsetne4"))]
#[inline(always)]
pub fn vsetne4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::unequal(a, b))
}

/// 1 in each signed half where a > b, and 0 in the others.
#[doc(alias("__vsetgts2", "__imf_vsetgts2"))]
#[inline(always)]
pub fn vsetgts2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::greater(Signed, a, b))
}

/// 1 in each signed byte where a > b, and 0 in the others.
#[doc(alias("__vsetgts4", "__imf_vsetgts4"))]
#[inline(always)]
pub fn vsetgts4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::greater(Signed, a, b))
}

/// 1 in each unsigned half where a > b, and 0 in the others.
#[doc(alias("__vsetgtu2", "__imf_vsetgtu2"))]
#[inline(always)]
pub fn vsetgtu2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::greater(Unsigned, a, b))
}

/// 1 in each unsigned byte where a > b, and 0 in the others.
#[doc(alias("__vsetgtu4", "__imf_vsetgtu4"))]
#[inline(always)]
pub fn vsetgtu4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::greater(Unsigned, a, b))
}

/// 1 in each signed half where a ≥ b, and 0 in the others.
#[doc(alias("__vsetges2", "__imf_vsetges2"))]
#[inline(always)]
pub fn vsetges2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::at_least(Signed, a, b))
}

/// 1 in each signed byte where a ≥ b, and 0 in the others.
#[doc(alias("__vsetges4", "__imf_vsetges4"))]
#[inline(always)]
pub fn vsetges4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::at_least(Signed, a, b))
}

/// 1 in each unsigned half where a ≥ b, and 0 in the others.
#[doc(alias("__vsetgeu2", "__imf_vsetgeu2"))]
#[inline(always)]
pub fn vsetgeu2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::at_least(Unsigned, a, b))
}

/// 1 in each unsigned byte where a ≥ b, and 0 in the others.
#[doc(alias("__vsetgeu4", "__imf_vsetgeu4"))]
#[inline(always)]
pub fn vsetgeu4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::at_least(Unsigned, a, b))
}

/// 1 in each signed half where a < b, and 0 in the others.
#[doc(alias("__vsetlts2", "__imf_vsetlts2"))]
#[inline(always)]
pub fn vsetlts2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::greater(Signed, b, a))
}

/// 1 in each signed byte where a < b, and 0 in the others.
#[doc(alias("__vsetlts4", "__imf_vsetlts4"))]
#[inline(always)]
pub fn vsetlts4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::greater(Signed, b, a))
}

/// 1 in each unsigned half where a < b, and 0 in the others.
#[doc(alias("__vsetltu2", "__imf_vsetltu2"))]
#[inline(always)]
pub fn vsetltu2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::greater(Unsigned, b, a))
}

/// 1 in each unsigned byte where a < b, and 0 in the others.
#[doc(alias("__vsetltu4", "__imf_vsetltu4"))]
#[inline(always)]
pub fn vsetltu4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::greater(Unsigned, b, a))
}

/// 1 in each signed half where a ≤ b, and 0 in the others.
#[doc(alias("__vsetles2", "__imf_vsetles2"))]
#[inline(always)]
pub fn vsetles2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::at_least(Signed, b, a))
}

/// 1 in each signed byte where a ≤ b, and 0 in the others.
#[doc(alias("__vsetles4", "__imf_vsetles4"))]
#[inline(always)]
pub fn vsetles4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::at_least(Signed, b, a))
}

/// 1 in each unsigned half where a ≤ b, and 0 in the others.
#[doc(alias("__vsetleu2", "__imf_vsetleu2"))]
#[inline(always)]
pub fn vsetleu2(a: u32, b: u32) -> u32 {
    Halves::ones_where(Halves::at_least(Unsigned, b, a))
}

/// 1 in each unsigned byte where a ≤ b, and 0 in the others.
#[doc(alias("__vsetleu4", "__imf_vsetleu4"))]
#[inline(always)]
pub fn vsetleu4(a: u32, b: u32) -> u32 {
    Bytes::ones_where(Bytes::at_least(Unsigned, b, a))
}
