//! Counts how often each line issues.
//!
//! Counting by lane makes the figures independent of the order in which diverged lanes happen to run.

use std::collections::BTreeMap;

use super::strand::Active;
use crate::lanes::{self, Lanes};
use crate::program::Program;

/// How often each lane of one warp has reached each instruction, by function and place.
#[derive(Default)]
pub struct Visits(BTreeMap<(usize, usize), Lanes>);

impl Visits {
    pub fn record(&mut self, active: Active) {
        let counts = self.0.entry((active.frame.function, active.frame.place)).or_default();
        lanes::each(active.mask).for_each(|lane| counts[lane] += 1);
    }

    /// Adds the busiest lane's count for each line to `line_issues`, and starts afresh.
    pub fn drain_into(&mut self, line_issues: &mut BTreeMap<u32, u64>, program: &Program) {
        let mut busiest = BTreeMap::new();
        for ((function, place), counts) in std::mem::take(&mut self.0) {
            let most = busiest.entry(program.functions[function].code[place].line).or_default();
            *most = counts.into_iter().fold(*most, u64::max);
        }
        for (line, issues) in busiest {
            *line_issues.entry(line).or_default() += issues;
        }
    }
}
