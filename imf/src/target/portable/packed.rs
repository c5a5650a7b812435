//! Operations on the bytes or halves of a word.
//!
//! The bodies work on all the lanes at once, and keep carries from crossing between them (Warren, *Hacker's Delight*,
//! chapter 2).

use super::Sign::{self, Signed, Unsigned};
use super::{Integers, logic};
use crate::target::Native;

pub(crate) const BYTES: u32 = 8;
pub(crate) const HALVES: u32 = 16;

/// Each works on lanes of `WIDTH` bits: [`BYTES`] or [`HALVES`].
pub(crate) trait Packed {
    /// Copies each lane's top bit to all its bits.
    #[inline(always)]
    fn spread<const WIDTH: u32>(flags: u32) -> u32 {
        Lanes::<WIDTH>::ones_where(flags) * ((1 << WIDTH) - 1)
    }

    /// a + b, wrapping.
    #[inline(always)]
    fn add_lanes<const WIDTH: u32>(a: u32, b: u32) -> u32 {
        Lanes::<WIDTH>::add_below_tops(a, b) ^ ((a ^ b) & Lanes::<WIDTH>::TOPS)
    }

    /// a - b, wrapping.
    #[inline(always)]
    fn sub_lanes<const WIDTH: u32>(a: u32, b: u32) -> u32 {
        Lanes::<WIDTH>::sub_below_tops(a, b) ^ ((a ^ !b) & Lanes::<WIDTH>::TOPS)
    }

    /// -a, wrapping.
    #[inline(always)]
    fn neg_lanes<const WIDTH: u32>(a: u32) -> u32 {
        Native::sub_lanes::<WIDTH>(0, a)
    }

    /// |a|, wrapping.
    #[inline(always)]
    fn abs_lanes<const WIDTH: u32>(a: u32) -> u32 {
        (a ^ Native::spread::<WIDTH>(a)) + Lanes::<WIDTH>::ones_where(a)
    }

    /// a + b, clamped to unsigned lanes.
    #[inline(always)]
    fn add_lanes_clamped<const WIDTH: u32>(a: u32, b: u32) -> u32 {
        let partial = Lanes::<WIDTH>::add_below_tops(a, b);
        let carries = (a & b) | ((a | b) & partial);
        partial | ((a | b) & Lanes::<WIDTH>::TOPS) | Native::spread::<WIDTH>(carries)
    }

    /// a - b, clamped to unsigned lanes.
    #[inline(always)]
    fn sub_lanes_clamped<const WIDTH: u32>(a: u32, b: u32) -> u32 {
        let (partial, tops) = (Lanes::<WIDTH>::sub_below_tops(a, b), Lanes::<WIDTH>::TOPS);
        let not_below = logic!((a, b, partial) => (a & !b) | ((a | !b) & partial));
        partial & logic!((a, b, tops) => !tops | (a & !b)) & Native::spread::<WIDTH>(not_below)
    }

    #[inline(always)]
    fn max_lanes<const WIDTH: u32>(sign: Sign, a: u32, b: u32) -> u32 {
        Lanes::<WIDTH>::select(Lanes::<WIDTH>::greater(sign, a, b), a, b)
    }

    #[inline(always)]
    fn min_lanes<const WIDTH: u32>(sign: Sign, a: u32, b: u32) -> u32 {
        Lanes::<WIDTH>::select(Lanes::<WIDTH>::greater(sign, a, b), b, a)
    }

    /// |a - b|, as unsigned lanes.
    #[inline(always)]
    fn distance<const WIDTH: u32>(sign: Sign, a: u32, b: u32) -> u32 {
        // No biased lane borrows.
        let bias = Lanes::<WIDTH>::bias(sign);
        (Native::max_lanes::<WIDTH>(sign, a, b) ^ bias) - (Native::min_lanes::<WIDTH>(sign, a, b) ^ bias)
    }

    /// The sum of the lanes' distances.
    #[inline(always)]
    fn total_distance<const WIDTH: u32>(sign: Sign, a: u32, b: u32) -> u32 {
        let distances = Native::distance::<WIDTH>(sign, a, b);
        match WIDTH {
            BYTES => Native::dot_bytes(Unsigned, distances, Bytes::ONES, 0),
            _ => Native::dot_halves_with_bytes::<false>(Unsigned, distances, Bytes::ONES, 0),
        }
    }

    /// The signed maximum of each half, or zero if that is negative.
    #[inline(always)]
    fn max_halves_relu(a: u32, b: u32) -> u32 {
        Halves::select(a & b, 0, Native::max_lanes::<HALVES>(Signed, a, b))
    }

    /// The signed minimum of each half, or zero if that is negative.
    #[inline(always)]
    fn min_halves_relu(a: u32, b: u32) -> u32 {
        Halves::select(a | b, 0, Native::min_lanes::<HALVES>(Signed, a, b))
    }

    /// Whether the high halves are equal, and whether the low halves are.
    #[inline(always)]
    fn equal_halves(a: u32, b: u32) -> (bool, bool) {
        (a >> 16 == b >> 16, a as u16 == b as u16)
    }
}

/// A `u32` seen as lanes of `WIDTH` bits: the steps that the operations share.
pub(crate) struct Lanes<const WIDTH: u32>;

pub(crate) type Bytes = Lanes<BYTES>;
pub(crate) type Halves = Lanes<HALVES>;

impl<const WIDTH: u32> Lanes<WIDTH> {
    /// The lowest bit of each lane.
    pub(crate) const ONES: u32 = u32::MAX / ((1 << WIDTH) - 1);
    /// The top bit of each lane.
    pub(crate) const TOPS: u32 = Self::ONES << (WIDTH - 1);

    /// 1 in each lane whose top bit is set, and 0 in the others.
    #[inline(always)]
    pub(crate) fn ones_where(flags: u32) -> u32 {
        flags >> (WIDTH - 1) & Self::ONES
    }

    /// Lanes of `yes` where the top bit of `flags` is set, and of `no` elsewhere.
    #[inline(always)]
    pub(crate) fn select(flags: u32, yes: u32, no: u32) -> u32 {
        let mask = Native::spread::<WIDTH>(flags);
        logic!((mask, yes, no) => no ^ ((yes ^ no) & mask))
    }

    /// The bits to flip for unsigned lanes with the same order and distances.
    #[inline(always)]
    pub(crate) fn bias(sign: Sign) -> u32 {
        if sign == Signed { Self::TOPS } else { 0 }
    }

    /// ⌊(a ^ !b) / 2⌋, which is what the bits that differ add to the mean of a and !b.
    #[inline(always)]
    pub(crate) fn halve_agreement(a: u32, b: u32) -> u32 {
        let ones = Self::ONES;
        logic!((a, b, ones) => (a ^ !b) & !ones) >> 1
    }

    /// Whether a > b, in each lane's top bit: exactly then does a + !b carry, and this is that sum halved.
    #[inline(always)]
    pub(crate) fn greater(sign: Sign, a: u32, b: u32) -> u32 {
        let bias = Self::bias(sign);
        logic!((a, b, bias) => (a ^ bias) & !(b ^ bias)) + Self::halve_agreement(a, b)
    }

    /// The sum of all but the top bits, which leaves those free for the carries.
    #[inline(always)]
    fn add_below_tops(a: u32, b: u32) -> u32 {
        (a & !Self::TOPS) + (b & !Self::TOPS)
    }

    /// The difference of all but the top bits, each of which is set unless the lane borrowed.
    #[inline(always)]
    fn sub_below_tops(a: u32, b: u32) -> u32 {
        (a | Self::TOPS) - (b & !Self::TOPS)
    }
}
