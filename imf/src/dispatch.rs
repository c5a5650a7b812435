//! The processor at run time: the choice of instruction set, and the floating-point environment.
//!
//! Results never depend on the instruction set. [`level`] and [`limit`] exist to show that, and to compare speeds at one
//! vector width.
//!
//! ```
//! use imf::dispatch::{self, Level};
//!
//! let fastest = imf::expf(0.3);
//! dispatch::limit(Level::Baseline);
//! assert_eq!(imf::expf(0.3), fastest);
//! ```

use core::fmt;
use core::hint::black_box;

pub use crate::target::Level;
use crate::target::{Dispatch, Native};

/// The level in use.
#[inline]
pub fn level() -> Level {
    Native::level()
}

/// Makes the whole process use no more than `highest`, replacing any earlier limit. Returns the level now in use, which
/// is lower if the processor lacks `highest`.
#[inline]
pub fn limit(highest: Level) -> Level {
    Native::limit(highest)
}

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

/// Checks that this thread keeps subnormals and rounds to nearest, as Rust and imf assume. It takes a few sums.
///
/// Other code in the process can change either: loading a library that was built with `-ffast-math` is enough. A new
/// thread inherits the setting, so check after loading such code, on the thread that computes.
///
/// ```
/// imf::dispatch::check_environment()?;
/// # Ok::<(), imf::dispatch::EnvironmentError>(())
/// ```
pub fn check_environment() -> Result<(), EnvironmentError> {
    let sum = |a: f32, b: f32| black_box(black_box(a) + black_box(b)).to_bits();
    // Only rounding to nearest takes 3/4 of an ulp away from zero on both sides.
    let (step, next) = (0.75 * f32::EPSILON, 1.0 + f32::EPSILON);
    if sum(f32::from_bits(1), f32::from_bits(2)) != 3 {
        Err(EnvironmentError::FlushesSubnormals)
    } else if sum(1.0, step) != next.to_bits() || sum(-1.0, -step) != (-next).to_bits() {
        Err(EnvironmentError::DirectedRounding)
    } else {
        Ok(())
    }
}
