// cuRAND's Philox as its manual uses it: each thread has a subsequence, and draws four values a round.

#include <curand_kernel.h>

typedef unsigned long long word;

template <class T> struct alignas(16) Four { T lanes[4]; };

// From the literal offset nvcc sees that four words are one block, which is cuRAND's best case.
#define KERNEL(name, T, draw, each) \
    extern "C" __global__ void name(Four<T> *output, word seed, double parameter, unsigned rounds, unsigned threads) { \
        unsigned index = blockIdx.x * blockDim.x + threadIdx.x; \
        curandStatePhilox4_32_10_t state; \
        curand_init(seed, index, 0, &state); \
        auto value = [](T x) { return each; }; \
        _Pragma("unroll 1") do { \
            auto four = draw; \
            output[index] = {value(four.x), value(four.y), value(four.z), value(four.w)}; \
            index += threads; \
        } while (--rounds); \
    }

KERNEL(bits_u32, unsigned, curand4(&state), x)
KERNEL(uniform_f32, float, curand_uniform4(&state), x)
KERNEL(uniform_f64, double, curand_uniform4_double(&state), x)
KERNEL(normal_f32, float, curand_normal4(&state), x)
KERNEL(normal_f64, double, curand_normal4_double(&state), x)
KERNEL(exponential_f32, float, curand_uniform4(&state), -logf(x))
KERNEL(exponential_f64, double, curand_uniform4_double(&state), -log(x))
KERNEL(gumbel_f32, float, curand_uniform4(&state), -logf(-logf(x)))
KERNEL(gumbel_f64, double, curand_uniform4_double(&state), -log(-log(x)))
KERNEL(poisson_u32, unsigned, curand_poisson4(&state, parameter), x)

// Each thread's seed, subsequence and offset, and then its first ten words.
struct Start { word seed, subsequence, offset; unsigned words[10]; };

extern "C" __global__ void first_words(Start *starts) {
    Start &start = starts[blockIdx.x * blockDim.x + threadIdx.x];
    curandStatePhilox4_32_10_t state;
    curand_init(start.seed, start.subsequence, start.offset, &state);
    for (unsigned &found : start.words) found = curand(&state);
}
