//! Generated from `tools/recipes/families/exp_sixteen.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// `log2 e` as an `f32` head and tail.
pub(crate) const LOG2_OF_E: [f64; 2] = [
    1.4426950216293335, 1.925963033500011e-8,
];

/// `log2 10` as an `f32` head and tail.
pub(crate) const LOG2_OF_10: [f64; 2] = [
    3.321928024291992, 7.059536955011936e-8,
];

/// `P` with `2^r ~ 1 + r P(r)`, tuned for `2^x`; the error is relative to `2^r`.
///
/// Degree 4 on `[-0.5, 0.5]`, lowest order first; error `2^-23.3`.
pub(crate) const EXP2: [f32; 5] = [
    0.693147, 0.24022242, 0.05550701, 0.009671497, 0.0013273902,
];

/// `P` with `2^r ~ 1 + r P(r)`, tuned for `e^x`; the error is relative to `2^r`.
///
/// Degree 4 on `[-0.5, 0.5]`, lowest order first; error `2^-23.3`.
pub(crate) const EXP: [f32; 5] = [
    0.693147, 0.24022242, 0.05550701, 0.009671497, 0.0013273902,
];

/// `P` with `2^r ~ 1 + r P(r)`, tuned for `10^x`; the error is relative to `2^r`.
///
/// Degree 4 on `[-0.5, 0.5]`, lowest order first; error `2^-21.8`.
pub(crate) const EXP10: [f32; 5] = [
    0.6931471, 0.24022381, 0.05550658, 0.009666451, 0.0013238693,
];
