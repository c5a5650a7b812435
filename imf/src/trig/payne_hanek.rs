//! The reduction of huge angles, after Payne and Hanek.
//!
//! x is an integer times a power of two, so only a window of the bits of 2/π matters to x × 2/π: earlier bits add whole
//! turns, and later ones next to nothing. No `f32` is within 2^-30 of a quadrant of a multiple of π/4, and no `f64` within
//! 2^-63, so 126 bits of fraction leave enough after the cancellation.

use core::f64::consts::FRAC_PI_2;

use super::Angle;
use super::coefficients::{HALF_PI_F64, TWO_OVER_PI};
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real};

/// Reduces x, or x - π/4, for |x| ≥ 1.
#[inline(always)]
pub(super) fn payne_hanek<F: Precision, C: Cx>(x: Real<F, C>, less_quarter_pi: bool) -> Angle<F, C> {
    let turns = turns(x).wrapping_sub(u128::from(less_quarter_pi) << 125);
    let rest = radians((turns << 2) as i128);
    // The product with 0 turns an infinity into NaN.
    let rest = DoubleWord { head: rest.head + x * 0.0, ..rest };
    Angle { quadrant: F::Bits::of((turns.wrapping_add(1 << 125) >> 126) as u64), rest }
}

/// x / 2π modulo 1, in units of 2^-128.
#[inline(always)]
fn turns<F: Precision, C: Cx>(x: Real<F, C>) -> u128 {
    let bits = x.to_bits().widen();
    let significand = bits & ((1 << F::FRACTION_BITS) - 1) | 1 << F::FRACTION_BITS;
    // With x = significand × 2^e, the window starts at the bit worth 2^(1-e), which is the table's bit e + 62.
    let biased = (bits >> F::FRACTION_BITS) as usize & (2 * F::BIAS as usize + 1);
    let start = biased.saturating_sub(F::BIAS as usize + F::FRACTION_BITS as usize - 62);
    // The limit changes nothing. Without it LLVM 7 loses the range of `start`, and checks each index.
    let first = (start / 64).min(TWO_OVER_PI.len() - 4);
    let product = |word: usize| {
        let (index, shift) = (first + word, start % 64);
        u128::from(significand) * u128::from(TWO_OVER_PI[index] << shift | TWO_OVER_PI[index + 1] >> 1 >> (63 - shift))
    };
    let turns = (product(0) << 64).wrapping_add(product(1)).wrapping_add(F::pick(0, product(2) >> 64));
    if x < 0.0 { turns.wrapping_neg() } else { turns }
}

/// Converts an angle from units of 2^-128 of a quadrant.
#[inline(always)]
fn radians<F: Precision, C: Cx>(angle: i128) -> DoubleWord<F, C> {
    // Three pieces of at most 43 bits, each exact in `f64`.
    const PIECE: f64 = 1.0 / (1u64 << 43) as f64;
    // The lowest piece is not shifted: Rust-CUDA's 128-bit shift by 0 is undefined.
    let piece = |bits: i128| Real::<f64, C>::new((bits as i64 & ((1 << 43) - 1)) as f64);
    let high = Real::<f64, C>::new((angle >> 86) as i64 as f64) * (2.0 * PIECE);
    let (middle, low) = (piece(angle >> 43) * (2.0 * PIECE * PIECE), piece(angle) * (2.0 * PIECE * PIECE * PIECE));
    if F::SINGLE {
        let radians = (high + middle) * FRAC_PI_2;
        let head = radians.convert::<F>();
        return DoubleWord { head, tail: (radians - head.convert::<f64>()).convert() };
    }
    // `high` is a multiple of the last place of `middle`, which makes their sum exact in either order.
    let sum = DoubleWord::ordered_sum(high, middle);
    let quadrants = DoubleWord::ordered_sum(sum.head, sum.tail + low);
    let radians = (quadrants * DoubleWord::new(HALF_PI_F64[0], HALF_PI_F64[1])).normalise();
    DoubleWord { head: radians.head.convert(), tail: radians.tail.convert() }
}
