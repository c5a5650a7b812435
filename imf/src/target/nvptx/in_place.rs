//! LLVM clears and moves a long value in a GPU's memory byte by byte. It moves none that a single call has made,
//! if that call lets no pointer to it escape. Rust-CUDA's does neither, and would bring that call's result into registers.

use core::mem::MaybeUninit;

use crate::target::Additive;
use crate::target::hints::rolled_range;

#[inline(always)]
pub(crate) fn from_zero<S: Additive>(finish: impl FnOnce(&mut S)) -> S {
    let mut place = MaybeUninit::uninit();
    build(&mut place, finish);
    // SAFETY: `build` has cleared it.
    unsafe { place.assume_init() }
}

#[inline(never)]
fn build<S: Additive>(place: &mut MaybeUninit<S>, finish: impl FnOnce(&mut S)) {
    const { assert!(align_of::<S>() == 8) };
    const STEP: usize = 48;
    let (words, count) = (place.as_mut_ptr().cast::<u64>(), size_of::<S>() / 8);
    // If LLVM knew this, it would join the stores again.
    let zero: u64 = ptx!("mov.b64 {}, 0;", reg64 <-);
    // SAFETY: the words lie within the place, and all zeros are an `S`.
    unsafe {
        for step in rolled_range((count / STEP) as u32) {
            (0..STEP).for_each(|word| words.add(step as usize * STEP + word).write(zero));
        }
        (count / STEP * STEP..count).for_each(|word| words.add(word).write(zero));
        finish(place.assume_init_mut());
    }
}
