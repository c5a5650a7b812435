//! A table as the hardware reads it.

use crate::target::StoredSlice;
use crate::target::hints::element;

/// The lanes that [`Floats::fetch`](super::Floats::fetch) serves at once.
pub(crate) const FETCHED_LANES: usize = 64;

/// One word for each lane, aligned for the widest vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct LaneWords(pub(crate) [u32; FETCHED_LANES]);

/// Each lane's column of a table.
pub(crate) type Rows = [LaneWords; Words::MOST_ROWS];

/// Rows of at least 32 words each, end to end.
#[derive(Clone, Copy)]
pub(crate) struct Words {
    words: StoredSlice<u32>,
    columns: usize,
    /// A bit for each row that is not all zeros.
    used: u64,
    has_halves: bool,
}

impl Words {
    pub(crate) const MOST_ROWS: usize = 40;
    pub(crate) const NONE: Self = Self::new::<32>(&[]);

    pub(crate) const fn new<const N: usize>(rows: &'static [[u32; N]]) -> Self {
        assert!(N >= 32 && rows.len() <= Self::MOST_ROWS);
        let (words, mut used, mut index) = (rows.as_flattened(), 0, 0);
        while index < words.len() {
            used |= ((words[index] != 0) as u64) << (index / N);
            index += 1;
        }
        Self { words: StoredSlice::new(words), columns: N, used, has_halves: false }
    }

    /// The low and the high words of each row of `f64`.
    pub(crate) const fn of_halves<const N: usize>(rows: &'static [[[u32; N]; 2]]) -> Self {
        Self { has_halves: true, ..Self::new(rows.as_flattened()) }
    }

    /// How many rows are not all zeros.
    #[inline(always)]
    #[allow(dead_code, reason = "only x86 asks")]
    pub(crate) fn used_rows(self) -> usize {
        self.used.count_ones() as usize
    }

    #[inline(always)]
    #[allow(dead_code, reason = "only x86 asks")]
    pub(crate) fn has_halves(self) -> bool {
        self.has_halves
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> usize {
        self.words.len() / self.columns
    }

    #[inline(always)]
    pub(crate) fn row(self, row: usize) -> &'static [u32] {
        &self.words.get()[row * self.columns..][..self.columns]
    }

    /// One word, by a load of its own.
    #[inline(always)]
    pub(crate) fn load(self, row: usize, column: u32) -> u32 {
        if self.is_zero(row) { 0 } else { *element(self.row(row), column as usize) }
    }

    /// Whether a row need not be read.
    #[inline(always)]
    pub(crate) fn is_zero(self, row: usize) -> bool {
        self.used >> row & 1 == 0
    }
}
