//! The Gaussian tails, each an exponential times [Mills' ratio](super::mills), and reflected for the other sign.
//!
//! The exponent is the exact square, in two words: rounding it would cost as many ulp as it is large.

use core::f64::consts::FRAC_2_SQRT_PI;

use super::mills::{ERFC, ERFCX, Mills, NORMAL, erfc_vanishes, normal_vanishes};
use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, fma, select};
use crate::exp::kernel::exp_unscaled_double_word;

functions! {
    /// 1 - erf x, within 2 ulp. Gives 2 at -∞, and underflows gradually to +0 above 9.19.
    #[doc(alias = "__imf_erfcf")]
    pub fn erfcf(x: f32) -> f32 = erfc;

    /// 1 - erf x, within 2 ulp. Gives 2 at -∞, and underflows gradually to +0 above 26.54.
    #[doc(alias = "__imf_erfc")]
    pub fn erfc(x: f64) -> f64 = erfc;

    /// e^(x²) erfc x, within 2 ulp. Overflows to +∞ below -9.38, and falls like 1/(x√π) to +0 at +∞.
    #[doc(alias = "__imf_erfcxf")]
    pub fn erfcxf(x: f32) -> f32 = erfcx;

    /// e^(x²) erfc x, within 2 ulp. Overflows to +∞ below -26.62, and falls like 1/(x√π) to +0 at +∞.
    #[doc(alias = "__imf_erfcx")]
    pub fn erfcx(x: f64) -> f64 = erfcx;

    /// The standard normal distribution function Φ(x), within 2 ulp. Gives 1 at +∞, and underflows gradually to +0
    /// below -12.94.
    #[doc(alias = "__imf_cdfnormf")]
    pub fn cdfnormf(x: f32) -> f32 = cdfnorm;

    /// The standard normal distribution function Φ(x), within 2 ulp. Gives 1 at +∞, and underflows gradually to +0
    /// below -37.51.
    #[doc(alias = "__imf_cdfnorm")]
    pub fn cdfnorm(x: f64) -> f64 = cdfnorm;

    /// The standard normal distribution function, within 2 ulp: CUDA's name for [`cdfnormf`].
    #[doc(alias = "__imf_normcdff")]
    pub fn normcdff(x: f32) -> f32 = cdfnorm;

    /// The standard normal distribution function, within 2 ulp: CUDA's name for [`cdfnorm`].
    #[doc(alias = "__imf_normcdf")]
    pub fn normcdf(x: f64) -> f64 = cdfnorm;
}

#[inline(always)]
fn erfc<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    let a = magnitude_up_to(x, erfc_vanishes::<F>());
    let tail = gaussian_tail(&ERFC, a, DoubleWord::product(-a, a));
    select(x < 0.0, 2.0 - tail, tail)
}

#[inline(always)]
fn cdfnorm<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    let a = magnitude_up_to(x, normal_vanishes::<F>());
    let tail = gaussian_tail(&NORMAL, a, DoubleWord::product(a * -0.5, a));
    select(x > 0.0, 1.0 - tail, tail)
}

/// For negative x, erfcx x = 2 e^(x²) - erfcx(-x). The difference is at least 1, where an ulp is twice that of the
/// second term, so that term's errors count half.
///
/// Error budget, in ulp: the last rounding 0.5 and the ratio 1.25; or for negative x, the ratio 0.6, the two roundings
/// before the last 0.5, and the exponential 0.3.
#[inline(always)]
fn erfcx<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    // From here the asymptotic series has one term, and soon the reciprocals would not be moderate.
    let huge = (1u64 << 60) as f64;
    // Here 2 e^(x²) has overflowed, but a quarter of it has not. So the terms are quarters.
    let overflowed = F::pick(9.390625, 26.640625);

    if cx.rare(x.abs() > huge) {
        return select(x > 0.0, 0.5 * FRAC_2_SQRT_PI / x, f64::INFINITY);
    }
    let falling = 0.125 * reciprocal(ERFCX.denominator(x.abs()));
    let a = magnitude_up_to(x, overflowed);
    let (rising, k) = exp_unscaled_double_word(DoubleWord::product(a, a));
    let scale = Real::constant(0.5).scale_normal(k);
    4.0 * select(x < 0.0, fma(rising.head, scale, fma(rising.tail, scale, -falling)), falling)
}

/// e^exponent times the ratio at a.
///
/// Error budget, in ulp: the last rounding 0.5, the ratio 1.2 and the exponential 0.26; near zero, 1.25 and 0.1.
#[inline(always)]
fn gaussian_tail<F: Precision, C: Cx>(ratio: &Mills, a: Real<F, C>, exponent: DoubleWord<F, C>) -> Real<F, C> {
    let (exponential, k) = exp_unscaled_double_word(exponent);
    scale_half(exponential.divide_moderate(ratio.denominator(a)).round(), k)
}

/// 1/d, rounded once.
#[inline(always)]
fn reciprocal<F: Precision, C: Cx>(d: DoubleWord<F, C>) -> Real<F, C> {
    let inverse = d.head.recip_moderate();
    fma(inverse, fma(-inverse, d.tail, fma(-inverse, d.head, 1.0)), inverse)
}

/// The lesser of |x| and the limit, or NaN.
#[inline(always)]
pub(crate) fn magnitude_up_to<F: Precision, C: Cx>(x: Real<F, C>, limit: f64) -> Real<F, C> {
    select(x.abs() > limit, limit, x.abs())
}

/// y/2 × 2^k, rounded once, for y near 1 and a k from zero down to where the result vanishes.
#[inline(always)]
pub(crate) fn scale_half<F: Precision, C: Cx>(y: Real<F, C>, k: Integer<F, C>) -> Real<F, C> {
    // This keeps the power of two normal.
    const LIFT: f64 = (1u64 << 60) as f64;
    y * (0.5 / LIFT) * Real::constant(LIFT).scale_normal(k)
}
