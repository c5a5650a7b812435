/// Conversions between formats, in each rounding mode.
#[doc(hidden)]
#[macro_export]
macro_rules! convert_rows {
    ($to:tt) => {
        $crate::rows! { $to convert;
            half2char_rz(f16) -> i16 via(|x| imf::half2char_rz(x).into()) {
                exact(|x| (x.to_f32() as i8).into()).cuda("__half2char_rz")
            }
            half2uchar_rz(f16) -> u16 via(|x| imf::half2uchar_rz(x).into()) {
                exact(|x| (x.to_f32() as u8).into()).cuda("__half2uchar_rz")
            }
            bfloat162char_rz(bf16) -> i16 via(|x| imf::bfloat162char_rz(x).into()) {
                exact(|x| (x.to_f32() as i8).into()).cuda("__bfloat162char_rz")
            }
            bfloat162uchar_rz(bf16) -> u16 via(|x| imf::bfloat162uchar_rz(x).into()) {
                exact(|x| (x.to_f32() as u8).into()).cuda("__bfloat162uchar_rz")
            }
            bfloat162float(bf16) -> f32 [slice] { converts(directed::RN).cuda("__bfloat162float") }
            bfloat162int_rd(bf16) -> i32 [slice] { converts(directed::RD).cuda("__bfloat162int_rd") }
            bfloat162int_rn(bf16) -> i32 [slice] { converts(directed::RN).cuda("__bfloat162int_rn") }
            bfloat162int_ru(bf16) -> i32 [slice] { converts(directed::RU).cuda("__bfloat162int_ru") }
            bfloat162int_rz(bf16) -> i32 [slice] { converts(directed::RZ).cuda("__bfloat162int_rz") }
            bfloat162ll_rd(bf16) -> i64 [slice] { converts(directed::RD).cuda("__bfloat162ll_rd") }
            bfloat162ll_rn(bf16) -> i64 [slice] { converts(directed::RN).cuda("__bfloat162ll_rn") }
            bfloat162ll_ru(bf16) -> i64 [slice] { converts(directed::RU).cuda("__bfloat162ll_ru") }
            bfloat162ll_rz(bf16) -> i64 [slice] { converts(directed::RZ).cuda("__bfloat162ll_rz") }
            bfloat162short_rd(bf16) -> i16 [slice] { converts(directed::RD).cuda("__bfloat162short_rd") }
            bfloat162short_rn(bf16) -> i16 [slice] { converts(directed::RN).cuda("__bfloat162short_rn") }
            bfloat162short_ru(bf16) -> i16 [slice] { converts(directed::RU).cuda("__bfloat162short_ru") }
            bfloat162short_rz(bf16) -> i16 [slice] { converts(directed::RZ).cuda("__bfloat162short_rz") }
            bfloat162uint_rd(bf16) -> u32 [slice] { converts(directed::RD).cuda("__bfloat162uint_rd") }
            bfloat162uint_rn(bf16) -> u32 [slice] { converts(directed::RN).cuda("__bfloat162uint_rn") }
            bfloat162uint_ru(bf16) -> u32 [slice] { converts(directed::RU).cuda("__bfloat162uint_ru") }
            bfloat162uint_rz(bf16) -> u32 [slice] { converts(directed::RZ).cuda("__bfloat162uint_rz") }
            bfloat162ull_rd(bf16) -> u64 [slice] { converts(directed::RD).cuda("__bfloat162ull_rd") }
            bfloat162ull_rn(bf16) -> u64 [slice] { converts(directed::RN).cuda("__bfloat162ull_rn") }
            bfloat162ull_ru(bf16) -> u64 [slice] { converts(directed::RU).cuda("__bfloat162ull_ru") }
            bfloat162ull_rz(bf16) -> u64 [slice] { converts(directed::RZ).cuda("__bfloat162ull_rz") }
            bfloat162ushort_rd(bf16) -> u16 [slice] { converts(directed::RD).cuda("__bfloat162ushort_rd") }
            bfloat162ushort_rn(bf16) -> u16 [slice] { converts(directed::RN).cuda("__bfloat162ushort_rn") }
            bfloat162ushort_ru(bf16) -> u16 [slice] { converts(directed::RU).cuda("__bfloat162ushort_ru") }
            bfloat162ushort_rz(bf16) -> u16 [slice] { converts(directed::RZ).cuda("__bfloat162ushort_rz") }
            bfloat16_as_short(bf16) -> i16 { reinterprets().cuda("__bfloat16_as_short") }
            bfloat16_as_ushort(bf16) -> u16 { reinterprets().cuda("__bfloat16_as_ushort") }
            double2bfloat16(f64) -> bf16 [slice] { converts(directed::RN).cuda("__double2bfloat16") }
            double2float_rd(f64) -> f32 [slice] { converts(directed::RD).cuda("__double2float_rd") }
            double2float_rn(f64) -> f32 [slice] { converts(directed::RN).cuda("__double2float_rn") }
            double2float_ru(f64) -> f32 [slice] { converts(directed::RU).cuda("__double2float_ru") }
            double2float_rz(f64) -> f32 [slice] { converts(directed::RZ).cuda("__double2float_rz") }
            double2half(f64) -> f16 [slice] { converts(directed::RN).cuda("__double2half") }
            double2hiint(f64) -> i32 [slice] { exact(|x| convert::halves(x)[1]).cuda("__double2hiint") }
            double2int_rd(f64) -> i32 [slice] { converts(directed::RD).cuda("__double2int_rd") }
            double2int_rn(f64) -> i32 [slice] { converts(directed::RN).cuda("__double2int_rn") }
            double2int_ru(f64) -> i32 [slice] { converts(directed::RU).cuda("__double2int_ru") }
            double2int_rz(f64) -> i32 [slice] { converts(directed::RZ).cuda("__double2int_rz") }
            double2ll_rd(f64) -> i64 [slice] { converts(directed::RD).cuda("__double2ll_rd") }
            double2ll_rn(f64) -> i64 [slice] { converts(directed::RN).cuda("__double2ll_rn") }
            double2ll_ru(f64) -> i64 [slice] { converts(directed::RU).cuda("__double2ll_ru") }
            double2ll_rz(f64) -> i64 [slice] { converts(directed::RZ).cuda("__double2ll_rz") }
            double2loint(f64) -> i32 [slice] { exact(|x| convert::halves(x)[0]).cuda("__double2loint") }
            double2uint_rd(f64) -> u32 [slice] { converts(directed::RD).cuda("__double2uint_rd") }
            double2uint_rn(f64) -> u32 [slice] { converts(directed::RN).cuda("__double2uint_rn") }
            double2uint_ru(f64) -> u32 [slice] { converts(directed::RU).cuda("__double2uint_ru") }
            double2uint_rz(f64) -> u32 [slice] { converts(directed::RZ).cuda("__double2uint_rz") }
            double2ull_rd(f64) -> u64 [slice] { converts(directed::RD).cuda("__double2ull_rd") }
            double2ull_rn(f64) -> u64 [slice] { converts(directed::RN).cuda("__double2ull_rn") }
            double2ull_ru(f64) -> u64 [slice] { converts(directed::RU).cuda("__double2ull_ru") }
            double2ull_rz(f64) -> u64 [slice] { converts(directed::RZ).cuda("__double2ull_rz") }
            double_as_longlong(f64) -> i64 { reinterprets().cuda("__double_as_longlong") }
            float2bfloat16(f32) -> bf16 [slice] { converts(directed::RN).cuda("__float2bfloat16") }
            float2bfloat16_rd(f32) -> bf16 [slice] { converts(directed::RD).cuda("__float2bfloat16_rd") }
            float2bfloat16_rn(f32) -> bf16 [slice] { converts(directed::RN).cuda("__float2bfloat16_rn") }
            float2bfloat16_ru(f32) -> bf16 [slice] { converts(directed::RU).cuda("__float2bfloat16_ru") }
            float2bfloat16_rz(f32) -> bf16 [slice] { converts(directed::RZ).cuda("__float2bfloat16_rz") }
            float2half_rd(f32) -> f16 [slice] { converts(directed::RD).cuda("__float2half_rd") }
            float2half_rn(f32) -> f16 [slice] { converts(directed::RN).cuda("__float2half_rn") }
            float2half_ru(f32) -> f16 [slice] { converts(directed::RU).cuda("__float2half_ru") }
            float2half_rz(f32) -> f16 [slice] { converts(directed::RZ).cuda("__float2half_rz") }
            float2int_rd(f32) -> i32 [slice] { converts(directed::RD).cuda("__float2int_rd") }
            float2int_rn(f32) -> i32 [slice] { converts(directed::RN).cuda("__float2int_rn") }
            float2int_ru(f32) -> i32 [slice] { converts(directed::RU).cuda("__float2int_ru") }
            float2int_rz(f32) -> i32 [slice] { converts(directed::RZ).cuda("__float2int_rz") }
            float2ll_rd(f32) -> i64 [slice] { converts(directed::RD).cuda("__float2ll_rd") }
            float2ll_rn(f32) -> i64 [slice] { converts(directed::RN).cuda("__float2ll_rn") }
            float2ll_ru(f32) -> i64 [slice] { converts(directed::RU).cuda("__float2ll_ru") }
            float2ll_rz(f32) -> i64 [slice] { converts(directed::RZ).cuda("__float2ll_rz") }
            float2uint_rd(f32) -> u32 [slice] { converts(directed::RD).cuda("__float2uint_rd") }
            float2uint_rn(f32) -> u32 [slice] { converts(directed::RN).cuda("__float2uint_rn") }
            float2uint_ru(f32) -> u32 [slice] { converts(directed::RU).cuda("__float2uint_ru") }
            float2uint_rz(f32) -> u32 [slice] { converts(directed::RZ).cuda("__float2uint_rz") }
            float2ull_rd(f32) -> u64 [slice] { converts(directed::RD).cuda("__float2ull_rd") }
            float2ull_rn(f32) -> u64 [slice] { converts(directed::RN).cuda("__float2ull_rn") }
            float2ull_ru(f32) -> u64 [slice] { converts(directed::RU).cuda("__float2ull_ru") }
            float2ull_rz(f32) -> u64 [slice] { converts(directed::RZ).cuda("__float2ull_rz") }
            float_as_int(f32) -> i32 { reinterprets().cuda("__float_as_int") }
            float_as_uint(f32) -> u32 { reinterprets().cuda("__float_as_uint") }
            half2float(f16) -> f32 [slice] { converts(directed::RN).cuda("__half2float") }
            half2int_rd(f16) -> i32 [slice] { converts(directed::RD).cuda("__half2int_rd") }
            half2int_rn(f16) -> i32 [slice] { converts(directed::RN).cuda("__half2int_rn") }
            half2int_ru(f16) -> i32 [slice] { converts(directed::RU).cuda("__half2int_ru") }
            half2int_rz(f16) -> i32 [slice] { converts(directed::RZ).cuda("__half2int_rz") }
            half2ll_rd(f16) -> i64 [slice] { converts(directed::RD).cuda("__half2ll_rd") }
            half2ll_rn(f16) -> i64 [slice] { converts(directed::RN).cuda("__half2ll_rn") }
            half2ll_ru(f16) -> i64 [slice] { converts(directed::RU).cuda("__half2ll_ru") }
            half2ll_rz(f16) -> i64 [slice] { converts(directed::RZ).cuda("__half2ll_rz") }
            half2short_rd(f16) -> i16 [slice] { converts(directed::RD).cuda("__half2short_rd") }
            half2short_rn(f16) -> i16 [slice] { converts(directed::RN).cuda("__half2short_rn") }
            half2short_ru(f16) -> i16 [slice] { converts(directed::RU).cuda("__half2short_ru") }
            half2short_rz(f16) -> i16 [slice] { converts(directed::RZ).cuda("__half2short_rz") }
            half2uint_rd(f16) -> u32 [slice] { converts(directed::RD).cuda("__half2uint_rd") }
            half2uint_rn(f16) -> u32 [slice] { converts(directed::RN).cuda("__half2uint_rn") }
            half2uint_ru(f16) -> u32 [slice] { converts(directed::RU).cuda("__half2uint_ru") }
            half2uint_rz(f16) -> u32 [slice] { converts(directed::RZ).cuda("__half2uint_rz") }
            half2ull_rd(f16) -> u64 [slice] { converts(directed::RD).cuda("__half2ull_rd") }
            half2ull_rn(f16) -> u64 [slice] { converts(directed::RN).cuda("__half2ull_rn") }
            half2ull_ru(f16) -> u64 [slice] { converts(directed::RU).cuda("__half2ull_ru") }
            half2ull_rz(f16) -> u64 [slice] { converts(directed::RZ).cuda("__half2ull_rz") }
            half2ushort_rd(f16) -> u16 [slice] { converts(directed::RD).cuda("__half2ushort_rd") }
            half2ushort_rn(f16) -> u16 [slice] { converts(directed::RN).cuda("__half2ushort_rn") }
            half2ushort_ru(f16) -> u16 [slice] { converts(directed::RU).cuda("__half2ushort_ru") }
            half2ushort_rz(f16) -> u16 [slice] { converts(directed::RZ).cuda("__half2ushort_rz") }
            half_as_short(f16) -> i16 { reinterprets().cuda("__half_as_short") }
            half_as_ushort(f16) -> u16 { reinterprets().cuda("__half_as_ushort") }
            hiloint2double(i32, i32) -> f64 [slice] { exact(convert::from_halves).keeps_nan_bits().cuda("__hiloint2double") }
            int2bfloat16_rd(i32) -> bf16 [slice] { converts(directed::RD).cuda("__int2bfloat16_rd") }
            int2bfloat16_rn(i32) -> bf16 [slice] { converts(directed::RN).cuda("__int2bfloat16_rn") }
            int2bfloat16_ru(i32) -> bf16 [slice] { converts(directed::RU).cuda("__int2bfloat16_ru") }
            int2bfloat16_rz(i32) -> bf16 [slice] { converts(directed::RZ).cuda("__int2bfloat16_rz") }
            int2double_rn(i32) -> f64 [slice] { converts(directed::RN).cuda("__int2double_rn") }
            int2float_rd(i32) -> f32 [slice] { converts(directed::RD).cuda("__int2float_rd") }
            int2float_rn(i32) -> f32 [slice] { converts(directed::RN).cuda("__int2float_rn") }
            int2float_ru(i32) -> f32 [slice] { converts(directed::RU).cuda("__int2float_ru") }
            int2float_rz(i32) -> f32 [slice] { converts(directed::RZ).cuda("__int2float_rz") }
            int2half_rd(i32) -> f16 [slice] { converts(directed::RD).cuda("__int2half_rd") }
            int2half_rn(i32) -> f16 [slice] { converts(directed::RN).cuda("__int2half_rn") }
            int2half_ru(i32) -> f16 [slice] { converts(directed::RU).cuda("__int2half_ru") }
            int2half_rz(i32) -> f16 [slice] { converts(directed::RZ).cuda("__int2half_rz") }
            int_as_float(i32) -> f32 { reinterprets().cuda("__int_as_float") }
            ll2bfloat16_rd(i64) -> bf16 [slice] { converts(directed::RD).cuda("__ll2bfloat16_rd") }
            ll2bfloat16_rn(i64) -> bf16 [slice] { converts(directed::RN).cuda("__ll2bfloat16_rn") }
            ll2bfloat16_ru(i64) -> bf16 [slice] { converts(directed::RU).cuda("__ll2bfloat16_ru") }
            ll2bfloat16_rz(i64) -> bf16 [slice] { converts(directed::RZ).cuda("__ll2bfloat16_rz") }
            ll2double_rd(i64) -> f64 [slice] { converts(directed::RD).cuda("__ll2double_rd") }
            ll2double_rn(i64) -> f64 [slice] { converts(directed::RN).cuda("__ll2double_rn") }
            ll2double_ru(i64) -> f64 [slice] { converts(directed::RU).cuda("__ll2double_ru") }
            ll2double_rz(i64) -> f64 [slice] { converts(directed::RZ).cuda("__ll2double_rz") }
            ll2float_rd(i64) -> f32 [slice] { converts(directed::RD).cuda("__ll2float_rd") }
            ll2float_rn(i64) -> f32 [slice] { converts(directed::RN).cuda("__ll2float_rn") }
            ll2float_ru(i64) -> f32 [slice] { converts(directed::RU).cuda("__ll2float_ru") }
            ll2float_rz(i64) -> f32 [slice] { converts(directed::RZ).cuda("__ll2float_rz") }
            ll2half_rd(i64) -> f16 [slice] { converts(directed::RD).cuda("__ll2half_rd") }
            ll2half_rn(i64) -> f16 [slice] { converts(directed::RN).cuda("__ll2half_rn") }
            ll2half_ru(i64) -> f16 [slice] { converts(directed::RU).cuda("__ll2half_ru") }
            ll2half_rz(i64) -> f16 [slice] { converts(directed::RZ).cuda("__ll2half_rz") }
            longlong_as_double(i64) -> f64 { reinterprets().cuda("__longlong_as_double") }
            short2bfloat16_rd(i16) -> bf16 [slice] { converts(directed::RD).cuda("__short2bfloat16_rd") }
            short2bfloat16_rn(i16) -> bf16 [slice] { converts(directed::RN).cuda("__short2bfloat16_rn") }
            short2bfloat16_ru(i16) -> bf16 [slice] { converts(directed::RU).cuda("__short2bfloat16_ru") }
            short2bfloat16_rz(i16) -> bf16 [slice] { converts(directed::RZ).cuda("__short2bfloat16_rz") }
            short2half_rd(i16) -> f16 [slice] { converts(directed::RD).cuda("__short2half_rd") }
            short2half_rn(i16) -> f16 [slice] { converts(directed::RN).cuda("__short2half_rn") }
            short2half_ru(i16) -> f16 [slice] { converts(directed::RU).cuda("__short2half_ru") }
            short2half_rz(i16) -> f16 [slice] { converts(directed::RZ).cuda("__short2half_rz") }
            short_as_bfloat16(i16) -> bf16 { reinterprets().cuda("__short_as_bfloat16") }
            short_as_half(i16) -> f16 { reinterprets().cuda("__short_as_half") }
            uint2bfloat16_rd(u32) -> bf16 [slice] { converts(directed::RD).cuda("__uint2bfloat16_rd") }
            uint2bfloat16_rn(u32) -> bf16 [slice] { converts(directed::RN).cuda("__uint2bfloat16_rn") }
            uint2bfloat16_ru(u32) -> bf16 [slice] { converts(directed::RU).cuda("__uint2bfloat16_ru") }
            uint2bfloat16_rz(u32) -> bf16 [slice] { converts(directed::RZ).cuda("__uint2bfloat16_rz") }
            uint2double_rn(u32) -> f64 [slice] { converts(directed::RN).cuda("__uint2double_rn") }
            uint2float_rd(u32) -> f32 [slice] { converts(directed::RD).cuda("__uint2float_rd") }
            uint2float_rn(u32) -> f32 [slice] { converts(directed::RN).cuda("__uint2float_rn") }
            uint2float_ru(u32) -> f32 [slice] { converts(directed::RU).cuda("__uint2float_ru") }
            uint2float_rz(u32) -> f32 [slice] { converts(directed::RZ).cuda("__uint2float_rz") }
            uint2half_rd(u32) -> f16 [slice] { converts(directed::RD).cuda("__uint2half_rd") }
            uint2half_rn(u32) -> f16 [slice] { converts(directed::RN).cuda("__uint2half_rn") }
            uint2half_ru(u32) -> f16 [slice] { converts(directed::RU).cuda("__uint2half_ru") }
            uint2half_rz(u32) -> f16 [slice] { converts(directed::RZ).cuda("__uint2half_rz") }
            uint_as_float(u32) -> f32 { reinterprets().cuda("__uint_as_float") }
            ull2bfloat16_rd(u64) -> bf16 [slice] { converts(directed::RD).cuda("__ull2bfloat16_rd") }
            ull2bfloat16_rn(u64) -> bf16 [slice] { converts(directed::RN).cuda("__ull2bfloat16_rn") }
            ull2bfloat16_ru(u64) -> bf16 [slice] { converts(directed::RU).cuda("__ull2bfloat16_ru") }
            ull2bfloat16_rz(u64) -> bf16 [slice] { converts(directed::RZ).cuda("__ull2bfloat16_rz") }
            ull2double_rd(u64) -> f64 [slice] { converts(directed::RD).cuda("__ull2double_rd") }
            ull2double_rn(u64) -> f64 [slice] { converts(directed::RN).cuda("__ull2double_rn") }
            ull2double_ru(u64) -> f64 [slice] { converts(directed::RU).cuda("__ull2double_ru") }
            ull2double_rz(u64) -> f64 [slice] { converts(directed::RZ).cuda("__ull2double_rz") }
            ull2float_rd(u64) -> f32 [slice] { converts(directed::RD).cuda("__ull2float_rd") }
            ull2float_rn(u64) -> f32 [slice] { converts(directed::RN).cuda("__ull2float_rn") }
            ull2float_ru(u64) -> f32 [slice] { converts(directed::RU).cuda("__ull2float_ru") }
            ull2float_rz(u64) -> f32 [slice] { converts(directed::RZ).cuda("__ull2float_rz") }
            ull2half_rd(u64) -> f16 [slice] { converts(directed::RD).cuda("__ull2half_rd") }
            ull2half_rn(u64) -> f16 [slice] { converts(directed::RN).cuda("__ull2half_rn") }
            ull2half_ru(u64) -> f16 [slice] { converts(directed::RU).cuda("__ull2half_ru") }
            ull2half_rz(u64) -> f16 [slice] { converts(directed::RZ).cuda("__ull2half_rz") }
            ushort2bfloat16_rd(u16) -> bf16 [slice] { converts(directed::RD).cuda("__ushort2bfloat16_rd") }
            ushort2bfloat16_rn(u16) -> bf16 [slice] { converts(directed::RN).cuda("__ushort2bfloat16_rn") }
            ushort2bfloat16_ru(u16) -> bf16 [slice] { converts(directed::RU).cuda("__ushort2bfloat16_ru") }
            ushort2bfloat16_rz(u16) -> bf16 [slice] { converts(directed::RZ).cuda("__ushort2bfloat16_rz") }
            ushort2half_rd(u16) -> f16 [slice] { converts(directed::RD).cuda("__ushort2half_rd") }
            ushort2half_rn(u16) -> f16 [slice] { converts(directed::RN).cuda("__ushort2half_rn") }
            ushort2half_ru(u16) -> f16 [slice] { converts(directed::RU).cuda("__ushort2half_ru") }
            ushort2half_rz(u16) -> f16 [slice] { converts(directed::RZ).cuda("__ushort2half_rz") }
            ushort_as_bfloat16(u16) -> bf16 { reinterprets().cuda("__ushort_as_bfloat16") }
            ushort_as_half(u16) -> f16 { reinterprets().cuda("__ushort_as_half") }
        }
    };
}
