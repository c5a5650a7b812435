//! The comparisons of the `approx` crate, with the rules and the defaults that it has for `f32` and `f64`.

use approx::{AbsDiffEq, RelativeEq, UlpsEq};
use num_traits::Float as _;

use super::Num;
use crate::generic::Float;

impl<T: Float> AbsDiffEq for Num<T> {
    type Epsilon = Self;

    fn default_epsilon() -> Self {
        Self::epsilon()
    }

    fn abs_diff_eq(&self, other: &Self, epsilon: Self) -> bool {
        (self - other).abs() <= epsilon
    }
}

impl<T: Float> RelativeEq for Num<T> {
    fn default_max_relative() -> Self {
        Self::epsilon()
    }

    fn relative_eq(&self, other: &Self, epsilon: Self, max_relative: Self) -> bool {
        let largest = self.abs().max(other.abs());
        self == other || largest.is_finite() && self.abs_diff_eq(other, epsilon.max(largest * max_relative))
    }
}

impl<T: Float> UlpsEq for Num<T> {
    fn default_max_ulps() -> u32 {
        4
    }

    fn ulps_eq(&self, other: &Self, epsilon: Self, max_ulps: u32) -> bool {
        let distance = self.0.code().abs_diff(other.0.code());
        self.abs_diff_eq(other, epsilon) || self.signum() == other.signum() && distance <= max_ulps.into()
    }
}
