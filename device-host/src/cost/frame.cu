// What the kernels around one of CUDA's functions share. They are the twins of those in frame.rs.in.

typedef unsigned long long word;

template <class T, int Lanes> struct __align__(16) Vector { T lanes[Lanes]; };

template <int Bytes> struct Unsigned { typedef unsigned char type; };
template <> struct Unsigned<2> { typedef unsigned short type; };
template <> struct Unsigned<4> { typedef unsigned type; };
template <> struct Unsigned<8> { typedef word type; };

template <class T> __device__ __forceinline__ T from_word(word bits) {
    typename Unsigned<sizeof(T)>::type narrow = bits;
    return *reinterpret_cast<T *>(&narrow);
}

template <class T> __device__ __forceinline__ word to_word(T value) {
    return *reinterpret_cast<typename Unsigned<sizeof(T)>::type *>(&value);
}

template <class T> __device__ __forceinline__ void feed(T &x, word nothing) { x = from_word<T>(to_word(x) ^ nothing); }

__device__ __forceinline__ unsigned thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }
