//! Integer operations.

mod arithmetic;
mod bits;
mod dot;
mod order;

pub use arithmetic::*;
pub use bits::*;
pub use dot::*;
pub use order::*;
