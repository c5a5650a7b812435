//! ln(e^x + e^y) = greater + G(gap), where the gap is the arguments' distance and the gain G(d) = ln(1 + e^-d) is
//! [tabulated](Table::in_two_words).
//!
//! Where e^x + e^y is near 1 those terms cancel, and [another method](super::cancelling) takes over.

use super::cancelling::near_zero;
use super::coefficients::{GAIN_F32, GAIN_F64};
use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, Table, cases, fma, select, table};

functions! {
    heavy;

    /// ln(e^x + e^y), within 2 ulp, even where that is near 0. Any NaN gives NaN, and -∞ gives the other argument, with +0
    /// for a zero.
    pub fn logaddexpf(x: f32, y: f32) -> f32 = logaddexp where DEFERS + TABULATED + REFETCHES;

    /// ln(e^x + e^y), within 2 ulp, even where that is near 0. Any NaN gives NaN, and -∞ gives the other argument, with +0
    /// for a zero.
    pub fn logaddexp(x: f64, y: f64) -> f64 = logaddexp where DEFERS + TABULATED + REFETCHES;
}

const PIECES: usize = GAIN_F32[0].len();

/// A piece is centred on each multiple of 1/2.
const GAIN: Table<PIECES> = table!(f32: GAIN_F32, f64: GAIN_F64);

/// The middle of the last piece. From here the gain is below 2^-68.
const REACH: f64 = (PIECES - 1) as f64 / 2.0;

/// Error budget, in ulp: the last sum 0.5 and the gain 1.2, which the rare case's threshold sees to. The sum before the
/// last is inexact only if the result is over half the gain; it then costs up to 1, and the gain 0.25.
#[inline(always)]
fn logaddexp<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let is_first = (x > y) | x.is_nan();
    let (greater, lesser) = (select(is_first, x, y), select(is_first, y, x));
    let gap = DoubleWord::sum(greater, -lesser);
    let (gain, least_sound) = gain(cx, gap);
    let sum = DoubleWord::ordered_sum(greater, gain.head);

    // Out of reach the gain is under half an ulp of this, and of any result that is not rare.
    let least_unmoved = Real::power_of_two(F::FRACTION_BITS as i32 - 66);
    // Equal infinities have a NaN for a gap, and count as out of reach.
    let is_in_reach = gap.head.is_within(REACH);
    let result = select(is_in_reach, sum.head + (sum.tail + gain.tail), greater);
    let is_doubtful = result.abs() < select(is_in_reach, least_sound, least_unmoved);
    cases! { C;
        if cx.rare(is_doubtful) => near_zero(cx, greater, lesser, is_doubtful),
        else => result,
    }
}

/// G(gap), and the least result of which its error is at most 1.2 ulp.
///
/// In units of 2^-precision that error is six times the tail, which holds the higher terms and meets six roundings, and
/// 1/27 of the whole for the table and the slope.
#[inline(always)]
fn gain<F: Precision, C: Cx>(cx: C, gap: DoubleWord<F, C>) -> (DoubleWord<F, C>, Real<F, C>) {
    let piece = Integer::nearest(gap.head, 2.0).at_most(PIECES as i32 - 1).to_i32();
    let gain = GAIN.in_two_words(cx, piece as u32, gap.head);
    // The gap's tail enters through the slope, e^-G - 1. This parabola errs by 0.02 units at most.
    let size = gain.round();
    let tail = fma(fma(size, 0.43, -1.0) * size, gap.tail, gain.tail);
    (DoubleWord { tail, ..gain }, fma(gain.tail.abs(), 5.0, size * (1.0 / 32.0)))
}
