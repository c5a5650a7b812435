//! The mean, the mean square and the variance. The values are scaled by a power of two that brings the greatest magnitude
//! into [2, 4), so that nothing overflows or underflows on the way.

use super::Values;
use super::extremes::{Nans, greatest_of};
use super::tally::{Tally, tally};
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real, fma, select};
use crate::formats::Format;
use crate::sum::Sum;
use crate::team::Team;

/// No scaled value reaches this.
const TOP: f64 = 4.0;

#[derive(Clone, Copy)]
struct Scale<F, C> {
    /// The greatest magnitude: NaN if any value is, and -∞ if there is none.
    magnitude: Real<F, C>,
    /// The power of two at or below it, or the least normal one.
    binade: Real<F, C>,
}

impl<F: Precision, C: Cx> Scale<F, C> {
    #[inline(always)]
    fn new(magnitude: Real<F, C>) -> Self {
        Self { magnitude, binade: binade(magnitude, 1 - F::BIAS) }
    }

    #[inline(always)]
    fn factor(self) -> Real<F, C> {
        self.binade.two_over_power()
    }

    #[inline(always)]
    fn is_finite(self) -> bool {
        self.magnitude.abs() < f64::INFINITY
    }

    /// Undoes the scaling of a square. Only the last product can round.
    #[inline(always)]
    fn restore_square(self, square: Real<F, C>) -> Real<F, C> {
        square * 0.25 * self.binade * self.binade
    }
}

/// The power of two at or below |x|, but at least 2^least.
#[inline(always)]
fn binade<F: Precision, C: Cx>(x: Real<F, C>, least: i32) -> Real<F, C> {
    Real::from_bits((x.to_bits() & Bits::of(F::INFINITY_CODE)).max(Real::<F, C>::power_of_two(least).to_bits()))
}

/// A sum over the row's length.
#[inline(always)]
fn average<G: Team, F: Precision, C: Cx>(sum: Tally<F, C>, length: u64) -> DoubleWord<F, C> {
    sum.total::<G>().divide_moderate(Tally::integer(length.max(1) as i64))
}

/// Error budget, in ulp: the last rounding 0.5, or 0.75 if it is subnormal, and the unit n × 2^(p - 2D + 1) for n values of p bits.
#[inline(always)]
pub(crate) fn mean_square<G: Team, C: Cx, V: Values>(values: &V) -> V::Item {
    let scale = Scale::new(greatest_of::<G, C, V>(values, Nans::Win, Real::abs));
    let [squares] = tally(
        values,
        [Real::constant(TOP * TOP)],
        #[inline(always)]
        |x| [[x * scale.factor(); 2]],
    );
    let mean = scale.restore_square(average::<G, _, _>(squares, squares.length::<G, V>()).round());
    select(scale.is_finite(), mean, scale.magnitude + f64::INFINITY).get()
}

#[inline(always)]
pub(crate) fn mean<G: Team, C: Cx, V: Values>(values: &V) -> V::Item {
    Centre::of::<G, V>(values, Scale::new(greatest_of::<G, C, V>(values, Nans::Win, Real::abs))).mean::<G, V>(values)
}

#[inline(always)]
pub(crate) fn variance<G: Team, C: Cx, V: Values>(values: &V) -> V::Item {
    centre_and_variance::<G, C, V>(values).1
}

#[inline(always)]
pub(crate) fn mean_and_variance<G: Team, C: Cx, V: Values>(values: &V) -> (V::Item, V::Item) {
    let (centre, variance) = centre_and_variance::<G, C, V>(values);
    (centre.mean::<G, V>(values), variance)
}

/// The mean of the scaled values, as they were rounded to the unit.
#[derive(Clone, Copy)]
struct Centre<F, C> {
    scaled: Real<F, C>,
    scale: Scale<F, C>,
    length: u64,
}

impl<F: Precision, C: Cx> Centre<F, C> {
    /// From here up, half a unit is a quarter of an ulp at most: 2^(p + 1 - 2D) tops.
    const TRUSTED: f64 = TOP / (1u64 << if F::SINGLE { 19 } else { 34 }) as f64;

    #[inline(always)]
    fn of<G: Team, V: Values<Item = F>>(values: &V, scale: Scale<F, C>) -> Self {
        let [sum] = tally(
            values,
            [Real::constant(TOP)],
            #[inline(always)]
            |x| [[x, scale.factor()]],
        );
        let length = sum.length::<G, V>();
        Self { scaled: average::<G, _, _>(sum, length).round(), scale, length }
    }

    /// Values that nearly cancel take the exact sum. All the members agree on that.
    #[inline(always)]
    fn mean<G: Team, V: Values<Item = F>>(self, values: &V) -> F {
        if self.scale.is_finite() && self.scaled.abs() >= Self::TRUSTED {
            return (self.scaled * 0.5 * self.scale.binade).get();
        }
        exact_mean::<G, V>(values.clone(), self.length)
    }
}

#[cold]
#[inline(never)]
fn exact_mean<G: Team, V: Values>(values: V, length: u64) -> V::Item {
    let mut sum = Sum::new();
    values.add_to(&mut sum);
    if length == 0 { V::Item::from_f64(f64::NAN) } else { sum.merged::<G>().quotient(length) }
}

/// The mean of d², less the square of the mean of d, where d = x - centre. No float is nearer the mean than the centre, so
/// that takes away half at most.
///
/// Error budget, in ulp: rounding each d 2, the last rounding 0.75, and the unit n × 2^(p - 2D + 2).
#[inline(always)]
fn centre_and_variance<G: Team, C: Cx, V: Values>(values: &V) -> (Centre<V::Item, C>, V::Item) {
    let (up, down) =
        (greatest_of::<G, C, V>(values, Nans::Win, |x| x), greatest_of::<G, C, V>(values, Nans::Win, |x| -x));
    let scale = Scale::new(select(down > up, down, up));
    let centre = Centre::of::<G, V>(values, scale);
    let reach = fma(up, scale.factor(), -centre.scaled).max(fma(down, scale.factor(), centre.scaled));
    // Scaled values that differ at all are further apart than this least.
    let top = binade(reach, -2 - V::Item::FRACTION_BITS as i32) * 2.0;
    let [distances, squares] = tally(
        values,
        [top, top * top],
        #[inline(always)]
        |x| {
            let distance = fma(x, scale.factor(), -centre.scaled);
            [[distance, Real::constant(1.0)], [distance, distance]]
        },
    );
    let offset = average::<G, _, _>(distances, centre.length);
    let variance = (average::<G, _, _>(squares, centre.length) - offset * offset).round();
    (centre, select(scale.is_finite(), scale.restore_square(variance), f64::NAN).get())
}
