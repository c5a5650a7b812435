//! The error function's relatives that MPFR lacks, from its `erf` and `erfc`, a continued fraction and Newton's method.

use std::f64::consts::FRAC_2_SQRT_PI;
use std::sync::LazyLock;

use rug::Float;
use rug::float::{Constant, Special};

use super::PRECISION;
use crate::Kind;
use crate::value::from_f64;

/// From here MPFR's `erfc` is slow, and `FRACTION_TERMS` terms of the continued fraction give every bit.
const FRACTION_START: f64 = 6.0;
const FRACTION_TERMS: u32 = 64;

static SQRT_PI: LazyLock<Float> = LazyLock::new(|| number(Constant::Pi).sqrt());
static SQRT_2: LazyLock<Float> = LazyLock::new(|| number(2).sqrt());

fn number<T>(value: T) -> Float
where
    Float: rug::Assign<T>,
{
    Float::with_val(PRECISION, value)
}

/// e^(x²) erfc x.
pub fn erfcx(x: Float) -> Float {
    if x >= FRACTION_START {
        // Laplace: √π erfcx x = 1/(x + (1/2)/(x + (2/2)/(x + (3/2)/(x + …)))).
        let denominator = (1..=FRACTION_TERMS).rev().fold(x.clone(), |rest, k| f64::from(k) / 2.0 / rest + &x);
        return (denominator * &*SQRT_PI).recip();
    }
    x.clone().square().exp() * x.erfc()
}

/// 1 - erf x.
pub fn erfc(x: Float) -> Float {
    if x >= FRACTION_START { (-x.clone().square()).exp() * erfcx(x) } else { x.erfc() }
}

/// The normal distribution function.
pub fn cdfnorm(x: Float) -> Float {
    erfc(-x / &*SQRT_2) / 2
}

/// The inverse of erf.
pub fn erfinv(y: Float) -> Float {
    if y.is_zero() {
        return y;
    }
    // Rounded as `erfcinv` rounds, or the two would hand each other what lies just beyond 1/2.
    if !(y.to_f64().abs() <= 0.5) {
        return erfcinv(1 - y.clone().abs()).copysign(&y);
    }
    let target = y.to_f64();
    let estimate = (0..6).fold(0.0, |x, _| x + (target - libm::erf(x)) * libm::exp(x * x) / FRAC_2_SQRT_PI);
    newton(estimate, |x| (&y - x.clone().erf()) * x.square().exp() * &*SQRT_PI / 2)
}

/// The inverse of erfc.
pub fn erfcinv(z: Float) -> Float {
    match z.to_f64() {
        0.0 => number(Special::Infinity),
        0.0..0.5 => far_erfcinv(z),
        0.5..=1.5 => erfinv(1 - z),
        1.5..=2.0 => -erfcinv(2 - z),
        _ => number(Special::Nan),
    }
}

/// The inverse of the normal distribution function.
pub fn cdfnorminv(p: Float) -> Float {
    // A difference, unlike a negation, makes the median +0.
    number(0) - erfcinv(p * 2) * &*SQRT_2
}

/// Solves ln erfc x = ln z. The left side is concave, so Newton's method descends from any start above the root.
fn far_erfcinv(z: Float) -> Float {
    let log = z.ln();
    let target = log.to_f64();
    let step = |x: f64| {
        // Past 26 `erfc` underflows, and the first terms of the continued fraction are near enough.
        let scaled =
            if x < 26.0 { libm::erfc(x) * libm::exp(x * x) } else { FRAC_2_SQRT_PI / (2.0 * x + 1.0 / (x + 1.0 / x)) };
        (libm::log(scaled) - x * x - target) * scaled / FRAC_2_SQRT_PI
    };
    let estimate = (0..6).fold((-target).sqrt(), |x, _| x + step(x));
    newton(estimate, |x| {
        let scaled = erfcx(x.clone());
        (scaled.clone().ln() - x.square() - &log) * scaled * &*SQRT_PI / 2
    })
}

/// Takes steps until one is so small that, the convergence being quadratic, 96 bits are right.
fn newton(estimate: f64, step: impl Fn(Float) -> Float) -> Float {
    let mut x = number(estimate);
    loop {
        let step = step(x.clone());
        x += &step;
        if (step / &x).to_f64().abs() < 2f64.powi(-48) {
            return x;
        }
    }
}

/// Each `f32` point and its negative, with their neighbours.
pub fn around_single(points: &[f64]) -> Vec<u64> {
    around(Kind::F32, points)
}

/// Each `f64` point and its negative, with their neighbours.
pub fn around_double(points: &[f64]) -> Vec<u64> {
    around(Kind::F64, points)
}

fn around(kind: Kind, points: &[f64]) -> Vec<u64> {
    let words = points.iter().flat_map(|&point| [point, -point]).map(|point| from_f64(kind, point));
    words.flat_map(|word| word - 3..=word + 3).collect()
}

/// Folds the `f64` arguments that are somewhat beyond ±`LIMIT`, where nothing more happens, back within it.
pub fn fold_within<const LIMIT: u32>(row: &mut [u64]) {
    let (x, limit) = (f64::from_bits(row[0]), f64::from(LIMIT));
    if x.abs() < 64.0 * limit {
        row[0] = (x % limit).to_bits();
    }
}

/// Moves large `f64` arguments, which are outside the domain, to all distances below its upper end, `END`.
pub fn approach<const END: u32>(row: &mut [u64]) {
    let x = f64::from_bits(row[0]);
    if (4.0..1e16).contains(&x) {
        row[0] = (f64::from(END) - 2.0 / x).to_bits();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_close(found: Float, expected: Float, bits: i32) {
        let error = (found.clone() / &expected - 1u32).to_f64().abs();
        assert!(error < 2f64.powi(-bits), "{found} should be {expected}");
    }

    #[test]
    fn the_continued_fraction_agrees_with_mpfr() {
        for x in [FRACTION_START, 6.1, 10.0, 27.2, 1000.0].map(number) {
            assert_close(erfc(x.clone()), x.clone().erfc(), 120);
            assert_close(erfcx(x.clone()), x.clone().square().exp() * x.erfc(), 120);
        }
    }

    #[test]
    fn the_distribution_is_symmetric_and_has_the_normal_density() {
        for x in [-30.0, -8.5, -1.0, 0.3, 2.0].map(number) {
            assert_close(cdfnorm(x.clone()) + cdfnorm(-x.clone()), number(1), 120);
            let slope = (cdfnorm(x.clone() + 2f64.powi(-41)) - cdfnorm(x.clone() - 2f64.powi(-41))) << 40;
            assert_close(slope, (-x.square() / 2u32).exp() / &*SQRT_PI / &*SQRT_2, 64);
        }
    }

    #[test]
    fn the_inverses_undo_the_functions() {
        for y in [5e-324, 1e-300, 1e-20, 1e-3, 0.25, 0.499, 0.501, 0.75, 0.9, 1.0 - f64::EPSILON / 2.0].map(number) {
            assert_close(erfinv(y.clone()).erf(), y.clone(), 90);
            assert_close(erfinv(-y.clone()).erf(), -y.clone(), 90);
            assert_close(erfcinv(y.clone()).erfc(), y.clone(), 84);
            assert_close(erfcinv(y.clone() + 1u32).erfc(), y.clone() + 1u32, 90);
            assert_close(cdfnorm(cdfnorminv(y.clone())), y, 84);
        }
    }
}
