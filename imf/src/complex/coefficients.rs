//! Generated from `tools/recipes/families/complex.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// `P` with `sinh(x) / x ~ 1 + x^2 P(x^2)`; the error is absolute.
///
/// Degree 3 on `[0.0, 1.0]`, lowest order first; error `2^-31.2`.
pub(crate) const SINH_F32: [f32; 4] = [
    0.16666667, 0.008333316, 0.0001984142, 2.7915382e-6,
];

/// `P` with `sinh(x) / x ~ 1 + x^2 P(x^2)`; the error is absolute.
///
/// Degree 6 on `[0.0, 1.0]`, lowest order first; error `2^-61.5`.
pub(crate) const SINH_F64: [f64; 7] = [
    0.16666666666666669, 0.00833333333333297, 0.00019841269841531204, 2.7557319130377575e-6, 2.5052126856473763e-8,
    1.6057000484568676e-10, 7.76589885859289e-13,
];

/// `P` with `atan(t) / t ~ 1 + t^2 P(t^2)` up to `tan(π/8)`; absolute error `2^-35.3`.
pub(crate) static ATAN_F32: [f32; 6] = [
    -0.3333333, 0.19999903, -0.14282009, 0.11044654, -0.08475802, 0.047426086,
];

/// The tails of its first coefficients.
pub(crate) static ATAN_TAILS_F32: [f32; 2] = [
    -1.1568873e-8, 6.8026136e-9,
];

/// `π/4` as an `f32` head and tail.
pub(crate) const QUARTER_PI_F32: [f64; 2] = [
    0.7853981852531433, -2.1855694143368964e-8,
];

/// `P` with `atan(t) / t ~ 1 + t^2 P(t^2)` up to `tan(π/8)`; absolute error `2^-68.9`.
pub(crate) static ATAN_F64: [f64; 13] = [
    -0.3333333333333333, 0.19999999999999882, -0.14285714285695275, 0.11111111109553547, -0.09090909015521259,
    0.07692305342522958, -0.06666617036777249, 0.058816212535072555, -0.052555185054535186, 0.04705330682880152,
    -0.040540692644838894, 0.0295888193561933, -0.012958297207294517,
];

/// The tails of its first coefficients.
pub(crate) static ATAN_TAILS_F64: [f64; 3] = [
    -1.5985312403808374e-17, 1.255504647087161e-17, -5.166813965073204e-18,
];

/// `π/4` as an `f64` head and tail.
pub(crate) const QUARTER_PI_F64: [f64; 2] = [
    0.7853981633974483, 3.061616997868383e-17,
];
