//! A float whose every operation rounds the same way on every target.

use core::cmp::Ordering;
use core::marker::PhantomData;
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::{Bits, Cx, Precision};
use crate::target::{Floats, Rounding};

/// An `f32` or `f64` in the context `C`. Its operators round once each, and no compiler may fuse them.
///
/// Constants are written as `f64` whatever the format, and are rounded to it at compile time.
#[derive(Clone, Copy)]
pub(crate) struct Real<F, C>(F, PhantomData<C>);

/// A [`Real`] or a constant.
pub(crate) trait Operand<F, C>: Copy {
    fn value(self) -> F;
}

impl<F: Precision, C: Cx> Operand<F, C> for Real<F, C> {
    #[inline(always)]
    fn value(self) -> F {
        self.0
    }
}

impl<F: Precision, C: Cx> Operand<F, C> for f64 {
    #[inline(always)]
    fn value(self) -> F {
        F::from_f64(self)
    }
}

/// a × b + c, rounded once.
#[inline(always)]
pub(crate) fn fma<F: Precision, C: Cx>(a: Real<F, C>, b: impl Operand<F, C>, c: impl Operand<F, C>) -> Real<F, C> {
    Real::new(C::Hardware::fma(a.0, b.value(), c.value()))
}

/// One of two values that are both computed: no branch, and so no divergence.
#[inline(always)]
pub(crate) fn select<F: Precision, C: Cx>(
    condition: bool,
    yes: impl Operand<F, C>,
    no: impl Operand<F, C>,
) -> Real<F, C> {
    Real::new(core::hint::select_unpredictable(condition, yes.value(), no.value()))
}

impl<F: Precision, C: Cx> Real<F, C> {
    #[inline(always)]
    pub(crate) fn new(value: F) -> Self {
        Self(value, PhantomData)
    }

    #[inline(always)]
    pub(crate) fn constant(value: f64) -> Self {
        Self::new(F::from_f64(value))
    }

    #[inline(always)]
    pub(crate) fn get(self) -> F {
        self.0
    }

    #[inline(always)]
    pub(crate) fn from_bits(bits: F::Bits) -> Self {
        Self::new(F::from_bits(bits))
    }

    #[inline(always)]
    pub(crate) fn to_bits(self) -> F::Bits {
        self.0.to_bits()
    }

    /// The nearest value in another format.
    #[inline(always)]
    pub(crate) fn convert<G: Precision>(self) -> Real<G, C> {
        Real::new(G::from_f64(self.0.to_f64()))
    }

    /// A NaN may keep its sign.
    #[inline(always)]
    pub(crate) fn abs(self) -> Self {
        Self::new(C::Hardware::abs(self.0))
    }

    #[inline(always)]
    pub(crate) fn copysign(self, sign: Self) -> Self {
        Self::new(self.0.copysign(sign.0))
    }

    #[inline(always)]
    pub(crate) fn is_nan(self) -> bool {
        self.0.to_f64().is_nan()
    }

    /// Whether 0 < self < ∞. LLVM turns those two comparisons into a long chain of branches.
    #[inline(always)]
    pub(crate) fn is_positive_finite(self) -> bool {
        let one = F::Bits::of(1);
        self.to_bits().wrapping_sub(one) < Self::constant(f64::INFINITY).to_bits().wrapping_sub(one)
    }

    /// The lesser; one NaN gives the other operand. On x86 a [`select`] is quicker.
    #[inline(always)]
    pub(crate) fn min(self, other: impl Operand<F, C>) -> Self {
        Self::new(C::Hardware::min(self.0, other.value()))
    }

    /// The greater; one NaN gives the other operand. On x86 a [`select`] is quicker.
    #[inline(always)]
    pub(crate) fn max(self, other: impl Operand<F, C>) -> Self {
        Self::new(C::Hardware::max(self.0, other.value()))
    }

    /// The lesser of self and a constant other than zero. A NaN stays a NaN.
    #[inline(always)]
    pub(crate) fn at_most(self, bound: f64) -> Self {
        Self::new(C::Hardware::at_most(self.0, F::from_f64(bound)))
    }

    /// The greater of self and a constant other than zero. A NaN stays a NaN.
    #[inline(always)]
    pub(crate) fn at_least(self, bound: f64) -> Self {
        Self::new(C::Hardware::at_least(self.0, F::from_f64(bound)))
    }

    /// Whether |self| < bound, and so false for a NaN. In `f64` the bound is within 2^±100, and has at most 21 digits.
    #[inline(always)]
    pub(crate) fn is_within(self, bound: f64) -> bool {
        C::Hardware::is_within(self.0, F::from_f64(bound))
    }

    /// Whether |self| ≥ bound, and so false for a NaN. In `f64` the bound is within 2^±100 and is raised to 21 digits,
    /// and a finite self is below 2^1000.
    #[inline(always)]
    pub(crate) fn reaches(self, bound: f64) -> bool {
        let short = f64::from_bits((bound.to_bits() + 0xffff_ffff) & !0xffff_ffff);
        C::Hardware::reaches(self.0, F::from_f64(F::pick(bound, short)))
    }

    /// The nearest integral value in a direction.
    #[inline(always)]
    pub(crate) fn round(self, rounding: Rounding) -> Self {
        Self::new(C::Hardware::round(self.0, rounding))
    }

    /// The sign, the exponent and the leading digits: all of an `f32`, and the half of an `f64` that the GPU keeps in one
    /// register.
    #[inline(always)]
    pub(crate) fn high_word(self) -> u32 {
        (self.to_bits().widen() >> (F::WIDTH - 32)) as u32
    }

    /// Negates if the top bit of `bits` is set; the others do not matter.
    #[inline(always)]
    pub(crate) fn flip_sign(self, bits: F::Bits) -> Self {
        Self::from_bits(self.to_bits() ^ (bits & F::Bits::of(1 << (F::WIDTH - 1))))
    }

    /// The polynomial with these coefficients, lowest degree first, by Horner's rule.
    #[inline(always)]
    pub(crate) fn polynomial(self, coefficients: &[F]) -> Self {
        self.polynomial_times(1.0, coefficients)
    }

    /// That times a power of two, which goes into the coefficients at compile time.
    #[inline(always)]
    pub(crate) fn polynomial_times(self, factor: f64, coefficients: &[F]) -> Self {
        let coefficient = |degree: usize| Self::new(coefficients[degree] * F::from_f64(factor));
        let mut degree = coefficients.len() - 1;
        let mut sum = coefficient(degree);
        while degree > 0 {
            degree -= 1;
            sum = fma(sum, self, coefficient(degree));
        }
        sum
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),+) => {$(
        impl<F: Precision, C: Cx, T: Operand<F, C>> $trait<T> for Real<F, C> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                Self::new(C::Hardware::$method(self.0, other.value()))
            }
        }

        impl<F: Precision, C: Cx> $trait<Real<F, C>> for f64 {
            type Output = Real<F, C>;

            #[inline(always)]
            fn $method(self, other: Real<F, C>) -> Real<F, C> {
                Real::constant(self).$method(other)
            }
        }
    )+};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl<F: Precision, C: Cx> Neg for Real<F, C> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(C::Hardware::neg(self.0))
    }
}

impl<F: Precision, C: Cx, T: Operand<F, C>> PartialEq<T> for Real<F, C> {
    #[inline(always)]
    fn eq(&self, other: &T) -> bool {
        self.0 == other.value()
    }
}

// Each comparison is spelled out, since going through `partial_cmp` leaves branches behind.
impl<F: Precision, C: Cx, T: Operand<F, C>> PartialOrd<T> for Real<F, C> {
    #[inline(always)]
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        self.0.partial_cmp(&other.value())
    }
    #[inline(always)]
    fn lt(&self, other: &T) -> bool {
        self.0 < other.value()
    }
    #[inline(always)]
    fn le(&self, other: &T) -> bool {
        self.0 <= other.value()
    }
    #[inline(always)]
    fn gt(&self, other: &T) -> bool {
        self.0 > other.value()
    }
    #[inline(always)]
    fn ge(&self, other: &T) -> bool {
        self.0 >= other.value()
    }
}

/// A type of a public signature, and its form inside an algorithm.
pub(crate) trait Wrap<C> {
    type Wrapped;

    fn wrap(self) -> Self::Wrapped;
    fn unwrap(wrapped: Self::Wrapped) -> Self;
}

macro_rules! wrap {
    ($($type:ty),+ => $wrapped:ty, |$value:ident| $wrap:expr, $unwrap:expr) => {$(
        impl<C: Cx> Wrap<C> for $type {
            type Wrapped = $wrapped;

            #[inline(always)]
            fn wrap(self) -> Self::Wrapped {
                let $value = self;
                $wrap
            }

            #[inline(always)]
            fn unwrap($value: Self::Wrapped) -> Self {
                $unwrap
            }
        }
    )+};
}

wrap!(f32, f64 => Real<Self, C>, |value| Real::new(value), value.get());
wrap!(bool, i32, u32, i64, u64, half::f16, half::bf16 => Self, |value| value, value);

impl<C, A: Wrap<C>, B: Wrap<C>> Wrap<C> for (A, B) {
    type Wrapped = (A::Wrapped, B::Wrapped);

    #[inline(always)]
    fn wrap(self) -> Self::Wrapped {
        (self.0.wrap(), self.1.wrap())
    }

    #[inline(always)]
    fn unwrap((a, b): Self::Wrapped) -> Self {
        (A::unwrap(a), B::unwrap(b))
    }
}
