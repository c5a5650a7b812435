//! A quick screen for the digamma function, and hard cases.

use std::f64::consts::PI;

use imf_catalogue::Word;
use rug::Float;

use super::PRECISION;
use crate::value::{from_f64, to_f64};

/// ψ(x) of an `f32`, to 36 bits.
pub fn screen(x: f64, _: usize) -> f64 {
    let value = if x < 0.0 {
        let r = x - x.round();
        if r == 0.0 { f64::NAN } else { of_positive(1.0 - x) - PI / (PI * r).tan() }
    } else {
        of_positive(x)
    };
    if value.abs() < 2f64.powi(-9) { Float::with_val(64, x).digamma().to_f64() } else { value }
}

/// By the recurrence, and then the asymptotic series.
fn of_positive(mut x: f64) -> f64 {
    let mut sum = 0.0;
    while x < 16.0 {
        (sum, x) = (sum - 1.0 / x, x + 1.0);
    }
    let u = 1.0 / (x * x);
    sum + x.ln() - 0.5 / x - u * (1.0 / 12.0 - u * (1.0 / 120.0 - u * (1.0 / 252.0 - u * (1.0 / 240.0 - u / 132.0))))
}

/// The zero above the pole at -n, by Newton's method with a difference for the slope. For n = 0 that is the positive one.
fn zero_above(n: f64) -> f64 {
    let digamma = |x: f64| Float::with_val(PRECISION, x).digamma().to_f64();
    let start = if n == 0.0 { 1.46 } else { 0.5 - ((n + 0.5).ln() / PI).atan() / PI - n };
    (0..6).fold(start, |x, _| x - digamma(x) / (digamma(x + 1.0 / 1024.0) - digamma(x - 1.0 / 1024.0)) / 512.0)
}

/// The poles and the ends of the pieces, and all distances from some zeros.
pub fn cases<F: Word>() -> Vec<u64> {
    let zeros = [0.0, 1.0, 2.0, 3.0, 6.0, 7.0, 8.0, 63.0, 64.0, 100.0, 5e4].map(|n| from_f64(F::KIND, zero_above(n)));
    let steps = (0..F::KIND.fraction_bits().unwrap_or(0) - 6).step_by(2).flat_map(|power| [1 << power, -1 << power]);
    let near_zeros = steps.chain([0]).flat_map(|step| zeros.map(|zero| zero.wrapping_add_signed(step)));
    let poles = [1.0, 2.0, 7.0, 8.0, 1000.0, 65536.0].map(|pole: f64| -pole);
    let ends = (-10..15).flat_map(|octave| (4..8).map(move |quarters| f64::from(quarters) * 2f64.powi(octave)));
    let words = ends.chain(poles).chain([-1.0 / 256.0]).map(|x| from_f64(F::KIND, x));
    near_zeros.chain(words.flat_map(|word| word - 1..=word + 1)).collect()
}

/// Moves some negative `f64` rows to near a zero, where the terms of the reflection cancel.
pub fn near_zeros(row: &mut [u64]) {
    let x = to_f64(f64::KIND, row[0]);
    if (-1e12..-1.0).contains(&x) && row[0] >> 8 & 3 == 1 {
        let pole = x.floor();
        row[0] = (pole + (PI / (0.5 - pole).ln()).atan() / PI).to_bits();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_agrees_with_mpfr() {
        for x in cases::<f32>().into_iter().map(|word| f64::from(f32::from_word(word))).filter(|x| x.fract() != 0.0) {
            assert!((Float::with_val(PRECISION, x).digamma() / screen(x, 0) - 1u32).abs() < 2f64.powi(-36), "{x}");
        }
    }

    #[test]
    fn the_zeros_are_zeros() {
        for n in [0.0, 1.0, 2.0, 100.0] {
            assert!(Float::with_val(PRECISION, zero_above(n)).digamma().abs() < 1e-12, "{n}");
        }
    }
}
