//! Counts the breaks of monotonicity over every `f32` input of some intervals.
//!
//! On each the true function only rises or only falls, so MPFR is asked only which.

use anyhow::Result;
use rayon::prelude::*;

use super::judge::Cases;
use super::screened::breaks;
use super::{Monotonicity, true_values};
use crate::Function;
use crate::runner::Runner;

/// Few enough inputs to stay in the cache.
const BATCH: u32 = 1 << 12;

/// The breaks on these intervals, whose ends are included.
pub fn count_breaks(function: &Function, runner: &dyn Runner, intervals: &[(f32, f32)]) -> Result<Monotonicity> {
    let mut found = Monotonicity::default();
    for &(low, high) in intervals {
        let (first, last) = (rank(low), rank(high));
        let rises = rises(function, first, last);
        let batches = (0..(last - first).div_ceil(BATCH)).into_par_iter().map(|batch| {
            // A batch ends on the input that the next starts with.
            let start = first + batch * BATCH;
            let arguments: Vec<u64> = (start..start + BATCH.min(last - start) + 1).map(word).collect();
            let results = runner.run_bulk(function, &arguments)?;
            anyhow::Ok(breaks(Cases { function, arguments: &arguments, results: &results }, |_, _| Some(rises))?)
        });
        found = found.merge(batches.try_reduce(Monotonicity::default, |a, b| Ok(a.merge(b)))?);
    }
    Ok(found)
}

/// Whether the true function rises between these ranks. The ends alone would not tell, since it may be NaN there.
fn rises(function: &Function, first: u32, last: u32) -> bool {
    let ranks = (first..=last).step_by(((last - first) as usize).div_ceil(1024));
    let values: Vec<_> = ranks.filter_map(|rank| true_values(function, &[word(rank)])).collect();
    values.windows(2).any(|pair| pair[0][0] < pair[1][0])
}

/// A float's place in the order of all bit patterns.
fn rank(x: f32) -> u32 {
    if x.is_sign_negative() { !x.to_bits() } else { x.to_bits() | 1 << 31 }
}

fn word(rank: u32) -> u64 {
    (if rank >> 31 == 0 { !rank } else { rank ^ 1 << 31 }).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Candidate;

    /// Planted breaks at both ends and on both sides of a batch's edge, in either direction and for either sign.
    #[test]
    fn every_planted_break_is_counted_once() {
        for (name, low, direction) in
            [("expf", 1.0, 1.0), ("erfcf", 1.0, -1.0), ("expf", -3.0, 1.0), ("cbrtf", -1e-41, 1.0)]
        {
            let (input, last) = (|offset| word(rank(low) + offset), 3 * BATCH + 5);
            for planted in [&[][..], &[1, BATCH, 2 * BATCH + 1, last], &[BATCH - 1]] {
                let stairs = |x: f32| {
                    let offset = rank(x) - rank(low);
                    direction * if planted.contains(&offset) { -1.0 } else { (offset / 3) as f32 }
                };
                let candidate = Candidate::new(name, stairs).unwrap();
                let interval = (low, f32::from_bits(input(last) as u32));
                let found = count_breaks(candidate.function(), &candidate, &[interval]).unwrap();
                assert_eq!((found.pairs, found.breaks), (last.into(), planted.len() as u64), "{name} {low}");
                assert_eq!(found.first.first().copied(), planted.first().map(|at| input(at - 1)));
            }
        }
    }

    #[test]
    fn each_interval_has_its_own_direction_and_nan_has_none() {
        let cosh = Candidate::new("coshf", |x: f32| (x * x - 1.0).sqrt()).unwrap();
        assert_eq!(count_breaks(cosh.function(), &cosh, &[(-1.001, -0.999), (0.999, 1.001)]).unwrap().breaks, 0);
        let upside_down = Candidate::new("acosf", |x: f32| if x <= 1.0 { x } else { f32::NAN }).unwrap();
        assert!(count_breaks(upside_down.function(), &upside_down, &[(0.999, 1.001)]).unwrap().breaks > 16_000);
    }
}
