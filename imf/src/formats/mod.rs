//! The number types, and what is known of them without running anything.

mod format;
mod narrow;
mod precision;

#[allow(unused_imports, reason = "only a target with instructions tells types apart")]
pub(crate) use format::is;
pub(crate) use format::{Encoded, Format, Integral};
pub(crate) use narrow::Narrow;
pub use narrow::{Float16, Pair, bf16x2, f16x2};
pub(crate) use precision::{Bits, Precision};
