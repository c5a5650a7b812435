//! Instructions on whole words that LLVM does not select by itself.

use super::Sign::{self, Signed, Unsigned};
use crate::primitive::GPU;

/// Byte i of the result is the byte of `high:low` that nibble i of `selector` names. No nibble may exceed 7.
#[inline(always)]
pub(crate) fn permute(low: u32, high: u32, selector: u32) -> u32 {
    if GPU {
        return ptx!("prmt.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 selector);
    }
    let byte = |nibble: u32| (join(low, high) >> (8 * (selector >> (4 * nibble) & 7))) as u8;
    u32::from_le_bytes([byte(0), byte(1), byte(2), byte(3)])
}

/// The upper word of `high:low << count`. A count above 32 is 32 if `CLAMP`; otherwise it is taken modulo 32.
#[inline(always)]
pub(crate) fn funnel_left<const CLAMP: bool>(low: u32, high: u32, count: u32) -> u32 {
    match (GPU, CLAMP) {
        (true, true) => ptx!("shf.l.clamp.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 count),
        (true, false) => ptx!("shf.l.wrap.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 count),
        (false, _) => (join(low, high) << if CLAMP { count.min(32) } else { count % 32 } >> 32) as u32,
    }
}

/// The lower word of `high:low >> count`, with the count as in [`funnel_left`].
#[inline(always)]
pub(crate) fn funnel_right<const CLAMP: bool>(low: u32, high: u32, count: u32) -> u32 {
    match (GPU, CLAMP) {
        (true, true) => ptx!("shf.r.clamp.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 count),
        (true, false) => ptx!("shf.r.wrap.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 count),
        (false, _) => (join(low, high) >> if CLAMP { count.min(32) } else { count % 32 }) as u32,
    }
}

/// `high:low`. LLVM would widen the arithmetic that made the words, though the GPU keeps them in two registers.
#[inline(always)]
pub(crate) fn join(low: u32, high: u32) -> u64 {
    if GPU {
        return ptx!("mov.b64 {}, {{{}, {}}};", reg64 <- reg32 low, reg32 high);
    }
    u64::from(high) << 32 | u64::from(low)
}

/// The low word of the product of the operands' low 24 bits.
#[inline(always)]
pub(crate) fn multiply_24(sign: Sign, a: u32, b: u32) -> u32 {
    match (GPU, sign) {
        (true, Signed) => ptx!("mul24.lo.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        (true, Unsigned) => ptx!("mul24.lo.u32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        (false, _) => sign.field(a, 0, 24).wrapping_mul(sign.field(b, 0, 24)) as u32,
    }
}

/// The upper word of the product.
#[inline(always)]
pub(crate) fn multiply_high(sign: Sign, a: u32, b: u32) -> u32 {
    match (GPU, sign) {
        (true, Signed) => ptx!("mul.hi.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        (true, Unsigned) => ptx!("mul.hi.u32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        (false, Signed) => ((i64::from(a as i32) * i64::from(b as i32)) >> 32) as u32,
        (false, Unsigned) => ((u64::from(a) * u64::from(b)) >> 32) as u32,
    }
}

/// The upper 64 bits of the product.
#[inline(always)]
pub(crate) fn multiply_high_64(sign: Sign, a: u64, b: u64) -> u64 {
    match (GPU, sign) {
        (true, Signed) => ptx!("mul.hi.s64 {}, {}, {};", reg64 <- reg64 a, reg64 b),
        (true, Unsigned) => ptx!("mul.hi.u64 {}, {}, {};", reg64 <- reg64 a, reg64 b),
        (false, Signed) => ((i128::from(a as i64) * i128::from(b as i64)) >> 64) as u64,
        (false, Unsigned) => ((u128::from(a) * u128::from(b)) >> 64) as u64,
    }
}

/// |a - b| + c, where only the sum wraps.
#[inline(always)]
pub(crate) fn add_distance(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
    match (GPU, sign) {
        (true, Signed) => ptx!("sad.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        (true, Unsigned) => ptx!("sad.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        (false, Signed) => (a as i32).abs_diff(b as i32).wrapping_add(c),
        (false, Unsigned) => a.abs_diff(b).wrapping_add(c),
    }
}

/// c plus the products of a's bytes with b's, wrapping.
#[inline(always)]
pub(crate) fn dot_bytes(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
    let term = |at: u32| sign.field(a, at, 8) * sign.field(b, at, 8);
    match (GPU, sign) {
        (true, Signed) => ptx!("dp4a.s32.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        (true, Unsigned) => ptx!("dp4a.u32.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        (false, _) => c.wrapping_add_signed(term(0) + term(8) + term(16) + term(24)),
    }
}

/// c plus the products of a's halves with the two low bytes of b, or its two `HIGH` bytes, wrapping.
#[inline(always)]
pub(crate) fn dot_halves_with_bytes<const HIGH: bool>(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
    let term = |lane: u32| sign.field(a, 16 * lane, 16) * sign.field(b, 8 * lane + if HIGH { 16 } else { 0 }, 8);
    match (GPU, HIGH, sign) {
        (true, false, Signed) => ptx!("dp2a.lo.s32.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        (true, false, Unsigned) => ptx!("dp2a.lo.u32.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        (true, true, Signed) => ptx!("dp2a.hi.s32.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        (true, true, Unsigned) => ptx!("dp2a.hi.u32.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        (false, ..) => c.wrapping_add_signed(term(0) + term(1)),
    }
}

#[inline(always)]
pub(crate) fn saturating_add(a: i32, b: i32) -> i32 {
    if GPU { ptx!("add.sat.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b) } else { a.saturating_add(b) }
}

#[inline(always)]
pub(crate) fn saturating_sub(a: i32, b: i32) -> i32 {
    if GPU { ptx!("sub.sat.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b) } else { a.saturating_sub(b) }
}

/// The greatest of a, b and zero.
#[inline(always)]
pub(crate) fn max_relu(a: i32, b: i32) -> i32 {
    if sm_90_integers!() { ptx!("max.relu.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b) } else { a.max(b).max(0) }
}

/// The lesser of a and b, or zero if that is negative.
#[inline(always)]
pub(crate) fn min_relu(a: i32, b: i32) -> i32 {
    if sm_90_integers!() { ptx!("min.relu.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b) } else { a.min(b).max(0) }
}
