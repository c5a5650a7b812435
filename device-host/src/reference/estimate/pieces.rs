//! One function at many operands, by a polynomial for each piece of their range.

use rayon::prelude::*;
use rug::Float;

use super::Estimate;
use super::interpolant::{Interpolant, MOST_NODES};

/// The fewest different operands that repay a polynomial.
const FEWEST_OPERANDS: usize = 4 * MOST_NODES;

type Truth<'a> = &'a (dyn Fn(f64) -> Option<Float> + Sync);

/// The value at each operand, to about `share` of itself; it is unknown where they lie too thinly for a polynomial.
///
/// `truth` must be a single function, whose poles, corners and steps show from afar. A formula's may hide between nodes.
pub(crate) fn follow(operands: &[Estimate], share: f64, truth: Truth<'_>) -> Vec<Estimate> {
    let mut sorted = Vec::from_iter(operands.iter().copied().zip(0..).filter(|(operand, _)| operand.is_narrow()));
    sorted.par_sort_unstable_by(|a, b| a.0.high.total_cmp(&b.0.high).then(a.1.cmp(&b.1)));
    replace_by_values(&mut sorted, share, truth);
    let mut values = vec![Estimate::UNKNOWN; operands.len()];
    sorted.into_iter().for_each(|(value, row)| values[row] = value);
    values
}

/// Halves sorted operands until a polynomial fits, or they are few.
fn replace_by_values(piece: &mut [(Estimate, usize)], share: f64, truth: Truth<'_>) {
    if piece.chunk_by(|a, b| a.0.high == b.0.high).nth(FEWEST_OPERANDS).is_none() {
        return piece.iter_mut().for_each(|(value, _)| *value = Estimate::UNKNOWN);
    }
    let margin = 2.0 * piece.iter().fold(0.0, |widest, (operand, _)| operand.doubt.max(widest));
    let ends = [(piece[0].0.high - margin).next_down(), (piece[piece.len() - 1].0.high + margin).next_up()];
    if let Some(fit) = Interpolant::fit(ends, share, truth) {
        return piece.par_iter_mut().for_each(|(value, _)| *value = fit.at(*value));
    }
    let (lower, upper) = piece.split_at_mut(piece.len() / 2);
    rayon::join(|| replace_by_values(lower, share, truth), || replace_by_values(upper, share, truth));
}
