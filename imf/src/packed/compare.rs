//! Comparisons that give a mask in each lane.

use crate::target::Sign::{Signed, Unsigned};
use crate::target::{BYTES, Bytes, HALVES, Halves, Native, Packed};

/// All ones in each half where a = b, and 0 in the others.
#[doc(alias("__vcmpeq2", "__imf_vcmpeq2"))]
#[inline(always)]
pub fn vcmpeq2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::equal(a, b))
}

/// All ones in each byte where a = b, and 0 in the others.
#[doc(alias("__vcmpeq4", "__imf_vcmpeq4"))]
#[inline(always)]
pub fn vcmpeq4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::equal(a, b))
}

/// All ones in each half where a ≠ b, and 0 in the others.
#[doc(alias("__vcmpne2", "__imf_vcmpne2"))]
#[inline(always)]
pub fn vcmpne2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::unequal(a, b))
}

/// All ones in each byte where a ≠ b, and 0 in the others.
#[doc(alias("__vcmpne4", "__imf_vcmpne4"))]
#[inline(always)]
pub fn vcmpne4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::unequal(a, b))
}

/// All ones in each signed half where a > b, and 0 in the others.
#[doc(alias("__vcmpgts2", "__imf_vcmpgts2"))]
#[inline(always)]
pub fn vcmpgts2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::greater(Signed, a, b))
}

/// All ones in each signed byte where a > b, and 0 in the others.
#[doc(alias("__vcmpgts4", "__imf_vcmpgts4"))]
#[inline(always)]
pub fn vcmpgts4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::greater(Signed, a, b))
}

/// All ones in each unsigned half where a > b, and 0 in the others.
#[doc(alias("__vcmpgtu2", "__imf_vcmpgtu2"))]
#[inline(always)]
pub fn vcmpgtu2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::greater(Unsigned, a, b))
}

/// All ones in each unsigned byte where a > b, and 0 in the others.
#[doc(alias("__vcmpgtu4", "__imf_vcmpgtu4"))]
#[inline(always)]
pub fn vcmpgtu4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::greater(Unsigned, a, b))
}

/// All ones in each signed half where a ≥ b, and 0 in the others.
#[doc(alias("__vcmpges2", "__imf_vcmpges2"))]
#[inline(always)]
pub fn vcmpges2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::at_least(Signed, a, b))
}

/// All ones in each signed byte where a ≥ b, and 0 in the others.
#[doc(alias("__vcmpges4", "__imf_vcmpges4"))]
#[inline(always)]
pub fn vcmpges4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::at_least(Signed, a, b))
}

/// All ones in each unsigned half where a ≥ b, and 0 in the others.
#[doc(alias("__vcmpgeu2", "__imf_vcmpgeu2"))]
#[inline(always)]
pub fn vcmpgeu2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::at_least(Unsigned, a, b))
}

/// All ones in each unsigned byte where a ≥ b, and 0 in the others.
#[doc(alias("__vcmpgeu4", "__imf_vcmpgeu4"))]
#[inline(always)]
pub fn vcmpgeu4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::at_least(Unsigned, a, b))
}

/// All ones in each signed half where a < b, and 0 in the others.
#[doc(alias("__vcmplts2", "__imf_vcmplts2"))]
#[inline(always)]
pub fn vcmplts2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::greater(Signed, b, a))
}

/// All ones in each signed byte where a < b, and 0 in the others.
#[doc(alias("__vcmplts4", "__imf_vcmplts4"))]
#[inline(always)]
pub fn vcmplts4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::greater(Signed, b, a))
}

/// All ones in each unsigned half where a < b, and 0 in the others.
#[doc(alias("__vcmpltu2", "__imf_vcmpltu2"))]
#[inline(always)]
pub fn vcmpltu2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::greater(Unsigned, b, a))
}

/// All ones in each unsigned byte where a < b, and 0 in the others.
#[doc(alias("__vcmpltu4", "__imf_vcmpltu4"))]
#[inline(always)]
pub fn vcmpltu4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::greater(Unsigned, b, a))
}

/// All ones in each signed half where a ≤ b, and 0 in the others.
#[doc(alias("__vcmples2", "__imf_vcmples2"))]
#[inline(always)]
pub fn vcmples2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::at_least(Signed, b, a))
}

/// All ones in each signed byte where a ≤ b, and 0 in the others.
#[doc(alias("__vcmples4", "__imf_vcmples4"))]
#[inline(always)]
pub fn vcmples4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::at_least(Signed, b, a))
}

/// All ones in each unsigned half where a ≤ b, and 0 in the others.
#[doc(alias("__vcmpleu2", "__imf_vcmpleu2"))]
#[inline(always)]
pub fn vcmpleu2(a: u32, b: u32) -> u32 {
    Native::spread::<HALVES>(Halves::at_least(Unsigned, b, a))
}

/// All ones in each unsigned byte where a ≤ b, and 0 in the others.
#[doc(alias("__vcmpleu4", "__imf_vcmpleu4"))]
#[inline(always)]
pub fn vcmpleu4(a: u32, b: u32) -> u32 {
    Native::spread::<BYTES>(Bytes::at_least(Unsigned, b, a))
}
