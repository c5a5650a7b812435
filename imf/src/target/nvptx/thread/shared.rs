//! The memory that a block shares. Rust cannot declare it, so PTX does.

use core::arch::asm;
use core::sync::atomic::AtomicU8;

use super::{barrier, block_dim, lane, thread_idx};

/// A `*mut T` to memory that the threads of a block share, as with CUDA's `__shared__`. It starts uninitialised. Each use
/// of the macro in the source is a place of its own, and `T` may not depend on generic parameters.
///
/// ```ignore
/// let tile: *mut f32 = imf::shared!([f32; 256]).cast();
/// ```
#[doc(alias = "__shared__")]
#[macro_export]
macro_rules! shared {
    ($type:ty) => {{
        // The declaration is in the function's body, so there must be exactly one of those.
        #[inline(never)]
        fn place() -> *mut $type {
            static TAG: ::core::sync::atomic::AtomicU8 = ::core::sync::atomic::AtomicU8::new(0);
            $crate::thread::declare_shared(&TAG)
        }
        place()
    }};
}

/// A `*mut T` to the shared memory whose size the launch gives, as with CUDA's `extern __shared__`. Every use gives the
/// same address, aligned to 16 bytes.
#[doc(alias = "extern __shared__")]
#[macro_export]
#[cfg_attr(target_arch = "nvptx64", allow_internal_unstable(asm_experimental_arch))]
macro_rules! dynamic_shared {
    ($type:ty) => {{
        // PTX takes this declaration only outside any function.
        mod declaration {
            ::core::arch::global_asm!(".extern .shared .align 16 .b8 imf_dynamic_shared[];");
        }
        $crate::thread::dynamic_shared_address().cast::<$type>()
    }};
}

/// The tag keeps LLVM from merging two callers that declare the same size.
#[doc(hidden)]
#[inline(always)]
pub fn declare_shared<T>(tag: &'static AtomicU8) -> *mut T {
    let address;
    // SAFETY: it only takes an address.
    unsafe {
        asm!(
            "{{ .shared .align {align} .b8 imf_shared[{size}]; cvta.shared.u64 {address}, imf_shared; }} // {tag}",
            align = const align_of::<T>(), size = const size_of::<T>(), address = out(reg64) address, tag = in(reg64) tag.as_ptr() as usize,
            options(pure, nomem, nostack)
        );
    }
    address
}

#[doc(hidden)]
#[inline(always)]
pub fn dynamic_shared_address() -> *mut u8 {
    ptx!("cvta.shared.u64 {}, imf_dynamic_shared;", reg64 <-)
}

#[inline(always)]
pub(crate) fn block_size() -> u32 {
    block_dim().x * block_dim().y * block_dim().z
}

/// What each of a block's reductions does first.
#[inline(always)]
pub(crate) fn require_whole_warps() {
    if !block_size().is_multiple_of(32) {
        // SAFETY: the instruction never returns.
        unsafe {
            asm!("trap; // ptx-sim: a block's reduction needs a multiple of 32 threads", options(noreturn, nostack))
        }
    }
}

/// Traps if threads that each had this many values could not count them all in an `i32`.
#[inline(always)]
pub(crate) fn require_short_row(count: u64, threads: u32) {
    // The first test settles it for an array, at no cost.
    if count >= 1 << 21 && count * u64::from(threads) >= 1 << 31 {
        // SAFETY: the instruction never returns.
        unsafe { asm!("trap; // ptx-sim: a row must have fewer than 2^31 values", options(noreturn, nostack)) }
    }
}

/// Gives lane i of every warp the x of warp i's first lane, or `neutral` if there is no such warp.
#[inline(always)]
pub(crate) fn from_each_warp<T: Copy>(x: T, neutral: T) -> T {
    const { assert!(size_of::<T>() <= 24 && align_of::<T>() <= 8) };
    let (size, place) = (block_dim(), thread_idx());
    let (threads, warp) = (block_size(), ((place.z * size.y + place.y) * size.x + place.x) / 32);
    let words = shared!([[u64; 3]; 32]).cast::<T>();
    // SAFETY: a block has at most 32 warps, and each writes its own value. The barriers part the writes from the reads, and
    // the reads from the next call's writes.
    unsafe {
        if lane() == 0 {
            words.add(warp as usize).write(x);
        }
        asm!("barrier.sync 0; // ptx-sim: a block's reduction needs every thread", options(nostack));
        let found = if lane() < threads / 32 { words.add(lane() as usize).read() } else { neutral };
        barrier();
        found
    }
}
