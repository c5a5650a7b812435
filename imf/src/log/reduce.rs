//! The reduction x = 2^k × z, with z near 1.

use core::marker::PhantomData;

use crate::arithmetic::{Bits, Cx, Operand, Precision, Real, fma, select};
use crate::target::{Integers, Native};

/// The integer k of a reduction.
#[derive(Clone, Copy)]
pub(crate) struct Exponent<F: Precision, C> {
    /// -k, in the place of a float's exponent. With this sign, 0 × c + -0 in [`times_plus`](Self::times_plus) is -0.
    field: F::Bits,
    context: PhantomData<C>,
}

impl<F: Precision, C: Cx> Exponent<F, C> {
    /// The weight of the lowest exponent bit in the high word.
    const UNIT: f64 = (1u32 << (F::FRACTION_BITS + 32 - F::WIDTH)) as f64;

    /// The k that brings a positive normal x into [limit / 2, limit), going by the high words.
    #[inline(always)]
    pub(crate) fn of(x: Real<F, C>, limit: f64) -> Self {
        Self::of_ratio(x, Real::constant(limit), 0)
    }

    /// The least k with x < 2^k × y, when y's high word is first raised by some quarters of a binade.
    #[inline(always)]
    pub(crate) fn of_ratio(x: Real<F, C>, y: Real<F, C>, quarters: u32) -> Self {
        Self::of_high_words(x.high_word(), y.high_word().wrapping_add(quarters * const { Self::UNIT as u32 / 4 }))
    }

    /// The least k with x < 2^k × y, given their high words.
    #[inline(always)]
    pub(crate) fn of_high_words(x: u32, y: u32) -> Self {
        let distance = y.wrapping_sub(1).wrapping_sub(x);
        let field = F::Bits::of(u64::from(distance & (Self::UNIT as u32).wrapping_neg()) << (F::WIDTH - 32));
        Self { field, context: PhantomData }
    }

    /// k and z for any positive finite x, even a subnormal one.
    #[inline(always)]
    pub(crate) fn split_any(x: Real<F, C>, limit: f64) -> (Self, Real<F, C>) {
        let (normal, lift) = x.lift_subnormal();
        let k = Self::of(normal, limit);
        (k.plus(-lift), k.remove_from(normal))
    }

    #[inline(always)]
    pub(crate) fn plus(self, step: i32) -> Self {
        Self { field: self.field.wrapping_sub(F::Bits::of(step as u64) << F::FRACTION_BITS), ..self }
    }

    /// Whether k came from anything but a positive normal number, or from one within two binades of the ends.
    #[inline(always)]
    pub(crate) fn is_extreme(self) -> bool {
        !self.negated_in_units().is_within(f64::from(F::BIAS - 1) * Self::UNIT)
    }

    /// x / 2^k, where both are normal.
    #[inline(always)]
    pub(crate) fn remove_from(self, x: Real<F, C>) -> Real<F, C> {
        let (bits, field) = (x.to_bits(), self.field);
        Real::from_bits(if F::SINGLE {
            bits.wrapping_add(field)
        } else {
            F::Bits::of(Native::add_high_word(bits.widen(), field.widen()))
        })
    }

    /// x × 2^k, where both are normal.
    #[inline(always)]
    pub(crate) fn apply_to(self, x: Real<F, C>) -> Real<F, C> {
        Real::from_bits(x.to_bits().wrapping_sub(self.field))
    }

    #[inline(always)]
    pub(crate) fn times(self, factor: f64) -> Real<F, C> {
        self.negated_in_units() * (-factor / Self::UNIT)
    }

    /// k × factor + addend, rounded once.
    #[inline(always)]
    pub(crate) fn times_plus(self, factor: f64, addend: impl Operand<F, C>) -> Real<F, C> {
        fma(self.negated_in_units(), -factor / Self::UNIT, addend)
    }

    /// The field is converted where it stands, and the constants make up for that, which saves a shift.
    #[inline(always)]
    fn negated_in_units(self) -> Real<F, C> {
        let word = (self.field.widen() >> (F::WIDTH - 32)) as i32;
        Real::new(if F::SINGLE { F::from_f32(word as f32) } else { F::from_f64(word.into()) })
    }
}

/// The logarithm in any base of a zero, an infinity, a negative number or a NaN.
#[inline(always)]
pub(crate) fn special_log<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    select(x == 0.0, f64::NEG_INFINITY, select(x < 0.0, f64::NAN, x))
}
