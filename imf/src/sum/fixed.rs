//! A multiple of a format's least subnormal, in signed limbs of 64 bits that are 32 bits apart. The spare bits take the
//! carries, so two such numbers add word by word, in any order.

use super::Storage;
use crate::formats::Precision;
use crate::target::hints::{element_mut, rolled};

/// The format's range, and two limbs for what goes beyond.
pub(super) const LIMBS_F32: usize = 11;
pub(super) const LIMBS_F64: usize = 68;

/// Where the last limb stops, with room for 2^30 merges. That is over 2^74 times the format's largest number.
const CAPACITY: i64 = 1 << 32;

const DIGIT: u64 = u32::MAX as u64;

/// A deposit moves a limb by under 2^33, so this many leave room for 2^30 merges too.
const MOST_LOAD: i64 = 1 << 28;

/// The words before the limbs. Each is a count, so that these add up too.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// The deposits since the last carry.
    Load,
    Nan,
    PositiveInfinity,
    NegativeInfinity,
    /// The last limb has been cut down to [`CAPACITY`], so the sum is more than the limbs say.
    CutDown,
    /// The reverse.
    CutUp,
    AnyTerm,
    /// A term without a sign bit.
    Unsigned,
}

impl Mark {
    pub(super) const COUNT: usize = Self::Unsigned as usize + 1;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Fixed<T: Storage> {
    pub(crate) words: T::Words,
}

impl<T: Storage> Fixed<T> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { words: T::EMPTY }
    }

    #[inline(always)]
    fn limbs(&mut self) -> &mut [i64] {
        &mut self.words.as_mut()[Mark::COUNT..]
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, mark: Mark, holds: bool) {
        self.words.as_mut()[mark as usize] |= i64::from(holds);
    }

    #[inline(always)]
    fn count(&self, mark: Mark) -> i64 {
        self.words.as_ref()[mark as usize]
    }

    /// Adds any `T`, or an `f64` that is a sum of up to 2^20 of them.
    #[inline(always)]
    pub(super) fn add<F: Precision>(&mut self, x: F) {
        let (magnitude, is_negative) = (x.magnitude_code(), x.code() & F::SIGN_CODE != 0);
        if magnitude >= F::INFINITY_CODE {
            let infinity = if is_negative { Mark::NegativeInfinity } else { Mark::PositiveInfinity };
            return self.mark(if magnitude == F::INFINITY_CODE { infinity } else { Mark::Nan }, true);
        }
        let place = ((magnitude >> F::FRACTION_BITS) as u32).saturating_sub(1);
        let significand = magnitude - (u64::from(place) << F::FRACTION_BITS);
        // What lies below `T`'s least subnormal is all zeros.
        let origin = (F::BIAS - T::BIAS) as u32 + F::FRACTION_BITS - T::FRACTION_BITS;
        self.deposit(is_negative, significand >> origin.saturating_sub(place).min(63), place.saturating_sub(origin));
    }

    /// Adds ±digits × 2^place.
    #[inline(always)]
    pub(super) fn deposit(&mut self, is_negative: bool, digits: u64, place: u32) {
        let (low, high) = ((digits & DIGIT) << (place % 32), (digits >> 32) << (place % 32));
        let first = (place as usize / 32).min(self.limbs().len() - 3);
        let mut add = |offset: usize, digit: u64| {
            let limb = element_mut(self.limbs(), first + offset);
            *limb = limb.wrapping_add(if is_negative { -(digit as i64) } else { digit as i64 });
        };
        add(0, low & DIGIT);
        add(1, (low >> 32) + (high & DIGIT));
        add(2, high >> 32);
        self.words.as_mut()[Mark::Load as usize] = self.count(Mark::Load).wrapping_add(1);
        if self.count(Mark::Load) >= MOST_LOAD {
            self.carry();
        }
    }

    #[inline]
    pub(super) fn merge(&mut self, other: &Self) {
        for (word, &other) in rolled(self.words.as_mut()).iter_mut().zip(other.words.as_ref()) {
            *word = word.wrapping_add(other);
        }
        self.carry();
    }

    /// Brings each limb within ±2^31, which leaves most of them zero for either sign, and each count down to 1.
    #[inline(always)]
    pub(super) fn carry(&mut self) {
        self.carry_from(-1 << 31);
        let last = self.limbs().len() - 1;
        let top = self.limbs()[last];
        self.limbs()[last] = top.clamp(-CAPACITY, CAPACITY);
        self.mark(Mark::CutDown, top > CAPACITY);
        self.mark(Mark::CutUp, top < -CAPACITY);
        for count in &mut self.words.as_mut()[..Mark::COUNT] {
            *count = i64::from(*count != 0);
        }
    }

    /// Brings each limb but the last among the 2^32 values from `least` up.
    #[inline(always)]
    fn carry_from(&mut self, least: i64) {
        let limbs = rolled(self.limbs());
        for index in 1..limbs.len() {
            let carry = limbs[index - 1].wrapping_sub(least) >> 32;
            limbs[index - 1] = limbs[index - 1].wrapping_sub(carry << 32);
            limbs[index] = limbs[index].wrapping_add(carry);
        }
    }

    /// The nearest `T`, after a [`carry`](Self::carry). It spoils the limbs.
    #[inline]
    pub(super) fn round(&mut self) -> T {
        let has = |mark| self.count(mark) != 0;
        match (has(Mark::Nan), has(Mark::PositiveInfinity), has(Mark::NegativeInfinity)) {
            (false, false, false) => {}
            (false, true, false) => return T::from_f64(f64::INFINITY),
            (false, false, true) => return T::from_f64(f64::NEG_INFINITY),
            _ => return T::from_f64(f64::NAN),
        }
        let (may_be_more, may_be_less) = (has(Mark::CutDown), has(Mark::CutUp));
        let zero_is_negative = has(Mark::AnyTerm) && !has(Mark::Unsigned);
        let is_negative = self.limbs().iter().rfind(|&&limb| limb != 0).map_or(zero_is_negative, |&limb| limb < 0);
        if is_negative {
            rolled(self.limbs()).iter_mut().for_each(|limb| *limb = limb.wrapping_neg());
        }
        self.carry_from(0);
        let magnitude = nearest_code::<T>(self.limbs());
        // What was cut off is harmless only if it leads further into overflow.
        let (outward, inward) = if is_negative { (may_be_less, may_be_more) } else { (may_be_more, may_be_less) };
        if inward || outward && magnitude != T::INFINITY_CODE {
            return T::from_f64(f64::NAN);
        }
        T::from_code(magnitude | if is_negative { T::SIGN_CODE } else { 0 })
    }
}

/// The code of the float nearest to a count of least subnormals, whose limbs but the last have 32 bits.
#[inline]
fn nearest_code<T: Precision>(limbs: &[i64]) -> u64 {
    let Some(top) = limbs.iter().rposition(|&limb| limb != 0) else { return 0 };
    if top == limbs.len() - 1 {
        return T::INFINITY_CODE;
    }
    let limb = |index: u32| limbs.get(index as usize).map_or(0, |&limb| limb as u64);
    let length = 32 * (top as u32 + 1) - (limb(top as u32) as u32).leading_zeros();
    // The bits that do not fit are also the number of binades above the first.
    let dropped = length.saturating_sub(T::FRACTION_BITS + 1);
    let Some(half) = dropped.checked_sub(1) else { return limb(0) | limb(1) << 32 };
    let (first, shift) = (half / 32, half % 32);
    let kept = limb(first) >> shift | (limb(first + 1) | limb(first + 2) << 32) << (32 - shift);
    let is_above_tie = limb(first) % (1 << shift) != 0 || (0..first).any(|index| limb(index) != 0);
    let rounds_up = kept & 1 != 0 && (is_above_tie || kept & 2 != 0);
    ((u64::from(dropped) << T::FRACTION_BITS) + (kept >> 1) + u64::from(rounds_up)).min(T::INFINITY_CODE)
}
