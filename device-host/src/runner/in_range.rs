//! Holds a runner to each function's range.

use anyhow::Result;

use super::Runner;
use crate::Function;
use crate::value::{from_f64, to_f64};

/// Makes a NaN of each result outside its function's [range](Function::range), so that any judge finds it wrong however
/// small its error. imf promises to stay in range; the libraries that it is compared with do not.
pub struct InRange<'a>(pub &'a dyn Runner);

fn spoil_outliers(function: &Function, mut results: Vec<u64>) -> Vec<u64> {
    for (index, &kind) in function.results.iter().enumerate() {
        let Some((low, high)) = function.range_of(index) else { continue };
        let nan = from_f64(kind, f64::NAN);
        for word in results.iter_mut().skip(index).step_by(function.results.len()) {
            let value = to_f64(kind, *word);
            if value < low || value > high {
                *word = nan;
            }
        }
    }
    results
}

impl Runner for InRange<'_> {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        Ok(spoil_outliers(function, self.0.run(function, arguments)?))
    }

    fn run_bulk(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        Ok(spoil_outliers(function, self.0.run_bulk(function, arguments)?))
    }

    fn batch(&self) -> usize {
        self.0.batch()
    }
}
