// The conversions of CUDA's headers, on bits. This compiles for the host too.

#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

#define HEADER static inline __host__ __device__
#define NAMES(ours, width, theirs)                   \
    typedef __nv_fp##width##_##theirs ours;          \
    typedef __nv_fp##width##x2_##theirs ours##x2;    \
    typedef __nv_fp##width##x4_##theirs ours##x4;

NAMES(f8e4m3, 8, e4m3)
NAMES(f8e5m2, 8, e5m2)
NAMES(f6e2m3, 6, e2m3)
NAMES(f6e3m2, 6, e3m2)
NAMES(f4e2m1, 4, e2m1)

template <class M, class T> HEADER unsigned header_to(T x) { return M(x).__x; }
template <class M> HEADER unsigned header_to(float a, float b) { return M(float2{a, b}).__x; }
template <class M> HEADER unsigned header_to(float a, float b, float c, float d) { return M(float4{a, b, c, d}).__x; }

template <class M> HEADER float header_from(unsigned bits) {
    M narrow;
    narrow.__x = bits;
    return float(narrow);
}

template <class M> HEADER float header_from(unsigned bits, float *high) {
    M narrow;
    narrow.__x = bits;
    float2 wide = float2(narrow);
    *high = wide.y;
    return wide.x;
}

template <__nv_fp8_interpretation_t Format> HEADER unsigned header_overflowing(float x) {
    return __nv_cvt_float_to_fp8(x, __NV_NOSAT, Format);
}

template <cudaRoundMode Mode> HEADER unsigned header_scale(float x) {
    return __nv_cvt_float_to_e8m0(x, __NV_SATFINITE, Mode);
}
