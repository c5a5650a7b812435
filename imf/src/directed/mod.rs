//! IEEE 754's arithmetic in each rounding direction. Subnormals are kept.

mod declare;
mod double;
mod single;

pub(crate) use declare::rounding_functions;
pub use double::*;
pub use single::*;
