//! Every instruction set and every form of a function gives the same bits.

use std::panic::{AssertUnwindSafe, catch_unwind};

use device_host::runner::Host;
use device_host::{Column, Function, inputs};
use imf::dispatch::{self, Level};
use imf_lab::results::{self, Digest};

use crate::check_each;

/// Typical rows with hard ones among them, at every density from none to all.
pub fn mixed_rows(function: &Function) -> Vec<u64> {
    let (hard, mut rows) = (inputs::standard(function, 1000, 4), inputs::typical(function, 4096));
    let rng = &mut fastrand::Rng::with_seed(4);
    for (index, row) in rows.chunks_mut(function.arguments.len().max(1)).enumerate() {
        if rng.usize(..1 << (index / 512)) == 0 {
            row.copy_from_slice(function.row(&hard, rng.usize(..function.rows(&hard))));
        }
    }
    [rows, hard].concat()
}

fn slice_difference(function: &Function, arguments: &[u64], expected: &[u64]) -> Option<String> {
    let in_place = function.in_place.map(|in_place| {
        let mut columns = Column::split(function.arguments, arguments);
        in_place(&mut columns[0]);
        Column::join(&columns)
    });
    let forms = function.evaluate_slice(arguments).into_iter().chain(in_place);
    forms.into_iter().find_map(|found| function.first_difference(arguments, expected, &found))
}

// The limit is the whole process's, so this is the one test that sets it.
#[test]
fn every_level_gives_the_same_bits() {
    let digests = results::load::<Digest>().unwrap();
    let cases: std::collections::HashMap<_, _> = (crate::selected().into_iter())
        .map(|function| (function.name, mixed_rows(function), function))
        .map(|(name, arguments, function)| (name, (function.evaluate(&arguments), arguments)))
        .collect();
    let of_rows = crate::rows::seeded_results();
    for &level in Level::ALL {
        if dispatch::limit(level) != level {
            crate::not_checked(&format!("this CPU lacks {level:?}"));
            continue;
        }
        assert!(crate::rows::seeded_results() == of_rows, "rows differ at {level:?}");
        check_each(|function| {
            let (expected, arguments) = &cases[function.name];
            let lengths = [0, 1, 7, 8, 9, 63, 64, 65, 127, 200, function.rows(arguments)];
            let mut lengths = lengths.into_iter().filter(|_| function.slice.is_some());
            (function.first_difference(arguments, expected, &function.evaluate(arguments)))
                .or_else(|| {
                    lengths.find_map(|rows| {
                        let arguments = &arguments[..rows * function.arguments.len()];
                        slice_difference(function, arguments, &expected[..rows * function.results.len()])
                    })
                })
                .or_else(|| results::digest_difference(&digests, function, &Host).unwrap())
                .map(|difference| format!("{level:?}: {difference}"))
        });
        crate::complex::slices_have_the_scalar_functions_bits();
        crate::arrays::a_mapped_body_has_its_scalar_bits();
    }
}

#[test]
fn unequal_lengths_panic_with_both_before_anything_is_written() {
    check_each(|function| {
        let (slice, width) = (function.slice?, function.arguments.len());
        (1..width + function.results.len()).find_map(|short| {
            let length = |position| if position == short { 129 } else { 130 };
            let inputs = |position| Column::split(function.arguments, &inputs::typical(function, length(position)));
            let inputs: Vec<_> = (0..width).map(|position| inputs(position).swap_remove(position)).collect();
            let outputs = function.results.iter().zip(width..).map(|(&kind, at)| Column::zeros(kind, length(at)));
            let mut outputs: Vec<_> = outputs.collect();
            let panic = catch_unwind(AssertUnwindSafe(|| slice(&inputs, &mut outputs))).err();
            let message = panic.and_then(|panic| panic.downcast::<String>().ok()).unwrap_or_default();
            let untouched = outputs.chunks(1).all(|output| Column::join(output).iter().all(|&word| word == 0));
            (!(message.contains("130 and 129") && untouched)).then(|| format!("{}: {message}", function.name))
        })
    });
}
