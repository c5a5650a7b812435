//! The floating-point formats in which a result can be judged.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow};
use rug::Float;
use rug::float::Round;

use crate::{Kind, value};

/// A binary floating-point format. One that has no [`Kind`] of its own travels as `f32` values.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Format {
    name: &'static str,
    carrier: Kind,
    fraction_bits: i32,
    /// The exponent of the least normal value.
    least_exponent: i32,
    largest: f64,
    has_infinity: bool,
}

const fn format(name: &'static str, carrier: Kind, fraction_bits: i32, least_exponent: i32, largest: f64) -> Format {
    Format { name, carrier, fraction_bits, least_exponent, largest, has_infinity: true }
}

const fn finite(name: &'static str, fraction_bits: i32, least_exponent: i32, largest: f64) -> Format {
    Format { has_infinity: false, ..format(name, Kind::F32, fraction_bits, least_exponent, largest) }
}

/// The first format with a carrier is the carrier's own. The last five are those of the OCP's specifications.
const FORMATS: [Format; 10] = [
    format("f64", Kind::F64, 52, -1022, f64::MAX),
    format("f32", Kind::F32, 23, -126, f32::MAX as f64),
    format("f16", Kind::F16, 10, -14, 65504.0),
    format("bf16", Kind::Bf16, 7, -126, f32::from_bits(0x7f7f_0000) as f64),
    format("tf32", Kind::F32, 10, -126, f32::from_bits(0x7f7f_e000) as f64),
    format("e5m2", Kind::F32, 2, -14, 57344.0),
    finite("e4m3", 3, -6, 448.0),
    finite("e3m2", 2, -2, 28.0),
    finite("e2m3", 3, 0, 7.5),
    finite("e2m1", 1, 0, 6.0),
];

impl Format {
    /// The format of a single float.
    pub fn of(kind: Kind) -> Option<Self> {
        FORMATS.into_iter().find(|format| format.carrier == kind)
    }

    /// The type that holds its values.
    pub fn carrier(self) -> Kind {
        self.carrier
    }

    pub(crate) fn largest(self) -> f64 {
        self.largest
    }

    pub(crate) fn has_infinity(self) -> bool {
        self.has_infinity
    }

    /// The spacing of its values at `magnitude`, which is never below the least subnormal.
    #[inline]
    pub fn ulp(self, magnitude: f64) -> f64 {
        let binade = |x: f64| f64::from_bits(x.to_bits() & f64::INFINITY.to_bits());
        binade(magnitude).clamp(power_of_two(self.least_exponent), binade(self.largest))
            * power_of_two(-self.fraction_bits)
    }

    /// The value nearest to `x`, with ties to even. A format without infinities saturates.
    pub fn nearest(self, x: &Float) -> f64 {
        let ulp = self.ulp(x.to_f64_round(Round::Zero));
        let rounded = (x.clone() / ulp).round_even().to_f64() * ulp;
        let beyond = if self.has_infinity { f64::INFINITY } else { self.largest };
        if rounded.abs() > self.largest { beyond.copysign(rounded) } else { rounded }
    }

    /// Whether `x` is a NaN or one of its values.
    pub fn holds(self, x: f64) -> bool {
        x.is_nan() || x.is_infinite() && self.has_infinity || x.abs() <= self.largest && x % self.ulp(x) == 0.0
    }

    /// The carrier's word for each value but NaN: the positive ones, then the negative ones, in rising magnitude.
    pub(crate) fn words(self) -> Vec<u64> {
        let finite = std::iter::successors(Some(0.0), |&x| (x < self.largest).then(|| x + self.ulp(x)));
        let magnitudes = finite.chain(self.has_infinity.then_some(f64::INFINITY));
        magnitudes.clone().chain(magnitudes.map(|x| -x)).map(|x| value::from_f64(self.carrier, x)).collect()
    }
}

#[inline]
pub(crate) fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let names = || FORMATS.map(|format| format.name).join(", ");
        FORMATS.into_iter().find(|format| format.name == name).ok_or_else(|| anyhow!("`{name}` is none of {}", names()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_has_as_many_values_as_its_encoding() {
        let counts = [("f16", 63490), ("bf16", 65282), ("e5m2", 250), ("e4m3", 254), ("e3m2", 64), ("e2m3", 64)];
        for (name, count) in counts.into_iter().chain([("e2m1", 16), ("tf32", (1 << 19) - 2046)]) {
            assert_eq!(name.parse::<Format>().unwrap().words().len(), count, "{name}");
        }
    }

    #[test]
    fn rounding_agrees_with_apfloat() {
        let rng = &mut fastrand::Rng::with_seed(0);
        for kind in [Kind::F64, Kind::F32, Kind::F16, Kind::Bf16] {
            for _ in 0..20_000 {
                // Short significands make ties.
                let x = f64::from(rng.i32(..) >> rng.u32(..31)) * power_of_two(rng.i32(-190..130));
                let expected = value::to_f64(kind, value::from_f64(kind, x));
                assert_eq!(Format::of(kind).unwrap().nearest(&Float::with_val(64, x)).to_bits(), expected.to_bits());
            }
        }
    }
}
