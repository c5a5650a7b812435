//! Every function of imf, compiled with nothing but `core`. The tests build this for other targets, and read its
//! assembly.

#![no_std]

pub mod loops;

use imf::{bf16, bf16x2, f16, f16x2};
use imf_catalogue::{Elementwise, Kind, Results, Signature, digest, for_each_function};

const CASES: usize = digest::CASES as usize;

/// The most results of one function.
const WIDEST: usize = 3;

/// The most arguments of a slice form.
const MOST_INPUTS: usize = 4;

/// Hands `report` each function's name and digest: once for the scalar form, and again for a slice form.
pub fn digests(report: &mut dyn FnMut(&str, u64)) {
    macro_rules! forms {
        (
            name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
            function: $function:expr, slice: [$($slice:expr)?], $($rest:tt)*
        ) => {
            report($name, scalar_digest($function));
            $(report($name, slice_digest::<$signature>($slice));)?
        };
    }
    for_each_function!(forms);
}

#[inline(never)]
fn scalar_digest<S: Signature>(function: S) -> u64 {
    let (kinds, mut results) = (S::Output::KINDS, [0; WIDEST * CASES]);
    let cases = if S::ARGUMENTS.is_empty() { 1 } else { CASES };
    for (case, row) in (0..cases as u64).zip(results.chunks_mut(kinds.len())) {
        function.call(|at| digest::argument(S::ARGUMENTS[at], case, at)).each(|index, word| row[index] = word);
    }
    digest::of(kinds, &results[..cases * kinds.len()])
}

#[inline(never)]
fn slice_digest<S: Elementwise>(form: S::Slices) -> u64 {
    columns_digest(S::ARGUMENTS, S::Output::KINDS, &|inputs, outputs| S::call_slices(form, inputs, outputs))
}

/// One argument or result of every case. Every target is little-endian, so an element is its word's first bytes.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
struct Column([u8; 8 * CASES], Kind);

impl Column {
    fn zeros(kind: Option<&Kind>) -> Self {
        Self([0; _], kind.copied().unwrap_or(Kind::U64))
    }
}

impl AsRef<[u8]> for Column {
    fn as_ref(&self) -> &[u8] {
        &self.0[..self.1.size() * CASES]
    }
}

impl AsMut<[u8]> for Column {
    fn as_mut(&mut self) -> &mut [u8] {
        let length = self.1.size() * CASES;
        &mut self.0[..length]
    }
}

fn columns_digest(arguments: &[Kind], results: &[Kind], form: &dyn Fn(&[Column], &mut [Column])) -> u64 {
    let mut inputs: [_; MOST_INPUTS] = core::array::from_fn(|at| Column::zeros(arguments.get(at)));
    for (at, (input, &kind)) in inputs.iter_mut().zip(arguments).enumerate() {
        let size = kind.size();
        for (case, element) in (0..).zip(input.as_mut().chunks_mut(size)) {
            element.copy_from_slice(&digest::argument(kind, case, at).to_le_bytes()[..size]);
        }
    }
    let mut outputs: [_; WIDEST] = core::array::from_fn(|at| Column::zeros(results.get(at)));
    form(&inputs[..arguments.len()], &mut outputs[..results.len()]);
    let mut words = [0; WIDEST * CASES];
    for (at, output) in outputs[..results.len()].iter().enumerate() {
        for (row, element) in words.chunks_mut(results.len()).zip(output.as_ref().chunks(output.1.size())) {
            row[at] = element.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        }
    }
    digest::of(results, &words[..CASES * results.len()])
}
