//! Sums of squares as double words.

use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma};

/// The terms that are summed together. The error of a block grows with the square of its length.
const BLOCK: usize = 32;

/// The sum of the squares of `term` of each value, within a relative 2^-36 in `f32` and 2^-68 in `f64` for up to 2^40
/// values. A sum that overflows has a head that is infinite or NaN.
#[inline(always)]
pub(super) fn sum_of_squares<F: Precision, C: Cx>(
    values: &[F],
    term: impl Fn(F) -> Real<F, C> + Copy,
) -> DoubleWord<F, C> {
    if values.len() <= BLOCK {
        return sum_block(values, term);
    }
    // An `f32` double word would lose the blocks of a very long slice.
    let mut total = DoubleWord::<f64, C>::new(0.0, 0.0);
    for block in values.chunks(BLOCK) {
        total = (total + widen(sum_block(block, term))).normalise();
    }
    let head = total.head.convert::<F>();
    DoubleWord::new(head, (total.head - head.convert::<f64>() + total.tail).convert::<F>())
}

/// The same value in `f64`, normalised.
#[inline(always)]
pub(super) fn widen<F: Precision, C: Cx>(x: DoubleWord<F, C>) -> DoubleWord<f64, C> {
    DoubleWord::ordered_sum(x.head.convert::<f64>(), x.tail.convert::<f64>())
}

/// The head is the plain sum. A second pass adds the squares onto it, where the running total stays within a factor of
/// two: each step is then an exact difference, and an fma finds what it dropped. No term need be the largest.
#[inline(always)]
fn sum_block<F: Precision, C: Cx>(values: &[F], term: impl Fn(F) -> Real<F, C>) -> DoubleWord<F, C> {
    // cuda-oxide refuses `split_last`.
    let Some(count) = values.len().checked_sub(1) else { return DoubleWord::new(0.0, 0.0) };
    let (others, last) = (&values[..count], term(values[count]));
    let mut head = last * last;
    for &value in others {
        head = fma(term(value), term(value), head);
    }
    let (mut total, mut dropped) = (head, None);
    for &value in others {
        let step = DoubleWord::fma(term(value), term(value), total);
        (total, dropped) = (step.head, Some(plus(step.tail, dropped)));
    }
    DoubleWord::new(head, plus(fma(last, last, fma(head, -2.0, total)), dropped))
}

/// A sum with no instruction for an absent term: adding zero is not free.
#[inline(always)]
fn plus<F: Precision, C: Cx>(a: Real<F, C>, b: Option<Real<F, C>>) -> Real<F, C> {
    match b {
        Some(b) => a + b,
        None => a,
    }
}
