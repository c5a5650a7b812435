//! The list of imf's functions. Kernels, tests, benchmarks, `imf-lab` and the documentation's tables all loop over it.
//!
//! [`for_each_function!`] is that loop. The rows lie in `families/`, in blocks that name their [`Group`]. One reads
//!
//! ```text
//! expf(f32) -> f32 [slice] { ulp(1.0, of(Float::exp)).cuda("expf").typical(&[(-10.0, 10.0)]) }
//! ```
//!
//! - The path is under `imf::`. A generic function has a row for each format, as in `fp16::hadd<f16>`.
//! - `[slice]` says that it has the forms at the same path under `imf::slice` and, if it takes one float to
//!   another of that type, `imf::slice::in_place`.
//! - `as SHAPE` may follow, where the signature does not show [how C calls it](exports::Shape).
//! - `via(CLOSURE)` may follow, to call a function whose real signature is not made of [`Word`]s.
//! - The braces hold the reference, the bound and the domain, as methods of `device_host::Row`. Only the host expands
//!   them.

#![no_std]

#[cfg(feature = "columns")]
extern crate alloc;

#[cfg(feature = "columns")]
mod column;
pub mod digest;
mod elementwise;
pub mod exports;
mod families;
mod fills;
mod generic;
mod group;
mod row;
mod word;

#[cfg(feature = "columns")]
pub use column::{Column, OnColumns};
pub use elementwise::{Element, Elementwise};
#[doc(hidden)]
pub use families::minifloat::scale_rule;
pub use group::{Group, groups};
pub use word::{Direct, Kind, Results, Signature, Word};
