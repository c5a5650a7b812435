// What the cases are written in. Each thread has four words of input and two of output.

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using i64 = long long;
using u128 = unsigned __int128;
using i128 = __int128;

constexpr u32 BLOCK = 128, THREADS = 512;

struct In { u64 a, b, c, d; };
struct Out { u64 x, y; };

#ifdef __CUDACC_RTC__
#define FUNCTION __device__
#define OUT_OF_LINE __device__ __noinline__
#define KERNEL(name) extern "C" __global__ void name(const In* in, Out* out)
#define THREAD (blockIdx.x * blockDim.x + threadIdx.x)
#define EACH_THREAD(name, call) KERNEL(name) { u32 t = THREAD; out[t] = call; }
#define EXPECT(name) static inline __device__ Out expect_##name(const In* in, u32 t)
#else
#define FUNCTION
#define OUT_OF_LINE
#define EACH_THREAD(name, call) \
    extern "C" void name(const In* in, Out* out) { for (u32 t = 0; t < THREADS; t++) out[t] = call; }
// What thread `t` of the kernel of this name must store.
#define EXPECT(name) \
    static Out expect_##name(const In* in, u32 t); \
    EACH_THREAD(name, expect_##name(in, t)) \
    static Out expect_##name(const In* in, u32 t)
#endif

// A function of one thread's words, compiled for both sides.
#define CASE(name) \
    static FUNCTION Out case_##name(u64 a, u64 b, u64 c, u64 d); \
    EACH_THREAD(name, case_##name(in[t].a, in[t].b, in[t].c, in[t].d)) \
    static FUNCTION Out case_##name(u64 a, u64 b, u64 c, u64 d)

template <class To, class From> static FUNCTION To cast(From from) {
    union { From from; To to; } both = {from};
    return both.to;
}

// A hash in which every bit of every value counts.
template <class... Values> static FUNCTION u64 mix(Values... values) {
    u64 hash = 0;
    ((hash = (hash ^ hash >> 29 ^ u64(values)) * 0x9e3779b97f4a7c15), ...);
    return hash;
}
