//! The inverse hyperbolic functions. Each is a logarithm whose argument is never rounded to one word, so one formula
//! serves down to zero and no warp diverges.

use super::coefficients::{ATANH_F32, ATANH_F64, LN2_F32, LN2_F64};
use super::kernel::{LIMIT, ln_of_sum, ln_reduced, reciprocal};
use super::logarithm::{Natural, log_of_any};
use super::reduce::{Exponent, or_special};
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real, fma, select};

functions! {
    /// The inverse hyperbolic sine, within 1 ulp. It is odd, and a zero or an infinity is returned as it is.
    #[doc(alias = "__imf_asinhf")]
    pub fn asinhf(x: f32) -> f32 = asinh;

    /// The inverse hyperbolic sine, within 1 ulp. It is odd, and a zero or an infinity is returned as it is.
    #[doc(alias = "__imf_asinh")]
    pub fn asinh(x: f64) -> f64 = asinh;

    /// The inverse hyperbolic cosine, within 1 ulp. 1 gives +0, and anything less NaN.
    #[doc(alias = "__imf_acoshf")]
    pub fn acoshf(x: f32) -> f32 = acosh;

    /// The inverse hyperbolic cosine, within 1 ulp. 1 gives +0, and anything less NaN.
    #[doc(alias = "__imf_acosh")]
    pub fn acosh(x: f64) -> f64 = acosh;

    /// The inverse hyperbolic tangent, within 1 ulp. It is odd; ±1 gives ±∞, and anything beyond NaN.
    #[doc(alias = "__imf_atanhf")]
    pub fn atanhf(x: f32) -> f32 = atanh;

    /// The inverse hyperbolic tangent, within 1 ulp. It is odd; ±1 gives ±∞, and anything beyond NaN.
    #[doc(alias = "__imf_atanh")]
    pub fn atanh(x: f64) -> f64 = atanh;
}

/// Below this x² is moderate. From it on, asinh x and acosh x are ln 2x to 100 bits.
pub(crate) const HUGE: f64 = (1u64 << 49) as f64;

/// ln(|x| + √(x² + 1)). Error budget in `f64`, in ulp: the logarithm 0.86 and its argument 0.02.
#[inline(always)]
fn asinh<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let sinh = x.abs();
    if cx.rare(!(sinh < HUGE)) {
        return ln_of_twice(sinh).copysign(x);
    }
    let square = DoubleWord::fma(x, x, 1.0);
    let cosh = square.head.sqrt_moderate();
    let residual = fma(-cosh, cosh, square.head) + square.tail;
    let mut slope = rough_ratio(0.5, cosh);
    if !F::SINGLE {
        // An ulp of cosh is up to four of the result. Without this Newton step the error would reach 0.08 of one.
        slope = rough_ratio(1.0, cosh) * fma(-cosh, slope, 1.0);
    }
    let sum = DoubleWord::ordered_sum(cosh, sinh);
    ln_of_sum(DoubleWord::new(sum.head, fma(residual, slope, sum.tail))).copysign(x)
}

/// ln(x + √(x² - 1)). Error budget in `f64`, in ulp: the logarithm 0.86 and its argument 0.04.
#[inline(always)]
fn acosh<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    if cx.rare(!((x > 1.0) & (x < HUGE))) {
        return acosh_at_the_ends(x);
    }
    let sinh = fma(x, x, -1.0).sqrt_moderate();
    let square = DoubleWord::product(x, x);
    let residual = fma(-sinh, sinh, square.head - 1.0) + square.tail;
    let sum = DoubleWord::ordered_sum(x, sinh);
    ln_of_sum(DoubleWord::new(sum.head, fma(residual, rough_ratio(0.5, sinh), sum.tail)))
}

/// `power_of_two` / x, good enough for what rounding took from a root x, which is its residual / 2x.
///
/// Subtracting the bits gives the chord over x's binade. That is at most 1/8 too large, and its error vanishes at
/// x = 1, as a small asinh needs.
#[inline(always)]
fn rough_ratio<F: Precision, C: Cx>(power_of_two: f64, x: Real<F, C>) -> Real<F, C> {
    let pivot = F::from_f64(power_of_two).to_bits().wrapping_add(F::from_f64(1.0).to_bits());
    Real::from_bits(pivot.wrapping_sub(x.to_bits()))
}

/// acosh x, unless x is between 1 and [`HUGE`].
#[inline(always)]
pub(crate) fn acosh_at_the_ends<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    select(x > 1.0, ln_of_twice(x), select(x == 1.0, 0.0, f64::NAN))
}

/// ln 2x, for an x that is at least 1, or a NaN.
#[inline(always)]
pub(crate) fn ln_of_twice<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    let k = Exponent::of(x, LIMIT);
    or_special(x, ln_reduced(k.plus(1), k.remove_from(x) - 1.0))
}

/// Error budget in `f64`, in ulp: the last two sums 0.75 as in [`ln_reduced`], rounding the excess 0.07, the rest 0.05.
#[inline(always)]
fn atanh<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    if cx.rare(!ReducedTanh::takes(x)) {
        return atanh_at_the_ends(x);
    }
    let ReducedTanh { k, numerator, excess } = ReducedTanh::new(x.abs());
    let inverse = reciprocal(excess + 2.0);
    let s = numerator * inverse;
    let residual = fma(-s, excess, fma(s, -2.0, numerator));

    let [ln2_head, ln2_tail] = F::pick(LN2_F32, LN2_F64);
    let square = s * s;
    let tail = fma(residual, inverse, k.times(ln2_tail / 2.0));
    let tail = fma(s * square, square.polynomial(F::table(&ATANH_F32, &ATANH_F64)), tail);
    k.times_plus(ln2_head / 2.0, s + tail).copysign(x)
}

/// The reduction atanh x = k ln 2 / 2 + atanh s, where s = `numerator` / (2 + `excess`) is in [-1/9, 3/11].
///
/// It is the logarithm's reduction of (1 + x) / (1 - x), with the two divisions made one:
/// s = ((1 + x) - 2^k (1 - x)) / ((1 + x) + 2^k (1 - x)). Up to x = 1/4, k is 0 and s is x.
pub(crate) struct ReducedTanh<F: Precision, C> {
    pub(crate) k: Exponent<F, C>,
    pub(crate) numerator: Real<F, C>,
    pub(crate) excess: Real<F, C>,
}

impl<F: Precision, C: Cx> ReducedTanh<F, C> {
    /// Whether |x| is far enough below 1 for 2^k + 1 to be exact.
    #[inline(always)]
    pub(crate) fn takes(x: Real<F, C>) -> bool {
        x.abs() < 1.0 - 1.0 / f64::from(1 << 21)
    }

    /// Reduces an x that is not negative.
    #[inline(always)]
    pub(crate) fn new(x: Real<F, C>) -> Self {
        // With this margin k leaves 0 at x = 1/4. Below that the numerator would be rounded.
        let k = Exponent::of_ratio(1.0 + x, 1.0 - x, 0.75);
        let power = k.apply_to(Real::constant(1.0));
        let (less, more) = (power - 1.0, power + 1.0);
        Self { k, numerator: fma(x, more, -less), excess: fma(-x, less, less) }
    }
}

/// atanh x, for an x that [`ReducedTanh`] does not take. The result is over 7, so two roundings in the ratio are small.
#[inline(always)]
pub(crate) fn atanh_at_the_ends<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    (log_of_any::<Natural, F, C>((1.0 + x.abs()) / (1.0 - x.abs())) * 0.5).copysign(x)
}
