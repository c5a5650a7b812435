//! Generated from `tools/recipes/families/trig.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// `S` with `sin r ~ r + r S(r^2)`; the error is relative to `sin r`.
///
/// Degree 3 on `[0.0, 0.6367474]`, lowest order first; error `2^-27.7`.
pub(crate) const SIN_F32: [f32; 4] = [
    0.0, -0.16666654, 0.0083321, -0.00019506474,
];

/// `C` with `cos r ~ 1 - r^2 C(r^2)`; the error is relative to `cos r`.
///
/// Degree 3 on `[0.0, 0.6367474]`, lowest order first; error `2^-32.5`.
pub(crate) const COS_F32: [f32; 4] = [
    0.5, -0.04166664, 0.0013887144, -2.441471e-5,
];

/// `S` with `sin(pi r) ~ p r + r S(r^2)`, where `p` is `pi` rounded; the error is relative to the sine.
///
/// Degree 3 on `[0.0, 0.0625]`, lowest order first; error `2^-27.8`.
pub(crate) const SINPI_F32: [f32; 4] = [
    -8.742278e-8, -5.167709, 2.5497975, -0.58933693,
];

/// `C` with `cos(pi r) ~ 1 + r^2 C(r^2)`; the error is relative to the cosine.
///
/// Degree 3 on `[0.0, 0.0625]`, lowest order first; error `2^-30.8`.
pub(crate) const COSPI_F32: [f32; 4] = [
    -4.934802, 4.0586987, -1.3348359, 0.22974521,
];

/// `pi` as an `f32` head and tail.
pub(crate) const PI_F32: [f64; 2] = [
    3.1415927410125732, -8.742277657347586e-8,
];

/// `pi/2` as a sum of three positive `f32` values.
pub(crate) const HALF_PI_F32: [f64; 3] = [
    1.570796251296997, 7.549789415861596e-8, 5.390302529957765e-15,
];

/// `S` with `sin r ~ r + r S(r^2)`; the error is relative to `sin r`.
///
/// Degree 6 on `[0.0, 0.6367474]`, lowest order first; error `2^-57.5`.
pub(crate) const SIN_F64: [f64; 7] = [
    0.0, -0.1666666666666662, 0.008333333333319927, -0.00019841269827860946, 2.7557313020845e-6, -2.5050653107427934e-8,
    1.589069986707159e-10,
];

/// `C` with `cos r ~ 1 - r^2 C(r^2)`; the error is relative to `cos r`.
///
/// Degree 6 on `[0.0, 0.6367474]`, lowest order first; error `2^-63.4`.
pub(crate) const COS_F64: [f64; 7] = [
    0.5, -0.04166666666666658, 0.001388888888887081, -2.4801587287370612e-5, 2.755731373586164e-7,
    -2.087563899522138e-9, 1.135527089024535e-11,
];

/// `S` with `sin(pi r) ~ p r + r S(r^2)`, where `p` is `pi` rounded; the error is relative to the sine.
///
/// Degree 6 on `[0.0, 0.0625]`, lowest order first; error `2^-57.8`.
pub(crate) const SINPI_F64: [f64; 7] = [
    1.2246467991473532e-16, -5.167712780049959, 2.5501640398739327, -0.5992645289710021, 0.08214587002432834,
    -0.007370032370090485, 0.00046158442273736,
];

/// `C` with `cos(pi r) ~ 1 + r^2 C(r^2)`; the error is relative to the cosine.
///
/// Degree 6 on `[0.0, 0.0625]`, lowest order first; error `2^-60.3`.
pub(crate) const COSPI_F64: [f64; 7] = [
    -4.934802200544679, 4.058712126416716, -1.3352627688506267, 0.23533063016919042, -0.025806885524800646,
    0.0019294656813144684, -0.00010356638813391328,
];

/// `pi` as an `f64` head and tail.
pub(crate) const PI_F64: [f64; 2] = [
    3.141592653589793, 1.2246467991473532e-16,
];

/// `pi/2` as a sum of three positive `f64` values.
pub(crate) const HALF_PI_F64: [f64; 3] = [
    1.5707963267948966, 6.123233995736765e-17, 1.0828566739219139e-32,
];

/// About `(1 - r cot r) / r^2` at `pi/4`, and short.
pub(crate) const COT_LEAD: f64 = 0.34375;

/// `T` with `r cot r ~ 1 - r^2 (COT_LEAD + T(r^2))`; the error is relative to `r cot r`.
///
/// Degree 3 on `[0.0, 0.6367474]`, lowest order first; error `2^-27.1`.
pub(crate) const COT_F32: [f32; 4] = [
    -0.010416985, 0.022226872, 0.0020952297, 0.00024917244,
];

/// `T` with `r cot r ~ 1 - r^2 (COT_LEAD + T(r^2))`; the error is relative to `r cot r`.
///
/// Degree 9 on `[0.0, 0.6367474]`, lowest order first; error `2^-61.1`.
pub(crate) const COT_F64: [f64; 10] = [
    -0.010416666666666652, 0.022222222222221866, 0.0021164021163968907, 0.0002116402118563359, 2.137779665645212e-5,
    2.1644191292580217e-6, 2.1920777726336382e-7, 2.2323959569803264e-8, 2.1133423899755144e-9, 3.206304111103009e-10,
];

/// `S` with `sin r ~ r + r S(r^2)`, for a sine that is 3/16 ulp low at its peak; the error is relative to that.
///
/// Degree 4 on `[0.0, 2.5169959]`, lowest order first; error `2^-27.1`.
pub(crate) const LA_WIDE_SIN_F32: [f32; 5] = [
    0.0, -0.1666666, 0.008333056, -0.00019808658, 2.603421e-6,
];

/// `S` with `sin r ~ r + r S(r^2)`; the error is relative to `sin r`.
///
/// Degree 8 on `[0.0, 2.5169959]`, lowest order first; error `2^-57.7`.
pub(crate) const LA_WIDE_SIN_F64: [f64; 9] = [
    0.0, -0.16666666666666655, 0.008333333333332164, -0.00019841269840877916, 2.755731916003034e-6,
    -2.5052102614608884e-8, 1.6058743224078853e-10, -7.638265020482038e-13, 2.674911412704241e-15,
];

/// `C` with `cos r ~ 1 - r^2 C(r^2)`; the error is relative to `cos r`.
///
/// Degree 2 on `[0.0, 0.6367474]`, lowest order first; error `2^-24.4`.
pub(crate) const LA_COS_F32: [f32; 3] = [
    0.49999872, -0.041655004, 0.0013581701,
];

/// `C` with `cos r ~ 1 - r^2 C(r^2)`; the error is relative to `cos r`.
///
/// Degree 6 on `[0.0, 0.6367474]`, lowest order first; error `2^-54.9`.
pub(crate) const LA_COS_F64: [f64; 7] = [
    0.5, -0.04166666666664845, 0.0013888888886185006, -2.48015858232975e-5, 2.7556939130590763e-7,
    -2.0830039915153975e-9, 9.222636543348983e-12,
];

/// `T` with `tan r ~ r + r^3 T(r^2)`; the error is relative to `tan r`.
///
/// Degree 5 on `[0.0, 0.6367474]`, lowest order first; error `2^-25.3`.
pub(crate) const LA_TAN_F32: [f32; 6] = [
    0.3333311, 0.1333999, 0.053312603, 0.024782661, 0.0025540092, 0.00972049,
];

/// `T` with `r cot r ~ 1 - r^2 T(r^2)`; the error is relative to `r cot r`.
///
/// Degree 8 on `[0.0, 0.6367474]`, lowest order first; error `2^-56.6`.
pub(crate) const LA_COT_F64: [f64; 9] = [
    0.333333333333335, 0.022222222222121828, 0.002116402118517482, 0.0002116401897316522, 2.1377927623689175e-5,
    2.163949829991907e-6, 2.2024562440492446e-7, 2.0939026512678538e-8, 3.1357156871081315e-9,
];

/// `2/pi` in binary, most significant word first. The point follows the first word.
pub(crate) static TWO_OVER_PI: [u64; 22] = [
    0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
    0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
    0xf0cfbc209af4361d, 0xa9e391615ee61b08,
];
