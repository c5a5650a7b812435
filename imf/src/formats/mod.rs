//! The number types, and what is known of them without running anything.

mod format;
pub(crate) mod minifloat;
mod narrow;
mod precision;

#[allow(unused_imports, reason = "only a target with instructions tells types apart")]
pub(crate) use format::is;
pub(crate) use format::{Beyond, Encoded, Format, Integral};
pub use minifloat::Minifloat;
pub(crate) use narrow::Narrow;
pub use narrow::{Float16, Pair, bf16x2, f16x2};
pub(crate) use precision::{Bits, Precision};
