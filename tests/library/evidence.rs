//! The committed results still fit the code.
//!
//! A sweep takes too long to repeat, so these tests repeat what a record keeps of it: the digest of 4,096 results, and
//! the worst input. A change that moves none of those passes, and its author must record again.

use std::collections::BTreeSet;

use device_host::runner::{Host, Runner};
use device_host::{Bound, accuracy, inputs, rows};
use imf_lab::results::{self, Accuracy, HardInputs, Method, Monotony, Times, show_digest};

use crate::check_each;

#[test]
fn every_bound_in_ulp_has_a_sweep_or_search_whose_digest_and_worst_error_still_hold() {
    let records = results::load::<Accuracy>().unwrap();
    check_each(|function| {
        let Bound::Ulp(..) = function.bound else { return None };
        let thorough = |record: &&Accuracy| match accuracy::sweep_size(function) {
            Some(size) => record.method == Method::Exhaustive && record.inputs == size,
            None => record.method == Method::Searched && record.inputs >= function.recorded_search(),
        };
        let current = |record: &&Accuracy| {
            let worst = rows::parse(function.arguments, &record.worst).unwrap();
            let error = accuracy::measure(function, &Host, &worst).unwrap().max;
            // A search gives only a lower bound, but none below what the row's own cases and earlier searches show.
            let known = || {
                let rows = [inputs::standard(function, 1, 0), HardInputs::embedded(function).unwrap()].concat();
                accuracy::measure(function, &Host, &rows).unwrap().max
            };
            record.digest == show_digest(Host.digest(function).unwrap())
                && (record.method == Method::Exhaustive || known() < error + 2e-4)
                && record.max.is_some_and(|max| (max - error).abs() < 2e-4)
        };
        let record = records.get(function.name).filter(|record| record.passed).filter(thorough).filter(current);
        record.is_none().then(|| format!("run `./dev lab accuracy --record '{}'`", function.name))
    });
}

#[test]
fn every_monotone_function_has_a_count_of_breaks_whose_digest_still_holds() {
    let records = results::load::<Monotony>().unwrap();
    check_each(|function| {
        function.monotone_intervals().first()?;
        let digest = show_digest(Host.digest(function).unwrap());
        let is_current = records.get(function.name).is_some_and(|record| record.digest == digest);
        (!is_current).then(|| format!("run `./dev lab monotony --record '{}'`", function.name))
    });
}

#[test]
fn every_host_time_has_a_digest_that_still_holds() {
    let records = results::load::<Times>().unwrap();
    check_each(|function| {
        let digest = function.slice.map(|_| show_digest(Host.digest(function).unwrap()));
        let recorded = records.get(function.name).map(|record| &record.digest);
        (recorded != digest.as_ref()).then(|| format!("run `./dev speed --record '{}'`", function.name))
    });
}

#[test]
fn the_rows_that_claim_a_proof_are_those_with_a_theorem() {
    let list = "from proofs.theorems import THEOREMS; print(*THEOREMS)";
    let output = std::process::Command::new("python").current_dir("tools").args(["-c", list]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let claimed = device_host::catalogue::all().iter().filter(|function| function.is_proven());
    let theorems = String::from_utf8(output.stdout).unwrap();
    assert_eq!(BTreeSet::from_iter(claimed.map(|function| function.name)), theorems.split_whitespace().collect());
}
