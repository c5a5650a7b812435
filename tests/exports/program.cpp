// The conventions that imf.h states, beside libm.
#include <pthread.h>
#include <xmmintrin.h>

#include <cassert>
#include <cfenv>
#include <cmath>
#include <vector>

#include "imf.h"

// In place, over more than one batch.
static void *in_place(void *) {
    std::vector<double> x(1234), y(x.size(), 0.5);
    for (size_t i = 0; i < x.size(); i++) x[i] = i % 2 ? i : -1.0 * i;
    imf_pow_slice(x.data(), y.data(), y.data(), x.size());
    for (size_t i = 1; i < x.size(); i += 2) assert(y[i] == imf_pow(i, 0.5));
    return nullptr;
}

int main() {
    static_assert(noexcept(imf_expf(1)), "nothing unwinds");
    int exponent;
    float whole, sine, cosine;
    assert(imf_frexpf(48, &exponent) == 0.75f && exponent == 6);
    assert(imf_modff(2.5f, &whole) == 0.5f && whole == 2);
    imf_sincosf(0, &sine, &cosine);
    assert(sine == 0 && cosine == 1);

    const double sides[] = {3, 4};
    assert(imf_norm(2, sides) == std::sqrt(25.0));
    assert(imf_norm(0, nullptr) == 0 && imf_norm(-1, nullptr) == 0);
    imf_expf_slice(nullptr, nullptr, 0);
    assert(imf_expf16(0) == 0x3c00 && imf_half2float(imf_float2half_rn(1.5f)) == 1.5f);

    float row[] = {1e30f, 1.5f, -1e30f}, factors[] = {1e30f, 2, 1e30f};
    assert(imf_slice_sum_f32(row, 3) == 1.5f && imf_slice_mean_f32(row, 3) == 0.5f && imf_slice_dot_f32(row, factors, 3) == 3);
    assert(imf_slice_least_f32(row, 3) == -1e30f && imf_slice_greatest_f32(row + 1, 2) == 1.5f);
    assert(imf_slice_argmax_f32(factors + 1, 2) == 1 && imf_slice_argmax_f64(nullptr, 0) == 0);
    imf_slice_softmax_f32(factors, row, 3);
    imf_slice_softmax_f32(factors, factors, 3);
    imf_slice_softmax_f64(nullptr, nullptr, 0);
    assert(row[0] == 0.5f && row[1] == 0 && factors[2] == 0.5f);
    double pair[] = {-999, 1};
    assert(imf_slice_variance_f64(pair, 2) == 250000 && imf_slice_mean_square_f64(pair, 2) == 499001);
    assert(imf_slice_log_sum_exp_f64(pair, 2) == 1);

    pthread_attr_t small;
    pthread_t thread;
    assert(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 48 << 10) == 0);
    assert(pthread_create(&thread, &small, in_place, nullptr) == 0 && pthread_join(thread, nullptr) == 0);

    assert(imf_check_environment() == 0);
    std::fesetround(FE_UPWARD);
    assert(imf_check_environment() == IMF_DIRECTED_ROUNDING && imf_sin(1e-20) == 1e-20);
    std::fesetround(FE_TONEAREST);
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    assert(imf_check_environment() == IMF_FLUSHES_SUBNORMALS);
}
