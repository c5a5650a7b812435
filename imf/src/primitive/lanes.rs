//! Runs a scalar algorithm over slices, in a shape that LLVM vectorises.

use core::array::from_fn;
use core::cell::Cell;
use core::marker::PhantomData;

use super::dispatch::Target;
use super::postponed::Postponed;
use super::{Algorithm, Cx, Hardware, Native, run_scalar};

/// Elements handled together: one bit of a `u64` marks each rare one.
const BLOCK: usize = 64;

/// A slice of up to this many blocks is likely to be in the cache, where prefetching costs a tenth of the time.
const CACHED_BLOCKS: usize = 4096;

/// How many blocks ahead memory is fetched.
const AHEAD: usize = 4;

/// Fewer elements than this are quicker one by one than padded to a block.
const SHORTEST_PADDED: usize = 8;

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

/// Evaluation of one lane of a vector: rare cases are noted, never taken.
#[derive(Clone, Copy)]
struct Lane<'a, H>(&'a Cell<bool>, PhantomData<H>);

impl<H: Hardware> Cx for Lane<'_, H> {
    type Hardware = H;

    #[inline(always)]
    fn rare(self, condition: bool) -> bool {
        self.0.set(self.0.get() | condition);
        false
    }
}

/// A copy of one block of each input, aligned so that no vector straddles two cache lines.
#[repr(align(64))]
struct Copied<T, const N: usize>([[T; BLOCK]; N]);

/// Whole blocks of inputs and outputs. An output may be the same memory as an input.
#[derive(Clone, Copy)]
pub(super) struct Blocks<'a, T, const N: usize, const M: usize> {
    inputs: [*const [T; BLOCK]; N],
    outputs: [*mut [T; BLOCK]; M],
    count: usize,
    memory: PhantomData<&'a mut [T]>,
}

impl<'a, T: Copy, const N: usize, const M: usize> Blocks<'a, T, N, M> {
    /// The blocks that all the slices hold.
    #[inline(always)]
    fn new(inputs: [&'a [T]; N], outputs: [&'a mut [T]; M]) -> Self {
        let lengths = inputs.iter().map(|input| input.len()).chain(outputs.iter().map(|output| output.len()));
        Self {
            count: lengths.min().unwrap_or(0) / BLOCK,
            inputs: inputs.map(|input| input.as_ptr().cast()),
            outputs: outputs.map(|output| output.as_mut_ptr().cast()),
            memory: PhantomData,
        }
    }

    /// Copies a block's inputs, which keeps them for a second look and shows LLVM that no output overlaps them.
    #[inline(always)]
    fn load(&self, block: usize) -> Copied<T, N> {
        assert!(block < self.count);
        // SAFETY: every input holds `count` blocks.
        Copied(from_fn(|argument| unsafe { self.inputs[argument].add(block).read() }))
    }

    /// A block's arithmetic outlasts the processor's look-ahead, so its wait for memory would otherwise add to it.
    #[inline(always)]
    fn prefetch(&self, block: usize) {
        let fetch = |start: *const [T; BLOCK]| {
            for offset in (0..size_of::<[T; BLOCK]>()).step_by(64) {
                Native::prefetch(start.wrapping_add(block).cast::<u8>().wrapping_add(offset));
            }
        };
        // LLVM does not unroll a loop over the two chained.
        self.inputs.into_iter().for_each(fetch);
        self.outputs.into_iter().for_each(|start| fetch(start));
    }

    #[inline(always)]
    fn store(&self, block: usize, lane: usize, results: [T; M]) {
        assert!(block < self.count);
        for (output, result) in self.outputs.into_iter().zip(results) {
            // SAFETY: every output holds `count` blocks, and is borrowed exclusively.
            unsafe { (*output.add(block))[lane] = result };
        }
    }

    #[inline(always)]
    pub(super) fn run_vectorised<A: Elementwise<T, N, M>, H: Hardware>(self) {
        let mut postponed = Postponed::new();
        for block in 0..self.count {
            if self.count > CACHED_BLOCKS {
                self.prefetch(block + AHEAD);
            }
            let inputs = self.load(block);
            let any_rare = Cell::new(false);
            for lane in 0..BLOCK {
                let results = A::run(Lane::<H>(&any_rare, PhantomData), row(&inputs, lane).into());
                self.store(block, lane, results.elements());
            }
            if any_rare.get() {
                core::hint::cold_path();
                let mut rare = rare_lanes::<A, H, T, N, M>(&inputs);
                while rare != 0 {
                    let lane = rare.trailing_zeros() as usize;
                    postponed.push(block * BLOCK + lane, row(&inputs, lane));
                    if postponed.is_full() {
                        self.redo::<A>(&mut postponed);
                    }
                    rare &= rare - 1;
                }
            }
        }
        if !postponed.is_empty() {
            self.redo::<A>(&mut postponed);
        }
    }

    /// Runs the scalar code on rare elements, many to a call: each call costs the vector loop all its constants.
    #[cold]
    #[inline(never)]
    fn redo<A: Elementwise<T, N, M>>(self, postponed: &mut Postponed<[T; N]>) {
        for &(index, arguments) in postponed.take() {
            self.store(index / BLOCK, index % BLOCK, run_scalar::<A>(arguments.into()).elements());
        }
    }

    #[inline(always)]
    pub(super) fn run_baseline<A: Elementwise<T, N, M>>(self) {
        if Native::VECTORS {
            return self.run_vectorised::<A, Native>();
        }
        for block in 0..self.count {
            let inputs = self.load(block);
            for lane in 0..BLOCK {
                self.store(block, lane, run_element::<A, T, N, M>(row(&inputs, lane)));
            }
        }
    }
}

#[inline(always)]
fn row<T: Copy, const N: usize>(columns: &Copied<T, N>, lane: usize) -> [T; N] {
    from_fn(|column| columns.0[column][lane])
}

/// One bit for each rare lane. The results are dropped, so LLVM keeps only the checks.
#[inline(always)]
fn rare_lanes<A: Elementwise<T, N, M>, H: Hardware, T: Copy, const N: usize, const M: usize>(
    inputs: &Copied<T, N>,
) -> u64 {
    let mut flags = [0; BLOCK];
    for (lane, flag) in flags.iter_mut().enumerate() {
        let rare = Cell::new(false);
        A::run(Lane::<H>(&rare, PhantomData), row(inputs, lane).into());
        *flag = u8::from(rare.get()).wrapping_neg();
    }
    Native::pack_flags(&flags)
}

#[inline(never)]
fn run_element<A: Elementwise<T, N, M>, T, const N: usize, const M: usize>(arguments: [T; N]) -> [T; M] {
    run_scalar::<A>(arguments.into()).elements()
}

/// Runs the elements past the last whole block: fewer than a block, and as many in every slice.
#[inline(always)]
fn run_tail<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    inputs: [&[T]; N],
    mut outputs: [&mut [T]; M],
) {
    let length = inputs[0].len();
    if length < SHORTEST_PADDED {
        for index in 0..length {
            let results = run_element::<A, T, N, M>(inputs.map(|input| input[index]));
            outputs.iter_mut().zip(results).for_each(|(output, result)| output[index] = result);
        }
        return;
    }
    let padded = inputs.map(pad);
    let mut results = [padded[0]; M];
    let blocks = Blocks::new(padded.each_ref().map(|block| &block[..]), results.each_mut().map(|block| &mut block[..]));
    Native::run_blocks::<A, T, N, M>(blocks);
    outputs.into_iter().zip(&results).for_each(|(output, block)| output.copy_from_slice(&block[..length]));
}

/// Fills a block with copies of a real element, which is as unlikely to be rare as any.
#[inline]
fn pad<T: Copy>(elements: &[T]) -> [T; BLOCK] {
    let mut block = [elements[0]; BLOCK];
    block[..elements.len()].copy_from_slice(elements);
    block
}

#[inline]
#[track_caller]
pub(super) fn check_lengths(first: usize, other: usize) {
    assert!(first == other, "the slices differ in length: {first} and {other}");
}

#[inline]
#[track_caller]
pub(crate) fn run_slices<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    inputs: [&[T]; N],
    mut outputs: [&mut [T]; M],
) {
    let length = inputs[0].len();
    for other in inputs.iter().map(|input| input.len()).chain(outputs.iter().map(|output| output.len())) {
        check_lengths(length, other);
    }
    Native::run_blocks::<A, T, N, M>(Blocks::new(inputs, outputs.each_mut().map(|output| &mut **output)));
    let done = length - length % BLOCK;
    run_tail::<A, T, N, M>(inputs.map(|input| &input[done..]), outputs.map(|output| &mut output[done..]));
}

#[inline]
pub(crate) fn run_in_place<A: Elementwise<T, 1, 1>, T: Copy>(values: &mut [T]) {
    let (blocks, tail) = values.as_chunks_mut::<BLOCK>();
    let (start, count) = (blocks.as_mut_ptr(), blocks.len());
    Native::run_blocks::<A, T, 1, 1>(Blocks { inputs: [start], outputs: [start], count, memory: PhantomData });
    if !tail.is_empty() {
        run_tail::<A, T, 1, 1>([&pad(tail)[..tail.len()]], [tail]);
    }
}
