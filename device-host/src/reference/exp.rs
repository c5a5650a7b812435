//! The sigmoid, and hard cases for the exponentials and the hyperbolic functions.

use std::f64::consts::{LN_2, LOG10_2};

use imf_catalogue::Word;
use rug::Float;

use crate::value::from_f64;

/// The least exponent that a softmax commonly meets.
pub const SOFTMAX: f64 = -100.0;

/// 1 / (1 + e^-x).
pub fn sigmoid(x: Float) -> Float {
    // MPFR's exponent range ends too. Beyond it e^x is zero, which is as good as the true value.
    ((-x).exp() + 1u32).recip()
}

/// Hard arguments in base e: those of [`binary_cases`], and those at which some function changes its method.
pub fn natural_cases<F: Word>() -> Vec<u64> {
    let joins = (0..60).flat_map(|k| [1.5f64.ln(), 0.5f64.atanh()].map(|offset| f64::from(k - 30) * LN_2 + offset));
    let limits = [0.5625, 10.0, 17.0, 20.0, 34.0, 37.0, 64.0, 74.0, 86.0, 87.0, 104.0, 707.0, 708.0, 746.0];
    // e^x - 1 is just below 1/2 here.
    let cancelling = [0.405_464_962_763_049_83];
    around::<F>(half_steps::<F>(LN_2).chain(joins).chain(limits).chain(cancelling))
}

/// Hard arguments in base 2: where the result is a power of two, and halfway between, until it has underflowed.
pub fn binary_cases<F: Word>() -> Vec<u64> {
    around::<F>(half_steps::<F>(1.0))
}

/// Hard arguments in base 10: those of [`binary_cases`], and the integers.
pub fn decimal_cases<F: Word>() -> Vec<u64> {
    around::<F>(half_steps::<F>(LOG10_2).chain((1..=324).map(f64::from)).chain([37.75, 307.5]))
}

/// The multiples of half a step. The middle of `f64`'s range is like its start, and is left out.
fn half_steps<F: Word>(step: f64) -> impl Iterator<Item = f64> {
    let last = 2 * (F::KIND.bias().unwrap_or(0) + F::KIND.fraction_bits().unwrap_or(0) as i32 + 3);
    (1..=last).filter(move |&count| count < 310 || count > last - 120).map(move |count| f64::from(count) * step / 2.0)
}

/// Each value and its two neighbours, with both signs.
fn around<F: Word>(values: impl Iterator<Item = f64>) -> Vec<u64> {
    let words = values.map(|value| from_f64(F::KIND, value)).flat_map(|word| [word - 1, word, word + 1]);
    words.flat_map(|word| [word, word ^ F::KIND.sign_bit()]).collect()
}
