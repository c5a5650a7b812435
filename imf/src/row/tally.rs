//! A sum of terms that are first rounded to a common unit. They are then integers, and add exactly in any order.
//!
//! No term exceeds a power of two, the top. A term has two digits of D bits below that, where D is 22 in `f32` and 44 in
//! `f64`, so it moves by 2^(-2D - 1) tops at most. Adding an anchor, 1.5 times a power of two, rounds a float to a digit's
//! unit and leaves the digit in its low bits. That takes three operations a term, and an integer sum for each digit.

use super::Values;
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real, fma};
use crate::team::Team;

/// One member's part of the sum.
#[derive(Clone, Copy)]
pub(super) struct Tally<F: Precision, C> {
    top: Real<F, C>,
    /// The sums of the anchored floats' bits in this run.
    highs: F::Bits,
    lows: F::Bits,
    /// The whole tops, and the two digits, of the runs before.
    places: [i64; 3],
    count: u64,
}

/// Tallies `N` terms for each value. Each is a product, which is rounded only to the unit.
#[inline(always)]
pub(super) fn tally<C: Cx, V: Values, const N: usize>(
    values: &V,
    tops: [Real<V::Item, C>; N],
    mut terms: impl FnMut(Real<V::Item, C>) -> [[Real<V::Item, C>; 2]; N],
) -> [Tally<V::Item, C>; N] {
    let mut tallies = [Tally { top: tops[0], highs: Bits::of(0), lows: Bits::of(0), places: [0; 3], count: 0 }; N];
    for index in 1..N {
        tallies[index].top = tops[index];
    }
    values.fold_runs(
        &mut tallies,
        #[inline(always)]
        |tallies, x| {
            let terms = terms(Real::new(x));
            for index in 0..N {
                tallies[index].add(terms[index]);
            }
        },
        #[inline(always)]
        |tallies, length| {
            for tally in tallies {
                tally.end_run(length);
            }
        },
    );
    tallies
}

impl<F: Precision, C: Cx> Tally<F, C> {
    const DIGIT: u32 = if F::SINGLE { 22 } else { 44 };
    const BASE: f64 = (1u64 << Self::DIGIT) as f64;

    /// The anchor whose last place is worth this much.
    #[inline(always)]
    const fn anchor(unit: f64) -> f64 {
        (3u64 << (F::FRACTION_BITS - 1)) as f64 * unit
    }

    #[inline(always)]
    fn anchors(&self) -> [Real<F, C>; 2] {
        [self.top * Self::anchor(1.0 / Self::BASE), self.top * Self::anchor(1.0 / Self::BASE / Self::BASE)]
    }

    #[inline(always)]
    fn add(&mut self, [a, b]: [Real<F, C>; 2]) {
        let [high_anchor, low_anchor] = self.anchors();
        let high = fma(a, b, high_anchor);
        // The low anchor is a multiple of the high unit, so the addend is exact.
        let low = fma(a, b, (high_anchor + low_anchor) - high);
        self.highs = self.highs.wrapping_add(high.to_bits());
        self.lows = self.lows.wrapping_add(low.to_bits());
    }

    #[inline(always)]
    fn end_run(&mut self, length: u32) {
        let digits = |bits: F::Bits, anchor: Real<F, C>| {
            let digits = bits.widen().wrapping_sub(anchor.to_bits().widen().wrapping_mul(length.into()));
            F::pick((digits as i32).into(), digits as i64)
        };
        let ([whole, high, low], [high_anchor, low_anchor]) = (self.places, self.anchors());
        let (high, low) =
            (high.wrapping_add(digits(self.highs, high_anchor)), low.wrapping_add(digits(self.lows, low_anchor)));
        self.places = Self::carried([whole, high, low]);
        (self.highs, self.lows, self.count) = (Bits::of(0), Bits::of(0), self.count + u64::from(length));
    }

    /// The one way to write the number with digits from 0 to `BASE` - 1.
    #[inline(always)]
    fn carried([whole, high, low]: [i64; 3]) -> [i64; 3] {
        let (high, mask) = (high.wrapping_add(low >> Self::DIGIT), (1 << Self::DIGIT) - 1);
        [whole.wrapping_add(high >> Self::DIGIT), high & mask, low & mask]
    }

    /// The sum over all the members.
    #[inline(always)]
    pub(super) fn total<G: Team>(self) -> DoubleWord<F, C> {
        G::admit(self.count);
        let [whole, high, low] = self.places;
        // 1,024 words of 22 bits fit 32.
        let unsigned = |total: i64| i64::from(total as u32);
        let [whole, high, low] = Self::carried(if F::SINGLE {
            let [whole, high, low] = G::totals([whole, high, low]);
            [whole, unsigned(high), unsigned(low)]
        } else {
            let [whole, a, b, c, d] = G::totals([whole, high >> 22, high & 0x3f_ffff, low >> 22, low & 0x3f_ffff]);
            [whole, (unsigned(a) << 22) + unsigned(b), (unsigned(c) << 22) + unsigned(d)]
        });
        let sum = Self::integer(whole);
        let with_high = DoubleWord::ordered_sum(sum.head, Self::digit(high, 1.0 / Self::BASE));
        let with_low = DoubleWord::ordered_sum(with_high.head, Self::digit(low, 1.0 / Self::BASE / Self::BASE));
        DoubleWord::new(with_low.head, sum.tail + with_high.tail + with_low.tail).times_power(self.top)
    }

    /// The number of values in the whole row.
    #[inline(always)]
    pub(super) fn length<G: Team, V: Values>(self) -> u64 {
        if V::IS_EVEN { self.count * u64::from(G::members()) } else { G::totals([self.count as i64])[0] as u64 }
    }

    /// An integer below `BASE`², exactly.
    #[inline(always)]
    pub(super) fn integer(n: i64) -> DoubleWord<F, C> {
        DoubleWord::ordered_sum(
            Self::digit(n >> Self::DIGIT, Self::BASE),
            Self::digit(n & ((1 << Self::DIGIT) - 1), 1.0),
        )
    }

    /// digit × unit, by the anchor again, since a conversion is slow on a GPU.
    #[inline(always)]
    fn digit(digit: i64, unit: f64) -> Real<F, C> {
        let anchor = Real::<F, C>::constant(Self::anchor(unit));
        Real::from_bits(anchor.to_bits().wrapping_add(Bits::of(digit as u64))) - anchor
    }
}
