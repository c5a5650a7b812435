//! The contexts in which a slice or an array evaluates one lane of a vector.

use core::cell::Cell;
use core::marker::PhantomData;

use crate::arithmetic::Cx;
use crate::target::{FETCHED_LANES, Floats, LaneWords, Words};

/// Rare cases are noted, and taken only if `WHOLE`: then LLVM computes both sides and selects, unless one has a loop or
/// wide integers.
#[derive(Clone, Copy)]
pub(crate) struct Lane<'a, H, const WHOLE: bool>(pub(crate) &'a Notes, pub(crate) PhantomData<H>);

/// What an algorithm has said of a lane.
pub(crate) struct Notes {
    pub(crate) is_rare: Cell<bool>,
    pub(super) is_deferred: Cell<bool>,
}

impl Notes {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { is_rare: Cell::new(false), is_deferred: Cell::new(false) }
    }
}

impl<H: Floats, const WHOLE: bool> Cx for Lane<'_, H, WHOLE> {
    type Hardware = H;

    const IS_SECOND_PASS: bool = WHOLE;
    const SHARES_BRANCHES: bool = !WHOLE;

    #[inline(always)]
    fn rare(self, condition: bool) -> bool {
        self.0.is_rare.set(self.0.is_rare.get() | condition);
        WHOLE && condition
    }

    #[inline(always)]
    fn rare_or_any(self, condition: bool) -> bool {
        self.rare(condition) | WHOLE
    }

    #[inline(always)]
    fn defer(self, condition: bool) {
        self.0.is_deferred.set(condition);
    }
}

/// A lane that notes the last column that it reads, and the table. Its result is dropped, so LLVM keeps only that.
#[derive(Clone, Copy)]
pub(super) struct Scout<'a, L>(pub(super) L, pub(super) &'a Cell<Found>);

/// What a scout has seen.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) table: Words,
    pub(super) column: u32,
    /// What it was told to [recall](Cx::recall).
    pub(super) kept: f32,
}

/// What the lanes of a block read.
#[derive(Clone, Copy)]
pub(super) struct Supplies<'a> {
    pub(super) rows: &'a [LaneWords],
    pub(super) kept: &'a [f32; FETCHED_LANES],
}

/// A lane whose column has been fetched, and its place in the block.
#[derive(Clone, Copy)]
pub(super) struct Fetched<'a, L>(pub(super) L, pub(super) Supplies<'a>, pub(super) usize);

/// What both leave to the lane inside them.
macro_rules! as_its_lane {
    () => {
        type Hardware = L::Hardware;

        const FETCHES_WORDS: bool = true;
        const IS_SECOND_PASS: bool = L::IS_SECOND_PASS;

        #[inline(always)]
        fn rare(self, condition: bool) -> bool {
            self.0.rare(condition)
        }

        #[inline(always)]
        fn rare_or_any(self, condition: bool) -> bool {
            self.0.rare_or_any(condition)
        }

        #[inline(always)]
        fn defer(self, condition: bool) {
            self.0.defer(condition)
        }
    };
}

impl<L: Cx> Cx for Scout<'_, L> {
    as_its_lane!();

    #[inline(always)]
    fn word(self, table: Words, _: usize, column: u32) -> u32 {
        self.1.set(Found { table, column, ..self.1.get() });
        0
    }

    #[inline(always)]
    fn recall(self, x: f32) -> f32 {
        self.1.set(Found { kept: x, ..self.1.get() });
        x
    }
}

impl<L: Cx> Cx for Fetched<'_, L> {
    as_its_lane!();

    #[inline(always)]
    fn word(self, table: Words, row: usize, _: u32) -> u32 {
        if table.is_zero(row) { 0 } else { self.1.rows[row].0[self.2] }
    }

    #[inline(always)]
    fn recall(self, _: f32) -> f32 {
        self.1.kept[self.2]
    }

    #[inline(always)]
    fn double(self, table: Words, row: usize, _: u32) -> u64 {
        L::Hardware::fetched_double(table, self.1.rows, row, self.2)
    }
}
