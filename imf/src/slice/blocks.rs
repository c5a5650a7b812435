//! The memory of a slice call, in blocks.

use core::array::from_fn;

use crate::target::{Dispatch, FETCHED_LANES, Native};

/// Elements handled together: one bit of a `u64` marks each rare one.
pub(super) const BLOCK: usize = FETCHED_LANES;

/// A slice of up to this many blocks is likely to be in the cache, where prefetching costs a tenth of the time.
const CACHED_BLOCKS: usize = 4096;

/// How many blocks ahead memory is fetched.
const AHEAD: usize = 4;

/// One block of each of `N` slices, aligned so that no vector straddles two cache lines.
#[repr(align(64))]
pub(super) struct Columns<T, const N: usize>(pub(super) [[T; BLOCK]; N]);

impl<T: Copy, const N: usize> Columns<T, N> {
    #[inline(always)]
    pub(super) fn row(&self, lane: usize) -> [T; N] {
        from_fn(|column| self.0[column][lane])
    }
}

/// One block of each of `M` outputs.
pub(super) struct Destination<'a, T, const M: usize>(pub(super) [&'a mut [T; BLOCK]; M]);

impl<T, const M: usize> Destination<'_, T, M> {
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, results: [T; M]) {
        for (output, result) in self.0.iter_mut().zip(results) {
            output[lane] = result;
        }
    }
}

/// Equally many whole blocks of inputs and outputs.
pub(super) struct Blocks<'a, T, const N: usize, const M: usize> {
    /// None if the first output holds the input. One loop then serves both forms of a function. cuda-oxide
    /// refuses an `Option` of the whole array.
    inputs: [Option<&'a [[T; BLOCK]]>; N],
    outputs: [&'a mut [[T; BLOCK]]; M],
}

impl<'a, T: Copy> Blocks<'a, T, 1, 1> {
    #[inline(always)]
    pub(super) fn in_place(values: &'a mut [[T; BLOCK]]) -> Self {
        Self { inputs: [None], outputs: [values] }
    }
}

impl<'a, T: Copy, const N: usize, const M: usize> Blocks<'a, T, N, M> {
    /// The whole blocks of slices that are equally long.
    #[inline(always)]
    pub(super) fn new(inputs: [&'a [T]; N], outputs: [&'a mut [T]; M]) -> Self {
        Self {
            inputs: inputs.map(|input| Some(input.as_chunks().0)),
            outputs: outputs.map(|output| output.as_chunks_mut().0),
        }
    }

    /// One block.
    #[inline(always)]
    pub(super) fn single(inputs: &'a [[T; BLOCK]; N], outputs: &'a mut [[T; BLOCK]; M]) -> Self {
        // cuda-oxide refuses `each_ref` and `each_mut` of an array of arrays.
        let mut unwritten = outputs.iter_mut();
        Self::new(
            from_fn(|column| &inputs[column][..]),
            from_fn(|_| unwritten.next().map_or(&mut [][..], |block| block)),
        )
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.outputs[0].len()
    }

    #[inline(always)]
    fn input(&self, argument: usize) -> &[[T; BLOCK]] {
        self.inputs[argument].unwrap_or(self.outputs[0])
    }

    /// Copies a block's inputs, which keeps them for a second look and shows LLVM that no output overlaps them.
    #[inline(always)]
    pub(super) fn load(&self, block: usize) -> Columns<T, N> {
        if self.count() > CACHED_BLOCKS {
            self.prefetch(block + AHEAD);
        }
        Columns(from_fn(|argument| self.input(argument)[block]))
    }

    #[inline(always)]
    pub(super) fn destination(&mut self, block: usize) -> Destination<'_, T, M> {
        Destination(self.outputs.each_mut().map(|output| &mut output[block]))
    }

    /// Writes the results of the element with this index in the slices.
    #[inline(always)]
    pub(super) fn set(&mut self, index: usize, results: [T; M]) {
        self.destination(index / BLOCK).set(index % BLOCK, results);
    }

    /// Puts back the inputs of a block, if its results have replaced them.
    #[inline(always)]
    pub(super) fn restore(&mut self, block: usize, inputs: &Columns<T, N>) {
        if self.inputs[0].is_none() {
            self.outputs[0][block] = inputs.0[0];
        }
    }

    /// The blocks from this one on.
    #[inline(always)]
    pub(super) fn starting_at(&mut self, block: usize) -> Blocks<'_, T, N, M> {
        Blocks {
            inputs: self.inputs.map(|input| input.map(|input| &input[block..])),
            outputs: self.outputs.each_mut().map(|output| &mut output[block..]),
        }
    }

    /// A block's arithmetic outlasts the processor's look-ahead, so its wait for memory would otherwise add to it.
    #[inline(always)]
    fn prefetch(&self, block: usize) {
        let fetch = |blocks: &[[T; BLOCK]]| {
            for offset in (0..size_of::<[T; BLOCK]>()).step_by(64) {
                Native::prefetch(blocks.as_ptr().wrapping_add(block).cast::<u8>().wrapping_add(offset));
            }
        };
        // LLVM does not unroll a loop over the two chained.
        (0..N).for_each(|argument| fetch(self.input(argument)));
        self.outputs.iter().for_each(|output| fetch(output));
    }
}
