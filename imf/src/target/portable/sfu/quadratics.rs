//! How the unit reads a table: it evaluates a row's quadratic in fixed point. Here that sum of up to 41 bits is kept in
//! two words of 32, of which a vector holds twice as many.

use core::hint::select_unpredictable as select;

use imf_sfu_tables::Table;

use super::{FRACTION_BITS, Read};
use crate::target::{Conversions, Floats, Native, Rounding, Words};

/// A position in a table is a row number above an offset of this width.
pub(super) const OFFSET_BITS: u32 = 17;

/// The width of a sum's low word. Its product with any coefficient fits in a word, as does the rest of the sum.
pub(super) const LOW_BITS: u32 = 11;
const LOW_MASK: i32 = (1 << LOW_BITS) - 1;

/// A [`Table`], with a column of [`Words`] for each of its rows.
#[derive(Clone, Copy)]
pub(super) struct Quadratics {
    pub(super) words: Words,
    /// A sum counts units of 2^-`scale`.
    pub(super) scale: i32,
}

macro_rules! quadratics {
    ($table:path) => {
        Quadratics {
            words: $crate::target::Words::new($crate::target::stored!(
                [[u32; $table.rows.len()]; 3] = Quadratics::pack(&$table)
            )),
            scale: $table.scale,
        }
    };
}
pub(super) use quadratics;

impl Quadratics {
    /// The constant's high word; the linear coefficient; and the quadratic one above the constant's low word.
    pub(super) const fn pack<const N: usize>(table: &Table) -> [[u32; N]; 3] {
        let (mut words, mut row) = ([[0; N]; 3], 0);
        while row < N {
            let (c0, c1, c2) = table.rows[row];
            assert!(c0 >> (LOW_BITS + 31) == 0 && (c1.abs() + c2.abs()) >> (31 - LOW_BITS) == 0);
            words[0][row] = (c0 >> LOW_BITS) as u32;
            words[1][row] = c1 as u32;
            words[2][row] = (c2 << LOW_BITS | c0 as i32 & LOW_MASK) as u32;
            row += 1;
        }
        words
    }

    /// The tabulated function at `position`.
    #[inline(always)]
    pub(super) fn sum(self, read: impl Read, position: u32) -> Sum {
        let column = (position >> OFFSET_BITS).min(self.words.row(0).len() as u32 - 1);
        let [high, c1, rest] = [
            read.word(self.words, 0, column) as i32,
            read.word(self.words, 1, column) as i32,
            read.word(self.words, 2, column) as i32,
        ];
        let offset = position % (1 << OFFSET_BITS);
        let (c2, offset, square) = (rest >> LOW_BITS, offset as i32, square(offset) as i32);
        let low = (rest & LOW_MASK) + c1 * (offset & LOW_MASK) + c2 * (square & LOW_MASK);
        let high = high + c1 * (offset >> LOW_BITS) + c2 * (square >> LOW_BITS) + (low >> LOW_BITS);
        Sum { high, low: low & LOW_MASK }
    }

    /// The same times 2^`exponent`, rounded toward zero and flushed, for a function so large that its low word is lost.
    /// No result that is used is too large for a float.
    #[inline(always)]
    pub(super) fn evaluate(self, read: impl Read, position: u32, exponent: i32) -> f32 {
        let high = self.sum(read, position).high;
        // This clears the bit after the first 24, so that the conversion rounds down.
        let truncated = (high & !(high >> f32::MANTISSA_DIGITS)) as f32;
        let scaled =
            truncated.to_bits().wrapping_add(((exponent + LOW_BITS as i32 - self.scale) << FRACTION_BITS) as u32);
        f32::from_bits(select(scaled as i32 >= f32::MIN_POSITIVE.to_bits() as i32, scaled, 0))
    }

    /// The same without an exponent, for a function of any size.
    #[inline(always)]
    pub(super) fn evaluate_small(self, read: impl Read, position: u32) -> f32 {
        let Sum { high, low } = self.sum(read, position);
        if const { Native::MAY_LACK_DOUBLES } {
            return truncate_integer((i64::from(high) << LOW_BITS) + i64::from(low), self.scale);
        }
        truncate(f64::from(high) * f64::from(1 << LOW_BITS) + f64::from(low), self.scale)
    }
}

/// high × 2^[`LOW_BITS`] + low.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub(super) high: i32,
    pub(super) low: i32,
}

/// About `x² / 2^19`: the squarer has no columns below that weight, so their carries are lost too.
#[inline(always)]
fn square(x: u32) -> u32 {
    // All of the low part's own square is in those columns, and none of the high part's.
    let (high, low) = (x >> 10, x % (1 << 10));
    let mut sum = 2 * high * high;
    for bit in 0..OFFSET_BITS - 10 {
        sum += select(high >> bit & 1 == 1, low >> (8 - bit), 0);
    }
    sum
}

/// `integer / 2^scale`, rounded toward zero.
#[inline(always)]
pub(super) fn truncate(integer: f64, scale: i32) -> f32 {
    cut_to_single(integer) as f32 / (1u64 << scale) as f32
}

/// [`truncate`], with no `f64`.
#[inline(always)]
pub(super) fn truncate_integer(integer: i64, scale: i32) -> f32 {
    Native::integer_to_float::<i64, f32>(integer, Rounding::Zero) / (1u64 << scale) as f32
}

/// x without the digits that an `f32` lacks.
#[inline(always)]
pub(super) fn cut_to_single(x: f64) -> f64 {
    f64::from_bits(x.to_bits() & (u64::MAX << (f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS)))
}
