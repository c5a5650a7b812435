//! Runs a scalar algorithm over slices, in a shape that LLVM vectorises.
//!
//! A block first takes the algorithm's common path, with its rare cases only noted. Those elements are gathered, and
//! take the whole algorithm a block at a time. A block that has many takes it at once.

use core::cell::Cell;
use core::hint::{black_box, cold_path};
use core::marker::PhantomData;

use super::blocks::{BLOCK, Blocks, Columns, Destination};
use super::postponed::Postponed;
use crate::arithmetic::{Algorithm, Cx, run_scalar};
use crate::target::{Dispatch, Floats, Native, Task};

/// With this many rare elements, gathering them takes longer than redoing the block.
const CROWDED: u32 = 12;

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
            return one_by_one::<A, T, N, M>(blocks);
        }
        let (mut postponed, mut block) = (None, 0);
        while block < blocks.count() {
            let inputs = blocks.load(block);
            let (mut destination, any_rare) = (blocks.destination(block), Cell::new(false));
            for lane in 0..BLOCK {
                destination.set(lane, run_lane::<A, H, T, N, M, false>(&any_rare, inputs.row(lane)));
            }
            if any_rare.get() {
                cold_path();
                // If LLVM knew these inputs, it would spill in the loop above to reuse its work here.
                let inputs = black_box(inputs);
                let rare = rare_lanes::<A, H, T, N, M>(&inputs);
                if rare.count_ones() >= CROWDED {
                    run_whole::<A, T, N, M>(inputs.with_outputs(blocks.destination(block)));
                    block += run_whole::<A, T, N, M>(blocks.after(block));
                } else {
                    let postponed = postponed.get_or_insert_with(|| Postponed::new(&inputs));
                    postpone::<A, T, N, M>(postponed, rare, &inputs, &mut blocks, block);
                }
            }
            block += 1;
        }
        if let Some(postponed) = &postponed {
            finish::<A, T, N, M>(blocks, postponed);
        }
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
            let (mut destination, mut rare_count) = (blocks.destination(block), 0);
            for lane in 0..BLOCK {
                let rare = Cell::new(false);
                destination.set(lane, run_lane::<A, H, T, N, M, true>(&rare, inputs.row(lane)));
                rare_count += u32::from(rare.get());
            }
            block += 1;
            if rare_count < CROWDED / 2 {
                break;
            }
        }
        block
    }
}

#[inline(always)]
fn run_lane<A: Elementwise<T, N, M>, H: Floats, T, const N: usize, const M: usize, const WHOLE: bool>(
    rare: &Cell<bool>,
    arguments: [T; N],
) -> [T; M] {
    A::run(Lane::<H, WHOLE>(rare, PhantomData), arguments.into()).elements()
}

/// One bit for each rare lane. The results are dropped, so LLVM keeps only the checks.
#[inline(always)]
fn rare_lanes<A: Elementwise<T, N, M>, H: Floats, T: Copy, const N: usize, const M: usize>(
    inputs: &Columns<T, N>,
) -> u64 {
    let mut flags = [0; BLOCK];
    for (lane, flag) in flags.iter_mut().enumerate() {
        let rare = Cell::new(false);
        run_lane::<A, H, T, N, M, false>(&rare, inputs.row(lane));
        *flag = u8::from(rare.get()).wrapping_neg();
    }
    Native::pack_flags(&flags)
}

#[inline(never)]
fn run_whole<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(blocks: Blocks<'_, T, N, M>) -> usize {
    Native::with_vectors(Whole::<A, T, N, M>(blocks, PhantomData))
}

/// Adds a block's `rare` lanes to the list, and empties that whenever it is full.
#[inline(always)]
fn postpone<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    postponed: &mut Postponed<T, N>,
    mut rare: u64,
    inputs: &Columns<T, N>,
    blocks: &mut Blocks<'_, T, N, M>,
    block: usize,
) {
    while rare != 0 {
        let lane = rare.trailing_zeros() as usize;
        postponed.push(block * BLOCK + lane, inputs.row(lane));
        if postponed.count == BLOCK {
            let mut results = Columns([postponed.arguments.0[0]; M]);
            run_whole::<A, T, N, M>(postponed.arguments.with_outputs(Destination(results.0.each_mut())));
            for (place, &index) in postponed.indices.iter().enumerate() {
                blocks.set(index, results.row(place));
            }
            postponed.count = 0;
        }
        rare &= rare - 1;
    }
}

/// Runs what is left in the list at the end.
#[cold]
#[inline(never)]
fn finish<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(
    mut blocks: Blocks<'_, T, N, M>,
    postponed: &Postponed<T, N>,
) {
    for (place, &index) in postponed.indices.iter().enumerate().take(postponed.count) {
        blocks.set(index, run_element::<A, T, N, M>(postponed.arguments.row(place)));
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
