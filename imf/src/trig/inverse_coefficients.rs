//! Generated from `tools/recipes/families/trig_inverse.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// `P` with `asin z ~ z + z^3 P(z^2)`; the error is relative to `asin z`.
///
/// Degree 4 on `[0.0, 0.25]`, lowest order first; error `2^-27.6`.
pub(crate) const ASIN_F32: [f32; 5] = [
    0.16666752, 0.0749531, 0.04546902, 0.024185503, 0.042157013,
];

/// `P` with `asin z ~ z + z^3 P(z^2)`; the error is relative to `asin z`.
///
/// Degree 11 on `[0.0, 0.25]`, lowest order first; error `2^-55.0`.
pub(crate) const ASIN_F64: [f64; 12] = [
    0.16666666666665464, 0.07500000000340011, 0.04464285682420785, 0.030381959308748454, 0.022371754050254822,
    0.017359763383865356, 0.013884671032428741, 0.01217283308506012, 0.006512641906738281, 0.01956939697265625,
    -0.016287565231323242, 0.03195485472679138,
];

/// `P` with `asin z ~ z + z^3 P(z^2)`; the error is relative to `asin z`.
///
/// Degree 12 on `[0.0, 0.25]`, lowest order first; error `2^-58.9`.
pub(crate) const ASINPI_F64: [f64; 13] = [
    0.1666666666666675, 0.07499999999971563, 0.04464285717444978, 0.030381942709176765, 0.022372214984324016,
    0.017351611988314575, 0.013980820775032043, 0.011398911476135254, 0.010780252516269684, 0.0037064217031002045,
    0.021707400679588318, -0.0209989994764328, 0.03262859582901001,
];

/// `P` with `atan z ~ z + z^3 P(z^2)`; the error is relative to `atan z`.
///
/// Degree 5 on `[0.0, 0.390625]`, lowest order first; error `2^-27.9`.
pub(crate) const ATAN_F32: [f32; 6] = [
    -0.3333327, 0.19996671, -0.14227833, 0.106371984, -0.07032126, 0.027540006,
];

/// `P` with `atan z ~ z + z^3 P(z^2)`; the error is relative to `atan z`.
///
/// Degree 5 on `[0.0, 0.29931841]`, lowest order first; error `2^-30.2`.
pub(crate) const ATAN2_F32: [f32; 6] = [
    -0.33333316, 0.19998883, -0.14260748, 0.10849408, -0.07650232, 0.034218885,
];

/// `P` with `atan z ~ z + z^3 P(z^2)`; the error is relative to `atan z`.
///
/// Degree 12 on `[0.0, 0.29931841]`, lowest order first; error `2^-58.4`.
pub(crate) const ATAN_F64: [f64; 13] = [
    -0.3333333333333318, 0.19999999999956852, -0.14285714281595155, 0.11111110915137089, -0.09090903596410795,
    0.07692208398521812, -0.06665447591252646, 0.05871862173080444, -0.05198812484741211, 0.04479047656059265,
    -0.03460034728050232, 0.020310014486312866, -0.006399758160114288,
];

/// `P` with `atan z ~ z + z^3 P(z^2)`; the error is relative to `atan z`.
///
/// Degree 4 on `[0.0, 0.29931841]`, lowest order first; error `2^-26.0`.
pub(crate) const LA_ATAN_F32: [f32; 5] = [
    -0.33333117, 0.19989371, -0.14113943, 0.09861649, -0.04635324,
];

/// `P` with `atan z ~ z + z^3 P(z^2)`; the error is relative to `atan z`.
///
/// Degree 11 on `[0.0, 0.29931841]`, lowest order first; error `2^-53.8`.
pub(crate) const LA_ATAN_F64: [f64; 12] = [
    -0.3333333333333078, 0.19999999999445925, -0.14285714241548084, 0.11111109323962667, -0.0909086648999446,
    0.07691657543182373, -0.06659996509552002, 0.058350712060928345, -0.05028766393661499, 0.03949424624443054,
    -0.023973718285560608, 0.007906131446361542,
];

/// `P` with `atan z ~ z + z^3 P(z^2)`; the error is relative to `atan z`.
///
/// Degree 7 on `[0.0, 1.0]`, lowest order first; error `2^-25.8`.
pub(crate) const LA_WIDE_ATAN_F32: [f32; 8] = [
    -0.33333153, 0.19993769, -0.14211024, 0.10665893, -0.075519934, 0.043209426, -0.01636652, 0.0029203598,
];

/// Two `f32` values whose exact product is `pi/4`, to a relative error of `2^-33.3`. The first has 12 bits.
pub(crate) const QUARTER_PI_FACTORS_F32: [f64; 2] = [
    1.58642578125, 0.49507400393486023,
];

/// `1/pi` as an `f32` head and tail.
pub(crate) const INVERSE_PI_F32: [f64; 2] = [
    0.31830987334251404, 1.2841276486597053e-8,
];

/// Two `f64` values whose exact product is `pi/4`, to a relative error of `2^-63.3`. The first has 12 bits.
pub(crate) const QUARTER_PI_FACTORS_F64: [f64; 2] = [
    1.25830078125, 0.6241736277213714,
];

/// `1/pi` as an `f64` head and tail.
pub(crate) const INVERSE_PI_F64: [f64; 2] = [
    0.3183098861837907, -1.9678676675182486e-17,
];
