//! The `.ftz` forms of the exact instructions.

use super::Nvptx;
use crate::target::{Flushing, Rounding};

impl Flushing for Nvptx {
    #[inline(always)]
    fn abs_ftz(x: f32) -> f32 {
        ptx!("abs.ftz.f32 {}, {};", reg32 <- reg32 x)
    }

    #[inline(always)]
    fn min_ftz(a: f32, b: f32) -> f32 {
        ptx!("min.ftz.f32 {}, {}, {};", reg32 <- reg32 a, reg32 b)
    }

    #[inline(always)]
    fn max_ftz(a: f32, b: f32) -> f32 {
        ptx!("max.ftz.f32 {}, {}, {};", reg32 <- reg32 a, reg32 b)
    }

    #[inline(always)]
    fn sqrt_ftz(x: f32) -> f32 {
        ptx!("sqrt.rn.ftz.f32 {}, {};", reg32 <- reg32 x)
    }

    #[inline(always)]
    fn round_ftz(x: f32, rounding: Rounding) -> f32 {
        ptx_rounded!(rounding, "cvt", "i.ftz.f32.f32 {}, {};", reg32 <- reg32 x)
    }

    #[inline(always)]
    fn fma_ftz(a: f32, b: f32, c: f32) -> f32 {
        ptx!("fma.rn.ftz.f32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c)
    }
}
