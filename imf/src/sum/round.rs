//! From the exact sum to the nearest float.

use super::Storage;
use super::fixed::{Fixed, Mark, each};
use crate::target::hints::rolled_range;

impl<T: Storage> Fixed<T> {
    /// The `T` nearest to this number over a divisor from 1 to 2^48, after a [`carry`](Self::carry). It spoils the limbs.
    #[inline(always)]
    pub(super) fn round(&mut self, divisor: u64) -> T {
        match (self.has(Mark::Nan), self.has(Mark::PositiveInfinity), self.has(Mark::NegativeInfinity)) {
            (false, false, false) => {}
            (false, true, false) => return T::from_f64(f64::INFINITY),
            (false, false, true) => return T::from_f64(f64::NEG_INFINITY),
            _ => return T::from_f64(f64::NAN),
        }
        let (may_be_more, may_be_less) = (self.has(Mark::CutDown), self.has(Mark::CutUp));
        let zero_is_negative = self.has(Mark::AnyTerm) && !self.has(Mark::Unsigned);
        let is_negative = self.highest().map_or(zero_is_negative, |top| self.limb(top) < 0);
        if is_negative {
            each(self.span()).for_each(|index| *self.limb_mut(index) = self.limb(index).wrapping_neg());
        }
        self.carry_from(0, self.span());
        if divisor > 1 {
            self.divide(divisor);
        }
        let magnitude = self.nearest_code();
        // What was cut off is harmless only if it leads further into overflow.
        let (outward, inward) = if is_negative { (may_be_less, may_be_more) } else { (may_be_more, may_be_less) };
        if inward || outward && magnitude != T::INFINITY_CODE {
            return T::from_f64(f64::NAN);
        }
        T::from_code(magnitude | if is_negative { T::SIGN_CODE } else { 0 })
    }

    /// The index of the highest limb that is not zero.
    #[inline(always)]
    fn highest(&self) -> Option<u32> {
        each(self.span()).fold(None, |top, index| if self.limb(index) != 0 { Some(index) } else { top })
    }

    /// Long division of limbs of 32 bits, half a limb at a time. Five more limbs give the quotient more bits than a float
    /// has, and the last bit tells of a remainder.
    #[inline(always)]
    fn divide(&mut self, divisor: u64) {
        let limbs = self.span().start.saturating_sub(5)..self.span().end;
        let (mut remainder, mut digits) = (0u64, 0);
        for half in rolled_range(2 * limbs.end.saturating_sub(limbs.start)) {
            let (index, is_low) = (limbs.end - 1 - half / 2, half % 2 == 1);
            let dividend = remainder << 16 | (self.limb(index) >> if is_low { 0 } else { 16 }) as u64 & 0xffff;
            (digits, remainder) = (digits << 16 | (dividend / divisor) as u32, dividend % divisor);
            if is_low {
                *self.limb_mut(index) = digits.into();
            }
        }
        *self.limb_mut(limbs.start) |= i64::from(remainder != 0);
        self.widen_span(limbs);
    }

    /// The code of the nearest float, where the limbs have 32 bits and no sign.
    #[inline(always)]
    fn nearest_code(&self) -> u64 {
        let Some(top) = self.highest() else { return 0 };
        let limb = |index: u32| self.limb(index) as u64;
        let length = 32 * (top + 1) - (limb(top) as u32).leading_zeros();
        // Past the least subnormal's place, the bits that do not fit also count the binades above the first.
        let dropped = length.saturating_sub(T::FRACTION_BITS + 1).max(Self::ORIGIN);
        let (first, shift) = ((dropped - 1) / 32, (dropped - 1) % 32);
        let kept = limb(first) >> shift | (limb(first + 1) | limb(first + 2) << 32) << (32 - shift);
        let is_above_tie = limb(first) % (1 << shift) != 0 || each(self.span().start..first).any(|low| limb(low) != 0);
        let rounds_up = kept & 1 != 0 && (is_above_tie || kept & 2 != 0);
        let binades = u64::from(dropped - Self::ORIGIN) << T::FRACTION_BITS;
        binades.saturating_add((kept >> 1) + u64::from(rounds_up)).min(T::INFINITY_CODE)
    }
}
