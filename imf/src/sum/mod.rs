//! The exact sum, rounded once.
//!
//! A term first joins three floats, each of which passes its rounding error to the next. That holds terms within about
//! 2^±24 of each other in `f32`, and 2^±53 in `f64`. What the last cannot hold goes to an integer as wide as the format's
//! whole range.

mod fixed;
pub(crate) mod slice;

use core::fmt;
use core::hint::cold_path;

use self::fixed::{Fixed, LIMBS_F32, LIMBS_F64, Mark};
use crate::formats::{Bits, Precision};
use crate::target::{Floats, Native, hints};

/// `f32` or `f64`. No other type can implement it.
#[allow(private_bounds)]
pub trait Summand: Copy + Storage {}

pub(crate) trait Storage: Precision {
    type Words: Copy + Send + Sync + AsRef<[i64]> + AsMut<[i64]>;

    const EMPTY: Self::Words;
}

macro_rules! summands {
    ($($type:ty: $limbs:expr),+) => {$(
        impl Summand for $type {}

        impl Storage for $type {
            type Words = [i64; $limbs + Mark::COUNT];

            const EMPTY: Self::Words = [0; _];
        }
    )+};
}

summands!(f32: LIMBS_F32, f64: LIMBS_F64);

/// A sum that no order of adding or merging changes: it is exact until [`value`](Self::value) rounds it.
///
/// ```
/// let (mut left, mut right) = (imf::Sum::new(), imf::Sum::new());
/// left.add(1e30f32);
/// left.add(0.1);
/// right.add(-1e30);
/// left.merge(&right);
/// assert_eq!(left.value(), 0.1);
/// ```
///
/// It has the same layout on every target, and all zeros are the empty sum. So a kernel can merge into one in global
/// memory, by `thread::atomic_merge`, and the host can read it.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Sum<T: Summand> {
    pub(crate) fixed: Fixed<T>,
    front: [T; 3],
    /// The complement of each term's bits, and 1, all joined by OR.
    signs: T::Bits,
}

impl<T: Summand> Sum<T> {
    /// The sum of nothing.
    #[inline(always)]
    pub fn new() -> Self {
        Self { fixed: Fixed::new(), front: [T::from_f64(0.0); 3], signs: T::Bits::of(0) }
    }

    /// Adds a term.
    #[inline(always)]
    pub fn add(&mut self, term: T) {
        self.signs = self.signs | !term.to_bits() | T::Bits::of(1);
        let [a, b, c] = self.front;
        let (a, rest) = two_sum(a, term);
        let (b, rest) = two_sum(b, rest);
        let (c, mut rest) = two_sum(c, rest);
        let mut front = [a, b, c];
        if rest != T::from_f64(0.0) {
            cold_path();
            // An overflow leaves a NaN, as does a term that is not finite.
            if !(rest.abs() < T::from_f64(f64::INFINITY)) {
                (front, rest) = (self.front, term);
            }
            self.fixed.add(rest);
        }
        self.front = front;
    }

    /// Adds every term of another sum.
    #[inline]
    pub fn merge(&mut self, other: &Self) {
        other.with_settled(|other| self.fixed.merge(other));
    }

    /// The exact sum, rounded to nearest with ties to even; overflow on the way does no harm.
    ///
    /// Any NaN, or both infinities, give NaN. An exact zero is -0 if every term is, and otherwise +0, as is the sum of
    /// nothing.
    ///
    /// Only repeated merging can take a sum past 2^74 times the largest number, where its digits are lost. It is then
    /// infinite, and NaN if as much is taken away again.
    #[inline]
    pub fn value(&self) -> T {
        self.with_settled(Fixed::round)
    }

    #[inline(always)]
    fn with_settled<R>(&self, then: impl FnOnce(&mut Fixed<T>) -> R) -> R {
        let mut fixed = Fixed::new();
        self.settle_into(&mut fixed);
        then(&mut fixed)
    }

    /// Writes all of it as words, which add up from one sum to another. Rust-CUDA would return those in registers.
    #[inline]
    pub(crate) fn settle_into(&self, fixed: &mut Fixed<T>) {
        hints::copy(&self.fixed.words, &mut fixed.words);
        for part in self.front {
            fixed.add(part);
        }
        fixed.mark(Mark::AnyTerm, self.signs != T::Bits::of(0));
        fixed.mark(Mark::Unsigned, self.signs.widen() & T::SIGN_CODE != 0);
        fixed.carry();
    }
}

/// a + b, and its rounding error.
#[inline(always)]
fn two_sum<T: Precision>(a: T, b: T) -> (T, T) {
    let sum = Native::add(a, b);
    let b_part = Native::sub(sum, a);
    (sum, Native::add(Native::sub(a, Native::sub(sum, b_part)), Native::sub(b, b_part)))
}

impl<T: Summand> crate::target::Additive for Sum<T> {
    #[inline]
    fn each_word(&self, mut visit: impl FnMut(usize, i64)) {
        self.with_settled(|fixed| {
            for (index, &word) in hints::rolled(fixed.words.as_mut()).iter().enumerate() {
                visit(index, word);
            }
        });
    }
}

impl<T: Summand> Default for Sum<T> {
    #[inline(always)]
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Summand> Extend<T> for Sum<T> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, terms: I) {
        terms.into_iter().for_each(|term| self.add(term));
    }
}

impl<T: Summand> FromIterator<T> for Sum<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(terms: I) -> Self {
        let mut sum = Self::new();
        sum.extend(terms);
        sum
    }
}

impl<T: Summand + fmt::Debug> fmt::Debug for Sum<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Sum").field(&self.value()).finish()
    }
}
