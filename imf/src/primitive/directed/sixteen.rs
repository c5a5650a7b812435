//! Between `f32` and the 16-bit formats. The portable bodies have no branch, so that loops over them vectorise.

use core::hint::select_unpredictable as select;

use half::{bf16, f16};

use super::Convert;
use super::steer::{Side, Steer};
use crate::primitive::{GPU, Hardware, Native, Rounding, SM_80};

/// `f16` or `bf16`.
pub(crate) trait Sixteen: Copy {
    /// The nearest value, ties to even.
    fn nearest(x: f32) -> Self;
    /// The same value.
    fn widen(self) -> f32;
}

/// Converts x as half of a pair, which ptxas always does in one slot. For a lone value it may choose an instruction
/// that takes eight.
macro_rules! low_of_pair {
    ($form:literal, $x:expr) => {{
        let pair: u32 = ptx!(concat!("cvt.", $form, ".f32 {}, 0f00000000, {};"), reg32 <- reg32 $x);
        pair as u16
    }};
}

/// The digits that `f32` has and `f16` lacks.
const EXTRA_DIGITS: u32 = f32::MANTISSA_DIGITS - f16::MANTISSA_DIGITS;
/// The difference of the two exponent biases, in the place of an `f32`'s exponent.
const REBIAS: u32 = (127 - 15) << 23;
const LEAST_NORMAL: f32 = f16::MIN_POSITIVE.to_f32_const();
const INFINITY: u32 = f16::INFINITY.to_bits() as u32;

impl Sixteen for f16 {
    #[inline(always)]
    fn nearest(x: f32) -> Self {
        if SM_80 {
            return Self::from_bits(low_of_pair!("rn.f16x2", x));
        }
        if GPU {
            return Self::from_bits(ptx!("cvt.rn.f16.f32 {}, {};", reg16 <- reg32 x));
        }
        let normal = shift_to_nearest(x.abs().to_bits().wrapping_sub(REBIAS), EXTRA_DIGITS);
        // The last place of 1/2 is worth 2^-24, as is a subnormal's, so this sum rounds x and counts its units.
        let subnormal = Native::add(x.abs(), 0.5).to_bits().wrapping_sub(0.5f32.to_bits());
        let finite = select(x.abs() < LEAST_NORMAL, subnormal, normal);
        let beyond = select(x.is_nan(), Self::NAN.to_bits().into(), INFINITY);
        let magnitude = select(x.abs() < 65536.0, finite, beyond);
        Self::from_bits((x.to_bits() >> 16 & 0x8000 | magnitude) as u16)
    }

    #[inline(always)]
    fn widen(self) -> f32 {
        if GPU {
            return ptx!("cvt.f32.f16 {}, {};", reg32 <- reg16 self.to_bits());
        }
        let bits = u32::from(self.to_bits());
        let (sign, magnitude) = (bits & 0x8000, bits & 0x7fff);
        let normal = (magnitude << EXTRA_DIGITS) + select(magnitude < INFINITY, REBIAS, 2 * REBIAS);
        // The sum in `nearest`, undone.
        let subnormal = Native::sub(f32::from_bits(0.5f32.to_bits() | magnitude), 0.5).to_bits();
        f32::from_bits(sign << 16 | select(magnitude < Self::MIN_POSITIVE.to_bits().into(), subnormal, normal))
    }
}

// A `bf16` is the high half of an `f32`.
impl Sixteen for bf16 {
    #[inline(always)]
    fn nearest(x: f32) -> Self {
        if SM_80 {
            return Self::from_bits(low_of_pair!("rn.bf16x2", x));
        }
        // Rounding a NaN's payload could leave an infinity or a zero.
        Self::from_bits(shift_to_nearest(select(x.is_nan(), f32::NAN, x).to_bits(), 16) as u16)
    }

    #[inline(always)]
    fn widen(self) -> f32 {
        f32::from_bits(u32::from(self.to_bits()) << 16)
    }
}

/// bits / 2^count to nearest, ties to even. A carry out of a significand goes into the exponent, as it should.
#[inline(always)]
fn shift_to_nearest(bits: u32, count: u32) -> u32 {
    let (below_half, odd) = ((1 << (count - 1)) - 1, bits >> count & 1);
    bits.wrapping_add(below_half + odd) >> count
}

impl Convert<f16> for f32 {
    #[inline(always)]
    fn convert(self, rounding: Rounding) -> f16 {
        match rounding {
            Rounding::Nearest => f16::nearest(self),
            Rounding::Zero if SM_80 => f16::from_bits(low_of_pair!("rz.f16x2", self)),
            _ if GPU => f16::from_bits(ptx_rounded!(rounding, "cvt", "", "f16.f32 {}, {};", reg16 <- reg32 self)),
            _ => from_nearest(self, rounding),
        }
    }
}

impl Convert<bf16> for f32 {
    #[inline(always)]
    fn convert(self, rounding: Rounding) -> bf16 {
        match rounding {
            Rounding::Nearest => bf16::nearest(self),
            Rounding::Zero if SM_80 => bf16::from_bits(low_of_pair!("rz.bf16x2", self)),
            _ if sm_90!() => {
                bf16::from_bits(ptx_rounded!(rounding, "cvt", "", "bf16.f32 {}, {};", reg16 <- reg32 self))
            }
            _ => from_nearest(self, rounding),
        }
    }
}

#[inline(always)]
fn from_nearest<T: Sixteen + Steer>(x: f32, rounding: Rounding) -> T {
    let nearest = T::nearest(x);
    nearest.steer(Side::of(x, nearest.widen()), rounding)
}
