//! Conversions between formats. Each rounds once.

mod between_floats;
mod bits;
mod from_integer;
pub(crate) mod stochastic;
mod tf32;
mod to_integer;

pub(crate) mod slice;

pub use between_floats::*;
pub use bits::*;
pub use from_integer::*;
pub use stochastic::{float2bfloat16_rs, float2half_rs};
pub use tf32::*;
pub use to_integer::*;
