//! Three floats, each of which passes its rounding error to the next. They hold terms within about 2^±24 of each other
//! in `f32`, and 2^±53 in `f64`.

use crate::formats::{Bits, Precision};
use crate::target::{Directed, Floats, Native, Rounding};
use crate::team::Team;

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Front<T: Precision> {
    pub(super) parts: [T; 3],
    /// The complement of each term's bits, and 1, all joined by OR.
    signs: T::Bits,
}

impl<T: Precision> Front<T> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { parts: [T::from_f64(0.0); 3], signs: T::Bits::of(0) }
    }

    #[inline(always)]
    pub(super) fn note_sign(&mut self, term: T) {
        self.signs = self.signs | !term.to_bits() | T::Bits::of(1);
    }

    #[inline(always)]
    pub(super) fn has_term(self) -> bool {
        self.signs != T::Bits::of(0)
    }

    #[inline(always)]
    pub(super) fn has_unsigned_term(self) -> bool {
        self.signs.widen() & T::SIGN_CODE != 0
    }

    /// The parts with a term added to those from the `FIRST` on, and what they cannot hold. That is NaN after an overflow,
    /// or if the term is not finite.
    #[inline(always)]
    pub(super) fn with<const FIRST: usize>(self, term: T) -> ([T; 3], T) {
        let [a, b, c] = self.parts;
        let (a, rest) = if FIRST == 0 { two_sum(a, term) } else { (a, term) };
        let (b, rest) = two_sum(b, rest);
        let (c, rest) = two_sum(c, rest);
        ([a, b, c], rest)
    }

    /// The sum of all the members' fronts, if each `is_whole` sum and three floats hold it. A NaN tells them all otherwise.
    #[inline(always)]
    pub(super) fn joined<G: Team>(self, is_whole: bool) -> Option<Self> {
        let ([a, b, c], nan) = (self.parts, T::from_f64(f64::NAN));
        let parts = G::combine(
            [a, b, if is_whole { c } else { nan }],
            #[inline(always)]
            |own, other| {
                let ((a, a_error), (b, b_error)) = (two_sum(own[0], other[0]), two_sum(own[1], other[1]));
                let (b, carry_error) = two_sum(b, a_error);
                let [down, up] = [Rounding::Down, Rounding::Up].map(|way| {
                    let add = |x, y| Native::add_rounded(x, y, way);
                    add(add(own[2], other[2]), add(b_error, carry_error))
                });
                [a, b, if down == up { up } else { nan }]
            },
        );
        let flags = G::union(u32::from(self.has_term()) | u32::from(self.has_unsigned_term()) << 31);
        let signs = T::Bits::of(u64::from(flags) << (T::WIDTH - 32));
        is_finite(parts[2]).then_some(Self { parts, signs })
    }

    /// The same sum in parts whose bits do not overlap, unless that overflows. This is Shewchuk's growing of an expansion.
    #[inline(always)]
    pub(super) fn disjoint_parts(self) -> Option<[T; 3]> {
        let [a, b, c] = self.parts;
        let (b, c) = two_sum(b, c);
        let (a, c) = two_sum(a, c);
        let (a, b) = two_sum(a, b);
        is_finite(b).then_some([a, b, c])
    }
}

#[inline(always)]
pub(super) fn is_finite<T: Precision>(x: T) -> bool {
    x.abs() < T::from_f64(f64::INFINITY)
}

/// a + b, and its rounding error.
#[inline(always)]
fn two_sum<T: Precision>(a: T, b: T) -> (T, T) {
    let sum = Native::add(a, b);
    let b_part = Native::sub(sum, a);
    (sum, Native::add(Native::sub(a, Native::sub(sum, b_part)), Native::sub(b, b_part)))
}
