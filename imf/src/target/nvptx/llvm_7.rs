//! Rust-CUDA's spelling of the [`hints`](crate::target::hints).
//!
//! LLVM 7 does not learn an index's range from a `min`, so the limit is applied again in place of the check. And it unrolls
//! a loop or a copy of known length, however long, so the length is hidden.

use core::arch::asm;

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

#[inline(always)]
pub(crate) fn rolled(words: &mut [i64]) -> &mut [i64] {
    let length = hidden(words.len() as i64) as usize;
    // SAFETY: that is the slice's own length.
    unsafe { words.get_unchecked_mut(..length) }
}

#[inline(always)]
pub(crate) fn copy<W: Copy + AsRef<[i64]> + AsMut<[i64]>>(from: &W, to: &mut W) {
    for (index, to) in rolled(to.as_mut()).iter_mut().enumerate() {
        // A plain copy would become a `memcpy`, and that a loop over bytes.
        *to = hidden(*element(from.as_ref(), index));
    }
}

/// The same value, of which LLVM knows nothing.
#[inline(always)]
fn hidden(mut x: i64) -> i64 {
    // SAFETY: the snippet is a comment.
    unsafe { asm!("// {}", inout(reg64) x, options(pure, nomem, nostack)) };
    x
}
