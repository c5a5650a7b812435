//! Counts the steps that go the wrong way, over every input of a function that should only rise or only fall.
//!
//! This needs no reference: on an interval where the true function is monotone, nearly all steps go its way.

use rayon::prelude::*;

/// Few enough inputs to stay in the cache.
const BATCH: u32 = 1 << 13;

/// Some steps from one input to the next larger one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Steps {
    /// How many.
    pub count: u64,
    /// The least input from which one starts.
    pub first: Option<f32>,
}

impl Steps {
    /// These steps and those of later inputs.
    fn then(self, later: Self) -> Self {
        Self { count: self.count + later.count, first: self.first.or(later.first) }
    }
}

/// The steps against the function's direction on each interval, whose ends are included. A step to or from a NaN has no
/// direction.
pub fn breaks(slice: impl Fn(&[f32], &mut [f32]) + Sync, intervals: &[(f32, f32)]) -> Steps {
    let on_interval = |&(low, high): &(f32, f32)| {
        let (first, last) = (rank(low), rank(high));
        let batches = (0..(last - first).div_ceil(BATCH)).into_par_iter().map(|batch| first + batch * BATCH);
        let [rises, falls] = batches
            .map_init(<[Vec<f32>; 2]>::default, |[x, y], start| {
                // A batch ends on the input that the next starts with.
                x.clear();
                x.extend((start..start + BATCH.min(last - start) + 1).map(with_rank));
                y.resize(x.len(), 0.0);
                slice(x, y);
                [steps(x, y, |a, b| a < b), steps(x, y, |a, b| a > b)]
            })
            .reduce(Default::default, |[a, b], [c, d]| [a.then(c), b.then(d)]);
        if rises.count < falls.count { rises } else { falls }
    };
    intervals.iter().map(on_interval).fold(Steps::default(), Steps::then)
}

fn steps(x: &[f32], y: &[f32], counts: impl Fn(f32, f32) -> bool) -> Steps {
    let mut pairs = y.iter().zip(&y[1..]).map(|(&a, &b)| counts(a, b));
    let count: u32 = pairs.clone().map(u32::from).sum();
    Steps { count: count.into(), first: if count == 0 { None } else { pairs.position(|step| step).map(|at| x[at]) } }
}

/// A float's place in the order of all bit patterns.
fn rank(x: f32) -> u32 {
    if x.is_sign_negative() { !x.to_bits() } else { x.to_bits() | 1 << 31 }
}

fn with_rank(rank: u32) -> f32 {
    f32::from_bits(if rank >> 31 == 0 { !rank } else { rank ^ 1 << 31 })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Planted breaks at both ends and on both sides of a batch's edge, in either direction and for either sign.
    #[test]
    fn every_planted_break_is_counted_once() {
        for (low, direction) in [(1.0, 1.0), (1.0, -1.0), (-3.0, 1.0), (-1e-41, -1.0)] {
            let input = |offset| with_rank(rank(low) + offset);
            let last = 3 * BATCH + 5;
            for planted in [&[][..], &[1, BATCH, 2 * BATCH + 1, last], &[BATCH - 1]] {
                let slice = |x: &[f32], y: &mut [f32]| {
                    for (x, y) in x.iter().zip(y) {
                        let offset = rank(*x) - rank(low);
                        *y = direction * if planted.contains(&offset) { -1.0 } else { (offset / 3) as f32 };
                    }
                };
                let expected = Steps { count: planted.len() as u64, first: planted.first().map(|at| input(at - 1)) };
                assert_eq!(breaks(slice, &[(low, input(last))]), expected, "{low} {direction}");
            }
        }
    }

    #[test]
    fn each_interval_has_its_own_direction_and_nan_has_none() {
        let slice = |x: &[f32], y: &mut [f32]| x.iter().zip(y).for_each(|(x, y)| *y = (x * x - 1.0).sqrt());
        assert_eq!(breaks(slice, &[(-1.001, -0.999), (0.999, 1.001)]), Steps::default());
    }
}
