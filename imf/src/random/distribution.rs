//! What a generator can draw from.

use core::fmt;

use super::Generator;
use crate::array::build;

/// A rule that gives each index of a [`Generator`] a `T`. The three methods give the same values.
pub trait Distribution<T: Copy>: Copy {
    /// See [`Generator::sample`].
    fn sample(self, generator: Generator, index: u64) -> T;

    /// See [`Generator::sample4`].
    #[inline(always)]
    fn sample4(self, generator: Generator, group: u64) -> [T; 4] {
        build(
            4,
            #[inline(always)]
            |place| self.sample(generator, group.wrapping_mul(4) + place as u64),
        )
    }

    /// See [`Generator::fill`].
    fn fill(self, generator: Generator, first: u64, output: &mut [T]);
}

/// Why there is no such distribution.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum ParameterError {
    /// The range of [`Integers`](super::Integers) is empty.
    EmptyRange,
    /// The shape of a [`Gamma`](super::Gamma) is not positive and finite.
    Shape,
    /// The mean of a [`Poisson`](super::Poisson) is not between 0 and 2^31.
    Mean,
}

impl fmt::Display for ParameterError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::EmptyRange => "the range of integers is empty",
            Self::Shape => "a gamma distribution's shape must be positive and finite",
            Self::Mean => "a Poisson distribution's mean must be between 0 and 2^31",
        })
    }
}

impl core::error::Error for ParameterError {}
