//! The binary formats, and the one routine that rounds to them.

use super::exact::{Dyadic, Unrounded};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    NearestEven,
    TowardZero,
    Down,
    Up,
}

impl Rounding {
    pub fn to_integer(self, x: f64) -> f64 {
        match self {
            Self::NearestEven => x.round_ties_even(),
            Self::TowardZero => x.trunc(),
            Self::Down => x.floor(),
            Self::Up => x.ceil(),
        }
    }

    /// Whether an inexact magnitude is always cut short.
    fn truncates(self, is_negative: bool) -> bool {
        self == Self::TowardZero || self == if is_negative { Self::Up } else { Self::Down }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Format {
    exponent_bits: u8,
    fraction_bits: u8,
}

impl Format {
    pub const F16: Self = Self { exponent_bits: 5, fraction_bits: 10 };
    pub const BF16: Self = Self { exponent_bits: 8, fraction_bits: 7 };
    pub const TF32: Self = Self { exponent_bits: 8, fraction_bits: 10 };
    pub const F32: Self = Self { exponent_bits: 8, fraction_bits: 23 };
    pub const F64: Self = Self { exponent_bits: 11, fraction_bits: 52 };
    /// The upper word of an `f64`, which is all that `rcp.approx.ftz.f64` works on.
    pub const F64_UPPER: Self = Self { exponent_bits: 11, fraction_bits: 20 };

    pub fn sign_bit(self) -> u64 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    pub fn magnitude(self, bits: u64) -> u64 {
        bits & (self.sign_bit() - 1)
    }

    pub fn infinity(self) -> u64 {
        self.sign_bit() - self.least_normal()
    }

    pub fn one(self) -> u64 {
        (self.bias() as u64) << self.fraction_bits
    }

    /// The NaN that NVIDIA's hardware makes.
    pub fn nan(self) -> u64 {
        if self == Self::F64 { 0xfff8 << 48 } else { self.sign_bit() - 1 }
    }

    pub fn is_nan(self, bits: u64) -> bool {
        self.magnitude(bits) > self.infinity()
    }

    pub fn is_subnormal(self, bits: u64) -> bool {
        (1..self.least_normal()).contains(&self.magnitude(bits))
    }

    /// With `ftz`, turns a subnormal into the zero of its sign.
    pub fn flush(self, bits: u64, ftz: bool) -> u64 {
        if ftz && self.is_subnormal(bits) { bits & self.sign_bit() } else { bits }
    }

    /// The value in the low bits of a register.
    #[inline]
    pub fn widen(self, bits: u64) -> f64 {
        match self {
            Self::F64 => f64::from_bits(bits),
            Self::F64_UPPER => f64::from_bits(bits << 32),
            Self::F32 => f32::from_bits(bits as u32).into(),
            _ => self.widen_by_fields(bits),
        }
    }

    fn widen_by_fields(self, bits: u64) -> f64 {
        let magnitude = match self.magnitude(bits) {
            magnitude if magnitude > self.infinity() => f64::NAN,
            magnitude if magnitude == self.infinity() => f64::INFINITY,
            magnitude => {
                let (significand, exponent) = self.split(magnitude);
                significand as f64 * f64::from_bits(((exponent + Self::F64.bias()) as u64) << 52)
            }
        };
        if bits & self.sign_bit() == 0 { magnitude } else { -magnitude }
    }

    /// A finite magnitude as an integer and the power of two that scales it.
    pub fn split(self, magnitude: u64) -> (u64, i32) {
        let binade = (magnitude >> self.fraction_bits).saturating_sub(1);
        (magnitude - (binade << self.fraction_bits), self.least_exponent() + binade as i32)
    }

    pub fn round(self, value: impl Into<Unrounded>, rounding: Rounding) -> u64 {
        let (is_negative, magnitude) = match value.into() {
            Unrounded::Special(x) if x.is_nan() => return self.nan(),
            Unrounded::Special(x) => (x.is_sign_negative(), if x == 0.0 { 0 } else { self.infinity() }),
            Unrounded::Finite(x) => (x.is_negative, self.round_magnitude(x, rounding)),
        };
        if is_negative { magnitude | self.sign_bit() } else { magnitude }
    }

    /// Rounds for an instruction that may have `.ftz`. That flushes an `f32` which is still subnormal when rounded to
    /// full precision, as twice its value is.
    pub fn round_and_flush(self, value: Unrounded, rounding: Rounding, ftz: bool) -> u64 {
        let bits = self.round(value, rounding);
        let is_tiny = |x: Dyadic| {
            self.round_magnitude(Dyadic { exponent: x.exponent + 1, ..x }, rounding) < 2 * self.least_normal()
        };
        match value {
            Unrounded::Finite(x) if ftz && self == Self::F32 && is_tiny(x) => bits & self.sign_bit(),
            _ => self.flush(bits, ftz),
        }
    }

    fn round_magnitude(self, x: Dyadic, rounding: Rounding) -> u64 {
        let truncates = rounding.truncates(x.is_negative);
        let x = x.normalized();
        let last_place = (x.exponent + Dyadic::TOP_BIT - i32::from(self.fraction_bits)).max(self.least_exponent());
        // Dropping 127 bits already leaves zero and less than a half, as any longer shift would.
        let dropped = (last_place - x.exponent).min(127);
        let (kept, rest, half) = (x.significand >> dropped, x.significand & ((1 << dropped) - 1), 1 << (dropped - 1));
        let increments = match rounding {
            Rounding::NearestEven => rest > half || rest == half && kept % 2 == 1,
            _ => rest != 0 && !truncates,
        };
        // The leading bit, and any carry out of the fraction, add themselves to the exponent field.
        let binade = (last_place - self.least_exponent()) as u128;
        let magnitude = (binade << self.fraction_bits) + kept + u128::from(increments);
        magnitude.min((self.infinity() - u64::from(truncates)).into()) as u64
    }

    fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    fn least_normal(self) -> u64 {
        1 << self.fraction_bits
    }

    /// The exponent of the least subnormal.
    fn least_exponent(self) -> i32 {
        1 - self.bias() - i32::from(self.fraction_bits)
    }
}
