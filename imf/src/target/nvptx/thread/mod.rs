//! The instructions of `imf::thread`.

mod atomic;
mod place;
mod shared;
mod warp;

pub use atomic::*;
pub use place::*;
pub use shared::*;
pub use warp::*;

use super::ptx;
