// Codes of each narrow format, and numbers across its range with many ties among them.

#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

static FUNCTION float near_one(u64 word) {
    u32 fraction = word >> 8 & (word & 1 ? 0x7fffff : 0x780000), exponent = 120 + (word >> 32) % 14;
    return cast<float>(u32(word >> 63 << 31 | exponent << 23 | fraction));
}
static FUNCTION u32 bits(__half2_raw pair) { return u32(pair.y) << 16 | pair.x; }
// Any `f32`, with a quarter of them powers of two, zeros or infinities.
static FUNCTION float any(u64 word) { return cast<float>(u32(word) & (word >> 32 & 3 ? ~0u : 0xff800000)); }

template <class Convert> static FUNCTION Out pairs(u64 a, u64 b, u64 c, u64 d, Convert convert) {
    return {convert(float2{near_one(a), near_one(b)}), convert(float2{any(c), any(d)})};
}

CASE(to_e2m1) { return pairs(a, b, c, d, [](float2 x) { return __nv_cvt_float2_to_fp4x2(x, __NV_E2M1, cudaRoundNearest); }); }
CASE(to_e2m3) { return pairs(a, b, c, d, [](float2 x) { return __nv_cvt_float2_to_fp6x2(x, __NV_E2M3, cudaRoundNearest); }); }
CASE(to_e3m2) { return pairs(a, b, c, d, [](float2 x) { return __nv_cvt_float2_to_fp6x2(x, __NV_E3M2, cudaRoundNearest); }); }
CASE(to_e8m0_down) { return pairs(a, b, c, d, [](float2 x) { return __nv_cvt_float2_to_e8m0x2(x, __NV_SATFINITE, cudaRoundZero); }); }
CASE(to_e8m0_up) { return pairs(a, b, c, d, [](float2 x) { return __nv_cvt_float2_to_e8m0x2(x, __NV_NOSAT, cudaRoundPosInf); }); }

CASE(from_e2m1) { return {bits(__nv_cvt_fp4x2_to_halfraw2(a, __NV_E2M1)), bits(__nv_cvt_fp4x2_to_halfraw2(b, __NV_E2M1))}; }
CASE(from_six_bits) {
    return {bits(__nv_cvt_fp6x2_to_halfraw2(a & 0x3f3f, __NV_E2M3)), bits(__nv_cvt_fp6x2_to_halfraw2(b & 0x3f3f, __NV_E3M2))};
}
CASE(from_e8m0) {
    __nv_bfloat162_raw pair = __nv_cvt_e8m0x2_to_bf162raw(a);
    return {pair.x, pair.y};
}
