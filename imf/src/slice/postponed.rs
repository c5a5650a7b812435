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

    #[inline(always)]
    pub(super) fn push(&mut self, index: usize, arguments: [T; N]) {
        let place = self.count % BLOCK;
        self.indices[place] = index;
        // A `zip` would stay a call in a large program.
        for (position, column) in self.arguments.0.iter_mut().enumerate() {
            column[place] = arguments[position];
        }
        self.count += 1;
    }
}
