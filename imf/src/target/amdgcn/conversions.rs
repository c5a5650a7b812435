//! Conversions of `f16`, and to integers. Rust has no type that would reach the newest GPUs' `bf16` conversion.

use core::hint::select_unpredictable;

use super::Amdgcn;
use crate::formats::{Format, Integral, Precision, is};
use crate::target::{Conversions, Floats, Portable, Rounding};

impl Conversions for Amdgcn {
    #[inline(always)]
    fn widen<H: Format>(x: H) -> f32 {
        if const { is::<H, half::f16>() } { f16::from_bits(x.code() as u16) as f32 } else { Portable::widen(x) }
    }

    #[inline(always)]
    fn nearest<H: Format>(x: f32) -> H {
        if const { !is::<H, half::f16>() } {
            return Portable::nearest(x);
        }
        // Without the fence LLVM merges this with the operation that made x: into `v_rcp_f16` or `v_sqrt_f16`, which are
        // not correctly rounded, or into `v_fma_mixlo_f16`, which need not round to `f32` on the way.
        let fenced = intrinsic!("arithmetic.fence.f32", f32; x = x);
        H::from_code((fenced as f16).to_bits().into())
    }

    /// Here `as` saturates, and gives 0 for NaN.
    #[inline(always)]
    fn float_to_integer<F: Precision, I: Integral>(x: F, rounding: Rounding) -> I {
        let integral = if rounding == Rounding::Zero { x } else { Self::round(x, rounding) };
        let clamped = if F::SINGLE { I::from_f32(integral.to_f32()) } else { I::from_f64(integral.to_f64()) };
        let is_wide_nan = (F::WIDTH == 64 || I::BITS == 64) && x.to_f64().is_nan();
        select_unpredictable(is_wide_nan, I::from_code(1 << (I::BITS - 1)), clamped)
    }
}
