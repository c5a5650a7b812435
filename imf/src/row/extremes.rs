//! The greatest and the least, by integers that are ordered as the floats are.

use core::hint::select_unpredictable;

use super::Values;
use crate::arithmetic::{Bits, Cx, Precision, Real};
use crate::target::Floats;
use crate::team::Team;

/// What a NaN does to the greatest.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nans {
    /// Nothing. With no number, the greatest is NaN.
    Lose,
    /// It is the greatest. With no value, that is -∞.
    Win,
}

#[inline(always)]
pub(crate) fn greatest<G: Team, C: Cx, V: Values>(values: &V) -> V::Item {
    greatest_of::<G, C, V>(values, Nans::Lose, |x| x).get()
}

#[inline(always)]
pub(crate) fn least<G: Team, C: Cx, V: Values>(values: &V) -> V::Item {
    (-greatest_of::<G, C, V>(values, Nans::Lose, |x| -x)).get()
}

#[inline(always)]
pub(crate) fn is_same_number<T: Precision>(a: T, b: T) -> bool {
    (a == b) & (a.to_bits() == b.to_bits())
}

/// The greatest of what `map` makes of the values, with -0 below +0.
#[inline(always)]
pub(super) fn greatest_of<G: Team, C: Cx, V: Values>(
    values: &V,
    nans: Nans,
    map: impl Fn(Real<V::Item, C>) -> Real<V::Item, C>,
) -> Real<V::Item, C> {
    let mut most = Real::<V::Item, C>::constant(if nans == Nans::Win { f64::NEG_INFINITY } else { f64::NAN }).get();
    let mut key = key_of(most, nans);
    // A GPU has an instruction for floats, and LLVM vectorises only a search among integers.
    values.for_each(
        #[inline(always)]
        |x| match (map(Real::new(x)).get(), nans) {
            (x, _) if C::Hardware::VECTORISES => key = key.max(key_of(x, nans)),
            (x, Nans::Lose) => most = C::Hardware::max(most, x),
            (x, Nans::Win) => most = C::Hardware::maximum(most, x),
        },
    );
    let key = if C::Hardware::VECTORISES { key } else { key_of(most, nans) }.widen();
    let key = if V::Item::SINGLE { G::greatest([key as u32])[0].into() } else { G::greatest_long(key) };
    Real::new(number_of(Bits::of(key)))
}

/// The sign bit is turned over, and so are the others of a negative number.
#[inline(always)]
fn key_of<T: Precision>(x: T, nans: Nans) -> T::Bits {
    let (bits, zero) = (x.to_bits(), T::Bits::of(0));
    let key = bits ^ (zero.wrapping_sub(bits >> (T::WIDTH - 1)) | T::Bits::of(T::SIGN_CODE));
    select_unpredictable(x.to_f64().is_nan(), if nans == Nans::Win { !zero } else { zero }, key)
}

#[inline(always)]
fn number_of<T: Precision>(key: T::Bits) -> T {
    T::from_bits(key ^ ((key >> (T::WIDTH - 1)).wrapping_sub(T::Bits::of(1)) | T::Bits::of(T::SIGN_CODE)))
}
