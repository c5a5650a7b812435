//! Arithmetic on `f32`.

use super::rounding_functions;
use crate::target::{Directed, Native};

rounding_functions! {
    /// Exact cancellation gives +0, or -0 when rounding down.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x + y", add_rounded, "add" ".f32" {
        pub fn fadd_rn(x: f32, y: f32) -> f32 = Nearest, alias("__fadd_rn", "__imf_fadd_rn");
        pub fn fadd_rz(x: f32, y: f32) -> f32 = Zero, alias("__fadd_rz", "__imf_fadd_rz");
        pub fn fadd_ru(x: f32, y: f32) -> f32 = Up, alias("__fadd_ru", "__imf_fadd_ru");
        pub fn fadd_rd(x: f32, y: f32) -> f32 = Down, alias("__fadd_rd", "__imf_fadd_rd");
    }

    /// Exact cancellation gives +0, or -0 when rounding down.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x - y", sub_rounded, "sub" ".f32" {
        pub fn fsub_rn(x: f32, y: f32) -> f32 = Nearest, alias("__fsub_rn", "__imf_fsub_rn");
        pub fn fsub_rz(x: f32, y: f32) -> f32 = Zero, alias("__fsub_rz", "__imf_fsub_rz");
        pub fn fsub_ru(x: f32, y: f32) -> f32 = Up, alias("__fsub_ru", "__imf_fsub_ru");
        pub fn fsub_rd(x: f32, y: f32) -> f32 = Down, alias("__fsub_rd", "__imf_fsub_rd");
    }

    /// On a GPU it is never fused with a sum.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x × y", mul_rounded, "mul" ".f32" {
        pub fn fmul_rn(x: f32, y: f32) -> f32 = Nearest, alias("__fmul_rn", "__imf_fmul_rn");
        pub fn fmul_rz(x: f32, y: f32) -> f32 = Zero, alias("__fmul_rz", "__imf_fmul_rz");
        pub fn fmul_ru(x: f32, y: f32) -> f32 = Up, alias("__fmul_ru", "__imf_fmul_ru");
        pub fn fmul_rd(x: f32, y: f32) -> f32 = Down, alias("__fmul_rd", "__imf_fmul_rd");
    }

    /// A zero divisor gives infinity or NaN in every mode.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x / y", div_rounded, "div" ".f32" {
        pub fn fdiv_rn(x: f32, y: f32) -> f32 = Nearest, alias("__fdiv_rn", "__imf_fdiv_rn");
        pub fn fdiv_rz(x: f32, y: f32) -> f32 = Zero, alias("__fdiv_rz", "__imf_fdiv_rz");
        pub fn fdiv_ru(x: f32, y: f32) -> f32 = Up, alias("__fdiv_ru", "__imf_fdiv_ru");
        pub fn fdiv_rd(x: f32, y: f32) -> f32 = Down, alias("__fdiv_rd", "__imf_fdiv_rd");
    }

    /// Zero gives infinity in every mode.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "1 / x", recip_rounded, "rcp" ".f32" {
        pub fn frcp_rz(x: f32) -> f32 = Zero, alias("__frcp_rz", "__imf_frcp_rz");
        pub fn frcp_ru(x: f32) -> f32 = Up, alias("__frcp_ru", "__imf_frcp_ru");
        pub fn frcp_rd(x: f32) -> f32 = Down, alias("__frcp_rd", "__imf_frcp_rd");
    }

    /// It rounds once. Exact cancellation gives +0, or -0 when rounding down.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x × y + z", fma_rounded, "fma" ".f32" {
        pub fn fmaf_rn(x: f32, y: f32, z: f32) -> f32 = Nearest, alias("__fmaf_rn", "__imf_fmaf_rn");
        pub fn fmaf_rz(x: f32, y: f32, z: f32) -> f32 = Zero, alias("__fmaf_rz", "__imf_fmaf_rz");
        pub fn fmaf_ru(x: f32, y: f32, z: f32) -> f32 = Up, alias("__fmaf_ru", "__imf_fmaf_ru");
        pub fn fmaf_rd(x: f32, y: f32, z: f32) -> f32 = Down, alias("__fmaf_rd", "__imf_fmaf_rd");
    }

    /// The same as the `fmaf` of this mode, since that keeps subnormals too.
    "x × y + z", fma_rounded, "fma" ".f32" {
        pub fn fmaf_ieee_rn(x: f32, y: f32, z: f32) -> f32 = Nearest, alias("__fmaf_ieee_rn", "__fmaf_rn");
        pub fn fmaf_ieee_rz(x: f32, y: f32, z: f32) -> f32 = Zero, alias("__fmaf_ieee_rz", "__fmaf_rz");
        pub fn fmaf_ieee_ru(x: f32, y: f32, z: f32) -> f32 = Up, alias("__fmaf_ieee_ru", "__fmaf_ru");
        pub fn fmaf_ieee_rd(x: f32, y: f32, z: f32) -> f32 = Down, alias("__fmaf_ieee_rd", "__fmaf_rd");
    }

    /// A negative number gives NaN, and -0 gives -0.
    "√x", sqrt_rounded, "sqrt" ".f32" {
        pub fn fsqrt_rn(x: f32) -> f32 = Nearest, alias("__fsqrt_rn");
        pub fn fsqrt_rz(x: f32) -> f32 = Zero, alias("__fsqrt_rz");
        pub fn fsqrt_ru(x: f32) -> f32 = Up, alias("__fsqrt_ru");
        pub fn fsqrt_rd(x: f32) -> f32 = Down, alias("__fsqrt_rd");
    }

    /// IMF's name for the `fsqrt` of this mode. A negative number gives NaN, and -0 gives -0.
    "√x", sqrt_rounded, "sqrt" ".f32" {
        pub fn sqrtf_rn(x: f32) -> f32 = Nearest, alias("__fsqrt_rn", "__imf_sqrtf_rn");
        pub fn sqrtf_rz(x: f32) -> f32 = Zero, alias("__fsqrt_rz", "__imf_sqrtf_rz");
        pub fn sqrtf_ru(x: f32) -> f32 = Up, alias("__fsqrt_ru", "__imf_sqrtf_ru");
        pub fn sqrtf_rd(x: f32) -> f32 = Down, alias("__fsqrt_rd", "__imf_sqrtf_rd");
    }
}
