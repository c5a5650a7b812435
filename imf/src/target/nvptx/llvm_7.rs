//! Rust-CUDA's spelling of the [`hints`](crate::target::hints).
//!
//! LLVM 7 does not learn an index's range from a `min`, so the limit is applied again in place of the check.

#[inline(always)]
pub(crate) fn element<T>(items: &[T], index: usize) -> &T {
    // SAFETY: the index is in the slice.
    unsafe { items.get_unchecked(within(items.len(), index)) }
}

#[inline(always)]
pub(crate) fn element_mut<T>(items: &mut [T], index: usize) -> &mut T {
    // SAFETY: the index is in the slice.
    unsafe { items.get_unchecked_mut(within(items.len(), index)) }
}

#[inline(always)]
fn within(length: usize, index: usize) -> usize {
    assert!(length > 0);
    index.min(length - 1)
}
