// A path in namespace imf is the C function for its arguments' type.
#include <cassert>
#include <cmath>
#include <type_traits>

// As some programs' other headers have.
#define signbit(x) not this
#include "imf.h"

template <class T> static bool same(T x, T y) { return memcmp(&x, &y, sizeof x) == 0; }

template <class T> static T gaussian(T x) { return imf::exp(-x * x); }

int main() {
    static_assert(noexcept(imf::exp(1.f)), "nothing unwinds");
    static_assert(std::is_same<decltype(imf::cr::exp(__half())), float>::value, "a second rounding would be wrong");
    for (float x = 0.01f; x < 9; x *= 1.01f) {
        const double wide = x;
        assert(same(gaussian(x), imf_expf(-x * x)) && same(gaussian(wide), imf_exp(-wide * wide)));
        assert(same(imf::cr::exp(x), imf_cr_expf(x)) && same(imf::cr::exp(wide), imf_cr_exp(wide)));
        assert(same(imf::la::exp(x), imf_la_expf(x)) && same(imf::la::exp(wide), imf_la_exp(wide)));
        assert(same(imf::erf(x), imf_erff(x)) && same(imf::erf(wide), imf_erf(wide)));
        assert(same(imf::pow(x, 3), imf_powf(x, 3)) && same(imf::fma_rd(x, x, x), imf_fmaf_rd(x, x, x)));
        assert(same(imf::fast_exp(x), imf_fast_expf(x)) && same(imf::la::nn::gelu(x), imf_la_nn_gelu(x)));

        const __half half = x;
        const __nv_bfloat16 brain = x;
        assert(same(imf::exp(half), imf_expf16(half)) && same(imf::exp(brain), imf_fp16_hexp_bf16(brain)));
        assert(same(imf::exp(imf_float2half_rn(x)), imf_expf16(half)));
        assert(same(imf::exp(__half2(half, half)), __half2(imf::exp(half), imf::exp(half))));
        assert(same(imf::nn::gelu(brain), imf_nn_gelu_bf16(brain)));
        assert(same(imf::tan(half), __float2half_rn(imf_tanf(half))));
    }
    int sign;
    __half whole;
    assert(imf::lgamma_r(-0.5f, &sign) == imf_lgammaf(-0.5f) && sign == -1 && (imf::signbit)(-0.0));
    assert(same(imf::modf(__half(2.5f), &whole), __half(0.5f)) && same(whole, __half(2.f)));
}
