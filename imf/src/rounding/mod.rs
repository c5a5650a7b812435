//! Rounding to an integer.

pub(crate) mod to_integer;
mod to_integral;

pub use to_integral::*;
