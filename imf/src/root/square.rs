//! The reciprocal square root, and both roots of a double word.
//!
//! With an estimate y and e = 1 - x y², the true value is y (1 - e)^(-1/2) = y + y e (1/2 + 3e/8 + ...).

use super::estimate;
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real, fma, select};

functions! {
    /// 1/√x, within 1 ulp. A zero gives the infinity of its sign, +∞ gives +0, and a negative number NaN.
    #[doc(alias = "__imf_rsqrtf")]
    pub fn rsqrtf(x: f32) -> f32 = rsqrt;

    /// 1/√x, within 1 ulp. A zero gives the infinity of its sign, +∞ gives +0, and a negative number NaN.
    #[doc(alias = "__imf_rsqrt")]
    pub fn rsqrt(x: f64) -> f64 = rsqrt;
}

/// Whether x is positive and *tame*: its reciprocal is normal, and underflow in its terms or residuals is negligible.
#[inline(always)]
pub(crate) fn is_tame<F: Precision, C: Cx>(x: Real<F, C>) -> bool {
    is_between_powers(x, F::pick((-80, 120), (-800, 1000)))
}

/// Whether 2^low ≤ x < 2^high, by one comparison of integers.
#[inline(always)]
pub(crate) fn is_between_powers<F: Precision, C: Cx>(x: Real<F, C>, (low, high): (i32, i32)) -> bool {
    let (low, high) = (Real::<F, C>::power_of_two(low).high_word(), Real::<F, C>::power_of_two(high).high_word());
    x.high_word().wrapping_sub(low) < high - low
}

/// An even k such that 2^k tames an x that is not tame. If x is a sum of squares, so does scaling each value by 2^k.
#[inline(always)]
pub(crate) fn taming_exponent<F: Precision, C: Cx>(x: Real<F, C>) -> i32 {
    if x < 1.0 { F::pick(100, 700) } else { F::pick(-100, -700) }
}

#[inline(always)]
fn rsqrt<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    if cx.rare(!is_tame(x)) {
        if !x.is_positive_finite() {
            return select(x == 0.0, Real::constant(f64::INFINITY).copysign(x), select(x > 0.0, 0.0, f64::NAN));
        }
        let (k, (normal, lift)) = (taming_exponent(x), x.lift_subnormal());
        return reciprocal_root(normal * Real::power_of_two(k - lift), None) * Real::power_of_two(k / 2);
    }
    reciprocal_root(x, None)
}

/// 1/√(head + tail), for a tame head.
///
/// Error budget, in ulp: the last step 0.5; in `f32`, rounding y² 0.36 and the rest 0.01; in `f64`, where y is cut
/// short so that its square is exact, the rest 0.03.
#[inline(always)]
pub(super) fn reciprocal_root<F: Precision, C: Cx>(head: Real<F, C>, tail: Option<Real<F, C>>) -> Real<F, C> {
    let y = estimate::reciprocal_square_root(head);
    let y = Real::from_bits(y.to_bits() & F::Bits::of(u64::MAX << F::pick(0, 27)));
    let square = y * y;
    let mut e = fma(-head, square, 1.0);
    if let Some(tail) = tail {
        e = fma(-tail, square, e);
    }
    fma(y * e, series(e), y)
}

/// √x, for a tame head. It corrects r = x y, by a term r e that comes from the exact residual of r as it was rounded.
///
/// Error budget, in ulp: the last step 0.5, the rest 0.03.
#[inline(always)]
pub(super) fn root<F: Precision, C: Cx>(x: DoubleWord<F, C>) -> Real<F, C> {
    let y = estimate::reciprocal_square_root(x.head);
    let r = x.head * y;
    fma((fma(-r, r, x.head) + x.tail) * y, series(fma(-r, y, 1.0)), r)
}

/// ((1 - e)^(-1/2) - 1) / e, with as many terms as the estimate needs.
#[inline(always)]
fn series<F: Precision, C: Cx>(e: Real<F, C>) -> Real<F, C> {
    e.polynomial(F::table(&[0.5], &[0.5, 0.375]))
}
