//! The floating-point environment: how a thread rounds, and whether it keeps subnormals.

use core::fmt;
use core::hint::black_box;

/// Whether a thread can have another environment than the default. On a GPU, each instruction says how it rounds.
pub(crate) const CAN_CHANGE: bool = !cfg!(any(target_arch = "nvptx64", target_arch = "amdgpu"));

/// A floating-point environment in which imf's results are not the promised ones.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum EnvironmentError {
    /// Subnormal operands or results are replaced by zero.
    FlushesSubnormals,
    /// Results are not rounded to nearest.
    DirectedRounding,
}

impl fmt::Display for EnvironmentError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::FlushesSubnormals => {
                "this thread flushes subnormal floats to zero, as after loading a library built with -ffast-math"
            }
            Self::DirectedRounding => "this thread does not round floats to nearest, as after a call of fesetround",
        })
    }
}

impl core::error::Error for EnvironmentError {}

/// Three sums that tell the environment: their two terms, and what they are by default.
///
/// The first has a subnormal term and a subnormal result. Only rounding to nearest takes 3/4 of an ulp away from zero in
/// both of the others.
pub(crate) const TELLING_SUMS: [[f32; 3]; 3] = [
    [f32::MIN_POSITIVE, -f32::from_bits(1), f32::MIN_POSITIVE.next_down()],
    [1.0, 0.75 * f32::EPSILON, 1.0 + f32::EPSILON],
    [-1.0, -0.75 * f32::EPSILON, -1.0 - f32::EPSILON],
];

#[inline(always)]
pub(crate) fn verdict(keeps_subnormals: bool, rounds_to_nearest: bool) -> Result<(), EnvironmentError> {
    match (keeps_subnormals, rounds_to_nearest) {
        (true, true) => Ok(()),
        (true, false) => Err(EnvironmentError::DirectedRounding),
        (false, _) => Err(EnvironmentError::FlushesSubnormals),
    }
}

#[inline]
pub(super) fn by_sums() -> Result<(), EnvironmentError> {
    let holds = |[a, b, sum]: [f32; 3]| black_box(black_box(a) + black_box(b)).to_bits() == sum.to_bits();
    verdict(holds(TELLING_SUMS[0]), holds(TELLING_SUMS[1]) && holds(TELLING_SUMS[2]))
}
