//! The committed results describe today's code.

use device_host::runner::{Host, Runner};
use device_host::{Bound, accuracy, rows};
use imf_lab::results::{self, Accuracy, Method, show_digest};

use crate::check_each;

#[test]
fn every_bound_in_ulp_has_a_current_sweep_or_search_whose_worst_input_still_gives_its_error() {
    let records = results::load::<Accuracy>().unwrap();
    check_each(|function| {
        let Bound::Ulp(..) = function.bound else { return None };
        let thorough = |record: &&Accuracy| match accuracy::sweep_size(function) {
            Some(size) => record.method == Method::Exhaustive && record.inputs == size,
            None => record.method == Method::Searched && record.inputs >= 100_000_000,
        };
        let current = |record: &&Accuracy| {
            let worst = rows::parse(function.arguments, &record.worst).unwrap();
            let error = accuracy::measure(function, &Host, &worst).unwrap().max;
            record.digest == show_digest(Host.digest(function).unwrap())
                && record.max.is_some_and(|max| (max - error).abs() < 2e-4)
        };
        let record = records.get(function.name).filter(|record| record.passed).filter(thorough).filter(current);
        record.is_none().then(|| format!("run `./dev lab accuracy --record '{}'`", function.name))
    });
}
