//! The inputs on which times are modelled.

use fastrand::Rng;

use super::ROWS;
use crate::value::{from_f64, to_f64};
use crate::{Function, inputs};

/// A set of inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Range {
    /// The catalogue's.
    Typical,
    /// Angles up to 10^5, as in rotary embeddings; exponents down to -100, as in a softmax; for any other function, ten
    /// times the typical arguments.
    Wide,
    /// The typical ones, of which a tenth are -infinity, as under an attention mask.
    Masked,
}

impl Range {
    /// The function's rows, unless they would leave its domain on the wide range.
    pub(super) fn rows(self, function: &Function) -> Option<Vec<u64>> {
        let mut rows = inputs::typical(function, ROWS);
        let rng = &mut Rng::with_seed(1);
        let floats = || function.arguments.iter().copied().enumerate().filter(|(_, kind)| kind.bias().is_some());
        let (first, kind) = floats().next()?;
        let interval = wide_interval(function.name);
        for row in rows.chunks_mut(function.arguments.len()) {
            match (self, interval) {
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

/// Where the wide range ends, if it begins at zero.
fn wide_interval(path: &str) -> Option<f64> {
    let name = path.rsplit("::").next().unwrap_or(path);
    let is_any = |stems: &[&str]| stems.iter().any(|stem| name.starts_with(stem));
    if path.starts_with("nn::") || is_any(&["exp", "sinh", "cosh", "tanh", "fsigm"]) {
        Some(-100.0)
    } else {
        is_any(&["sin", "cos", "tan"]).then_some(1e5)
    }
}
