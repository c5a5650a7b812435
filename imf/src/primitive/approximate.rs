//! PTX's approximate instructions. Off the GPU they are the special-function unit's model, inside the scaling that
//! ptxas puts around it.

use super::ftz::flush;
use super::{GPU, PTX_70, portable, sfu};

const TWO_24: f32 = (1 << 24) as f32;
const TWO_126: f32 = (1u128 << 126) as f32;

#[inline(always)]
pub(crate) fn exp2<const FTZ: bool>(x: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("ex2.approx.ftz.f32 {}, {};", reg32 <- reg32 x),
        (true, false) => ptx!("ex2.approx.f32 {}, {};", reg32 <- reg32 x),
        (false, false) if x < -126.0 => sfu::ex2(0.5 * x) * sfu::ex2(0.5 * x),
        (false, _) => sfu::ex2(x),
    }
}

#[inline(always)]
pub(crate) fn log2<const FTZ: bool>(x: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("lg2.approx.ftz.f32 {}, {};", reg32 <- reg32 x),
        (true, false) => ptx!("lg2.approx.f32 {}, {};", reg32 <- reg32 x),
        (false, false) if portable::is_tiny(x) => sfu::lg2(x * TWO_24) - 24.0,
        (false, _) => sfu::lg2(x),
    }
}

#[inline(always)]
pub(crate) fn recip<const FTZ: bool>(x: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("rcp.approx.ftz.f32 {}, {};", reg32 <- reg32 x),
        (true, false) => ptx!("rcp.approx.f32 {}, {};", reg32 <- reg32 x),
        (false, true) => sfu::rcp(x),
        (false, false) => sfu::rcp(x * divisor_scale(x)) * divisor_scale(x),
    }
}

#[inline(always)]
pub(crate) fn rsqrt<const FTZ: bool>(x: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("rsqrt.approx.ftz.f32 {}, {};", reg32 <- reg32 x),
        (true, false) => ptx!("rsqrt.approx.f32 {}, {};", reg32 <- reg32 x),
        (false, false) if portable::is_tiny(x) => sfu::rsqrt(x * TWO_24) * 4096.0,
        (false, _) => sfu::rsqrt(x),
    }
}

#[inline(always)]
pub(crate) fn sqrt<const FTZ: bool>(x: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("sqrt.approx.ftz.f32 {}, {};", reg32 <- reg32 x),
        (true, false) => ptx!("sqrt.approx.f32 {}, {};", reg32 <- reg32 x),
        (false, false) if portable::is_tiny(x) => sfu::sqrt(x * TWO_24) / 4096.0,
        (false, _) => sfu::sqrt(x),
    }
}

#[inline(always)]
pub(crate) fn sin<const FTZ: bool>(x: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("sin.approx.ftz.f32 {}, {};", reg32 <- reg32 x),
        (true, false) => ptx!("sin.approx.f32 {}, {};", reg32 <- reg32 x),
        (false, _) => sfu::sin(x),
    }
}

#[inline(always)]
pub(crate) fn cos<const FTZ: bool>(x: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("cos.approx.ftz.f32 {}, {};", reg32 <- reg32 x),
        (true, false) => ptx!("cos.approx.f32 {}, {};", reg32 <- reg32 x),
        (false, _) => sfu::cos(x),
    }
}

#[inline(always)]
pub(crate) fn tanh(x: f32) -> f32 {
    if PTX_70 { ptx!("tanh.approx.f32 {}, {};", reg32 <- reg32 x) } else { sfu::tanh(x) }
}

#[inline(always)]
pub(crate) fn divide<const FTZ: bool>(a: f32, b: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("div.approx.ftz.f32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        (true, false) => ptx!("div.approx.f32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        (false, true) => flushing_product(a, sfu::rcp(b)),
        (false, false) if portable::is_tiny(b) => (a * TWO_24) * sfu::rcp(b * TWO_24),
        (false, false) => a * sfu::rcp(b),
    }
}

#[inline(always)]
pub(crate) fn divide_full<const FTZ: bool>(a: f32, b: f32) -> f32 {
    match (GPU, FTZ) {
        (true, true) => ptx!("div.full.ftz.f32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        (true, false) => ptx!("div.full.f32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        (false, true) if b.abs() > TWO_126 => divide::<true>(0.25 * a, 0.25 * b),
        (false, true) => divide::<true>(a, b),
        (false, false) => (a * divisor_scale(b)) * sfu::rcp(b * divisor_scale(b)),
    }
}

/// A power of two that makes both `x` and its reciprocal normal.
#[inline(always)]
fn divisor_scale(x: f32) -> f32 {
    match x.abs() {
        ..f32::MIN_POSITIVE => TWO_24,
        ..=TWO_126 => 1.0,
        _ => 0.25,
    }
}

/// `mul.ftz.f32`. The GPU rounds to 24 bits before it looks at the exponent, so it flushes some products that IEEE
/// rounding would lift to the smallest normal number.
#[inline(always)]
fn flushing_product(a: f32, b: f32) -> f32 {
    const ROUNDS_TO_NORMAL: f64 = f32::MIN_POSITIVE as f64 * (1.0 - 0.5 / TWO_24 as f64);
    let exact = f64::from(flush(a)) * f64::from(flush(b));
    if exact.abs() < ROUNDS_TO_NORMAL { 0f32.copysign(exact as f32) } else { exact as f32 }
}
