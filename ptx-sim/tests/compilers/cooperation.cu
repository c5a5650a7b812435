// Kernels whose threads work together, then what each must give, computed one element at a time.

#ifdef __CUDACC_RTC__
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_pipeline_primitives.h>
namespace cg = cooperative_groups;

enum Wait { BARRIER, NONE, LOCKSTEP };

template <Wait wait> static __device__ u64 tree(u64 value) {
    extern __shared__ u64 dynamic[];
    u32 t = threadIdx.x;
    dynamic[t] = value;
    __syncthreads();
    for (u32 stride = BLOCK / 2; stride >= 32; stride /= 2) {
        if (t < stride) dynamic[t] += dynamic[t + stride];
        if (wait != NONE) __syncthreads();
    }
    volatile u64* lanes = dynamic;
    for (u32 stride = 16; stride > 0 && t < 32; stride /= 2) {
        if (t < stride) lanes[t] = lanes[t] + lanes[t + stride];
        if (wait != LOCKSTEP) __syncwarp();
    }
    __syncthreads();
    return dynamic[0];
}
KERNEL(tree_sum) { out[THREAD].x = tree<BARRIER>(in[THREAD].a); }
KERNEL(bug_tree_without_barrier) { out[THREAD].x = tree<NONE>(in[THREAD].a); }
KERNEL(bug_tree_in_lockstep) { out[THREAD].x = tree<LOCKSTEP>(in[THREAD].a); }

template <bool releases, bool acquires> static __device__ void last_block(const In* in, Out* out) {
    static __device__ u64 parts[THREADS / BLOCK];
    static __device__ u32 count;
    __shared__ bool is_last;
    u64 sum = tree<BARRIER>(in[THREAD].a);
    if (threadIdx.x == 0) {
        parts[blockIdx.x] = sum;
        if (releases) __threadfence();
        is_last = atomicInc(&count, gridDim.x) == gridDim.x - 1;
    }
    __syncthreads();
    if (is_last) {
        if (acquires) __threadfence();
        sum = tree<BARRIER>(threadIdx.x < gridDim.x ? parts[threadIdx.x] : 0);
        if (threadIdx.x == 0) out[0].x = sum, count = 0;
    }
}
KERNEL(grid_sum) { last_block<true, true>(in, out); }
KERNEL(bug_last_block_without_fence) { last_block<false, true>(in, out); }
KERNEL(bug_last_block_without_readers_fence) { last_block<true, false>(in, out); }

template <bool waits> static __device__ void pipeline(const In* in, Out* out) {
    __shared__ u64 tile[2][BLOCK];
    __pipeline_memcpy_async(&tile[0][threadIdx.x], &in[THREAD].a, 8);
    __pipeline_commit();
    __pipeline_memcpy_async(&tile[1][threadIdx.x], &in[THREAD].b, 8, 4);
    __pipeline_commit();
    __pipeline_wait_prior(1);
    __syncthreads();
    u64 first = tile[0][threadIdx.x ^ 37];
    if (waits) __pipeline_wait_prior(0);
    out[THREAD] = {first, tile[1][threadIdx.x]};
}
KERNEL(copies) { pipeline<true>(in, out); }
KERNEL(bug_copy_without_wait) { pipeline<false>(in, out); }

KERNEL(bug_maximum_of_unwritten) {
    __shared__ float parts[8];
    if (threadIdx.x % 32 == 0) parts[threadIdx.x / 32] = float(in[THREAD].a);
    __syncthreads();
    out[THREAD].x = cast<u32>(fmaxf(parts[0], parts[threadIdx.x % 8]));
}

KERNEL(histogram) {
    __shared__ u32 bins[16];
    if (threadIdx.x < 16) bins[threadIdx.x] = 0;
    __syncthreads();
    atomicAdd(&bins[in[THREAD].a % 16], 1);
    __syncthreads();
    if (threadIdx.x < 16) atomicAdd(&out[threadIdx.x].x, u64(bins[threadIdx.x]));
}
KERNEL(bug_histogram_without_atomics) { out[in[THREAD].a % 16].x++; }

// The sums are of small integers, so their order does not matter.
KERNEL(atomics) {
    u64 a = in[THREAD].a;
    atomicAdd(reinterpret_cast<double*>(&out[0].x), double(a % 1000));
    atomicAdd(reinterpret_cast<float*>(&out[0].y), float(a % 1000));
    atomicMax(&out[1].x, a >> 1);
    u64 old = out[1].y, assumed;
    do assumed = old, old = atomicCAS(&out[1].y, assumed, assumed ^ a); while (old != assumed);
}

KERNEL(partial_warp) {
    u32 lane = threadIdx.x % 32;
    if (lane >= 21) return;
    u32 mask = (1 << 21) - 1;
    u64 sum = in[THREAD].a;
    for (u32 distance = 16; distance > 0; distance /= 2) {
        u64 other = __shfl_down_sync(mask, sum, distance);
        if (lane + distance < 21) sum += other;
    }
    out[THREAD] = {__shfl_sync(mask, sum, 0), __ballot_sync(mask, in[THREAD].b & 1)};
}
KERNEL(bug_shuffle_from_exited) {
    if (threadIdx.x % 32 >= 21) return;
    u64 sum = in[THREAD].a;
    for (u32 distance = 16; distance > 0; distance /= 2) sum += __shfl_down_sync(~0u, sum, distance);
    if (threadIdx.x % 32 == 0) out[THREAD].x = sum;
}

KERNEL(bug_barrier_in_branch) {
    if (in[THREAD].a & 1) __syncthreads();
    out[THREAD].x = 1;
}

KERNEL(bug_halo) {
    __shared__ u32 left[BLOCK], right[BLOCK];
    left[threadIdx.x] = in[THREAD].a, right[threadIdx.x] = in[THREAD].b;
    __syncthreads();
    out[THREAD] = {left[threadIdx.x + 1], right[threadIdx.x ^ 1]};
}

template <u32 size> static __device__ void tiles(const In* in, Out* out) {
    auto tile = cg::tiled_partition<size>(cg::this_thread_block());
    u32 t = cg::this_grid().thread_rank();
    out[t] = {cg::reduce(tile, u32(in[t].a), cg::plus<u32>()), cg::inclusive_scan(tile, in[t].b)};
}
KERNEL(tiles_of_8) { tiles<8>(in, out); }
KERNEL(tiles_of_32) { tiles<32>(in, out); }
KERNEL(tiles_of_64) { tiles<64>(in, out); }

KERNEL(partitions) {
    auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    auto alike = cg::labeled_partition(warp, int(in[THREAD].a % 3));
    out[THREAD] = {alike.size(), cg::reduce(alike, in[THREAD].b, cg::plus<u64>())};
}
#endif

template <class Term> static FUNCTION u64 sum(u32 first, u32 count, Term term) {
    u64 total = 0;
    for (u32 t = first; t < first + count; t++) total += term(t);
    return total;
}

static FUNCTION Out expect_tiles(const In* in, u32 t, u32 size) {
    return {u32(sum(t - t % size, size, [=](u32 i) { return in[i].a; })),
            sum(t - t % size, t % size + 1, [=](u32 i) { return in[i].b; })};
}

EXPECT(tree_sum) { return {sum(t - t % BLOCK, BLOCK, [=](u32 i) { return in[i].a; }), 0}; }
EXPECT(grid_sum) { return {t ? 0 : sum(0, THREADS, [=](u32 i) { return in[i].a; }), 0}; }
EXPECT(copies) { return {in[t ^ 37].a, u32(in[t].b)}; }
EXPECT(histogram) { return {sum(0, THREADS, [=](u32 i) { return in[i].a % 16 == t; }), 0}; }
EXPECT(atomics) {
    u64 total = sum(0, THREADS, [=](u32 i) { return in[i].a % 1000; }), most = 0, parity = 0;
    for (u32 i = 0; i < THREADS; i++) most = in[i].a >> 1 > most ? in[i].a >> 1 : most, parity ^= in[i].a;
    return t == 0 ? Out{cast<u64>(double(total)), cast<u32>(float(total))} : t == 1 ? Out{most, parity} : Out{};
}
EXPECT(partial_warp) {
    if (t % 32 >= 21) return {};
    return {sum(t - t % 32, 21, [=](u32 i) { return in[i].a; }), sum(t - t % 32, 21, [=](u32 i) { return in[i].b % 2 << i % 32; })};
}
EXPECT(tiles_of_8) { return expect_tiles(in, t, 8); }
EXPECT(tiles_of_32) { return expect_tiles(in, t, 32); }
EXPECT(tiles_of_64) { return expect_tiles(in, t, 64); }
EXPECT(partitions) {
    auto is_alike = [=](u32 i) { return in[i].a % 3 == in[t].a % 3; };
    return {sum(t - t % 32, 32, is_alike), sum(t - t % 32, 32, [=](u32 i) { return is_alike(i) * in[i].b; })};
}
