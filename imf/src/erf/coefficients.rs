//! Generated from `tools/recipes/families/erf.py`, by `./dev exec python -m recipes`.

#![allow(clippy::excessive_precision, clippy::approx_constant, clippy::unreadable_literal)]

/// Where `ERF` gives way to `ROOT`.
pub(crate) const ERF_SPLIT: f64 = 0.84375;

/// `P` with `erf x ~ x + x P(x^2)`; the error bounds the relative one of `erf x`.
///
/// Degree 5 on `[0.0, 0.71191406]`, lowest order first; error `2^-27.2`.
pub(crate) const ERF_F32: [f32; 6] = [
    0.12837917, -0.3761259, 0.11282879, -0.026808327, 0.0050600516, -0.00063651724,
];

/// Where `LA_ERF` gives way to `LA_LOG2_ERFC`.
pub(crate) const LA_SPLIT: f64 = 0.75;

/// `P` with `erf x ~ x + x P(x^2)`; the error bounds the relative one of `erf x`.
///
/// Degree 4 on `[0.0, 0.5625]`, lowest order first; error `2^-23.7`.
pub(crate) const LA_ERF: [f32; 5] = [
    0.12837909, -0.37611943, 0.11273825, -0.026362384, 0.0041605155,
];

/// `log2 erfc a`; the error is the absolute one of `erfc a`.
///
/// Degree 5 on `[0.75, 4.0]`, lowest order first; error `2^-24.1`.
pub(crate) const LA_LOG2_ERFC: [f32; 6] = [
    -0.0014766712, -1.6207447, -0.9320029, -0.13633196, 0.02417356, -0.002034486,
];

/// Near the fourth root of `erfc` where rounding matters most, with an exact square.
pub(crate) const ROOT_LEAD: f64 = 0.65625;

/// `P` with `erfc a ~ (ROOT_LEAD + P(a - 1))^4`; the error bounds the absolute one of `erfc a`.
///
/// Degree 9 on `[-0.15625, 3.0]`, lowest order first; error `2^-29.1`.
pub(crate) const ROOT_F32: [f32; 10] = [
    -0.026480487, -0.41548532, 0.0043157865, 0.050890144, -0.0040320503, -0.004916708, 0.00073378626, 0.00035904607,
    -0.00012319275, 1.1404021e-5,
];

/// `P` with `exp(r) ~ 1 + r + r^2 P(r)`; the error is relative to the whole.
///
/// Degree 4 on `[-0.37, 0.37]`, lowest order first; error `2^-27.6`.
pub(crate) const EXP_F32: [f32; 5] = [
    0.4999999, 0.16666478, 0.041668758, 0.008373586, 0.0013810818,
];

/// `P` with `exp(r) ~ 1 + r + r^2 P(r)`; the error is relative to the whole.
///
/// Degree 9 on `[-0.3466, 0.3466]`, lowest order first; error `2^-57.8`.
pub(crate) const EXP_F64: [f64; 10] = [
    0.5000000000000011, 0.16666666666666413, 0.04166666666652705, 0.008333333333494192, 0.0013888888944311591,
    0.0001984126950692609, 2.4801492487085793e-5, 2.755758623206016e-6, 2.763044231970504e-7, 2.5000062464641815e-8,
];

/// `h` and `t` with `ln 2 = h (1 + t)`, where `h` is so short that its multiples are exact in `f32`.
pub(crate) const SHORT_LN2_F32: [f64; 2] = [
    0.693145751953125, 2.061048235191265e-6,
];

/// `h` and `t` with `ln 2 = h (1 + t)`, where `h` is so short that its multiples are exact in `f64`.
pub(crate) const SHORT_LN2_F64: [f64; 2] = [
    0.6931471824645996, -2.747835305606313e-9,
];

/// Where the table of `erfcx` gives way to `ASYMPTOTIC`.
pub(crate) const ERFCX_REACH: f64 = 61.5;

/// `P` with `erfcx a ~ q + q P(q^2)` and `q = c / a`, where `c` is `1 / sqrt(pi)`, rounded; the error is relative.
///
/// Degree 1 on `[0.0, 8.4158879e-5]`, lowest order first; error `2^-27.1`.
pub(crate) const ASYMPTOTIC_F32: [f32; 2] = [
    -5.8511205e-8, -1.5701735,
];

/// `P` with `erfcx a ~ q + q P(q^2)` and `q = c / a`, where `c` is `1 / sqrt(pi)`, rounded; the error is relative.
///
/// Degree 4 on `[0.0, 8.415887e-5]`, lowest order first; error `2^-63.4`.
pub(crate) const ASYMPTOTIC_F64: [f64; 5] = [
    1.3511828719377528e-17, -1.5707963267948508, 7.402203296518281, -58.136627197265625, 637.33837890625,
];

/// `P` with `erfcinv(2^-w) ~ sqrt(ln 2) (sqrt(w) + P(log2(w / 32)))`; the error is relative to the whole.
///
/// Degree 6 on `[-0.91338605, 2.2191685]`, lowest order first; error `2^-27.3`.
pub(crate) const TAIL_F32: [f32; 7] = [
    -0.2738886, 0.051885094, -0.0017033298, -0.00060486264, 0.00011104414, -8.980972e-6, 2.3166493e-7,
];

/// `P` with `erfcinv(2^-w) ~ sqrt(ln 2) (sqrt(w) + P(log2(w / 128)))`; the error is relative to the whole.
///
/// Degree 18 on `[-2.9133861, 3.0687783]`, lowest order first; error `2^-54.9`.
pub(crate) const TAIL_F64: [f64; 19] = [
    -0.180266517172606, 0.040692776318908296, -0.00332918979799996, -3.5497075141684944e-5, 3.8226466522053434e-5,
    -4.944788884401603e-6, 3.8934948399596877e-7, -1.6446087673131053e-8, -1.176593889776146e-9, 4.0855552385152533e-10,
    -6.16139358164126e-11, 6.12607730502472e-12, -3.1891145710746513e-13, -1.9642029972996577e-14,
    7.126664167654562e-15, -9.87886056053218e-16, 7.570971064972069e-17, 1.1477031737499753e-18, -6.071034203190068e-19,
];

/// `sqrt(ln 2)` as an `f32` head and tail.
pub(crate) const ERFINV_TAIL_FACTOR_F32: [f64; 2] = [
    0.8325546383857727, -2.7228075794027973e-8,
];

/// `sqrt(2 ln 2)` as an `f32` head and tail.
pub(crate) const PROBIT_TAIL_FACTOR_F32: [f64; 2] = [
    1.1774100065231323, 1.5992341673154442e-8,
];

/// `sqrt(ln 2)` as an `f64` head and tail.
pub(crate) const ERFINV_TAIL_FACTOR_F64: [f64; 2] = [
    0.8325546111576978, -4.2875407321628104e-17,
];

/// `sqrt(2 ln 2)` as an `f64` head and tail.
pub(crate) const PROBIT_TAIL_FACTOR_F64: [f64; 2] = [
    1.1774100225154747, 2.750456244592349e-17,
];

/// `P` with `log2(1 + m) ~ m P(m)`; the error is absolute.
///
/// Degree 7 on `[-0.29290029, 0.4142277]`, lowest order first; error `2^-24.2`.
pub(crate) const LOG2_F32: [f32; 8] = [
    1.4426948, -0.72135717, 0.48093876, -0.36008608, 0.28671983, -0.25009158, 0.23682187, -0.14560562,
];

/// `P` with `log2(1 + m) ~ s P(s^2)` and `s = m / (2 + m)`; the error is absolute.
///
/// Degree 6 on `[0.0, 0.029439262]`, lowest order first; error `2^-54.2`.
pub(crate) const LOG2_F64: [f64; 7] = [
    2.8853900817779308, 0.9617966939211927, 0.5770780180924912, 0.4121983035914698, 0.32062196731567383,
    0.2612924575805664, 0.24450421333312988,
];
