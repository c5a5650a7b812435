//! Where a GPU thread stands in its launch.

use core::arch::asm;
use core::fmt::Arguments;
use core::panic::PanicInfo;
use core::ptr;

/// An index or a size along each axis.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Dim3 {
    /// Along x, the axis on which neighbouring threads share a warp.
    pub x: u32,
    /// Along y.
    pub y: u32,
    /// Along z.
    pub z: u32,
}

/// Reads a special register's three parts. The compiler drops those that go unused.
macro_rules! special_register {
    ($name:literal) => {
        Dim3 {
            x: ptx!(concat!("mov.u32 {}, %", $name, ".x;"), reg32 <-),
            y: ptx!(concat!("mov.u32 {}, %", $name, ".y;"), reg32 <-),
            z: ptx!(concat!("mov.u32 {}, %", $name, ".z;"), reg32 <-),
        }
    };
}

/// This thread's index in its block.
#[doc(alias = "threadIdx")]
#[inline(always)]
pub fn thread_idx() -> Dim3 {
    special_register!("tid")
}

/// This block's index in the grid.
#[doc(alias = "blockIdx")]
#[inline(always)]
pub fn block_idx() -> Dim3 {
    special_register!("ctaid")
}

/// The number of threads in a block.
#[doc(alias = "blockDim")]
#[inline(always)]
pub fn block_dim() -> Dim3 {
    special_register!("ntid")
}

/// The number of blocks in the grid.
#[doc(alias = "gridDim")]
#[inline(always)]
pub fn grid_dim() -> Dim3 {
    special_register!("nctaid")
}

/// This thread's index along x in the whole grid.
#[inline(always)]
pub fn global_index() -> usize {
    block_idx().x as usize * block_dim().x as usize + thread_idx().x as usize
}

/// The number of threads in a warp.
#[doc(alias = "warpSize")]
#[inline(always)]
pub fn warp_size() -> u32 {
    ptx!("mov.u32 {}, WARP_SZ;", reg32 <-)
}

/// This thread's index in its warp.
#[doc(alias = "laneid")]
#[inline(always)]
pub fn lane() -> u32 {
    ptx!("mov.u32 {}, %laneid;", reg32 <-)
}

/// Waits until every thread of the block has reached a barrier or has exited, and makes their writes visible.
#[doc(alias = "__syncthreads")]
#[inline(always)]
pub fn barrier() {
    // SAFETY: it only waits. Unlike `bar.sync`, this form stays defined if the compiler duplicates it across branches.
    unsafe { asm!("barrier.sync 0;", options(nostack)) }
}

/// Aborts the kernel; the launch reports an error.
#[doc(alias = "__trap")]
#[inline(always)]
pub fn trap() -> ! {
    // SAFETY: the instruction never returns.
    unsafe { asm!("trap;", options(noreturn, nostack)) }
}

/// A [`trap`] for a panic handler. `ptx-sim` then gives the panic's message and source line; a GPU runs the same code as
/// for `trap`.
#[inline(always)]
pub fn panic(info: &PanicInfo<'_>) -> ! {
    // To format the message, or to read through these pointers, would keep all of `core::fmt` in the kernel.
    let (message, location) = (info.message(), info.location().map_or(0, |location| ptr::from_ref(location).addr()));
    let mut words = [0usize; 2];
    if size_of_val(&message) == size_of::<usize>() && size_of::<Arguments<'_>>() == size_of_val(&words) {
        // SAFETY: a `PanicMessage` holds a reference to the `Arguments`, which are two pointers.
        words = unsafe { (&raw const message).cast::<*const [usize; 2]>().read().read() };
    }
    // SAFETY: the instruction never returns.
    unsafe {
        asm!(
            "trap; // ptx-sim: panic {} {} {}",
            in(reg64) words[0], in(reg64) words[1], in(reg64) location, options(noreturn, nomem, nostack)
        )
    }
}
