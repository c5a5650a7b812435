//! Each row's error from an estimate of the true value, with MPFR only where that leaves doubt.
//!
//! A formula is first enclosed in `f64`, which settles most results of a narrower format, and then estimated in pairs
//! of `f64`. Polynomials follow a function that has no formula, if one argument alone varies.

use anyhow::Result;
use rayon::prelude::*;

use super::plain::Column;
use crate::reference::estimate::{Estimate, follow};
use crate::{Format, Kind, Reference, value};

/// How far an estimated error may be from the true one, in ulp.
const TOLERANCE: f64 = 1.0 / 16384.0;

/// How much closer than that a polynomial must come, which leaves room for smaller values between its nodes.
const MARGIN: f64 = 64.0;

/// How much closer again in a formula, whose later steps may cancel or magnify its error.
const MARGIN_IN_FORMULA: f64 = 256.0;

/// Errors are compared with halves and whole numbers. Up to this one, MPFR says on which side of those they lie.
const LARGEST_BOUND: f64 = 64.0;

/// The rows of which MPFR checks the worst estimate.
const BATCH: usize = 4096;

/// The most rows that are estimated together, which bounds the memory of a formula's columns.
const MOST_ROWS: usize = 1 << 20;

impl Estimate {
    /// The error of an ordinary result, if the estimate settles it.
    fn error(&self, y: f64, format: Format) -> Option<f64> {
        let (least, most) = ((self.high.abs() - self.doubt).next_down(), self.high.abs() + self.doubt);
        let unit = format.ulp(least);
        let error = (y - self.high - self.low).abs() / unit;
        let is_ordinary = least > self.doubt && most < format.largest() && error.is_finite();
        let has_its_sign = y != 0.0 || y.signum() == self.high.signum();
        // Beside a power of two the unit is in doubt, which matters unless the error is next to nothing.
        let is_sure = 2.0 * self.doubt / unit < TOLERANCE && (unit == format.ulp(most) || 2.0 * error < TOLERANCE);
        let is_near_a_bound = (0.25..LARGEST_BOUND).contains(&error) && (error + TOLERANCE) % 0.5 < 2.0 * TOLERANCE;
        (is_ordinary && has_its_sign && is_sure && !is_near_a_bound).then_some(error)
    }
}

struct Case {
    row: usize,
    y: f64,
    error: Option<f64>,
}

impl Column<'_> {
    /// The error of each result, to within [`TOLERANCE`].
    pub(super) fn screened_errors(&self, results: &[f64]) -> Result<Vec<f64>> {
        let mut cases = Vec::from_iter(results.iter().zip(0..).map(|(&y, row)| Case { row, y, error: None }));
        let format = self.format.filter(|_| !self.judge.by_larger_part);
        if let (Some(formula), Some(format)) = (&self.judge.formula, format.filter(|f| f.carrier() != Kind::F64)) {
            let enclosures = |cases: &[Case]| Vec::from_iter(cases.iter().map(|case| self.enclose(formula, case.row)));
            cases.par_chunks_mut(BATCH).try_for_each(|cases| self.screen(&enclosures(cases), cases, format))?;
        }
        let mut errors = Vec::from_iter(cases.iter().map(|case| case.error));
        cases.retain(|case| case.error.is_none());
        // Close rows then share their polynomials, and equal ones their true value.
        cases.par_sort_unstable_by_key(|case| (self.row(case.row), case.row));
        for cases in cases.chunks_mut(MOST_ROWS) {
            if let Some((format, estimates)) = format.and_then(|format| Some((format, self.estimates(cases, format)?)))
            {
                let batches = estimates.par_chunks(BATCH).zip(cases.par_chunks_mut(BATCH));
                batches.try_for_each(|(estimates, cases)| self.screen(estimates, cases, format))?;
            }
        }
        self.judge_the_rest(&mut cases)?;
        cases.iter().for_each(|case| errors[case.row] = case.error);
        Ok(errors.into_iter().map(|error| error.expect("every row is judged")).collect())
    }

    /// An argument, if it is a float.
    fn argument(&self, row: usize, position: usize) -> Option<f64> {
        (self.kinds[position] == Kind::F64).then(|| value::to_f64(Kind::F64, self.row(row)[position]))
    }

    fn enclose(&self, formula: &Reference, row: usize) -> Estimate {
        let ends = formula.enclose_in_doubles(&|position| self.argument(row, position));
        ends.map_or(Estimate::UNKNOWN, |[low, high]| Estimate { high: low, low: 0.0, doubt: high - low })
    }

    fn estimates(&self, cases: &[Case], format: Format) -> Option<Vec<Estimate>> {
        let share = TOLERANCE / MARGIN * format.ulp(1.0);
        let column = |position| {
            let argument = |case: &Case| self.argument(case.row, position).map_or(Estimate::UNKNOWN, Estimate::exact);
            Vec::from_iter(cases.iter().map(argument))
        };
        if let Some(formula) = &self.judge.formula {
            return formula.estimate(&Vec::from_iter((0..self.kinds.len()).map(column)), share / MARGIN_IN_FORMULA);
        }
        let first = self.row(cases[0].row);
        let varies = |&position: &usize| cases.iter().any(|case| self.row(case.row)[position] != first[position]);
        let [position] = Vec::from_iter((0..self.kinds.len()).filter(varies))[..] else { return None };
        let truth = |x: f64| {
            let mut row = first.to_vec();
            row[position] = x.to_bits();
            Some(self.target(&row).ok()?.value)
        };
        Some(follow(&column(position), share, &truth))
    }

    /// Gives the cases the errors that their estimates settle, unless MPFR contradicts the largest.
    fn screen(&self, estimates: &[Estimate], cases: &mut [Case], format: Format) -> Result<()> {
        cases.iter_mut().zip(estimates).for_each(|(case, truth)| case.error = truth.error(case.y, format));
        let settled = cases.iter_mut().filter_map(|case| Some((case.error?, case)));
        let Some((estimated, worst)) = settled.max_by(|a, b| a.0.total_cmp(&b.0)) else { return Ok(()) };
        let error = *worst.error.insert(self.target(self.row(worst.row))?.error(worst.y));
        if !((error - estimated).abs() <= TOLERANCE + 4.0 * f64::EPSILON * estimated) {
            cases.iter_mut().for_each(|case| case.error = None);
        }
        Ok(())
    }

    /// Judges by MPFR the cases that have no error yet. Neighbours with the same arguments share a true value.
    fn judge_the_rest(&self, cases: &mut [Case]) -> Result<()> {
        let mut rest = Vec::from_iter(cases.iter_mut().filter(|case| case.error.is_none()));
        rest.par_chunk_by_mut(|a, b| self.row(a.row) == self.row(b.row)).try_for_each(|alike| {
            let target = self.target(self.row(alike[0].row))?;
            alike.iter_mut().for_each(|case| case.error = Some(target.error(case.y)));
            Ok(())
        })
    }
}
