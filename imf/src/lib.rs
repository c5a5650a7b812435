//! Math for Rust on GPUs: the functions of Intel's IMF and CUDA's libdevice, with the same bits on the GPU and the host.
//!
//! Names are C's and CUDA's, less any leading underscores: [`expf`] takes an `f32` and [`exp`] an `f64`.
//!
//! ```
//! assert_eq!(imf::expf(1.0), core::f32::consts::E);
//!
//! let mut logs = [0.0; 3];
//! imf::slice::logf(&[1.0, 2.0, 0.0], &mut logs);
//! assert_eq!(logs, [0.0, core::f32::consts::LN_2, f32::NEG_INFINITY]);
//! ```
//!
//! | tier | example | accuracy |
//! |---|---|---|
//! | correctly rounded | [`cr::expf`] | 0.5 ulp |
//! | default | [`expf`], [`slice::expf`] | exact, or the bound in the function's documentation |
//! | low accuracy | [`la::expf`] | 4 ulp |
//! | CUDA's intrinsics | [`fast_expf`] | CUDA's bounds |
//! | single instructions | [`native::exp2`] | PTX's bounds |
//!
//! A default function gives the same bits on every target and at every vector width, whether or not the compiler
//! contracts multiply-adds; only a NaN's sign and payload may differ. Special values follow Annex F of the C standard,
//! without `errno` or flags. No scalar function panics.
//!
//! [`generic`] and [`Num`] serve code that is generic over its number type. For machine learning there are the
//! activations of [`nn`], [`f8e4m3`] and the other [`Minifloat`]s, [`block`] formats, [rows](mod@slice#rows) and an exact
//! [`Sum`]. On `nvptx64`, `thread` gives a kernel its coordinates, shuffles, shared memory, atomics, and the reductions that
//! [`reduce`] repeats on the host.
//!
//! [`random`] has numbers that no launch shape changes. The feature `complex` adds the module of that name, with C's complex functions.
//!
//! An error is the distance from the true value, in units in the last place (ulp) of the true value.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(allow_internal_unstable, asm_experimental_arch), allow(internal_features))]
#![cfg_attr(
    all(target_arch = "amdgpu", not(feature = "portable")),
    feature(abi_unadjusted, f16, link_llvm_intrinsics, repr_simd, simd_ffi),
    allow(internal_features)
)]
#![cfg_attr(all(target_arch = "nvptx64", feature = "spirv"), feature(core_float_math, ffi_const))]
#![deny(unsafe_code)]

// Each group of modules uses only the groups before it.

#[macro_use]
mod declare;
mod formats;

#[allow(unsafe_code)]
mod target;

mod arithmetic;
mod array;
pub mod dispatch;
pub mod native;

mod convert;
mod directed;
pub mod ftz;
mod ieee;
mod integer;
mod minifloat;
mod packed;
mod rounding;

mod bessel;
mod erf;
mod exp;
mod gamma;
mod log;
pub mod nn;
mod root;
mod stats;
mod trig;
mod wide;

pub mod cr;

#[cfg(feature = "complex")]
pub mod complex;
pub mod random;
pub mod reduce;
mod row;
mod sum;
mod team;
#[cfg(any(target_arch = "nvptx64", all(doc, not(feature = "cuda-oxide"))))]
pub mod thread;

pub mod fp16;
pub mod generic;
pub mod la;
mod num;
#[cfg(feature = "bytemuck")]
#[allow(unsafe_code)]
mod pod;
pub mod slice;

pub use convert::*;
pub use directed::*;
pub use exp::fast::scalar::*;
pub use formats::minifloat::*;
pub use formats::{Pair, bf16x2, f16x2};
pub use fp16::by_format::*;
pub use full_accuracy::*;
pub use generic::{Vector, bf16x8, f16x8, f32x4, f32x8, f64x2, f64x4};
pub use half::{bf16, f16};
pub use ieee::*;
pub use integer::*;
pub use log::fast::scalar::*;
pub use minifloat::{MinifloatPair, Source, block};
pub use num::Num;
pub use packed::*;
pub use root::nearest::*;
pub use rounding::*;
pub use stats::scalar::*;
pub use sum::{Sum, Summand};
pub use trig::fast::scalar::*;

/// The functions that IMF has in several tiers of accuracy.
mod full_accuracy {
    pub use crate::bessel::scalar::*;
    pub use crate::erf::scalar::*;
    pub use crate::exp::scalar::*;
    pub use crate::gamma::scalar::*;
    pub use crate::ieee::classify::*;
    pub use crate::ieee::scalar::*;
    pub use crate::log::scalar::*;
    pub use crate::nn::functions::scalar::*;
    pub use crate::root::norm_of_slice::*;
    pub use crate::root::scalar::*;
    pub use crate::rounding::to_integer::*;
    pub use crate::trig::scalar::*;
}

/// IMF's high-accuracy tier, which is the default one: `ha::expf` is [`expf`].
pub mod ha {
    #[doc(no_inline)]
    pub use crate::full_accuracy::*;
}
