//! Runs a scalar algorithm over slices, in a shape that LLVM vectorises.
//!
//! A block first takes the algorithm's common path, with its rare cases only noted. Those elements are gathered, and
//! take the whole algorithm a block at a time. A block that has many takes it at once.

use core::cell::Cell;
use core::marker::PhantomData;

use super::blocks::{BLOCK, Blocks, Columns, Destination};
use super::postponed::Postponed;
use crate::arithmetic::{Algorithm, Cx, run_scalar};
use crate::target::{Dispatch, Floats, Native, Task};

/// With this many rare elements, gathering them takes longer than redoing the block.
const CROWDED: u32 = 16;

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

/// Evaluation of one lane of a vector. Rare cases are noted, and taken only if `WHOLE`: then LLVM computes both sides
/// and selects, unless one has a loop or wide integers.
#[derive(Clone, Copy)]
struct Lane<'a, H, const WHOLE: bool>(&'a Cell<bool>, PhantomData<H>);

impl<H: Floats, const WHOLE: bool> Cx for Lane<'_, H, WHOLE> {
    type Hardware = H;

    #[inline(always)]
    fn rare(self, condition: bool) -> bool {
        self.0.set(self.0.get() | condition);
        WHOLE && condition
    }
}

/// The algorithm `A` on all the blocks.
struct CommonPath<'a, A, T, const N: usize, const M: usize>(Blocks<'a, T, N, M>, PhantomData<A>);

impl<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize> Task for CommonPath<'_, A, T, N, M> {
    type Output = ();

    #[inline(always)]
    fn run<H: Floats>(self) {
        let mut blocks = self.0;
        if const { !H::VECTORISES } {
            for block in 0..blocks.count() {
                one_by_one::<A, T, N, M>(&blocks.load(block), blocks.destination(block));
            }
            return;
        }
        let (mut postponed, mut is_crowded) = (None, false);
        for block in 0..blocks.count() {
            if blocks.count() > CACHED_BLOCKS {
                blocks.prefetch(block + AHEAD);
            }
            let inputs = blocks.load(block);
            // A crowded block is likely to be followed by another.
            if is_crowded || run_lanes::<A, H, T, N, M, false>(&inputs, blocks.destination(block)) {
                core::hint::cold_path();
                let rare = rare_lanes::<A, H, T, N, M>(&inputs);
                is_crowded = settle::<A, T, N, M>(&mut blocks, block, &inputs, (rare, is_crowded), &mut postponed);
            }
        }
        if let Some(postponed) = &postponed {
            finish::<A, T, N, M>(&mut blocks, postponed);
        }
    }
}

/// The algorithm `A` on one block, rare cases and all.
struct Whole<'a, A, T, const N: usize, const M: usize>(&'a Columns<T, N>, Destination<'a, T, M>, PhantomData<A>);

impl<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize> Task for Whole<'_, A, T, N, M> {
    type Output = ();

    #[inline(always)]
    fn run<H: Floats>(self) {
        if const { H::VECTORISES } {
            run_lanes::<A, H, T, N, M, true>(&Columns(self.0.0), self.1);
        } else {
            one_by_one::<A, T, N, M>(self.0, self.1);
        }
    }
}

/// The loop that vectorises. Returns whether any lane is rare.
#[inline(always)]
fn run_lanes<A: Elementwise<T, N, M>, H: Floats, T: Copy, const N: usize, const M: usize, const WHOLE: bool>(
    inputs: &Columns<T, N>,
    mut destination: Destination<'_, T, M>,
) -> bool {
    let any_rare = Cell::new(false);
    for lane in 0..BLOCK {
        destination.set(lane, A::run(Lane::<H, WHOLE>(&any_rare, PhantomData), inputs.row(lane).into()).elements());
    }
    any_rare.get()
}

/// One bit for each rare lane. The results are dropped, so LLVM keeps only the checks.
#[inline(always)]
fn rare_lanes<A: Elementwise<T, N, M>, H: Floats, T: Copy, const N: usize, const M: usize>(
    inputs: &Columns<T, N>,
) -> u64 {
    let mut flags = [0; BLOCK];
    for (lane, flag) in flags.iter_mut().enumerate() {
        let rare = Cell::new(false);
        A::run(Lane::<H, false>(&rare, PhantomData), inputs.row(lane).into());
        *flag = u8::from(rare.get()).wrapping_neg();
    }
    Native::pack_flags(&flags)
}

/// Deals with a block's rare lanes, and with its others too if they were skipped. Returns whether it is crowded.
#[inline(always)]
fn settle<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    blocks: &mut Blocks<'_, T, N, M>,
    block: usize,
    inputs: &Columns<T, N>,
    (mut rare, was_skipped): (u64, bool),
    postponed: &mut Option<Postponed<T, N>>,
) -> bool {
    let is_crowded = rare.count_ones() >= CROWDED;
    if is_crowded || was_skipped {
        run_whole::<A, T, N, M>(inputs, blocks.destination(block));
        return is_crowded;
    }
    let postponed = postponed.get_or_insert_with(|| Postponed::new(inputs));
    while rare != 0 {
        let lane = rare.trailing_zeros() as usize;
        postponed.push(block * BLOCK + lane, inputs.row(lane));
        if postponed.count == BLOCK {
            redo::<A, T, N, M>(blocks, postponed);
        }
        rare &= rare - 1;
    }
    false
}

#[inline(never)]
fn run_whole<'a, A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    inputs: &'a Columns<T, N>,
    destination: Destination<'a, T, M>,
) {
    Native::with_vectors(Whole::<A, T, N, M>(inputs, destination, PhantomData));
}

/// Empties a full list. A call for each element would cost the vector loop all its constants each time.
#[cold]
#[inline(never)]
fn redo<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    blocks: &mut Blocks<'_, T, N, M>,
    postponed: &mut Postponed<T, N>,
) {
    let mut results = Columns([postponed.arguments.0[0]; M]);
    run_whole::<A, T, N, M>(&postponed.arguments, Destination(results.0.each_mut()));
    for (place, index) in postponed.indices.into_iter().enumerate() {
        blocks.destination(index / BLOCK).set(index % BLOCK, results.row(place));
    }
    postponed.count = 0;
}

/// Runs what is left in the list at the end.
#[cold]
#[inline(never)]
fn finish<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    blocks: &mut Blocks<'_, T, N, M>,
    postponed: &Postponed<T, N>,
) {
    for (place, index) in postponed.indices.iter().enumerate().take(postponed.count) {
        let results = run_element::<A, T, N, M>(postponed.arguments.row(place));
        blocks.destination(index / BLOCK).set(index % BLOCK, results);
    }
}

#[inline(always)]
fn one_by_one<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    inputs: &Columns<T, N>,
    mut destination: Destination<'_, T, M>,
) {
    for lane in 0..BLOCK {
        destination.set(lane, run_element::<A, T, N, M>(inputs.row(lane)));
    }
}

#[inline(always)]
fn run_blocks<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(blocks: Blocks<'_, T, N, M>) {
    Native::with_vectors(CommonPath::<A, T, N, M>(blocks, PhantomData));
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
    run_blocks::<A, T, N, M>(blocks);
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
pub(crate) fn check_lengths(first: usize, other: usize) {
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
    run_blocks::<A, T, N, M>(Blocks::new(inputs, outputs.each_mut().map(|output| &mut **output)));
    let done = length - length % BLOCK;
    run_tail::<A, T, N, M>(inputs.map(|input| &input[done..]), outputs.map(|output| &mut output[done..]));
}

#[inline]
pub(crate) fn run_in_place<A: Elementwise<T, 1, 1>, T: Copy>(values: &mut [T]) {
    let (blocks, tail) = values.as_chunks_mut::<BLOCK>();
    run_blocks::<A, T, 1, 1>(Blocks::in_place(blocks));
    if !tail.is_empty() {
        run_tail::<A, T, 1, 1>([&pad(tail)[..tail.len()]], [tail]);
    }
}
