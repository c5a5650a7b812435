//! IEEE 754's arithmetic in each rounding direction. Subnormals are kept.

mod declare;
mod double;
mod fused;
mod single;

pub(crate) use declare::rounding_functions;
pub use double::*;
pub use single::*;

pub(crate) mod slice {
    pub use super::double::slice::*;
    pub use super::fused::{fma_rd, fma_ru, fma_rz};
    pub use super::single::slice::*;
}

pub(crate) mod in_place {
    pub use super::double::in_place::*;
    pub use super::single::in_place::*;
}
