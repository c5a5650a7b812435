//! From one float format to another.

use half::{bf16, f16};

use crate::directed::rounding_functions;
use crate::target::{Conversions, Native};

rounding_functions! {
    /// Subnormals are kept, and NaN stays NaN. Overflow gives infinity, or the largest finite value when rounding
    /// inward.
    "x as an `f32`", double_to_single, "cvt" ".f32.f64" {
        pub fn double2float_rn(x: f64) -> f32 = Nearest, alias("__double2float_rn", "__imf_double2float_rn");
        pub fn double2float_rz(x: f64) -> f32 = Zero, alias("__double2float_rz", "__imf_double2float_rz");
        pub fn double2float_ru(x: f64) -> f32 = Up, alias("__double2float_ru", "__imf_double2float_ru");
        pub fn double2float_rd(x: f64) -> f32 = Down, alias("__double2float_rd", "__imf_double2float_rd");
    }

    /// Subnormals are kept, and NaN stays NaN. Overflow gives infinity, or the largest finite value when rounding
    /// inward. From sm_80, `.rn` and `.rz` use the quicker instruction for pairs.
    "x as an `f16`", single_to_narrow, "cvt" ".f16.f32" {
        pub fn float2half_rn(x: f32) -> f16 = Nearest, alias("__float2half_rn", "__imf_float2half_rn");
        pub fn float2half_rz(x: f32) -> f16 = Zero, alias("__float2half_rz", "__imf_float2half_rz");
        pub fn float2half_ru(x: f32) -> f16 = Up, alias("__float2half_ru", "__imf_float2half_ru");
        pub fn float2half_rd(x: f32) -> f16 = Down, alias("__float2half_rd", "__imf_float2half_rd");
    }

    /// Subnormals are kept, and NaN stays NaN. Overflow gives infinity, or the largest finite value when rounding
    /// inward. From sm_80, `.rn` and `.rz` use the quicker instruction for pairs. Otherwise it takes a few instructions
    /// before sm_90.
    "x as a `bf16`", single_to_narrow, "cvt" ".bf16.f32" {
        pub fn float2bfloat16_rn(x: f32) -> bf16 = Nearest, alias("__float2bfloat16_rn", "__imf_float2bfloat16_rn");
        pub fn float2bfloat16_rz(x: f32) -> bf16 = Zero, alias("__float2bfloat16_rz", "__imf_float2bfloat16_rz");
        pub fn float2bfloat16_ru(x: f32) -> bf16 = Up, alias("__float2bfloat16_ru", "__imf_float2bfloat16_ru");
        pub fn float2bfloat16_rd(x: f32) -> bf16 = Down, alias("__float2bfloat16_rd", "__imf_float2bfloat16_rd");
        pub fn float2bfloat16(x: f32) -> bf16 = Nearest, alias("__float2bfloat16", "__imf_float2bfloat16");
    }

    /// Subnormals are kept, NaN stays NaN, and overflow gives infinity.
    "x as an `f16`", double_to_narrow, "cvt" ".f16.f64" {
        pub fn double2half(x: f64) -> f16 = Nearest, alias("__double2half", "__imf_double2half");
    }

    /// Subnormals are kept, NaN stays NaN, and overflow gives infinity. Before sm_90 it takes a few instructions.
    "x as a `bf16`", double_to_narrow, "cvt" ".bf16.f64" {
        pub fn double2bfloat16(x: f64) -> bf16 = Nearest, alias("__double2bfloat16", "__imf_double2bfloat16");
    }
}

/// x as an `f32`, which is exact. NaN stays NaN. PTX: `cvt.f32.f16`.
#[doc(alias("__half2float", "__imf_half2float"))]
#[inline(always)]
pub fn half2float(x: f16) -> f32 {
    Native::widen(x)
}

/// x as an `f32`, which is exact. NaN stays NaN. PTX: a shift.
#[doc(alias("__bfloat162float", "__imf_bfloat162float"))]
#[inline(always)]
pub fn bfloat162float(x: bf16) -> f32 {
    Native::widen(x)
}
