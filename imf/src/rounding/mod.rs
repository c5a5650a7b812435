//! Rounding to an integer.

pub(crate) mod to_integer;
pub(crate) mod to_integral;

pub use to_integral::*;
