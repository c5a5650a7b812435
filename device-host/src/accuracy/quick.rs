//! Each row's error from an estimate of the true value, with MPFR only where that leaves doubt.
//!
//! A formula is first enclosed in `f64`, which settles most results of a narrower format. Then, if one argument alone
//! varies, polynomials follow the truth between the sorted rows. They could miss a spike that lies between their nodes.

use anyhow::Result;
use rayon::prelude::*;

use super::interpolant::{Interpolant, MOST_NODES};
use super::plain::Column;
use crate::{Format, Kind, Reference, value};

/// How far an estimated error may be from the true one, in ulp.
pub(super) const TOLERANCE: f64 = 1.0 / 16384.0;

/// Errors are compared with halves and whole numbers. Up to this one, MPFR says on which side of those they lie.
const LARGEST_BOUND: f64 = 64.0;

/// The fewest different arguments that repay a polynomial.
const FEWEST_ARGUMENTS: usize = 4 * MOST_NODES;

/// The rows of which MPFR checks the worst enclosure.
const BATCH: usize = 4096;

/// The true value is within `doubt` of `high + low`.
pub(super) struct Estimate {
    pub(super) high: f64,
    pub(super) low: f64,
    pub(super) doubt: f64,
}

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
    /// The argument that varies.
    x: f64,
    y: f64,
    error: Option<f64>,
}

impl Column<'_> {
    /// The error of each result, to within [`TOLERANCE`].
    pub(super) fn screened_errors(&self, results: &[f64]) -> Result<Vec<f64>> {
        let varying = self.only_varying_argument();
        let x = |row| varying.map_or(0.0, |position| f64::from_bits(self.row(row)[position]));
        let mut cases =
            Vec::from_iter(results.iter().zip(0..).map(|(&y, row)| Case { row, x: x(row), y, error: None }));
        let format = self.format.filter(|_| !self.judge.by_larger_part);
        if let (Some(formula), Some(format)) = (&self.judge.formula, format.filter(|f| f.carrier() != Kind::F64)) {
            let enclose = |case: &Case| self.enclose(formula, case.row);
            cases.par_chunks_mut(BATCH).try_for_each(|cases| self.screen(cases, format, enclose).map(drop))?;
        }
        let mut errors = Vec::from_iter(cases.iter().map(|case| case.error));
        cases.retain(|case| case.error.is_none());
        if let (Some(position), Some(format)) = (varying, format) {
            cases.par_sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.row.cmp(&b.row)));
            self.judge_by_pieces(&mut cases, position, format)?;
        } else {
            self.judge_the_rest(&mut cases)?;
        }
        cases.iter().for_each(|case| errors[case.row] = case.error);
        Ok(errors.into_iter().map(|error| error.expect("every row is judged")).collect())
    }

    /// The place of the one argument in which the rows differ, if it is a float.
    fn only_varying_argument(&self) -> Option<usize> {
        let varies = |&at: &usize| self.arguments.chunks(self.kinds.len()).any(|row| row[at] != self.arguments[at]);
        match Vec::from_iter((0..self.kinds.len()).filter(varies))[..] {
            [position] if self.kinds[position] == Kind::F64 => Some(position),
            _ => None,
        }
    }

    fn enclose(&self, formula: &Reference, row: usize) -> Option<Estimate> {
        let argument = |at: usize| (self.kinds[at] == Kind::F64).then(|| value::to_f64(Kind::F64, self.row(row)[at]));
        let [low, high] = formula.enclose_in_doubles(&argument)?;
        Some(Estimate { high: low, low: 0.0, doubt: high - low })
    }

    /// Halves sorted cases until a polynomial fits, or they are few.
    fn judge_by_pieces(&self, cases: &mut [Case], position: usize, format: Format) -> Result<()> {
        if cases.chunk_by(|a, b| a.x.to_bits() == b.x.to_bits()).nth(FEWEST_ARGUMENTS).is_none() {
            return self.judge_the_rest(cases);
        }
        let truth = |x: f64| {
            let mut row = self.row(0).to_vec();
            row[position] = x.to_bits();
            Some(self.target(&row).ok()?.value)
        };
        if let Some(fit) = Interpolant::fit([cases[0].x, cases[cases.len() - 1].x], format, truth)
            && self.screen(cases, format, |case| Some(fit.at(case.x)))?
        {
            return self.judge_the_rest(cases);
        }
        let (lower, upper) = cases.split_at_mut(cases.len() / 2);
        let judge = |half| self.judge_by_pieces(half, position, format);
        let (lower, upper) = rayon::join(|| judge(lower), || judge(upper));
        lower.and(upper)
    }

    /// Gives the cases the errors that their estimates settle, unless MPFR contradicts the largest.
    fn screen(&self, cases: &mut [Case], format: Format, estimate: impl Fn(&Case) -> Option<Estimate>) -> Result<bool> {
        cases.iter_mut().for_each(|case| case.error = estimate(case).and_then(|truth| truth.error(case.y, format)));
        let settled = cases.iter_mut().filter_map(|case| Some((case.error?, case)));
        let Some((estimated, worst)) = settled.max_by(|a, b| a.0.total_cmp(&b.0)) else { return Ok(false) };
        let error = *worst.error.insert(self.target(self.row(worst.row))?.error(worst.y));
        let agrees = (error - estimated).abs() <= TOLERANCE + 4.0 * f64::EPSILON * estimated;
        if !agrees {
            cases.iter_mut().for_each(|case| case.error = None);
        }
        Ok(agrees)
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
