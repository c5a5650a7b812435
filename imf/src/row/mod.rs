//! Arithmetic on rows, with results that no order and no division among threads changes.
//!
//! Each algorithm is written once, for a [`Team`](crate::team::Team) whose members each have some [`Values`]. It finds the
//! largest term, and then adds the terms in a unit that this sets.

mod exponential;
mod extremes;
mod moments;
pub(crate) mod slice;
mod tally;

pub(crate) use self::exponential::{Shares, Weights, log_sum_exp};
pub(crate) use self::extremes::{greatest, is_same_number, least};
pub(crate) use self::moments::{mean, mean_and_variance, mean_square, variance};
use crate::sum::{Sum, Summand};

/// The most values in a run: few enough for 32 bits to hold the sum of their digits, and a multiple of any vector loop's step.
pub(crate) const RUN: usize = 448;

/// One member's part of a row. Every closure must be `#[inline(always)]`.
pub(crate) trait Values: Clone {
    type Item: Summand;

    /// Whether every member has as many.
    const IS_EVEN: bool;

    /// Takes a `step` with each value. After each run of up to [`RUN`], the last too, `pause` gets the run's length.
    fn fold_runs<A>(&self, state: &mut A, step: impl FnMut(&mut A, Self::Item), pause: impl Fn(&mut A, u32));

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(Self::Item)) {
        self.fold_runs(
            &mut (),
            #[inline(always)]
            |(), x| visit(x),
            |(), _| {},
        );
    }

    #[inline(always)]
    fn add_to(&self, sum: &mut Sum<Self::Item>) {
        self.for_each(
            #[inline(always)]
            |x| sum.add(x),
        );
    }
}
