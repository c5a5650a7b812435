//! Measures a function's error: on given rows, on every input, or by a search for the worst.

mod domain;
mod judge;
mod leaders;
mod local;
mod monotony;
mod plain;
mod quick;
mod score;
mod screened;
mod search;
mod sweep;
mod tally;
mod target;

use anyhow::Result;
pub use domain::{Domain, Range};
use judge::Cases;
pub(crate) use judge::Refusal;
pub use judge::true_values;
pub use monotony::count_breaks;
pub use plain::PlainJudge;
use rayon::prelude::*;
pub use score::Score;
pub(crate) use screened::Survey;
pub use search::search;
pub use sweep::{sweep, sweep_size};
pub use tally::{Monotonicity, Tally, Verdict};
pub use target::ulp;

use crate::Function;
use crate::runner::Runner;

/// Runs the rows and judges every result by the function's reference.
pub fn measure(function: &Function, runner: &dyn Runner, arguments: &[u64]) -> Result<Tally> {
    function.check_reach(arguments)?;
    Ok(verdicts(function, arguments, &runner.run(function, arguments)?)?.0)
}

/// Judges each row of `results`, which may have come from anywhere, on every core. It is an error if the reference
/// has no true value for a row.
pub fn verdicts(function: &Function, arguments: &[u64], results: &[u64]) -> Result<(Tally, Vec<Verdict>)> {
    Ok(Cases { function, arguments, results }.judge_in_parallel()?)
}

/// The tally of [`verdicts`], on this thread. A row without a true value gives an infinite error.
pub fn judge(function: &Function, arguments: &[u64], results: &[u64]) -> Tally {
    Cases { function, arguments, results }.judge().unwrap_or_else(Refusal::into_failure)
}

/// Compares the rows two by two, the first with the second and so on, for breaks of monotonicity.
pub(crate) fn compare_pairs(function: &Function, arguments: &[u64], results: &[u64]) -> Result<Monotonicity> {
    let cases = Cases { function, arguments, results };
    let pairs = (0..cases.len() / 2).into_par_iter().map(|pair| cases.step_to(2 * pair + 1));
    Ok(pairs.try_reduce(Monotonicity::default, |a, b| Ok(a.merge(b)))?)
}
