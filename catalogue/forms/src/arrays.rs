//! Every function as a loop over arrays in another language's memory.

use core::{array, slice};

use imf::{bf16, bf16x2, f16, f16x2};

use imf_catalogue::{Elementwise, Group, Kind, Results, Signature};

/// The most arguments and results that a function has together.
pub const WIDEST: usize = 8;

/// Takes an array for each argument and then for each result, and their one length.
///
/// # Safety
///
/// Each array is aligned and holds that many elements of its kind. A result's overlaps no other.
pub type Contiguous = unsafe fn(&[*mut u8], usize);

/// A function's loop, and what it takes.
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Loop {
    pub name: &'static str,
    pub group: Group,
    pub arguments: &'static [Kind],
    pub results: &'static [Kind],
    /// The slice form, or the scalar function on each element.
    pub contiguous: Contiguous,
}

/// Calls a slice form. Safety: as for [`Contiguous`].
#[inline(never)]
pub(crate) unsafe fn by_slices<S: Elementwise>(form: S::Slices, operands: &[*mut u8], count: usize) {
    let (arguments, results) = (S::ARGUMENTS, S::Output::KINDS);
    let inputs: [&[u8]; WIDEST] = array::from_fn(|index| match arguments.get(index) {
        // SAFETY: the caller's promise.
        Some(&kind) => unsafe { slice::from_raw_parts(operands[index], count * kind.size()) },
        None => &[],
    });
    let mut outputs: [&mut [u8]; WIDEST] = array::from_fn(|index| match results.get(index) {
        // SAFETY: the caller's promise.
        Some(&kind) => unsafe { slice::from_raw_parts_mut(operands[arguments.len() + index], count * kind.size()) },
        None => &mut [],
    });
    S::call_slices(form, &inputs[..arguments.len()], &mut outputs[..results.len()]);
}

/// Runs a scalar function on each element: one loop for all the functions of a signature. Safety: as for [`Contiguous`].
#[inline(never)]
unsafe fn by_calls<S: Signature>(function: S, operands: &[*mut u8], count: usize) {
    for element in 0..count {
        // SAFETY: the caller's promise.
        let results = function.call(|index| unsafe { load(operands[index], S::ARGUMENTS[index], element) });
        results.each(|index, word| {
            // SAFETY: the caller's promise.
            unsafe { store(operands[S::ARGUMENTS.len() + index], S::Output::KINDS[index], element, word) }
        });
    }
}

#[inline(always)]
unsafe fn load(array: *mut u8, kind: Kind, element: usize) -> u64 {
    // SAFETY: the element is in the array.
    unsafe {
        match kind.size() {
            1 => array.add(element).read().into(),
            2 => array.cast::<u16>().add(element).read().into(),
            4 => array.cast::<u32>().add(element).read().into(),
            _ => array.cast::<u64>().add(element).read(),
        }
    }
}

#[inline(always)]
unsafe fn store(array: *mut u8, kind: Kind, element: usize, word: u64) {
    // SAFETY: the element is in the array.
    unsafe {
        match kind.size() {
            1 => array.add(element).write(word as u8),
            2 => array.cast::<u16>().add(element).write(word as u16),
            4 => array.cast::<u32>().add(element).write(word as u32),
            _ => array.cast::<u64>().add(element).write(word),
        }
    }
}

/// Hands `visit` each function whose arguments are scalars, in the catalogue's order.
#[inline(never)]
pub fn each(visit: &mut dyn FnMut(&'static Loop)) {
    macro_rules! contiguous {
        ([$form:expr] $signature:ty, $function:expr) => {
            // SAFETY: the promise of `Contiguous`.
            |operands, count| unsafe { by_slices::<$signature>($form, operands, count) }
        };
        ([] $signature:ty, $function:expr) => {
            // SAFETY: the promise of `Contiguous`.
            |operands, count| unsafe { by_calls($function, operands, count) }
        };
    }
    macro_rules! compile {
        (shape: Vector, $($rest:tt)*) => {};
        (
            shape: $shape:ident, name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
            function: $function:expr, slice: $slice:tt, $($rest:tt)*
        ) => {{
            static LOOP: Loop = Loop {
                name: $name,
                group: $group,
                arguments: <$signature>::ARGUMENTS,
                results: <$signature as Signature>::Output::KINDS,
        contiguous: contiguous!($slice $signature, $function),
            };
            visit(&LOOP);
        }};
    }
    macro_rules! row {
        ($($fields:tt)+) => { imf_catalogue::if_exported! { compile; $($fields)+ } };
    }
    imf_catalogue::for_each_function!(row);
}
