//! The one way to hardware. Only this folder has `cfg(target_*)`, `asm!` or an `unsafe` block.
//!
//! An operation is a method of one of the traits in [`portable`], and its default body is its specification. A target
//! is a folder whose type implements those traits, and overrides what it has an instruction with the same bits for.
//! [`Native`] is the target of this build: `Native::add16(a, b)` is one instruction wherever there is one.

#[macro_use]
mod portable;
mod stored;

pub(crate) mod hints;

pub use portable::Level;
pub(crate) use portable::*;
pub(crate) use stored::{StoredSlice, stored};

cfg_select! {
    all(feature = "cuda-oxide", target_os = "linux") => {
        #[macro_use]
        mod cuda_oxide;
        mod nvptx;
        pub(crate) use cuda_oxide::CudaOxide as Native;
    }
    _ => {
        // A kernel needs its coordinates even if its arithmetic is portable.
        #[cfg(any(target_arch = "nvptx64", doc))]
        #[cfg_attr(any(feature = "portable", feature = "spirv"), allow(dead_code))]
        mod nvptx;
        pub(crate) use Machine as Native;
    }
}

#[cfg(any(target_arch = "nvptx64", all(doc, not(feature = "cuda-oxide"))))]
pub(crate) use nvptx::thread;

/// A value that starts with words of `i64`, and that merges with another by adding those.
#[allow(dead_code, reason = "no target uses both methods")]
pub(crate) trait Additive {
    /// All its bits are zero.
    fn zero() -> Self;

    /// Hands `visit` each word to add, with its index.
    fn each_word(&self, visit: impl FnMut(usize, i64));
}

/// Gives a `light` or a `heavy` public function its inlining.
///
/// On a host, a call costs a heavy function next to nothing. Compiled here, it is not compiled again with each edit of a
/// user's crate, and a profile for this crate applies to it.
macro_rules! inlining {
    (light $function:item) => {
        #[inline(always)]
        $function
    };
    (heavy $function:item) => {
        cfg_select! {
            all(any(target_arch = "x86_64", target_arch = "aarch64"), not(any(feature = "cuda-oxide", imf_record))) => {
                #[inline(never)]
                $function
            }
            _ => {
                #[inline(always)]
                $function
            }
        }
    };
}
pub(crate) use inlining;

// The machine that rustc compiles for.
cfg_select! {
    imf_record => {
        mod recorder;
        pub(crate) use recorder::Recorder as Machine;
    }
    feature = "portable" => {
        pub(crate) use portable::Portable as Machine;
    }
    all(target_arch = "nvptx64", feature = "spirv") => {
        mod spirv;
        pub(crate) use spirv::Spirv as Machine;
    }
    target_arch = "nvptx64" => {
        pub(crate) use nvptx::Nvptx as Machine;
    }
    target_arch = "amdgpu" => {
        mod amdgcn;
        pub(crate) use amdgcn::Amdgcn as Machine;
    }
    all(target_arch = "x86_64", target_feature = "sse2") => {
        mod x86;
        pub(crate) use x86::Baseline as Machine;
    }
    all(target_arch = "aarch64", target_feature = "neon") => {
        mod aarch64;
        pub(crate) type Machine = aarch64::AArch64;
    }
    // Stable Rust does not name Arm's features. Of its bare-metal processors, only the M profile lacks 64-bit atomics.
    all(target_arch = "arm", target_abi = "eabihf", target_os = "none", not(target_has_atomic = "64")) => {
        mod cortex_m;
        pub(crate) use cortex_m::CortexM as Machine;
    }
    _ => {
        pub(crate) use portable::Portable as Machine;
    }
}
