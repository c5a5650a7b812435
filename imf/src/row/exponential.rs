//! The softmax and the log-sum-exp. Error budgets are relative, in units of 2^-p for a format of p bits.

use core::f64::consts::LOG2_E;

use super::Values;
use super::extremes::{Nans, greatest_of};
use super::tally::{Tally, tally};
use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, fma, select};
use crate::exp::coefficients::{EXP_F32, EXP_F64};
use crate::exp::kernel::exp_unscaled;
use crate::exp::reduce::Reduced;
use crate::log::kernel::ln_reduced;
use crate::log::logarithm::reduce_one_plus;
use crate::target::Floats;
use crate::team::Team;

/// e^x times a factor that is common to the row, and that keeps every weight normal.
///
/// The usual e^(x - m), for the greatest value m, rounds the difference, which costs a far term as many ulp as it is far.
/// Here m comes off only if it is so large that the difference is exact. Otherwise it sets a power of two.
#[derive(Clone, Copy)]
pub(crate) struct Weights<F, C> {
    greatest: Real<F, C>,
    shift: Real<F, C>,
    /// The shifted value under which a share is zero.
    least: Real<F, C>,
    raise: i32,
}

impl<F: Precision, C: Cx> Weights<F, C> {
    /// e^-this is under a quarter of the least subnormal.
    const REACH: f64 = if F::SINGLE { 106.0 } else { 747.0 };

    /// The greatest weight is within a factor of √2 of 2^this.
    const LIFT: i32 = if F::SINGLE { 40 } else { 64 };

    #[inline(always)]
    pub(crate) fn of_row<G: Team, V: Values<Item = F>>(values: &V) -> Self {
        let greatest = greatest_of::<G, C, V>(values, Nans::Win, |x| x);
        // From here, all the values within reach are within a factor of two of the greatest.
        let shift = select(greatest.abs() < 2.0 * Self::REACH, 0.0, greatest);
        let raise = Self::LIFT.wrapping_sub(Reduced::new(greatest - shift).k.to_i32());
        Self { greatest, shift, least: greatest - shift - Self::REACH, raise }
    }

    /// Within 1.4, as the exponential is.
    #[inline(always)]
    pub(crate) fn of(self, x: Real<F, C>) -> Real<F, C> {
        let x = x - self.shift;
        // Either gives a share of zero. A host would stall as it underflows, and a GPU is quicker with the bound.
        if C::Hardware::VECTORISES { select(x < self.least, 0.0, self.exp(x)) } else { self.exp(x.max(self.least)) }
    }

    #[inline(always)]
    fn exp(self, x: Real<F, C>) -> Real<F, C> {
        let Reduced { k, r, .. } = Reduced::new(x);
        let power = fma(fma(r.polynomial(F::table(&EXP_F32, &EXP_F64)), r, 1.0), r, 1.0);
        power.scale_normal(k).with_exponent_raised(self.raise)
    }
}

/// The reciprocal of the weights' sum. It has two words, so that a weight which is all of the sum gets exactly 1.
///
/// A share's budget: its weight 1.4, the others 1.4, and the unit n × 2^(p - 2D + 1). The last product adds half an ulp, or
/// one if it is subnormal.
#[derive(Clone, Copy)]
pub(crate) struct Shares<F, C>(DoubleWord<F, C>);

impl<F: Precision, C: Cx> Shares<F, C> {
    /// `weigh` turns each of the values into its weight.
    #[inline(always)]
    pub(crate) fn new<G: Team, V: Values<Item = F>>(
        weights: Weights<F, C>,
        values: &V,
        weigh: impl Fn(Real<F, C>) -> Real<F, C>,
    ) -> Self {
        let [sum] = tally(
            values,
            [Real::power_of_two(Weights::<F, C>::LIFT + 1)],
            #[inline(always)]
            |x| [[weigh(x), Real::constant(1.0)]],
        );
        let inverse = DoubleWord::new(1.0, 0.0).divide_moderate(sum.total::<G>());
        Self(DoubleWord { head: select(weights.greatest.abs() < f64::INFINITY, inverse.head, f64::NAN), ..inverse })
    }

    #[inline(always)]
    pub(crate) fn of(self, weight: Real<F, C>) -> Real<F, C> {
        fma(weight, self.0.head, weight * self.0.tail)
    }
}

/// m + ln(1 + s), where m is the greatest value and s the sum of e^(x - m) over all the others. The next greatest sets the
/// unit, so that a small s keeps its digits.
///
/// Budget: the terms 1.4, rounding s 1, and the logarithm 2. The logarithm is at most twice the larger of m and the
/// result, which doubles all that, and the last sum adds half an ulp.
#[inline(always)]
pub(crate) fn log_sum_exp<G: Team, C: Cx, V: Values>(values: &V) -> V::Item {
    let first = greatest_of::<G, C, V>(values, Nans::Win, |x| x);
    let second = greatest_of::<G, C, V>(values, Nans::Win, |x| select(x < first, x, f64::NEG_INFINITY));
    // Below this, no number of terms makes a subnormal.
    let gap = (second - first).at_least(V::Item::pick(-160.0, -800.0));
    let (binade, mut ties) = (Integer::nearest(gap, LOG2_E), 0);
    let [lesser] = tally(
        values,
        [Real::constant(2.0)],
        #[inline(always)]
        |x| {
            let difference = DoubleWord::sum(x, -first);
            let (v, k) = exp_unscaled(difference);
            let term = v.scale_normal(k).with_exponent_raised(binade.to_i32().wrapping_neg());
            ties += i64::from(x == first);
            // e^-64 is under half a unit in both formats.
            [[select((x < first) & (difference.head > gap - 64.0), term, 0.0), Real::constant(1.0)]]
        },
    );
    let (lesser, [ties]) = (lesser.total::<G>().round().scale(binade), G::totals([ties]));
    let (k, m) = reduce_one_plus(Tally::<_, C>::integer(ties - 1).head + lesser);
    select(first.abs() < f64::INFINITY, first + ln_reduced(k, m), first).get()
}
