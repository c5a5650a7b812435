//! Generated from `tools/recipes/families/root.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// By how many binades to lower the guess, to narrow `u` most.
pub(crate) const SQUARE_OFFSET: f64 = 0.25;

/// `u^(-1/2)`; the error is relative.
///
/// Degree 2 on `[0.74999, 0.84376]`, lowest order first; error `2^-15.9`.
pub(crate) const SQUARE_F32: [f32; 3] = [
    2.102356, -1.7609307, 0.6631541,
];

/// `u^(-1/2)`; the error is relative.
///
/// Degree 3 on `[0.74999, 0.84376]`, lowest order first; error `2^-21.0`.
pub(crate) const SQUARE_F64: [f64; 4] = [
    2.4527225494384766, -3.0821990966796875, 2.322591781616211, -0.6941180229187012,
];

/// By how many binades to lower the guess, to narrow `u` most.
pub(crate) const CUBE_OFFSET: f64 = 0.21875;

/// `u^(-1/3)`; the error is relative.
///
/// Degree 2 on `[0.671865, 0.796324]`, lowest order first; error `2^-15.2`.
pub(crate) const CUBE_F32: [f32; 3] = [
    1.7266347, -1.1792127, 0.45937058,
];

/// `u^(-1/3)`; the error is relative.
///
/// Degree 3 on `[0.671865, 0.796324]`, lowest order first; error `2^-19.9`.
pub(crate) const CUBE_F64: [f64; 4] = [
    1.9184446334838867, -1.9659862518310547, 1.533167839050293, -0.48763251304626465,
];
