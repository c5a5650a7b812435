//! Errors in plain ulps, for operands whose types are not those of the catalogue's row.

use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;
use rug::Float;

use super::target::Target;
use crate::function::Reach;
use crate::reference::Truth;
use crate::value::to_mpfr;
use crate::{Format, Function, Kind, Reference};

/// Judges results of any format by a true value.
pub struct PlainJudge<'a> {
    truth: &'a Truth,
    reach: Option<Reach>,
    pub(super) by_larger_part: bool,
    pub(super) formula: Option<Reference>,
    screens: bool,
}

impl<'a> PlainJudge<'a> {
    /// The judge of any true value.
    pub fn new(truth: &'a Truth) -> Self {
        Self { truth, reach: None, by_larger_part: false, formula: None, screens: false }
    }

    /// The judge of a function of the catalogue, unless it is exact.
    pub fn of(function: &'a Function) -> Option<Self> {
        let judge = Self::new(function.bound.truth()?);
        Some(Self { reach: function.reach, by_larger_part: function.by_larger_part, ..judge })
    }

    /// Lets it estimate the errors of many rows, to within 2^-14 ulp, from a few true values. Any that is as near to a
    /// multiple of 1/2, up to 64, is still MPFR's. A `formula` with the same true value is estimated in its place.
    pub fn screening(self, formula: Option<Reference>) -> Self {
        Self { formula, screens: true, ..self }
    }

    /// The error of each row's worst result. `kinds` has each argument's type, and `formats` each result's format, or
    /// nothing for an integer.
    pub fn errors(
        &self,
        kinds: &[Kind],
        arguments: &[u64],
        formats: &[Option<Format>],
        results: &[f64],
    ) -> Result<Vec<f64>> {
        ensure!(formats.len() == self.truth.results(), "the function has {} results", self.truth.results());
        let is_whole = !kinds.is_empty() && arguments.len() * formats.len() == results.len() * kinds.len();
        ensure!(is_whole, "the arguments and the results differ in their number of rows");
        let mut worst = vec![0f64; results.len() / formats.len()];
        for (result, &format) in formats.iter().enumerate() {
            let column = Column { judge: self, kinds, arguments, result, format };
            let results = Vec::from_iter(results.iter().skip(result).step_by(formats.len()).copied());
            let errors = if self.screens { column.screened_errors(&results) } else { column.errors(&results) }?;
            worst.iter_mut().zip(errors).for_each(|(worst, error)| *worst = worst.max(error));
        }
        Ok(worst)
    }
}

/// One of a function's results, on rows of arguments.
pub(super) struct Column<'a> {
    pub(super) judge: &'a PlainJudge<'a>,
    pub(super) kinds: &'a [Kind],
    pub(super) arguments: &'a [u64],
    result: usize,
    /// An integer has none.
    pub(super) format: Option<Format>,
}

impl Column<'_> {
    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.arguments[row * self.kinds.len()..][..self.kinds.len()]
    }

    pub(super) fn target(&self, row: &[u64]) -> Result<Target> {
        let PlainJudge { truth, reach, by_larger_part, .. } = *self.judge;
        let exact: Vec<Float> = self.kinds.iter().zip(row).map(|(&kind, &word)| to_mpfr(kind, word)).collect();
        let shown = || Vec::from_iter(exact.iter().map(Float::to_f64));
        let target = || {
            reach.map_or(Ok(()), |reach| reach(&shown()))?;
            let other_part = by_larger_part.then(|| truth.try_value(1 - self.result, &exact)).transpose()?;
            let float = self.format.or(Format::of(Kind::F64)).expect("a float format");
            Ok(Target::in_ulp(truth.try_value(self.result, &exact)?, float, self.format.is_none(), other_part))
        };
        target().map_err(|reason: String| anyhow!("cannot judge the arguments {:?}: {reason}", shown()))
    }

    fn errors(&self, results: &[f64]) -> Result<Vec<f64>> {
        results.par_iter().enumerate().map(|(row, &y)| Ok(self.target(self.row(row))?.error(y))).collect()
    }
}
