//! How a fill gets its words: a batch at a time, by a loop that LLVM vectorises.

use super::generator::{Block, Generator, words_in_a_block};
use crate::arithmetic::Bits;
use crate::target::vectorised;

/// The elements that are made together. A thread may have little stack.
pub(super) const BATCH: usize = 512;

/// A batch of anything, aligned so that no vector straddles two cache lines.
#[repr(align(64))]
pub(super) struct Batch<T>(pub(super) [T; BATCH]);

/// Cuts an output where the index is a multiple of [`BATCH`], so that it wraps in no part. Each has its first index.
#[inline(always)]
pub(super) fn batches<T>(first: u64, output: &mut [T]) -> impl Iterator<Item = (u64, &mut [T])> {
    let (head, rest) = output.split_at_mut(output.len().min(first.wrapping_neg() as usize % BATCH));
    head.chunks_mut(BATCH)
        .chain(rest.chunks_mut(BATCH))
        .scan(first, |next, part| Some((core::mem::replace(next, next.wrapping_add(part.len() as u64)), part)))
}

impl Generator {
    /// Hands `convert` each batch of the output, with its first index and its words.
    #[inline(always)]
    pub(super) fn with_words<W: Bits, T>(
        self,
        first: u64,
        output: &mut [T],
        mut convert: impl FnMut(u64, &[W], &mut [T]),
    ) {
        let (mut words, in_a_block) = (Batch([W::of(0); BATCH]), words_in_a_block::<W>());
        for (first, part) in batches(first, output) {
            let (skipped, count) = ((first % in_a_block) as usize, part.len());
            self.write_blocks(
                first / in_a_block,
                &mut words.0[..(skipped + count).next_multiple_of(in_a_block as usize)],
            );
            convert(first, &words.0[skipped..][..count], part);
        }
    }

    /// Whole blocks of a batch, from this counter on.
    #[inline]
    fn write_blocks<W: Bits>(self, counter: u64, words: &mut [W]) {
        vectorised(
            #[inline(always)]
            move || {
                for (step, words) in words.chunks_exact_mut(words_in_a_block::<W>() as usize).enumerate() {
                    let block = self.block(within_batch(counter, step));
                    for (place, word) in words.iter_mut().enumerate() {
                        *word = block.word(place as u64);
                    }
                }
            },
        );
    }
}

/// Writes a word of each half of a block, for each index from `first`.
#[inline(always)]
pub(super) fn write_halves<W: Bits>(first: u64, [low, high]: [&mut [W]; 2], block: impl Fn(u64) -> Block) {
    vectorised(
        #[inline(always)]
        move || {
            for (step, (low, high)) in low.iter_mut().zip(high).enumerate() {
                let Block(halves) = block(within_batch(first, step));
                (*low, *high) = (W::of(halves[0]), W::of(halves[1]));
            }
        },
    );
}

/// first + step. No batch carries into the high word, so the first products with that are made only once.
#[inline(always)]
fn within_batch(first: u64, step: usize) -> u64 {
    first & !0xffff_ffff | u64::from((first as u32).wrapping_add(step as u32))
}
