//! Generated from `tools/recipes/families/trig_sixteen.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// `pi` as an `f32` head and tail, both positive.
pub(crate) const PI_WORDS: [f64; 2] = [
    3.141592502593994, 1.5099580252808664e-7,
];

/// The binary fraction of `1/pi`, most significant word first.
pub(crate) static ONE_OVER_PI: [u64; 3] = [
    0x517cc1b727220a94, 0xfe13abe8fa9a6ee0, 0x6db14acc9e21c820,
];

/// `P` with `sin r ~ r + r P(r^2)`, tuned for `sin x`; the error is relative.
///
/// Degree 4 on `[0.0, 2.4871798]`, lowest order first; error `2^-22.2`.
pub(crate) const SIN: [f32; 5] = [
    4.662622e-8, -0.16666713, 0.008334113, -0.00019876793, 2.7378542e-6,
];

/// `P` with `sin r ~ r + r P(r^2)`, tuned for `cos x`; the error is relative.
///
/// Degree 4 on `[0.0, 2.4871798]`, lowest order first; error `2^-22.7`.
pub(crate) const COS: [f32; 5] = [
    -1.1299577e-8, -0.16666698, 0.008333728, -0.000198461, 2.6734422e-6,
];
