//! The conversions that round: each one's `cvt` instruction, and what a target without that instruction does. Those
//! from `f32` to 16 bits are in [`sixteen`](super::sixteen).

use half::{bf16, f16};

use super::steer::{Side, Steer};
use super::{Sixteen, integer};
use crate::primitive::{GPU, Rounding};

/// A conversion to `T` that rounds once.
///
/// An integer result is clamped. NaN gives 0, or only the top bit if either type has 64 bits.
pub(crate) trait Convert<T>: Copy {
    fn convert(self, rounding: Rounding) -> T;
}

/// Moves a value into or out of a register, where a 16-bit float is its bits.
macro_rules! register {
    (from f16 $value:expr) => {
        f16::from_bits($value)
    };
    (from bf16 $value:expr) => {
        bf16::from_bits($value)
    };
    (into f16 $value:expr) => {
        $value.to_bits()
    };
    (into bf16 $value:expr) => {
        $value.to_bits()
    };
    ($way:ident $type:ident $value:expr) => {
        $value
    };
}

macro_rules! conversions {
    ($integral:literal; $(
        $from:ident => $to:ident: if $native:ident $(!$call:tt)? { $types:literal, $out:ident <- $in:ident } else { $fallback:path }
    )+) => {$(
        impl Convert<$to> for $from {
            #[inline(always)]
            fn convert(self, rounding: Rounding) -> $to {
                if !$native $(!$call)? {
                    return $fallback(self, rounding);
                }
                let x = register!(into $from self);
                register!(from $to ptx_rounded!(rounding, "cvt", $integral, concat!($types, " {}, {};"), $out <- $in x))
            }
        }
    )+};
}

conversions! { "i";
    f32 => i16: if GPU { "s16.f32", reg16 <- reg32 } else { integer::from_float }
    f32 => u16: if GPU { "u16.f32", reg16 <- reg32 } else { integer::from_float }
    f32 => i32: if GPU { "s32.f32", reg32 <- reg32 } else { integer::from_float }
    f32 => u32: if GPU { "u32.f32", reg32 <- reg32 } else { integer::from_float }
    f32 => i64: if GPU { "s64.f32", reg64 <- reg32 } else { integer::from_float }
    f32 => u64: if GPU { "u64.f32", reg64 <- reg32 } else { integer::from_float }
    f64 => i32: if GPU { "s32.f64", reg32 <- reg64 } else { integer::from_float }
    f64 => u32: if GPU { "u32.f64", reg32 <- reg64 } else { integer::from_float }
    f64 => i64: if GPU { "s64.f64", reg64 <- reg64 } else { integer::from_float }
    f64 => u64: if GPU { "u64.f64", reg64 <- reg64 } else { integer::from_float }
    f16 => i16: if GPU { "s16.f16", reg16 <- reg16 } else { widened }
    f16 => u16: if GPU { "u16.f16", reg16 <- reg16 } else { widened }
    f16 => i32: if GPU { "s32.f16", reg32 <- reg16 } else { widened }
    f16 => u32: if GPU { "u32.f16", reg32 <- reg16 } else { widened }
    f16 => i64: if GPU { "s64.f16", reg64 <- reg16 } else { widened }
    f16 => u64: if GPU { "u64.f16", reg64 <- reg16 } else { widened }
    bf16 => i16: if sm_90!() { "s16.bf16", reg16 <- reg16 } else { widened }
    bf16 => u16: if sm_90!() { "u16.bf16", reg16 <- reg16 } else { widened }
    bf16 => i32: if sm_90!() { "s32.bf16", reg32 <- reg16 } else { widened }
    bf16 => u32: if sm_90!() { "u32.bf16", reg32 <- reg16 } else { widened }
    bf16 => i64: if sm_90!() { "s64.bf16", reg64 <- reg16 } else { widened }
    bf16 => u64: if sm_90!() { "u64.bf16", reg64 <- reg16 } else { widened }
}

conversions! { "";
    f64 => f32: if GPU { "f32.f64", reg32 <- reg64 } else { f64_to_f32 }
    f64 => f16: if GPU { "f16.f64", reg16 <- reg64 } else { through_f32 }
    f64 => bf16: if sm_90!() { "bf16.f64", reg16 <- reg64 } else { through_f32 }
    i32 => f32: if GPU { "f32.s32", reg32 <- reg32 } else { integer::to_float }
    u32 => f32: if GPU { "f32.u32", reg32 <- reg32 } else { integer::to_float }
    i64 => f32: if GPU { "f32.s64", reg32 <- reg64 } else { integer::to_float }
    u64 => f32: if GPU { "f32.u64", reg32 <- reg64 } else { integer::to_float }
    i32 => f64: if GPU { "f64.s32", reg64 <- reg32 } else { integer::to_float }
    u32 => f64: if GPU { "f64.u32", reg64 <- reg32 } else { integer::to_float }
    i64 => f64: if GPU { "f64.s64", reg64 <- reg64 } else { integer::to_float }
    u64 => f64: if GPU { "f64.u64", reg64 <- reg64 } else { integer::to_float }
    i16 => f16: if GPU { "f16.s16", reg16 <- reg16 } else { exactly_through_f32 }
    u16 => f16: if GPU { "f16.u16", reg16 <- reg16 } else { exactly_through_f32 }
    i32 => f16: if GPU { "f16.s32", reg16 <- reg32 } else { through_f32 }
    u32 => f16: if GPU { "f16.u32", reg16 <- reg32 } else { through_f32 }
    i64 => f16: if GPU { "f16.s64", reg16 <- reg64 } else { through_f32 }
    u64 => f16: if GPU { "f16.u64", reg16 <- reg64 } else { through_f32 }
    i16 => bf16: if sm_90!() { "bf16.s16", reg16 <- reg16 } else { exactly_through_f32 }
    u16 => bf16: if sm_90!() { "bf16.u16", reg16 <- reg16 } else { exactly_through_f32 }
    i32 => bf16: if sm_90!() { "bf16.s32", reg16 <- reg32 } else { through_f32 }
    u32 => bf16: if sm_90!() { "bf16.u32", reg16 <- reg32 } else { through_f32 }
    i64 => bf16: if sm_90!() { "bf16.s64", reg16 <- reg64 } else { through_f32 }
    u64 => bf16: if sm_90!() { "bf16.u64", reg16 <- reg64 } else { through_f32 }
}

#[inline(always)]
fn f64_to_f32(x: f64, rounding: Rounding) -> f32 {
    let nearest = x as f32;
    nearest.steer(Side::of(x, nearest.into()), rounding)
}

#[inline(always)]
fn widened<I>(x: impl Sixteen, rounding: Rounding) -> I
where
    f32: Convert<I>,
{
    x.widen().convert(rounding)
}

#[inline(always)]
fn exactly_through_f32<T>(x: impl Into<f32>, rounding: Rounding) -> T
where
    f32: Convert<T>,
{
    x.into().convert(rounding)
}

/// Rounding twice in one direction is the same as rounding once. To nearest it is not, as the first result may be a
/// tie that x is not. So x first goes to its odd neighbour, which is never a tie of the narrower format.
#[inline(always)]
fn through_f32<T>(x: impl Convert<f32>, rounding: Rounding) -> T
where
    f32: Convert<T>,
{
    if rounding != Rounding::Nearest {
        return x.convert(rounding).convert(rounding);
    }
    let (down, up) = (x.convert(Rounding::Down), x.convert(Rounding::Up));
    core::hint::select_unpredictable(down.to_bits() & 1 == 1, down, up).convert(rounding)
}
