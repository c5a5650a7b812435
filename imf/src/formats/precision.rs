//! What lets an algorithm be written once for `f32` and `f64`.

use core::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use super::Format;

/// The unsigned integer as wide as a format.
pub(crate) trait Bits:
    Copy
    + Ord
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The low bits of `value`.
    fn of(value: u64) -> Self;
    fn widen(self) -> u64;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
}

/// A format that every target computes in: `f32` or `f64`.
pub(crate) trait Precision:
    Format
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    type Bits: Bits;

    const SINGLE: bool = Self::WIDTH == 32;

    fn to_bits(self) -> Self::Bits;
    fn from_bits(bits: Self::Bits) -> Self;
    fn to_f32(self) -> f32;
    fn to_f64(self) -> f64;
    fn from_f32(value: f32) -> Self;
    fn from_f64(value: f64) -> Self;
    fn abs(self) -> Self;
    fn copysign(self, sign: Self) -> Self;

    /// This format's one of two tables.
    fn table<'a>(single: &'a [f32], double: &'a [f64]) -> &'a [Self];

    /// This format's one of two values.
    #[inline(always)]
    fn pick<T>(single: T, double: T) -> T {
        if Self::SINGLE { single } else { double }
    }
}

macro_rules! precision {
    ($float:ident, $bits:ident, |$single:pat_param, $double:pat_param| $table:ident) => {
        impl Bits for $bits {
            #[inline(always)]
            fn of(value: u64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn widen(self) -> u64 {
                self.into()
            }
            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }

        impl Precision for $float {
            type Bits = $bits;

            #[inline(always)]
            fn to_bits(self) -> $bits {
                self.to_bits()
            }
            #[inline(always)]
            fn from_bits(bits: $bits) -> Self {
                Self::from_bits(bits)
            }
            #[inline(always)]
            fn to_f32(self) -> f32 {
                self as f32
            }
            #[inline(always)]
            fn to_f64(self) -> f64 {
                self as f64
            }
            #[inline(always)]
            fn from_f32(value: f32) -> Self {
                value as Self
            }
            #[inline(always)]
            fn from_f64(value: f64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn abs(self) -> Self {
                self.abs()
            }
            #[inline(always)]
            fn copysign(self, sign: Self) -> Self {
                self.copysign(sign)
            }
            #[inline(always)]
            fn table<'a>($single: &'a [f32], $double: &'a [f64]) -> &'a [Self] {
                $table
            }
        }
    };
}

precision!(f32, u32, |table, _| table);
precision!(f64, u64, |_, table| table);
