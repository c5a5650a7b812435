//! e^x - 1 = (2^k - 1) + 2^k × (e^r - 1), with x = k ln 2 + r.
//!
//! The two terms cancel when k is 1 and r is negative. Taking e^r in [3/4, 3/2] keeps that sum above 1/2.

use core::f64::consts::LOG2_E;

use super::coefficients::{EXPM1_F32, EXPM1_F64};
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
}

/// ln(3/2) - ln 2 / 2, to a few digits: the middle of the range of r.
const CENTRE: f64 = 0.058_891_296_386_718_75;

/// Error budget in `f64`, in ulp, which is tightest where k is -1: the last step 0.5, rounding r in the higher terms
/// 0.13, computing them 0.13 and adding them 0.13. `f32` rounds e^r - 1 as well, which the sweep shows that it can afford.
#[inline(always)]
fn expm1<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    // Up to here 2^k - 1 is exact. For a negative x it rounds to -1 only when the result is that close to -1 too.
    let exact = F::pick(17.0, 37.0);
    if cx.rare(!(x <= exact)) {
        return expm1_of_large(x);
    }
    let x = x.at_least(-2.0 * exact);

    let reduced = Reduced::with(x, Integer::nearest(x - CENTRE, LOG2_E)).by_head();
    let (r, power) = (reduced.r, Real::constant(1.0).scale_normal(reduced.k));
    let coefficients = F::table(&EXPM1_F32, &EXPM1_F64);
    let result = if F::SINGLE {
        fma(power, fma(r * r, r.polynomial(coefficients), r), power - 1.0)
    } else {
        let linear = DoubleWord::fma(power, reduced.r_head, power - 1.0);
        // The leading coefficient is 1/2, so its term is exact.
        let slope = fma(r * r, r.polynomial(&coefficients[1..]), r * 0.5);
        linear.head + fma(power, fma(r, slope, reduced.r_tail()), linear.tail)
    };
    result.copysign(x)
}

/// For an x at which the 1 is about an ulp of the result or less, and for a NaN.
#[inline(always)]
fn expm1_of_large<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    let (v, k) = exp_unscaled_double_word(DoubleWord::new(x, 0.0));
    let one = Real::power_of_two(-k.to_i32().clamp(0, F::BIAS - 1));
    select(x < F::pick(89.0, 710.0), (v.head + (v.tail - one)).scale(k), x + f64::INFINITY)
}
