//! What Rust cannot say or LLVM cannot find. Only this layer has `cfg(target_*)`, `asm!` or `unsafe`.
//!
//! Every primitive has a portable body, which is its specification. A target replaces it only by an instruction with
//! the same bits.

#[macro_use]
mod ptx;

pub(crate) mod approximate;
mod context;
pub(crate) mod directed;
pub mod dispatch;
mod format;
pub(crate) mod ftz;
mod hardware;
pub(crate) mod integer;
mod lanes;
pub(crate) mod modifiers;
pub(crate) mod narrow;
mod portable;
mod postponed;
mod sfu;
pub(crate) mod words;

pub(crate) use context::{Algorithm, Cx};
pub(crate) use dispatch::run_scalar;
pub(crate) use format::{Bits, Format};
pub(crate) use hardware::{Hardware, Rounding};
pub(crate) use lanes::{run_in_place, run_slices};
pub(crate) use ptx::{GPU, PTX_70, SM_80};

cfg_select! {
    feature = "portable" => {
        mod plain;
        use plain as target;
    }
    target_arch = "nvptx64" => {
        mod nvptx;
        pub mod thread;
        use nvptx as target;
    }
    all(target_arch = "x86_64", target_feature = "sse2") => {
        mod x86;
        use x86 as target;
    }
    all(target_arch = "aarch64", target_feature = "neon") => {
        mod aarch64;
        use aarch64 as target;
    }
    // Stable Rust does not name Arm's features. Of its bare-metal processors, only the M profile lacks 64-bit atomics.
    all(target_arch = "arm", target_abi = "eabihf", target_os = "none", not(target_has_atomic = "64")) => {
        mod arm;
        use arm as target;
    }
    _ => {
        mod plain;
        use plain as target;
    }
}

/// The hardware that the compiler was told it may assume.
pub(crate) use target::Native;
