//! Generated from `tools/recipes/families/log_sixteen.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// `P` with `log2(1 + m) ~ m P(m)`, tuned; the error is relative.
///
/// Degree 8 on `[-0.29289322, 0.41421356]`, lowest order first; error `2^-25.0`.
pub(crate) const LOG2: [f32; 9] = [
    1.442695, -0.72134733, 0.48090908, -0.36070368, 0.2879517, -0.23896377, 0.21545468, -0.20706046, 0.12619804,
];

/// `log 2` as a 16-bit head and an `f32` tail.
pub(crate) const LOG_OF_2: [f64; 2] = [
    0.693145751953125, 1.428606765330187e-6,
];

/// `P` with `log(1 + m) ~ m P(m)`, tuned; the error is relative.
///
/// Degree 8 on `[-0.29289322, 0.41421356]`, lowest order first; error `2^-24.9`.
pub(crate) const LOG: [f32; 9] = [
    1.0, -0.4999999, 0.33333966, -0.25001746, 0.19961517, -0.16571042, 0.14924169, -0.14303705, 0.08711644,
];

/// `log10 2` as a 16-bit head and an `f32` tail.
pub(crate) const LOG10_OF_2: [f64; 2] = [
    0.30103302001953125, -3.024355464731343e-6,
];

/// `P` with `log10(1 + m) ~ m P(m)`, tuned; the error is relative.
///
/// Degree 8 on `[-0.29289322, 0.41421356]`, lowest order first; error `2^-24.3`.
pub(crate) const LOG10: [f32; 9] = [
    0.43429446, -0.21714719, 0.14476927, -0.10858322, 0.08665516, -0.07190974, 0.06504529, -0.06255506, 0.03782053,
];
