//! The bodies of the packed operations, for either width of lane.

use crate::target::Sign::{self, Signed, Unsigned};
use crate::target::{Halves, Lanes, Native, Packed, logic};

impl<const WIDTH: u32> Lanes<WIDTH> {
    /// Only the minimum stays negative when negated, and its complement is the maximum.
    #[inline(always)]
    pub(super) fn saturating_neg(a: u32) -> u32 {
        Native::neg_lanes::<WIDTH>(a) ^ Native::spread::<WIDTH>(a & Native::neg_lanes::<WIDTH>(a))
    }

    #[inline(always)]
    pub(super) fn saturating_abs(a: u32) -> u32 {
        Native::abs_lanes::<WIDTH>(a) ^ Native::spread::<WIDTH>(Native::abs_lanes::<WIDTH>(a))
    }

    #[inline(always)]
    pub(super) fn saturating_add(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed => {
                let sum = Native::add_lanes::<WIDTH>(a, b);
                Self::select((a ^ sum) & (b ^ sum), Self::limit_toward(a), sum)
            }
            Unsigned => Native::add_lanes_clamped::<WIDTH>(a, b),
        }
    }

    #[inline(always)]
    pub(super) fn saturating_sub(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed => {
                let difference = Native::sub_lanes::<WIDTH>(a, b);
                Self::select((a ^ b) & (a ^ difference), Self::limit_toward(a), difference)
            }
            Unsigned => Native::sub_lanes_clamped::<WIDTH>(a, b),
        }
    }

    /// The signed minimum in a negative lane, and the maximum in any other.
    #[inline(always)]
    fn limit_toward(a: u32) -> u32 {
        Native::spread::<WIDTH>(a) ^ !Self::TOPS
    }

    /// ⌊(a ^ b) / 2⌋, which is what the bits that differ add to the mean.
    #[inline(always)]
    fn halve_difference(a: u32, b: u32) -> u32 {
        let ones = Self::ONES;
        logic!((a, b, ones) => (a ^ b) & !ones) >> 1
    }

    /// ⌊(a + b) / 2⌋, unsigned.
    #[inline(always)]
    pub(super) fn mean_down(a: u32, b: u32) -> u32 {
        (a & b) + Self::halve_difference(a, b)
    }

    /// (a + b) / 2, with a tie rounded away from zero.
    #[inline(always)]
    pub(super) fn mean(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Unsigned => (a | b) - Self::halve_difference(a, b),
            Signed => {
                // A biased lane has its top bit set unless it is negative.
                let floor = Self::mean_down(a ^ Self::TOPS, b ^ Self::TOPS);
                (floor + (Self::ones_where(floor) & (a ^ b))) ^ Self::TOPS
            }
        }
    }

    /// Whether a and b differ below the top bit, in that bit: any difference carries into it.
    #[inline(always)]
    fn differ_below_tops(a: u32, b: u32) -> u32 {
        let tops = Self::TOPS;
        logic!((a, b, tops) => (a ^ b) & !tops) + !tops
    }

    /// Whether a = b, in each lane's top bit.
    #[inline(always)]
    pub(super) fn equal(a: u32, b: u32) -> u32 {
        let below = Self::differ_below_tops(a, b);
        logic!((a, b, below) => !((a ^ b) | below))
    }

    /// Whether a ≠ b, in each lane's top bit.
    #[inline(always)]
    pub(super) fn unequal(a: u32, b: u32) -> u32 {
        let below = Self::differ_below_tops(a, b);
        logic!((a, b, below) => (a ^ b) | below)
    }

    /// Whether a ≥ b, in each lane's top bit: exactly then does a + !b + 1 carry, and this is that sum halved.
    #[inline(always)]
    pub(super) fn at_least(sign: Sign, a: u32, b: u32) -> u32 {
        let bias = Self::bias(sign);
        logic!((a, b, bias) => (a ^ bias) | !(b ^ bias)) - Self::halve_agreement(a, b)
    }
}

impl Halves {
    /// `chosen`, then whether its high half is a's, then whether its low half is.
    #[inline(always)]
    pub(super) fn with_origins(chosen: u32, a: u32) -> (u32, bool, bool) {
        let (high, low) = Native::equal_halves(chosen, a);
        (chosen, high, low)
    }
}
