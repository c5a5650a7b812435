//! Runs a scalar algorithm over slices, in a shape that LLVM vectorises.
//!
//! A block first takes the algorithm's common path, with its rare cases only noted. Those elements are gathered, and
//! take the whole algorithm a block at a time. A block that has many takes it at once.

use core::hint::{black_box, cold_path};
use core::marker::PhantomData;

use super::blocks::{BLOCK, Blocks, Columns};
use super::pass::{Elementwise, Pass, Results};
use super::postponed::Postponed;
use crate::target::{Dispatch, Floats, Native, Task};

/// With this many rare elements, gathering them takes longer than redoing the block.
const CROWDED: u32 = 12;

/// Fewer elements than this are quicker one by one than padded to a block.
const SHORTEST_PADDED: usize = 8;

/// The algorithm `A` on the blocks from the `first`, until some elements must take all of it. That is left to the caller,
/// so that the stack never holds the fetched tables of both.
struct CommonPath<'a, A, T, const N: usize, const M: usize> {
    blocks: Blocks<'a, T, N, M>,
    first: usize,
    postponed: &'a mut Option<Postponed<T, N>>,
    algorithm: PhantomData<A>,
}

/// Why the common path has stopped.
enum Stop {
    End,
    /// This block has many rare elements, and is still to do.
    Crowded(usize),
    /// The postponed elements may have no room for those of this block.
    Full(usize),
}

impl<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize> Task for CommonPath<'_, A, T, N, M> {
    type Output = Stop;

    #[inline(always)]
    fn run<H: Floats>(self) -> Stop {
        let Self { mut blocks, first, postponed, .. } = self;
        if const { !H::VECTORISES } {
            one_by_one::<A, T, N, M>(blocks.starting_at(first));
            return Stop::End;
        }
        for block in first..blocks.count() {
            let inputs = blocks.load(block);
            let mut any_rare = false;
            let note = |rare| any_rare |= rare;
            Pass::<A, H, T, N, M, false>::over(&inputs).fill(blocks.destination(block), note);
            if any_rare {
                cold_path();
                // If LLVM knew these inputs, it would spill in the loop above to reuse its work here.
                let inputs = black_box(inputs);
                let rare = Pass::<A, H, T, N, M, false>::over(&inputs).rare_lanes();
                if rare.count_ones() >= CROWDED {
                    blocks.restore(block, &inputs);
                    return Stop::Crowded(block);
                }
                let postponed = postponed.get_or_insert_with(|| Postponed::new(&inputs));
                postponed.push(block, rare, &inputs);
                if postponed.count + CROWDED as usize > BLOCK {
                    return Stop::Full(block + 1);
                }
            }
        }
        Stop::End
    }
}

/// The algorithm `A`, rare cases and all, on blocks for as long as they are crowded. Gives the number done.
struct Whole<'a, A, T, const N: usize, const M: usize>(Blocks<'a, T, N, M>, PhantomData<A>);

impl<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize> Task for Whole<'_, A, T, N, M> {
    type Output = usize;

    #[inline(always)]
    fn run<H: Floats>(self) -> usize {
        let (mut blocks, mut block) = (self.0, 0);
        // Only another thread's `dispatch::limit` can have taken the vectors away.
        if const { !H::VECTORISES } {
            let count = blocks.count();
            one_by_one::<A, T, N, M>(blocks);
            return count;
        }
        while block < blocks.count() {
            let inputs = blocks.load(block);
            let (pass, mut rare_count) = (Pass::<A, H, T, N, M, true>::over(&inputs), 0);
            if const { A::DEFERS } {
                let mut deferred;
                (rare_count, deferred) = pass.fill_but_deferred(blocks.destination(block));
                while deferred != 0 {
                    let lane = deferred.trailing_zeros() as usize;
                    blocks.set(block * BLOCK + lane, run_element::<A, T, N, M>(inputs.row(lane)));
                    deferred &= deferred - 1;
                }
            } else {
                pass.fill(blocks.destination(block), |rare| rare_count += u32::from(rare));
            }
            block += 1;
            if rare_count < CROWDED / 2 {
                break;
            }
        }
        block
    }
}

#[inline(never)]
fn run_whole<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(blocks: Blocks<'_, T, N, M>) -> usize {
    let task = Whole::<A, T, N, M>(blocks, PhantomData);
    if const { A::CALLS } {
        Native::with_fma(task)
    } else if const { A::TABULATED && (!A::DEFERS || A::REFETCHES) } {
        Native::with_fetches(task)
    } else {
        Native::with_vectors(task)
    }
}

/// Gives the postponed elements their results, and empties the list.
#[cold]
#[inline(never)]
fn finish<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    blocks: &mut Blocks<'_, T, N, M>,
    postponed: &mut Postponed<T, N>,
) {
    let (arguments, count) = (&postponed.arguments, core::mem::take(&mut postponed.count));
    let (mut results, is_worth_a_block) = (Columns([arguments.0[0]; M]), count >= CROWDED as usize);
    if is_worth_a_block {
        run_whole::<A, T, N, M>(Blocks::single(&arguments.0, &mut results.0));
    }
    for (place, &index) in postponed.indices.iter().enumerate().take(count) {
        blocks.set(
            index,
            if is_worth_a_block { results.row(place) } else { run_element::<A, T, N, M>(arguments.row(place)) },
        );
    }
}

#[inline(always)]
fn one_by_one<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(mut blocks: Blocks<'_, T, N, M>) {
    for block in 0..blocks.count() {
        let (inputs, mut destination) = (blocks.load(block), blocks.destination(block));
        for lane in 0..BLOCK {
            destination.set(lane, run_element::<A, T, N, M>(inputs.row(lane)));
        }
    }
}

#[inline(always)]
fn run_blocks<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(blocks: Blocks<'_, T, N, M>) {
    if const { Native::MAY_VECTORISE } {
        run_by_vectors::<A, T, N, M>(blocks)
    } else {
        one_by_one::<A, T, N, M>(blocks)
    }
}

#[inline(never)]
fn run_by_vectors<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(mut blocks: Blocks<'_, T, N, M>) {
    let (mut postponed, mut first) = (None, 0);
    while first < blocks.count() {
        let task =
            CommonPath { blocks: blocks.starting_at(0), first, postponed: &mut postponed, algorithm: PhantomData::<A> };
        first = match if const { A::TABULATED } { Native::with_fetches(task) } else { Native::with_vectors(task) } {
            Stop::End => break,
            Stop::Crowded(block) => block + run_whole::<A, T, N, M>(blocks.starting_at(block)),
            Stop::Full(block) => {
                postponed.iter_mut().for_each(|postponed| finish::<A, T, N, M>(&mut blocks, postponed));
                block
            }
        };
    }
    if let Some(postponed) = &mut postponed {
        finish::<A, T, N, M>(&mut blocks, postponed);
    }
}

#[inline(never)]
fn run_element<A: Elementwise<T, N, M>, T, const N: usize, const M: usize>(arguments: [T; N]) -> [T; M] {
    A::call(arguments.into()).elements()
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
    let padded = inputs.map(pad::<T, BLOCK>);
    let mut results = [padded[0]; M];
    run_blocks::<A, T, N, M>(Blocks::single(&padded, &mut results));
    outputs.into_iter().zip(&results).for_each(|(output, block)| output.copy_from_slice(&block[..length]));
}

/// Fills a block with copies of a real element, which is as unlikely to be rare as any.
#[inline]
pub(crate) fn pad<T: Copy, const N: usize>(elements: &[T]) -> [T; N] {
    let mut block = [elements[0]; N];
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
        run_tail::<A, T, 1, 1>([&pad::<T, BLOCK>(tail)[..tail.len()]], [tail]);
    }
}
