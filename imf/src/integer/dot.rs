//! Dot products of packed lanes.

use crate::target::Sign::{Signed, Unsigned};
use crate::target::{Integers, Native};

/// c plus the products of a's four signed bytes with b's, wrapping. PTX: `dp4a.s32.s32`.
#[doc(alias = "__dp4a")]
#[inline(always)]
pub fn dp4a_s32(a: i32, b: i32, c: i32) -> i32 {
    Native::dot_bytes(Signed, a as u32, b as u32, c as u32) as i32
}

/// c plus the products of a's two signed halves with b's two low signed bytes, wrapping. PTX: `dp2a.lo.s32.s32`.
#[doc(alias = "__dp2a_lo")]
#[inline(always)]
pub fn dp2a_lo_s32(a: i32, b: i32, c: i32) -> i32 {
    Native::dot_halves_with_bytes::<false>(Signed, a as u32, b as u32, c as u32) as i32
}

/// c plus the products of a's two signed halves with b's two high signed bytes, wrapping. PTX: `dp2a.hi.s32.s32`.
#[doc(alias = "__dp2a_hi")]
#[inline(always)]
pub fn dp2a_hi_s32(a: i32, b: i32, c: i32) -> i32 {
    Native::dot_halves_with_bytes::<true>(Signed, a as u32, b as u32, c as u32) as i32
}

/// c plus the products of a's four unsigned bytes with b's, wrapping. PTX: `dp4a.u32.u32`.
#[doc(alias = "__dp4a")]
#[inline(always)]
pub fn dp4a_u32(a: u32, b: u32, c: u32) -> u32 {
    Native::dot_bytes(Unsigned, a, b, c)
}

/// c plus the products of a's two unsigned halves with b's two low unsigned bytes, wrapping. PTX: `dp2a.lo.u32.u32`.
#[doc(alias = "__dp2a_lo")]
#[inline(always)]
pub fn dp2a_lo_u32(a: u32, b: u32, c: u32) -> u32 {
    Native::dot_halves_with_bytes::<false>(Unsigned, a, b, c)
}

/// c plus the products of a's two unsigned halves with b's two high unsigned bytes, wrapping. PTX: `dp2a.hi.u32.u32`.
#[doc(alias = "__dp2a_hi")]
#[inline(always)]
pub fn dp2a_hi_u32(a: u32, b: u32, c: u32) -> u32 {
    Native::dot_halves_with_bytes::<true>(Unsigned, a, b, c)
}

/// c plus the products of a's two signed halves with b's, wrapping, as Arm's instruction of this name gives.
#[inline(always)]
pub fn smlad(a: u32, b: u32, c: i32) -> i32 {
    let product = |start| Signed.field(a, start, 16) * Signed.field(b, start, 16);
    c.wrapping_add(product(0)).wrapping_add(product(16))
}
