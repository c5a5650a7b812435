//! NVIDIA's documented bounds, each as the distance allowed from the true value `t` at the arguments `x`.

use std::f64::consts::{LN_2, PI};

use rug::Float;

use crate::Kind;
use crate::accuracy::ulp;

const NO_PROMISE: f64 = f64::INFINITY;

/// NVIDIA counts whole ulps from the rounded result.
fn ulps(count: f64, t: f64) -> f64 {
    let rounded = f64::from((t as f32).clamp(f32::MIN, f32::MAX));
    count * ulp(Kind::F32, rounded) + ulp(Kind::F32, t) / 2.0
}

/// 1/√x, which is -∞ at -0 in IEEE 754 but +∞ in MPFR.
pub fn true_rsqrt(x: Float) -> Float {
    x.sqrt().recip()
}

/// x / y as `div.approx` defines it: the reciprocal of a y above 2^126 is a zero.
pub fn true_divide(x: Float, y: Float) -> Float {
    if y.to_f64().abs() > 2f64.powi(126) { x * 0f64.copysign(y.to_f64()) } else { x / y }
}

/// `ex2.approx`.
pub fn exp2(_: &[f64], t: f64) -> f64 {
    ulps(2.0, t)
}

/// `lg2.approx`.
pub fn log2(_: &[f64], t: f64) -> f64 {
    t.abs().max(1.0) * 2f64.powi(-22)
}

/// `rcp.approx`.
pub fn recip(_: &[f64], t: f64) -> f64 {
    ulps(1.0, t)
}

/// `rsqrt.approx`.
pub fn rsqrt(_: &[f64], t: f64) -> f64 {
    t.abs() * (-22.9f64).exp2()
}

/// `sqrt.approx`.
pub fn sqrt(_: &[f64], t: f64) -> f64 {
    t.abs() * 2f64.powi(-23)
}

/// `sin.approx` and `cos.approx`.
pub fn sin_cos(x: &[f64], _: f64) -> f64 {
    match x[0].abs() / PI {
        ..=2.0 => (-20.5f64).exp2(),
        ..=100.0 => (-14.7f64).exp2(),
        _ => NO_PROMISE,
    }
}

/// Near 3π/2 the GPU's `cos.approx` misses PTX's bound. Its worst, at 4.900111, is this many times the bound.
pub const COS_ERRATUM: f64 = 1.0522;

/// `tanh.approx`.
pub fn tanh(_: &[f64], t: f64) -> f64 {
    t.abs() * 2f64.powi(-11)
}

/// `div.approx`.
pub fn divide(x: &[f64], t: f64) -> f64 {
    if (x[1] as f32).is_subnormal() { NO_PROMISE } else { ulps(2.0, t) }
}

/// `div.full`.
pub fn divide_full(_: &[f64], t: f64) -> f64 {
    ulps(2.0, t)
}

/// `__expf`.
pub fn fast_exp(x: &[f64], t: f64) -> f64 {
    ulps(2.0 + (1.173 * x[0]).abs().min(1000.0).floor(), t)
}

/// `__exp10f`.
pub fn fast_exp10(x: &[f64], t: f64) -> f64 {
    ulps(2.0 + (2.97 * x[0]).abs().min(1000.0).floor(), t)
}

/// Absolute on [0.5, 2], and in ulps elsewhere. Both count from the rounded result.
fn logarithm(x: f64, t: f64, absolute_exponent: f64, count: f64) -> f64 {
    if (0.5..=2.0).contains(&x) { absolute_exponent.exp2() + ulps(0.0, t) } else { ulps(count, t) }
}

/// `__logf`.
pub fn fast_log(x: &[f64], t: f64) -> f64 {
    logarithm(x[0], t, -21.41, 3.0)
}

/// `__log2f`.
pub fn fast_log2(x: &[f64], t: f64) -> f64 {
    logarithm(x[0], t, -22.0, 2.0)
}

/// `__log10f`.
pub fn fast_log10(x: &[f64], t: f64) -> f64 {
    logarithm(x[0], t, -24.0, 3.0)
}

/// `__sinf`.
pub fn fast_sin(x: &[f64], t: f64) -> f64 {
    if x[0].abs() <= PI { (-21.41f64).exp2() + ulps(0.0, t) } else { sin_cos(x, t) }
}

/// `__cosf`.
pub fn fast_cos(x: &[f64], t: f64) -> f64 {
    if x[0].abs() <= PI { (-21.19f64).exp2() + ulps(0.0, t) } else { sin_cos(x, t) }
}

/// `__tanf`: what the errors of the sine, the cosine and the division add up to.
pub fn fast_tan(x: &[f64], t: f64) -> f64 {
    let (sin_error, cos_error) = (fast_sin(x, 1.0), fast_cos(x, 1.0));
    let least_cosine = t.hypot(1.0).recip() - cos_error;
    if least_cosine > 0.0 { (sin_error + t.abs() * cos_error) / least_cosine + ulps(2.0, t) } else { NO_PROMISE }
}

/// `__powf`: what the errors of the logarithm, the product and the exponential add up to.
pub fn fast_pow(x: &[f64], t: f64) -> f64 {
    let logarithm = x[0].log2();
    if !logarithm.is_finite() || !x[1].is_finite() {
        return ulps(2.0, t);
    }
    let exponent_error = x[1].abs() * (log2(x, logarithm) + logarithm.abs() * 2f64.powi(-24));
    if exponent_error < 1.0 { t.abs() * (exponent_error * LN_2).exp_m1() + ulps(4.0, t) } else { NO_PROMISE }
}
