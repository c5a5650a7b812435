//! PTX's approximate instructions. Their bodies are the model of the special-function unit, inside the scaling that
//! ptxas puts around it.

use super::flushing::flush;
use super::software::is_tiny;
use super::{Floats, sfu};
use crate::target::Native;

const TWO_24: f32 = (1 << 24) as f32;
const TWO_126: f32 = (1u128 << 126) as f32;

/// With `FTZ`, subnormal operands and results count as zeros. The bits are an H200's; an override has the bounds of
/// [`native`](crate::native).
pub(crate) trait Approximations {
    #[inline(always)]
    fn approx_exp2<const FTZ: bool>(x: f32) -> f32 {
        let is_subnormal = !FTZ && x < -126.0;
        let power = sfu::ex2(if is_subnormal { 0.5 * x } else { x });
        if is_subnormal { Native::mul(power, power) } else { power }
    }

    #[inline(always)]
    fn approx_log2<const FTZ: bool>(x: f32) -> f32 {
        if !FTZ && is_tiny(x) { sfu::lg2(x * TWO_24) - 24.0 } else { sfu::lg2(x) }
    }

    #[inline(always)]
    fn approx_recip<const FTZ: bool>(x: f32) -> f32 {
        if FTZ { sfu::rcp(x) } else { Native::mul(sfu::rcp(x * divisor_scale(x)), divisor_scale(x)) }
    }

    #[inline(always)]
    fn approx_rsqrt<const FTZ: bool>(x: f32) -> f32 {
        if !FTZ && is_tiny(x) { sfu::rsqrt(x * TWO_24) * 4096.0 } else { sfu::rsqrt(x) }
    }

    #[inline(always)]
    fn approx_sqrt<const FTZ: bool>(x: f32) -> f32 {
        if !FTZ && is_tiny(x) { sfu::sqrt(x * TWO_24) / 4096.0 } else { sfu::sqrt(x) }
    }

    #[inline(always)]
    fn approx_sin<const FTZ: bool>(x: f32) -> f32 {
        sfu::sin(x)
    }

    #[inline(always)]
    fn approx_cos<const FTZ: bool>(x: f32) -> f32 {
        sfu::cos(x)
    }

    #[inline(always)]
    fn approx_tanh(x: f32) -> f32 {
        sfu::tanh(x)
    }

    #[inline(always)]
    fn approx_divide<const FTZ: bool>(a: f32, b: f32) -> f32 {
        match FTZ {
            true => flushing_product(a, sfu::rcp(b)),
            false if is_tiny(b) => Native::mul(a * TWO_24, sfu::rcp(b * TWO_24)),
            false => Native::mul(a, sfu::rcp(b)),
        }
    }

    #[inline(always)]
    fn approx_divide_full<const FTZ: bool>(a: f32, b: f32) -> f32 {
        match FTZ {
            true if b.abs() > TWO_126 => Self::approx_divide::<true>(0.25 * a, 0.25 * b),
            true => Self::approx_divide::<true>(a, b),
            false => Native::mul(a * divisor_scale(b), sfu::rcp(b * divisor_scale(b))),
        }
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
