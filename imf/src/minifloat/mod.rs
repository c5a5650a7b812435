//! The conversions of the floats of eight bits and fewer: alone, in packs, and in blocks with a scale.

pub mod block;
#[cfg(any(feature = "float4", feature = "float8"))]
mod foreign;
mod packs;
mod single;
pub(crate) mod slice;

pub use packs::MinifloatPair;
pub use single::Source;
