//! Arithmetic on `f32` in integers, where other targets go through `f64`.

use core::hint::select_unpredictable as select;

use super::Spirv;
use super::corrected::is_outward;
use crate::target::{Integers, Rounding};

/// ±`digits` × 2^`exponent`. If that is inexact, the digits are odd, and at least 26.
#[derive(Clone, Copy)]
pub(super) struct Unpacked {
    pub(super) is_negative: bool,
    pub(super) digits: u64,
    pub(super) exponent: i32,
}

impl Unpacked {
    /// Whether x is finite and not zero.
    #[inline(always)]
    pub(super) fn holds(x: f32) -> bool {
        x.abs().to_bits().wrapping_sub(1) < f32::MAX.to_bits()
    }

    /// Such a number, with 24 digits.
    #[inline(always)]
    pub(super) fn of(x: f32) -> Self {
        let biased = (x.abs().to_bits() >> 23).max(1);
        let digits = x.abs().to_bits() - ((biased - 1) << 23);
        let shift = (digits | 1).leading_zeros().wrapping_sub(8);
        let exponent = (biased as i32 - 150).wrapping_sub_unsigned(shift);
        Self { is_negative: x.is_sign_negative(), digits: digits.wrapping_shl(shift).into(), exponent }
    }

    #[inline(always)]
    pub(super) fn times(self, other: Self) -> Self {
        let is_negative = self.is_negative != other.is_negative;
        Self { is_negative, digits: self.digits * other.digits, exponent: self.exponent + other.exponent }
    }

    #[inline(always)]
    pub(super) fn over(self, other: Self) -> Self {
        let (dividend, divisor) = (self.digits << 32, other.digits | 1 << 23);
        let digits = (dividend / divisor) | u64::from(dividend % divisor != 0);
        let is_negative = self.is_negative != other.is_negative;
        Self { is_negative, digits, exponent: self.exponent - other.exponent - 32 }
    }

    /// The sum of this product and a float. Exact cancellation gives a positive zero.
    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        // Both terms reach bit 60 or 61. Their low zeros keep the alignment exact whenever the sum can cancel.
        let exponent = (self.exponent - 14).max(other.exponent - 38);
        let aligned = |term: Self, lift: i32| {
            let digits = shift_sticky(term.digits << lift, exponent - term.exponent + lift) as i64;
            select(term.is_negative, -digits, digits)
        };
        let sum = aligned(self, 14) + aligned(other, 38);
        Self { is_negative: sum < 0, digits: sum.unsigned_abs(), exponent }
    }

    #[inline(always)]
    pub(super) fn round(self, rounding: Rounding) -> f32 {
        let shift = Spirv::leading_zeros_64(self.digits | 1) as i32;
        let biased = self.exponent - shift + 63 + 127;
        // The 24 bits that stay, or fewer of a subnormal, then a rounding bit and a sticky bit.
        let guarded = shift_sticky(self.digits << shift, 38 + (1 - biased).max(0)) as u32;
        let is_outward = is_outward(rounding, self.is_negative);
        let (increment, limit) = match rounding {
            Rounding::Nearest => (1 + (guarded >> 2 & 1), f32::INFINITY),
            _ => select(is_outward, (3, f32::INFINITY), (0, f32::MAX)),
        };
        // The leading one adds the last unit of the exponent.
        let magnitude = ((biased.clamp(1, 255) as u32 - 1) << 23) + ((guarded + increment) >> 2);
        f32::from_bits(select(self.digits == 0, 0, magnitude.min(limit.to_bits())) | u32::from(self.is_negative) << 31)
    }
}

/// Shifts right, and sets the lowest bit if any one was lost.
#[inline(always)]
fn shift_sticky(value: u64, count: i32) -> u64 {
    let kept = value >> count.clamp(0, 63);
    kept | u64::from(kept << count.clamp(0, 63) != value)
}
