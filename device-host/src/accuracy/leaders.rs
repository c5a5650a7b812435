//! The rows from which a search climbs.
//!
//! A function's worst error may lie in a narrow region, such as the first binade of subnormal results, that the first
//! samples barely touch. Ranked with all others, its rows would be crowded out. So each region keeps its own worst row.

use std::collections::BTreeMap;

use super::Tally;
use crate::value::to_f64;
use crate::{Function, Kind};

/// A sign, and a class of magnitude.
type Scale = (bool, i32);

/// For the scales of the arguments and of the first result, the largest error and its row.
#[derive(Default)]
pub(super) struct Leaders(BTreeMap<Vec<Scale>, (f64, Vec<u64>)>);

impl Leaders {
    pub(super) fn add(&mut self, function: &Function, tallies: &[Tally]) {
        for tally in tallies.iter().filter(|tally| !tally.worst.is_empty()) {
            let result = function.evaluate(&tally.worst)[0];
            let values = function.arguments.iter().zip(&tally.worst).chain([(&function.results[0], &result)]);
            let leader = self.0.entry(values.map(|(&kind, &word)| scale(kind, word)).collect()).or_default();
            if tally.max >= leader.0 {
                *leader = (tally.max, tally.worst.clone());
            }
        }
    }

    /// Those still in the race, when `progress` of the climb is over. Their number falls by a steady factor, to `last`.
    pub(super) fn contenders(&self, progress: f64, first: f64, last: f64) -> Vec<&[u64]> {
        let mut ranked = Vec::from_iter(self.0.values());
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let count = (first * (last / first).powf(progress)).round() as usize;
        ranked.into_iter().take(count).map(|(_, row)| &row[..]).collect()
    }
}

/// The binades beside each end of the normal range are a class each. The others are grouped by powers of two.
fn scale(kind: Kind, word: u64) -> Scale {
    let (Some(bias), x) = (kind.bias().filter(|_| kind.lane() == kind), || to_f64(kind, word)) else {
        return (false, 0);
    };
    let binade = (x().abs().log2().floor() as i32).clamp(-bias - 3, bias + 1);
    let is_near_end = binade <= 1 - bias || binade >= bias;
    let group = binade.signum() * (u32::BITS - binade.unsigned_abs().leading_zeros()) as i32;
    (x().is_sign_negative(), if is_near_end { binade } else { group })
}
