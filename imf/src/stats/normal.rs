//! ln Φ(x), from one [table](Table::in_two_words) of a function S that varies slowly on both sides:
//!
//! ```text
//! x ≤ 0    ln Φ(x) = -S(x)
//! x > 0    ln Φ(x) = -S(x) e^(-x²/2)
//! ```
//!
//! Its pieces widen with each binade of |x| + 2. Left of the table is the asymptotic series.

use super::coefficients::{LN_ROOT_TAU, SURPRISAL_F32, SURPRISAL_F64};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, Table, fma, select, steps_from, table};
use crate::exp::kernel::exp_unscaled_double_word;
use crate::log::ln_normal;

functions! {
    heavy;

    /// ln Φ(x), the logarithm of the standard normal distribution function, within 2 ulp in both tails. Overflows to -∞
    /// below -2.6e19, and underflows gradually to -0 above 12.94.
    #[doc(alias = "log_ndtr")]
    pub fn logcdfnormf(x: f32) -> f32 = logcdfnorm where TABULATED;

    /// ln Φ(x), the logarithm of the standard normal distribution function, within 2 ulp in both tails. Overflows to -∞
    /// below -1.9e154, and underflows gradually to -0 above 37.51.
    #[doc(alias = "log_ndtr")]
    pub fn logcdfnorm(x: f64) -> f64 = logcdfnorm where TABULATED;
}

const SURPRISAL: Table<{ SURPRISAL_F32[0].len() }> = table!(f32: SURPRISAL_F32, f64: SURPRISAL_F64);

/// The pieces to the left of zero, and a point just inside the first.
const LEFT_PIECES: u32 = 48;
const LEFT_END: f64 = -125.75;

/// Keeps the Gaussian's power of two normal until the result has vanished.
const LIFT: f64 = (1u128 << 100) as f64;

/// Error budget, in ulp: the last sum 0.5, the exponential 0.26, the table 0.55 and its higher terms 0.1. A subnormal
/// result is rounded again, to an ulp at least twice as large.
#[inline(always)]
fn logcdfnorm<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let vanishes = F::pick(14.25, 38.625);
    let x = x.at_most(vanishes);
    let surprisal = SURPRISAL.in_two_words(cx, piece(x), x);
    let positive_part = select(x > 0.0, x, 0.0);
    let (gaussian, k) = exp_unscaled_double_word(DoubleWord::product(positive_part * -0.5, positive_part));

    // The table's tail is large, so it meets both words of the Gaussian.
    let unscaled =
        fma(surprisal.head, gaussian.head, fma(surprisal.round(), gaussian.tail, surprisal.tail * gaussian.head));
    let result = unscaled * (-1.0 / LIFT) * Real::constant(LIFT).scale_normal(k);
    if cx.rare(x < LEFT_END) {
        return far_left(-x);
    }
    result
}

/// There are eight pieces to a binade, and the two beside zero are half as wide as the next.
#[inline(always)]
fn piece<F: Precision, C: Cx>(x: Real<F, C>) -> u32 {
    const SHIFT: f64 = 2.125;
    let steps = steps_from(SHIFT, 3, x.abs() + SHIFT);
    LEFT_PIECES.wrapping_add(if x < 0.0 { !steps } else { steps })
}

/// ln Φ(-a) = -(a²/2 + ln(a √(2π)) + w - 5w²/2 + 37w³/3 - …), with w = 1/a². The next term is under 1/500 ulp.
///
/// The square is never rounded, so it overflows only if the result does.
#[inline(always)]
fn far_left<F: Precision, C: Cx>(a: Real<F, C>) -> Real<F, C> {
    let w = (a * a).recip();
    let series = fma(fma(fma(w, 37.0 / 3.0, -2.5), w, 1.0), w, LN_ROOT_TAU);
    -fma(a * 0.5, a, ln_normal(a) + series)
}
