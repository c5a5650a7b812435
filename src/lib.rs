//! What `imf-lab` shares with the project's tests: the embedded kernels, their comparison with the host, and the committed results.

pub mod conformance;
pub mod kernels;
pub mod results;
pub mod rows;
pub mod workloads;

/// The manual's samples are tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/complex.md")]
#[doc = include_str!("../docs/correct-rounding.md")]
#[doc = include_str!("../docs/kernels.md")]
#[doc = include_str!("../docs/machine-learning.md")]
#[doc = include_str!("../docs/measuring.md")]
#[doc = include_str!("../docs/porting.md")]
#[doc = include_str!("../docs/simulator.md")]
mod manual {}
