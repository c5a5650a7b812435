//! The powers: x^y = e^t, with t = y ln |x|.
//!
//! An absolute error in t is a relative error in the result, and t reaches 89 in `f32` and 710 in `f64`. So the
//! logarithm has two words. Error budget, in ulp: the exponential 0.67 and the logarithm 0.16. A subnormal result is
//! rounded again, but its ulp is at least twice as large.

use super::coefficients::{OVERFLOW_F32, OVERFLOW_F64};
use super::kernel::{CENTRED_LIMIT, ln_reduced_double_word};
use super::reduce::{Exponent, or_special};
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real, Rounding, select};
use crate::exp::kernel::exp_unscaled;

functions! {
    /// x^y, within 1 ulp, and exact where that is representable. The special cases are [`pow`](crate::pow())'s.
    #[doc(alias = "__imf_powf")]
    pub fn powf(x: f32, y: f32) -> f32 = pow;

    /// x^y, within 1 ulp, and exact where that is representable.
    ///
    /// - x^±0 and 1^y are 1, even for a NaN. So is (-1)^±∞.
    /// - Otherwise a zero or infinite argument gives the limit, 0 or ∞.
    /// - The result has the sign of x, even of a zero, if y is an odd integer, and is positive otherwise.
    /// - A finite x below zero gives NaN if y is finite and not an integer.
    #[doc(alias = "__imf_pow")]
    pub fn pow(x: f64, y: f64) -> f64 = pow;

    /// x^n, within 1 ulp for every n, even one that an `f32` cannot hold. The special cases are
    /// [`pow`](crate::pow())'s.
    #[doc(alias = "__imf_pownf")]
    pub fn pownf(x: f32, n: i32) -> f32 = pown;

    /// x^n, within 1 ulp for every n. The special cases are [`pow`](crate::pow())'s.
    #[doc(alias = "__imf_pown")]
    pub fn pown(x: f64, n: i32) -> f64 = pown;

    /// Another name for [`pownf`](crate::pownf()). Unlike repeated multiplication, it is within 1 ulp for every n.
    #[doc(alias = "__imf_powif")]
    pub fn powif(x: f32, n: i32) -> f32 = pown;

    /// Another name for [`pown`](crate::pown()). Unlike repeated multiplication, it is within 1 ulp for every n.
    #[doc(alias = "__imf_powi")]
    pub fn powi(x: f64, n: i32) -> f64 = pown;
}

#[inline(always)]
fn pow<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let (power, is_ordinary) = ordinary_power(x, y);
    if cx.rare(!is_ordinary) {
        return pow_of_any(x, y);
    }
    power
}

#[inline(always)]
fn pown<F: Precision, C: Cx>(cx: C, x: Real<F, C>, n: i32) -> Real<F, C> {
    let y = Real::<F, C>::new(if F::SINGLE { F::from_f32(n as f32) } else { F::from_f64(n.into()) });
    let (mut size, is_ordinary) = ordinary_power(x.abs(), y);
    let may_be_rounded = F::SINGLE & (y.abs() >= f64::from(1 << f32::MANTISSA_DIGITS));
    if cx.rare(!is_ordinary | may_be_rounded) {
        size = any_power(x.abs(), DoubleWord::new(y, f64::from(n) - y.get().to_f64()));
    }
    size.flip_sign(x.to_bits() & F::Bits::of(n as u64) << (F::WIDTH - 1))
}

/// x^y, and whether that is valid.
#[inline(always)]
fn ordinary_power<F: Precision, C: Cx>(x: Real<F, C>, y: Real<F, C>) -> (Real<F, C>, bool) {
    let (t, is_ordinary) = ln_of_power(x, y);
    let (unscaled, scale) = exp_unscaled(t);
    (unscaled.scale_normal(scale), is_ordinary)
}

/// t = y ln x, and whether the case is ordinary: x is positive and normal, and so is e^t.
#[inline(always)]
pub(crate) fn ln_of_power<F: Precision, C: Cx>(x: Real<F, C>, y: Real<F, C>) -> (DoubleWord<F, C>, bool) {
    let k = Exponent::of(x, CENTRED_LIMIT);
    let t = ln_reduced_double_word(k, k.remove_from(x) - 1.0) * y;
    (t, !k.is_extreme() & (t.head.abs() <= F::pick(87.0, 708.0)))
}

/// [`pow`] for any arguments.
#[inline(always)]
pub(crate) fn pow_of_any<F: Precision, C: Cx>(x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let size = any_power(x.abs(), DoubleWord::new(y, 0.0));
    // An infinity counts as an even integer, and a NaN as a fraction.
    let is_fraction = y.round(Rounding::Down) != y;
    let is_odd = !is_fraction & ((y * 0.5).round(Rounding::Down) != y * 0.5);
    let is_undefined = is_fraction & (x < 0.0) & (x > f64::NEG_INFINITY);
    select(is_undefined, f64::NAN, select(is_odd, size.copysign(x), size))
}

/// x^y for any y, and any x whose sign bit is clear.
#[inline(always)]
fn any_power<F: Precision, C: Cx>(x: Real<F, C>, y: DoubleWord<F, C>) -> Real<F, C> {
    // Beyond this the result has overflowed, or is under half the least subnormal.
    let saturated = F::pick(104.0, 746.0);
    let largest = F::pick(f32::MAX.into(), f64::MAX);

    let (k, z) = Exponent::split_any(x, CENTRED_LIMIT);
    let ln = ln_reduced_double_word(k, z - 1.0);
    let t = DoubleWord { head: or_special(x, ln.head), ..ln } * y;

    // Rounding the exponential could overflow too early. But t is good to 1/4 ulp of the result, so comparing it with
    // the middle of the range in which both answers are right never fails.
    let [edge_head, edge_tail] = F::pick(OVERFLOW_F32, OVERFLOW_F64);
    let overflows = t.head - edge_head > edge_tail - t.tail;
    let (unscaled, scale) = exp_unscaled(t);
    let power = select(overflows, f64::INFINITY, unscaled.scale(scale).min(largest));

    let limit = select(t.head < 0.0, 0.0, t.head + f64::INFINITY);
    select((x == 1.0) | (y.head == 0.0), 1.0, select(t.head.abs() < saturated, power, limit))
}
