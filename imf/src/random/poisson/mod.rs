//! The Poisson distribution: by inversion for a small mean, and else by rejection.

mod inversion;
mod rejection;

use self::inversion::Inversion;
use self::rejection::Rejection;
use super::{Distribution, Generator, ParameterError};

/// Inversion takes a step for each count, and from here rejection needs no count that is too small for Stirling's series.
const LEAST_REJECTED_MEAN: f64 = 64.0;

/// Every count then fits a `u32`.
const GREATEST_MEAN: f64 = (1u32 << 31) as f64;

/// The Poisson distribution, whose values are `u32`. It computes in `f64`, and takes no other distribution for it at any mean.
///
/// ```
/// use imf::random::{Generator, Poisson};
///
/// let mut arrivals = [0; 100];
/// Generator::new(1, 0).fill(Poisson::try_from(3.5)?, 0, &mut arrivals);
/// # Ok::<(), imf::random::ParameterError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Poisson(Method);

#[derive(Clone, Copy, PartialEq, Debug)]
enum Method {
    Inversion(Inversion),
    Rejection(Rejection),
}

/// The distribution with this mean, which must be between 0 and 2^31.
impl TryFrom<f64> for Poisson {
    type Error = ParameterError;

    #[inline(always)]
    fn try_from(mean: f64) -> Result<Self, ParameterError> {
        if !(mean >= 0.0 && mean <= GREATEST_MEAN) {
            Err(ParameterError::Mean)
        } else if mean < LEAST_REJECTED_MEAN {
            Ok(Self(Method::Inversion(Inversion::new(mean))))
        } else {
            Ok(Self(Method::Rejection(Rejection::new(mean))))
        }
    }
}

impl Distribution<u32> for Poisson {
    #[inline(always)]
    fn sample(self, generator: Generator, index: u64) -> u32 {
        match self.0 {
            Method::Inversion(method) => method.sample(generator, index),
            Method::Rejection(method) => method.sample(generator, index),
        }
    }

    #[inline]
    fn fill(self, generator: Generator, first: u64, output: &mut [u32]) {
        match self.0 {
            Method::Inversion(method) => method.fill(generator, first, output),
            Method::Rejection(method) => method.fill(generator, first, output),
        }
    }
}
