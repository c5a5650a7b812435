//! The recurrence f(k-1) + f(k+1) = 2k/x × f(k), which J and Y both obey.
//!
//! Where they oscillate, it neither damps nor amplifies an error, so the roundings of all the steps add up. In double
//! words they stay far below an ulp.

use crate::arithmetic::{Cx, DoubleWord, Precision, Real, Rounding, fma, select};

/// f(order) from f(0) and f(1), for an order of at least 1. Stable for Y, and for J while the order is below x.
///
/// The seeds' errors grow with the amplitude, which at the turning point is 1.12 × order^(1/6) times the envelope.
#[inline(always)]
pub(super) fn upward<F: Precision, C: Cx>(order: u32, x: Real<F, C>, seeds: [DoubleWord<F, C>; 2]) -> DoubleWord<F, C> {
    let (step, mut k) = (DoubleWord::ratio(Real::constant(2.0), x), Real::constant(1.0));
    let (mut previous, mut current) = (seeds[0].normalise(), seeds[1].normalise());
    for _ in 1..order {
        (previous, current) = (current, next(step * k, current, previous));
        k = k + 1.0;
    }
    current
}

/// J(order) by Miller's method, where x ≤ order and the result is not far below the least subnormal.
///
/// Downward, any start tends to a multiple of J; then 1 = J₀ + 2J₂ + 2J₄ + … tells which multiple.
#[inline(always)]
pub(super) fn downward<F: Precision, C: Cx>(order: Real<F, C>, x: Real<F, C>) -> Real<F, C> {
    let step = DoubleWord::ratio(Real::constant(2.0), x);
    let last = last_order_that_matters(order, step.head);
    // The values grow by up to 2^190 in f32 and 2^1150 in f64, and the first one's tail should be normal.
    let (first, zero) = (Real::power_of_two(F::pick(-80, -512)), DoubleWord::new(0.0, 0.0));
    // A round starts at an even order. If the last is odd, the first step gives its value.
    let mut k = (last * 0.5).round(Rounding::Up) * 2.0;
    let mut odd = DoubleWord::new(select::<F, C>(k == last, 0.0, -first), 0.0);
    let mut even = DoubleWord::new(select::<F, C>(k == last, first, 0.0), 0.0);
    let (mut sum, mut wanted) = (zero, zero);
    while k > 0.0 {
        let below = k - 1.0;
        sum = sum + even;
        odd = next(step * k, even, odd);
        if k == order {
            wanted = even;
        } else if below == order {
            wanted = odd;
        }
        even = next(step * below, odd, even);
        k = k - 2.0;
    }
    wanted.normalise().divide((sum + sum + even).normalise()).round()
}

/// The order after which J is negligible, even beside J(order). J falls as fast as the upward recurrence rises.
#[inline(always)]
fn last_order_that_matters<F: Precision, C: Cx>(order: Real<F, C>, step: Real<F, C>) -> Real<F, C> {
    let negligible = Real::<F, C>::power_of_two(F::FRACTION_BITS as i32 + 4);
    let (mut k, mut previous, mut current) = (order, Real::constant(1.0), step * order);
    while current < negligible {
        k = k + 1.0;
        (previous, current) = (current, fma(step * k, current, -previous));
    }
    k
}

/// factor × current - previous. The tails gather the heads' errors, and so grow with the number of steps. Normalising
/// them would make each step wait three times as long for the last; keeping their product serves as well.
#[inline(always)]
fn next<F: Precision, C: Cx>(
    factor: DoubleWord<F, C>,
    current: DoubleWord<F, C>,
    previous: DoubleWord<F, C>,
) -> DoubleWord<F, C> {
    let product = DoubleWord::product(factor.head, current.head);
    let sum = DoubleWord::sum(product.head, -previous.head);
    let errors = fma(factor.tail, current.round(), product.tail + sum.tail - previous.tail);
    DoubleWord { tail: fma(factor.head, current.tail, errors), ..sum }
}
