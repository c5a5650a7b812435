//! Quantiles at (word + 1/2) / 2^width, which MPFR holds exactly.

use rug::Float;

use super::{PRECISION, erf};

/// Every word is as typical as another.
pub const ALL_32: &[(f64, f64)] = &[(0.0, u32::MAX as f64)];
/// As [`ALL_32`].
pub const ALL_64: &[(f64, f64)] = &[(0.0, u64::MAX as f64)];

fn position<const WIDTH: u32>(word: Float) -> Float {
    (word + 0.5) >> WIDTH
}

/// The nearest `f32` below 1.
pub fn uniformf(word: u32) -> f32 {
    // An `f64` holds the position, and makes the sweep quick.
    (((f64::from(word) + 0.5) / 2f64.powi(32)) as f32).min(1f32.next_down())
}

/// The nearest `f64` below 1.
pub fn uniform(word: u64) -> f64 {
    position::<64>(Float::with_val(PRECISION, word)).to_f64().min(1f64.next_down())
}

/// Φ⁻¹(u).
pub fn normal<const WIDTH: u32>(word: Float) -> Float {
    erf::cdfnorminv(position::<WIDTH>(word))
}

/// -ln(1 - u).
pub fn exponential<const WIDTH: u32>(word: Float) -> Float {
    -(-position::<WIDTH>(word)).ln_1p()
}

/// -ln(-ln u). Beside the zero, cancellation takes up to 66 bits.
pub fn gumbel<const WIDTH: u32>(word: Float) -> Float {
    let u = Float::with_val(2 * PRECISION, position::<WIDTH>(word));
    Float::with_val(PRECISION, -(-u.ln()).ln())
}

/// Words at every order of distance from the ends, and from the zeros at 1/2 and 1/e.
pub fn cases<const WIDTH: u32>() -> Vec<u64> {
    let at_zero = Float::with_val(PRECISION, -1).exp() << WIDTH;
    // An `f64` has too few digits for the word.
    let high = at_zero.to_f64() as u64;
    let at_zero = high.wrapping_add_signed((at_zero - high).to_f64().floor() as i64);
    let powers = (0..WIDTH - 1).flat_map(|power| [(1u64 << power) - 1, 1 << power]);
    let distances = powers.flat_map(|distance| [distance, !distance]);
    let words =
        distances.flat_map(|distance| [0, 1 << (WIDTH - 1), at_zero].map(|word: u64| word.wrapping_add(distance)));
    words.map(|word| word & u64::MAX >> (64 - WIDTH)).collect()
}
