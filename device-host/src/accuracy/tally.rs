//! What is known of a set of results.

use crate::Function;

/// The judgement of one row. With several results, it is that of the worst.
#[derive(Clone, Copy, Debug, Default)]
pub struct Verdict {
    /// The error in the [unit of the function's bound](Function::unit).
    pub error: f64,
    /// The error in the ulp of the true value, whatever the bound's unit.
    pub ulps: f64,
    /// Whether a result is not the nearest to the true value, with ties to even.
    pub misrounded: bool,
}

/// The errors of a set of results. A wrong exact result, NaN, infinity or sign of zero is an infinite error.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The rows judged.
    pub count: u64,
    /// The largest error.
    pub max: f64,
    /// The arguments that gave the largest error.
    pub worst: Vec<u64>,
    /// Where the results move against the true values.
    pub monotonicity: Monotonicity,
    pub(super) sum: f64,
    pub(super) misrounded: u64,
    pub(super) wrong: u64,
    /// Whether some rows were only screened for their error, so that the two counts may be too low.
    pub(super) uncounted: bool,
}

/// A *break* is a pair of successive rows, which differ in one argument, from one of which to the other a result rises
/// while its true value falls, or the reverse. So a function need not be monotone everywhere to be judged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Monotonicity {
    /// The pairs compared.
    pub pairs: u64,
    /// The breaks among them.
    pub breaks: u64,
    /// The two rows of the first break, end to end.
    pub first: Vec<u64>,
}

impl Monotonicity {
    /// The findings of both.
    pub fn merge(self, other: Self) -> Self {
        let first = if self.first.is_empty() { other.first } else { self.first };
        Self { pairs: self.pairs + other.pairs, breaks: self.breaks + other.breaks, first }
    }

    pub(super) fn add(&mut self, pair: &[u64], is_break: bool) {
        self.pairs += 1;
        self.breaks += u64::from(is_break);
        if is_break && self.first.is_empty() {
            self.first = pair.to_vec();
        }
    }
}

impl Tally {
    /// The mean error.
    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// The rows with a result that is not correctly rounded, if they were counted.
    pub fn misrounded(&self) -> Option<u64> {
        (!self.uncounted).then_some(self.misrounded)
    }

    /// The rows with an infinite error, if they were counted.
    pub fn wrong(&self) -> Option<u64> {
        (!self.uncounted).then_some(self.wrong)
    }

    /// Whether the function's bound held, but for a known erratum of the hardware.
    pub fn passes(&self, function: &Function) -> bool {
        self.is_within(function.limit())
    }

    /// Whether no error is above `limit`. A limit of 0.5 means correct rounding, which a tie can miss by no more.
    pub fn is_within(&self, limit: f64) -> bool {
        self.max <= limit && (limit != 0.5 || self.misrounded == 0)
    }

    /// The errors of both sets.
    pub fn merge(mut self, other: Self) -> Self {
        self.note(other.max, &other.worst);
        Self {
            count: self.count + other.count,
            monotonicity: self.monotonicity.merge(other.monotonicity),
            sum: self.sum + other.sum,
            misrounded: self.misrounded + other.misrounded,
            wrong: self.wrong + other.wrong,
            uncounted: self.uncounted || other.uncounted,
            ..self
        }
    }

    pub(super) fn add(&mut self, verdict: Verdict, arguments: &[u64]) {
        self.count += 1;
        self.sum += verdict.error;
        self.misrounded += u64::from(verdict.misrounded);
        self.wrong += u64::from(verdict.error == f64::INFINITY);
        self.note(verdict.error, arguments);
    }

    pub(super) fn note(&mut self, error: f64, arguments: &[u64]) {
        if error > self.max || self.worst.is_empty() && error == self.max {
            self.max = error;
            self.worst = arguments.to_vec();
        }
    }
}

impl From<Monotonicity> for Tally {
    fn from(monotonicity: Monotonicity) -> Self {
        Self { monotonicity, ..Self::default() }
    }
}
