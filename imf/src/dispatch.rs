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

pub use crate::target::Level;
pub use crate::target::environment::EnvironmentError;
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

/// Checks that this thread keeps subnormals and rounds to nearest, as Rust and imf assume. It takes a few instructions.
///
/// Other code in the process can change either: loading a library that was built with `-ffast-math` is enough. A new
/// thread inherits the setting, so check after loading such code, on the thread that computes.
///
/// ```
/// imf::dispatch::check_environment()?;
/// # Ok::<(), imf::dispatch::EnvironmentError>(())
/// ```
#[inline(always)]
pub fn check_environment() -> Result<(), EnvironmentError> {
    Native::check_environment()
}

/// Runs `work` in the default environment, and then restores this thread's, exception flags included. It is for
/// functions that another language calls, and takes about 6 ns. A panic in `work` aborts.
///
/// Only x86-64 and AArch64 without the feature `portable` can do so. Elsewhere this just runs `work`.
///
/// ```
/// let (x, mut y) = ([-100.0], [0.0]);
/// imf::dispatch::in_default_environment(|| imf::slice::expf(&x, &mut y));
/// assert!(y[0].is_subnormal());
/// ```
#[inline]
pub fn in_default_environment<R>(work: impl FnOnce() -> R) -> R {
    let (mut work, mut result) = (Some(work), None);
    Native::in_default_environment(&mut || result = work.take().map(|work| work()));
    result.expect("every target runs the work")
}
