//! Every input of a function that has 2^32 or fewer.

use std::ops::Range;

use anyhow::{Result, anyhow};
use rayon::prelude::*;

use super::judge::{Cases, Judged};
use super::local::{Local, Run};
use super::screened::{Screened, TOLERANCE, breaks};
use super::target::unit;
use super::{Domain, Survey, Tally};
use crate::runner::Runner;
use crate::{Function, Kind, inputs, value};

/// The longest and the shortest run that is worth modelling.
const LONGEST_RUN: usize = 1 << 16;
const SHORTEST_RUN: usize = 64;

/// One model may serve so many inputs, in several batches. Over most of `f32` a function is all but a line.
const STRETCH: u64 = 1 << 20;

/// The number of inputs, if they are few enough to sweep. A lone pair takes every value in each lane.
pub fn sweep_size(function: &Function) -> Option<u64> {
    if let [Kind::F16x2 | Kind::Bf16x2] = function.arguments {
        return Some(1 << 16);
    }
    let width: u32 = function.arguments.iter().map(|kind| kind.width()).sum();
    (width <= 32).then(|| 1 << width)
}

/// Judges every input. `progress` hears of each batch's size.
pub fn sweep(function: &Function, runner: &dyn Runner, progress: &(dyn Fn(u64) + Sync)) -> Result<Tally> {
    Survey::new(function, &Domain::default(), false).sweep(runner, progress)
}

impl Survey<'_> {
    /// Judges every input of the domain.
    pub(crate) fn sweep(&self, runner: &dyn Runner, progress: &(dyn Fn(u64) + Sync)) -> Result<Tally> {
        let function = self.function;
        let too_many = || anyhow!("{} has more than 2^32 inputs", function.name);
        if function.format.is_some() {
            let rows =
                self.domain.all_rows(function).ok_or_else(|| anyhow!("{} has too many inputs", function.name))?;
            return super::measure(function, runner, &rows);
        }
        let spans = self.domain.spans(function);
        let is_spanned = spans.is_some();
        let spans = spans.or_else(|| Some(Vec::from_iter(Some(0..sweep_size(function)?)))).ok_or_else(too_many)?;
        if spans.iter().map(|span| span.end - span.start).sum::<u64>() > 1 << 32 {
            return Err(too_many());
        }
        // An aligned batch stays in one binade.
        let batch = runner.batch() as u64;
        let is_smooth =
            matches!(function.arguments, [Kind::F32 | Kind::F64 | Kind::U32]) && function.bound.truth().is_some();
        let judge_batch = |span: &Range<u64>, numbers: Range<u64>, local: Option<&Local>| {
            let run = |numbers: Range<u64>| {
                let arguments = rows(function.arguments, numbers);
                let arguments = if is_spanned { arguments } else { self.domain.within(function, arguments) };
                runner.run_bulk(function, &arguments).map(|results| (arguments, results))
            };
            let (arguments, results) = run(numbers.clone())?;
            let cases = Cases { function, arguments: &arguments, results: &results };
            let mut tally = match local {
                Some(local) => local.judge(self, cases)?,
                None if is_smooth => self.judge_runs(cases, LONGEST_RUN)?,
                None => cases.judge()?,
            };
            if self.counts && numbers.start > span.start {
                let (arguments, results) = run(numbers.start - 1..numbers.start + 1)?;
                tally = Tally::from(super::compare_pairs(function, &arguments, &results)?).merge(tally);
            }
            self.raise_record(tally.max);
            progress(numbers.end - numbers.start);
            anyhow::Ok(tally)
        };
        let stretch = if is_smooth && !self.counts { STRETCH.max(batch) } else { batch };
        let judge_stretch = |span: &Range<u64>, numbers: Range<u64>| {
            let mut tally = Tally::default();
            for (numbers, local) in self.models(numbers, stretch, batch) {
                for numbers in aligned_parts(&numbers, batch) {
                    tally = tally.merge(judge_batch(span, numbers, local.as_ref())?);
                }
            }
            anyhow::Ok(tally)
        };
        let stretches = spans.par_iter().flat_map(|span| {
            Vec::from_iter(aligned_parts(span, stretch)).into_par_iter().map(|numbers| judge_stretch(span, numbers))
        });
        stretches.try_reduce(Tally::default, |a, b| Ok(a.merge(b)))
    }

    /// Cuts up to `length` aligned inputs into parts that have a model, and batches that have none yet.
    fn models(&self, numbers: Range<u64>, length: u64, batch: u64) -> Vec<(Range<u64>, Option<Local>)> {
        let run = Run { row: &[numbers.start], position: 0, span: numbers.end - numbers.start - 1 };
        if run.span < batch {
            return vec![(numbers, None)];
        }
        if let Some(local) = Local::fit(self.function, &run) {
            return vec![(numbers, Some(local))];
        }
        let shorter = (length / 4).max(batch);
        aligned_parts(&numbers, shorter).flat_map(|part| self.models(part, shorter, batch)).collect()
    }

    /// Judges consecutive arguments, in runs of `length` or, where those cannot be modelled, shorter ones.
    fn judge_runs(&self, cases: Cases<'_>, length: usize) -> Judged<Tally> {
        let screen = self.function.screen.filter(|_| self.function.arguments == [Kind::F32]);
        let mut tally = Tally::default();
        for start in (0..cases.len()).step_by(length) {
            let cases_of_run = cases.part(start, length);
            let run = Run { row: cases.row(start), position: 0, span: cases_of_run.len() as u64 - 1 };
            let local = if cases_of_run.len() < SHORTEST_RUN { None } else { Local::fit(self.function, &run) };
            if self.counts {
                tally = tally.merge(cases.step_to(start)?.into());
            }
            tally = tally.merge(match (local, screen) {
                (Some(local), _) => local.judge(self, cases_of_run)?,
                (None, Some(screen)) => self.judge_by_screen(screen, cases_of_run)?,
                (None, None) if length > SHORTEST_RUN => self.judge_runs(cases_of_run, length / 4)?,
                (None, None) => cases_of_run.judge()?,
            });
        }
        // The few rows that MPFR compared in passing say nothing of the rest.
        Ok(if self.counts { tally } else { Tally { monotonicity: Default::default(), ..tally } })
    }

    /// Judges `f32` rows by the function's own screen. Each result is an `f32` or an integer.
    fn judge_by_screen(&self, screen: fn(f64, usize) -> f64, cases: Cases<'_>) -> Judged<Tally> {
        let function = self.function;
        let error = |x: f64, result: usize, y: f64| {
            let t = screen(x, result);
            let is_ordinary = (f64::MIN_POSITIVE..=f32::MAX.into()).contains(&t.abs());
            if function.results[result].fraction_bits().is_none() {
                if y == t { 0.0 } else { f64::INFINITY }
            } else if is_ordinary && (y.is_normal() || y == 0.0 && y.signum() == t.signum()) {
                // A value just below a power of two must not get the ulp above it.
                (y - t).abs() / unit(function, result, &[x], t * (1.0 - f64::EPSILON))
            } else if !y.is_normal() && (y.to_bits() == f64::from(t as f32).to_bits() || y.is_nan() && t.is_nan()) {
                0.0
            } else {
                f64::INFINITY
            }
        };
        let row = |(&x, results): (&u64, &[u64])| {
            let (x, results) = (value::to_f64(Kind::F32, x), results.iter().enumerate());
            results.map(|(at, &y)| error(x, at, value::to_f64(function.results[at], y))).fold(0.0, f64::max)
        };
        let errors = cases.arguments.iter().zip(cases.results.chunks(function.results.len())).map(row).collect();
        let screened = Screened {
            errors,
            residual: 0.0,
            least_doubt: TOLERANCE,
            wobble: 0.0,
            is_flat: false,
            is_monotone: false,
            is_confirmed: false,
        };
        let Some(mut tally) = self.confirm(cases, screened)? else { return cases.judge() };
        if self.counts {
            tally.monotonicity = breaks(cases, |row, result| {
                let [before, after] =
                    [row - 1, row].map(|row| screen(value::to_f64(Kind::F32, cases.arguments[row]), result));
                ((after - before).abs() > before.abs() * 2f64.powi(-32)).then_some(after > before)
            })?;
        }
        Ok(tally)
    }
}

/// Cuts a range at the multiples of `length`.
fn aligned_parts(range: &Range<u64>, length: u64) -> impl Iterator<Item = Range<u64>> + use<> {
    let Range { start, end } = *range;
    (start / length..end.div_ceil(length))
        .map(move |index| (index * length).max(start)..((index + 1) * length).min(end))
}

/// The rows with these numbers, whose bits are the arguments side by side.
fn rows(kinds: &[Kind], numbers: Range<u64>) -> Vec<u64> {
    match kinds {
        [] => Vec::new(),
        [Kind::F16x2 | Kind::Bf16x2] => numbers.map(inputs::pair_with_low_lane).collect(),
        [_] => numbers.collect(),
        [first, ..] => numbers.flat_map(|number| [number & first.mask(), number >> first.width()]).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::of;
    use crate::{Bound, Candidate, Group};

    #[test]
    fn a_sweep_that_does_not_count_finds_the_same_errors() {
        type Planted = fn(f32, u32) -> f32;
        let planted: [Planted; 4] = [
            |y, _| y,
            |y, bits| if bits % 1000 == 1 { f32::from_bits(y.to_bits() + bits % 777) } else { y },
            |y, bits| if bits % 0x4000 == 2 { 1000.0 } else { y.next_up().next_up() },
            |y, bits| if bits % 0x8000 == 9 { f32::NAN } else { y },
        ];
        for (name, low) in [("tanhf", 0.5), ("sinf", 1e9), ("fast_expf", 3.0)] {
            let function = crate::catalogue::find(name).unwrap();
            let domain = Domain::new(function, &[(low..=low * 1.005).into()]).unwrap();
            let rows: Vec<u64> = domain.spans(function).unwrap().into_iter().flatten().collect();
            for plant in planted {
                let ours = |x: f32| f32::from_bits(function.evaluate(&[x.to_bits().into()])[0] as u32);
                let candidate = Candidate::new(name, |x: f32| plant(ours(x), x.to_bits())).unwrap();
                let found = Survey::new(function, &domain, false).sweep(&candidate, &|_| ()).unwrap();
                let expected = super::super::measure(function, &candidate, &rows).unwrap();
                let is_close = |a: f64, b: f64, share: f64| a == b || (a / b - 1.0).abs() < share;
                let agrees = is_close(found.max, expected.max, 2e-5) && is_close(found.mean(), expected.mean(), 2e-3);
                assert!(agrees && found.count == expected.count, "{name}: {found:?} is not {expected:?}");
            }
        }
    }

    #[test]
    fn a_wrong_integer_beside_a_float_fails_however_it_is_judged() {
        let truth = of(|x| x).and(of(|x| x.floor()));
        let (arguments, results) = (&[Kind::F32], &[Kind::F32, Kind::I32]);
        let function = Function::without_code("floor", Group::Special, arguments, results, Bound::Ulp(2.0, truth));
        let domain = Domain::default();
        // Along the first run the integer is constant, and along the others it is not.
        for (first, wrong) in [(0.5f32, 1), (-1e6, -1), (-1e6, i32::MIN)] {
            let arguments = Vec::from_iter((0..256).map(|step| u64::from(first.to_bits() + step)));
            let floor = |x: u64| value::from_f64(Kind::I32, value::to_f64(Kind::F32, x).floor());
            let mut results = Vec::from_iter(arguments.iter().flat_map(|&x| [x, floor(x)]));
            for is_spoilt in [false, true] {
                results[201] = u64::from((results[201] as u32).wrapping_add_signed(if is_spoilt { wrong } else { 0 }));
                let cases = Cases { function: &function, arguments: &arguments, results: &results };
                let survey = Survey::new(&function, &domain, false);
                let by_screen = survey.judge_by_screen(|x, result| [x, x.floor()][result], cases);
                for tally in [cases.judge(), survey.judge_runs(cases, 256), by_screen] {
                    assert_eq!(tally.unwrap().max, if is_spoilt { f64::INFINITY } else { 0.0 }, "{first}");
                }
            }
        }
    }
}
