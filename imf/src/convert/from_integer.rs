//! From integers to floats.

use half::{bf16, f16};

use crate::directed::rounding_functions;
use crate::target::{Conversions, Native};

rounding_functions! {
    /// Zero gives +0.
    "x as an `f32`", integer_to_float, "cvt" ".f32.s32" {
        pub fn int2float_rn(x: i32) -> f32 = Nearest, alias("__int2float_rn", "__imf_int2float_rn");
        pub fn int2float_rz(x: i32) -> f32 = Zero, alias("__int2float_rz", "__imf_int2float_rz");
        pub fn int2float_ru(x: i32) -> f32 = Up, alias("__int2float_ru", "__imf_int2float_ru");
        pub fn int2float_rd(x: i32) -> f32 = Down, alias("__int2float_rd", "__imf_int2float_rd");
    }

    /// Zero gives +0.
    "x as an `f32`", integer_to_float, "cvt" ".f32.u32" {
        pub fn uint2float_rn(x: u32) -> f32 = Nearest, alias("__uint2float_rn", "__imf_uint2float_rn");
        pub fn uint2float_rz(x: u32) -> f32 = Zero, alias("__uint2float_rz", "__imf_uint2float_rz");
        pub fn uint2float_ru(x: u32) -> f32 = Up, alias("__uint2float_ru", "__imf_uint2float_ru");
        pub fn uint2float_rd(x: u32) -> f32 = Down, alias("__uint2float_rd", "__imf_uint2float_rd");
    }

    /// Zero gives +0.
    "x as an `f32`", integer_to_float, "cvt" ".f32.s64" {
        pub fn ll2float_rn(x: i64) -> f32 = Nearest, alias("__ll2float_rn", "__imf_ll2float_rn");
        pub fn ll2float_rz(x: i64) -> f32 = Zero, alias("__ll2float_rz", "__imf_ll2float_rz");
        pub fn ll2float_ru(x: i64) -> f32 = Up, alias("__ll2float_ru", "__imf_ll2float_ru");
        pub fn ll2float_rd(x: i64) -> f32 = Down, alias("__ll2float_rd", "__imf_ll2float_rd");
    }

    /// Zero gives +0.
    "x as an `f32`", integer_to_float, "cvt" ".f32.u64" {
        pub fn ull2float_rn(x: u64) -> f32 = Nearest, alias("__ull2float_rn", "__imf_ull2float_rn");
        pub fn ull2float_rz(x: u64) -> f32 = Zero, alias("__ull2float_rz", "__imf_ull2float_rz");
        pub fn ull2float_ru(x: u64) -> f32 = Up, alias("__ull2float_ru", "__imf_ull2float_ru");
        pub fn ull2float_rd(x: u64) -> f32 = Down, alias("__ull2float_rd", "__imf_ull2float_rd");
    }

    /// Every value is exact, and zero gives +0.
    "x as an `f64`", integer_to_float, "cvt" ".f64.s32" {
        pub fn int2double_rn(x: i32) -> f64 = Nearest, alias("__int2double_rn", "__imf_int2double_rn");
    }

    /// Every value is exact, and zero gives +0.
    "x as an `f64`", integer_to_float, "cvt" ".f64.u32" {
        pub fn uint2double_rn(x: u32) -> f64 = Nearest, alias("__uint2double_rn", "__imf_uint2double_rn");
    }

    /// Zero gives +0.
    "x as an `f64`", integer_to_float, "cvt" ".f64.s64" {
        pub fn ll2double_rn(x: i64) -> f64 = Nearest, alias("__ll2double_rn", "__imf_ll2double_rn");
        pub fn ll2double_rz(x: i64) -> f64 = Zero, alias("__ll2double_rz", "__imf_ll2double_rz");
        pub fn ll2double_ru(x: i64) -> f64 = Up, alias("__ll2double_ru", "__imf_ll2double_ru");
        pub fn ll2double_rd(x: i64) -> f64 = Down, alias("__ll2double_rd", "__imf_ll2double_rd");
    }

    /// Zero gives +0.
    "x as an `f64`", integer_to_float, "cvt" ".f64.u64" {
        pub fn ull2double_rn(x: u64) -> f64 = Nearest, alias("__ull2double_rn", "__imf_ull2double_rn");
        pub fn ull2double_rz(x: u64) -> f64 = Zero, alias("__ull2double_rz", "__imf_ull2double_rz");
        pub fn ull2double_ru(x: u64) -> f64 = Up, alias("__ull2double_ru", "__imf_ull2double_ru");
        pub fn ull2double_rd(x: u64) -> f64 = Down, alias("__ull2double_rd", "__imf_ull2double_rd");
    }

    /// Zero gives +0.
    "x as an `f16`", integer_to_narrow, "cvt" ".f16.s16" {
        pub fn short2half_rn(x: i16) -> f16 = Nearest, alias("__short2half_rn", "__imf_short2half_rn");
        pub fn short2half_rz(x: i16) -> f16 = Zero, alias("__short2half_rz", "__imf_short2half_rz");
        pub fn short2half_ru(x: i16) -> f16 = Up, alias("__short2half_ru", "__imf_short2half_ru");
        pub fn short2half_rd(x: i16) -> f16 = Down, alias("__short2half_rd", "__imf_short2half_rd");
    }

    /// Zero gives +0. Overflow gives infinity, or the largest finite value when rounding inward.
    "x as an `f16`", integer_to_narrow, "cvt" ".f16.u16" {
        pub fn ushort2half_rn(x: u16) -> f16 = Nearest, alias("__ushort2half_rn", "__imf_ushort2half_rn");
        pub fn ushort2half_rz(x: u16) -> f16 = Zero, alias("__ushort2half_rz", "__imf_ushort2half_rz");
        pub fn ushort2half_ru(x: u16) -> f16 = Up, alias("__ushort2half_ru", "__imf_ushort2half_ru");
        pub fn ushort2half_rd(x: u16) -> f16 = Down, alias("__ushort2half_rd", "__imf_ushort2half_rd");
    }

    /// Zero gives +0. Overflow gives infinity, or the largest finite value when rounding inward.
    "x as an `f16`", integer_to_narrow, "cvt" ".f16.s32" {
        pub fn int2half_rn(x: i32) -> f16 = Nearest, alias("__int2half_rn", "__imf_int2half_rn");
        pub fn int2half_rz(x: i32) -> f16 = Zero, alias("__int2half_rz", "__imf_int2half_rz");
        pub fn int2half_ru(x: i32) -> f16 = Up, alias("__int2half_ru", "__imf_int2half_ru");
        pub fn int2half_rd(x: i32) -> f16 = Down, alias("__int2half_rd", "__imf_int2half_rd");
    }

    /// Zero gives +0. Overflow gives infinity, or the largest finite value when rounding inward.
    "x as an `f16`", integer_to_narrow, "cvt" ".f16.u32" {
        pub fn uint2half_rn(x: u32) -> f16 = Nearest, alias("__uint2half_rn", "__imf_uint2half_rn");
        pub fn uint2half_rz(x: u32) -> f16 = Zero, alias("__uint2half_rz", "__imf_uint2half_rz");
        pub fn uint2half_ru(x: u32) -> f16 = Up, alias("__uint2half_ru", "__imf_uint2half_ru");
        pub fn uint2half_rd(x: u32) -> f16 = Down, alias("__uint2half_rd", "__imf_uint2half_rd");
    }

    /// Zero gives +0. Overflow gives infinity, or the largest finite value when rounding inward.
    "x as an `f16`", integer_to_narrow, "cvt" ".f16.s64" {
        pub fn ll2half_rn(x: i64) -> f16 = Nearest, alias("__ll2half_rn", "__imf_ll2half_rn");
        pub fn ll2half_rz(x: i64) -> f16 = Zero, alias("__ll2half_rz", "__imf_ll2half_rz");
        pub fn ll2half_ru(x: i64) -> f16 = Up, alias("__ll2half_ru", "__imf_ll2half_ru");
        pub fn ll2half_rd(x: i64) -> f16 = Down, alias("__ll2half_rd", "__imf_ll2half_rd");
    }

    /// Zero gives +0. Overflow gives infinity, or the largest finite value when rounding inward.
    "x as an `f16`", integer_to_narrow, "cvt" ".f16.u64" {
        pub fn ull2half_rn(x: u64) -> f16 = Nearest, alias("__ull2half_rn", "__imf_ull2half_rn");
        pub fn ull2half_rz(x: u64) -> f16 = Zero, alias("__ull2half_rz", "__imf_ull2half_rz");
        pub fn ull2half_ru(x: u64) -> f16 = Up, alias("__ull2half_ru", "__imf_ull2half_ru");
        pub fn ull2half_rd(x: u64) -> f16 = Down, alias("__ull2half_rd", "__imf_ull2half_rd");
    }

    /// Zero gives +0. Before sm_90 it takes a few instructions.
    "x as a `bf16`", integer_to_narrow, "cvt" ".bf16.s16" {
        pub fn short2bfloat16_rn(x: i16) -> bf16 = Nearest, alias("__short2bfloat16_rn", "__imf_short2bfloat16_rn");
        pub fn short2bfloat16_rz(x: i16) -> bf16 = Zero, alias("__short2bfloat16_rz", "__imf_short2bfloat16_rz");
        pub fn short2bfloat16_ru(x: i16) -> bf16 = Up, alias("__short2bfloat16_ru", "__imf_short2bfloat16_ru");
        pub fn short2bfloat16_rd(x: i16) -> bf16 = Down, alias("__short2bfloat16_rd", "__imf_short2bfloat16_rd");
    }

    /// Zero gives +0. Before sm_90 it takes a few instructions.
    "x as a `bf16`", integer_to_narrow, "cvt" ".bf16.u16" {
        pub fn ushort2bfloat16_rn(x: u16) -> bf16 = Nearest, alias("__ushort2bfloat16_rn", "__imf_ushort2bfloat16_rn");
        pub fn ushort2bfloat16_rz(x: u16) -> bf16 = Zero, alias("__ushort2bfloat16_rz", "__imf_ushort2bfloat16_rz");
        pub fn ushort2bfloat16_ru(x: u16) -> bf16 = Up, alias("__ushort2bfloat16_ru", "__imf_ushort2bfloat16_ru");
        pub fn ushort2bfloat16_rd(x: u16) -> bf16 = Down, alias("__ushort2bfloat16_rd", "__imf_ushort2bfloat16_rd");
    }

    /// Zero gives +0. Before sm_90 it takes a few instructions.
    "x as a `bf16`", integer_to_narrow, "cvt" ".bf16.s32" {
        pub fn int2bfloat16_rn(x: i32) -> bf16 = Nearest, alias("__int2bfloat16_rn", "__imf_int2bfloat16_rn");
        pub fn int2bfloat16_rz(x: i32) -> bf16 = Zero, alias("__int2bfloat16_rz", "__imf_int2bfloat16_rz");
        pub fn int2bfloat16_ru(x: i32) -> bf16 = Up, alias("__int2bfloat16_ru", "__imf_int2bfloat16_ru");
        pub fn int2bfloat16_rd(x: i32) -> bf16 = Down, alias("__int2bfloat16_rd", "__imf_int2bfloat16_rd");
    }

    /// Zero gives +0. Before sm_90 it takes a few instructions.
    "x as a `bf16`", integer_to_narrow, "cvt" ".bf16.u32" {
        pub fn uint2bfloat16_rn(x: u32) -> bf16 = Nearest, alias("__uint2bfloat16_rn", "__imf_uint2bfloat16_rn");
        pub fn uint2bfloat16_rz(x: u32) -> bf16 = Zero, alias("__uint2bfloat16_rz", "__imf_uint2bfloat16_rz");
        pub fn uint2bfloat16_ru(x: u32) -> bf16 = Up, alias("__uint2bfloat16_ru", "__imf_uint2bfloat16_ru");
        pub fn uint2bfloat16_rd(x: u32) -> bf16 = Down, alias("__uint2bfloat16_rd", "__imf_uint2bfloat16_rd");
    }

    /// Zero gives +0. Before sm_90 it takes a few instructions.
    "x as a `bf16`", integer_to_narrow, "cvt" ".bf16.s64" {
        pub fn ll2bfloat16_rn(x: i64) -> bf16 = Nearest, alias("__ll2bfloat16_rn", "__imf_ll2bfloat16_rn");
        pub fn ll2bfloat16_rz(x: i64) -> bf16 = Zero, alias("__ll2bfloat16_rz", "__imf_ll2bfloat16_rz");
        pub fn ll2bfloat16_ru(x: i64) -> bf16 = Up, alias("__ll2bfloat16_ru", "__imf_ll2bfloat16_ru");
        pub fn ll2bfloat16_rd(x: i64) -> bf16 = Down, alias("__ll2bfloat16_rd", "__imf_ll2bfloat16_rd");
    }

    /// Zero gives +0. Before sm_90 it takes a few instructions.
    "x as a `bf16`", integer_to_narrow, "cvt" ".bf16.u64" {
        pub fn ull2bfloat16_rn(x: u64) -> bf16 = Nearest, alias("__ull2bfloat16_rn", "__imf_ull2bfloat16_rn");
        pub fn ull2bfloat16_rz(x: u64) -> bf16 = Zero, alias("__ull2bfloat16_rz", "__imf_ull2bfloat16_rz");
        pub fn ull2bfloat16_ru(x: u64) -> bf16 = Up, alias("__ull2bfloat16_ru", "__imf_ull2bfloat16_ru");
        pub fn ull2bfloat16_rd(x: u64) -> bf16 = Down, alias("__ull2bfloat16_rd", "__imf_ull2bfloat16_rd");
    }
}
