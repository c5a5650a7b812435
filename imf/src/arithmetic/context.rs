//! What an algorithm runs in: an instruction set, and a way to treat rare cases.

use core::marker::PhantomData;

use crate::target::{Dispatch, Floats, Integers, Native, Task, Words};

/// The context of one evaluation.
pub(crate) trait Cx: Copy {
    type Hardware: Floats;

    /// Whether tables must be read by [`word`](Self::word).
    const FETCHES_WORDS: bool = false;

    /// Whether this is a slice's second pass, which takes every rare path. A pass that fetches words does not say so.
    const IS_SECOND_PASS: bool = false;

    /// Whether many lanes share one branch for their [`rare`](Self::rare) cases, which then costs less than avoiding it.
    const SHARES_BRANCHES: bool = false;

    /// Whether to assert what an error bound rests on. Only a test's context does, and only for valid arguments.
    const CHECKS_BOUNDS: bool = false;

    /// Marks a case that typical inputs never reach: `if cx.rare(condition) { return slow(x) }`.
    ///
    /// In scalar code and on the GPU this is a cold branch. In a slice it notes the element and answers false, so that
    /// the common path vectorises; scalar code then redoes the noted elements. What follows the check therefore sees
    /// invalid values, and must wrap, mask its indices and bound its loops.
    fn rare(self, condition: bool) -> bool;

    /// [`rare`](Self::rare), for a path that is right for every argument. A slice's second pass takes it for every
    /// element, and so has no condition, under which LLVM would vectorise no load.
    #[inline(always)]
    fn rare_or_any(self, condition: bool) -> bool {
        self.rare(condition)
    }

    /// In a slice's second pass, leaves this element to the scalar function. The algorithm is declared
    /// [`DEFERS`](Algorithm::DEFERS), and calls this once at most.
    #[inline(always)]
    fn defer(self, _condition: bool) {}

    /// A word of a table. A slice may have fetched it beforehand.
    #[inline(always)]
    fn word(self, table: Words, row: usize, column: u32) -> u32 {
        table.load(row, column)
    }

    /// x, from which a table's column is about to be found. A slice that fetches has kept it, and does not compute it again.
    #[inline(always)]
    fn recall(self, x: f32) -> f32 {
        x
    }

    /// The bits of an `f64` in a table of halves, likewise.
    #[inline(always)]
    fn double(self, table: Words, row: usize, column: u32) -> u64 {
        Native::join(self.word(table, 2 * row, column), self.word(table, 2 * row + 1, column))
    }
}

/// Evaluation of one element.
#[derive(Clone, Copy)]
pub(crate) struct Scalar<H>(PhantomData<H>);

impl<H> Scalar<H> {
    pub(crate) const fn new() -> Self {
        Self(PhantomData)
    }
}

impl<H: Floats> Cx for Scalar<H> {
    type Hardware = H;

    #[inline(always)]
    fn rare(self, condition: bool) -> bool {
        if condition {
            core::hint::cold_path();
            #[cfg(feature = "spirv")]
            crate::target::hints::enter_rare_path();
        }
        condition
    }
}

/// A function written once for every context. All that `run` calls must be `#[inline(always)]`: a function left out of
/// line loses the instruction set.
pub(crate) trait Algorithm: Sized {
    type Arguments: Copy;
    type Output: Copy;

    /// Whether the scalar form gains nothing from a wider instruction set, and so is inlined without dispatch.
    const BASELINE: bool = false;

    /// Whether it reads a [`Table`](super::Table). It may fetch only one, and a result may depend only on the column that
    /// was read last, whose index must not depend on the table.
    const TABULATED: bool = false;

    /// Whether its rare path calls a function that is not inlined, so that a slice takes rare elements one by one.
    const CALLS: bool = false;

    /// Whether its second pass in a slice [defers](Cx::defer) some elements. That pass may read any tables.
    const DEFERS: bool = false;

    /// Whether that pass nevertheless reads only as a [`TABULATED`](Self::TABULATED) algorithm may, and so can fetch.
    const REFETCHES: bool = false;

    /// Whether an infinite first argument settles the result whatever the second is.
    const ABSORBING: bool = false;

    fn run<C: Cx>(cx: C, arguments: Self::Arguments) -> Self::Output;

    /// The scalar form, which may have been compiled already.
    #[inline(always)]
    fn call(arguments: Self::Arguments) -> Self::Output {
        run_scalar::<Self>(arguments)
    }
}

/// One call of an algorithm, with the best instruction set for it.
#[inline(always)]
pub(crate) fn run_scalar<A: Algorithm>(arguments: A::Arguments) -> A::Output {
    if A::BASELINE { Call::<A>(arguments).run::<Native>() } else { Native::with_fma(Call::<A>(arguments)) }
}

struct Call<A: Algorithm>(A::Arguments);

impl<A: Algorithm> Task for Call<A> {
    type Output = A::Output;

    #[inline(always)]
    fn run<H: Floats>(self) -> A::Output {
        A::run(Scalar::<H>::new(), self.0)
    }
}
