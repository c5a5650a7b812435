//! Instructions on whole words.

use super::Nvptx;
use crate::target::Sign::{self, Signed, Unsigned};
use crate::target::{Integers, Portable};

impl Integers for Nvptx {
    /// Left to itself, LLVM rewrites such formulas for machines with two-operand logic, and ptxas cannot put them back
    /// together.
    #[inline(always)]
    fn logic<const TABLE: u8>([a, b, c]: [u32; 3], _value: u32) -> u32 {
        ptx!("lop3.b32 {}, {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c; const TABLE)
    }

    /// LLVM would widen the arithmetic that made the words, though the GPU keeps them in two registers.
    #[inline(always)]
    fn join(low: u32, high: u32) -> u64 {
        ptx!("mov.b64 {}, {{{}, {}}};", reg64 <- reg32 low, reg32 high)
    }

    /// After a shift, LLVM may do the work that follows in 64 bits.
    #[inline(always)]
    fn high_word(x: u64) -> u32 {
        ptx!("{{ .reg .b32 low; mov.b64 {{low, {0}}}, {1}; }}", reg32 <- reg64 x)
    }

    /// A 64-bit sum would cost a carry.
    #[inline(always)]
    fn add_high_word(a: u64, b: u64) -> u64 {
        let high = ((a >> 32) as u32).wrapping_add((b >> 32) as u32);
        Self::join(a as u32, high)
    }

    #[inline(always)]
    fn count_ones_64(x: u64) -> u32 {
        ptx!("popc.b64 {}, {};", reg32 <- reg64 x)
    }

    #[inline(always)]
    fn leading_zeros_64(x: u64) -> u32 {
        ptx!("clz.b64 {}, {};", reg32 <- reg64 x)
    }

    #[inline(always)]
    fn permute(low: u32, high: u32, selector: u32) -> u32 {
        ptx!("prmt.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 selector)
    }

    #[inline(always)]
    fn funnel_left<const CLAMP: bool>(low: u32, high: u32, count: u32) -> u32 {
        match CLAMP {
            true => ptx!("shf.l.clamp.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 count),
            false => ptx!("shf.l.wrap.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 count),
        }
    }

    #[inline(always)]
    fn funnel_right<const CLAMP: bool>(low: u32, high: u32, count: u32) -> u32 {
        match CLAMP {
            true => ptx!("shf.r.clamp.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 count),
            false => ptx!("shf.r.wrap.b32 {}, {}, {}, {};", reg32 <- reg32 low, reg32 high, reg32 count),
        }
    }

    #[inline(always)]
    fn multiply_24(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed => ptx!("mul24.lo.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            Unsigned => ptx!("mul24.lo.u32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        }
    }

    #[inline(always)]
    fn shift_down_64(x: i64, count: u32) -> i64 {
        ptx!("shr.s64 {}, {}, {};", reg64 <- reg64 x, reg32 count)
    }

    #[inline(always)]
    fn add_with_carry_of(a: i64, b: i64, c: u32, d: u32) -> i64 {
        ptx!(
            "{{ .reg .b32 t, al, ah, bl, bh; mov.b64 {{al, ah}}, {1}; mov.b64 {{bl, bh}}, {2}; \
             add.cc.u32 t, {3}, {4}; addc.cc.u32 al, al, bl; addc.u32 ah, ah, bh; mov.b64 {0}, {{al, ah}}; }}",
            reg64 <- reg64 a, reg64 b, reg32 c, reg32 d
        )
    }

    /// LLVM multiplies in 64 bits if an operand came from a shift.
    #[inline(always)]
    fn multiply_wide(a: i32, b: i32) -> i64 {
        ptx!("mul.wide.s32 {}, {}, {};", reg64 <- reg32 a, reg32 b)
    }

    /// LLVM takes a constant above 2^31 for one of 64 bits, which costs a sum more.
    #[inline(always)]
    fn multiply_wide_unsigned(a: u32, b: u32) -> u64 {
        ptx!("mul.wide.u32 {}, {}, {};", reg64 <- reg32 a, reg32 b)
    }

    #[inline(always)]
    fn multiply_high(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed => ptx!("mul.hi.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
            Unsigned => ptx!("mul.hi.u32 {}, {}, {};", reg32 <- reg32 a, reg32 b),
        }
    }

    #[inline(always)]
    fn multiply_high_64(sign: Sign, a: u64, b: u64) -> u64 {
        match sign {
            Signed => ptx!("mul.hi.s64 {}, {}, {};", reg64 <- reg64 a, reg64 b),
            Unsigned => ptx!("mul.hi.u64 {}, {}, {};", reg64 <- reg64 a, reg64 b),
        }
    }

    #[inline(always)]
    fn add_distance(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
        match sign {
            Signed => ptx!("sad.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
            Unsigned => ptx!("sad.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        }
    }

    #[inline(always)]
    fn dot_bytes(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
        match sign {
            Signed => ptx!("dp4a.s32.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
            Unsigned => ptx!("dp4a.u32.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        }
    }

    #[inline(always)]
    fn dot_halves_with_bytes<const HIGH: bool>(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
        match (HIGH, sign) {
            (false, Signed) => ptx!("dp2a.lo.s32.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
            (false, Unsigned) => ptx!("dp2a.lo.u32.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
            (true, Signed) => ptx!("dp2a.hi.s32.s32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
            (true, Unsigned) => ptx!("dp2a.hi.u32.u32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c),
        }
    }

    #[inline(always)]
    fn saturating_add(a: i32, b: i32) -> i32 {
        ptx!("add.sat.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b)
    }

    #[inline(always)]
    fn saturating_sub(a: i32, b: i32) -> i32 {
        ptx!("sub.sat.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b)
    }

    #[inline(always)]
    fn max_relu(a: i32, b: i32) -> i32 {
        if sm_90_integers!() {
            return ptx!("max.relu.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b);
        }
        Portable::max_relu(a, b)
    }

    #[inline(always)]
    fn min_relu(a: i32, b: i32) -> i32 {
        if sm_90_integers!() {
            return ptx!("min.relu.s32 {}, {}, {};", reg32 <- reg32 a, reg32 b);
        }
        Portable::min_relu(a, b)
    }
}
