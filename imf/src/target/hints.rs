//! Plain operations that some compiler for the GPU handles badly, unless they are spelled another way. Under every other
//! compiler they are what they say.

cfg_select! {
    all(target_feature = "compute_75", not(feature = "portable")) => {
        pub(crate) use super::nvptx::llvm_7::{element, element_mut};
    }
    _ => {
        /// The element at an index that the caller has limited by `min`, so that no bounds check is left.
        #[inline(always)]
        pub(crate) fn element<T>(items: &[T], index: usize) -> &T {
            &items[index]
        }

        /// As [`element`].
        #[inline(always)]
        pub(crate) fn element_mut<T>(items: &mut [T], index: usize) -> &mut T {
            &mut items[index]
        }
    }
}

cfg_select! {
    all(target_arch = "nvptx64", not(any(feature = "portable", target_feature = "compute_75"))) => {
        pub(crate) use super::nvptx::in_place::from_zero;
    }
    _ => {
        /// A long value, which `finish` makes from zero in the place where it will stay.
        #[inline(always)]
        pub(crate) fn from_zero<S: super::Additive>(finish: impl FnOnce(&mut S)) -> S {
            let mut value = S::zero();
            finish(&mut value);
            value
        }
    }
}

/// Marks the start of a path that typical inputs never take, for a later compiler that would not see rustc's hint.
#[cfg(feature = "spirv")]
#[inline(always)]
pub(crate) fn enter_rare_path() {
    #[cfg(all(target_arch = "nvptx64", not(feature = "portable")))]
    super::spirv::builtins::enter_rare_path();
}

/// `0..count`, for a loop that the GPU must not unroll, since that would bring all its words into registers.
#[inline(always)]
pub(crate) fn rolled_range(count: u32) -> impl Iterator<Item = u32> {
    Rolled { next: 0, count }
}

/// Not a closure, since cuda-oxide refuses one that is a constant.
struct Rolled {
    next: u32,
    count: u32,
}

impl Iterator for Rolled {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.next >= self.count {
            return None;
        }
        let index = counter(self.next);
        self.next = index + 1;
        Some(index)
    }
}

/// The same index. The GPU's compilers lose track of it, and are told to leave its loop rolled.
#[inline(always)]
fn counter(index: u32) -> u32 {
    cfg_select! {
        all(target_arch = "nvptx64", not(any(feature = "portable", feature = "spirv"))) => {
            let mut index = index;
            // SAFETY: the snippet is a hint and a comment.
            unsafe { core::arch::asm!(".pragma \"nounroll\"; // {}", inout(reg32) index, options(nomem, nostack)) };
            index
        }
        _ => index,
    }
}
