//! True values in pairs of `f64`, each with a bound on its error. They stand in for MPFR's on many rows.

mod interpolant;
mod pieces;

use std::ops::{Add, Div, Mul, Neg};

pub(crate) use pieces::follow;
use rug::Float;

use super::PRECISION;

/// The share of its size by which an operation on pairs may err: 2^-100.
const ROUNDING: f64 = 16.0 * f64::EPSILON * f64::EPSILON;

/// The true value is within `doubt` of `high + low`, unless one of them is not finite.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) high: f64,
    pub(crate) low: f64,
    pub(crate) doubt: f64,
}

impl Estimate {
    pub(crate) const UNKNOWN: Self = Self { high: f64::NAN, low: f64::NAN, doubt: f64::NAN };

    pub(crate) fn exact(x: f64) -> Self {
        Self { high: x, low: 0.0, doubt: 0.0 }
    }

    pub(super) fn around(value: &Float, doubt: f64) -> Self {
        let high = value.to_f64();
        let low = Float::with_val(PRECISION, value - high).to_f64();
        if doubt == 0.0 && *value == high { Self::exact(high) } else { Self::rounded(high, low, doubt) }
    }

    /// Whether it is far from zero for its doubt, so that its sign and its leading bits are known.
    pub(super) fn is_narrow(self) -> bool {
        self.doubt < self.high.abs() * f64::EPSILON.sqrt() && self.high.is_finite()
    }

    /// The result of an operation, whose low part may have underflowed.
    fn rounded(high: f64, low: f64, doubt: f64) -> Self {
        let (high, low) = two_sum(high, low);
        Self { high, low, doubt: doubt + ROUNDING * high.abs() + f64::MIN_POSITIVE }
    }
}

impl Neg for Estimate {
    type Output = Self;

    fn neg(self) -> Self {
        Self { high: -self.high, low: -self.low, ..self }
    }
}

impl Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (high, low) = two_sum(self.high, other.high);
        // The low parts round at the terms' size, however much cancels.
        let doubt = self.doubt + other.doubt + ROUNDING * self.high.abs();
        Self::rounded(high, low + self.low + other.low, doubt)
    }
}

impl Mul for Estimate {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let high = self.high * other.high;
        let low = self.high.mul_add(other.high, -high) + self.high * other.low + self.low * other.high;
        Self::rounded(high, low, self.doubt * (other.high.abs() + other.doubt) + other.doubt * self.high.abs())
    }
}

impl Div for Estimate {
    type Output = Self;

    fn div(self, divisor: Self) -> Self {
        if !divisor.is_narrow() {
            return Self::UNKNOWN;
        }
        let high = self.high / divisor.high;
        let rest = self + divisor * Self::exact(-high);
        Self::rounded(high, rest.high / divisor.high, 2.0 * rest.doubt / divisor.high.abs())
    }
}

fn two_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let b_part = sum - a;
    (sum, (a - (sum - b_part)) + (b - b_part))
}
