//! Runs a scalar algorithm over slices, in a shape that LLVM vectorises.
//!
//! A block first takes the algorithm's common path, with its rare cases only noted. Those elements are gathered, and
//! take the whole algorithm a block at a time. A block that has many takes it at once.

use core::array::from_fn;
use core::cell::Cell;
use core::hint::{black_box, cold_path};
use core::marker::PhantomData;

use super::blocks::{BLOCK, Blocks, Columns, Destination};
use super::lanes::{Fetched, Lane, Scout};
use super::postponed::Postponed;
use crate::arithmetic::{Algorithm, run_scalar};
use crate::target::{Dispatch, Floats, LaneWords, Native, Rows, Task, Words};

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
        let mut fetched = [LaneWords([0; BLOCK]); Words::MOST_ROWS];
        while block < blocks.count() {
            let inputs = blocks.load(block);
            let mut any_rare = false;
            let note = |rare| any_rare |= rare;
            fill::<A, H, T, N, M, false>(blocks.destination(block), &inputs, &mut fetched, note);
            if any_rare {
                cold_path();
                // If LLVM knew these inputs, it would spill in the loop above to reuse its work here.
                let inputs = black_box(inputs);
                let rare = rare_lanes::<A, H, T, N, M>(&inputs, &fetched);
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
        let mut fetched = [LaneWords([0; BLOCK]); Words::MOST_ROWS];
        while block < blocks.count() {
            let inputs = blocks.load(block);
            let mut rare_count = 0;
            let note = |rare| rare_count += u32::from(rare);
            fill::<A, H, T, N, M, true>(blocks.destination(block), &inputs, &mut fetched, note);
            block += 1;
            if rare_count < CROWDED / 2 {
                break;
            }
        }
        block
    }
}

/// The loop that vectorises. `note` hears whether each lane is rare.
#[inline(always)]
fn fill<A: Elementwise<T, N, M>, H: Floats, T: Copy, const N: usize, const M: usize, const WHOLE: bool>(
    mut destination: Destination<'_, T, M>,
    inputs: &Columns<T, N>,
    fetched: &mut Rows,
    mut note: impl FnMut(bool),
) {
    if const { H::FETCHES_QUICKLY } {
        let mut columns = LaneWords([0; BLOCK]);
        for (lane, column) in columns.0.iter_mut().enumerate() {
            *column = scout::<A, H, T, N, M, WHOLE>(inputs.row(lane)).1;
        }
        H::fetch(scout::<A, H, T, N, M, false>(inputs.row(0)).0, &columns, fetched);
    }
    // LLVM cannot tell that an output does not overlap a table, but knows that the stack does not.
    let by_stack = const { A::TABULATED && !H::FETCHES_QUICKLY };
    let mut stack = Columns([inputs.0[0]; M]);
    for lane in 0..BLOCK {
        let (results, rare) = run_lane::<A, H, T, N, M, WHOLE>(inputs, fetched, lane);
        if by_stack {
            Destination(stack.0.each_mut()).set(lane, results)
        } else {
            destination.set(lane, results)
        }
        note(rare);
    }
    if by_stack {
        destination.0.into_iter().zip(&stack.0).for_each(|(output, block)| *output = *block);
    }
}

/// A lane's results, and whether it is rare.
#[inline(always)]
fn run_lane<A: Elementwise<T, N, M>, H: Floats, T: Copy, const N: usize, const M: usize, const WHOLE: bool>(
    inputs: &Columns<T, N>,
    fetched: &Rows,
    lane: usize,
) -> ([T; M], bool) {
    let (rare, arguments) = (Cell::new(false), inputs.row(lane).into());
    let cx = Lane::<H, WHOLE>(&rare, PhantomData);
    let output = if const { H::FETCHES_QUICKLY } {
        A::run(Fetched(cx, fetched, lane), arguments)
    } else {
        A::run(cx, arguments)
    };
    (output.elements(), rare.get())
}

/// The table that a lane reads, and the column.
#[inline(always)]
fn scout<A: Elementwise<T, N, M>, H: Floats, T, const N: usize, const M: usize, const WHOLE: bool>(
    arguments: [T; N],
) -> (Words, u32) {
    let found = Cell::new((Words::NONE, 0));
    A::run(Scout(Lane::<H, WHOLE>(&Cell::new(false), PhantomData), &found), arguments.into());
    found.get()
}

/// One bit for each rare lane. The results are dropped, so LLVM keeps only the checks.
#[inline(always)]
fn rare_lanes<A: Elementwise<T, N, M>, H: Floats, T: Copy, const N: usize, const M: usize>(
    inputs: &Columns<T, N>,
    fetched: &Rows,
) -> u64 {
    let mut flags = [0; BLOCK];
    for (lane, flag) in flags.iter_mut().enumerate() {
        *flag = u8::from(run_lane::<A, H, T, N, M, false>(inputs, fetched, lane).1).wrapping_neg();
    }
    Native::pack_flags(&flags)
}

#[inline(never)]
fn run_whole<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(blocks: Blocks<'_, T, N, M>) -> usize {
    let task = Whole::<A, T, N, M>(blocks, PhantomData);
    if const { A::CALLS } {
        Native::with_fma(task)
    } else if const { A::TABULATED } {
        Native::with_fetches(task)
    } else {
        Native::with_vectors(task)
    }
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
    let task = CommonPath::<A, T, N, M>(blocks, PhantomData);
    if const { A::TABULATED } { Native::with_fetches(task) } else { Native::with_vectors(task) }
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
    // cuda-oxide refuses `each_ref` and `each_mut` of an array of arrays.
    let mut unwritten = results.iter_mut();
    let next_result = |_| unwritten.next().map_or(&mut [][..], |block| block);
    let blocks = Blocks::new(from_fn(|column| &padded[column][..]), from_fn(next_result));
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
