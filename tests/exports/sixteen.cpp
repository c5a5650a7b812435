// With CUDA's headers at hand, 16-bit floats pass by value, and programs that pass their bits keep their meaning.
#include <cassert>
#include <type_traits>

#include "imf.h"

template <class Wanted, class Found> constexpr bool is(Found) { return std::is_same<Wanted, Found>::value; }

int main() {
    __half x[] = {1.5f, -1.f, 3.f, 0.25f};
    const uint16_t gelu[] = {0x3d99, 0xb114, 0x41fe, 0x30ca};
    for (int i = 0; i < 4; i++) {
        assert(imf_nn_gelu_f16(__half_as_ushort(x[i])) == gelu[i]);
        x[i] = imf_nn_gelu_f16(x[i]);
        assert(__half_as_ushort(x[i]) == gelu[i]);
    }
    assert(is<__half>(imf_expf16(x[0])) && is<imf_f16>(imf_expf16(0x3c00)) && is<float>(imf_half2float(x[0])));
    __nv_bfloat162 pair = imf_fp16_hmul2_bf16(__floats2bfloat162_rn(2, 3), __floats2bfloat162_rn(4, 5));
    assert(__low2float(pair) == 8 && __high2float(pair) == 15);

    // A conversion's result is a value where a float is wanted,
    x[0] = imf_float2half_rn(1.5f);
    x[1] = imf_sqrtf16(imf_int2half_rn(9));
    const __half direct(imf_float2half_ru(1.0001f)), product = imf_fp16_hmul_f16(x[0], imf_float2half_rn(2));
    const __nv_bfloat16 brain = imf_float2bfloat16_rz(2.5f);
    const float wide = imf_float2half_rn(0.75f);
    assert(__half2float(x[0]) == 1.5f && __half2float(x[1]) == 3 && __half_as_ushort(direct) == 0x3c01);
    assert(__half2float(product) == 3 && __bfloat162float(brain) == 2.5f && wide == 0.75f);

    // and its bits where an integer is.
    const imf_f16 bits = imf_float2half_rn(1.5f), root = imf_sqrtf16(imf_int2half_rn(9));
    const imf_f16x2 packed = imf_float2half_rn(1) | imf_float2half_rn(2) << 16;
    const int widened = imf_fp16_hadd_f16(bits, imf_float2half_rn(0.5f));
    assert(bits == 0x3e00 && root == 0x4200 && packed == 0x40003c00 && widened == 0x4000);
    assert(imf_float2bfloat16_rn(1) == 0x3f80 && imf_float2half_rn(0) != imf_float2half_rn(-0.f));
    imf_f16 (*const pointer)(imf_f16) = imf_sqrtf16;
    assert(pointer(0x4400) == 0x4000);
}
