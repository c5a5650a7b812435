//! One value at a time.

use core::cmp::Ordering;
use core::fmt;
use core::hint::select_unpredictable as select;

use half::{bf16, f16};

use crate::convert::stochastic::round_by_chance;
use crate::formats::minifloat::*;
use crate::formats::{Encoded, Format};
use crate::target::{Conversions, Minifloats, Native, Rounding};

/// A type that converts to a [`Minifloat`]: `f32`, `f64`, [`f16`](struct@f16) or [`bf16`]. No other can implement it.
#[allow(private_bounds)]
pub trait Source: Copy + Saturate {}

pub(crate) trait Saturate {
    fn saturate<M: Minifloat>(self) -> M;
}

macro_rules! sources {
    ($($type:ty: |$x:ident| $convert:expr;)+) => {$(
        impl Source for $type {}

        impl Saturate for $type {
            #[inline(always)]
            fn saturate<M: Minifloat>(self) -> M {
                let $x = self;
                $convert
            }
        }
    )+};
}

sources! {
    f32: |x| Native::to_minifloat(x);
    f64: |x| Native::to_minifloat(x);
    f16: |x| Native::half_to_minifloat(x);
    bf16: |x| Native::to_minifloat(Native::widen(x));
}

macro_rules! signed {
    ($($type:ident from $first:literal),+) => {$(
        impl $type {
            /// The nearest finite value, ties to even: infinities saturate too. A NaN gives the last positive code, which in
            /// a format without NaNs is the largest value.
            ///
            #[doc = concat!("PTX: `cvt.rn.satfinite`, on ", $first, ".")]
            #[inline(always)]
            pub fn from_f32(x: f32) -> Self {
                x.saturate()
            }

            /// As [`from_f32`](Self::from_f32), rounded once.
            #[inline(always)]
            pub fn from_f64(x: f64) -> Self {
                x.saturate()
            }

            /// As [`from_f32`](Self::from_f32).
            #[inline(always)]
            pub fn from_f16(x: f16) -> Self {
                x.saturate()
            }

            /// As [`from_f32`](Self::from_f32).
            #[inline(always)]
            pub fn from_bf16(x: bf16) -> Self {
                x.saturate()
            }

            /// x rounded by chance, and then saturated. Where |x| lies a fraction t of the way from one value to the next,
            /// it rounds away from zero exactly when t + `random` / 2^32 ≥ 1.
            #[inline(always)]
            pub fn from_f32_stochastic(x: f32, random: u32) -> Self {
                round_by_chance(x, random, Self::LARGEST_CODE)
            }

            /// The same value.
            #[inline(always)]
            pub fn to_f32(self) -> f32 {
                Native::from_minifloat(self)
            }
        }
    )+};
}

signed!(f8e4m3 from "sm_89 and later", f8e5m2 from "sm_89 and later");
signed!(f6e2m3 from "sm_100a and sm_120a", f6e3m2 from "sm_100a and sm_120a", f4e2m1 from "sm_100a and sm_120a");

impl f8e4m3 {
    /// The nearest value, ties to even. A magnitude above 464 gives the NaN of its sign, as in `ml_dtypes`.
    #[inline(always)]
    pub fn from_f32_overflowing(x: f32) -> Self {
        step_past(Self::from_f32(x), x.abs() > 464.0)
    }
}

impl f8e5m2 {
    /// The nearest value, ties to even. A magnitude from 61440 up gives an infinity.
    #[inline(always)]
    pub fn from_f32_overflowing(x: f32) -> Self {
        step_past(Self::from_f32(x), x.abs() >= 61440.0)
    }
}

#[inline(always)]
fn step_past<M: Encoded>(saturated: M, overflows: bool) -> M {
    M::from_code(saturated.code() + u64::from(overflows))
}

impl f8e8m0 {
    /// The greatest power of two that is not above |x|. Whatever is below 2^-127 gives that, and an infinity 2^127.
    ///
    /// PTX: `cvt.rz.satfinite.ue8m0x2.f32`, on sm_100a and sm_120a.
    #[inline(always)]
    pub fn from_f32_rz(x: f32) -> Self {
        Native::to_scale(x, Rounding::Zero)
    }

    /// The least power of two that is not below |x|, from 2^-127 up to 2^127.
    ///
    /// PTX: `cvt.rp.satfinite.ue8m0x2.f32`, on sm_100a and sm_120a.
    #[inline(always)]
    pub fn from_f32_ru(x: f32) -> Self {
        Native::to_scale(x, Rounding::Up)
    }

    /// The same value.
    #[inline(always)]
    pub fn to_f32(self) -> f32 {
        // The top bit of the fraction makes both the least value, which is subnormal, and the NaN.
        let is_end = self.to_bits().wrapping_add(1) < 2;
        f32::from_bits(u32::from(self.to_bits()) << 23 | select(is_end, 1 << 22, 0))
    }
}

/// They compare and print as their values.
macro_rules! as_values {
    ($($type:ident),+) => {$(
        impl From<$type> for f32 {
            #[inline(always)]
            fn from(x: $type) -> Self {
                x.to_f32()
            }
        }

        impl PartialEq for $type {
            #[inline(always)]
            fn eq(&self, other: &Self) -> bool {
                self.to_f32() == other.to_f32()
            }
        }

        impl PartialOrd for $type {
            #[inline(always)]
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                self.to_f32().partial_cmp(&other.to_f32())
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.to_f32(), formatter)
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.to_f32(), formatter)
            }
        }
    )+};
}

as_values!(f8e4m3, f8e5m2, f6e2m3, f6e3m2, f4e2m1, f8e8m0);
