//! IMF's low-accuracy tier: within 4 ulp over the whole domain, with the default tier's special values.
//!
//! These functions are tuned for the GPU, where they use its approximate instructions. On the host those are emulated,
//! so the results are an H200's, but the default tier is faster there.

pub use crate::erf::la::scalar::*;
pub use crate::exp::la::scalar::*;
pub use crate::log::la::scalar::*;
pub use crate::root::la::scalar::*;
pub use crate::trig::inverse_la::scalar::*;
pub use crate::trig::la::scalar::*;
// These are cheaper than CUDA's as they are, and would gain little from a wider bound.
pub use crate::{erf::scalar::erf, exp::scalar::tanh, log::scalar::asinh, log::scalar::pow};
