//! Operations on whole words that LLVM does not select by itself.

use Sign::{Signed, Unsigned};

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

/// `logic!((a, b, c) => FORMULA)`: a bitwise formula of three `u32` variables, by [`Integers::logic`].
macro_rules! logic {
    (($a:ident, $b:ident, $c:ident) => $formula:expr) => {{
        // These three bytes hold every combination of three bits, so their image is the truth table.
        const TABLE: u8 = {
            let ($a, $b, $c) = (0xf0, 0xcc, 0xaa);
            $formula
        };
        <$crate::target::Native as $crate::target::Integers>::logic::<TABLE>([$a, $b, $c], $formula)
    }};
}

pub(crate) use logic;

/// Sums and products wrap.
pub(crate) trait Integers {
    /// A bitwise function of three words, given both its truth table and its value. Each bit of the value is bit
    /// 4a + 2b + c of the table.
    #[inline(always)]
    fn logic<const TABLE: u8>(_operands: [u32; 3], value: u32) -> u32 {
        value
    }

    /// `high:low`.
    #[inline(always)]
    fn join(low: u32, high: u32) -> u64 {
        u64::from(high) << 32 | u64::from(low)
    }

    #[inline(always)]
    fn high_word(x: u64) -> u32 {
        (x >> 32) as u32
    }

    /// a + b, where the low word of b is zero.
    #[inline(always)]
    fn add_high_word(a: u64, b: u64) -> u64 {
        a.wrapping_add(b)
    }

    /// By halves, since Rust-CUDA miscompiles every count of the bits of a `u64` or a `u128`.
    #[inline(always)]
    fn count_ones_64(x: u64) -> u32 {
        (x as u32).count_ones() + ((x >> 32) as u32).count_ones()
    }

    /// By halves, likewise.
    #[inline(always)]
    fn leading_zeros_64(x: u64) -> u32 {
        if x >> 32 == 0 { 32 + (x as u32).leading_zeros() } else { ((x >> 32) as u32).leading_zeros() }
    }

    /// Byte i of the result is the byte of `high:low` that nibble i of `selector` names. No nibble may exceed 7.
    #[inline(always)]
    fn permute(low: u32, high: u32, selector: u32) -> u32 {
        let byte = |nibble: u32| (Self::join(low, high) >> (8 * (selector >> (4 * nibble) & 7))) as u8;
        u32::from_le_bytes([byte(0), byte(1), byte(2), byte(3)])
    }

    /// The upper word of `high:low << count`. A count above 32 is 32 if `CLAMP`; otherwise it is taken modulo 32.
    #[inline(always)]
    fn funnel_left<const CLAMP: bool>(low: u32, high: u32, count: u32) -> u32 {
        (Self::join(low, high) << if CLAMP { count.min(32) } else { count % 32 } >> 32) as u32
    }

    /// The lower word of `high:low >> count`, with the count as in [`funnel_left`](Self::funnel_left).
    #[inline(always)]
    fn funnel_right<const CLAMP: bool>(low: u32, high: u32, count: u32) -> u32 {
        (Self::join(low, high) >> if CLAMP { count.min(32) } else { count % 32 }) as u32
    }

    /// The low word of the product of the operands' low 24 bits.
    #[inline(always)]
    fn multiply_24(sign: Sign, a: u32, b: u32) -> u32 {
        sign.field(a, 0, 24).wrapping_mul(sign.field(b, 0, 24)) as u32
    }

    /// x / 2^count, rounded down, for any count.
    #[inline(always)]
    fn shift_down_64(x: i64, count: u32) -> i64 {
        x >> count.min(63)
    }

    /// a + b, and the carry of c + d.
    #[inline(always)]
    fn add_with_carry_of(a: i64, b: i64, c: u32, d: u32) -> i64 {
        a.wrapping_add(b).wrapping_add(i64::from(c.wrapping_add(d) < c))
    }

    #[inline(always)]
    fn multiply_wide(a: i32, b: i32) -> i64 {
        i64::from(a) * i64::from(b)
    }

    #[inline(always)]
    fn multiply_wide_unsigned(a: u32, b: u32) -> u64 {
        u64::from(a) * u64::from(b)
    }

    /// The upper word of the product.
    #[inline(always)]
    fn multiply_high(sign: Sign, a: u32, b: u32) -> u32 {
        match sign {
            Signed => ((i64::from(a as i32) * i64::from(b as i32)) >> 32) as u32,
            Unsigned => ((u64::from(a) * u64::from(b)) >> 32) as u32,
        }
    }

    /// The upper 64 bits of the product.
    #[inline(always)]
    fn multiply_high_64(sign: Sign, a: u64, b: u64) -> u64 {
        match sign {
            Signed => ((i128::from(a as i64) * i128::from(b as i64)) >> 64) as u64,
            Unsigned => ((u128::from(a) * u128::from(b)) >> 64) as u64,
        }
    }

    /// |a - b| + c, where only the sum wraps.
    #[inline(always)]
    fn add_distance(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
        c.wrapping_add(if sign == Signed { (a as i32).abs_diff(b as i32) } else { a.abs_diff(b) })
    }

    /// c plus the products of a's bytes with b's.
    #[inline(always)]
    fn dot_bytes(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
        let term = |at: u32| sign.field(a, at, 8) * sign.field(b, at, 8);
        c.wrapping_add_signed(term(0) + term(8) + term(16) + term(24))
    }

    /// c plus the products of a's halves with the two low bytes of b, or its two `HIGH` bytes.
    #[inline(always)]
    fn dot_halves_with_bytes<const HIGH: bool>(sign: Sign, a: u32, b: u32, c: u32) -> u32 {
        let term = |lane: u32| sign.field(a, 16 * lane, 16) * sign.field(b, 8 * lane + if HIGH { 16 } else { 0 }, 8);
        c.wrapping_add_signed(term(0) + term(1))
    }

    #[inline(always)]
    fn saturating_add(a: i32, b: i32) -> i32 {
        a.saturating_add(b)
    }

    #[inline(always)]
    fn saturating_sub(a: i32, b: i32) -> i32 {
        a.saturating_sub(b)
    }

    /// The greatest of a, b and zero.
    #[inline(always)]
    fn max_relu(a: i32, b: i32) -> i32 {
        a.max(b).max(0)
    }

    /// The lesser of a and b, or zero if that is negative.
    #[inline(always)]
    fn min_relu(a: i32, b: i32) -> i32 {
        a.min(b).max(0)
    }
}
