//! The basic operations of IEEE 754 and C on `f32` and `f64`, which are exact or round once.

mod arithmetic;
pub(crate) mod classify;
pub(crate) mod exponent;
mod extremes;
pub(crate) mod fast;
mod parts;
mod remainder;
mod sign;

pub use arithmetic::*;
pub use extremes::*;
pub use fast::scalar::*;
pub use sign::*;

export!(exponent, parts, remainder);
