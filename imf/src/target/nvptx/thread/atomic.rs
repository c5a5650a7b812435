//! Atomic updates of global or shared memory. They order no other access.

use core::arch::asm;

use super::Word;
use crate::formats::{Precision, is};
use crate::target::Additive;

/// `atom` with this suffix, on the bits of a value in the register class `$class`.
macro_rules! atom {
    ($suffix:literal, $place:expr, $class:ident $bits:expr) => {{
        let mut bits = $bits;
        asm!(concat!("atom.", $suffix, " {0}, [{1}], {0};"), inout($class) bits, in(reg64) $place, options(nostack));
        u64::from(bits)
    }};
}

/// Adds x to a number of 32 or 64 bits, and returns what that was. Integers wrap.
///
/// A float sum depends on the order in which threads arrive, and in global memory an `f32` sum flushes subnormals.
/// [`atomic_merge`] has neither fault.
///
/// # Safety
///
/// `place` is valid for reads and writes, and any other access that no barrier parts from this one is atomic.
#[doc(alias = "atomicAdd")]
#[inline(always)]
pub unsafe fn atomic_add<T: Word>(place: *mut T, x: T) -> T {
    const { assert!(size_of::<T>() >= 4, "atomic_add takes 32 or 64 bits") };
    // SAFETY: the caller's promise.
    T::from_code(unsafe {
        match (size_of::<T>(), const { is::<T, f32>() || is::<T, f64>() }) {
            (4, true) => atom!("add.f32", place, reg32 x.code() as u32),
            (4, false) => atom!("add.u32", place, reg32 x.code() as u32),
            (_, true) => atom!("add.f64", place, reg64 x.code()),
            (_, false) => atom!("add.u64", place, reg64 x.code()),
        }
    })
}

/// Raises an `f32` or `f64` to x if that is greater, as by [`fmax`](crate::fmax), in any order of threads. A NaN x does
/// nothing; the place must not hold one.
///
/// # Safety
///
/// As for [`atomic_add`].
#[doc(alias = "atomicMax")]
#[allow(private_bounds)]
#[inline(always)]
pub unsafe fn atomic_max<T: Word + Precision>(place: *mut T, x: T) {
    if x.magnitude_code() > T::INFINITY_CODE {
        return;
    }
    // SAFETY: the caller's promise. The bits of floats without a sign rise as signed integers, and those of floats with
    // one fall as unsigned integers.
    unsafe {
        match (T::SINGLE, x.code() & T::SIGN_CODE == 0) {
            (true, true) => atom!("max.s32", place, reg32 x.code() as u32),
            (true, false) => atom!("min.u32", place, reg32 x.code() as u32),
            (false, true) => atom!("max.s64", place, reg64 x.code()),
            (false, false) => atom!("min.u64", place, reg64 x.code()),
        };
    }
}

/// Merges a [`Sum`](crate::Sum) into one that other threads merge into too, with the same result in any order. That one
/// may start as zeroed memory, and takes up to 2^30 merges.
///
/// # Safety
///
/// As for [`atomic_add`].
#[allow(private_bounds)]
#[inline(always)]
pub unsafe fn atomic_merge<S: Additive>(place: *mut S, sum: &S) {
    sum.each_word(|index, word| {
        if word != 0 && index < size_of::<S>() / 8 {
            // SAFETY: the word lies within the place, which is aligned for it.
            unsafe { atomic_add(place.cast::<i64>().add(index), word) };
        }
    });
}
