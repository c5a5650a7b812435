//! The Bessel functions of the first kind, of orders 0 and 1.

use super::asymptotic::{Kind, hankel};
use super::pieces::{END, J};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, cases};

functions! {
    heavy;

    /// J₀, the Bessel function of the first kind of order 0, within 2 ulp, at all its zeros too. An infinity gives +0.
    #[doc(alias = "__imf_j0f")]
    pub fn j0f(x: f32) -> f32 = j0 where DEFERS + TABULATED + REFETCHES;

    /// J₀, the Bessel function of the first kind of order 0. An infinity gives +0.
    ///
    /// Within 2 ulp, at all its zeros too.
    #[doc(alias = "__imf_j0")]
    pub fn j0(x: f64) -> f64 = j0 where DEFERS + TABULATED + REFETCHES;

    /// J₁, the Bessel function of the first kind of order 1, within 2 ulp, at all its zeros too. A zero or an infinity
    /// gives a zero of the same sign.
    #[doc(alias = "__imf_j1f")]
    pub fn j1f(x: f32) -> f32 = j1 where DEFERS + TABULATED + REFETCHES;

    /// J₁, the Bessel function of the first kind of order 1. A zero or an infinity gives a zero of the same sign.
    ///
    /// Within 2 ulp, at all its zeros too.
    #[doc(alias = "__imf_j1")]
    pub fn j1(x: f64) -> f64 = j1 where DEFERS + TABULATED + REFETCHES;
}

#[inline(always)]
fn j0<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    first_kind::<0, F, C>(cx, x.abs(), true).round()
}

#[inline(always)]
fn j1<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    first_kind::<1, F, C>(cx, x.abs(), true).round().flip_sign(x.to_bits())
}

/// J of a magnitude, before its last rounding. `at_zeros` is as for [`hankel`].
#[inline(always)]
pub(super) fn first_kind<const ORDER: usize, F: Precision, C: Cx>(
    cx: C,
    x: Real<F, C>,
    at_zeros: bool,
) -> DoubleWord<F, C> {
    cases! { C;
        if cx.rare(x >= END) => hankel::<ORDER, F, C>(cx, Kind::First, x, at_zeros),
        else => const { J[ORDER] }.at(cx, x),
    }
}
