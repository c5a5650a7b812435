//! Hunts for the worst input of a function that has too many to sweep.
//!
//! It samples in clusters: a random row, then a thousand rows close to it, which one local model judges. The first third
//! of the effort explores, at random and around the function's own hard cases. The rest climbs, with clusters at all
//! distances from ever fewer of the worst rows so far.

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

use super::judge::Cases;
use super::leaders::Leaders;
use super::local::{Local, Run};
use super::{Domain, Survey, Tally};
use crate::runner::Runner;
use crate::value::to_f64;
use crate::{Function, Kind, inputs};

const CLUSTER: u64 = 1024;
/// The rows taken where there is no model, or no rounding to look at.
const SMALL_CLUSTER: u64 = 2;
const CLUSTERS_IN_A_ROUND: usize = 512;
/// How many of the worst rows the climb starts from, and ends with.
const LEADERS: [f64; 2] = [96.0, 2.0];

/// Judges at least `count` rows. `known` are rows to climb from as well, and `progress` hears of each round's size.
pub fn search(
    function: &Function,
    runner: &dyn Runner,
    count: u64,
    known: Tally,
    rng: &mut Rng,
    progress: &dyn Fn(u64),
) -> Result<Tally> {
    Survey::new(function, &Domain::default(), false).search(runner, count, known, rng, progress)
}

impl Survey<'_> {
    /// [`search`] within the domain.
    pub(crate) fn search(
        &self,
        runner: &dyn Runner,
        count: u64,
        known: Tally,
        rng: &mut Rng,
        progress: &dyn Fn(u64),
    ) -> Result<Tally> {
        let function = self.function;
        let mut total = Tally::default();
        let (cases, mut leaders) = ((function.cases)(), Leaders::default());
        leaders.add(function, &[known]);
        while total.count < count && !function.arguments.is_empty() {
            let climbed = 1.5 * total.count as f64 / count as f64 - 0.5;
            let (starts, random_share) = if climbed > 0.0 {
                (leaders.contenders(climbed, LEADERS[0], LEADERS[1]), 0.0)
            } else {
                (cases.chunks(function.arguments.len()).collect(), 0.75)
            };
            let centres: Vec<_> = (0..CLUSTERS_IN_A_ROUND)
                .map(|_| match rng.choice(&starts).filter(|_| rng.f64() >= random_share) {
                    Some(start) => (near(function, start, rng), rng.fork()),
                    None => (inputs::random_row(function, rng), rng.fork()),
                })
                .collect();
            let clusters = centres.into_par_iter().map(|(centre, mut rng)| self.cluster(runner, centre, &mut rng));
            let tallies = clusters.collect::<Result<Vec<_>>>()?;
            progress(tallies.iter().map(|tally| tally.count).sum());
            total = tallies.iter().cloned().fold(total, Tally::merge);
            // Only between rounds, so that a seed decides the search.
            self.raise_record(total.max);
            leaders.add(function, &tallies);
        }
        Ok(total)
    }

    fn cluster(&self, runner: &dyn Runner, mut row: Vec<u64>, rng: &mut Rng) -> Result<Tally> {
        let function = self.function;
        let judge = |arguments: &[u64], local: Option<Local>| {
            let cases = Cases { function, arguments, results: &runner.run_bulk(function, arguments)? };
            Ok(local.map_or_else(|| cases.judge(), |local| local.judge(self, cases))?)
        };
        let is_wide =
            |&position: &usize| matches!(function.arguments[position], Kind::F32 | Kind::F64) || is_quantile(function);
        let positions: Vec<usize> = (0..row.len()).filter(is_wide).collect();
        let (Some(position), Some(_), None) = (rng.choice(positions), function.bound.truth(), function.format) else {
            (1..CLUSTER).for_each(|_| row.extend(inputs::random_row(function, rng)));
            self.domain.confine(function, &mut row, rng);
            return judge(&row, None);
        };
        self.domain.confine(function, &mut row, rng);
        let centre = row.clone();
        let widths: &[u32] = if function.arguments[position].width() == 64 { &[30, 22, 14] } else { &[13, 10] };
        for &width in widths {
            // An aligned run stays in one binade.
            let span = (1 << width) - 1;
            row[position] = centre[position] & !span;
            if let Some(local) = Local::fit(function, &Run { row: &row, position, span }) {
                let size = if local.is_ordinary() { CLUSTER } else { SMALL_CLUSTER };
                let step = (span + 1) / size;
                let mut rows = row.repeat(size as usize);
                for (index, row) in (0..).zip(rows.chunks_mut(centre.len())) {
                    row[position] += index * step + rng.u64(..step);
                }
                let rows = self.domain.within(function, rows);
                if !rows.is_empty() {
                    return judge(&rows, Some(local));
                }
            }
        }
        judge(&centre, None)
    }
}

/// Whether the function is a smooth one of a word.
fn is_quantile(function: &Function) -> bool {
    matches!(function.arguments, [Kind::U32 | Kind::U64]) && function.bound.truth().is_some()
}

/// A row at any distance from this one. A third move in every argument, and a third in one only, since an error may come
/// from the very bits of another. In the rest a second argument follows, so that the result stays where it was.
fn near(function: &Function, row: &[u64], rng: &mut Rng) -> Vec<u64> {
    let kinds = function.arguments;
    if is_quantile(function) {
        let reach = 1i64 << rng.u32(..kinds[0].width() - 2);
        return vec![row[0].wrapping_add_signed(rng.i64(-reach..=reach)) & kinds[0].mask()];
    }
    let mut floats = Vec::from_iter((0..row.len()).filter(|&at| kinds[at].lane().fraction_bits().is_some()));
    rng.shuffle(&mut floats);
    let (mut moved, way) = (row.to_vec(), rng.u8(..3));
    for &position in floats.iter().take(if way == 0 { row.len() } else { 1 }) {
        moved[position] = inputs::nudge(kinds[position], row[position], rng);
    }
    if let (2, Some(&follower)) = (way, floats.get(1)) {
        moved[follower] = restoring(function, row, &moved, follower).unwrap_or(row[follower]);
    }
    // What was infinite is now near nothing, and may be beyond the bound's stated domain. So it is steered as a new row is.
    let is_finite = |row: &[u64], at: usize| to_f64(kinds[at].lane(), row[at]).is_finite();
    if let Some(shape) =
        function.shape.filter(|_| floats.iter().any(|&at| is_finite(&moved, at) && !is_finite(row, at)))
    {
        shape(&mut moved);
    }
    moved
}

/// The argument at `position`, within a factor of 256 of its value, with which `moved` has about the result of `row`.
fn restoring(function: &Function, row: &[u64], moved: &[u64], position: usize) -> Option<u64> {
    let result = |row: &[u64]| to_f64(function.results[0].lane(), function.evaluate(row)[0]);
    let (kind, wanted) = (function.arguments[position], result(row));
    let is_above = |word: u64| result(&[&moved[..position], &[word], &moved[position + 1..]].concat()) > wanted;
    let reach = 8 << kind.fraction_bits()?;
    let (mut low, mut high) =
        (row[position].saturating_sub(reach), row[position].saturating_add(reach).min(kind.mask()));
    let side = is_above(low);
    (side != is_above(high)).then(|| {
        while high - low > 1 {
            let middle = low.midpoint(high);
            *if is_above(middle) == side { &mut low } else { &mut high } = middle;
        }
        low
    })
}
