//! Floats of 192 bits, for the few arguments on which two words are not enough.
//!
//! They are made of integers, so every target has the same bits. A sum errs by under 2^-190 of its larger operand, a product
//! by 2^-187 of itself, and a quotient or a root by 2^-184. There is no infinity or NaN. Nothing is inlined: this code is
//! seldom run, and would otherwise be most of every kernel that can reach it.

mod angle;
#[rustfmt::skip]
mod coefficients;
mod exponential;
mod fraction;

use core::ops::{Add, Div, Mul, Neg, Sub};

pub(crate) use angle::WideAngle;
use fraction::Fraction;

use crate::arithmetic::{Bits, Precision};
use crate::target::hints::element;

/// ±`digits` × 2^`exponent`, with digits from 1/2 up unless it is zero.
#[derive(Clone, Copy)]
pub(crate) struct Wide {
    digits: Fraction,
    exponent: i32,
    is_negative: bool,
}

impl Wide {
    /// Zero's exponent, which is below any other.
    const NOTHING: i32 = -1 << 28;

    pub(crate) const PI: Self = Self::constant(coefficients::QUARTER_PI, 2);
    pub(crate) const LN_2: Self = Self::constant(coefficients::LN_2, 0);

    const fn constant(words: [u64; 3], exponent: i32) -> Self {
        Self { digits: Fraction::new(words), exponent, is_negative: false }
    }

    #[inline(always)]
    fn new(digits: Fraction, exponent: i32, is_negative: bool) -> Self {
        let (digits, doublings) = digits.normalised();
        Self { digits, exponent: if digits.high == 0 { Self::NOTHING } else { exponent - doublings }, is_negative }
    }

    /// self × 2^exponent.
    #[inline(always)]
    pub(crate) fn scale(self, exponent: i32) -> Self {
        Self { exponent: self.exponent + exponent, ..self }
    }

    #[inline(always)]
    pub(crate) fn abs(self) -> Self {
        Self { is_negative: false, ..self }
    }

    #[inline(always)]
    pub(crate) fn is_negative(self) -> bool {
        self.is_negative
    }

    /// Whether |self| < 2^exponent.
    #[inline(always)]
    pub(crate) fn is_below(self, exponent: i32) -> bool {
        self.exponent <= exponent
    }

    /// The nearest number of `bits` bits, fewer than 64, if that is within about 2^-160 of self.
    #[inline(always)]
    pub(crate) fn snap_to(self, bits: u32) -> Self {
        let rounded = (self.digits.high >> (63 - bits)).div_ceil(2);
        let short = Self::new(Fraction::new([rounded, 0, 0]), self.exponent + 64 - bits as i32, self.is_negative);
        if (self - short).is_below(self.exponent - 160) { short } else { self }
    }

    /// The nearest `f64`, ties to even.
    #[inline(never)]
    pub(crate) fn to_f64(self) -> f64 {
        self.nearest()
    }

    /// The nearest `f32`, ties to even.
    #[inline(never)]
    pub(crate) fn to_f32(self) -> f32 {
        self.nearest()
    }

    #[inline(always)]
    fn nearest<F: Precision>(self) -> F {
        let field = (self.exponent + F::BIAS - 1).clamp(-70, 2 * F::BIAS + 1);
        let kept = self.digits.shifted_down(63 - F::FRACTION_BITS + (1 - field).max(0) as u32);
        let is_inexact_below = (kept.middle << 1 | kept.low | self.digits.middle | self.digits.low) != 0;
        let step = (kept.middle >> 63) & (kept.high | u64::from(is_inexact_below));
        let magnitude = (((field.max(1) - 1) as u64) << F::FRACTION_BITS) + kept.high + step;
        F::from_bits(F::Bits::of(magnitude.min(F::INFINITY_CODE) | u64::from(self.is_negative) << (F::WIDTH - 1)))
    }

    /// 1/self, by two of Newton's steps from 52 bits. Zero has none.
    #[inline(never)]
    pub(crate) fn recip(self) -> Self {
        let mut y = Self::from(crate::inv(Self { exponent: 0, ..self }.to_f64())).scale(-self.exponent);
        for _ in 0..2 {
            y = y + y * (Self::from(1.0) - self * y);
        }
        y
    }

    /// √|self|, likewise.
    #[inline(never)]
    pub(crate) fn sqrt(self) -> Self {
        if self.digits.high == 0 {
            return self;
        }
        let (x, half) = (self.abs(), self.exponent >> 1);
        let mut y = Self::from(crate::inv(crate::sqrt(x.scale(-2 * half).to_f64()))).scale(-half);
        for _ in 0..2 {
            y = y + (y * (Self::from(1.0) - x * y * y)).scale(-1);
        }
        x * y
    }

    /// The sum of self^i / (first + i × stride)! up to the order `last`, for |self| < 1. It errs by 2^-186 at most.
    #[inline(never)]
    fn factorial_series(self, first: usize, stride: usize, last: usize) -> Self {
        let (terms, _) = coefficients::INVERSE_FACTORIALS.as_chunks::<3>();
        let x = self.digits.shifted_down(self.exponent.unsigned_abs());
        let (mut sum, mut order) = (Fraction::ZERO, last);
        while order >= first {
            let term = Fraction::new(*element(terms, order.wrapping_sub(2).min(terms.len() - 1)));
            sum = term.plus_or_minus(sum.times(x), self.is_negative);
            order = order.saturating_sub(stride);
        }
        Self::new(sum, 0, false)
    }
}

/// Exact, for a finite number.
impl From<f64> for Wide {
    #[inline(never)]
    fn from(x: f64) -> Self {
        let (bits, field) = (x.to_bits(), (x.to_bits() >> 52) as i32 & 0x7ff);
        let digits = bits << 11 & u64::MAX >> 1 | u64::from(field != 0) << 63;
        Self::new(Fraction::new([digits, 0, 0]), field.max(1) - 1022, bits >> 63 != 0)
    }
}

impl Neg for Wide {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { is_negative: !self.is_negative, ..self }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline(never)]
    fn add(self, other: Self) -> Self {
        let is_larger = (self.exponent, self.digits) >= (other.exponent, other.digits);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        // One bit of room takes the carry.
        let aligned = small.digits.shifted_down(large.exponent.abs_diff(small.exponent) + 1);
        let sum = large.digits.shifted_down(1).plus_or_minus(aligned, large.is_negative != small.is_negative);
        Self::new(sum, large.exponent + 1, large.is_negative)
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline(never)]
    fn mul(self, other: Self) -> Self {
        Self::new(
            self.digits.times(other.digits),
            self.exponent + other.exponent,
            self.is_negative != other.is_negative,
        )
    }
}

impl Sub for Wide {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Div for Wide {
    type Output = Self;

    #[inline(always)]
    #[allow(clippy::suspicious_arithmetic_impl)]
    fn div(self, other: Self) -> Self {
        self * other.recip()
    }
}

macro_rules! with_f64 {
    ($($trait:ident $method:ident),+) => {$(
        impl $trait<f64> for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                self.$method(Self::from(other))
            }
        }
    )+};
}

with_f64!(Add add, Sub sub, Mul mul, Div div);

#[cfg(test)]
mod tests;
