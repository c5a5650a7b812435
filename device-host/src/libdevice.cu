// The frame around a CUDA function. It mirrors device-nvptx/src/lib.rs, so that both sides pay the same overhead.

typedef unsigned long long word;

template <int Bytes> struct Unsigned { typedef unsigned type; };
template <> struct Unsigned<2> { typedef unsigned short type; };
template <> struct Unsigned<8> { typedef word type; };

template <class T> __device__ __forceinline__ T from_word(word bits) {
    typename Unsigned<sizeof(T)>::type narrow = bits;
    return *reinterpret_cast<T *>(&narrow);
}

// A value narrower than a register is widened to one.
template <class T> __device__ __forceinline__ auto bits_of(T value) {
    return 0u | *reinterpret_cast<typename Unsigned<sizeof(T)>::type *>(&value);
}

__device__ __forceinline__ unsigned bits_of(bool value) { return value; }

template <int Arguments, int Results, class Function>
__device__ __forceinline__ void evaluate(Function function, const word *arguments, word *results, unsigned count) {
    unsigned row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= count) return;
    word words[Arguments + 1];
    for (int i = 0; i < Arguments; i++) words[i] = arguments[word(row) * Arguments + i];
    function(words, [&](int i, auto y) {
        *reinterpret_cast<decltype(bits_of(y)) *>(results + word(row) * Results + i) = bits_of(y);
    });
}

#define KERNEL(name, Arguments, Results, ...)                                                                          \
    extern "C" __global__ void name(const word *arguments, word *results, unsigned count) {                            \
        evaluate<Arguments, Results>([](const word *x_words, auto result) { __VA_ARGS__ }, arguments, results, count); \
    }
