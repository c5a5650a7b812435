//! Runs a loop for contiguous arrays on NumPy's operands, which may have any strides, overlap or be of a narrower type.

use std::{array, ptr};

use imf::dispatch::in_default_environment;
use imf_forms::arrays::{Contiguous, WIDEST};

use crate::extremes::AlongRow;
use crate::lookup::Lookup;
use crate::storage::{BATCH, Storage};

/// A reduction's batch, if it needs no copy. Three of them stay in the first-level cache.
const DIRECT_BYTES: usize = 8192;

/// One of a ufunc's loops.
pub struct InnerLoop {
    pub contiguous: Contiguous,
    /// How many of the operands are arguments.
    pub arguments: usize,
    pub storages: Vec<Storage>,
    /// The bytes of the first argument, as the function takes it.
    pub value_size: usize,
    /// Whether it picks one of its two arguments, so that a reduction may take them in any order.
    pub is_extreme: bool,
    /// A quicker reduction of contiguous terms, if imf has one.
    pub along_row: Option<AlongRow>,
    /// For a costly function of one 16-bit float.
    pub lookup: Option<Lookup>,
}

/// An operand's elements in one call.
#[derive(Clone, Copy, PartialEq, Default)]
struct Strided {
    start: *mut u8,
    step: isize,
    size: usize,
}

impl Strided {
    fn at(self, index: usize) -> *mut u8 {
        self.start.wrapping_offset(self.step * index.cast_signed())
    }

    /// Whether the two can have a byte in common among their first `count` elements.
    fn meets(self, other: Self, count: usize) -> bool {
        let span = |array: Self| {
            let (first, last) = (array.start.addr(), array.at(count - 1).addr());
            first.min(last)..first.max(last) + array.size
        };
        span(self).start < span(other).end && span(other).start < span(self).end
    }

    /// Whether an element of this array can meet none of the other's but the one with its own index.
    fn keeps_pace(self, other: Self) -> bool {
        let reach = self.start.addr().abs_diff(other.start.addr()) + self.size.max(other.size);
        self.step == other.step && reach <= self.step.unsigned_abs()
    }
}

impl InnerLoop {
    /// Whether it takes integers that are wider than the function's, and must be asked what it has [`refused`](Self::refused).
    pub fn may_refuse(&self) -> bool {
        self.storages.iter().any(|storage| storage.misfit().is_some())
    }

    /// The first integer that the function cannot take.
    ///
    /// # Safety
    ///
    /// As for [`run`](Self::run).
    pub unsafe fn refused(&self, operands: *const *mut u8, steps: *const isize, count: usize) -> Option<i128> {
        // SAFETY: the caller's promise.
        self.storages.iter().enumerate().find_map(|(operand, storage)| unsafe {
            storage.misfit()?(operands.add(operand).read(), steps.add(operand).read(), count)
        })
    }

    /// Computes `count` elements. The exception flags stay as they were: a vector computes every lane, so its flags say
    /// nothing of the results, and NumPy would warn of them.
    ///
    /// # Safety
    ///
    /// `operands` and `steps` describe an aligned array of that length for each operand.
    pub unsafe fn run(&self, operands: *const *mut u8, steps: *const isize, count: usize) {
        if count == 0 {
            return;
        }
        let arrays: [Strided; WIDEST] = array::from_fn(|index| {
            // SAFETY: the caller's promise.
            self.storages.get(index).map_or_else(Strided::default, |storage| unsafe {
                Strided { start: operands.add(index).read(), step: steps.add(index).read(), size: storage.size() }
            })
        });
        // SAFETY: the caller's promise.
        in_default_environment(|| unsafe {
            match arrays[..self.storages.len()] {
                [total, terms, result]
                    if self.is_extreme && total == result && total.step == 0 && !terms.meets(total, count) =>
                {
                    self.reduce(total, terms, count)
                }
                [input, output] if self.look_up(input, output, count) => {}
                ref arrays => self.run_batches(arrays, count),
            }
        });
    }

    /// Reads the results from a table, if there is one and the arrays suit it. Safety: as for [`run_batches`](Self::run_batches).
    unsafe fn look_up(&self, input: Strided, output: Strided, count: usize) -> bool {
        let is_suited = input.step == 2 && output.step == 2 && (input == output || !input.meets(output, count));
        let compute = |codes: &mut [u16]| {
            let array = Strided { start: codes.as_mut_ptr().cast(), step: 2, size: 2 };
            // SAFETY: the array is the slice.
            unsafe { self.run_batches(&[array; 2], codes.len()) }
        };
        let table = self.lookup.as_ref().filter(|_| is_suited).and_then(|lookup| lookup.table(count, compute));
        // SAFETY: the caller's promise.
        table.map(|table| unsafe { table.read(input.start.cast(), output.start.cast(), count) }).is_some()
    }

    /// Joins the terms to the total a batch at a time, and then the batch's two halves until one element is left.
    ///
    /// Safety: as for [`run_batches`](Self::run_batches).
    unsafe fn reduce(&self, total: Strided, terms: Strided, count: usize) {
        let storage = self.storages[0];
        let is_direct = storage.is_plain() && terms.step == terms.size.cast_signed();
        if let Some(along_row) = self.along_row.filter(|_| is_direct) {
            // SAFETY: the caller's promise.
            return unsafe { along_row(total.start, terms.start, count) };
        }
        let mut width = (if is_direct { DIRECT_BYTES / terms.size } else { BATCH }).min(1 << count.ilog2());
        let mut buffers = Vec::<u64>::with_capacity(3 * width);
        let [mut joined, mut spare, copy] =
            [0, 1, 2].map(|index| buffers.as_mut_ptr().wrapping_add(index * width).cast::<u8>());
        // SAFETY: each buffer holds a batch of any real kind, and a result goes to one that holds no argument.
        unsafe {
            storage.read(total.start, 0, joined, width);
            // The last batch overlaps the one before it, which changes no extreme.
            for first in (0..count).step_by(width).map(|first| first.min(count - width)) {
                if !is_direct {
                    storage.read(terms.at(first), terms.step, copy, width);
                }
                (self.contiguous)(&[joined, if is_direct { terms.at(first) } else { copy }, spare], width);
                (joined, spare) = (spare, joined);
            }
            while width > 1 {
                width /= 2;
                (self.contiguous)(&[joined, joined.add(width * self.value_size), spare], width);
                (joined, spare) = (spare, joined);
            }
            storage.write(joined, total.start, 0, 1);
        }
    }

    /// Safety: the arrays are aligned and have `count` elements, which is not 0.
    unsafe fn run_batches(&self, arrays: &[Strided], count: usize) {
        let (mut is_direct, mut batch) = ([false; WIDEST], BATCH);
        for (index, (&array, storage)) in arrays.iter().zip(&self.storages).enumerate() {
            is_direct[index] = storage.is_plain() && array.step == array.size.cast_signed();
            let earlier = if index < self.arguments { 0 } else { index };
            for other in (0..earlier).filter(|&other| array.meets(arrays[other], count)) {
                is_direct[other] = false;
                // `reduce` and `accumulate` read what the element before has written.
                if other < self.arguments && !array.keeps_pace(arrays[other]) {
                    batch = 1;
                }
            }
        }
        let needs_buffers = is_direct[..arrays.len()].contains(&false);
        let batch = if needs_buffers { batch.min(count) } else { count };

        // A thread may have little stack. The largest element is a complex number.
        let mut buffers = Vec::<[u64; 2]>::with_capacity(if needs_buffers { arrays.len() * batch } else { 0 });
        let buffers = buffers.as_mut_ptr();
        let mut pointers = [ptr::null_mut::<u8>(); WIDEST];
        for first in (0..count).step_by(batch) {
            let length = batch.min(count - first);
            for (index, array) in arrays.iter().enumerate() {
                pointers[index] =
                    if is_direct[index] { array.at(first) } else { buffers.wrapping_add(index * batch).cast() };
            }
            let buffered = || (0..arrays.len()).filter(|&index| !is_direct[index]);
            // SAFETY: a buffer holds a batch of any kind, and whatever meets a direct result is in a buffer.
            unsafe {
                for index in buffered().filter(|&index| index < self.arguments) {
                    let (array, storage) = (arrays[index], self.storages[index]);
                    storage.read(array.at(first), array.step, pointers[index], length);
                }
                (self.contiguous)(&pointers[..arrays.len()], length);
                for index in buffered().filter(|&index| index >= self.arguments) {
                    let (array, storage) = (arrays[index], self.storages[index]);
                    storage.write(pointers[index], array.at(first), array.step, length);
                }
            }
        }
    }
}
