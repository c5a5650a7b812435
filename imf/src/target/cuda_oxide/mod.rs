//! cuda-oxide, which compiles the same MIR for the host and for the GPU, under the host's target.
//!
//! So every operation holds two: the host's, which that compiler is made to skip, and that of [`Nvptx`](super::nvptx).
//! LLVM knows which side it compiles for, and drops the other.

#[macro_use]
pub(super) mod inline_ptx;
#[macro_use]
pub(super) mod architecture;
mod operations;

#[derive(Clone, Copy)]
pub(crate) struct CudaOxide;

/// Whether this code runs on the host.
#[inline(always)]
fn is_host() -> bool {
    let mut is_host = false;
    // SAFETY: there is no result.
    unsafe { markers::precondition_check(|| is_host = true) };
    is_host
}
