//! Conversions to and from the floats of eight bits and fewer, and to tf32. None has a branch.

use core::hint::select_unpredictable as select;

use half::f16;

use super::{Conversions, Floats, Rounding};
use crate::formats::minifloat::{f8e8m0, slot};
use crate::formats::{Beyond, Format, Minifloat, Precision};
use crate::target::Native;

/// The last places that tf32 lacks.
pub(crate) const TF32_LOST: u32 = (1 << 13) - 1;

/// A pair of minifloats travels as its bits, with lane 0 lowest.
pub(crate) trait Minifloats {
    /// The nearest finite value, ties to even. A NaN gives the last positive code, whether or not that is a NaN.
    #[inline(always)]
    fn to_minifloat<F: Precision, M: Minifloat>(x: F) -> M {
        let (lost, unit) = (F::FRACTION_BITS - M::FRACTION_BITS, F::LEAST_NORMAL_CODE);
        let rebias = (F::BIAS - M::BIAS) as u64 * unit;
        let (largest, least_normal) = (F::from_code((M::LARGEST_CODE << lost) + rebias), rebias + unit);
        let size = select(x.abs() < largest, x.abs(), largest);
        // Beside this power of two, the last place is the format's. The sum rounds, and its low bits count those places.
        let binade = select(size > F::from_code(least_normal), size.code() & F::INFINITY_CODE, least_normal);
        let places = Native::add(size, F::from_code(binade + u64::from(lost) * unit)).code() as u32;
        let magnitude = places.wrapping_add(((binade - least_normal) >> lost) as u32);
        let sign = (x.code() >> (F::WIDTH - M::WIDTH) & M::SIGN_CODE) as u32;
        M::from_code(select(x.to_f64().is_nan(), M::SIGN_CODE as u32 - 1, sign | magnitude).into())
    }

    #[inline(always)]
    fn half_to_minifloat<M: Minifloat>(x: f16) -> M {
        Native::to_minifloat(Native::widen(x))
    }

    #[inline(always)]
    fn to_minifloat_pair<M: Minifloat>(low: f32, high: f32) -> u32 {
        (Native::to_minifloat::<f32, M>(low).code() | Native::to_minifloat::<f32, M>(high).code() << slot::<M>()) as u32
    }

    /// The same value. With its fields in their places, a code is an `f16` that is too small by a power of two.
    #[inline(always)]
    fn from_minifloat<M: Minifloat>(x: M) -> f32 {
        let (code, magnitude) = (x.code() as u32, x.code() as u32 & (M::SIGN_CODE as u32 - 1));
        let fields = (code & M::SIGN_CODE as u32) << (16 - M::WIDTH) | magnitude << (10 - M::FRACTION_BITS);
        let small = Native::widen(f16::from_bits(fields as u16));
        let scale = (1 << (f16::BIAS - M::BIAS)) as f32;
        match M::BEYOND {
            Beyond::Ieee => small,
            Beyond::Nan => select(magnitude > M::LARGEST_CODE as u32, f32::NAN, Native::mul(small, scale)),
            Beyond::Nothing => Native::mul(small, scale),
        }
    }

    #[inline(always)]
    fn from_minifloat_pair<M: Minifloat>(pair: u32) -> [f32; 2] {
        let lane = |bits: u32| Native::from_minifloat(M::from_code(bits.into()));
        [lane(pair), lane(pair >> slot::<M>())]
    }

    /// |x| as a power of two, rounded toward zero or up. It saturates at both ends.
    #[inline(always)]
    fn to_scale(x: f32, rounding: Rounding) -> f8e8m0 {
        let bits = x.abs().to_bits();
        // The least scale is a subnormal `f32`, halfway up to the first normal one.
        let raise = select(bits > 1 << 22, (1 << 23) - 1, 0);
        let exponent = (bits + if rounding == Rounding::Up { raise } else { 0 }) >> 23;
        f8e8m0::from_bits(select(x.is_nan(), 255, exponent.min(254)) as u8)
    }

    /// x with ten bits of fraction, to nearest or toward zero.
    #[inline(always)]
    fn to_tf32(x: f32, rounding: Rounding) -> f32 {
        let half = if rounding == Rounding::Nearest { TF32_LOST / 2 + (x.to_bits() >> 13 & 1) } else { 0 };
        chop_to_tf32(x, half)
    }
}

/// x with `increment` added to its bits, and the last places dropped. Neither may touch a NaN's payload.
#[inline(always)]
pub(crate) fn chop_to_tf32(x: f32, increment: u32) -> f32 {
    f32::from_bits(select(x.is_nan(), f32::NAN.to_bits(), x.to_bits().wrapping_add(increment)) & !TF32_LOST)
}
