//! The GPU's special-function unit on the host, bit for bit: the `.approx.ftz.f32` instructions.
//!
//! Each reduces its argument to a position in a table, evaluates that row's quadratic in fixed point, and truncates
//! the sum to a float. `docs/approximations.md` has the evidence. None has a branch, so that slices vectorise.

mod quadratics;

use core::f32::consts::FRAC_1_PI;
use core::hint::select_unpredictable as select;

use imf_sfu_tables::{self as tables, TANH_ROW_BITS};

use self::quadratics::{LOW_BITS, OFFSET_BITS, Quadratics, Sum, cut_to_single, quadratics, truncate, truncate_integer};
use super::flushing::flush;
use super::{Directed, Floats, Rounding, Words};
use crate::target::Native;

const FRACTION_BITS: i32 = 23;
const FRACTION_MASK: u32 = (1 << FRACTION_BITS) - 1;

const EX2: Quadratics = quadratics!(tables::EX2);
const LG2: Quadratics = quadratics!(tables::LG2);
const RCP: Quadratics = quadratics!(tables::RCP);
const RSQRT: Quadratics = quadratics!(tables::RSQRT);
const SIN: Quadratics = quadratics!(tables::SIN);
const SQRT: Quadratics = quadratics!(tables::SQRT);
const TANH: Quadratics = quadratics!(tables::TANH);

/// A way to get the word in a table's row and column.
pub(crate) trait Read: Copy {
    fn word(self, table: Words, row: usize, column: u32) -> u32;
}

/// Each word by a load of its own.
#[derive(Clone, Copy)]
pub(super) struct Load;

impl Read for Load {
    #[inline(always)]
    fn word(self, table: Words, row: usize, column: u32) -> u32 {
        table.load(row, column)
    }
}

#[inline(always)]
pub(super) fn ex2(read: impl Read, x: f32) -> f32 {
    // |x| in units of 2^-23, rounded down.
    let (exponent, fraction) = split(x);
    let magnitude = ((fraction | 1 << FRACTION_BITS) << 7) >> ((7 - exponent) as u32).min(31);
    // Unless it is an integer, a negative x takes its ones' complement, which is 2^-23 too low.
    let negated = (!magnitude).wrapping_add(u32::from(magnitude & FRACTION_MASK == 0));
    let fixed = select(x < 0.0, negated, magnitude);
    let power = EX2.evaluate(read, fixed & FRACTION_MASK, (fixed as i32 >> FRACTION_BITS) - 1);
    select(x.abs() < 128.0, power, select(x < 0.0, 0.0, x + f32::INFINITY))
}

#[inline(always)]
pub(super) fn lg2(read: impl Read, x: f32) -> f32 {
    /// The sum loses this many low bits before the exponent is added.
    const DROPPED_BITS: u32 = 2;
    let (exponent, fraction) = split(x);
    let (Sum { high, low }, scale) = (LG2.sum(read, fraction), LG2.scale - DROPPED_BITS as i32);
    // A negative sum's magnitude is its ones' complement.
    let logarithm = if const { Native::MAY_LACK_DOUBLES } {
        let fraction = (i64::from(high) << (LOW_BITS - DROPPED_BITS)) + i64::from(low >> DROPPED_BITS);
        let fixed = (i64::from(exponent) << scale) + fraction;
        select(fixed < 0, -1.0, 1.0) * truncate_integer(fixed ^ fixed >> 63, scale)
    } else {
        let fraction = f64::from(high) * f64::from(1 << (LOW_BITS - DROPPED_BITS)) + f64::from(low >> DROPPED_BITS);
        let fixed = f64::from(exponent) * (1u64 << scale) as f64 + fraction;
        truncate(select(fixed < 0.0, (fixed + 1.0).copysign(fixed), fixed), scale)
    };
    let special = select(flush(x) == 0.0, f32::NEG_INFINITY, special_root(x));
    select(is_positive_normal(x), select(x == 1.0, 0.0, logarithm), special)
}

#[inline(always)]
pub(super) fn rcp(read: impl Read, x: f32) -> f32 {
    // Twice as many rows leave an offset of only 16 bits.
    let (exponent, fraction) = split(x);
    let special = select(x.abs() > 1.0, 0.0, x + f32::INFINITY);
    select(is_positive_normal(x.abs()), RCP.evaluate(read, fraction << 1, -exponent), special).copysign(x)
}

#[inline(always)]
pub(super) fn rsqrt(read: impl Read, x: f32) -> f32 {
    let (half_exponent, position) = split_even(x);
    // The table starts just below 1.
    let exact = f32::from_bits(((127 - half_exponent) as u32) << FRACTION_BITS);
    let root = select(position == 0, exact, RSQRT.evaluate(read, position, -half_exponent));
    let special = select(flush(x) == 0.0, f32::INFINITY.copysign(x), select(x > 0.0, 0.0, f32::NAN));
    select(is_positive_normal(x), root, special)
}

#[inline(always)]
pub(super) fn sqrt(read: impl Read, x: f32) -> f32 {
    let (half_exponent, position) = split_even(x);
    select(is_positive_normal(x), SQRT.evaluate(read, position, half_exponent), special_root(x))
}

/// The square root of anything but a positive normal number.
#[inline(always)]
fn special_root(x: f32) -> f32 {
    select(flush(x) >= 0.0, flush(x), f32::NAN)
}

#[inline(always)]
pub(super) fn sin(read: impl Read, x: f32) -> f32 {
    let sine = shifted_sine(read, x, 0);
    select(x.is_sign_negative(), -sine, sine)
}

#[inline(always)]
pub(super) fn cos(read: impl Read, x: f32) -> f32 {
    shifted_sine(read, x, 1)
}

/// A GPU runs this too, if its PTX is too old for the instruction.
#[inline(always)]
pub(super) fn tanh(read: impl Read, x: f32) -> f32 {
    const LEAST_EXPONENT: i32 = -8;
    let (exponent, fraction) = split(x);
    let (binade, mut first_row, mut row_bits) = (exponent - LEAST_EXPONENT, 0, 0);
    for (index, bits) in (0..).zip(TANH_ROW_BITS) {
        first_row += select(index < binade, 1 << bits, 0);
        row_bits = select(index == binade, bits, row_bits);
    }
    let unread_bits = FRACTION_BITS as u32 - OFFSET_BITS - row_bits;
    let tabulated = TANH.evaluate_small(read, (first_row << OFFSET_BITS) + (fraction >> unread_bits));
    let magnitude = select(binade < TANH_ROW_BITS.len() as i32, tabulated, 1.0);
    select((binade < 0) | x.is_nan(), x, magnitude.copysign(x))
}

/// The sine of `|x|` plus a number of right angles.
#[inline(always)]
fn shifted_sine(read: impl Read, x: f32, right_angles: u32) -> f32 {
    let angle = turn_fraction(x);
    let quadrant = (angle >> FRACTION_BITS) + right_angles;
    let magnitude = SIN.evaluate_small(read, select(quadrant & 1 == 0, angle, !angle) & FRACTION_MASK);
    select(x.abs() < f32::INFINITY, select(quadrant & 2 == 0, magnitude, -magnitude), f32::NAN)
}

/// `|x| / 2π` modulo 1, in units of 2^-25. ptxas does the division, as one multiplication that rounds toward zero.
#[inline(always)]
fn turn_fraction(x: f32) -> u32 {
    let (exponent, fraction) = split(if const { Native::MAY_LACK_DOUBLES } {
        Native::mul_rounded(x.abs(), 0.5 * FRAC_1_PI, Rounding::Zero)
    } else {
        cut_to_single(f64::from(x.abs()) * f64::from(0.5 * FRAC_1_PI)) as f32
    });
    let (digits, shift) = (fraction | 1 << FRACTION_BITS, exponent + 25 - FRACTION_BITS);
    (digits << shift.clamp(0, 31) >> (-shift).clamp(0, 31)) % (1 << 25)
}

#[inline(always)]
fn is_positive_normal(x: f32) -> bool {
    let least = f32::MIN_POSITIVE.to_bits();
    x.to_bits().wrapping_sub(least) < f32::INFINITY.to_bits() - least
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
