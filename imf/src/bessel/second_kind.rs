//! The Bessel functions of the second kind, of orders 0 and 1.

use super::asymptotic::{Kind, hankel};
use super::coefficients::*;
use super::pieces::{END, GRADED_START, Y};
use super::singularity::Singularity;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, cases, is_outside, select};

functions! {
    heavy;

    /// Y₀, the Bessel function of the second kind of order 0, within 2 ulp, at all its zeros too. A zero gives -∞, +∞
    /// gives +0, and a negative number NaN.
    #[doc(alias = "__imf_y0f")]
    pub fn y0f(x: f32) -> f32 = y0 where DEFERS + TABULATED + REFETCHES;

    /// Y₀, the Bessel function of the second kind of order 0. A zero gives -∞, +∞ gives +0, and a negative number NaN.
    ///
    /// Within 2 ulp, at all its zeros too.
    #[doc(alias = "__imf_y0")]
    pub fn y0(x: f64) -> f64 = y0 where DEFERS + TABULATED + REFETCHES;

    /// Y₁, the Bessel function of the second kind of order 1, within 2 ulp, at all its zeros too. A zero gives -∞, +∞
    /// gives +0, and a negative number NaN. Overflows to -∞ below 1.87e-39.
    #[doc(alias = "__imf_y1f")]
    pub fn y1f(x: f32) -> f32 = y1 where DEFERS + TABULATED + REFETCHES;

    /// Y₁, the Bessel function of the second kind of order 1. A zero gives -∞, +∞ gives +0, and a negative number NaN.
    /// Overflows to -∞ below 3.54e-309.
    ///
    /// Within 2 ulp, at all its zeros too.
    #[doc(alias = "__imf_y1")]
    pub fn y1(x: f64) -> f64 = y1 where DEFERS + TABULATED + REFETCHES;
}

#[inline(always)]
fn y0<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    second_kind::<0, F, C>(cx, x, true).round()
}

#[inline(always)]
fn y1<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    second_kind::<1, F, C>(cx, x, true).round()
}

/// Y before its last rounding. `at_zeros` is as for [`hankel`].
#[inline(always)]
pub(super) fn second_kind<const ORDER: usize, F: Precision, C: Cx>(
    cx: C,
    x: Real<F, C>,
    at_zeros: bool,
) -> DoubleWord<F, C> {
    cases! { C;
        if cx.rare(is_outside(x, GRADED_START, END)) => cases! { C;
            if x >= END => hankel::<ORDER, F, C>(cx, Kind::Second, x, at_zeros),
            if !(x > 0.0) => DoubleWord::new(select::<F, C>(x == 0.0, f64::NEG_INFINITY, f64::NAN), 0.0),
            else => if ORDER == 0 { Y0.logarithm(x) } else { Y1.pole(x) },
        },
        else => const { Y[ORDER] }.at(cx, x),
    }
}

const Y0: Singularity<3, 5> = Singularity {
    weight: [TWO_OVER_PI_F32, TWO_OVER_PI_F64],
    factor: (Y0_LOG_FACTOR_F32, Y0_LOG_FACTOR_F64),
    entire: (Y0_ENTIRE_F32, Y0_ENTIRE_F64),
};

const Y1: Singularity<2, 4> = Singularity {
    factor: (Y1_LOG_FACTOR_F32, Y1_LOG_FACTOR_F64),
    entire: (Y1_ENTIRE_F32, Y1_ENTIRE_F64),
    weight: Y0.weight,
};
