//! The exact sum, rounded once.
//!
//! A term first joins the [`Front`] of three floats. What they cannot hold goes to a [`Fixed`] integer, as wide as the
//! whole range of the format's products.

mod fixed;
mod front;
mod round;
pub(crate) mod slice;

use core::fmt;
use core::hint::cold_path;

use self::fixed::{Fixed, LIMBS_F32, LIMBS_F64, Mark};
use self::front::{Front, is_finite};
use crate::formats::Precision;
use crate::target::{Directed, Floats, Native, Rounding, hints};
use crate::team::Team;

/// `f32` or `f64`. No other type can implement it.
#[allow(private_bounds)]
pub trait Summand: Copy + Storage {}

pub(crate) trait Storage: Precision {
    type Words: Copy + Send + Sync + AsRef<[i64]> + AsMut<[i64]>;

    /// Not a constant, which Rust-CUDA would copy through registers.
    fn empty() -> Self::Words;
}

macro_rules! summands {
    ($($type:ty: $limbs:expr),+) => {$(
        impl Summand for $type {}

        impl Storage for $type {
            type Words = [i64; $limbs + Mark::COUNT];

            #[inline(always)]
            fn empty() -> Self::Words {
                [0; _]
            }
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
    fixed: Fixed<T>,
    front: Front<T>,
}

impl<T: Summand> Sum<T> {
    /// The sum of nothing.
    #[inline(always)]
    pub fn new() -> Self {
        hints::from_zero(|_| {})
    }

    /// Adds a term.
    #[inline(always)]
    pub fn add(&mut self, term: T) {
        self.front.note_sign(term);
        self.add_at::<0>(term);
    }

    /// Adds a × b exactly, even where that is too large or too small for the format.
    ///
    /// ```
    /// let mut sum = imf::Sum::new();
    /// sum.add_product(4097f32, 4097.0);
    /// sum.add_product(-4096.0, 4098.0);
    /// assert_eq!(sum.value(), 1.0);
    /// ```
    #[inline(always)]
    pub fn add_product(&mut self, a: T, b: T) {
        let product = Native::mul(a, b);
        self.front.note_sign(product);
        if splits_exactly(a, b, product) {
            self.add_at::<0>(product);
            self.add_at::<1>(Native::fma_rounded(a, b, Native::neg(product), Rounding::Nearest));
            return;
        }
        cold_path();
        if is_finite(a) && is_finite(b) { self.fixed.add_product(a, b) } else { self.fixed.add(product) }
    }

    #[inline(always)]
    fn add_at<const FIRST: usize>(&mut self, term: T) {
        let (mut parts, mut rest) = self.front.with::<FIRST>(term);
        if rest != T::from_f64(0.0) {
            cold_path();
            if !is_finite(rest) {
                (parts, rest) = (self.front.parts, term);
            }
            self.fixed.add(rest);
        }
        self.front.parts = parts;
    }

    /// Adds every term of another sum.
    #[inline]
    pub fn merge(&mut self, other: &Self) {
        self.fixed.carry();
        other.settle_into(&mut self.fixed);
    }

    /// The sums of all the members, merged.
    #[inline(always)]
    pub(crate) fn merged<G: Team>(&self) -> Self {
        hints::from_zero(
            #[inline(always)]
            |merged: &mut Self| match self.front.joined::<G>(self.fixed.is_empty()) {
                Some(front) => merged.front = front,
                None => {
                    cold_path();
                    self.settle_into(&mut merged.fixed);
                    merged.fixed.join::<G>();
                }
            },
        )
    }

    /// The exact sum, rounded to nearest with ties to even; overflow on the way does no harm.
    ///
    /// Any NaN, or both infinities, give NaN. An exact zero is -0 if every term is, and otherwise +0, as is the sum of
    /// nothing.
    ///
    /// Only repeated merging can take a sum past 2^74 times the largest product, where its digits are lost. It is then
    /// infinite, and NaN if as much is taken away again.
    #[inline]
    pub fn value(&self) -> T {
        self.quotient(1)
    }

    /// The sum over a divisor from 1 to 2^48, rounded once.
    #[inline(always)]
    pub(crate) fn quotient(&self, divisor: u64) -> T {
        self.with_settled(|fixed| fixed.round(divisor))
    }

    #[inline(always)]
    fn with_settled<R>(&self, then: impl FnOnce(&mut Fixed<T>) -> R) -> R {
        let mut scratch = Self::new();
        self.settle_into(&mut scratch.fixed);
        then(&mut scratch.fixed)
    }

    /// Adds all of it to `fixed`, and carries.
    #[inline(never)]
    fn settle_into(&self, fixed: &mut Fixed<T>) {
        fixed.absorb(&self.fixed);
        // Each part is read as it is needed: this function's registers come on top of its caller's.
        for index in hints::rolled_range(3) {
            fixed.add(*hints::element(&self.front.parts, index.min(2) as usize));
        }
        fixed.mark(Mark::AnyTerm, self.front.has_term());
        fixed.mark(Mark::Unsigned, self.front.has_unsigned_term());
        fixed.carry();
    }
}

/// One copy of `visit` serves all three, and they stay in registers.
#[inline(always)]
fn each_of_three<T: Copy>([mut part, mut next, mut last]: [T; 3], mut visit: impl FnMut(T)) {
    for _ in hints::rolled_range(3) {
        visit(part);
        (part, next, last) = (next, last, part);
    }
}

/// Whether a × b is this rounded product and one more float: it is finite, and its error does not underflow.
#[inline(always)]
fn splits_exactly<T: Precision>(a: T, b: T, product: T) -> bool {
    let (zero, least) = (T::from_f64(0.0), T::from_code(u64::from(T::FRACTION_BITS + 3) << T::FRACTION_BITS));
    is_finite(product) & ((product.abs() >= least) | (a == zero) | (b == zero))
}

impl<T: Summand> crate::target::Additive for Sum<T> {
    #[inline(always)]
    fn zero() -> Self {
        Self { fixed: Fixed::new(), front: Front::new() }
    }

    /// No word moves by 2^32 or more.
    #[inline(always)]
    fn each_word(&self, mut visit: impl FnMut(usize, i64)) {
        visit(Mark::Scattered as usize, 1);
        let Some(parts) = self.front.disjoint_parts().filter(|_| self.fixed.is_empty()) else {
            cold_path();
            return self.with_settled(|fixed| fixed.each_word(visit));
        };
        visit(Mark::AnyTerm as usize, self.front.has_term().into());
        visit(Mark::Unsigned as usize, self.front.has_unsigned_term().into());
        each_of_three(parts, |part| Fixed::<T>::each_word_of(part, &mut visit));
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
        hints::from_zero(|sum: &mut Self| sum.extend(terms))
    }
}

impl<T: Summand + fmt::Debug> fmt::Debug for Sum<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Sum").field(&self.value()).finish()
    }
}
