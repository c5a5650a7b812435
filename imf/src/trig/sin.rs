//! The sine and the cosine: ±sin r or ±cos r, by the quadrant of the reduced angle r = head + tail.
//!
//! The two kernels have one shape, which takes in the tail at no cost. With s = head² and v = head × P(s) + tail,
//!
//! ```text
//! sin r ≈ head + v         for P(s) ≈ sin(head) / head - 1
//! cos r ≈ 1 - head × v     for P(s) ≈ (1 - cos(head)) / s
//! ```
//!
//! Error budget in ulp, which is tightest at π/4. The sine: the last step 0.5, taking the tail's slope as 1 0.15, four
//! earlier roundings 0.23, the polynomial 0.04 (0.07 in `f32`). The cosine: the last step 0.5, rounding v 0.2, rounding
//! P 0.16, the rest 0.07. In `f64`, `tools/proofs/` checks both sums for angles below 2^32.

use super::Angle;
use super::coefficients::{COS_F32, COS_F64, SIN_F32, SIN_F64};
use super::polynomials::{PolynomialPair, polynomial_pair};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};

functions! {
    /// The sine of an angle in radians, within 1 ulp however large the angle. An infinity gives NaN.
    #[doc(alias = "__imf_sinf")]
    pub fn sinf(x: f32) -> f32 = sin;

    /// The sine of an angle in radians, within 1 ulp however large the angle. An infinity gives NaN.
    #[doc(alias = "__imf_sin")]
    pub fn sin(x: f64) -> f64 = sin;

    /// The cosine of an angle in radians, within 1 ulp however large the angle. An infinity gives NaN.
    #[doc(alias = "__imf_cosf")]
    pub fn cosf(x: f32) -> f32 = cos;

    /// The cosine of an angle in radians, within 1 ulp however large the angle. An infinity gives NaN.
    #[doc(alias = "__imf_cos")]
    pub fn cos(x: f64) -> f64 = cos;

    /// The results of [`sinf`](crate::sinf()) and [`cosf`](crate::cosf()), from one reduction of the angle.
    #[doc(alias = "__imf_sincosf")]
    pub fn sincosf(x: f32) -> (f32, f32) = sin_cos;

    /// The results of [`sin`](crate::sin()) and [`cos`](crate::cos()), from one reduction of the angle.
    #[doc(alias = "__imf_sincos")]
    pub fn sincos(x: f64) -> (f64, f64) = sin_cos;
}

const KERNELS: PolynomialPair = polynomial_pair!([SIN_F32, COS_F32], [SIN_F64, COS_F64]);

#[inline(always)]
fn sin<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    Angle::reduce(cx, x).sin()
}

#[inline(always)]
fn cos<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    Angle::reduce(cx, x).plus_quadrants(1).sin()
}

#[inline(always)]
fn sin_cos<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> (Real<F, C>, Real<F, C>) {
    Angle::reduce(cx, x).sin_cos()
}

impl<F: Precision, C: Cx> Angle<F, C> {
    /// The sine, within 1 ulp. The cosine is the sine one quadrant on.
    #[inline(always)]
    pub(crate) fn sin(self) -> Real<F, C> {
        let (head, v) = (self.rest.head, self.correction(self.is_odd()));
        select(self.is_odd(), fma(-head, v, 1.0), head + v).flip_sign(self.sign())
    }

    /// The sine and the cosine, each within 1 ulp.
    #[inline(always)]
    pub(crate) fn sin_cos(self) -> (Real<F, C>, Real<F, C>) {
        let (head, v) = (self.rest.head, self.correction(true));
        self.rotate(head + self.correction(false), fma(-head, v, 1.0))
    }

    /// The sine before its last rounding: within 0.45 ulp, and far closer where `rest` is small.
    #[inline(always)]
    pub(crate) fn sin_double_word(self) -> DoubleWord<F, C> {
        let (head, v, odd) = (self.rest.head, self.correction(self.is_odd()), self.is_odd());
        let sum = DoubleWord::fma(v, select(odd, -head, 1.0), select(odd, 1.0, head));
        DoubleWord { head: sum.head.flip_sign(self.sign()), tail: sum.tail.flip_sign(self.sign()) }
    }

    /// v, for the sine of `rest` or for its cosine.
    #[inline(always)]
    fn correction(self, cosine: bool) -> Real<F, C> {
        let DoubleWord { head, tail } = self.rest;
        fma(head, KERNELS.at(head * head, cosine), tail)
    }
}
