//! Kernels that test how the threads of `imf::thread` work together. Each array has an element for every thread.

use imf::block::{MXFP4, Nvfp4, ScaleRule};
use imf::thread::{self, Word};
use imf::{Sum, Summand};

#[inline(always)]
unsafe fn reduce<T: Summand + Word>(input: *const T, output: *mut [T; 8], total: *mut Sum<T>, greatest: *mut T) {
    // SAFETY: the launcher's promise.
    let x = unsafe { input.add(thread::global_index()).read() };
    let own = Sum::from_iter([x]);
    let of_warp = thread::warp_merge(&own);
    let results = [
        thread::warp_sum(x),
        thread::warp_max(x),
        thread::warp_log_sum_exp(x),
        of_warp.value(),
        thread::block_sum(x),
        thread::block_max(x),
        thread::block_log_sum_exp(x),
        thread::block_merge(&own).value(),
    ];
    // SAFETY: as above, and only atomics touch the last two.
    unsafe {
        output.add(thread::global_index()).write(results);
        thread::atomic_max(greatest, x);
        if thread::lane() == 0 {
            thread::atomic_merge(total, &of_warp);
        }
    }
}

#[unsafe(no_mangle)]
#[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
unsafe extern "ptx-kernel" fn reduce_f32(
    input: *const f32,
    output: *mut [f32; 8],
    total: *mut Sum<f32>,
    most: *mut f32,
) {
    // SAFETY: the launcher's promise.
    unsafe { reduce(input, output, total, most) }
}

#[unsafe(no_mangle)]
#[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
unsafe extern "ptx-kernel" fn reduce_f64(
    input: *const f64,
    output: *mut [f64; 8],
    total: *mut Sum<f64>,
    most: *mut f64,
) {
    // SAFETY: the launcher's promise.
    unsafe { reduce(input, output, total, most) }
}

/// The scales of the blocks that this thread has two values of.
#[unsafe(no_mangle)]
#[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
unsafe extern "ptx-kernel" fn share_scales(input: *const [f32; 2], output: *mut [u8; 2]) {
    // SAFETY: the launcher's promise.
    let values = unsafe { input.add(thread::global_index()).read() };
    let scales = [
        thread::warp_scale(MXFP4, values, ScaleRule::Up).to_bits(),
        thread::warp_scale(Nvfp4::reaching(128.0), values, ScaleRule::Up).to_bits(),
    ];
    // SAFETY: as above.
    unsafe { output.add(thread::global_index()).write(scales) };
}

/// For one block of 64 threads, with 512 bytes of dynamic shared memory. `counts` are an `f32`, a `u32`, an `f64` and an
/// `i64`, eight bytes apart.
#[unsafe(no_mangle)]
#[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
unsafe extern "ptx-kernel" fn exchange(input: *const u64, output: *mut [u64; 10], counts: *mut u64) {
    let index = thread::thread_idx().x as usize;
    let arrays = [imf::shared!([u64; 64]).cast::<u64>(), imf::shared!([u64; 64]).cast(), imf::dynamic_shared!(u64)];
    // SAFETY: each thread writes its own elements, and barriers part that from the reads.
    unsafe {
        let x = input.add(index).read();
        for (array, value) in arrays.into_iter().zip([x, !x, x / 3]) {
            array.add(index).write(value);
        }
        thread::warp_barrier();
        let neighbours = arrays[0].add(index ^ 1).read();
        thread::barrier();
        let results = [
            thread::shuffle(x, 37),
            thread::shuffle_up(x as u32, 3).into(),
            thread::shuffle_down(x as u16, 3).into(),
            thread::shuffle_xor(x, 5),
            thread::vote_ballot(x % 2 == 1).into(),
            thread::vote_any(index == 40).into(),
            thread::vote_all(index != 40).into(),
            neighbours,
            arrays[1].add(63 - index).read(),
            imf::dynamic_shared!(u64).add(63 - index).read(),
        ];
        output.add(index).write(results);
        thread::atomic_add(counts.cast(), 0.5f32);
        thread::atomic_add(counts.add(1).cast(), 3u32);
        thread::atomic_add(counts.add(2).cast(), 0.25f64);
        thread::atomic_add(counts.add(3).cast(), -1i64);
    }
}
