//! One pass of an algorithm over the lanes of a block: the loops that LLVM vectorises.

use core::cell::Cell;
use core::marker::PhantomData;

use super::blocks::{BLOCK, Columns, Destination};
use super::lanes::{Fetched, Found, KEPT_ROW, Lane, Notes, Scout};
use crate::arithmetic::Algorithm;
use crate::target::{Dispatch, Floats, LaneWords, Native, Rows, Words};

/// A result made of `M` elements.
pub(crate) trait Results<T, const M: usize> {
    fn elements(self) -> [T; M];
}

impl<T> Results<T, 1> for T {
    #[inline(always)]
    fn elements(self) -> [T; 1] {
        [self]
    }
}

impl<T> Results<T, 2> for (T, T) {
    #[inline(always)]
    fn elements(self) -> [T; 2] {
        self.into()
    }
}

/// An algorithm from `N` elements to `M` elements of one type.
pub(crate) trait Elementwise<T, const N: usize, const M: usize>:
    Algorithm<Arguments: From<[T; N]>, Output: Results<T, M>>
{
}

impl<A, T, const N: usize, const M: usize> Elementwise<T, N, M> for A where
    A: Algorithm<Arguments: From<[T; N]>, Output: Results<T, M>>
{
}

/// The algorithm `A` on the hardware `H`, for one block of inputs. Rare cases are noted, and taken only if `WHOLE`.
pub(super) struct Pass<'a, A, H, T, const N: usize, const M: usize, const WHOLE: bool> {
    inputs: &'a Columns<T, N>,
    code: PhantomData<(A, H)>,
}

impl<'a, A: Elementwise<T, N, M>, H: Floats, T: Copy, const N: usize, const M: usize, const WHOLE: bool>
    Pass<'a, A, H, T, N, M, WHOLE>
{
    #[inline(always)]
    pub(super) fn over(inputs: &'a Columns<T, N>) -> Self {
        Self { inputs, code: PhantomData }
    }

    /// Writes every lane's results. `note` hears whether each is rare.
    #[inline(always)]
    pub(super) fn fill(&self, destination: Destination<'_, T, M>, fetched: &mut Rows, note: impl FnMut(bool)) {
        if const { H::FETCHES_QUICKLY } {
            self.fetch_columns(fetched);
        }
        if const { A::TABULATED && (A::DEFERS || !H::FETCHES_QUICKLY) } {
            self.write_by_stack(destination, fetched, note)
        } else {
            self.write(destination, fetched, note)
        }
    }

    #[inline(always)]
    fn write(&self, mut destination: Destination<'_, T, M>, fetched: &Rows, mut note: impl FnMut(bool)) {
        for lane in 0..BLOCK {
            let (results, notes) = self.run(fetched, lane);
            destination.set(lane, results);
            note(notes.is_rare.get());
        }
    }

    /// [`fill`](Self::fill) for the second pass of an algorithm that defers. Gives the number of rare lanes, and a bit for
    /// each deferred one.
    #[inline(always)]
    pub(super) fn fill_but_deferred(&self, destination: Destination<'_, T, M>, fetched: &Rows) -> (u32, u64) {
        let (mut stack, mut flags, mut rare_count) = (Columns([self.inputs.0[0]; M]), [0; BLOCK], 0);
        for (lane, flag) in flags.iter_mut().enumerate() {
            let (results, notes) = self.run(fetched, lane);
            Destination(stack.0.each_mut()).set(lane, results);
            rare_count += u32::from(notes.is_rare.get());
            *flag = u8::from(notes.is_deferred.get()).wrapping_neg();
        }
        destination.0.into_iter().zip(&stack.0).for_each(|(output, block)| *output = *block);
        (rare_count, Native::pack_flags(&flags))
    }

    /// For lanes that read a table themselves. LLVM cannot tell that an output does not overlap it, but knows that the
    /// stack does not.
    #[inline(always)]
    fn write_by_stack(&self, destination: Destination<'_, T, M>, fetched: &Rows, note: impl FnMut(bool)) {
        let mut stack = Columns([self.inputs.0[0]; M]);
        self.write(Destination(stack.0.each_mut()), fetched, note);
        destination.0.into_iter().zip(&stack.0).for_each(|(output, block)| *output = *block);
    }

    /// Copies each lane's column of the table, so that the lanes read rows of vectors instead of gathering.
    #[inline(always)]
    fn fetch_columns(&self, fetched: &mut Rows) {
        let mut columns = LaneWords([0; BLOCK]);
        for (lane, column) in columns.0.iter_mut().enumerate() {
            let found = self.scout::<WHOLE>(lane);
            *column = found.column;
            if let Some(kept) = found.kept {
                fetched[KEPT_ROW].0[lane] = kept.to_bits();
            }
        }
        H::fetch(self.scout::<false>(0).table, &columns, fetched);
    }

    /// One bit for each rare lane. The results are dropped, so LLVM keeps only the checks.
    #[inline(always)]
    pub(super) fn rare_lanes(&self, fetched: &Rows) -> u64 {
        let mut flags = [0; BLOCK];
        for (lane, flag) in flags.iter_mut().enumerate() {
            *flag = u8::from(self.run(fetched, lane).1.is_rare.get()).wrapping_neg();
        }
        Native::pack_flags(&flags)
    }

    /// A lane's results, and what was noted of it.
    #[inline(always)]
    fn run(&self, fetched: &Rows, lane: usize) -> ([T; M], Notes) {
        let (notes, arguments) = (Notes::new(), self.inputs.row(lane).into());
        let cx = Lane::<H, WHOLE>(&notes, PhantomData);
        let output = if const { H::FETCHES_QUICKLY } {
            A::run(Fetched(cx, fetched, lane), arguments)
        } else {
            A::run(cx, arguments)
        };
        (output.elements(), notes)
    }

    /// The table that a lane reads, and the column.
    #[inline(always)]
    fn scout<const TAKES_RARE: bool>(&self, lane: usize) -> Found {
        let found = Cell::new(Found { table: Words::NONE, column: 0, kept: None });
        A::run(Scout(Lane::<H, TAKES_RARE>(&Notes::new(), PhantomData), &found), self.inputs.row(lane).into());
        found.get()
    }
}
