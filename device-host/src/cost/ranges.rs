//! The inputs on which times are modelled.

use fastrand::Rng;

use super::ROWS;
use crate::value::{from_f64, to_f64};
use crate::{Function, Group, inputs};

/// About one correctly rounded result in a thousand takes a long last stage, whose share in a few warps would be noise.
const ROWS_WITH_RARE_STAGES: usize = 4096 * 32;

/// A set of inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Range {
    /// The catalogue's.
    Typical,
    /// The row's [wide](Function::wide()) inputs, or else ten times the typical ones.
    Wide,
    /// The typical ones, of which a tenth are -infinity, as under an attention mask.
    Masked,
}

impl Range {
    /// The rows for threads of so many lanes, unless they would leave the function's domain on the wide range.
    pub(super) fn rows(self, function: &Function, lanes: usize) -> Option<Vec<u64>> {
        let count = if function.group() == Group::Cr { ROWS_WITH_RARE_STAGES } else { ROWS * lanes };
        let mut rows = inputs::typical(function, count);
        let rng = &mut Rng::with_seed(1);
        let floats = || function.arguments.iter().copied().enumerate().filter(|(_, kind)| kind.bias().is_some());
        let (first, kind) = floats().next()?;
        for row in rows.chunks_mut(function.arguments.len()) {
            match (self, function.wide) {
                (Self::Wide, Some(end)) => row[first] = from_f64(kind, end * rng.f64()),
                (Self::Wide, None) => {
                    floats().for_each(|(at, kind)| row[at] = from_f64(kind, 10.0 * to_f64(kind, row[at])))
                }
                (Self::Masked, _) if rng.u8(..10) == 0 => row[first] = from_f64(kind, f64::NEG_INFINITY),
                _ => {}
            }
        }
        let is_nan = |results: &[u64]| to_f64(function.results[0], results[0]).is_nan();
        let leaves_domain = self == Self::Wide && function.evaluate(&rows).chunks(function.results.len()).any(is_nan);
        (!leaves_domain).then_some(rows)
    }
}
