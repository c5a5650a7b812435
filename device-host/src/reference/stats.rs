//! The logarithms of statistics, in a precision that outlasts their cancellation, and the inputs that are hard for them.

use std::f64::consts::LN_2;

use fastrand::Rng;
use imf_catalogue::Word;
use rug::Float;

use super::log::{around, bias, digits, log1p_cases, logarithm_cases, small_powers};
use super::{PRECISION, erf};
use crate::Kind;
use crate::value::{from_f64, to_f64};

/// ln(e^x + e^y), with the greater term taken out, in as many more bits as cancel.
pub fn logaddexp(x: Float, y: Float) -> Float {
    let (greater, lesser) = if x > y { (x, y) } else { (y, x) };
    if !(greater.is_finite() && lesser.is_finite()) {
        return if lesser == f64::NEG_INFINITY { greater + Float::new(PRECISION) } else { greater + lesser };
    }
    let mut precision = PRECISION + 32;
    loop {
        let sum = Float::with_val(precision, &lesser - &greater).exp().ln_1p() + &greater;
        // The sum is irrational, so it is zero only by cancellation, or by underflow beside a zero.
        let lost = greater.get_exp().map_or(0, |size| sum.get_exp().map_or(i32::MAX, |left| size - left));
        if lost <= (precision - PRECISION) as i32 {
            return Float::with_val(PRECISION, sum);
        }
        precision *= 2;
    }
}

/// ln(p / (1 - p)).
pub fn logit(p: Float) -> Float {
    let p = Float::with_val(2 * PRECISION, p);
    Float::with_val(PRECISION, (p.clone() / (1u32 - p)).ln_ref())
}

/// x ln y, but +0 for a zero x unless y is NaN.
pub fn xlogy(x: Float, y: Float) -> Float {
    weighted(x, y, Float::ln)
}

/// x ln(1 + y), likewise.
pub fn xlog1py(x: Float, y: Float) -> Float {
    weighted(x, y, Float::ln_1p)
}

fn weighted(x: Float, y: Float, logarithm: fn(Float) -> Float) -> Float {
    if x.is_zero() && !y.is_nan() { Float::new(PRECISION) } else { x * logarithm(y) }
}

/// ln Φ(x). On the left the Gaussian stays in the exponent, where it cannot underflow.
pub fn logcdfnorm(x: Float) -> Float {
    if x > 0 {
        return (-erf::cdfnorm(-x)).ln_1p();
    }
    let half_square = x.square() / 2u32;
    (erf::erfcx(half_square.clone().sqrt()) / 2u32).ln() - half_square
}

/// A generator that depends only on the row.
fn chance(row: &[u64]) -> Rng {
    Rng::with_seed(row.iter().fold(0, |seed, word| seed.rotate_left(29) ^ word))
}

/// The size from which e^-y is under half the least subnormal, and a little more.
fn exponential_reach(kind: Kind) -> f64 {
    f64::from(bias(kind) + digits(kind) + 12) * LN_2
}

/// The x with e^x + e^y = 1, for a negative y.
fn complement(y: f64) -> f64 {
    let y = Float::with_val(PRECISION, y);
    if y < -1 { (-y.exp()).ln_1p() } else { (-y.exp_m1()).ln() }.to_f64()
}

/// The floats nearest to the curve e^x + e^y = 1, all distances from it, and zeros beside terms that underflow.
pub fn logaddexp_cases<T: Word>() -> Vec<u64> {
    let (kind, rng) = (T::KIND, &mut Rng::with_seed(0));
    let spread = (0..64).map(|_| -LN_2 * (exponential_reach(kind) / LN_2).powf(rng.f64()));
    let mut rows = Vec::new();
    for y in spread.chain([-LN_2, -47.5]).map(|y| from_f64(kind, y)) {
        let x = complement(to_f64(kind, y));
        let off_the_curve = small_powers(kind).take(digits(kind) as usize).step_by(3).map(|share| x - x * share);
        let others = off_the_curve.chain([0.0, -0.0, -x]).map(|x| from_f64(kind, x));
        rows.extend(around(kind, [x]).into_iter().chain(others).flat_map(|x| [x, y]));
    }
    if kind == Kind::F32 {
        // Of all pairs these cancel most: 56 bits, and 51.
        rows.extend([0xbf22_73ab, 0xbf41_5f66, 0xbb81_ce65, 0xc0b1_0f86, 0x9e88_452d, 0xc236_bd8c]);
    }
    rows
}

/// Moves a third of the rows to all distances from that curve, and brings a third so near that both terms count.
pub fn shape_logaddexp<T: Word>(row: &mut [u64]) {
    let (kind, mut rng) = (T::KIND, chance(row));
    let (x, y) = (to_f64(kind, row[0]), to_f64(kind, row[1]));
    if !(x.is_finite() && y.is_normal()) {
        return;
    }
    match rng.u8(..3) {
        0 => {
            row[1] = from_f64(kind, -y.abs() % exponential_reach(kind));
            let reach = if rng.bool() { 6 } else { digits(kind) + 4 };
            let share = (rng.f64() - 0.5) * 0.5f64.powi(rng.i32(0..reach));
            row[0] = from_f64(kind, complement(to_f64(kind, row[1])) * (1.0 + share));
        }
        1 => row[1] = from_f64(kind, x + y % 64.0),
        _ => {}
    }
}

/// All distances from 0, 1/2 and 1, the least normal number, and where the reduction steps.
pub fn logit_cases<T: Word>() -> Vec<u64> {
    let scales = small_powers(T::KIND).flat_map(|small| [small, 0.5 - small, 0.5 + small, 1.0 - small]);
    let steps = (1..40).flat_map(|k| [1.4, 1.5].map(|odds| 1.0 / (1.0 + odds * 2f64.powi(k - 1))));
    around(T::KIND, scales.chain(steps).chain([2f64.powi(1 - bias(T::KIND))]))
}

/// Moves most `f64` arguments that are outside the domain to all distances from 1/2 and 1.
pub fn shape_logit(row: &mut [u64]) {
    let p = f64::from_bits(row[0]);
    if (2.0..1e17).contains(&p.abs()) {
        row[0] = if p > 0.0 { 1.0 - 1.0 / p } else { 0.5 + 1.0 / p }.to_bits();
    } else if (-1.0..-1e-300).contains(&p) {
        row[0] = (-p).to_bits();
    }
}

/// The x for which x ln(`ADDEND` + y) is 2^exponent.
fn weight<const ADDEND: u8>(y: f64, exponent: f64) -> f64 {
    let y = Float::with_val(PRECISION, y);
    (Float::with_val(PRECISION, exponent).exp2() / if ADDEND == 0 { y.ln() } else { y.ln_1p() }).to_f64()
}

/// For x ln(`ADDEND` + y): the logarithm's own cases, and products that are the first to overflow, to be subnormal or to
/// vanish.
pub fn xlogy_cases<T: Word, const ADDEND: u8>() -> Vec<u64> {
    let (kind, rng) = (T::KIND, &mut Rng::with_seed(0));
    let own = if ADDEND == 0 { logarithm_cases::<T>() } else { log1p_cases::<T>() };
    let mut rows = Vec::from_iter(own.into_iter().flat_map(|y| [from_f64(kind, 1.0 + rng.f64()), y]));
    for _ in 0..64 {
        let y = from_f64(kind, (24.0 * rng.f64() - 12.0).exp() - f64::from(ADDEND));
        let ends = [bias(kind) + 1, 1 - bias(kind), 1 - bias(kind) - digits(kind)];
        let weights = ends.map(|exponent| weight::<ADDEND>(to_f64(kind, y), exponent.into()));
        rows.extend(around(kind, weights).into_iter().flat_map(|x| [x, y]));
    }
    rows
}

/// Brings most y into the domain, and some products to the ends of the range.
pub fn shape_xlogy<T: Word, const ADDEND: u8>(row: &mut [u64]) {
    let (kind, mut rng) = (T::KIND, chance(row));
    if to_f64(kind, row[1]) < -f64::from(ADDEND) && rng.u8(..8) > 0 {
        row[1] ^= kind.sign_bit();
    }
    let y = to_f64(kind, row[1]);
    let exponent = match rng.u8(..8) {
        _ if !(y.is_normal() && to_f64(kind, row[0]).is_normal()) => return,
        0 => f64::from(bias(kind) + 1),
        1 => f64::from(3 - bias(kind)) - 5.0 * rng.f64(),
        _ => return,
    };
    row[0] = from_f64(kind, weight::<ADDEND>(y, exponent));
}

/// The ends of the pieces, and where the result overflows, becomes subnormal and vanishes.
pub fn logcdfnorm_cases<T: Word>() -> Vec<u64> {
    let ends = (1..7).flat_map(|octave| (9..17).map(move |eighths| f64::from(eighths << octave) / 8.0 - 2.125));
    let overflow = 2f64.powi((bias(T::KIND) + 1) / 2) * std::f64::consts::SQRT_2;
    let far = [12.949_953, 14.170_186, 14.25, 37.519_379_347_144_5, 38.485_408_335_567_34, 38.625, 125.75, overflow];
    around(T::KIND, ends.chain(far).flat_map(|size| [size, -size]))
}

/// Folds the `f64` arguments that are somewhat past where the result vanishes back to before it.
pub fn shape_logcdfnorm(row: &mut [u64]) {
    if f64::from_bits(row[0]) > 0.0 {
        erf::fold_within::<39>(row);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// So many bits that no formula below loses its answer.
    fn long(x: f64) -> Float {
        Float::with_val(2400, x)
    }

    fn assert_close(found: Float, expected: Float) {
        assert!((found.clone() / &expected - 1u32).abs() < 2f64.powi(-110), "{found} should be {expected}");
    }

    #[test]
    fn each_is_its_definition() {
        let short = |x: f64| Float::with_val(PRECISION, x);
        for y in [-1e-300, -0.1, -LN_2, -3.0, -40.0, -700.0] {
            for x in [complement(y), 0.0, y, 5.0] {
                assert_close(logaddexp(short(x), short(y)), (long(x).exp() + long(y).exp()).ln());
            }
        }
        for p in [5e-324, 0.1, 0.5f64.next_down(), 0.5f64.next_up(), 1f64.next_down()] {
            assert_close(logit(short(p)), long(p).ln() - (-long(p)).ln_1p());
        }
        for x in [-1000.0, -8.5, -1.0, 0.0, 0.3, 9.0, 38.0] {
            assert_close(logcdfnorm(short(x)), ((-long(x) / long(2.0).sqrt()).erfc() / 2u32).ln());
        }
    }
}
