//! A finite number, before it is rounded.

/// ±`high:low` × 2^(`exponent` - 64). If that is inexact, its last bit is set, and is far below the 53rd.
#[derive(Clone, Copy)]
pub(super) struct Number {
    is_negative: bool,
    high: u64,
    low: u64,
    exponent: i32,
}

impl Number {
    /// ±digits × 2^exponent.
    pub(super) fn new(is_negative: bool, digits: u64, exponent: i32) -> Self {
        Self { is_negative, high: digits, low: 0, exponent }
    }

    /// With its leading digit at bit 61, unless it is zero. Infinity is 2^1024.
    pub(super) fn of_double(x: u64) -> Self {
        let (biased, fraction) = ((x >> 52) as i32 & 0x7ff, x % (1 << 52));
        let digits = fraction | u64::from(biased != 0) << 52;
        let shift = digits.leading_zeros() as i32 - 2;
        Self::new(x >> 63 != 0, digits << shift, biased.max(1) - 1075 - shift)
    }

    pub(super) fn times(self, other: Self) -> Self {
        let halves = |x: u64| (x >> 32, x % (1 << 32));
        let ((a, b), (c, d)) = (halves(self.high), halves(other.high));
        let middle = a * d + b * c + ((b * d) >> 32);
        let (high, low) = (a * c + (middle >> 32), self.high.wrapping_mul(other.high));
        let is_negative = self.is_negative != other.is_negative;
        Self { is_negative, high, low, exponent: self.exponent + other.exponent + 64 }
    }

    /// The sum of a product and a double. Their low zeros keep it exact whenever it can cancel, which gives +0.
    pub(super) fn plus(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        let (a, b) = (self.aligned(exponent), other.aligned(exponent));
        let ((high, low), (b_high, b_low)) =
            (negated_if(a.is_negative, a.high, a.low), negated_if(b.is_negative, b.high, b.low));
        let (low, carry) = low.overflowing_add(b_low);
        let high = high.wrapping_add(b_high).wrapping_add(carry.into());
        let is_negative = (high as i64) < 0;
        let (high, low) = negated_if(is_negative, high, low);
        Self { is_negative, high, low, exponent }
    }

    /// A quotient of doubles, digit by digit.
    pub(super) fn over(self, other: Self) -> Self {
        let (mut digits, mut left) = (0, self.high);
        for _ in 0..60 {
            let fits = left >= other.high;
            (digits, left) = (digits << 1 | u64::from(fits), (left - if fits { other.high } else { 0 }) << 1);
        }
        let is_negative = self.is_negative != other.is_negative;
        Self::new(is_negative, digits | u64::from(left != 0), self.exponent - other.exponent - 59)
    }

    /// The square root of a positive double, digit by digit.
    pub(super) fn root(self) -> Self {
        let (mut digits, mut left, mut unread) = (0, 0, self.high << (self.exponent & 1));
        for _ in 0..60 {
            (left, unread) = (left << 2 | unread >> 62, unread << 2);
            let fits = left > digits << 2;
            (digits, left) = (digits << 1 | u64::from(fits), left - if fits { digits << 2 | 1 } else { 0 });
        }
        Self::new(false, digits | u64::from(left != 0), (self.exponent >> 1) - 28)
    }

    pub(super) fn to_double(self) -> u64 {
        self.rounded_magnitude(52, 1023) | u64::from(self.is_negative) << 63
    }

    pub(super) fn to_single(self) -> u32 {
        self.rounded_magnitude(23, 127) as u32 | u32::from(self.is_negative) << 31
    }

    fn rounded_magnitude(self, fraction_bits: i32, bias: i32) -> u64 {
        let Self { high, low, exponent, .. } = self;
        let (high, low, exponent) = if high == 0 { (low, 0, exponent - 64) } else { (high, low, exponent) };
        if high == 0 {
            return 0;
        }
        let shift = high.leading_zeros();
        let (high, low) = (high << shift | low.unbounded_shr(64 - shift), low << shift);
        let biased = exponent - shift as i32 + 63 + bias;
        // The bits that stay, then a rounding bit and a sticky bit.
        let kept = Self { high, low, exponent: 0, ..self }.aligned(61 - fraction_bits + (1 - biased).max(0));
        let guarded = kept.high | u64::from(kept.low != 0);
        let (infinite, digits) = (2 * bias + 1, (guarded + 1 + (guarded >> 2 & 1)) >> 2);
        // The leading one adds the last unit of the exponent.
        (((biased.clamp(1, infinite) as u64 - 1) << fraction_bits) + digits).min((infinite as u64) << fraction_bits)
    }

    /// The same number, with an exponent that is no less.
    fn aligned(self, exponent: i32) -> Self {
        let count = (exponent - self.exponent).min(127) as u32;
        let (high, low, lost) = if count < 64 { (self.high, self.low, 0) } else { (0, self.high, self.low) };
        let (count, rest) = (count % 64, 64 - count % 64);
        let is_inexact = lost | low.unbounded_shl(rest) != 0;
        let low = high.unbounded_shl(rest) | low >> count | u64::from(is_inexact);
        Self { high: high >> count, low, exponent, ..self }
    }
}

fn negated_if(is_negated: bool, high: u64, low: u64) -> (u64, u64) {
    if is_negated { ((!high).wrapping_add(u64::from(low == 0)), low.wrapping_neg()) } else { (high, low) }
}
