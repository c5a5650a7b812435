//! The powers: x^y = e^t, with t = y ln |x|.
//!
//! An absolute error in t is a relative error in the result, and t reaches 89 in `f32` and 710 in `f64`. So the
//! logarithm has two words. Error budget, in ulp: the exponential 0.67 and the logarithm 0.2. A subnormal result is
//! rounded again, but its ulp is at least twice as large.

use super::coefficients::{OVERFLOW_F32, OVERFLOW_F64};
use super::kernel::{LIMIT, reciprocal};
use super::reduce::Exponent;
use super::table::ln_in_two_words;
use crate::arithmetic::{Bits, Cx, DoubleWord, Integer, Precision, Real, Rounding, fma, select};
use crate::exp::kernel::exp_unscaled;

functions! {
    /// x^y, within 1 ulp, and exact where that is representable. The special cases are [`pow`](crate::pow())'s.
    #[doc(alias = "__imf_powf")]
    pub fn powf(x: f32, y: f32) -> f32 = pow where TABULATED;

    /// x^y, within 1 ulp, and exact where that is representable.
    ///
    /// - x^±0 and 1^y are 1, even for a NaN. So is (-1)^±∞.
    /// - Otherwise a zero or infinite argument gives the limit, 0 or ∞.
    /// - The result has the sign of x, even of a zero, if y is an odd integer, and is positive otherwise.
    /// - A finite x below zero gives NaN if y is finite and not an integer.
    #[doc(alias = "__imf_pow")]
    pub fn pow(x: f64, y: f64) -> f64 = pow where TABULATED;

    /// x^n, within 1 ulp for every n, even one that an `f32` cannot hold. The special cases are
    /// [`pow`](crate::pow())'s.
    #[doc(alias = "__imf_pownf")]
    pub fn pownf(x: f32, n: i32) -> f32 = pown where TABULATED;

    /// x^n, within 1 ulp for every n. The special cases are [`pow`](crate::pow())'s.
    #[doc(alias = "__imf_pown")]
    pub fn pown(x: f64, n: i32) -> f64 = pown where TABULATED;

    /// Another name for [`pownf`](crate::pownf()). Unlike repeated multiplication, it is within 1 ulp for every n.
    #[doc(alias = "__imf_powif")]
    pub fn powif(x: f32, n: i32) -> f32 = pown where TABULATED;

    /// Another name for [`pown`](crate::pown()). Unlike repeated multiplication, it is within 1 ulp for every n.
    #[doc(alias = "__imf_powi")]
    pub fn powi(x: f64, n: i32) -> f64 = pown where TABULATED;

    /// x^y as e^(y ln x), within 1 ulp. The special cases are [`powr`](crate::powr())'s.
    pub fn powrf(x: f32, y: f32) -> f32 = powr where TABULATED;

    /// x^y as e^(y ln x), within 1 ulp. It has [`pow`](crate::pow())'s bits, except that -0 counts as +0, and that
    /// these give NaN: any NaN, an x below zero, 0^0, ∞^0 and 1^±∞.
    pub fn powr(x: f64, y: f64) -> f64 = powr where TABULATED;

    /// The n-th root, within 1 ulp, and exact where that is representable. The special cases are
    /// [`rootn`](crate::rootn())'s.
    pub fn rootnf(x: f32, n: i32) -> f32 = rootn where TABULATED;

    /// The n-th root, within 1 ulp, and exact where that is representable.
    ///
    /// - The result has the sign of x, even of a zero, if n is odd, and is positive otherwise.
    /// - A zero or infinite x gives the limit, 0 or ∞.
    /// - An n of 0 gives NaN, and so does an x below zero if n is even.
    pub fn rootn(x: f64, n: i32) -> f64 = rootn where TABULATED;
}

#[inline(always)]
pub(super) fn pow<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let (power, is_valid) = Power::of_normal(cx, x, y);
    let normal = power.unscaled.scale_normal(power.scale);
    if cx.rare(!(is_valid & power.is_normal())) {
        return with_sign(any_power(cx, x.abs(), DoubleWord::new(y, 0.0), power, is_valid), x, y);
    }
    normal
}

#[inline(always)]
fn pown<F: Precision, C: Cx>(cx: C, x: Real<F, C>, n: i32) -> Real<F, C> {
    let y = nearest_to::<F, C>(n);
    let (power, is_valid) = Power::of_normal(cx, x.abs(), y);
    let is_valid = is_valid & (!F::SINGLE | (y.abs() < f64::from(1 << f32::MANTISSA_DIGITS)));
    let mut size = power.unscaled.scale_normal(power.scale);
    if cx.rare(!(is_valid & power.is_normal())) {
        size = any_power(cx, x.abs(), DoubleWord::new(y, f64::from(n) - y.get().to_f64()), power, is_valid);
    }
    signed_if_odd(size, x, n)
}

#[inline(always)]
fn powr<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let (power, is_valid) = Power::of_normal(cx, x, y);
    let normal = power.unscaled.scale_normal(power.scale);
    if cx.rare(!(is_valid & power.is_normal())) {
        // At these y ln x is 0 × ∞.
        let is_indefinite = (y == 0.0) & !x.is_positive_finite() | (x == 1.0) & !(y.abs() < f64::INFINITY);
        let size = any_power(cx, x.abs(), DoubleWord::new(y, 0.0), power, is_valid);
        return select(is_indefinite | (x < 0.0), f64::NAN, size);
    }
    normal
}

/// Where an `f32` cannot hold n, t is so small that its relative error does not count.
#[inline(always)]
fn rootn<F: Precision, C: Cx>(cx: C, x: Real<F, C>, n: i32) -> Real<F, C> {
    let (y, k) = (nearest_to::<F, C>(n), Exponent::of(x.abs(), LIMIT));
    let power = Power::root(ln_in_two_words(cx, k, k.remove_from(x.abs())), y);
    let mut size = power.unscaled.scale_normal(power.scale);
    let is_undefined = (n == 0) | (n & 1 == 0) & (x < 0.0);
    if cx.rare(is_undefined | k.is_extreme() | !power.is_normal()) {
        if is_undefined | x.is_nan() {
            return Real::constant(f64::NAN);
        }
        size = if x.abs().is_positive_finite() {
            let (k, z) = Exponent::split_any(x.abs(), LIMIT);
            Power::root(ln_in_two_words(cx, k, z), y).round()
        } else {
            select((x == 0.0) == (n > 0), 0.0, f64::INFINITY)
        };
    }
    signed_if_odd(size, x, n)
}

#[inline(always)]
fn nearest_to<F: Precision, C: Cx>(n: i32) -> Real<F, C> {
    Real::new(if F::SINGLE { F::from_f32(n as f32) } else { F::from_f64(n.into()) })
}

#[inline(always)]
fn signed_if_odd<F: Precision, C: Cx>(size: Real<F, C>, x: Real<F, C>, n: i32) -> Real<F, C> {
    size.flip_sign(x.to_bits() & F::Bits::of(n as u64) << (F::WIDTH - 1))
}

/// e^t, as unscaled × 2^scale.
#[derive(Clone, Copy)]
struct Power<F, C> {
    t: DoubleWord<F, C>,
    unscaled: Real<F, C>,
    scale: Integer<F, C>,
}

impl<F: Precision, C: Cx> Power<F, C> {
    #[inline(always)]
    fn new(t: DoubleWord<F, C>) -> Self {
        let (unscaled, scale) = exp_unscaled(t);
        Self { t, unscaled, scale }
    }

    /// x^y for a finite y, and whether that is valid: x is positive and normal.
    #[inline(always)]
    fn of_normal(cx: C, x: Real<F, C>, y: Real<F, C>) -> (Self, bool) {
        let k = Exponent::of(x, LIMIT);
        let ln = ln_in_two_words(cx, k, k.remove_from(x));
        // The logarithm's tail is large, so it joins the head here.
        let small = y * ln.tail;
        let head = fma(y, ln.head, small);
        (Self::new(DoubleWord::new(head, fma(y, ln.head, -head) + small)), !k.is_extreme())
    }

    /// e^(ln / order), for an order other than zero.
    #[inline(always)]
    fn root(ln: DoubleWord<F, C>, order: Real<F, C>) -> Self {
        let (ln, inverse) = (ln.normalise(), reciprocal(order));
        let head = ln.head * inverse;
        Self::new(DoubleWord::new(head, (fma(-head, order, ln.head) + ln.tail) * inverse))
    }

    #[inline(always)]
    fn is_normal(self) -> bool {
        self.t.head.is_within(F::pick(87.0, 708.0))
    }

    /// The result, which may overflow or underflow.
    #[inline(always)]
    fn round(self) -> Real<F, C> {
        // Beyond this the result is under half the least subnormal.
        let vanishes = F::pick(-104.0, -746.0);
        let largest = F::pick(f32::MAX.into(), f64::MAX);
        // Rounding the exponential could overflow too early. But t is good to 1/4 ulp of the result, so comparing it with
        // the middle of the range in which both answers are right never fails.
        let [edge_head, edge_tail] = F::pick(OVERFLOW_F32, OVERFLOW_F64);
        let Self { t, unscaled, scale } = self;
        let finite = select(t.head < vanishes, 0.0, unscaled.scale(scale).min(largest));
        select((t.head > 0.0) & !(t.head - edge_head < edge_tail - t.tail), f64::INFINITY, finite)
    }
}

/// x^y for any y, and any x whose sign bit is clear. If the common path's power is valid, it only needs rounding.
#[inline(always)]
fn any_power<F: Precision, C: Cx>(
    cx: C,
    x: Real<F, C>,
    y: DoubleWord<F, C>,
    power: Power<F, C>,
    is_valid: bool,
) -> Real<F, C> {
    if !(x.is_positive_finite() & (y.head.abs() < f64::INFINITY)) {
        // This has the sign of t, which is infinite.
        let direction = (x - 1.0) * y.head;
        return select((x == 1.0) | (y.head == 0.0), 1.0, select(direction < 0.0, 0.0, direction + f64::INFINITY));
    }
    let mut power = power;
    if !is_valid {
        let (k, z) = Exponent::split_any(x, LIMIT);
        power = Power::new(ln_in_two_words(cx, k, z).normalise() * y);
    }
    power.round()
}

/// x^y, given |x|^y.
#[inline(always)]
fn with_sign<F: Precision, C: Cx>(size: Real<F, C>, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    if x > 0.0 {
        return size;
    }
    // An infinity counts as an even integer, and a NaN as a fraction.
    let is_fraction = y.round(Rounding::Down) != y;
    let is_odd = !is_fraction & ((y * 0.5).round(Rounding::Down) != y * 0.5);
    let is_undefined = is_fraction & (x < 0.0) & (x > f64::NEG_INFINITY);
    select(is_undefined, f64::NAN, select(is_odd, size.copysign(x), size))
}
