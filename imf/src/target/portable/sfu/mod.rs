//! The GPU's special-function unit on the host, bit for bit: the `.approx.ftz.f32` instructions.
//!
//! Each reduces its argument to a position in a table, evaluates that row's quadratic in fixed point, and truncates
//! the sum to a float. `docs/approximations.md` has the evidence. Those that `la` uses are inlined and have no
//! branch, which makes its slices three times quicker.

use core::f32::consts::FRAC_1_PI;
use core::hint::select_unpredictable as select;

use imf_sfu_tables::{EX2, LG2, RCP, RSQRT, SIN, SQRT, TANH, TANH_ROW_BITS, Table};

use super::flushing::flush;
use crate::target::{StoredSlice, stored};

const FRACTION_BITS: i32 = 23;
const FRACTION_MASK: u32 = (1 << FRACTION_BITS) - 1;
/// A position in a table is a row number above an offset of this width.
const OFFSET_BITS: u32 = 17;

#[inline(always)]
pub(crate) fn ex2(x: f32) -> f32 {
    // |x| in units of 2^-23, rounded down.
    let (exponent, fraction) = split(x);
    let magnitude = ((fraction | 1 << FRACTION_BITS) << 7) >> 7i32.wrapping_sub(exponent).clamp(0, 31);
    // Unless it is an integer, a negative x takes its ones' complement, which is 2^-23 too low.
    let negated = (!magnitude).wrapping_add(u32::from(magnitude & FRACTION_MASK == 0));
    let fixed = select(x < 0.0, negated, magnitude);
    let power = EX2.evaluate(fixed & FRACTION_MASK, (fixed as i32 >> FRACTION_BITS) - 1);
    select(x.abs() < 128.0, power, select(x < 0.0, 0.0, x + f32::INFINITY))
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

#[inline(always)]
pub(crate) fn rcp(x: f32) -> f32 {
    // Twice as many rows leave an offset of only 16 bits.
    let (exponent, fraction) = split(x);
    select(x.is_normal(), RCP.evaluate(fraction << 1, -exponent).copysign(x), 1.0 / flush(x))
}

#[inline(always)]
pub(crate) fn rsqrt(x: f32) -> f32 {
    let (half_exponent, position) = split_even(x);
    // The table starts just below 1.
    let root = select(position == 0, truncate(1, -half_exponent), RSQRT.evaluate(position, -half_exponent));
    select(x.is_normal() & (x > 0.0), root, 1.0 / special_root(x))
}

#[inline(always)]
pub(crate) fn sqrt(x: f32) -> f32 {
    let (half_exponent, position) = split_even(x);
    select(x.is_normal() & (x > 0.0), SQRT.evaluate(position, half_exponent), special_root(x))
}

/// The square root of anything but a positive normal number.
#[inline(always)]
fn special_root(x: f32) -> f32 {
    select(flush(x) >= 0.0, flush(x), f32::NAN)
}

pub(crate) fn sin(x: f32) -> f32 {
    let sine = shifted_sine(x, 0);
    if x.is_sign_negative() { -sine } else { sine }
}

pub(crate) fn cos(x: f32) -> f32 {
    shifted_sine(x, 1)
}

/// A GPU runs this too, if its PTX is too old for the instruction.
pub(crate) fn tanh(x: f32) -> f32 {
    const ROWS: StoredSlice<(i64, i32, i32)> =
        StoredSlice::new(stored!([(i64, i32, i32); TANH.rows.len()] = *TANH.rows.first_chunk().unwrap()));
    let (exponent, fraction) = split(x);
    match exponent {
        -8..3 => {
            let binade = (exponent + 8) as usize;
            let first_row: u32 = TANH_ROW_BITS[..binade].iter().map(|bits| 1 << bits).sum();
            let unread_bits = FRACTION_BITS as u32 - OFFSET_BITS - TANH_ROW_BITS[binade];
            let table = Table { scale: const { TANH.scale }, rows: ROWS.get() };
            table.evaluate((first_row << OFFSET_BITS) + (fraction >> unread_bits), 0).copysign(x)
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
#[inline(always)]
fn split(x: f32) -> (i32, u32) {
    ((x.abs().to_bits() >> FRACTION_BITS) as i32 - 127, x.to_bits() & FRACTION_MASK)
}

/// `n`, and the position of `x / 4^n` among the floats in [1, 4).
#[inline(always)]
fn split_even(x: f32) -> (i32, u32) {
    let (exponent, fraction) = split(x);
    (exponent >> 1, ((exponent as u32 & 1) << FRACTION_BITS) | fraction)
}

/// How the unit reads a table.
trait Quadratics {
    /// The tabulated function at `position`, times 2^`exponent`.
    fn evaluate(&self, position: u32, exponent: i32) -> f32;
    /// The same in fixed point, before it is truncated.
    fn sum(&self, position: u32) -> i64;
}

impl Quadratics for Table {
    #[inline(always)]
    fn evaluate(&self, position: u32, exponent: i32) -> f32 {
        truncate(self.sum(position), exponent - self.scale)
    }

    #[inline(always)]
    fn sum(&self, position: u32) -> i64 {
        let (c0, c1, c2) = self.rows[((position >> OFFSET_BITS) as usize).min(self.rows.len() - 1)];
        let offset = position % (1 << OFFSET_BITS);
        c0 + i64::from(c1) * i64::from(offset) + i64::from(c2) * i64::from(square(offset))
    }
}

/// About `x² / 2^19`: the squarer has no columns below that weight, so their carries are lost too.
#[inline(always)]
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

/// `magnitude × 2^exponent`, rounded toward zero and flushed. The magnitude is below 2^52, and no result that is used is
/// too large for a float.
#[inline(always)]
fn truncate(magnitude: i64, exponent: i32) -> f32 {
    // The last place of this number is worth 1, so taking it away normalises the digits.
    const INTEGERS: f64 = (1u64 << 52) as f64;
    let normal = (f64::from_bits(INTEGERS.to_bits() | magnitude as u64) - INTEGERS).to_bits();
    let biased = (normal >> 52) as i32 - 1023 + exponent + 127;
    let bits = (biased as u32) << FRACTION_BITS | (normal >> (52 - FRACTION_BITS)) as u32 & FRACTION_MASK;
    f32::from_bits(select((magnitude > 0) & (biased > 0), bits, 0))
}
