//! The Bessel functions of the second kind, of orders 0 and 1.

use super::asymptotic::{Kind, hankel};
use super::coefficients::*;
use super::pieces::{END, GRADED_START, Y};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, is_outside, select};
use crate::exp::coefficients::{LN2_F32, LN2_F64};
use crate::log::ln_double_word;

functions! {
    /// Y₀, the Bessel function of the second kind of order 0, within 2 ulp, at all its zeros too. A zero gives -∞, +∞
    /// gives +0, and a negative number NaN.
    #[doc(alias = "__imf_y0f")]
    pub fn y0f(x: f32) -> f32 = y0 where TABULATED;

    /// Y₀, the Bessel function of the second kind of order 0. A zero gives -∞, +∞ gives +0, and a negative number NaN.
    ///
    /// Within 2 ulp for x ≤ 32, at the zeros too; beyond, within 2 ulp of the envelope √(2/(πx)).
    #[doc(alias = "__imf_y0")]
    pub fn y0(x: f64) -> f64 = y0 where TABULATED;

    /// Y₁, the Bessel function of the second kind of order 1, within 2 ulp, at all its zeros too. A zero gives -∞, +∞
    /// gives +0, and a negative number NaN. Overflows to -∞ below 1.87e-39.
    #[doc(alias = "__imf_y1f")]
    pub fn y1f(x: f32) -> f32 = y1 where TABULATED;

    /// Y₁, the Bessel function of the second kind of order 1. A zero gives -∞, +∞ gives +0, and a negative number NaN.
    /// Overflows to -∞ below 3.54e-309.
    ///
    /// Within 2 ulp for x ≤ 32, at the zeros too; beyond, within 2 ulp of the envelope √(2/(πx)).
    #[doc(alias = "__imf_y1")]
    pub fn y1(x: f64) -> f64 = y1 where TABULATED;
}

#[inline(always)]
fn y0<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    second_kind::<0, F, C>(cx, x).round()
}

#[inline(always)]
fn y1<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    second_kind::<1, F, C>(cx, x).round()
}

/// Y before its last rounding.
#[inline(always)]
pub(super) fn second_kind<const ORDER: usize, F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> DoubleWord<F, C> {
    if cx.rare(is_outside(x, GRADED_START, END)) {
        return if x >= END {
            hankel::<ORDER, F, C>(cx, Kind::Second, x)
        } else if !(x > 0.0) {
            DoubleWord::new(select::<F, C>(x == 0.0, f64::NEG_INFINITY, f64::NAN), 0.0)
        } else if ORDER == 0 {
            small_y0(x)
        } else {
            small_y1(x)
        };
    }
    Y[ORDER].at(cx, x)
}

/// Y₀ = 2/π × J₀ ln x + B(x²), below the pieces. All but 2/π × ln x is under a twentieth of the whole.
#[inline(always)]
fn small_y0<F: Precision, C: Cx>(x: Real<F, C>) -> DoubleWord<F, C> {
    let (ln, square) = (ln_positive(x), x * x);
    let factor = square * square.polynomial(F::table(&Y0_LOG_FACTOR_F32, &Y0_LOG_FACTOR_F64));
    let entire = square.polynomial(F::table(&Y0_ENTIRE_F32, &Y0_ENTIRE_F64));
    let leading = ln * DoubleWord::constant(F::pick(TWO_OVER_PI_F32, TWO_OVER_PI_F64));
    DoubleWord { tail: leading.tail + fma(factor, ln.head, entire), ..leading }
}

/// Y₁ = -2/(πx) + 2/π × J₁ ln x + x B(x²), below the pieces. All but the pole is under a hundredth of the whole.
#[inline(always)]
fn small_y1<F: Precision, C: Cx>(x: Real<F, C>) -> DoubleWord<F, C> {
    let square = x * x;
    let factor = square.polynomial(F::table(&Y1_LOG_FACTOR_F32, &Y1_LOG_FACTOR_F64));
    let entire = square.polynomial(F::table(&Y1_ENTIRE_F32, &Y1_ENTIRE_F64));
    let [head, tail] = F::pick(TWO_OVER_PI_F32, TWO_OVER_PI_F64);
    let numerator = DoubleWord::ordered_sum(-head, fma(square, fma(factor, ln_positive(x).head, entire), -tail));
    // Lifted, even a subnormal x has a reciprocal, and only the last product may overflow.
    let lift = Real::<F, C>::power_of_two(64);
    let inverse = (x * lift).recip();
    let quotient = numerator.head * inverse;
    let y1 = DoubleWord::ordered_sum(quotient, (fma(-quotient, x * lift, numerator.head) + numerator.tail) * inverse);
    DoubleWord::new(y1.head * lift, y1.tail * lift)
}

/// ln x for x in (0, 1), which may be subnormal.
#[inline(always)]
fn ln_positive<F: Precision, C: Cx>(x: Real<F, C>) -> DoubleWord<F, C> {
    let ln2 = DoubleWord::constant(F::pick(LN2_F32, LN2_F64));
    ln_double_word(x * Real::power_of_two(64)) - ln2 * Real::constant(64.0)
}
