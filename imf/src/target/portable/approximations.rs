//! PTX's approximate instructions. Their bodies are the model of the special-function unit, inside the scaling that
//! ptxas puts around it.

use core::hint::select_unpredictable as select;

use super::flushing::flush;
use super::sfu::{self, Load, Read};
use super::software::is_tiny;
use super::{Floats, Flushing};
use crate::target::Native;

const TWO_24: f32 = (1 << 24) as f32;
const TWO_126: f32 = (1u128 << 126) as f32;

/// With `FTZ`, subnormal operands and results count as zeros. The bits are an H200's; an override has the bounds of
/// [`native`](crate::native).
pub(crate) trait Approximations {
    #[inline(always)]
    fn approx_exp2<const FTZ: bool>(x: f32) -> f32 {
        Emulation(Load).approx_exp2::<FTZ>(x)
    }

    #[inline(always)]
    fn approx_log2<const FTZ: bool>(x: f32) -> f32 {
        Emulation(Load).approx_log2::<FTZ>(x)
    }

    #[inline(always)]
    fn approx_recip<const FTZ: bool>(x: f32) -> f32 {
        Emulation(Load).approx_recip::<FTZ>(x)
    }

    #[inline(always)]
    fn approx_rsqrt<const FTZ: bool>(x: f32) -> f32 {
        Emulation(Load).approx_rsqrt::<FTZ>(x)
    }

    #[inline(always)]
    fn approx_sqrt<const FTZ: bool>(x: f32) -> f32 {
        Emulation(Load).approx_sqrt::<FTZ>(x)
    }

    #[inline(always)]
    fn approx_sin<const FTZ: bool>(x: f32) -> f32 {
        Emulation(Load).approx_sin::<FTZ>(x)
    }

    #[inline(always)]
    fn approx_cos<const FTZ: bool>(x: f32) -> f32 {
        Emulation(Load).approx_cos::<FTZ>(x)
    }

    #[inline(always)]
    fn approx_tanh(x: f32) -> f32 {
        Emulation(Load).approx_tanh(x)
    }

    #[inline(always)]
    fn approx_divide<const FTZ: bool>(a: f32, b: f32) -> f32 {
        Emulation(Load).approx_divide::<FTZ>(a, b)
    }

    #[inline(always)]
    fn approx_divide_full<const FTZ: bool>(a: f32, b: f32) -> f32 {
        Emulation(Load).approx_divide_full::<FTZ>(a, b)
    }
}

/// The [`Approximations`] in software. Each reads one column of one table, in this way.
#[derive(Clone, Copy)]
pub(crate) struct Emulation<R>(pub(crate) R);

impl<R: Read> Emulation<R> {
    #[inline(always)]
    pub(crate) fn approx_exp2<const FTZ: bool>(self, x: f32) -> f32 {
        let is_subnormal = !FTZ && x < -126.0;
        let power = sfu::ex2(self.0, select(is_subnormal, 0.5 * x, x));
        Native::mul(power, select(is_subnormal, power, 1.0))
    }

    #[inline(always)]
    pub(crate) fn approx_log2<const FTZ: bool>(self, x: f32) -> f32 {
        let (x, is_lifted) = lift::<FTZ>(x);
        let logarithm = sfu::lg2(self.0, x);
        select(is_lifted, Native::sub(logarithm, 24.0), logarithm)
    }

    #[inline(always)]
    pub(crate) fn approx_recip<const FTZ: bool>(self, x: f32) -> f32 {
        let scale = if FTZ { 1.0 } else { divisor_scale(x) };
        Native::mul(sfu::rcp(self.0, x * scale), scale)
    }

    #[inline(always)]
    pub(crate) fn approx_rsqrt<const FTZ: bool>(self, x: f32) -> f32 {
        let (x, is_lifted) = lift::<FTZ>(x);
        sfu::rsqrt(self.0, x) * select(is_lifted, 4096.0, 1.0)
    }

    #[inline(always)]
    pub(crate) fn approx_sqrt<const FTZ: bool>(self, x: f32) -> f32 {
        let (x, is_lifted) = lift::<FTZ>(x);
        sfu::sqrt(self.0, x) * select(is_lifted, 1.0 / 4096.0, 1.0)
    }

    #[inline(always)]
    pub(crate) fn approx_sin<const FTZ: bool>(self, x: f32) -> f32 {
        sfu::sin(self.0, x)
    }

    #[inline(always)]
    pub(crate) fn approx_cos<const FTZ: bool>(self, x: f32) -> f32 {
        sfu::cos(self.0, x)
    }

    #[inline(always)]
    pub(crate) fn approx_tanh(self, x: f32) -> f32 {
        sfu::tanh(self.0, x)
    }

    #[inline(always)]
    pub(crate) fn approx_divide<const FTZ: bool>(self, a: f32, b: f32) -> f32 {
        self.scaled_quotient::<FTZ>(a, b, select(!FTZ && is_tiny(b), TWO_24, 1.0))
    }

    #[inline(always)]
    pub(crate) fn approx_divide_full<const FTZ: bool>(self, a: f32, b: f32) -> f32 {
        self.scaled_quotient::<FTZ>(a, b, select(FTZ && is_tiny(b), 1.0, divisor_scale(b)))
    }

    #[inline(always)]
    fn scaled_quotient<const FTZ: bool>(self, a: f32, b: f32, scale: f32) -> f32 {
        let (a, inverse) = (a * scale, sfu::rcp(self.0, b * scale));
        if FTZ { flushing_product(a, inverse) } else { Native::mul(a, inverse) }
    }
}

/// x times 2^24 if it is a subnormal that counts, and whether it is.
#[inline(always)]
fn lift<const FTZ: bool>(x: f32) -> (f32, bool) {
    let is_lifted = !FTZ && is_tiny(x);
    (select(is_lifted, x * TWO_24, x), is_lifted)
}

/// A power of two that makes both `x` and its reciprocal normal.
#[inline(always)]
fn divisor_scale(x: f32) -> f32 {
    select(is_tiny(x), TWO_24, select(x.abs() <= TWO_126, 1.0, 0.25))
}

/// `mul.ftz.f32`. The GPU rounds to 24 bits before it looks at the exponent, so it flushes some products that IEEE
/// rounding would lift to the smallest normal number.
#[inline(always)]
fn flushing_product(a: f32, b: f32) -> f32 {
    if const { Native::MAY_LACK_DOUBLES } {
        return Native::fma_ftz(a, b, -0.0);
    }
    const ROUNDS_TO_NORMAL: f64 = f32::MIN_POSITIVE as f64 * (1.0 - 0.5 / TWO_24 as f64);
    let exact = f64::from(flush(a)) * f64::from(flush(b));
    select(exact.abs() < ROUNDS_TO_NORMAL, 0f32.copysign(exact as f32), exact as f32)
}
