//! Inline PTX without `cfg` at the point of use:
//!
//! ```text
//! if SM_80 { ptx!("cvt.rn.bf16.f32 {}, {};", reg16 <- reg32 x) } else { portable(x) }
//! ```
//!
//! The condition is a constant, so only one side is compiled. An instruction needs both an architecture and a version
//! of PTX, and upstream's default version is the oldest that has the architecture.

/// Whether this build emits PTX instructions.
pub(crate) const GPU: bool = cfg!(all(target_arch = "nvptx64", not(feature = "portable")));

/// Whether the build is for a GPU, with any of these target features. Upstream rustc says `sm_80` where Rust-CUDA says
/// `compute_80`, and each also sets the features of older architectures.
macro_rules! gpu_with_any {
    ($($feature:literal),+) => {{
        #[allow(unexpected_cfgs)]
        let named = cfg!(any($(target_feature = $feature),+));
        GPU && named
    }};
}

/// Whether libNVVM makes the PTX. It writes its toolkit's version, which is 8.0 or later from CUDA 12.
const RUST_CUDA: bool = gpu_with_any!("compute_50", "compute_75");

/// Whether LLVM knows the architecture but rustc sets no feature for it: sm_88, sm_103, sm_110, sm_121, every `f`
/// variant, and any that is newer than those. Each needs PTX 8.8 or later.
pub(super) const UNNAMED: bool = GPU && !RUST_CUDA && !gpu_with_any!("sm_20", "sm_70");

/// Whether the GPU has sm_80's instructions.
pub(crate) const SM_80: bool = UNNAMED || gpu_with_any!("sm_80", "compute_80");

/// Whether a feature says that the GPU has sm_90's instructions. Ask `sm_90!()` instead.
pub(super) const NAMED_SM_90: bool = gpu_with_any!("sm_90", "compute_90");

/// Whether the module's PTX is 7.0 or later. On sm_75 it may be 6.3.
pub(crate) const PTX_70: bool = RUST_CUDA || SM_80 || gpu_with_any!("ptx70");

/// Whether the module's PTX is 8.0 or later. On sm_90 it may be 7.8.
pub(super) const PTX_80: bool = RUST_CUDA || UNNAMED || gpu_with_any!("ptx80", "sm_90a", "sm_100");

/// Whether the GPU has sm_90's instructions.
///
/// Only LLVM can tell sm_88 from the other unnamed architectures. It answers before it optimises, and drops the dead
/// side of an `if` on the answer, even in a debug build. That would not work through a function.
#[cfg(all(target_arch = "nvptx64", not(feature = "portable")))]
macro_rules! sm_90 {
    () => {
        $crate::primitive::ptx::NAMED_SM_90
            || $crate::primitive::ptx::UNNAMED && $crate::primitive::ptx::__nvvm_reflect(b"__CUDA_ARCH\0") >= 900
    };
}

#[cfg(not(all(target_arch = "nvptx64", not(feature = "portable"))))]
macro_rules! sm_90 {
    () => {
        $crate::primitive::ptx::NAMED_SM_90
    };
}

#[cfg(all(target_arch = "nvptx64", not(feature = "portable")))]
unsafe extern "C" {
    /// Not a function: LLVM replaces the call by the value that it has for the name.
    pub(super) safe fn __nvvm_reflect(name: &[u8; 12]) -> u32;
}

/// Whether the GPU has sm_90's sums and extrema of packed halves, and its `.relu` extrema.
macro_rules! sm_90_integers {
    () => {
        $crate::primitive::ptx::PTX_80 && sm_90!()
    };
}

/// One side-effect-free PTX snippet: the text, the result's register class, then each operand with its class.
#[cfg(all(target_arch = "nvptx64", not(feature = "portable")))]
macro_rules! ptx {
    ($text:expr, $out:ident <- $($class:ident $operand:expr),*) => {{
        let result;
        // SAFETY: the snippet reads its operands, writes its result and touches nothing else.
        unsafe { core::arch::asm!($text, out($out) result, $(in($class) $operand,)* options(pure, nomem, nostack)) };
        result
    }};
}

#[cfg(not(all(target_arch = "nvptx64", not(feature = "portable"))))]
macro_rules! ptx {
    ($text:expr, $out:ident <- $($class:ident $operand:expr),*) => {{
        $(let _ = $operand;)*
        $crate::primitive::ptx::not_a_gpu()
    }};
}

/// Gives the dead side of an `if GPU` its type.
#[cfg(not(all(target_arch = "nvptx64", not(feature = "portable"))))]
pub(super) fn not_a_gpu<T>() -> T {
    unreachable!("PTX outside an `if GPU`")
}
