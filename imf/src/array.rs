//! Runs a scalar algorithm on the lanes of an array, which share one check and one copy of the rare path.

use core::hint::{cold_path, select_unpredictable};
use core::marker::PhantomData;

use crate::arithmetic::Algorithm;
use crate::formats::{Format, Pair};
use crate::slice::lanes::{Lane, Notes};
use crate::target::{Dispatch, Floats, Native, Task};

/// The most lanes that a GPU keeps in registers.
const MOST_UNROLLED: usize = 16;

/// Visits each index below `count`, which is at most `N`. No compiler would unroll a loop around a long function, and an
/// array that a loop indexes is in memory.
#[inline(always)]
pub(crate) fn unrolled<const N: usize>(count: usize, mut visit: impl FnMut(usize)) {
    macro_rules! each {
        ($($index:literal)+) => {$(
            if const { $index < N } && $index < count {
                visit($index);
            }
        )+};
    }
    if const { N <= MOST_UNROLLED } {
        each!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    } else {
        for index in 0..count.min(N) {
            visit(index);
        }
    }
}

/// An array from a function of the index. From `count` on it has copies of the first item.
#[inline(always)]
pub(crate) fn build<T: Copy, const N: usize>(count: usize, mut item: impl FnMut(usize) -> T) -> [T; N] {
    // A long array is in memory, where filling it first would take as long as the work.
    if const { N == 0 } || const { N > MOST_UNROLLED } && count == N {
        return core::array::from_fn(item);
    }
    let mut items = [item(0); N];
    unrolled::<N>(
        count,
        #[inline(always)]
        |index| {
            if index > 0 {
                items[index] = item(index);
            }
        },
    );
    items
}

/// The arguments of an algorithm.
pub(crate) trait Arguments: Copy {
    /// What an attention mask leaves in many lanes, if that alone settles the algorithm's result.
    #[inline(always)]
    fn mask<A: Algorithm>() -> Option<Self> {
        None
    }

    #[inline(always)]
    fn is_mask(self) -> bool {
        false
    }
}

impl<F: Format> Arguments for (F,) {
    #[inline(always)]
    fn mask<A: Algorithm>() -> Option<Self> {
        Some((F::from_code(F::SIGN_CODE | F::INFINITY_CODE),))
    }

    #[inline(always)]
    fn is_mask(self) -> bool {
        self.0.code() == F::SIGN_CODE | F::INFINITY_CODE
    }
}

impl<F: Format, B: Copy + Default> Arguments for (F, B) {
    #[inline(always)]
    fn mask<A: Algorithm>() -> Option<Self> {
        if A::ABSORBING { Some((<(F,)>::mask::<A>()?.0, B::default())) } else { None }
    }

    #[inline(always)]
    fn is_mask(self) -> bool {
        (self.0,).is_mask()
    }
}

impl<H: Copy> Arguments for (Pair<H>,) {}
impl<F: Copy> Arguments for (F, F, F) {}

/// An algorithm that can run on lanes.
pub(crate) trait Lanewise: Algorithm<Arguments: Arguments, Output: Default> {}

impl<A: Algorithm<Arguments: Arguments, Output: Default>> Lanewise for A {}

/// The results for the first `count` lanes.
#[inline(always)]
pub(crate) fn run_lanes<A: Lanewise, const N: usize>(count: usize, arguments: [A::Arguments; N]) -> [A::Output; N] {
    if count <= 1 {
        return build(
            count,
            #[inline(always)]
            |index| A::call(arguments[index]),
        );
    }
    Native::with_vectors(Lanes::<A, N> { count, arguments })
}

struct Lanes<A: Algorithm, const N: usize> {
    count: usize,
    arguments: [A::Arguments; N],
}

impl<A: Lanewise, const N: usize> Task for Lanes<A, N> {
    type Output = [A::Output; N];

    #[inline(always)]
    fn run<H: Floats>(self) -> Self::Output {
        if const { H::BRANCHES_SLOWLY && N <= MOST_UNROLLED } {
            self.in_registers::<H>()
        } else {
            self.in_memory::<H>()
        }
    }
}

impl<A: Lanewise, const N: usize> Lanes<A, N> {
    /// A lane's result by the common path, and whether it needs another.
    #[inline(always)]
    fn try_lane<H: Floats>(&self, index: usize) -> (A::Output, bool) {
        let notes = Notes::new();
        (A::run(Lane::<H, false>(&notes, PhantomData), self.arguments[index]), notes.is_rare.get())
    }

    /// Loops that LLVM vectorises.
    #[inline(always)]
    fn in_memory<H: Floats>(self) -> [A::Output; N] {
        let (mut results, mut is_rare, mut any_rare) = ([A::Output::default(); N], [false; N], false);
        for index in 0..self.count.min(N) {
            (results[index], is_rare[index]) = self.try_lane::<H>(index);
            any_rare |= is_rare[index];
        }
        if any_rare {
            cold_path();
            for index in 0..N {
                if is_rare[index] {
                    results[index] = A::call(self.arguments[index]);
                }
            }
        }
        results
    }

    /// No index varies. A warp goes round the last loop as often as one of its threads has rare lanes.
    #[inline(always)]
    fn in_registers<H: Floats>(self) -> [A::Output; N] {
        let (mut results, mut is_rare, mut any_rare) = ([A::Output::default(); N], [false; N], false);
        unrolled::<N>(
            self.count,
            #[inline(always)]
            |index| {
                (results[index], is_rare[index]) = self.try_lane::<H>(index);
                any_rare |= is_rare[index];
            },
        );
        if !any_rare {
            return results;
        }
        cold_path();
        if let Some(mask) = A::Arguments::mask::<A>() {
            // The compilers fold this to a constant.
            let masked = A::call(mask);
            any_rare = false;
            unrolled::<N>(
                self.count,
                #[inline(always)]
                |index| {
                    let is_mask = self.arguments[index].is_mask();
                    results[index] = select_unpredictable(is_mask, masked, results[index]);
                    is_rare[index] &= !is_mask;
                    any_rare |= is_rare[index];
                },
            );
            if !any_rare {
                return results;
            }
        }
        let mut pending = 0u32;
        unrolled::<N>(self.count, |index| pending |= u32::from(is_rare[index]) << index);
        while pending != 0 {
            let (lowest, mut own) = (pending & pending.wrapping_neg(), self.arguments[0]);
            unrolled::<N>(self.count, |index| {
                own = select_unpredictable(lowest == 1 << index, self.arguments[index], own)
            });
            let result = A::call(own);
            unrolled::<N>(self.count, |index| {
                results[index] = select_unpredictable(lowest == 1 << index, result, results[index])
            });
            pending ^= lowest;
        }
        results
    }
}
