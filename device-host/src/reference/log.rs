//! The true power, and the inputs that are hard for the logarithms, the powers and the inverse hyperbolic functions.

use std::f64::consts::{FRAC_1_SQRT_2, LN_2, SQRT_2};

use fastrand::Rng;
use imf_catalogue::Word;
use rug::Float;
use rug::ops::Pow;

use super::PRECISION;
use crate::Kind;
use crate::value::{from_f64, to_f64};

/// x^y. MPFR's special cases are Annex F's.
pub fn pow(x: Float, y: Float) -> Float {
    x.pow(y)
}

/// e^(y ln x), whose special cases are those of IEEE 754's `powr`.
pub fn powr(x: Float, y: Float) -> Float {
    (x.ln() * y).exp()
}

/// The n-th root. MPFR's special cases are IEEE 754's.
pub fn rootn(x: Float, n: Float) -> Float {
    x.root_i(n.to_f64() as i32)
}

/// The words nearest to each value, with three neighbours on either side.
pub(super) fn around(kind: Kind, values: impl IntoIterator<Item = f64>) -> Vec<u64> {
    let neighbours = |value| (-3..=3).map(move |step| from_f64(kind, value).wrapping_add_signed(step) & kind.mask());
    values.into_iter().flat_map(neighbours).collect()
}

pub(super) fn digits(kind: Kind) -> i32 {
    kind.fraction_bits().expect("a float") as i32 + 1
}

pub(super) fn bias(kind: Kind) -> i32 {
    kind.bias().expect("a float")
}

/// 2^-1, 2^-2, … down to below the square of the format's precision.
pub(super) fn small_powers(kind: Kind) -> impl Iterator<Item = f64> {
    (1..2 * digits(kind) + 4).map(|exponent| 0.5f64.powi(exponent))
}

/// Where a reduction steps: near 1, and where the rare path begins.
fn steps(kind: Kind) -> impl Iterator<Item = f64> {
    let ends = (1..4).flat_map(move |inward| [inward - bias(kind) - 1, bias(kind) + 1 - inward]);
    (-3..4).chain(ends).flat_map(|exponent| [SQRT_2, 1.5].map(|limit| limit * 2f64.powi(exponent)))
}

/// The reduction's steps, the powers of ten, and all distances from 1.
pub fn logarithm_cases<T: Word>() -> Vec<u64> {
    let near_one = small_powers(T::KIND).flat_map(|distance| [1.0 - distance, 1.0 + distance]);
    // A polynomial's error peaks at the end of its range; here one of degree 7 takes `la::log10f` over its bound.
    let peak = f32::from_bits(0x3f35_003d).into();
    let powers_of_ten = (1..23).map(|exponent| 10f64.powi(exponent));
    around(T::KIND, steps(T::KIND).chain(near_one).chain(powers_of_ten).chain([peak]))
}

/// The reduction's steps, all distances from 0 and -1, and where 1 + x loses the 1.
pub fn log1p_cases<T: Word>() -> Vec<u64> {
    let scales = small_powers(T::KIND).flat_map(|small| [small, -small, small - 1.0, 1.0 / small]);
    around(T::KIND, steps(T::KIND).map(|step| step - 1.0).chain(scales))
}

/// The angles at which e^θ crosses a step of either tier's reduction.
fn angle_steps() -> impl Iterator<Item = f64> {
    (0..6).flat_map(|k| [1.5f64, 1.65].map(|limit| limit.ln() + f64::from(k) * LN_2))
}

/// The reduction's steps, and each binade in which x² + 1 loses either term.
pub fn asinh_cases<T: Word>() -> Vec<u64> {
    let scales = small_powers(T::KIND).flat_map(|small| [small, -1.0 / small]);
    around(T::KIND, angle_steps().map(f64::sinh).chain(scales))
}

/// The reduction's steps, all distances from 1, and each binade in which x² - 1 loses the 1.
pub fn acosh_cases<T: Word>() -> Vec<u64> {
    let scales = small_powers(T::KIND).flat_map(|small| [1.0 + small, 1.0 / small]);
    around(T::KIND, angle_steps().map(f64::cosh).chain(scales))
}

/// The reduction's steps, and all distances from 0 and 1.
pub fn atanh_cases<T: Word>() -> Vec<u64> {
    let scales = small_powers(T::KIND).flat_map(|small| [small, 1.0 - small, small - 1.0]);
    around(T::KIND, [0.55, 0.75, 0.8676].into_iter().chain(scales))
}

/// Bases of every class that Annex F tells apart, with both signs.
fn special_bases(kind: Kind) -> Vec<u64> {
    let one = from_f64(kind, 1.0);
    let values = [0.0, 0.5, 2.0, 3.0, f64::INFINITY, f64::NAN].map(|value| from_f64(kind, value));
    let words = values.into_iter().chain([1, one - 1, one, one + 1, from_f64(kind, f64::INFINITY) - 1]);
    words.flat_map(|word| [word, word | kind.sign_bit()]).collect()
}

/// The bases around those whose y-th power is the first to overflow, to be subnormal, or to vanish.
fn bases_at_the_ends(kind: Kind, y: f64) -> Vec<u64> {
    let root = |exponent: i32| (Float::with_val(PRECISION, exponent) / y).exp2().to_f64();
    around(kind, [bias(kind) + 1, 1 - bias(kind), 1 - bias(kind) - digits(kind)].map(root))
}

/// Annex F's cases, the exponents at which parity ends, and the ends of the range.
pub fn pow_cases<T: Word>() -> Vec<u64> {
    let kind = T::KIND;
    let whole = [-1, 0, 1, 2].map(|more| 2f64.powi(digits(kind) - 1 + more));
    let mut exponents = special_bases(kind);
    exponents.extend(around(kind, whole.into_iter().flat_map(|y| [y, -y])));
    let mut rows: Vec<u64> =
        special_bases(kind).into_iter().flat_map(|x| exponents.iter().flat_map(move |&y| [x, y])).collect();

    // Results on either side of a power of two, where the ulp changes.
    rows.extend(around(kind, [4.0, 65536.0]).into_iter().flat_map(|x| [x, from_f64(kind, 0.5)]));

    // With a small exponent, neighbouring bases give results a few ulp apart.
    let rng = &mut Rng::with_seed(0);
    for _ in 0..128 {
        let y = from_f64(kind, (1.0 + rng.f64()) * sign(rng));
        rows.extend(bases_at_the_ends(kind, to_f64(kind, y)).into_iter().flat_map(|x| [x, y]));
    }
    rows
}

/// The special bases and the ends of the range, for small exponents and for those that an `f32` cannot hold.
pub fn pown_cases<T: Word>() -> Vec<u64> {
    let large = [(1 << 24) - 1, 1 << 24, (1 << 24) + 1, (1 << 27) + 7, (1 << 30) + 63, i32::MAX - 1, i32::MAX];
    let exponents = (0..8).chain(large).flat_map(|n| [n, -n]).chain([i32::MIN]);
    let rows = |n: i32| {
        let bases = special_bases(T::KIND).into_iter().chain(bases_at_the_ends(T::KIND, n.into()));
        bases.flat_map(move |x| [x, from_f64(Kind::I32, n.into())])
    };
    exponents.flat_map(rows).collect()
}

/// The special bases, exact roots, and the reciprocals at the ends of the range.
pub fn rootn_cases<T: Word>() -> Vec<u64> {
    let orders = (0..8).chain([(1 << 24) + 1, i32::MAX]).flat_map(|n| [n, -n]).chain([i32::MIN]);
    let rows = |n: i32| {
        let powers = around(T::KIND, [2f64, -3.0, 10.0].map(|root| root.powi(n % 8)));
        let bases = special_bases(T::KIND).into_iter().chain(bases_at_the_ends(T::KIND, -1.0)).chain(powers);
        bases.flat_map(move |x| [x, from_f64(Kind::I32, n.into())])
    };
    orders.flat_map(rows).collect()
}

/// A generator for a row that is to be replaced: about a third of the random ones, and no edge, since in those the two
/// bits tested are equal.
fn steering(row: &[u64]) -> Option<Rng> {
    let seed = row.iter().fold(0, |seed: u64, word| seed.rotate_left(32) ^ word);
    matches!(row[0] >> 8 & 3, 1 | 2).then(|| Rng::with_seed(seed))
}

fn sign(rng: &mut Rng) -> f64 {
    if rng.bool() { 1.0 } else { -1.0 }
}

/// Moves some `f64` rows to where the result is below `reach`, and so k ln 2 does not hide the series' error.
fn shape_result(row: &mut [u64], reach: f64, inverse: fn(f64) -> f64) {
    if let Some(mut rng) = steering(row) {
        row[0] = inverse(reach * rng.f64() * sign(&mut rng)).to_bits();
    }
}

/// Favours the results within ±1.5.
pub fn shape_logarithm(row: &mut [u64]) {
    shape_result(row, 1.5, f64::exp);
}

/// Favours the results within ±1.5.
pub fn shape_log1p(row: &mut [u64]) {
    shape_result(row, 1.5, f64::exp_m1);
}

/// Favours the results within ±1.5.
pub fn shape_asinh(row: &mut [u64]) {
    shape_result(row, 1.5, f64::sinh);
}

/// Favours the results below 1.5.
pub fn shape_acosh(row: &mut [u64]) {
    shape_result(row, 1.5, f64::cosh);
}

/// Favours the results within ±1.5.
pub fn shape_atanh(row: &mut [u64]) {
    shape_result(row, 1.5, f64::tanh);
}

/// A base whose logarithm's error weighs most, and the exponent that takes it to near an end of the range.
fn hard_power(kind: Kind, rng: &mut Rng) -> (f64, f64) {
    let x = match rng.u8(..5) {
        0 => SQRT_2 * (1.0 + 0.02 * rng.f64() * sign(rng)),
        1 => FRAC_1_SQRT_2 * (1.0 + 0.02 * rng.f64() * sign(rng)),
        2 => 1.0 + (-1.0 - f64::from(digits(kind)) * rng.f64()).exp2() * sign(rng),
        // In a table's cells beside 1, the logarithm is hardly larger than its rest.
        3 => 1.0 + rng.f64() * sign(rng) / 16.0,
        _ => 0.5 + 1.5 * rng.f64(),
    };
    let (top, bottom) = (f64::from(bias(kind) + 1), f64::from(1 - bias(kind)));
    let binade = match rng.u8(..5) {
        0 => top + 0.1 - 8.0 * rng.f64(),
        1 => bottom + 4.0 * rng.f64() * sign(rng),
        2 => bottom - f64::from(digits(kind) + 1) * rng.f64(),
        // Here a second rounding adds most.
        3 => bottom - rng.f64(),
        _ => top * rng.f64() * sign(rng),
    };
    (x, binade / to_f64(kind, from_f64(kind, x)).log2())
}

/// Favours finite results near the ends of the range, from bases near 1, √2 and √½.
pub fn shape_pow<T: Word>(row: &mut [u64]) {
    if let Some(mut rng) = steering(row) {
        let (x, y) = hard_power(T::KIND, &mut rng);
        let (x, y) = if rng.u8(..8) == 0 { (-x, y.round()) } else { (x, y) };
        row.copy_from_slice(&[x, y].map(|value| from_f64(T::KIND, value)));
    }
}

/// Favours the small orders, whose roots are not all beside 1.
pub fn shape_rootn(row: &mut [u64]) {
    if let Some(mut rng) = steering(row) {
        row[1] = from_f64(Kind::I32, (8.0 * rng.f64()).exp2().floor() * sign(&mut rng));
    }
}

/// As [`shape_pow`], with the nearest exponent that is an `i32`.
pub fn shape_pown<T: Word>(row: &mut [u64]) {
    if let Some(mut rng) = steering(row) {
        let (x, y) = hard_power(T::KIND, &mut rng);
        row.copy_from_slice(&[from_f64(T::KIND, x * sign(&mut rng)), from_f64(Kind::I32, (y as i32).into())]);
    }
}
