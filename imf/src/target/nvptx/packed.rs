//! Every GPU takes distances between bytes, and sm_90 adds and orders halves. ptxas emulates the rest of PTX's video
//! instructions, at no less cost than the portable bodies.

use super::Nvptx;
use crate::target::Sign::{self, Signed, Unsigned};
use crate::target::{BYTES, HALVES, Halves, Packed, Portable};

/// Whether the GPU adds and orders lanes of `WIDTH` bits.
macro_rules! has_lanes {
    () => {
        WIDTH == HALVES && sm_90_integers!()
    };
}

impl Packed for Nvptx {
    #[inline(always)]
    fn spread<const WIDTH: u32>(flags: u32) -> u32 {
        match WIDTH {
            BYTES => ptx!("prmt.b32 {}, {}, 0, 0xba98;", reg32 <- reg32 flags),
            _ => ptx!("prmt.b32 {}, {}, 0, 0xbb99;", reg32 <- reg32 flags),
        }
    }

    #[inline(always)]
    fn add_lanes<const WIDTH: u32>(a: u32, b: u32) -> u32 {
        if has_lanes!() {
            return ptx!("add.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b);
        }
        Portable::add_lanes::<WIDTH>(a, b)
    }

    /// PTX has no packed subtraction, but from CUDA 12.6 ptxas folds these negations into the sum.
    #[inline(always)]
    fn sub_lanes<const WIDTH: u32>(a: u32, b: u32) -> u32 {
        if has_lanes!() {
            return ptx!(
                concat!(
                    "{{ .reg .b16 low, high; .reg .b32 negated; mov.b32 {{low, high}}, {2}; neg.s16 low, low; ",
                    "neg.s16 high, high; mov.b32 negated, {{low, high}}; add.s16x2 {0}, {1}, negated; }}"
                ),
                reg32 <- reg32 a, reg32 b
            );
        }
        Portable::sub_lanes::<WIDTH>(a, b)
    }

    /// ptxas would fold the zero of a difference away, and then negate each half by itself.
    #[inline(always)]
    fn neg_lanes<const WIDTH: u32>(a: u32) -> u32 {
        if has_lanes!() { Self::add_lanes::<WIDTH>(!a, Halves::ONES) } else { Portable::neg_lanes::<WIDTH>(a) }
    }

    #[inline(always)]
    fn abs_lanes<const WIDTH: u32>(a: u32) -> u32 {
        if WIDTH == BYTES {
            Self::distance::<WIDTH>(Signed, a, 0)
        } else if has_lanes!() {
            Self::max_lanes::<WIDTH>(Signed, Self::neg_lanes::<WIDTH>(a), a)
        } else {
            Portable::abs_lanes::<WIDTH>(a)
        }
    }

    #[inline(always)]
    fn add_lanes_clamped<const WIDTH: u32>(a: u32, b: u32) -> u32 {
        // There is room for !a more.
        if has_lanes!() {
            a + Self::min_lanes::<WIDTH>(Unsigned, !a, b)
        } else {
            Portable::add_lanes_clamped::<WIDTH>(a, b)
        }
    }

    #[inline(always)]
    fn sub_lanes_clamped<const WIDTH: u32>(a: u32, b: u32) -> u32 {
        if has_lanes!() {
            Self::max_lanes::<WIDTH>(Unsigned, a, b) - b
        } else {
            Portable::sub_lanes_clamped::<WIDTH>(a, b)
        }
    }

    #[inline(always)]
    fn max_lanes<const WIDTH: u32>(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed if has_lanes!() => ptx!("max.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            Unsigned if has_lanes!() => ptx!("max.u16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            _ => Portable::max_lanes::<WIDTH>(sign, a, b),
        }
    }

    #[inline(always)]
    fn min_lanes<const WIDTH: u32>(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed if has_lanes!() => ptx!("min.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            Unsigned if has_lanes!() => ptx!("min.u16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            _ => Portable::min_lanes::<WIDTH>(sign, a, b),
        }
    }

    #[inline(always)]
    fn distance<const WIDTH: u32>(sign: Sign, a: u32, b: u32) -> u32 {
        match (WIDTH, sign) {
            (BYTES, Signed) => ptx!("vabsdiff4.u32.s32.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 0u32),
            (BYTES, Unsigned) => ptx!("vabsdiff4.u32.u32.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 0u32),
            _ => Portable::distance::<WIDTH>(sign, a, b),
        }
    }

    #[inline(always)]
    fn total_distance<const WIDTH: u32>(sign: Sign, a: u32, b: u32) -> u32 {
        match (WIDTH, sign) {
            (BYTES, Signed) => ptx!("vabsdiff4.u32.s32.s32.add {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 0u32),
            (BYTES, Unsigned) => {
                ptx!("vabsdiff4.u32.u32.u32.add {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 0u32)
            }
            _ => Portable::total_distance::<WIDTH>(sign, a, b),
        }
    }

    #[inline(always)]
    fn max_halves_relu(a: u32, b: u32) -> u32 {
        if sm_90_integers!() {
            return ptx!("max.relu.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b);
        }
        Portable::max_halves_relu(a, b)
    }

    #[inline(always)]
    fn min_halves_relu(a: u32, b: u32) -> u32 {
        if sm_90_integers!() {
            return ptx!("min.relu.s16x2 {}, {}, {};", reg32 <- reg32 a, reg32 b);
        }
        Portable::min_halves_relu(a, b)
    }

    /// After a `max` or `min` of b, ptxas gets both flags from that instruction.
    #[inline(always)]
    fn equal_halves(a: u32, b: u32) -> (bool, bool) {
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
        if sm_90_integers!() { (equal!("a1, b1"), equal!("a0, b0")) } else { Portable::equal_halves(a, b) }
    }
}
