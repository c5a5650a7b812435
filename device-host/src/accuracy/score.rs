//! Judges a stream of cases in constant memory.

use std::cmp::Ordering;

use anyhow::{Result, ensure};

use super::{Domain, Tally, compare_pairs, verdicts};
use crate::{Function, value};

/// The findings on the cases so far.
pub struct Score<'a> {
    function: &'a Function,
    domain: Domain,
    /// The errors of the cases in the domain.
    pub tally: Tally,
    /// The largest error in the ulp of the true value, whatever the function's unit.
    pub max_ulps: f64,
    /// The cases outside the domain.
    pub outside: u64,
    /// The first case with the largest error: its arguments, then its results.
    pub worst_case: Vec<u64>,
    last_case: Vec<u64>,
    last_direction: Option<Ordering>,
    turns: u64,
}

impl<'a> Score<'a> {
    /// A score of no cases.
    pub fn new(function: &'a Function, domain: Domain) -> Self {
        let (tally, worst_case, last_case) = Default::default();
        Self {
            function,
            domain,
            tally,
            max_ulps: 0.0,
            outside: 0,
            worst_case,
            last_case,
            last_direction: None,
            turns: 0,
        }
    }

    /// Judges more cases, each of which is its arguments and then its results.
    pub fn add(&mut self, cases: &[u64]) -> Result<()> {
        let (function, width) = (self.function, self.function.arguments.len() + self.function.results.len());
        let (arguments, results) = self.domain.split(function, cases)?;
        function.check_reach(&arguments)?;
        let (tally, verdicts) = verdicts(function, &arguments, &results)?;
        self.outside += (cases.len() / width) as u64 - tally.count;
        let Some(last) = verdicts.len().checked_sub(1) else { return Ok(()) };
        let results_of = |row: usize| &results[row * function.results.len()..][..function.results.len()];
        let case = |row: usize| [function.row(&arguments, row), results_of(row)].concat();

        if tally.max > self.tally.max || self.worst_case.is_empty() {
            self.worst_case = case(verdicts.iter().position(|verdict| verdict.error == tally.max).unwrap_or(0));
        }
        self.max_ulps = verdicts.iter().fold(self.max_ulps, |max, verdict| max.max(verdict.ulps));
        let (seam_arguments, seam_results) = self.domain.split(function, &[&self.last_case[..], &case(0)].concat())?;
        let seam = Tally::from(compare_pairs(function, &seam_arguments, &seam_results)?);
        self.tally = std::mem::take(&mut self.tally).merge(seam).merge(tally);
        self.last_case = case(last);
        if let &[kind] = function.arguments {
            for pair in arguments.windows(2) {
                let direction = value::to_f64(kind, pair[0]).partial_cmp(&value::to_f64(kind, pair[1]));
                if direction.is_some_and(Ordering::is_ne) {
                    let before = std::mem::replace(&mut self.last_direction, direction);
                    self.turns += u64::from(before.is_some() && before != direction);
                }
            }
        }
        Ok(())
    }

    /// Whether the cases are in no order, so that few successive rows are neighbours and most breaks of monotonicity go
    /// unseen. The order of bit patterns counts as an order.
    pub fn is_shuffled(&self) -> bool {
        self.turns > 2
    }
}

impl Domain {
    /// The arguments and the results of those cases that are in the domain.
    pub(crate) fn split(&self, function: &Function, cases: &[u64]) -> Result<(Vec<u64>, Vec<u64>)> {
        let (mut arguments, mut results) = (Vec::new(), Vec::new());
        let cases = cases.chunks(function.arguments.len() + function.results.len());
        for case in cases.filter(|case| self.contains(function, case)) {
            if let Some(format) = function.format {
                for x in case.iter().map(|&word| value::to_f64(format.carrier(), word)) {
                    ensure!(
                        format.holds(x),
                        "{x:?} is not a value of {format}: write each value in full, and not as bits"
                    );
                }
            }
            arguments.extend(&case[..function.arguments.len()]);
            results.extend(&case[function.arguments.len()..]);
        }
        Ok((arguments, results))
    }
}
