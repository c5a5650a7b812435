//! Stochastic rounding, whose result is x on average.

use core::hint::select_unpredictable as select;

use half::{bf16, f16};

use crate::formats::Format;

/// x as an `f16`, rounded by chance. Where |x| lies a fraction t of the way from one value to the next, it rounds away
/// from zero exactly when t + `random` / 2^32 ≥ 1. The value after 65504 is infinity, which counts as 2^16.
///
/// ```
/// let x = 1.0 + 0.25 / 1024.0;
/// assert_eq!(imf::float2half_rs(x, 0xbfff_ffff).to_bits(), 0x3c00);
/// assert_eq!(imf::float2half_rs(x, 0xc000_0000).to_bits(), 0x3c01);
/// ```
#[inline(always)]
pub fn float2half_rs(x: f32, random: u32) -> f16 {
    round_by_chance(x, random, f16::INFINITY_CODE)
}

/// x as a `bf16`, rounded by chance as in [`float2half_rs`].
#[inline(always)]
pub fn float2bfloat16_rs(x: f32, random: u32) -> bf16 {
    round_by_chance(x, random, bf16::INFINITY_CODE)
}

/// No magnitude goes past the code `most`. A NaN gives the last positive code.
#[inline(always)]
pub(crate) fn round_by_chance<H: Format>(x: f32, random: u32, most: u64) -> H {
    let (bits, lost) = (x.abs().to_bits(), f32::FRACTION_BITS - H::FRACTION_BITS);
    let magnitude = if H::HAS_SINGLE_RANGE {
        (bits + (random >> (32 - lost))) >> lost
    } else {
        // The exponent field of the format's least normal number, and how far x is from that binade.
        let (first, field) = ((f32::BIAS - H::BIAS + 1) as u32, bits >> f32::FRACTION_BITS);
        let (below, above) = (first.saturating_sub(field), field.saturating_sub(first));
        // With 32 bits of t. A subnormal `f32` is shifted out altogether.
        let places = u64::from(bits << 8 | 1 << 31) << 24 >> (lost + below).min(63);
        ((places + u64::from(random)) >> 32) as u32 + (above << H::FRACTION_BITS)
    };
    let sign = x.to_bits() >> (32 - H::WIDTH) & H::SIGN_CODE as u32;
    H::from_code(select(x.is_nan(), H::SIGN_CODE as u32 - 1, sign | magnitude.min(most as u32)).into())
}
