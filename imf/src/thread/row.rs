//! A row whose values lie with many threads.

use core::marker::PhantomData;

use crate::arithmetic::{Real, Scalar};
use crate::array::{build, unrolled};
use crate::row::{self, RUN, Shares, Values, Weights};
use crate::sum::{Sum, Summand};
use crate::target::Native;
use crate::target::hints::{element, rolled_range};
use crate::team::Team;

type Device = Scalar<Native>;

/// A row that a [`Warp`](super::Warp) or a [`Block`](super::Block) shares.
///
/// Each method gives every thread the bits that the function of that name in [`slice`](crate::slice) gives for the whole
/// row, however many threads there are and whichever has which values. Every thread must make the call.
///
/// ```ignore
/// let shares: [f32; 16] = Block::holding(logits).softmax();
///
/// let columns = (thread::lane() as usize..length).step_by(32);
/// let (mean, variance) = Warp::reading(columns.map(|column| row[column])).mean_and_variance();
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Row<G, V> {
    values: V,
    team: PhantomData<G>,
}

/// The values that a thread reads from an iterator.
#[derive(Clone, Debug)]
pub struct Reading<I>(pub(super) I);

impl<T: Summand, const N: usize> Values for [T; N] {
    type Item = T;

    const IS_EVEN: bool = true;

    #[inline(always)]
    fn fold_runs<A>(&self, state: &mut A, mut step: impl FnMut(&mut A, T), pause: impl Fn(&mut A, u32)) {
        if N > RUN {
            return self.as_slice().fold_runs(state, step, pause);
        }
        unrolled::<N>(
            N,
            #[inline(always)]
            |index| step(state, self[index]),
        );
        pause(state, N as u32);
    }

    #[inline(always)]
    fn add_to(&self, sum: &mut Sum<T>) {
        rolled_range(N as u32).for_each(|index| sum.add(*element(self, (index as usize).min(N - 1))));
    }
}

impl<I: Iterator<Item: Summand> + Clone> Values for Reading<I> {
    type Item = I::Item;

    const IS_EVEN: bool = false;

    #[inline(always)]
    fn fold_runs<A>(&self, state: &mut A, mut step: impl FnMut(&mut A, I::Item), pause: impl Fn(&mut A, u32)) {
        let (mut values, mut length) = (self.0.clone(), RUN as u32);
        while length == RUN as u32 {
            length = 0;
            for x in values.by_ref().take(RUN) {
                step(state, x);
                length += 1;
            }
            pause(state, length);
        }
    }

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(I::Item)) {
        for x in self.0.clone() {
            visit(x);
        }
    }
}

impl<G, V> Row<G, V> {
    #[inline(always)]
    pub(super) fn new(values: V) -> Self {
        Self { values, team: PhantomData }
    }
}

#[allow(private_bounds)]
impl<T: Summand, G: Team, V: Values<Item = T>> Row<G, V> {
    /// The [least value](crate::slice::least).
    #[doc(alias = "min")]
    #[inline(always)]
    pub fn least(&self) -> T {
        row::least::<G, Device, V>(&self.values)
    }

    /// The [greatest value](crate::slice::greatest).
    #[doc(alias = "max")]
    #[inline(always)]
    pub fn greatest(&self) -> T {
        row::greatest::<G, Device, V>(&self.values)
    }

    /// The [least index of the greatest value](crate::slice::argmax). `index` gives the row's index for this thread's first
    /// value, its second and so on, from 0.
    #[inline(always)]
    pub fn argmax(&self, index: impl Fn(usize) -> usize) -> Option<usize> {
        let (greatest, mut place, mut least) = (self.greatest(), 0, u64::MAX);
        self.values.for_each(
            #[inline(always)]
            |x| {
                if row::is_same_number(x, greatest) {
                    least = least.min(index(place) as u64);
                }
                place += 1;
            },
        );
        let complement = G::greatest_long(!least);
        (complement != 0).then_some(!complement as usize)
    }

    /// The [exact sum](crate::slice::sum).
    #[inline(always)]
    pub fn sum(&self) -> T {
        let mut sum = Sum::new();
        self.values.add_to(&mut sum);
        sum.merged::<G>().value()
    }

    /// The [exact dot product](crate::slice::dot), where `other` gives the factor for this thread's first value, its second
    /// and so on, from 0.
    #[inline(always)]
    pub fn dot(&self, other: impl Fn(usize) -> T) -> T {
        let (mut sum, mut place) = (Sum::new(), 0);
        self.values.for_each(
            #[inline(always)]
            |x| {
                sum.add_product(x, other(place));
                place += 1;
            },
        );
        sum.merged::<G>().value()
    }

    /// The [mean](crate::slice::mean).
    #[inline(always)]
    pub fn mean(&self) -> T {
        row::mean::<G, Device, V>(&self.values)
    }

    /// The [mean of the squares](crate::slice::mean_square), for an RMSNorm.
    #[inline(always)]
    pub fn mean_square(&self) -> T {
        row::mean_square::<G, Device, V>(&self.values)
    }

    /// The [variance](crate::slice::variance).
    #[inline(always)]
    pub fn variance(&self) -> T {
        row::variance::<G, Device, V>(&self.values)
    }

    /// [Both](crate::slice::mean_and_variance), for a LayerNorm.
    #[inline(always)]
    pub fn mean_and_variance(&self) -> (T, T) {
        row::mean_and_variance::<G, Device, V>(&self.values)
    }

    /// [ln Σ e^x](crate::slice::log_sum_exp).
    #[inline(always)]
    pub fn log_sum_exp(&self) -> T {
        row::log_sum_exp::<G, Device, V>(&self.values)
    }
}

#[allow(private_bounds)]
impl<T: Summand, G: Team, const N: usize> Row<G, [T; N]> {
    /// The [softmax](crate::slice::softmax) of this thread's values.
    #[inline(always)]
    pub fn softmax(&self) -> [T; N] {
        let weights = Weights::<T, Device>::of_row::<G, _>(&self.values);
        let held: [T; N] = build(
            N,
            #[inline(always)]
            |index| weights.of(Real::new(self.values[index])).get(),
        );
        let shares = Shares::new::<G, _>(weights, &held, |weight| weight);
        build(
            N,
            #[inline(always)]
            |index| shares.of(Real::new(held[index])).get(),
        )
    }
}

#[allow(private_bounds)]
impl<G: Team, I: Iterator<Item: Summand> + Clone> Row<G, Reading<I>> {
    /// The [softmax](crate::slice::softmax) of this thread's values, which it reads once more. Each may be overwritten
    /// once its result is out.
    #[inline(always)]
    pub fn softmax(self) -> impl Iterator<Item = I::Item> {
        let weights = Weights::<I::Item, Device>::of_row::<G, _>(&self.values);
        let shares = Shares::new::<G, _>(
            weights,
            &self.values,
            #[inline(always)]
            |x| weights.of(x),
        );
        self.values.0.map(
            #[inline(always)]
            move |x| shares.of(weights.of(Real::new(x))).get(),
        )
    }
}
