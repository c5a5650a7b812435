//! Generated from `tools/recipes/families/log.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// `P` with `ln(1 + m) ~ m - m^2/2 + m^3 P(m)`; the error is relative to the square root of the whole.
///
/// Degree 7 on `[-0.26, 0.5]`, lowest order first; error `2^-28.4`.
pub(crate) const LOG_F32: [f32; 8] = [
    0.33333504, -0.25000292, 0.19988674, -0.16636881, 0.14487696, -0.13279314, 0.106769636, -0.046286505,
];

/// `P` with `2 atanh(u/2) ~ u + u^3 P(u^2)`; the error is relative to the whole.
///
/// Degree 2 on `[0.0, 0.1600032]`, lowest order first; error `2^-28.3`.
pub(crate) const SERIES_F32: [f32; 3] = [
    0.083333686, 0.012486791, 0.002372033,
];

/// `P` with `2 atanh(u/2) ~ u + u^3 P(u^2)`; the error is relative to the whole.
///
/// Degree 6 on `[0.0, 0.1600032]`, lowest order first; error `2^-55.8`.
pub(crate) const SERIES_F64: [f64; 7] = [
    0.08333333333334123, 0.012499999998764276, 0.002232142922780498, 0.0004340261220932007, 8.880073437467217e-5,
    1.8615275621414185e-5, 4.691075446316972e-6,
];

/// `ln 2` as an `f32` head and tail.
pub(crate) const LN2_F32: [f64; 2] = [
    0.6931471824645996, -1.9046542121259336e-9,
];

/// `ln 2` as an `f64` head and tail.
pub(crate) const LN2_F64: [f64; 2] = [
    0.6931471805599453, 2.319046507662226e-17,
];

/// `log2(e)` as an `f32` head and tail.
pub(crate) const LOG2_E_F32: [f64; 2] = [
    1.4426950216293335, 1.925963033500011e-8,
];

/// `log2(e)` as an `f64` head and tail.
pub(crate) const LOG2_E_F64: [f64; 2] = [
    1.4426950408889634, 2.0355273748594706e-17,
];

/// `P` with `log2(1 + m) ~ c m + m P(m)`, where `c` is `log2(e)`, rounded; the error is relative to the whole.
///
/// Degree 9 on `[-0.29289322, 0.41421356]`, lowest order first; error `2^-27.6`.
pub(crate) const LOG2_F32: [f32; 10] = [
    1.920058e-8, -0.72134733, 0.4808982, -0.36069787, 0.28857034, -0.2395965, 0.20453867, -0.19114867, 0.18656527,
    -0.110232756,
];

/// `log10(2)` as an `f32` head and tail.
pub(crate) const LOG10_2_F32: [f64; 2] = [
    0.3010300099849701, -1.432098883924482e-8,
];

/// `log10(e)` as an `f32` head and tail.
pub(crate) const LOG10_E_F32: [f64; 2] = [
    0.4342944920063019, -1.0103050840370997e-8,
];

/// `log10(e)` as an `f64` head and tail.
pub(crate) const LOG10_E_F64: [f64; 2] = [
    0.4342944819032518, 1.0983198294360695e-17,
];

/// `P` with `log10(1 + m) ~ c m + m P(m)`, where `c` is `log10(e)`, rounded; the error is relative to the whole.
///
/// Degree 9 on `[-0.29289322, 0.41421356]`, lowest order first; error `2^-27.7`.
pub(crate) const LOG10_F32: [f32; 10] = [
    -1.0120826e-8, -0.21714719, 0.1447648, -0.108580746, 0.086867586, -0.07212765, 0.06158593, -0.05754147, 0.056083325,
    -0.033089604,
];

/// `P` with `2 atanh(u/2) ~ u + u^3 P(u^2)`; the error is relative to the whole.
///
/// Degree 3 on `[0.0, 0.11775136]`, lowest order first; error `2^-34.9`.
pub(crate) const PRECISE_F32: [f32; 4] = [
    0.08333333, 0.012500266, 0.0022273546, 0.00046932267,
];

/// The derivative of `2 atanh(u/2)`, in `u^2`.
///
/// Degree 1 on `[0.0, 0.11775136]`, lowest order first; error `2^-12.6`.
pub(crate) const SLOPE_F32: [f32; 2] = [
    1.0, 0.25624916,
];

/// The logarithm of the number that is 3/4 ulp above the largest `f32`, as head and tail.
pub(crate) const OVERFLOW_F32: [f64; 2] = [
    88.72283935546875, -2.5869690034596715e-7,
];

/// `P` with `2 atanh(u/2) ~ u + u^3 P(u^2)`; the error is relative to the whole.
///
/// Degree 7 on `[0.0, 0.11775136]`, lowest order first; error `2^-66.2`.
pub(crate) const PRECISE_F64: [f64; 8] = [
    0.08333333333333333, 0.012500000000001623, 0.002232142856975595, 0.0004340277857062077, 8.877820591088308e-5,
    1.8783042124289967e-5, 4.0436910025751185e-6, 1.0109524737345055e-6,
];

/// The derivative of `2 atanh(u/2)`, in `u^2`.
///
/// Degree 2 on `[0.0, 0.11775136]`, lowest order first; error `2^-15.2`.
pub(crate) const SLOPE_F64: [f64; 3] = [
    1.0, 0.25, 0.0625,
];

/// The logarithm of the number that is 3/4 ulp above the largest `f64`, as head and tail.
pub(crate) const OVERFLOW_F64: [f64; 2] = [
    709.782712893384, 2.371928379817048e-14,
];

/// `P` with `atanh(s) ~ s + s^3 P(s^2)`; the error is relative to the whole.
///
/// Degree 3 on `[0.0, 0.074381653]`, lowest order first; error `2^-30.7`.
pub(crate) const ATANH_F32: [f32; 4] = [
    0.3333331, 0.20002961, 0.14167374, 0.12942244,
];

/// `P` with `atanh(s) ~ s + s^3 P(s^2)`; the error is relative to the whole.
///
/// Degree 8 on `[0.0, 0.074381653]`, lowest order first; error `2^-60.0`.
pub(crate) const ATANH_F64: [f64; 9] = [
    0.3333333333333346, 0.19999999999932258, 0.14285714298157076, 0.11111109991637572, 0.09090965986251831,
    0.07690566778182983, 0.06699281930923462, 0.05518829822540283, 0.07430493831634521,
];

/// `P` with `ln(1 + m) ~ m P(m)`; an error of `2^-24` is one ulp of the whole.
///
/// Degree 7 on `[-0.25, 0.5]`, lowest order first; error `2^-22.5`.
pub(crate) const LA_LN_F32: [f32; 8] = [
    1.0, -0.5000017, 0.33330885, -0.24979304, 0.2008936, -0.17328236, 0.14180943, -0.067675136,
];

/// `P` with `log2(1 + m) ~ m P(m)`; an error of `2^-24` is one ulp of the whole.
///
/// Degree 7 on `[-0.29289322, 0.41421356]`, lowest order first; error `2^-22.5`.
pub(crate) const LA_LOG2_F32: [f32; 8] = [
    1.442695, -0.7213525, 0.4809144, -0.36023286, 0.2872736, -0.2491696, 0.23311439, -0.14390144,
];

/// `P` with `log10(1 + m) ~ m P(m)`; an error of `2^-24` is one ulp of the whole.
///
/// Degree 8 on `[-0.29289322, 0.41421356]`, lowest order first; error `2^-24.3`.
pub(crate) const LA_LOG10_F32: [f32; 9] = [
    0.43429446, -0.21714719, 0.14476912, -0.10858252, 0.08666096, -0.07193726, 0.065012805, -0.06232674, 0.03762281,
];

/// `P` with `ln((1 + s) / (1 - s)) ~ s P(s^2)`; the error is relative to the whole.
///
/// Degree 7 on `[0.0, 0.0400008]`, lowest order first; error `2^-55.5`.
pub(crate) const LA_LN_F64: [f64; 8] = [
    2.0, 0.6666666666667374, 0.39999999995896596, 0.2857142941959987, 0.22222137451171875, 0.18186378479003906,
    0.15249979496002197, 0.15368664264678955,
];

/// `P` with `asinh(v) ~ v + v^3 P(v^2)`; the error is relative to the whole.
///
/// Degree 3 on `[0.0, 0.27245781]`, lowest order first; error `2^-24.4`.
pub(crate) const LA_ASINH_F32: [f32; 4] = [
    -0.16666153, 0.07480971, -0.042406164, 0.019451626,
];
