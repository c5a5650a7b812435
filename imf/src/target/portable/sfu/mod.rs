//! The GPU's special-function unit on the host, bit for bit: the `.approx.ftz.f32` instructions.
//!
//! Each reduces its argument to a position in a table, evaluates that row's quadratic in fixed point, and truncates
//! the sum to a float. `docs/approximations.md` has the evidence.

mod tables;

use core::f32::consts::FRAC_1_PI;

use super::Integers;
use super::flushing::flush;
use crate::target::Native;
use tables::{EX2, LG2, RCP, RSQRT, SIN, SQRT, TANH, TANH_ROW_BITS, Table};

const FRACTION_BITS: i32 = 23;
const FRACTION_MASK: u32 = (1 << FRACTION_BITS) - 1;
/// A position in a table is a row number above an offset of this width.
const OFFSET_BITS: u32 = 17;

pub(crate) fn ex2(x: f32) -> f32 {
    if !(x.abs() < 128.0) {
        return if x < 0.0 { 0.0 } else { x + f32::INFINITY };
    }
    let magnitude = (x.abs() * (1 << FRACTION_BITS) as f32) as u32;
    let fixed = match (x < 0.0, magnitude & FRACTION_MASK) {
        (false, _) => magnitude,
        (true, 0) => magnitude.wrapping_neg(),
        (true, _) => !magnitude, // Ones' complement, so 2^-23 too low.
    };
    EX2.evaluate(fixed & FRACTION_MASK, (fixed as i32 >> FRACTION_BITS) - 1)
}

pub(crate) fn lg2(x: f32) -> f32 {
    /// The sum loses this many low bits before the exponent is added.
    const DROPPED_BITS: i32 = 2;
    match flush(x) {
        0.0 => f32::NEG_INFINITY,
        1.0 => 0.0,
        f32::INFINITY => x,
        _ if !(x > 0.0) => f32::NAN,
        _ => {
            let (exponent, fraction) = split(x);
            let fixed = ((i64::from(exponent) << LG2.scale) + LG2.sum(fraction)) >> DROPPED_BITS;
            let unit = DROPPED_BITS - LG2.scale;
            if fixed < 0 { -truncate(!fixed, unit) } else { truncate(fixed, unit) }
        }
    }
}

pub(crate) fn rcp(x: f32) -> f32 {
    let x = flush(x);
    if !x.is_normal() {
        return 1.0 / x;
    }
    // Twice as many rows leave an offset of only 16 bits.
    let (exponent, fraction) = split(x);
    RCP.evaluate(fraction << 1, -exponent).copysign(x)
}

pub(crate) fn rsqrt(x: f32) -> f32 {
    match flush(x) {
        x @ (0.0 | f32::INFINITY) => 1.0 / x,
        _ if !(x > 0.0) => f32::NAN,
        _ => match split_even(x) {
            (half_exponent, 0) => truncate(1, -half_exponent), // The table starts just below 1.
            (half_exponent, position) => RSQRT.evaluate(position, -half_exponent),
        },
    }
}

pub(crate) fn sqrt(x: f32) -> f32 {
    match flush(x) {
        x @ (0.0 | f32::INFINITY) => x,
        _ if !(x > 0.0) => f32::NAN,
        _ => {
            let (half_exponent, position) = split_even(x);
            SQRT.evaluate(position, half_exponent)
        }
    }
}

pub(crate) fn sin(x: f32) -> f32 {
    let sine = shifted_sine(x, 0);
    if x.is_sign_negative() { -sine } else { sine }
}

pub(crate) fn cos(x: f32) -> f32 {
    shifted_sine(x, 1)
}

pub(crate) fn tanh(x: f32) -> f32 {
    let (exponent, fraction) = split(x);
    match exponent {
        -8..3 => {
            let binade = (exponent + 8) as usize;
            let first_row: u32 = TANH_ROW_BITS[..binade].iter().map(|bits| 1 << bits).sum();
            let unread_bits = FRACTION_BITS as u32 - OFFSET_BITS - TANH_ROW_BITS[binade];
            TANH.evaluate((first_row << OFFSET_BITS) + (fraction >> unread_bits), 0).copysign(x)
        }
        3.. if !x.is_nan() => 1f32.copysign(x),
        _ => x,
    }
}

/// The sine of `|x|` plus a number of right angles.
fn shifted_sine(x: f32, right_angles: u32) -> f32 {
    if !x.is_finite() {
        return f32::NAN;
    }
    let angle = turn_fraction(x);
    let quadrant = (angle >> FRACTION_BITS) + right_angles;
    let position = if quadrant & 1 == 0 { angle } else { !angle };
    let magnitude = SIN.evaluate(position & FRACTION_MASK, 0);
    if quadrant & 2 == 0 { magnitude } else { -magnitude }
}

/// `|x| / 2π` modulo 1, in units of 2^-25. ptxas does the division, as one multiplication that rounds toward zero.
fn turn_fraction(x: f32) -> u32 {
    let exact = f64::from(x.abs()) * f64::from(0.5 * FRAC_1_PI);
    let turns = f64::from_bits(exact.to_bits() & (u64::MAX << (f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS)));
    // Every float from 2^24 up is a whole number of turns.
    (turns.min(f64::from(1 << 24)) * f64::from(1 << 25)) as u64 as u32 % (1 << 25)
}

/// The exponent and the fraction field.
fn split(x: f32) -> (i32, u32) {
    ((x.abs().to_bits() >> FRACTION_BITS) as i32 - 127, x.to_bits() & FRACTION_MASK)
}

/// `n`, and the position of `x / 4^n` among the floats in [1, 4).
fn split_even(x: f32) -> (i32, u32) {
    let (exponent, fraction) = split(x);
    (exponent >> 1, ((exponent as u32 & 1) << FRACTION_BITS) | fraction)
}

impl Table {
    /// The tabulated function at `position`, times 2^`exponent`.
    fn evaluate(&self, position: u32, exponent: i32) -> f32 {
        truncate(self.sum(position), exponent - self.scale)
    }

    fn sum(&self, position: u32) -> i64 {
        let (c0, c1, c2) = self.rows[(position >> OFFSET_BITS) as usize];
        let offset = position % (1 << OFFSET_BITS);
        c0 + i64::from(c1) * i64::from(offset) + i64::from(c2) * i64::from(square(offset))
    }
}

/// About `x² / 2^19`: the squarer has no columns below that weight, so their carries are lost too.
fn square(x: u32) -> u32 {
    let mut sum = 0;
    // Bit i contributes 2^i (2^i + 2 × the bits below it). For i < 10, all of that is in the missing columns.
    for i in 10..OFFSET_BITS {
        let bit = x & (1 << i);
        let factor = bit + 2 * (x % (1 << i));
        sum += (bit >> i) * (factor >> (19 - i));
    }
    sum
}

/// `magnitude × 2^exponent`, rounded toward zero and flushed. No caller's result is too large for a float.
fn truncate(magnitude: i64, exponent: i32) -> f32 {
    if magnitude <= 0 {
        return 0.0;
    }
    let top = 63 - Native::leading_zeros_64(magnitude as u64);
    let fraction = ((magnitude << (62 - top)) >> (62 - FRACTION_BITS)) as u32 & FRACTION_MASK;
    match top as i32 + exponent + 127 {
        ..=0 => 0.0,
        biased => f32::from_bits(((biased as u32) << FRACTION_BITS) | fraction),
    }
}
