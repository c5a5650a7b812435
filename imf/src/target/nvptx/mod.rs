//! NVIDIA GPUs, by inline PTX.

#[macro_use]
mod ptx;

mod approximations;
mod conversions;
mod directed;
mod floats;
mod flushing;
#[cfg(all(target_arch = "nvptx64", not(any(feature = "portable", target_feature = "compute_75"))))]
pub(super) mod in_place;
mod integers;
#[cfg(all(target_feature = "compute_75", not(feature = "portable")))]
pub(super) mod llvm_7;
mod minifloats;
mod packed;
mod quotient;
mod sixteen;
#[cfg(any(target_arch = "nvptx64", all(doc, not(feature = "cuda-oxide"))))]
pub(crate) mod thread;

#[derive(Clone, Copy)]
pub(crate) struct Nvptx;

portable!(Nvptx: Dispatch);
