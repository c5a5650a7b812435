//! Errors in plain ulps, for operands whose types are not those of the catalogue's row.

use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;
use rug::Float;

use super::target::Target;
use crate::function::Reach;
use crate::reference::Truth;
use crate::value::to_mpfr;
use crate::{Format, Function, Kind};

/// Judges results of any format by a true value.
pub struct PlainJudge<'a> {
    truth: &'a Truth,
    reach: Option<Reach>,
    by_larger_part: bool,
}

impl<'a> PlainJudge<'a> {
    /// The judge of any true value.
    pub fn new(truth: &'a Truth) -> Self {
        Self { truth, reach: None, by_larger_part: false }
    }

    /// The judge of a function of the catalogue, unless it is exact.
    pub fn of(function: &'a Function) -> Option<Self> {
        Some(Self { truth: function.bound.truth()?, reach: function.reach, by_larger_part: function.by_larger_part })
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
        let rows = arguments.par_chunks(kinds.len()).zip(results.par_chunks(formats.len()));
        rows.map(|(arguments, results)| {
            let exact: Vec<Float> = kinds.iter().zip(arguments).map(|(&kind, &word)| to_mpfr(kind, word)).collect();
            let shown: Vec<f64> = exact.iter().map(Float::to_f64).collect();
            let reached = self.reach.map_or(Ok(()), |reach| reach(&shown));
            let error = reached.and_then(|()| self.error(&exact, formats, results));
            error.map_err(|reason| anyhow!("cannot judge the arguments {shown:?}: {reason}"))
        })
        .collect()
    }

    fn error(&self, arguments: &[Float], formats: &[Option<Format>], results: &[f64]) -> Result<f64, String> {
        let mut worst = 0f64;
        for (result, (format, &y)) in formats.iter().zip(results).enumerate() {
            let other_part = self.by_larger_part.then(|| self.truth.try_value(1 - result, arguments)).transpose()?;
            let float = format.or(Format::of(Kind::F64)).expect("a float format");
            let target = Target::in_ulp(self.truth.try_value(result, arguments)?, float, format.is_none(), other_part);
            worst = worst.max(target.error(y));
        }
        Ok(worst)
    }
}
