//! One kernel for each function of the catalogue. Empty on any target but `nvptx64`.
//!
//! Every kernel takes `(arguments: *const u64, results: *mut u64, count: u32)`. Thread i below `count` reads the i-th row
//! of argument words and writes the low bytes of the i-th row of result words. With the feature `timing`, each function
//! has a loop kernel instead.
//!
//! Rust-CUDA compiles the crate as it is. That back end alone sets `compute_75`, and knows a kernel by an attribute.

#![cfg_attr(target_arch = "nvptx64", no_std)]
#![cfg(target_arch = "nvptx64")]
#![feature(abi_ptx, asm_experimental_arch)]

mod cooperation;
mod rows;
mod samples;
mod shared_rows;
#[cfg(feature = "timing")]
mod timing;

#[allow(unused_imports)]
use imf::*;
use rows::evaluate;

#[inline(always)]
fn own_row() -> u32 {
    thread::block_idx().x * thread::block_dim().x + thread::thread_idx().x
}

/// `row`, once `word` is known. LLVM would otherwise compute a result's address first, and ptxas pay two moves to keep it
/// across its own `f64` routines, which the peer's frame does not.
#[inline(always)]
fn after(word: u64, mut row: u32) -> u32 {
    // SAFETY: the snippet is a comment.
    unsafe { core::arch::asm!("// {} {}", inout(reg32) row, in(reg64) word, options(pure, nomem, nostack)) };
    row
}

macro_rules! kernel {
    ($name:expr, $function:expr) => {
        const _: () = {
            #[unsafe(export_name = $name)]
            #[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
            unsafe extern "ptx-kernel" fn kernel(arguments: *const u64, results: *mut u64, n: u32) {
                // SAFETY: the launcher sizes both arrays for `n` rows.
                unsafe { evaluate($function, arguments, results, n) }
            }
        };
    };
}

#[cfg(not(feature = "timing"))]
macro_rules! row_kernel {
    (name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $type:ty, function: $function:expr, $($rest:tt)*) => {
        kernel!(concat!("kernel_", $symbol), $function);
    };
}

#[cfg(not(feature = "timing"))]
imf_catalogue::for_each_function!(row_kernel);

// What a kernel costs without a function.
kernel!("kernel_identity", (|x| x) as fn(f32) -> f32);

// A sample of `imf::generic`, which a test compares with the named functions' kernels.
kernel!("generic_kernel_expf", generic::exp as fn(f32) -> f32);
kernel!("generic_kernel_log", generic::log as fn(f64) -> f64);
kernel!("generic_kernel_powf", generic::pow as fn(f32, f32) -> f32);
kernel!("generic_kernel_sincosf", generic::sincos as fn(f32) -> (f32, f32));
kernel!("generic_kernel_pownf", generic::pown as fn(f32, i32) -> f32);
kernel!("generic_kernel_hadd", generic::hadd as fn(i32, i32) -> i32);
kernel!("generic_kernel_urhadd", generic::rhadd as fn(u32, u32) -> u32);
kernel!("generic_kernel_mul64hi", generic::mulhi as fn(i64, i64) -> i64);
kernel!("generic_kernel_llmin", generic::min as fn(i64, i64) -> i64);
kernel!("generic_kernel_add_sat", generic::add_sat as fn(i32, i32) -> i32);
kernel!("generic_kernel_fp16_hexp_bf16", generic::exp as fn(bf16) -> bf16);
kernel!("generic_copysign_f16", generic::copysign as fn(f16, f16) -> f16);
kernel!("generic_copysign_bf16", generic::copysign as fn(bf16, bf16) -> bf16);

/// A test counts its instructions.
#[unsafe(no_mangle)]
#[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
unsafe extern "ptx-kernel" fn vector_kernel(vectors: *mut f32x4) {
    // SAFETY: the launcher gives every thread a vector.
    let x = unsafe { &mut *vectors.add(thread::global_index()) };
    *x = *x * *x + 1.0;
}

macro_rules! sample_kernel {
    ($name:literal, $type:ty, $sample:expr) => {
        const _: () = {
            #[unsafe(export_name = $name)]
            #[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
            unsafe extern "ptx-kernel" fn kernel(rows: *mut [$type; samples::LENGTH]) {
                // SAFETY: the launcher gives every thread a row.
                $sample(unsafe { &mut *rows.add(thread::global_index()) })
            }
        };
    };
}

samples::for_each_sample!(sample_kernel);

/// Writes each thread's thirteen coordinates, to test `imf::thread`. A null `output` traps.
#[unsafe(no_mangle)]
#[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
unsafe extern "ptx-kernel" fn thread_coordinates(output: *mut [u32; 13]) {
    if output.is_null() {
        thread::trap();
    }
    let (t, b, size, grid) = (thread::thread_idx(), thread::block_idx(), thread::block_dim(), thread::grid_dim());
    let block = (b.z * grid.y + b.y) * grid.x + b.x;
    let index = ((block * size.z + t.z) * size.y + t.y) * size.x + t.x;
    thread::barrier();
    let coordinates =
        [t.x, t.y, t.z, b.x, b.y, b.z, size.x, size.y, size.z, grid.x, grid.y, grid.z, thread::warp_size()];
    // SAFETY: the launcher gives every thread a row.
    unsafe { output.add(index as usize).write(coordinates) };
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    thread::trap()
}
