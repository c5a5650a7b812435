//! The error of a result, as the project defines it.

use rug::Float;
use rug::float::Round;

use super::Verdict;
use crate::format::power_of_two;
use crate::value::to_mpfr;
use crate::{Bound, Format, Function, Kind};

/// The spacing of `kind`'s values at `magnitude`, which is never below the least subnormal.
#[inline]
pub fn ulp(kind: Kind, magnitude: f64) -> f64 {
    let (fraction, bias) = (kind.fraction_bits().unwrap_or(0) as i32, kind.bias().unwrap_or(1));
    let binade = f64::from_bits(magnitude.to_bits() & f64::INFINITY.to_bits());
    binade.clamp(power_of_two(1 - bias), power_of_two(bias)) * power_of_two(-fraction)
}

/// The unit of error where the true value is `t`.
#[inline]
pub(super) fn unit(function: &Function, result: usize, arguments: &[f64], t: f64) -> f64 {
    let Bound::Vendor(allowance, _) = function.bound else {
        let scale = function.envelope.map_or(t, |envelope| envelope(arguments, t));
        return function.format.map_or_else(|| ulp(function.results[result].lane(), scale), |format| format.ulp(scale));
    };
    let (allowance, least) = (allowance(arguments, t), f64::from(f32::MIN_POSITIVE));
    if function.flushing && t != 0.0 && t.abs() - allowance < least { allowance + least } else { allowance }
}

/// A true value, and the unit in which a distance from it counts.
#[derive(Clone)]
pub(super) struct Target {
    pub(super) value: Float,
    pub(super) unit: f64,
    /// The ulp of the value, which is the unit of most functions.
    ulp: f64,
    format: Format,
    /// Whether the unit is a vendor's allowance, which also holds around zeros and at overflow.
    lenient: bool,
}

impl Target {
    /// The target of one lane of one result of a row, or why the reference has none.
    pub(super) fn new(function: &Function, arguments: &[u64], result: usize, lane: usize) -> Result<Self, String> {
        let argument = |(&kind, &word): (&Kind, &u64)| {
            let x = to_mpfr(kind.lane(), kind.lanes(word).nth(lane).unwrap_or(word));
            if function.flushing && x.to_f32().is_subnormal() { x * 0.0 } else { x }
        };
        let exact: Vec<Float> = function.arguments.iter().zip(arguments).map(argument).collect();
        let arguments: Vec<f64> = exact.iter().map(Float::to_f64).collect();
        function.reach.map_or(Ok(()), |reach| reach(&arguments))?;
        let value = function.bound.truth().expect("an exact function has no target").try_value(result, &exact)?;
        let format = function.format.or(Format::of(function.results[result].lane())).expect("a float result");
        // Toward zero, so that it stays in its binade.
        let t = value.to_f64_round(Round::Zero);
        let lenient = matches!(function.bound, Bound::Vendor(..));
        Ok(Self { value, unit: unit(function, result, &arguments, t), ulp: format.ulp(t), format, lenient })
    }

    /// How far the true value is above the largest finite value, in that value's ulp.
    pub(super) fn excess(&self) -> f64 {
        let largest = self.format.largest();
        if *self.value.as_abs() < largest {
            return f64::NEG_INFINITY;
        }
        ((self.value.clone().abs() - largest) / self.format.ulp(largest)).to_f64()
    }

    pub(super) fn verdict(&self, y: f64) -> Verdict {
        let error = self.error(y);
        let is_in_ulp = self.unit == self.ulp && !self.lenient;
        let ulps = if is_in_ulp { error } else { Self { unit: self.ulp, lenient: false, ..self.clone() }.error(y) };
        // Half an ulp is a tie, or the gap below a power of two.
        let misrounded = if ulps == 0.5 { self.format.nearest(&self.value) != y } else { ulps > 0.5 };
        Verdict { error, ulps, misrounded }
    }

    pub(super) fn error(&self, y: f64) -> f64 {
        let verdict = |right: bool| if right { 0.0 } else { f64::INFINITY };
        let same_sign = y.is_sign_negative() == self.value.is_sign_negative();
        if self.unit == f64::INFINITY && !self.value.is_infinite() && !self.value.is_nan() {
            return 0.0;
        }
        // Without infinities, an overflow may saturate or be a NaN.
        if !self.format.has_infinity() && self.excess() >= 0.5 {
            return verdict(y.is_nan() || same_sign && y.abs() == self.format.largest());
        }
        if y.is_nan() || self.value.is_nan() {
            return verdict(y.is_nan() && self.value.is_nan() || self.lenient && self.unit == f64::INFINITY);
        }
        let slack = if self.lenient { self.unit / self.format.ulp(f64::MAX) } else { 0.0 };
        if y.is_infinite() || self.value.is_infinite() || self.excess() >= 1.0 + slack {
            let right = y.is_infinite() && same_sign && self.excess() >= 0.5 - slack;
            return verdict(right || self.lenient && self.unit == f64::INFINITY && self.value.is_infinite());
        }
        if self.value.is_zero() && (y == 0.0 || !self.lenient) {
            return verdict(y == 0.0 && same_sign);
        }
        if y == 0.0 && !same_sign && !self.lenient {
            return f64::INFINITY;
        }
        ((self.value.clone() - y) / self.unit).to_f64().abs()
    }
}
