//! The Bessel functions of any integer order.

use super::asymptotic::Kind;
use super::debye::{self, debye};
use super::first_kind::first_kind;
use super::large_order::{HIGHEST_RECURRED, olver};
use super::recurrence::{downward, upward};
use super::second_kind::second_kind;
use crate::arithmetic::{Cx, Precision, Real, fma, select};
use crate::log::ln_normal;

functions! {
    heavy;

    /// Jₙ, the Bessel function of the first kind of order n. An infinity gives a zero. If n is odd, negating either
    /// argument negates the result; otherwise it changes nothing.
    ///
    /// Within 8 ulp up to order 1024; for |x| > n, where it oscillates, in ulp of the envelope √(2/(π|x|)). Beyond that
    /// order the error may grow like n^(1/6), as the amplitude at the turning point does. The time is at most linear in
    /// n up to that order, and constant beyond.
    #[doc(alias = "__imf_jnf")]
    pub fn jnf(n: i32, x: f32) -> f32 = jn;

    /// Jₙ, the Bessel function of the first kind of order n. An infinity gives a zero. If n is odd, negating either
    /// argument negates the result; otherwise it changes nothing.
    ///
    /// Within 8 ulp up to order 1024; for |x| > n, where it oscillates, in ulp of the envelope √(2/(π|x|)). Beyond that
    /// order the error may grow like n^(1/6), as the amplitude at the turning point does. The time is at most linear in
    /// n up to that order, and constant beyond.
    #[doc(alias = "__imf_jn")]
    pub fn jn(n: i32, x: f64) -> f64 = jn;

    /// Yₙ, the Bessel function of the second kind of order n. A negative x gives NaN, a zero -∞, and +∞ gives +0.
    /// Order -n gives (-1)ⁿ times the result of order n.
    ///
    /// Within 8 ulp up to order 1024; for x > n, where it oscillates, in ulp of the envelope √(2/(πx)). Beyond that
    /// order the error may grow like n^(1/6), as the amplitude at the turning point does. The time is at most linear in
    /// n up to that order, and constant beyond.
    #[doc(alias = "__imf_ynf")]
    pub fn ynf(n: i32, x: f32) -> f32 = yn;

    /// Yₙ, the Bessel function of the second kind of order n. A negative x gives NaN, a zero -∞, and +∞ gives +0.
    /// Order -n gives (-1)ⁿ times the result of order n.
    ///
    /// Within 8 ulp up to order 1024; for x > n, where it oscillates, in ulp of the envelope √(2/(πx)). Beyond that
    /// order the error may grow like n^(1/6), as the amplitude at the turning point does. The time is at most linear in
    /// n up to that order, and constant beyond.
    #[doc(alias = "__imf_yn")]
    pub fn yn(n: i32, x: f64) -> f64 = yn;
}

#[inline(always)]
fn jn<F: Precision, C: Cx>(cx: C, order: i32, x: Real<F, C>) -> Real<F, C> {
    let value = either_kind(cx, Kind::First, order.unsigned_abs(), x.abs());
    signed_by_order(order, if order % 2 == 0 { value } else { value.flip_sign(x.to_bits()) })
}

#[inline(always)]
fn yn<F: Precision, C: Cx>(cx: C, order: i32, x: Real<F, C>) -> Real<F, C> {
    signed_by_order(order, either_kind(cx, Kind::Second, order.unsigned_abs(), x))
}

/// J or Y, given that of the order's magnitude.
#[inline(always)]
fn signed_by_order<F: Precision, C: Cx>(order: i32, value: Real<F, C>) -> Real<F, C> {
    select(order % 2 == -1, -value, value)
}

#[inline(always)]
fn either_kind<F: Precision, C: Cx>(cx: C, kind: Kind, order: u32, x: Real<F, C>) -> Real<F, C> {
    // By this decay J is under half the least subnormal, and Y has overflowed whatever the order.
    let out_of_range = F::pick(104.0, 746.0);
    let defined = x >= 0.0;
    if cx.rare(!defined || x == f64::INFINITY) {
        return select(defined, 0.0, f64::NAN);
    }
    if cx.rare(F::SINGLE && order > HIGHEST_RECURRED) {
        return evaluate::<f64, C>(cx, kind, order, x.convert(), out_of_range).convert();
    }
    evaluate(cx, kind, order, x, out_of_range)
}

/// J or Y where x is finite and not negative.
///
/// Error budget, in ulp of the envelope at the turning point of order 1024, where the amplitude is 3.6 times as large:
/// the two seeds 3, the last rounding 2. Miller's method needs no seeds, and is within 1 ulp.
#[inline(always)]
fn evaluate<F: Precision, C: Cx>(cx: C, kind: Kind, order: u32, x: Real<F, C>, out_of_range: f64) -> Real<F, C> {
    let n = Real::new(F::from_f64(order.into()));
    let is_monotone = order >= 2 && x <= n;
    if is_monotone && decay(n, x) > out_of_range {
        return select(kind == Kind::First, 0.0, f64::NEG_INFINITY);
    }
    if !is_monotone && !F::SINGLE && order >= 2 && debye::applies::<C>(order, x.convert()) {
        return debye(cx, kind, order, x.convert()).convert();
    }
    if cx.rare(!F::SINGLE && order > HIGHEST_RECURRED) {
        return olver(cx, kind, n.convert(), x.convert()).convert();
    }
    if is_monotone && kind == Kind::First {
        return downward(n, x);
    }

    let seeds = match kind {
        Kind::First => [first_kind::<0, F, C>(cx, x, order == 0), first_kind::<1, F, C>(cx, x, order == 1)],
        Kind::Second => [second_kind::<0, F, C>(cx, x, order == 0), second_kind::<1, F, C>(cx, x, order == 1)],
    };
    if order < 2 {
        return select(order == 0, seeds[0].round(), seeds[1].round());
    }
    // Scaled down, a Y that passed the test above overflows only in the last product, and not into NaN.
    let headroom = F::pick(32, 64);
    let (down, up) = (Real::power_of_two(-headroom), Real::power_of_two(headroom));
    upward(order, x, [seeds[0] * down, seeds[1] * down]).round() * up
}

/// η = n (ln((1 + s) n/x) - s) with s = √(1 - x²/n²), for x ≤ n. Clamping x/n keeps η finite, and out of range.
///
/// Kapteyn's inequality is J ≤ e^-η, and -Y is at least e^η √(2/(πn)) once η is large.
#[inline(always)]
fn decay<F: Precision, C: Cx>(n: Real<F, C>, x: Real<F, C>) -> Real<F, C> {
    let z = (x / n).max(Real::power_of_two(2 - F::BIAS));
    let s = fma(-z, z, 1.0).sqrt();
    n * (ln_normal((1.0 + s) / z) - s)
}
