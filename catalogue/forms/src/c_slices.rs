//! `imf_expf_slice` and the rest, for C.

use core::mem::MaybeUninit;

use imf::dispatch::in_default_environment;
use imf::{bf16, f16};

use crate::arrays::{self, WIDEST};
use crate::c_scalars::with_names;
use imf_catalogue::{Elementwise, Results};

/// The words of stack for copies of the arguments, where a result replaces one. A thread may have little.
const SCRATCH: usize = 512;

/// Calls a slice form on C's arrays, in the default floating-point environment.
///
/// # Safety
///
/// As for [`arrays::Contiguous`], but a result's array may also be exactly an argument's.
#[inline(never)]
unsafe fn call<S: Elementwise>(form: S::Slices, operands: &[*mut u8], count: usize) {
    let (arguments, results) = operands.split_at(S::ARGUMENTS.len());
    // The pointers of empty arrays may be null, which a slice's may not.
    if count == 0 {
        return;
    }
    let overlaps = arguments.iter().any(|argument| results.contains(argument));
    let run = if overlaps { by_copies::<S> } else { arrays::by_slices::<S> };
    // SAFETY: the caller's promise.
    in_default_environment(|| unsafe { run(form, operands, count) });
}

/// Copies the arguments a batch at a time. Safety: as for [`call`].
unsafe fn by_copies<S: Elementwise>(form: S::Slices, operands: &[*mut u8], count: usize) {
    let mut scratch = MaybeUninit::<[u64; SCRATCH]>::uninit();
    // A power of two, so that a batch is whole blocks.
    let most = SCRATCH / S::ARGUMENTS.len().next_power_of_two();
    for start in (0..count).step_by(most) {
        let (length, mut batch) = (most.min(count - start), [core::ptr::null_mut::<u8>(); WIDEST]);
        // SAFETY: the batch lies within each array, and each argument has a word of scratch for each element.
        unsafe {
            for (index, &kind) in S::ARGUMENTS.iter().chain(S::Output::KINDS).enumerate() {
                batch[index] = operands[index].add(start * kind.size());
                if index < S::ARGUMENTS.len() {
                    let copy = scratch.as_mut_ptr().cast::<u64>().add(index * most).cast();
                    batch[index].copy_to_nonoverlapping(copy, length * kind.size());
                    batch[index] = copy;
                }
            }
            arrays::by_slices::<S>(form, &batch[..operands.len()], length);
        }
    }
}

macro_rules! define {
    (($symbol:expr, $signature:ty, $form:expr) [$($x:ident: $X:ty,)+] [$($unused:ident $y:ident: $Y:ty,)+]) => {
        #[unsafe(export_name = concat!("imf_", $symbol, "_slice"))]
        unsafe extern "C" fn slice($($x: *const $X,)+ $($y: *mut $Y,)+ count: usize) {
            // SAFETY: `imf.h` asks the same of its caller.
            unsafe { call::<$signature>($form, &[$($x.cast_mut().cast(),)+ $($y.cast()),+], count) }
        }
    };
}

macro_rules! slice {
    (
        shape: $shape:ident, name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
        function: $function:expr, slice: [$($form:expr)?], arguments: $arguments:tt, path: $path:tt,
        results: $results:tt,
    ) => {$(
        const _: () = {
            with_names! { define ($symbol, $signature, $form) $arguments $results }
        };
    )?};
}

macro_rules! row {
    ($($fields:tt)+) => { imf_catalogue::if_exported! { slice; $($fields)+ } };
}

imf_catalogue::for_each_function!(row);
