//! A float with operators and methods, for code that is generic over `num-traits`.

#[cfg(feature = "approx")]
mod approximately;
#[cfg(feature = "num-traits")]
mod companions;
#[cfg(feature = "num-traits")]
mod float;

use core::fmt;
use core::iter::{Product, Sum};
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign};

use crate::generic::{self, Float};

/// An `f16`, `bf16`, `f32` or `f64` whose arithmetic is imf's, with the same bits on the GPU and the host.
///
/// No compiler fuses its operators, and `%` is exact. With the default feature `num-traits` it implements
/// `num_traits::Float` and its companions, so that existing generic code runs in a kernel. The feature `approx` adds
/// that crate's comparisons.
///
/// ```
/// use imf::Num;
///
/// fn logistic<T: num_traits::Float>(x: T) -> T {
///     T::one() / (T::one() + (-x).exp())
/// }
///
/// assert_eq!(logistic(Num(2.0f32)), Num(1.0 / (1.0 + imf::expf(-2.0))));
/// ```
#[derive(Clone, Copy, Default, Debug, PartialEq, PartialOrd)]
#[repr(transparent)]
pub struct Num<T>(pub T);

macro_rules! operators {
    ($($trait:ident $method:ident, $assign_trait:ident $assign:ident = $function:ident;)+) => {$(
        impl<T: Float> $trait for Num<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(generic::$function(self.0, other.0))
            }
        }

        impl<T: Float> $trait<&Self> for Num<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: &Self) -> Self {
                self.$method(*other)
            }
        }

        impl<T: Float> $trait<Num<T>> for &Num<T> {
            type Output = Num<T>;

            #[inline(always)]
            fn $method(self, other: Num<T>) -> Num<T> {
                (*self).$method(other)
            }
        }

        impl<T: Float> $trait<&Num<T>> for &Num<T> {
            type Output = Num<T>;

            #[inline(always)]
            fn $method(self, other: &Num<T>) -> Num<T> {
                (*self).$method(other)
            }
        }

        impl<T: Float> $assign_trait for Num<T> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = (*self).$method(other);
            }
        }

        impl<T: Float> $assign_trait<&Self> for Num<T> {
            #[inline(always)]
            fn $assign(&mut self, other: &Self) {
                *self = (*self).$method(*other);
            }
        }
    )+};
}

operators! {
    Add add, AddAssign add_assign = add;
    Sub sub, SubAssign sub_assign = sub;
    Mul mul, MulAssign mul_assign = mul;
    Div div, DivAssign div_assign = div;
    Rem rem, RemAssign rem_assign = fmod;
}

impl<T: Float> Neg for Num<T> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(T::from_code(self.0.code() ^ T::SIGN_CODE))
    }
}

impl<T: Float> Sum for Num<T> {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self(generic::from_f64(-0.0)), Add::add)
    }
}

impl<T: Float> Product for Num<T> {
    #[inline]
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self(generic::from_f64(1.0)), Mul::mul)
    }
}

impl<T: Float> From<T> for Num<T> {
    #[inline(always)]
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl<T: fmt::Display> fmt::Display for Num<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
