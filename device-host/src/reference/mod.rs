//! What the functions should return. Nothing here uses imf's code: true values come from MPFR, and exact results from
//! MPFR, `rustc_apfloat` or wide integers.

pub mod bessel;
pub mod complex;
pub mod convert;
pub mod digamma;
pub mod directed;
pub mod erf;
pub(crate) mod estimate;
pub mod exp;
pub mod float;
mod formula;
pub mod fp16;
pub mod gamma;
pub mod ieee;
pub mod integer;
mod interval;
pub mod log;
pub mod minifloat;
pub mod modified_bessel;
pub mod native;
pub mod nn;
mod own;
pub mod packed;
pub mod random;
pub mod range;
pub mod root;
pub mod rounding;
pub mod stats;
pub mod ties;
pub mod trig;

pub use own::Reference;
use rug::Float;
/// The bits that MPFR works with.
pub const PRECISION: u32 = 128;

type Formula = Box<dyn Fn(&[Float]) -> Result<Float, String> + Send + Sync>;

/// The true value of each result, as a function of the arguments.
pub struct Truth(Vec<Formula>);

impl Truth {
    /// The results of `self`, then those of `next`.
    pub fn and(mut self, next: Self) -> Self {
        self.0.extend(next.0);
        self
    }

    /// The number of results.
    pub fn results(&self) -> usize {
        self.0.len()
    }

    /// The true value of the result with this index; NaN if a [`Reference`] cannot settle it.
    pub fn value(&self, result: usize, arguments: &[Float]) -> Float {
        self.try_value(result, arguments).unwrap_or_else(|_| Float::with_val(PRECISION, f64::NAN))
    }

    pub(crate) fn try_value(&self, result: usize, arguments: &[Float]) -> Result<Float, String> {
        self.0[result](arguments)
    }
}

/// A true value of one argument.
pub fn of(formula: fn(Float) -> Float) -> Truth {
    Truth(vec![Box::new(move |x| Ok(formula(x[0].clone())))])
}

/// A true value of two arguments.
pub fn of2(formula: fn(Float, Float) -> Float) -> Truth {
    Truth(vec![Box::new(move |x| Ok(formula(x[0].clone(), x[1].clone())))])
}

/// A true value of any number of arguments.
pub fn of_all(formula: fn(&[Float]) -> Float) -> Truth {
    Truth(vec![Box::new(move |x| Ok(formula(x)))])
}
