//! What a format is. A new one is a row at the end of this file.

use half::{bf16, f16};

use super::minifloat::{f4e2m1, f6e2m3, f6e3m2, f8e4m3, f8e5m2};

/// Names a type, so that generic code can find its instruction.
pub(crate) enum Type {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    E2M1,
    E2M3,
    E3M2,
    E4M3,
    E5M2,
    F16,
    BF16,
    F32,
    F64,
}

/// A number that is its bits.
pub(crate) trait Encoded: 'static + Copy {
    const TYPE: Type;

    /// The bits.
    fn code(self) -> u64;
    /// The number in the low bits of `code`.
    fn from_code(code: u64) -> Self;
}

/// Whether two types are one.
#[allow(dead_code, reason = "only a target with instructions tells types apart")]
pub(crate) const fn is<A: Encoded, B: Encoded>() -> bool {
    A::TYPE as u8 == B::TYPE as u8
}

/// What the codes above a format's largest number are.
pub(crate) enum Beyond {
    /// The last exponent holds infinity and the NaNs.
    Ieee,
    /// Only the last code is a NaN.
    Nan,
    Nothing,
}

/// A binary floating-point format: a sign, a biased exponent and a fraction.
pub(crate) trait Format: Encoded {
    const EXPONENT_BITS: u32;
    /// The bits of the significand that are stored: one less than the precision.
    const FRACTION_BITS: u32;
    const BEYOND: Beyond = Beyond::Ieee;

    const WIDTH: u32 = 1 + Self::EXPONENT_BITS + Self::FRACTION_BITS;
    const BIAS: i32 = (1 << (Self::EXPONENT_BITS - 1)) - 1;
    /// Whether the exponents are those of `f32`. Fewer keep every value and its reciprocal normal in `f32`.
    const HAS_SINGLE_RANGE: bool = Self::EXPONENT_BITS == 8;

    const SIGN_CODE: u64 = 1 << (Self::WIDTH - 1);
    const LEAST_NORMAL_CODE: u64 = 1 << Self::FRACTION_BITS;
    const ONE_CODE: u64 = Self::BIAS as u64 * Self::LEAST_NORMAL_CODE;
    const LARGEST_CODE: u64 = match Self::BEYOND {
        Beyond::Ieee => Self::INFINITY_CODE - 1,
        Beyond::Nan => Self::SIGN_CODE - 2,
        Beyond::Nothing => Self::SIGN_CODE - 1,
    };
    /// This and the next are only for [`Beyond::Ieee`].
    const INFINITY_CODE: u64 = Self::SIGN_CODE - Self::LEAST_NORMAL_CODE;
    const NAN_CODE: u64 = Self::INFINITY_CODE | Self::LEAST_NORMAL_CODE >> 1;

    /// The bits without the sign, which count the floats from zero to infinity and then the NaNs.
    #[inline(always)]
    fn magnitude_code(self) -> u64 {
        self.code() & !Self::SIGN_CODE
    }
}

/// An integer of 16, 32 or 64 bits.
pub(crate) trait Integral: Encoded {
    const BITS: u32;
    const MIN: Self;
    const MAX: Self;

    /// The nearest float.
    fn to_f32(self) -> f32;
    fn to_f64(self) -> f64;
    /// The integer part of a float that is within range. Not every GPU compiler's `as` saturates.
    #[allow(dead_code, reason = "only AMD's target asks")]
    fn from_f32(x: f32) -> Self;
    #[allow(dead_code, reason = "only AMD's target asks")]
    fn from_f64(x: f64) -> Self;
}

macro_rules! encoded {
    ($type:ty, $name:ident, |$x:ident| $code:expr, $from_code:expr) => {
        impl Encoded for $type {
            const TYPE: Type = Type::$name;

            #[inline(always)]
            fn code(self) -> u64 {
                let $x = self;
                $code
            }
            #[inline(always)]
            fn from_code($x: u64) -> Self {
                $from_code
            }
        }
    };
}

macro_rules! integers {
    ($($type:ident $name:ident),+) => {$(
        encoded!($type, $name, |x| x as u64 & u64::MAX >> (64 - $type::BITS), x as Self);

        impl Integral for $type {
            const BITS: u32 = $type::BITS;
            const MIN: Self = $type::MIN;
            const MAX: Self = $type::MAX;

            #[inline(always)]
            fn to_f32(self) -> f32 {
                self as f32
            }
            #[inline(always)]
            fn to_f64(self) -> f64 {
                self as f64
            }
            #[inline(always)]
            fn from_f32(x: f32) -> Self {
                x as Self
            }
            #[inline(always)]
            fn from_f64(x: f64) -> Self {
                x as Self
            }
        }
    )+};
}

macro_rules! formats {
    ($($type:ident $name:ident: exponent $exponent:literal, fraction $fraction:literal $(, beyond $beyond:ident)?;)+) => {$(
        encoded!($type, $name, |x| x.to_bits().into(), Self::from_bits(x as _));

        impl Format for $type {
            const EXPONENT_BITS: u32 = $exponent;
            const FRACTION_BITS: u32 = $fraction;
            $(const BEYOND: Beyond = Beyond::$beyond;)?
        }
    )+};
}

integers!(i8 I8, u8 U8, i16 I16, u16 U16, i32 I32, u32 U32, i64 I64, u64 U64);

formats! {
    f4e2m1 E2M1: exponent 2, fraction 1, beyond Nothing;
    f6e2m3 E2M3: exponent 2, fraction 3, beyond Nothing;
    f6e3m2 E3M2: exponent 3, fraction 2, beyond Nothing;
    f8e4m3 E4M3: exponent 4, fraction 3, beyond Nan;
    f8e5m2 E5M2: exponent 5, fraction 2;
    f16 F16: exponent 5, fraction 10;
    bf16 BF16: exponent 8, fraction 7;
    f32 F32: exponent 8, fraction 23;
    f64 F64: exponent 11, fraction 52;
}
