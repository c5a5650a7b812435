//! Random numbers that depend only on a seed, a stream and an index, and so on no launch shape, batch or target.
//!
//! ```
//! use imf::random::{Generator, Normal};
//!
//! let generator = Generator::new(2024, 0);
//! let mut noise = [0.0f32; 1000];
//! generator.fill(Normal, 0, &mut noise);
//! assert_eq!(noise[777], generator.sample(Normal, 777)); // the same bits in a kernel
//! ```
//!
//! The functions of one word, such as [`normalf`], take it from anywhere. Each is its distribution's quantile at
//! (word + 1/2) / 2^width, so that all the word's bits count in a tail and no result is infinite.
//!
//! None of this is for cryptography.

mod batches;
#[rustfmt::skip]
mod coefficients;
mod distribution;
mod gamma;
mod generator;
mod integers;
mod poisson;
mod position;
mod quantiles;
pub(crate) mod slice;
mod stochastic;
mod variates;
mod words;

pub use distribution::{Distribution, ParameterError};
pub use gamma::Gamma;
pub use generator::{Generator, philox};
pub use integers::{Bits, Integers};
pub use poisson::Poisson;
pub use quantiles::scalar::*;
pub use stochastic::Stochastic;
pub use variates::{Exponential, Gumbel, Normal, Uniform};
pub use words::Words;
