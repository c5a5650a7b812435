//! Inputs that leave a slice's common path, or stall the processor.

use device_host::{Function, Kind, inputs, value};
use fastrand::Rng;

#[derive(Clone, Copy)]
pub enum Unusual {
    /// NaN, infinity and zero.
    Special,
    Subnormal,
    /// Any number from the square root of the largest up.
    Huge,
    /// Each of those five in equal shares.
    Rare,
}

/// Each set of inputs, with the percentage of its first arguments that are unusual.
pub const SETS: [(usize, Unusual); 7] = [
    (1, Unusual::Special),
    (1, Unusual::Subnormal),
    (1, Unusual::Huge),
    (1, Unusual::Rare),
    (100, Unusual::Special),
    (100, Unusual::Subnormal),
    (100, Unusual::Huge),
];

impl Unusual {
    /// The name of a set, as in `1% special`.
    pub fn label(self, percent: usize) -> String {
        let name = match self {
            Self::Special => "special",
            Self::Subnormal => "subnormal",
            Self::Huge => "huge",
            Self::Rare => "rare",
        };
        format!("{percent}% {name}")
    }

    /// Typical rows, with an unusual first argument of the same sign at random places.
    pub fn rows(self, function: &Function, count: usize, percent: usize) -> Vec<u64> {
        let (mut rows, kind, rng) = (inputs::typical(function, count), function.arguments[0], &mut Rng::with_seed(0));
        for row in rng.choose_multiple(0..count, (count * percent).div_ceil(100)) {
            let word = &mut rows[row * function.arguments.len()];
            *word = *word & kind.sign_bit() | self.magnitude(kind, rng);
        }
        rows
    }

    fn magnitude(self, kind: Kind, rng: &mut Rng) -> u64 {
        let [infinity, nan] = [f64::INFINITY, f64::NAN].map(|special| value::from_f64(kind, special));
        let least_normal = 1 << kind.fraction_bits().expect("only a float is unusual");
        match self {
            Self::Special => [nan, infinity, 0][rng.usize(..3)],
            Self::Subnormal => rng.u64(1..least_normal),
            Self::Huge => rng.u64(infinity / 4 * 3..infinity),
            Self::Rare => {
                [Self::Subnormal, Self::Huge].get(rng.usize(..5)).unwrap_or(&Self::Special).magnitude(kind, rng)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use device_host::catalogue;

    use super::*;

    #[test]
    fn a_set_holds_what_its_name_says() {
        let count = |unusual: Unusual, percent, is_it: fn(f32) -> bool| {
            let rows = unusual.rows(catalogue::find("powf").unwrap(), 1000, percent);
            rows.iter().filter(|&&word| is_it(f32::from_bits(word as u32))).count()
        };
        for percent in [1, 100] {
            assert_eq!(count(Unusual::Special, percent, |x| !x.is_finite() || x == 0.0), 10 * percent);
            assert_eq!(count(Unusual::Subnormal, percent, f32::is_subnormal), 10 * percent);
            assert_eq!(count(Unusual::Huge, percent, |x| x.is_finite() && x > 1e19), 10 * percent);
        }
    }
}
