//! Tables with a column for each piece of a function's domain. Reading one takes most of such a function's time, so each
//! target has its own layout, and a program holds only those that it reads.
//!
//! - A GPU's cache has 32 banks of one 32-bit word, so a warp reads a row of such words in one cycle if its lanes are
//!   within 32 columns of each other. An `f64` row is read as two rows of halves, or as one if its numbers are *short*:
//!   their low halves are zero.
//! - A slice with AVX-512 or NEON reads those words too, for a whole block at once: one instruction picks among 32
//!   or 16 columns.
//! - Other processors load one lane at a time, whatever the width, so two rows of `f32` are read as one of pairs.

use super::{Cx, Precision, Real, fma};
use crate::target::hints::element;
use crate::target::{Floats, StoredSlice, Words};

/// A table of `N` columns in either format or both, as [`table!`] makes it.
#[derive(Clone, Copy)]
pub(crate) struct Table<const N: usize> {
    pub(crate) single: Words,
    pub(crate) pairs: StoredSlice<[u64; N]>,
    pub(crate) double: StoredSlice<[f64; N]>,
    pub(crate) halves: Words,
    /// Whether a GPU too reads each `f64` whole, which pays if typical arguments lie in fewer than 16 columns.
    pub(crate) whole: bool,
    /// Whether a slice reads it lane by lane, since it fetches another.
    pub(crate) is_gathered: bool,
}

/// The constant [`Table`] of these generated rows: `f32: ROWS`, `f64: ROWS` or both.
macro_rules! table {
    (f32: $rows:ident $(, f64: $double:ident)?) => {{
        use $crate::target::{StoredSlice, Words, stored};
        Table {
            single: Words::new(stored!([[u32; $rows[0].len()]; $rows.len()] = Table::bits(&$rows))),
            pairs: StoredSlice::new(stored!([[u64; $rows[0].len()]; $rows.len().div_ceil(2)] = Table::pairs(&$rows))),
            ..$crate::arithmetic::table!($(f64: $double)?)
        }
    }};
    (f64: $rows:ident) => {{
        use $crate::target::{StoredSlice, Words, stored};
        let halves = stored!([[[u32; $rows[0].len()]; 2]; $rows.len()] = Table::halves(&$rows));
        Table { double: StoredSlice::new(&$rows), halves: Words::of_halves(halves), ..Table::EMPTY }
    }};
    () => {
        Table::EMPTY
    };
}
pub(crate) use table;

impl<const N: usize> Table<N> {
    pub(crate) const EMPTY: Self = Self {
        single: Words::NONE,
        pairs: StoredSlice::EMPTY,
        double: StoredSlice::EMPTY,
        halves: Words::NONE,
        whole: false,
        is_gathered: false,
    };

    /// The column of this index, or the last one.
    #[inline(always)]
    pub(crate) fn column<C: Cx>(self, cx: C, index: u32) -> Column<C, N> {
        Column { cx, table: self, index: index.min(N as u32 - 1) }
    }

    pub(crate) const fn bits<const ROWS: usize>(rows: &[[f32; N]; ROWS]) -> [[u32; N]; ROWS] {
        let (mut bits, mut index) = ([[0; N]; ROWS], 0);
        while index < ROWS * N {
            bits[index / N][index % N] = rows[index / N][index % N].to_bits();
            index += 1;
        }
        bits
    }

    /// Each even row in the low words, and the next in the high ones.
    pub(crate) const fn pairs<const PAIRS: usize>(rows: &[[f32; N]]) -> [[u64; N]; PAIRS] {
        let (mut pairs, mut index) = ([[0; N]; PAIRS], 0);
        while index < rows.len() * N {
            let (row, column) = (index / N, index % N);
            pairs[row / 2][column] |= (rows[row][column].to_bits() as u64) << (row % 2 * 32);
            index += 1;
        }
        pairs
    }

    /// The low and the high words of each row.
    pub(crate) const fn halves<const ROWS: usize>(rows: &[[f64; N]; ROWS]) -> [[[u32; N]; 2]; ROWS] {
        let (mut halves, mut index) = ([[[0; N]; 2]; ROWS], 0);
        while index < ROWS * N {
            let (row, column) = (index / N, index % N);
            let bits = rows[row][column].to_bits();
            (halves[row][0][column], halves[row][1][column]) = (bits as u32, (bits >> 32) as u32);
            index += 1;
        }
        halves
    }
}

/// One column of a table.
#[derive(Clone, Copy)]
pub(crate) struct Column<C, const N: usize> {
    cx: C,
    table: Table<N>,
    index: u32,
}

impl<C: Cx, const N: usize> Column<C, N> {
    #[inline(always)]
    pub(crate) fn entry<F: Precision>(self, row: usize) -> Real<F, C> {
        let (table, index) = (self.table, self.index as usize);
        let by_words =
            C::FETCHES_WORDS && !table.is_gathered || C::Hardware::SPLITS_TABLES && (F::SINGLE || !table.whole);
        Real::new(F::from_code(match (F::SINGLE, by_words) {
            (true, true) => self.cx.word(table.single, row, self.index).into(),
            (true, false) => element(&table.pairs[row / 2], index) >> (row % 2 * 32),
            (false, true) => self.cx.double(table.halves, row, self.index),
            (false, false) => element(&table.double[row], index).to_bits(),
        }))
    }

    /// The polynomial at x whose coefficients are the rows from `first` on, lowest degree first.
    #[inline(always)]
    pub(super) fn polynomial<F: Precision>(self, first: usize, x: Real<F, C>) -> Real<F, C> {
        let last = F::pick(self.table.single.rows(), self.table.double.len()) - 1;
        // In halves, since LLVM vectorises a slice only around loops that are short enough to unroll.
        let middle = (first + last) / 2;
        self.horner(first, middle, self.horner(middle, last, self.entry(last), x), x)
    }

    /// Carries a sum on from `row` down to `first`.
    #[inline(always)]
    fn horner<F: Precision>(self, first: usize, mut row: usize, mut sum: Real<F, C>, x: Real<F, C>) -> Real<F, C> {
        while row > first {
            row -= 1;
            sum = fma(sum, x, self.entry(row));
        }
        sum
    }
}

/// How many steps a positive x is past the one that holds `start`, if each binade is cut into 2^`bits` equal steps.
/// Anything below that step, negative or NaN counts as far beyond.
#[inline(always)]
pub(crate) fn steps_from<F: Precision, C: Cx>(start: f64, bits: u32, x: Real<F, C>) -> u32 {
    let shift = F::FRACTION_BITS + 32 - F::WIDTH - bits;
    (x.high_word() >> shift).wrapping_sub(Real::<F, C>::constant(start).high_word() >> shift)
}

/// Whether x is a NaN or not in [start, end), in one comparison. The ends are positive and short.
#[inline(always)]
pub(crate) fn is_outside<F: Precision, C: Cx>(x: Real<F, C>, start: f64, end: f64) -> bool {
    let (start, end) = (Real::<F, C>::constant(start).high_word(), Real::<F, C>::constant(end).high_word());
    x.high_word().wrapping_sub(start) >= end - start
}
