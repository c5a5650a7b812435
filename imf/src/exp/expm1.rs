//! e^x - 1 = (2^k - 1) + 2^k × (e^r - 1), with x = k ln 2 + r, and likewise in bases 2 and 10.
//!
//! The two terms cancel when k is 1 and r is negative. Taking e^r in [3/4, 3/2] keeps that sum above 1/2.

use core::f64::consts::{LOG2_10, LOG2_E, LOG10_E};

use super::coefficients::{EXP2M1_F32, EXP2M1_F64, EXPM1_F32, EXPM1_F64, LN2_F32, LN2_F64, LN10_F32, LN10_F64};
use super::kernel::exp_unscaled_double_word;
use super::reduce::Reduced;
use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, fma, select};

functions! {
    /// e^x - 1, within 1 ulp even near zero. A zero keeps its sign, and -∞ gives -1. Overflows to +∞ above 88.72.
    #[doc(alias = "__imf_expm1f")]
    pub fn expm1f(x: f32) -> f32 = expm1;

    /// e^x - 1, within 1 ulp even near zero. A zero keeps its sign, and -∞ gives -1. Overflows to +∞ above 709.78.
    #[doc(alias = "__imf_expm1")]
    pub fn expm1(x: f64) -> f64 = expm1;

    /// 2^x - 1, within 1 ulp even near zero, and exact for the integers from -24 to 24. A zero keeps its sign, and -∞
    /// gives -1. Overflows to +∞ from 128.
    pub fn exp2m1f(x: f32) -> f32 = exp2m1;

    /// 2^x - 1, within 1 ulp even near zero, and exact for the integers from -53 to 53. A zero keeps its sign, and -∞
    /// gives -1. Overflows to +∞ from 1024.
    pub fn exp2m1(x: f64) -> f64 = exp2m1;

    /// 10^x - 1, within 1 ulp even near zero, and exact for the integers from 0 to 7. A zero keeps its sign, and -∞
    /// gives -1. Overflows to +∞ above 38.53.
    pub fn exp10m1f(x: f32) -> f32 = exp10m1;

    /// 10^x - 1, within 1 ulp even near zero, and exact for the integers from 0 to 15. A zero keeps its sign, and -∞
    /// gives -1. Overflows to +∞ above 308.25.
    pub fn exp10m1(x: f64) -> f64 = exp10m1;
}

/// ln(3/2) - ln 2 / 2, to a few digits: the middle of the range of r.
const CENTRE: f64 = 0.058_891_296_386_718_75;

/// log₂ e, lessened so that k is 0 a little past both ends of that range, wherever [`CENTRE`] has put them. Another k would
/// give a result just within 1/2 or -1/4, whose ulp is half as large. The sweep shows that `f32` can bear that.
const STEPS_F64: f64 = LOG2_E * (1.0 - 1.0 / (1 << 20) as f64);

/// Up to this x, 2^k - 1 is exact. For a negative x it rounds to -1 only when the result is that close to -1 too.
#[inline(always)]
fn exact_reach<F: Precision>() -> f64 {
    F::pick(17.0, 37.0)
}

/// Error budget in `f64`, in ulp, which is tightest where k is -1: the last step 0.5, rounding r in the higher terms
/// 0.13, computing them 0.13 and adding them 0.13. `f32` rounds e^r - 1 as well, which the sweep shows that it can afford.
#[inline(always)]
fn expm1<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let exact = exact_reach::<F>();
    if cx.rare(!(x <= exact)) {
        return expm1_of_large(DoubleWord::new(x, 0.0));
    }
    let x = x.at_least(-2.0 * exact);

    let reduced = Reduced::with(x, Integer::nearest(x - CENTRE, F::pick(LOG2_E, STEPS_F64))).by_head();
    let (r, power) = (reduced.r, Real::constant(1.0).scale_normal(reduced.k));
    let result = if F::SINGLE {
        fma(power, fma(r * r, r.polynomial(F::table(&EXPM1_F32, &[])), r), power - 1.0)
    } else {
        let linear = DoubleWord::fma(power, reduced.r_head, power - 1.0);
        linear.head + fma(power, fma(r, relative_excess(r), reduced.r_tail()), linear.tail)
    };
    result.copysign(x)
}

/// In the other bases the terms are lifted by this, so that the tail of x ln b does not underflow. A subnormal result is
/// rounded again as it comes off, to an ulp at least twice as large: its error is 0.75.
const LIFT: f64 = (1u64 << 32) as f64;

/// Here x = k + r with |r| ≤ 1/2, since in the shifted range r would not always be exact.
///
/// Error budget in ulp, which is tightest at x = 1/2: the last step 0.5, the polynomial's last two steps 0.25, adding
/// it 0.13, the rest 0.06.
#[inline(always)]
fn exp2m1<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let (ln2, exact) = (F::pick(LN2_F32, LN2_F64), f64::from(F::FRACTION_BITS + 1));
    if cx.rare(!(x <= exact)) {
        return expm1_of_large(DoubleWord::constant(ln2) * x);
    }
    let x = x.at_least(-2.0 * exact);

    let k = Integer::round(x);
    let (r, power) = (x - k.real(), Real::constant(LIFT).scale_normal(k));
    let (offset, scaled) = (power - LIFT, power * r);
    // With the product rounded first, `offset - head` is exact however much cancels.
    let head = offset + scaled * ln2[0];
    let tail = fma(scaled, r.polynomial(F::table(&EXP2M1_F32, &EXP2M1_F64)), fma(scaled, ln2[0], offset - head));
    ((head + tail) * (1.0 / LIFT)).copysign(x)
}

/// As [`expm1`] of x ln 10, in two words.
///
/// Error budget in ulp, which is tightest where 10^x is 3/2: the last step 0.5, rounding the excess 0.15 and the higher
/// terms 0.13, the rest 0.05.
#[inline(always)]
fn exp10m1<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let ([ln2, ln2_tail], [ln10, ln10_tail]) = (F::pick(LN2_F32, LN2_F64), F::pick(LN10_F32, LN10_F64));
    let exact = exact_reach::<F>() * LOG10_E;
    // In `f32`, 2^k - 1 is inexact for everyday powers of ten, so it gets a tail. That serves until the lift overflows.
    if cx.rare(!(x <= F::pick(28.0, exact))) {
        return expm1_of_large(DoubleWord::constant([ln10, ln10_tail]) * x);
    }
    let x = x.at_least(-2.0 * exact);

    let product = DoubleWord::constant([ln10 * LIFT, ln10_tail * LIFT]) * x;
    let k = Integer::nearest(x - CENTRE * LOG10_E, LOG2_10);
    // The head cancels, and is exact.
    let lifted =
        DoubleWord::new(fma(k.real(), -ln2 * LIFT, product.head), fma(k.real(), -ln2_tail * LIFT, product.tail));
    let (r, power) = (lifted.head * (1.0 / LIFT), Real::constant(1.0).scale_normal(k));

    let offset = fma(power, LIFT, -LIFT);
    let linear = DoubleWord::fma(power, lifted.head, offset);
    let tail = if F::SINGLE { linear.tail + (fma(power, LIFT, -offset) - LIFT) } else { linear.tail };
    let excess = relative_excess(r);
    // The tail of r enters through the derivative, e^r.
    let higher = fma(lifted.head, excess, fma(lifted.tail, fma(r, excess, r), lifted.tail));
    ((linear.head + fma(power, higher, tail)) * (1.0 / LIFT)).copysign(x)
}

/// (e^r - 1) / r - 1.
#[inline(always)]
fn relative_excess<F: Precision, C: Cx>(r: Real<F, C>) -> Real<F, C> {
    // The leading coefficient is 1/2, so its term is exact.
    const { assert!(EXPM1_F32[0] == 0.5 && EXPM1_F64[0] == 0.5) };
    fma(r * r, r.polynomial(&F::table(&EXPM1_F32, &EXPM1_F64)[1..]), r * 0.5)
}

/// For an x at which the 1 is about an ulp of the result or less, and for a NaN.
#[inline(always)]
fn expm1_of_large<F: Precision, C: Cx>(x: DoubleWord<F, C>) -> Real<F, C> {
    let (v, k) = exp_unscaled_double_word(x);
    let one = Real::power_of_two(-k.to_i32().clamp(0, F::BIAS - 1));
    select(x.head < F::pick(89.0, 710.0), (v.head + (v.tail - one)).scale(k), x.head + f64::INFINITY)
}
