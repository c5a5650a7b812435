//! The inverse hyperbolic functions. Each is like a logarithm of the distance from a singularity, so it is
//! [tabulated](crate::arithmetic::Piece) in four pieces to each binade of that distance. Past the tables the
//! logarithm itself serves. `atanh` in `f64` is quicker by the logarithm's reduction.

use super::coefficients::{ATANH_F64, LN2_F64};
use super::hyperbolic_coefficients::*;
use super::kernel::{LIMIT, ln_reduced, reciprocal};
use super::logarithm::{Natural, log_of_any};
use super::reduce::Exponent;
use crate::arithmetic::{Bits, Cx, Precision, Real, Table, fma, select, steps_from, table};

functions! {
    /// The inverse hyperbolic sine, within 1 ulp. It is odd, and a zero or an infinity is returned as it is.
    #[doc(alias = "__imf_asinhf")]
    pub fn asinhf(x: f32) -> f32 = asinh where TABULATED;

    /// The inverse hyperbolic sine, within 1 ulp. It is odd, and a zero or an infinity is returned as it is.
    #[doc(alias = "__imf_asinh")]
    pub fn asinh(x: f64) -> f64 = asinh where TABULATED;

    /// The inverse hyperbolic cosine, within 1 ulp. 1 gives +0, and anything less NaN.
    #[doc(alias = "__imf_acoshf")]
    pub fn acoshf(x: f32) -> f32 = acosh where TABULATED;

    /// The inverse hyperbolic cosine, within 1 ulp. 1 gives +0, and anything less NaN.
    #[doc(alias = "__imf_acosh")]
    pub fn acosh(x: f64) -> f64 = acosh where TABULATED;

    /// The inverse hyperbolic tangent, within 1 ulp. It is odd; ±1 gives ±∞, and anything beyond NaN.
    #[doc(alias = "__imf_atanhf")]
    pub fn atanhf(x: f32) -> f32 = atanh_single where TABULATED;

    /// The inverse hyperbolic tangent, within 1 ulp. It is odd; ±1 gives ±∞, and anything beyond NaN.
    #[doc(alias = "__imf_atanh")]
    pub fn atanh(x: f64) -> f64 = atanh_double;
}

/// Below this x² is moderate. From it on, asinh x and acosh x are ln 2x to 100 bits.
pub(crate) const HUGE: f64 = (1u64 << 49) as f64;

/// The tables have 2^this pieces to a binade.
const STEP_BITS: u32 = 2;

/// Error budget, in ulp: the last two roundings 0.75 and the table 0.15.
#[inline(always)]
fn asinh<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    const PIECES: usize = ASINH_F32[0].len();
    const TABLE: Table<PIECES> = table!(f32: ASINH_F32, f64: ASINH_F64);

    let a = x.abs();
    let index = steps_from(ASINH_SHIFT, STEP_BITS, a + ASINH_SHIFT);
    if cx.rare(index >= PIECES as u32) {
        return ln_of_twice(plus_fraction(a, 0.25)).copysign(x);
    }
    TABLE.piece(cx, index, a).round_near_zero().copysign(x)
}

/// Error budget, in ulp: the last rounding 0.5, the table 0.2 and the slope 0.07.
#[inline(always)]
pub(super) fn acosh<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    const PIECES: usize = ACOSH_F32[0].len();
    const TABLE: Table<PIECES> = table!(f32: ACOSH_F32, f64: ACOSH_F64);

    let t = x - 1.0;
    let index = steps_from(ACOSH_START, STEP_BITS, t);
    if cx.rare(index >= PIECES as u32) {
        return if (t > 0.0) & (t < 1.0) { acosh_near_one(t) } else { acosh_at_the_ends(x) };
    }
    TABLE.piece(cx, index, t).round()
}

/// acosh(1 + t) = √(2t) × (1 - t/12 + …), for a positive t below [`ACOSH_START`].
#[inline(always)]
fn acosh_near_one<F: Precision, C: Cx>(t: Real<F, C>) -> Real<F, C> {
    let root = (t + t).sqrt_moderate();
    let series = if F::SINGLE { t * (-1.0 / 12.0) } else { t * fma(t, fma(t, -5.0 / 896.0, 3.0 / 160.0), -1.0 / 12.0) };
    root + fma(fma(-root, root, t + t), rough_ratio(0.5, root), root * series)
}

/// `power_of_two` / x, good enough for what rounding took from a root x, which is its residual / 2x.
///
/// Subtracting the bits gives the chord over x's binade. That is at most 1/8 too large.
#[inline(always)]
fn rough_ratio<F: Precision, C: Cx>(power_of_two: f64, x: Real<F, C>) -> Real<F, C> {
    let pivot = F::from_f64(power_of_two).to_bits().wrapping_add(F::from_f64(1.0).to_bits());
    Real::from_bits(pivot.wrapping_sub(x.to_bits()))
}

/// acosh x, for an x that is at most 1, past the table, or NaN.
#[inline(always)]
pub(crate) fn acosh_at_the_ends<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    if !(x > 1.0) {
        return select(x == 1.0, 0.0, f64::NAN);
    }
    ln_of_twice(plus_fraction(x, -0.25))
}

/// x + numerator / x. Past the tables x + √(x² ± 1) is twice x ± 1/4x, to within 1/50 ulp of its logarithm.
#[inline(always)]
fn plus_fraction<F: Precision, C: Cx>(x: Real<F, C>, numerator: f64) -> Real<F, C> {
    if F::SINGLE { x } else { fma(x.at_most(HUGE).recip_moderate(), numerator, x) }
}

/// ln 2x, for an x that is at least 1, or a NaN.
#[inline(always)]
pub(crate) fn ln_of_twice<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    if !(x < f64::INFINITY) {
        return x;
    }
    let k = Exponent::of(x, LIMIT);
    ln_reduced(k.plus(1), k.remove_from(x) - 1.0)
}

#[inline(always)]
fn atanh_single<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    const PIECES: usize = ATANH_F32[0].len();
    const TABLE: Table<PIECES> = table!(f32: ATANH_F32);
    // Starting just below 1 keeps a zero in the last piece.
    let index = steps_from(ATANH_START, STEP_BITS, f64::from(1f32.next_down()) - x.abs());
    if cx.rare(index >= PIECES as u32) {
        return atanh_at_the_ends(x);
    }
    TABLE.piece(cx, index, x.abs()).round_near_zero().copysign(x)
}

/// Error budget, in ulp: the last two sums 0.75 as in [`ln_reduced`], rounding the excess 0.07, the rest 0.05.
#[inline(always)]
fn atanh_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    let ReducedTanh { k, numerator, excess } = ReducedTanh::new(x.abs());
    let inverse = reciprocal(excess + 2.0);
    let s = numerator * inverse;
    let residual = fma(-s, excess, fma(s, -2.0, numerator));

    let [ln2_head, ln2_tail] = LN2_F64;
    let square = s * s;
    let tail = fma(residual, inverse, k.times(ln2_tail / 2.0));
    let tail = fma(s * square, square.polynomial(&ATANH_F64), tail);
    let atanh = k.times_plus(ln2_head / 2.0, s + tail).copysign(x);
    if cx.rare(!ReducedTanh::takes(x)) {
        return atanh_at_the_ends(x);
    }
    atanh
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
        x.is_within(1.0 - 1.0 / f64::from(1 << 21))
    }

    /// Reduces an x that is not negative.
    #[inline(always)]
    pub(crate) fn new(x: Real<F, C>) -> Self {
        // With this margin k leaves 0 at x = 1/4. Below that the numerator would be rounded.
        let k = Exponent::of_ratio(1.0 + x, 1.0 - x, 3);
        let power = k.apply_to(Real::constant(1.0));
        let (less, more) = (power - 1.0, power + 1.0);
        Self { k, numerator: fma(x, more, -less), excess: fma(-x, less, less) }
    }
}

/// atanh x, past the table or [`ReducedTanh`]. The result is over 4, so two roundings in the ratio are small.
#[inline(always)]
pub(crate) fn atanh_at_the_ends<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    if !(x.abs() <= 1.0) {
        return Real::constant(f64::NAN);
    }
    (log_of_any::<Natural, F, C>((1.0 + x.abs()) / (1.0 - x.abs())) * 0.5).copysign(x)
}
