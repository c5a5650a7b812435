//! AMD GPUs. Rust has no `asm!` for them, so this names LLVM's intrinsics, whose meaning is IEEE 754's.
//!
//! The approximations stay emulated: no result then rests on an estimate that nobody has recorded.

#[macro_use]
mod llvm;

mod conversions;
mod floats;
mod sixteen;

#[derive(Clone, Copy)]
pub(crate) struct Amdgcn;

portable!(Amdgcn: Approximations, Directed, Dispatch, Flushing, Integers, Minifloats, Packed);
