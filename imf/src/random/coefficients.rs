//! Generated from `tools/recipes/families/random.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// The word whose position is nearest to `1/e`.
pub(crate) const ROOT_WORD_F32: u64 =
    0x5e2d58d8;

/// `e u - 1` at that position.
pub(crate) const ROOT_EXCESS_F32: f64 = -1.2790939141194002e-10;

/// How far from it the series is used.
pub(crate) const SERIES_REACH_F32: f64 = 0.001953125;

/// `P` with `-ln(-ln u) ~ t + t^3 P(t)` and `t = e u - 1`; the error is relative to the whole.
///
/// Degree 1 on `[-0.0053091442, 0.0053622356]`, lowest order first; error `2^-36.6`.
pub(crate) const SERIES_F32: [f32; 2] = [
    0.16666824, -0.041663546,
];

/// The word whose position is nearest to `1/e`.
pub(crate) const ROOT_WORD_F64: u64 =
    0x5e2d58d8b3bcdf1a;

/// `e u - 1` at that position.
pub(crate) const ROOT_EXCESS_F64: f64 = -3.388679846610559e-20;

/// How far from it the series is used.
pub(crate) const SERIES_REACH_F64: f64 = 0.000244140625;

/// `P` with `-ln(-ln u) ~ t + t^3 P(t)` and `t = e u - 1`; the error is relative to the whole.
///
/// Degree 3 on `[-0.00066364302, 0.00067027945]`, lowest order first; error `2^-72.6`.
pub(crate) const SERIES_F64: [f64; 4] = [
    0.1666666666666634, -0.04166666666686253, 0.06666669044211113, -0.03611051743662646,
];
