//! The rare elements of a slice that still wait for their results.

use super::blocks::{BLOCK, Columns};

/// Up to a block of arguments, and the index of each in the slice.
pub(super) struct Postponed<T, const N: usize> {
    pub(super) arguments: Columns<T, N>,
    pub(super) indices: [usize; BLOCK],
    pub(super) count: usize,
}

impl<T: Copy, const N: usize> Postponed<T, N> {
    /// An empty list, whose room is filled with any arguments.
    #[inline(always)]
    pub(super) fn new(filler: &Columns<T, N>) -> Self {
        Self { arguments: Columns(filler.0), indices: [0; BLOCK], count: 0 }
    }

    /// Adds a block's `rare` lanes, for which there is room.
    #[inline(always)]
    pub(super) fn push(&mut self, block: usize, mut rare: u64, inputs: &Columns<T, N>) {
        while rare != 0 {
            let (lane, place) = (rare.trailing_zeros() as usize, self.count % BLOCK);
            self.indices[place] = block * BLOCK + lane;
            // A `zip` would stay a call in a large program.
            for (position, column) in self.arguments.0.iter_mut().enumerate() {
                column[place] = inputs.0[position][lane];
            }
            self.count += 1;
            rare &= rare - 1;
        }
    }
}
