//! The natural logarithm without its special cases: ln x = k ln 2 + ln(1 + m), with x = 2^k × (1 + m).
//!
//! A polynomial in m serves for 24 bits. For more it pays to divide: with u = m / (1 + m/2), ln(1 + m) is
//! 2 atanh(u/2) = u + u³/12 + u⁵/80 + …, whose every term gains seven bits.

use core::f64::consts::{LN_2, SQRT_2};

use super::coefficients::*;
use super::reduce::Exponent;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma};

/// [`ln_reduced`] takes 1 + m from half of this up to it. In this range `log1p` finds m without rounding.
pub(crate) const LIMIT: f64 = 1.5;

/// [`ln_reduced_double_word`] takes 1 + m from half of this up to it. In this range u is least.
pub(crate) const CENTRED_LIMIT: f64 = SQRT_2;

/// ln x within 1 ulp, for a positive normal x. Anything else gives an unspecified value.
#[inline(always)]
pub(crate) fn ln_normal<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    let k = Exponent::of(x, LIMIT);
    ln_reduced(k, k.remove_from(x) - 1.0)
}

/// ln x for a positive normal x, with a relative error of about 2^-33 in `f32` and 2^-65 in `f64`, and a tail of at
/// most four ulp of the head. Anything else gives an unspecified value.
#[inline(always)]
pub(crate) fn ln_double_word<F: Precision, C: Cx>(x: Real<F, C>) -> DoubleWord<F, C> {
    let k = Exponent::of(x, CENTRED_LIMIT);
    ln_reduced_double_word(k, k.remove_from(x) - 1.0)
}

/// k ln 2 + ln(1 + m), for m in [-1/4, 1/2]. A zero keeps its sign.
///
/// Error budget in `f64`, in ulp: the last two sums 0.75, since the last is exact unless the one before is in a lower
/// binade; the polynomial 0.07; the rest 0.04.
#[inline(always)]
pub(crate) fn ln_reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C> {
    if F::SINGLE {
        return k.times_plus(LN_2, fma(relative_excess(m), m, m));
    }
    ln_of_quotient(k, quotient(m))
}

/// ln(1 + m) / m - 1, for `f32`.
#[inline(always)]
fn relative_excess<F: Precision, C: Cx>(m: Real<F, C>) -> Real<F, C> {
    fma(m.polynomial(F::table(&LOG_F32, &[])), m, -0.5) * m
}

/// k ln 2 + 2 atanh(u/2), for |u| ≤ 2/5.
#[inline(always)]
pub(crate) fn ln_of_quotient<F: Precision, C: Cx>(k: Exponent<F, C>, u: DoubleWord<F, C>) -> Real<F, C> {
    let [ln2_head, ln2_tail] = F::pick(LN2_F32, LN2_F64);
    k.times_plus(ln2_head, u.head + add_higher_terms(u.head, k.times_plus(ln2_tail, u.tail)))
}

/// (k ln 2 + ln(1 + m)) × `log_e`, for m in [-1/4, 1/2]. A zero may lose its sign.
///
/// Error budget in ulp, which is tightest at k = -1 and m = 1/2: the last step 0.5, the polynomial 0.2, the slope taken
/// for u's tail 0.13, the rest 0.08. Where its product underflows, the tail of `log_e` costs up to 0.39 instead.
#[inline(always)]
pub(super) fn log_reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>, log_e: [f64; 2]) -> Real<F, C> {
    let DoubleWord { head, tail } = ln_by_quotient(k, m);
    fma(head, log_e[0], fma(tail, log_e[0], head * log_e[1]))
}

/// [`ln_reduced`] without the roundings of its last sums, for a caller that rounds again. The relative error is under
/// 0.7 × 2^-precision, and the tail at most a thirtieth of the head. A zero may lose its sign.
#[inline(always)]
pub(crate) fn ln_unrounded<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> DoubleWord<F, C> {
    if !F::SINGLE {
        return ln_by_quotient(k, m);
    }
    let ln = DoubleWord::fma(relative_excess(m), m, m);
    let head = k.times_plus(LN_2, ln.head);
    DoubleWord::new(head, (k.times_plus(LN_2, -head) + ln.head) + ln.tail)
}

/// k ln 2 + ln(1 + m), for m in [-1/4, 1/2], with the higher terms in the tail.
#[inline(always)]
fn ln_by_quotient<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> DoubleWord<F, C> {
    let ([ln2_head, ln2_tail], u) = (F::pick(LN2_F32, LN2_F64), quotient(m));
    let head = k.times_plus(ln2_head, u.head);
    let tails = (k.times_plus(ln2_head, -head) + u.head) + k.times_plus(ln2_tail, u.tail);
    DoubleWord::new(head, add_higher_terms(u.head, tails))
}

/// sum + (2 atanh(u/2) - u), for |u| ≤ 2/5.
#[inline(always)]
fn add_higher_terms<F: Precision, C: Cx>(u: Real<F, C>, sum: Real<F, C>) -> Real<F, C> {
    let square = u * u;
    fma(u * square, square.polynomial(F::table(&SERIES_F32, &SERIES_F64)), sum)
}

/// k ln 2 + ln(1 + m), for 1 + m in [√½, √2], as accurate as [`ln_double_word`].
#[inline(always)]
pub(crate) fn ln_reduced_double_word<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> DoubleWord<F, C> {
    let coefficients = F::table(&PRECISE_F32, &PRECISE_F64);
    let u = quotient(m);

    // The series at u's head is u + u³ × factor. The second term is up to 2^-6.7 of the first, so it needs two words.
    let square = DoubleWord::product(u.head, u.head);
    let cube = square * u.head;
    let higher = square.head.polynomial(&coefficients[1..]);
    let mut factor = DoubleWord::fma(square.head, higher, Real::new(coefficients[0]));
    if !F::SINGLE {
        factor.tail = fma(square.tail, higher, factor.tail);
    }
    let series = DoubleWord::fma(cube.head, factor.head, u.head);
    let tail = fma(cube.tail, factor.head, fma(cube.head, factor.tail, series.tail));
    // u's tail enters through the derivative.
    let tail = fma(u.tail, square.head.polynomial(F::table(&SLOPE_F32, &SLOPE_F64)), tail);

    let [ln2_head, ln2_tail] = F::pick(LN2_F32, LN2_F64);
    let head = k.times_plus(ln2_head, series.head);
    DoubleWord::new(head, k.times_plus(ln2_tail, (k.times_plus(ln2_head, -head) + series.head) + tail))
}

/// u = m / (1 + m/2). Both words keep the sign of a zero.
#[inline(always)]
fn quotient<F: Precision, C: Cx>(m: Real<F, C>) -> DoubleWord<F, C> {
    let half = m * 0.5;
    let inverse = reciprocal(half + 1.0);
    let head = m * inverse;
    // The divisor was rounded, so the residual is taken from its two terms. The difference is exact.
    let excess = fma(head, half, head - m);
    DoubleWord::new(head, -excess * inverse)
}

/// 1/x for a moderate x. In `f64` the IEEE division costs the GPU three slots more than a refined estimate, but saves
/// the host a quarter of a logarithm's time.
#[inline(always)]
pub(crate) fn reciprocal<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    if F::SINGLE { x.recip_moderate() } else { x.recip() }
}

#[cfg(test)]
mod tests {
    use super::*;

    scalar_functions! {
        pub fn two_words(x: f32) -> (f32, f32) = words;
    }

    fn words<C: Cx>(_: C, x: Real<f32, C>) -> (Real<f32, C>, Real<f32, C>) {
        let ln = ln_double_word(x);
        (ln.head, ln.tail)
    }

    #[test]
    fn the_double_word_is_as_accurate_as_it_says() {
        let near_one = (0.5f32.to_bits()..2f32.to_bits()).step_by(251);
        let all = (f32::MIN_POSITIVE.to_bits()..f32::INFINITY.to_bits()).step_by(65_521);
        for x in near_one.chain(all).map(f32::from_bits) {
            let ((head, tail), truth) = (scalar::two_words(x), crate::log(x.into()));
            let error = (f64::from(head) + f64::from(tail) - truth).abs();
            assert!(error <= truth.abs() / (1u64 << 33) as f64, "ln {x} is {head} + {tail}");
            assert!(tail.abs() <= 4.0 * f32::EPSILON * head.abs(), "ln {x} is {head} + {tail}");
        }
    }
}
