//! Judges rows one by one, each by MPFR or by the exact reference.

use std::cmp::Ordering::{Greater, Less};

use rayon::prelude::*;
use rug::Float;

use super::target::Target;
use super::{Monotonicity, Tally, Verdict};
use crate::value::{show_row, to_f64};
use crate::{Bound, Function};

/// A row for which the reference gives no true value.
#[derive(Debug)]
pub(crate) struct Refusal {
    row: Vec<u64>,
    message: String,
}

impl Refusal {
    pub(crate) fn new(function: &Function, row: &[u64], reason: &str) -> Self {
        let message = format!("cannot judge {}({}): {reason}", function.name, show_row(function.arguments, row));
        Self { row: row.to_vec(), message }
    }

    /// What cannot be judged must not pass.
    pub(super) fn into_failure(self) -> Tally {
        let mut tally = Tally::default();
        tally.add(WRONG, &self.row);
        tally
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

pub(super) type Judged<T> = Result<T, Refusal>;

const WRONG: Verdict = Verdict { error: f64::INFINITY, ulps: f64::INFINITY, misrounded: true };

/// Rows of arguments, and their results.
#[derive(Clone, Copy)]
pub(super) struct Cases<'a> {
    pub(super) function: &'a Function,
    pub(super) arguments: &'a [u64],
    pub(super) results: &'a [u64],
}

impl<'a> Cases<'a> {
    pub(super) fn len(self) -> usize {
        self.results.len() / self.function.results.len()
    }

    /// Up to `length` rows from `start`.
    pub(super) fn part(self, start: usize, length: usize) -> Self {
        let end = (start + length).min(self.len());
        let part = |words: &'a [u64], width: usize| &words[start * width..end * width];
        let arguments = part(self.arguments, self.function.arguments.len());
        Self { arguments, results: part(self.results, self.function.results.len()), ..self }
    }

    pub(super) fn row(self, row: usize) -> &'a [u64] {
        self.function.row(self.arguments, row)
    }

    /// Each lane of each result of a row, with its target.
    fn targets(self, row: usize) -> Judged<Vec<(f64, Target)>> {
        let (function, mut targets) = (self.function, Vec::new());
        for (result, (kind, &word)) in function.results.iter().zip(self.part(row, 1).results).enumerate() {
            for (lane, word) in kind.lanes(word).enumerate() {
                let target = Target::new(function, self.row(row), result, lane);
                let target = target.map_err(|reason| Refusal::new(function, self.row(row), &reason))?;
                targets.push((to_f64(kind.lane(), word), target));
            }
        }
        Ok(targets)
    }

    /// The verdict on one row of a function that is not exact.
    pub(super) fn verdict(self, row: usize) -> Judged<Verdict> {
        Ok(worst_of(&self.targets(row)?))
    }

    /// Judges every row, and tells `each` of its verdict.
    pub(super) fn judge_each(self, mut each: impl FnMut(Verdict)) -> Judged<Tally> {
        let mut tally = Tally::default();
        if let Bound::Exact(reference) = &self.function.bound {
            let mut expected = vec![0; self.results.len()];
            reference(self.arguments, &mut expected);
            let mut judged = 0;
            for row in self.function.differences(&expected, self.results) {
                (judged..row).for_each(|_| each(Verdict::default()));
                each(WRONG);
                tally.add(WRONG, self.row(row));
                judged = row + 1;
            }
            (judged..self.len()).for_each(|_| each(Verdict::default()));
            return Ok(Tally { count: self.len() as u64, ..tally });
        }
        let mut before = Vec::new();
        for row in 0..self.len() {
            let targets = self.targets(row)?;
            let verdict = worst_of(&targets);
            each(verdict);
            tally.add(verdict, self.row(row));
            if row > 0 && self.is_pair(row) {
                tally.monotonicity.add(self.part(row - 1, 2).arguments, is_break(&before, &targets));
            }
            before = targets;
        }
        Ok(tally)
    }

    pub(super) fn judge(self) -> Judged<Tally> {
        self.judge_each(|_| ())
    }

    /// [`judge`](Self::judge) on every core, with each row's verdict.
    pub(super) fn judge_in_parallel(self) -> Judged<(Tally, Vec<Verdict>)> {
        // Short enough that a few slow rows are shared too.
        let length = (self.len() / (8 * rayon::current_num_threads())).clamp(1, 512);
        let mut verdicts = vec![Verdict::default(); self.len()];
        let tallies = verdicts.par_chunks_mut(length).enumerate().map(|(index, verdicts)| {
            let mut verdicts = verdicts.iter_mut();
            let keep = |verdict| *verdicts.next().expect("a place for each row") = verdict;
            Ok(Tally::from(self.step_to(index * length)?).merge(self.part(index * length, length).judge_each(keep)?))
        });
        // In order, so that the sum and the worst of equals do not depend on the threads.
        let tallies = tallies.collect::<Judged<Vec<_>>>()?;
        Ok((tallies.into_iter().fold(Tally::default(), Tally::merge), verdicts))
    }

    fn is_pair(self, row: usize) -> bool {
        self.row(row - 1).iter().zip(self.row(row)).filter(|(a, b)| a != b).count() == 1
    }

    /// Compares a row with the one before it, if there is one.
    pub(super) fn step_to(self, row: usize) -> Judged<Monotonicity> {
        let mut found = Monotonicity::default();
        if row > 0 && self.function.bound.truth().is_some() && self.is_pair(row) {
            found.add(self.part(row - 1, 2).arguments, self.breaks_at(row)?);
        }
        Ok(found)
    }

    /// Whether a row and the one before it are a break of monotonicity.
    pub(super) fn breaks_at(self, row: usize) -> Judged<bool> {
        let moves = self.part(row - 1, 1).results != self.part(row, 1).results;
        Ok(moves && is_break(&self.targets(row - 1)?, &self.targets(row)?))
    }
}

fn worst_of(targets: &[(f64, Target)]) -> Verdict {
    targets.iter().map(|(y, target)| target.verdict(*y)).fold(Verdict::default(), |a, b| Verdict {
        error: a.error.max(b.error),
        ulps: a.ulps.max(b.ulps),
        misrounded: a.misrounded || b.misrounded,
    })
}

fn is_break(before: &[(f64, Target)], after: &[(f64, Target)]) -> bool {
    before.iter().zip(after).any(|((y, t), (next_y, next_t))| {
        let moves = (y.partial_cmp(next_y), t.value.partial_cmp(&next_t.value));
        matches!(moves, (Some(Less), Some(Greater)) | (Some(Greater), Some(Less)))
    })
}

/// The true value of each lane of each result of one row, unless the function is exact or the row is beyond the
/// reference's reach.
pub fn true_values(function: &Function, arguments: &[u64]) -> Option<Vec<Float>> {
    function.bound.truth()?;
    let targets = Cases { function, arguments, results: &vec![0; function.results.len()] }.targets(0).ok()?;
    Some(targets.into_iter().map(|(_, target)| target.value).collect())
}
