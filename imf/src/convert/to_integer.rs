//! From floats to integers.

use half::{bf16, f16};

use crate::directed::rounding_functions;
use crate::target::{Conversions, Native};

rounding_functions! {
    /// The result is clamped, and NaN gives 0.
    "x as an `i32`", float_to_integer, "cvt" "i.s32.f32" {
        pub fn float2int_rn(x: f32) -> i32 = Nearest, alias("__float2int_rn", "__imf_float2int_rn");
        pub fn float2int_rz(x: f32) -> i32 = Zero, alias("__float2int_rz", "__imf_float2int_rz");
        pub fn float2int_ru(x: f32) -> i32 = Up, alias("__float2int_ru", "__imf_float2int_ru");
        pub fn float2int_rd(x: f32) -> i32 = Down, alias("__float2int_rd", "__imf_float2int_rd");
    }

    /// The result is clamped, and NaN gives 0.
    "x as a `u32`", float_to_integer, "cvt" "i.u32.f32" {
        pub fn float2uint_rn(x: f32) -> u32 = Nearest, alias("__float2uint_rn", "__imf_float2uint_rn");
        pub fn float2uint_rz(x: f32) -> u32 = Zero, alias("__float2uint_rz", "__imf_float2uint_rz");
        pub fn float2uint_ru(x: f32) -> u32 = Up, alias("__float2uint_ru", "__imf_float2uint_ru");
        pub fn float2uint_rd(x: f32) -> u32 = Down, alias("__float2uint_rd", "__imf_float2uint_rd");
    }

    /// The result is clamped, and NaN gives `i64::MIN`.
    "x as an `i64`", float_to_integer, "cvt" "i.s64.f32" {
        pub fn float2ll_rn(x: f32) -> i64 = Nearest, alias("__float2ll_rn", "__imf_float2ll_rn");
        pub fn float2ll_rz(x: f32) -> i64 = Zero, alias("__float2ll_rz", "__imf_float2ll_rz");
        pub fn float2ll_ru(x: f32) -> i64 = Up, alias("__float2ll_ru", "__imf_float2ll_ru");
        pub fn float2ll_rd(x: f32) -> i64 = Down, alias("__float2ll_rd", "__imf_float2ll_rd");
    }

    /// The result is clamped, and NaN gives 2^63.
    "x as a `u64`", float_to_integer, "cvt" "i.u64.f32" {
        pub fn float2ull_rn(x: f32) -> u64 = Nearest, alias("__float2ull_rn", "__imf_float2ull_rn");
        pub fn float2ull_rz(x: f32) -> u64 = Zero, alias("__float2ull_rz", "__imf_float2ull_rz");
        pub fn float2ull_ru(x: f32) -> u64 = Up, alias("__float2ull_ru", "__imf_float2ull_ru");
        pub fn float2ull_rd(x: f32) -> u64 = Down, alias("__float2ull_rd", "__imf_float2ull_rd");
    }

    /// The result is clamped, and NaN gives `i32::MIN`.
    "x as an `i32`", float_to_integer, "cvt" "i.s32.f64" {
        pub fn double2int_rn(x: f64) -> i32 = Nearest, alias("__double2int_rn", "__imf_double2int_rn");
        pub fn double2int_rz(x: f64) -> i32 = Zero, alias("__double2int_rz", "__imf_double2int_rz");
        pub fn double2int_ru(x: f64) -> i32 = Up, alias("__double2int_ru", "__imf_double2int_ru");
        pub fn double2int_rd(x: f64) -> i32 = Down, alias("__double2int_rd", "__imf_double2int_rd");
    }

    /// The result is clamped, and NaN gives 2^31.
    "x as a `u32`", float_to_integer, "cvt" "i.u32.f64" {
        pub fn double2uint_rn(x: f64) -> u32 = Nearest, alias("__double2uint_rn", "__imf_double2uint_rn");
        pub fn double2uint_rz(x: f64) -> u32 = Zero, alias("__double2uint_rz", "__imf_double2uint_rz");
        pub fn double2uint_ru(x: f64) -> u32 = Up, alias("__double2uint_ru", "__imf_double2uint_ru");
        pub fn double2uint_rd(x: f64) -> u32 = Down, alias("__double2uint_rd", "__imf_double2uint_rd");
    }

    /// The result is clamped, and NaN gives `i64::MIN`.
    "x as an `i64`", float_to_integer, "cvt" "i.s64.f64" {
        pub fn double2ll_rn(x: f64) -> i64 = Nearest, alias("__double2ll_rn", "__imf_double2ll_rn");
        pub fn double2ll_rz(x: f64) -> i64 = Zero, alias("__double2ll_rz", "__imf_double2ll_rz");
        pub fn double2ll_ru(x: f64) -> i64 = Up, alias("__double2ll_ru", "__imf_double2ll_ru");
        pub fn double2ll_rd(x: f64) -> i64 = Down, alias("__double2ll_rd", "__imf_double2ll_rd");
    }

    /// The result is clamped, and NaN gives 2^63.
    "x as a `u64`", float_to_integer, "cvt" "i.u64.f64" {
        pub fn double2ull_rn(x: f64) -> u64 = Nearest, alias("__double2ull_rn", "__imf_double2ull_rn");
        pub fn double2ull_rz(x: f64) -> u64 = Zero, alias("__double2ull_rz", "__imf_double2ull_rz");
        pub fn double2ull_ru(x: f64) -> u64 = Up, alias("__double2ull_ru", "__imf_double2ull_ru");
        pub fn double2ull_rd(x: f64) -> u64 = Down, alias("__double2ull_rd", "__imf_double2ull_rd");
    }

    /// The result is clamped, and NaN gives 0.
    "x as an `i16`", narrow_to_integer, "cvt" "i.s16.f16" {
        pub fn half2short_rn(x: f16) -> i16 = Nearest, alias("__half2short_rn", "__imf_half2short_rn");
        pub fn half2short_rz(x: f16) -> i16 = Zero, alias("__half2short_rz", "__imf_half2short_rz");
        pub fn half2short_ru(x: f16) -> i16 = Up, alias("__half2short_ru", "__imf_half2short_ru");
        pub fn half2short_rd(x: f16) -> i16 = Down, alias("__half2short_rd", "__imf_half2short_rd");
    }

    /// The result is clamped, and NaN gives 0.
    "x as a `u16`", narrow_to_integer, "cvt" "i.u16.f16" {
        pub fn half2ushort_rn(x: f16) -> u16 = Nearest, alias("__half2ushort_rn", "__imf_half2ushort_rn");
        pub fn half2ushort_rz(x: f16) -> u16 = Zero, alias("__half2ushort_rz", "__imf_half2ushort_rz");
        pub fn half2ushort_ru(x: f16) -> u16 = Up, alias("__half2ushort_ru", "__imf_half2ushort_ru");
        pub fn half2ushort_rd(x: f16) -> u16 = Down, alias("__half2ushort_rd", "__imf_half2ushort_rd");
    }

    /// The result is clamped, and NaN gives 0.
    "x as an `i32`", narrow_to_integer, "cvt" "i.s32.f16" {
        pub fn half2int_rn(x: f16) -> i32 = Nearest, alias("__half2int_rn", "__imf_half2int_rn");
        pub fn half2int_rz(x: f16) -> i32 = Zero, alias("__half2int_rz", "__imf_half2int_rz");
        pub fn half2int_ru(x: f16) -> i32 = Up, alias("__half2int_ru", "__imf_half2int_ru");
        pub fn half2int_rd(x: f16) -> i32 = Down, alias("__half2int_rd", "__imf_half2int_rd");
    }

    /// The result is clamped, and NaN gives 0.
    "x as a `u32`", narrow_to_integer, "cvt" "i.u32.f16" {
        pub fn half2uint_rn(x: f16) -> u32 = Nearest, alias("__half2uint_rn", "__imf_half2uint_rn");
        pub fn half2uint_rz(x: f16) -> u32 = Zero, alias("__half2uint_rz", "__imf_half2uint_rz");
        pub fn half2uint_ru(x: f16) -> u32 = Up, alias("__half2uint_ru", "__imf_half2uint_ru");
        pub fn half2uint_rd(x: f16) -> u32 = Down, alias("__half2uint_rd", "__imf_half2uint_rd");
    }

    /// The result is clamped, and NaN gives `i64::MIN`.
    "x as an `i64`", narrow_to_integer, "cvt" "i.s64.f16" {
        pub fn half2ll_rn(x: f16) -> i64 = Nearest, alias("__half2ll_rn", "__imf_half2ll_rn");
        pub fn half2ll_rz(x: f16) -> i64 = Zero, alias("__half2ll_rz", "__imf_half2ll_rz");
        pub fn half2ll_ru(x: f16) -> i64 = Up, alias("__half2ll_ru", "__imf_half2ll_ru");
        pub fn half2ll_rd(x: f16) -> i64 = Down, alias("__half2ll_rd", "__imf_half2ll_rd");
    }

    /// The result is clamped, and NaN gives 2^63.
    "x as a `u64`", narrow_to_integer, "cvt" "i.u64.f16" {
        pub fn half2ull_rn(x: f16) -> u64 = Nearest, alias("__half2ull_rn", "__imf_half2ull_rn");
        pub fn half2ull_rz(x: f16) -> u64 = Zero, alias("__half2ull_rz", "__imf_half2ull_rz");
        pub fn half2ull_ru(x: f16) -> u64 = Up, alias("__half2ull_ru", "__imf_half2ull_ru");
        pub fn half2ull_rd(x: f16) -> u64 = Down, alias("__half2ull_rd", "__imf_half2ull_rd");
    }

    /// The result is clamped, and NaN gives 0. Before sm_90 it takes a few instructions.
    "x as an `i16`", narrow_to_integer, "cvt" "i.s16.bf16" {
        pub fn bfloat162short_rn(x: bf16) -> i16 = Nearest, alias("__bfloat162short_rn", "__imf_bfloat162short_rn");
        pub fn bfloat162short_rz(x: bf16) -> i16 = Zero, alias("__bfloat162short_rz", "__imf_bfloat162short_rz");
        pub fn bfloat162short_ru(x: bf16) -> i16 = Up, alias("__bfloat162short_ru", "__imf_bfloat162short_ru");
        pub fn bfloat162short_rd(x: bf16) -> i16 = Down, alias("__bfloat162short_rd", "__imf_bfloat162short_rd");
    }

    /// The result is clamped, and NaN gives 0. Before sm_90 it takes a few instructions.
    "x as a `u16`", narrow_to_integer, "cvt" "i.u16.bf16" {
        pub fn bfloat162ushort_rn(x: bf16) -> u16 = Nearest, alias("__bfloat162ushort_rn", "__imf_bfloat162ushort_rn");
        pub fn bfloat162ushort_rz(x: bf16) -> u16 = Zero, alias("__bfloat162ushort_rz", "__imf_bfloat162ushort_rz");
        pub fn bfloat162ushort_ru(x: bf16) -> u16 = Up, alias("__bfloat162ushort_ru", "__imf_bfloat162ushort_ru");
        pub fn bfloat162ushort_rd(x: bf16) -> u16 = Down, alias("__bfloat162ushort_rd", "__imf_bfloat162ushort_rd");
    }

    /// The result is clamped, and NaN gives 0. Before sm_90 it takes a few instructions.
    "x as an `i32`", narrow_to_integer, "cvt" "i.s32.bf16" {
        pub fn bfloat162int_rn(x: bf16) -> i32 = Nearest, alias("__bfloat162int_rn", "__imf_bfloat162int_rn");
        pub fn bfloat162int_rz(x: bf16) -> i32 = Zero, alias("__bfloat162int_rz", "__imf_bfloat162int_rz");
        pub fn bfloat162int_ru(x: bf16) -> i32 = Up, alias("__bfloat162int_ru", "__imf_bfloat162int_ru");
        pub fn bfloat162int_rd(x: bf16) -> i32 = Down, alias("__bfloat162int_rd", "__imf_bfloat162int_rd");
    }

    /// The result is clamped, and NaN gives 0. Before sm_90 it takes a few instructions.
    "x as a `u32`", narrow_to_integer, "cvt" "i.u32.bf16" {
        pub fn bfloat162uint_rn(x: bf16) -> u32 = Nearest, alias("__bfloat162uint_rn", "__imf_bfloat162uint_rn");
        pub fn bfloat162uint_rz(x: bf16) -> u32 = Zero, alias("__bfloat162uint_rz", "__imf_bfloat162uint_rz");
        pub fn bfloat162uint_ru(x: bf16) -> u32 = Up, alias("__bfloat162uint_ru", "__imf_bfloat162uint_ru");
        pub fn bfloat162uint_rd(x: bf16) -> u32 = Down, alias("__bfloat162uint_rd", "__imf_bfloat162uint_rd");
    }

    /// The result is clamped, and NaN gives `i64::MIN`. Before sm_90 it takes a few instructions.
    "x as an `i64`", narrow_to_integer, "cvt" "i.s64.bf16" {
        pub fn bfloat162ll_rn(x: bf16) -> i64 = Nearest, alias("__bfloat162ll_rn", "__imf_bfloat162ll_rn");
        pub fn bfloat162ll_rz(x: bf16) -> i64 = Zero, alias("__bfloat162ll_rz", "__imf_bfloat162ll_rz");
        pub fn bfloat162ll_ru(x: bf16) -> i64 = Up, alias("__bfloat162ll_ru", "__imf_bfloat162ll_ru");
        pub fn bfloat162ll_rd(x: bf16) -> i64 = Down, alias("__bfloat162ll_rd", "__imf_bfloat162ll_rd");
    }

    /// The result is clamped, and NaN gives 2^63. Before sm_90 it takes a few instructions.
    "x as a `u64`", narrow_to_integer, "cvt" "i.u64.bf16" {
        pub fn bfloat162ull_rn(x: bf16) -> u64 = Nearest, alias("__bfloat162ull_rn", "__imf_bfloat162ull_rn");
        pub fn bfloat162ull_rz(x: bf16) -> u64 = Zero, alias("__bfloat162ull_rz", "__imf_bfloat162ull_rz");
        pub fn bfloat162ull_ru(x: bf16) -> u64 = Up, alias("__bfloat162ull_ru", "__imf_bfloat162ull_ru");
        pub fn bfloat162ull_rd(x: bf16) -> u64 = Down, alias("__bfloat162ull_rd", "__imf_bfloat162ull_rd");
    }

    /// The result is clamped, and NaN gives 0.
    "x as an `i8`", narrow_to_integer, "cvt" "i.s8.f16" {
        pub fn half2char_rz(x: f16) -> i8 = Zero, alias("__half2char_rz");
    }

    /// The result is clamped, and NaN gives 0.
    "x as a `u8`", narrow_to_integer, "cvt" "i.u8.f16" {
        pub fn half2uchar_rz(x: f16) -> u8 = Zero, alias("__half2uchar_rz");
    }

    /// The result is clamped, and NaN gives 0. Before sm_90 it takes a few instructions.
    "x as an `i8`", narrow_to_integer, "cvt" "i.s8.bf16" {
        pub fn bfloat162char_rz(x: bf16) -> i8 = Zero, alias("__bfloat162char_rz");
    }

    /// The result is clamped, and NaN gives 0. Before sm_90 it takes a few instructions.
    "x as a `u8`", narrow_to_integer, "cvt" "i.u8.bf16" {
        pub fn bfloat162uchar_rz(x: bf16) -> u8 = Zero, alias("__bfloat162uchar_rz");
    }
}
