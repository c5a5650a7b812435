//! The Bessel functions: true values, screens for the sweeps, and the inputs that random sampling would miss.

use std::f64::consts::PI;

use fastrand::Rng;
use rug::float::Constant;
use rug::{Assign, Float};

use super::{PRECISION, trig};
use crate::Kind;
use crate::value::{from_f64, to_f64};

/// The highest order for which `jn` and `yn` promise their bound.
pub const HIGHEST_ORDER: u32 = 1024;

/// The highest order that is judged. A true value takes time in proportion to the order: a few hundredths of a second here.
const HIGHEST_JUDGED_ORDER: f64 = 100_000.0;

/// MPFR rounds its Bessel functions correctly, and is much quicker with fewer bits.
const BESSEL_PRECISION: u32 = 80;

/// J of the order in the first argument.
pub fn jn(order: Float, x: Float) -> Float {
    of_any_order(first_kind, &order, x)
}

/// Y of the order in the first argument.
pub fn yn(order: Float, x: Float) -> Float {
    of_any_order(second_kind, &order, x)
}

/// Refuses an order for which a file of results would take hours.
pub fn reach(arguments: &[f64]) -> Result<(), String> {
    if arguments[0].abs() > HIGHEST_JUDGED_ORDER {
        return Err(format!("the reference takes orders up to {HIGHEST_JUDGED_ORDER}"));
    }
    Ok(())
}

/// Order -n is (-1)^n times order n. NaN if n does not fit an `i32`.
fn of_any_order(kind: fn(i32, Float) -> Float, order: &Float, x: Float) -> Float {
    match order.to_i32_saturating().filter(|&order| order != i32::MIN) {
        Some(order) if order % 2 == -1 => -kind(-order, x),
        Some(order) => kind(order.abs(), x),
        None => x * f64::NAN,
    }
}

/// J. Where it oscillates, MPFR's series cancels heavily, and the recurrence is both stable and far quicker.
pub fn first_kind(order: i32, x: Float) -> Float {
    if x.is_sign_negative() {
        return first_kind(order, -x) * if order % 2 == 0 { 1 } else { -1 };
    }
    if order >= 2 && x > order && x.is_finite() {
        return recur_upward(order, first_kind, x);
    }
    if order > HIGHEST_ORDER as i32 && x > order / 16 && x.is_finite() {
        return by_wronskian(order, x);
    }
    Float::with_val(PRECISION, Float::with_val(BESSEL_PRECISION, x.jn_ref(order)))
}

/// Y, for which the recurrence is stable everywhere.
pub fn second_kind(order: i32, x: Float) -> Float {
    if order >= 2 && x > 0 && x.is_finite() {
        return recur_upward(order, second_kind, x);
    }
    Float::with_val(PRECISION, Float::with_val(BESSEL_PRECISION, x.yn_ref(order)))
}

/// J before it oscillates, where the time of MPFR's series grows as the square of the order. The Wronskian
/// J(n+1) Y(n) - J(n) Y(n+1) is 2/(πx), and the ratio of the two J comes from the recurrence, run downward.
fn by_wronskian(order: i32, x: Float) -> Float {
    // Even from x = n, the error of the start shrinks by e^(-1.88 k^1.5 / √n) in k steps.
    let (step, start) = (2 / x.clone(), order + 32 * f64::from(order).cbrt() as i32);
    let ratio =
        (order + 1..=start).rev().fold(Float::new(PRECISION), |ratio, k| (Float::clone(&step) * k - ratio).recip());
    step / Float::with_val(PRECISION, Constant::Pi)
        / (ratio * second_kind(order, x.clone()) - second_kind(order + 1, x))
}

fn recur_upward(order: i32, kind: fn(i32, Float) -> Float, x: Float) -> Float {
    let (mut previous, mut current) = (kind(0, x.clone()), kind(1, x.clone()));
    let (step, mut term) = (2 / x, Float::new(PRECISION));
    for k in 1..order {
        term.assign(&step * &current);
        term *= k;
        term -= &previous;
        std::mem::swap(&mut previous, &mut current);
        std::mem::swap(&mut current, &mut term);
    }
    current
}

/// I, by its power series, whose terms all have one sign. Far beyond the overflow of `f64` it is given as infinite.
pub fn modified(order: u32, x: Float) -> Float {
    let half: Float = x / 2;
    let mut term = (1..=order).fold(Float::with_val(PRECISION, 1), |term, k| term * &half / k);
    if !(*half.as_abs() < 400) {
        return term * half.abs() * f64::INFINITY;
    }
    let (square, mut sum) = (half.square(), term.clone());
    for k in 1u32.. {
        term *= &square;
        term /= k * (k + order);
        sum += &term;
        if term.get_exp().zip(sum.get_exp()).is_none_or(|(term, sum)| term < sum - PRECISION as i32) {
            break;
        }
    }
    sum
}

/// The scale of errors for the functions of any order.
pub fn envelope_beyond_order(arguments: &[f64], value: f64) -> f64 {
    if arguments[1].abs() > arguments[0].abs() { envelope(arguments[1]) } else { value }
}

fn envelope(x: f64) -> f64 {
    (2.0 / PI).sqrt() / x.abs().sqrt()
}

/// A quick J of an `f32`.
pub fn screen_first_kind<const ORDER: i32>(x: f64, _: usize) -> f64 {
    let sign = if ORDER == 1 { 1f64.copysign(x) } else { 1.0 };
    let value = if x.abs() < HANKEL_FROM { libm::jn(ORDER, x) } else { sign * hankel(ORDER, 0, x.abs()) };
    if is_sound(value, x) { value } else { first_kind(ORDER, Float::with_val(PRECISION, x)).to_f64() }
}

/// A quick Y of an `f32`.
pub fn screen_second_kind<const ORDER: i32>(x: f64, _: usize) -> f64 {
    let value = if x < HANKEL_FROM { libm::yn(ORDER, x) } else { hankel(ORDER, 1, x) };
    if is_sound(value, x) { value } else { second_kind(ORDER, Float::with_val(PRECISION, x)).to_f64() }
}

/// From here the first term that [`hankel`] leaves out is under 2^-50.
const HANKEL_FROM: f64 = 4096.0;

/// The quick values are within 2^-50 of the envelope, which leaves 36 bits unless a zero is close.
fn is_sound(value: f64, x: f64) -> bool {
    x.abs() < 0.5 || x.is_nan() || x < 0.0 && value.is_nan() || value * value * x.abs() > 2f64.powi(-28)
}

/// Hankel's expansion √(2/(πx)) (P cos χ - Q sin χ), with χ = x - π/4 less a quarter turn for each order and for Y.
fn hankel(order: i32, lag: u32, x: f64) -> f64 {
    let (mu, v) = (f64::from(4 * order * order), 0.125 / x);
    let second = (mu - 1.0) * (mu - 9.0) / 2.0 * v * v;
    let (p, q) = (1.0 - second, (mu - 1.0 - second * ((mu - 25.0) / 3.0)) * v);
    let (quarters, rest) = trig::quarter_turns(x);
    let (sine, cosine) = libm::sincos(rest);
    // √2 cos χ, as χ advances by quarter turns.
    let waves = [cosine + sine, cosine - sine, -cosine - sine, sine - cosine];
    let wave = |ahead: u32| waves[((quarters + ahead + 4 - order as u32 - lag) % 4) as usize];
    (p * wave(0) + q * wave(1)) * (v * (8.0 / PI)).sqrt()
}

const fn kind_of(width: u32) -> Kind {
    if width == 32 { Kind::F32 } else { Kind::F64 }
}

/// The neighbourhoods of the zeros of `f` below 40, of the ends of the library's pieces, and of overflow.
pub fn cases<const WIDTH: u32>(f: fn(Float) -> Float) -> Vec<u64> {
    let kind = kind_of(WIDTH);
    let is_negative = |word: u64| f(Float::with_val(PRECISION, to_f64(kind, word))) < 0;
    let halves: Vec<u64> = (1..80).map(|k| from_f64(kind, f64::from(k) / 2.0)).collect();
    let zeros = halves.windows(2).filter(|ends| is_negative(ends[0]) != is_negative(ends[1])).map(|ends| {
        let (mut low, mut high, side) = (ends[0], ends[1], is_negative(ends[0]));
        while high - low > 1 {
            let middle = low.midpoint(high);
            *if is_negative(middle) == side { &mut low } else { &mut high } = middle;
        }
        low
    });
    let graded = (-6..0).flat_map(|octave| (4..8).map(move |quarters| f64::from(quarters) * 2f64.powi(octave)));
    let ends = graded.chain((0..42).map(|k| (f64::from(k) + 0.5) * PI / 4.0));
    let overflow = [91.900_76, 91.906_26, 713.986_908_543_968_2, 713.987_609_818_542_3, 3.541_315_033_259_776e-309];
    let centres = zeros.chain(halves.iter().copied()).chain(ends.chain(overflow).map(|x| from_f64(kind, x)));
    centres.flat_map(|word| word.saturating_sub(3)..=word + 3).collect()
}

/// The `f64` nearest to the zero of J or Y that lies near this odd multiple of π/4, by McMahon's expansion.
fn zero_near(order: u32, odd: f64) -> f64 {
    let (mu, wave) = (f64::from(4 * order * order), Float::with_val(PRECISION, Constant::Pi) * odd / 4u32);
    let v = 0.125 / wave.to_f64();
    let terms = [1.0, 4.0 * (7.0 * mu - 31.0) / 3.0, 32.0 * ((83.0 * mu - 982.0) * mu + 3779.0) / 15.0];
    (wave - (mu - 1.0) * v * terms.iter().rfold(0.0, |sum, term| sum * v * v + term)).to_f64()
}

/// Moves a quarter of the `f64` rows beyond the pieces to an odd multiple of π/4, half of which have a zero, and then by a
/// distance of any order of magnitude.
pub fn near_zeros<const ORDER: u32>(row: &mut [u64]) {
    let (x, rng) = (f64::from_bits(row[0]), &mut Rng::with_seed(row[0]));
    if (33.0..1e15).contains(&x) && rng.u8(..4) == 0 {
        let reach = 1 << rng.u32(..44) >> 4;
        row[0] = zero_near(ORDER, 2.0 * (x * 2.0 / PI).floor() + 1.0).to_bits() + rng.u64(..=reach);
    }
}

/// Bounds an order's magnitude, mostly by 128, and moves some arguments to the turning point or toward underflow and
/// overflow.
pub fn shape<const WIDTH: u32>(row: &mut [u64]) {
    let (kind, rng) = (kind_of(WIDTH), &mut Rng::with_seed(row[0] ^ row[1].rotate_left(32)));
    let signed = row[0] as i32;
    let order = match rng.u8(..16) {
        _ if signed.unsigned_abs() <= 128 => signed.unsigned_abs(),
        0 => rng.u32(129..=HIGHEST_ORDER),
        _ => rng.u32(..=128),
    };
    row[0] = if signed < 0 { order.wrapping_neg() } else { order }.into();
    let (order, x) = (f64::from(order.max(1)), to_f64(kind, row[1]));
    let binades = f64::from(kind.bias().unwrap_or_default() + 64);
    let ratio = match rng.u8(..8) {
        _ if !x.is_normal() => return,
        0 | 1 => 1.0 + (2.0 * rng.f64() - 1.0).powi(3),
        2 | 3 => (-rng.f64() * binades / order).exp2(),
        _ => return,
    };
    row[1] = from_f64(kind, order * ratio);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(x: f64) -> Float {
        Float::with_val(PRECISION, x)
    }

    #[track_caller]
    fn assert_close(found: Float, expected: Float, bits: i32) {
        let error = (found.clone() / &expected - 1u32).abs();
        assert!(error < 2f64.powi(-bits), "{found} is not {expected}");
    }

    #[test]
    fn the_modified_functions_sum_to_the_exponential() {
        for x in [1e-5, 0.3, 2.0, 31.5, 92.0, 714.0] {
            let higher = (1..400).fold(number(0.0), |sum, order| sum + modified(order, number(x)));
            assert_close(modified(0, number(x)) + higher * 2, number(x).exp(), 110);
        }
    }

    #[test]
    fn the_recurrence_agrees_with_mpfr() {
        for (order, x) in [(2, 0.01), (2, 2.5), (7, -30.0), (128, 100.0), (128, 128.5), (128, 700.0), (1024, 1e30)] {
            assert_close(first_kind(order, number(x)), number(x).jn(order), 70);
            assert_close(second_kind(order, number(x.abs())), number(x.abs()).yn(order), 70);
        }
    }

    #[test]
    fn the_wronskian_agrees_with_mpfr() {
        for (order, x) in [(1025, 65.0), (1025, 1025.0), (2000, -1500.5), (3001, 2999.9)] {
            assert_close(first_kind(order, number(x)), number(x).jn(order), 68);
        }
    }

    #[test]
    fn negative_orders_agree_with_mpfr() {
        for (order, x) in [(-1, 1.0), (-2, 2.5), (-7, -30.0), (-172, -2.0)] {
            assert_close(jn(number(order.into()), number(x)), number(x).jn(order), 70);
            assert_close(yn(number(order.into()), number(x.abs())), number(x.abs()).yn(order), 70);
        }
    }

    #[test]
    fn the_screens_agree_with_mpfr_at_the_zeros_too() {
        let near_zeros = (1..2000).map(|k| (f64::from(k) * 7.0 * PI / 4.0) as f32);
        for x in near_zeros.chain((0x3000_0000..0x7f80_0000).step_by(1_000_003).map(f32::from_bits)).map(f64::from) {
            assert_close(number(screen_first_kind::<0>(x, 0)), number(x).j0(), 35);
            assert_close(number(screen_first_kind::<1>(-x, 0)), number(-x).j1(), 35);
            assert_close(number(screen_second_kind::<0>(x, 0)), number(x).y0(), 35);
            assert_close(number(screen_second_kind::<1>(x, 0)), number(x).y1(), 35);
        }
    }
}
