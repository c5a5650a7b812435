//! The operations on packed lanes for which some GPU has an instruction.
//!
//! The portable bodies work on all the lanes of a word at once, and keep carries from crossing between them (Warren,
//! *Hacker's Delight*, chapter 2). Most of PTX's video instructions are emulated by ptxas, at no less cost.

use Sign::{Signed, Unsigned};

use super::{dot_bytes, dot_halves_with_bytes, logic};
use crate::primitive::GPU;

/// How the bits of a lane or a word are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Signed,
    Unsigned,
}

impl Sign {
    /// The value of `width` bits from bit `start` up; the width is below 32.
    #[inline(always)]
    pub(crate) fn field(self, word: u32, start: u32, width: u32) -> i32 {
        let at_top = word << (32 - start - width);
        match self {
            Signed => at_top as i32 >> (32 - width),
            Unsigned => (at_top >> (32 - width)) as i32,
        }
    }
}

/// A `u32` seen as lanes of `WIDTH` bits.
pub(crate) struct Lanes<const WIDTH: u32>;

pub(crate) type Bytes = Lanes<8>;
pub(crate) type Halves = Lanes<16>;

impl<const WIDTH: u32> Lanes<WIDTH> {
    /// The lowest bit of each lane.
    pub(crate) const ONES: u32 = u32::MAX / ((1 << WIDTH) - 1);
    /// The top bit of each lane.
    pub(crate) const TOPS: u32 = Self::ONES << (WIDTH - 1);

    /// Whether the GPU takes distances in these lanes.
    pub(crate) const NATIVE_DISTANCE: bool = GPU && WIDTH == 8;

    /// Whether the GPU adds and orders these lanes.
    #[inline(always)]
    pub(crate) fn native() -> bool {
        WIDTH == 16 && sm_90_integers!()
    }

    /// Copies each lane's top bit to all its bits.
    #[inline(always)]
    pub(crate) fn spread(flags: u32) -> u32 {
        match (GPU, WIDTH) {
            (true, 8) => ptx!("prmt.b32 {}, {}, 0, 0xba98;", reg32 <- reg32 flags),
            (true, _) => ptx!("prmt.b32 {}, {}, 0, 0xbb99;", reg32 <- reg32 flags),
            (false, _) => Self::ones_where(flags) * ((1 << WIDTH) - 1),
        }
    }

    /// 1 in each lane whose top bit is set, and 0 in the others.
    #[inline(always)]
    pub(crate) fn ones_where(flags: u32) -> u32 {
        flags >> (WIDTH - 1) & Self::ONES
    }

    /// Lanes of `yes` where the top bit of `flags` is set, and of `no` elsewhere.
    #[inline(always)]
    pub(crate) fn select(flags: u32, yes: u32, no: u32) -> u32 {
        let mask = Self::spread(flags);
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
    pub(crate) fn add_below_tops(a: u32, b: u32) -> u32 {
        (a & !Self::TOPS) + (b & !Self::TOPS)
    }

    /// a + b, wrapping.
    #[inline(always)]
    pub(crate) fn add(a: u32, b: u32) -> u32 {
        if WIDTH == 16 && sm_90_integers!() {
            return ptx!("add.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b);
        }
        Self::add_below_tops(a, b) ^ ((a ^ b) & Self::TOPS)
    }

    /// The difference of all but the top bits, each of which is set unless the lane borrowed.
    #[inline(always)]
    pub(crate) fn sub_below_tops(a: u32, b: u32) -> u32 {
        (a | Self::TOPS) - (b & !Self::TOPS)
    }

    /// a - b, wrapping. PTX has no packed subtraction, but from CUDA 12.6 ptxas folds these negations into the sum.
    #[inline(always)]
    pub(crate) fn sub(a: u32, b: u32) -> u32 {
        if WIDTH == 16 && sm_90_integers!() {
            return ptx!(
                concat!(
                    "{{ .reg .b16 low, high; .reg .b32 negated; mov.b32 {{low, high}}, {2}; neg.s16 low, low; ",
                    "neg.s16 high, high; mov.b32 negated, {{low, high}}; add.s16x2 {0}, {1}, negated; }}"
                ),
                reg32 <- reg32 a, reg32 b
            );
        }
        Self::sub_below_tops(a, b) ^ ((a ^ !b) & Self::TOPS)
    }

    #[inline(always)]
    pub(crate) fn max(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed if WIDTH == 16 && sm_90_integers!() => ptx!("max.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            Unsigned if WIDTH == 16 && sm_90_integers!() => ptx!("max.u16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            _ => Self::select(Self::greater(sign, a, b), a, b),
        }
    }

    #[inline(always)]
    pub(crate) fn min(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed if WIDTH == 16 && sm_90_integers!() => ptx!("min.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            Unsigned if WIDTH == 16 && sm_90_integers!() => ptx!("min.u16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            _ => Self::select(Self::greater(sign, a, b), b, a),
        }
    }

    /// The signed maximum, or zero if that is negative.
    #[inline(always)]
    pub(crate) fn max_relu(a: u32, b: u32) -> u32 {
        if WIDTH == 16 && sm_90_integers!() {
            return ptx!("max.relu.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b);
        }
        Self::select(a & b, 0, Self::max(Signed, a, b))
    }

    /// The signed minimum, or zero if that is negative.
    #[inline(always)]
    pub(crate) fn min_relu(a: u32, b: u32) -> u32 {
        if WIDTH == 16 && sm_90_integers!() {
            return ptx!("min.relu.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b);
        }
        Self::select(a | b, 0, Self::min(Signed, a, b))
    }

    /// |a - b|, as unsigned lanes.
    #[inline(always)]
    pub(crate) fn distance(sign: Sign, a: u32, b: u32) -> u32 {
        match (Self::NATIVE_DISTANCE, sign) {
            (true, Signed) => ptx!("vabsdiff4.u32.s32.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 0u32),
            (true, Unsigned) => ptx!("vabsdiff4.u32.u32.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 0u32),
            // No biased lane borrows.
            (false, _) => (Self::max(sign, a, b) ^ Self::bias(sign)) - (Self::min(sign, a, b) ^ Self::bias(sign)),
        }
    }

    /// The sum of the lanes' distances.
    #[inline(always)]
    pub(crate) fn total_distance(sign: Sign, a: u32, b: u32) -> u32 {
        match (Self::NATIVE_DISTANCE, sign) {
            (true, Signed) => ptx!("vabsdiff4.u32.s32.s32.add {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 0u32),
            (true, Unsigned) => {
                ptx!("vabsdiff4.u32.u32.u32.add {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 0u32)
            }
            (false, _) if WIDTH == 8 => dot_bytes(Unsigned, Self::distance(sign, a, b), Bytes::ONES, 0),
            (false, _) => dot_halves_with_bytes::<false>(Unsigned, Self::distance(sign, a, b), Bytes::ONES, 0),
        }
    }
}

impl Halves {
    /// Whether the high halves are equal, and whether the low halves are. After a `max` or `min` of b, ptxas gets both
    /// from that instruction.
    #[inline(always)]
    pub(crate) fn equal_halves(a: u32, b: u32) -> (bool, bool) {
        macro_rules! equal {
            ($operands:literal) => {{
                let flag: u32 = ptx!(
                    concat!(
                        "{{ .reg .b16 a0, a1, b0, b1; .reg .pred p; mov.b32 {{a0, a1}}, {1}; mov.b32 {{b0, b1}}, {2}; ",
                        "setp.eq.b16 p, ", $operands, "; selp.u32 {0}, 1, 0, p; }}"
                    ),
                    reg32 <- reg32 a, reg32 b
                );
                flag != 0
            }};
        }
        if sm_90_integers!() {
            (equal!("a1, b1"), equal!("a0, b0"))
        } else {
            (a >> 16 == b >> 16, a as u16 == b as u16)
        }
    }
}
