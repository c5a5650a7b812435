//! The functions of a [Gaussian tail](super::tail), each reflected for the other sign.

use core::f64::consts::FRAC_2_SQRT_PI;

use super::coefficients::{ASYMPTOTIC_F32, ASYMPTOTIC_F64, ERFCX_REACH};
use super::gaussian::Gaussian;
use super::tail::{ERFC, NORMAL, erfcx_piece};
use crate::arithmetic::{Cx, Precision, Real, fma, select};

functions! {
    heavy;

    /// 1 - erf x, within 2 ulp. Gives 2 at -∞, and underflows gradually to +0 above 9.19.
    #[doc(alias = "__imf_erfcf")]
    pub fn erfcf(x: f32) -> f32 = erfc where TABULATED;

    /// 1 - erf x, within 2 ulp. Gives 2 at -∞, and underflows gradually to +0 above 26.54.
    #[doc(alias = "__imf_erfc")]
    pub fn erfc(x: f64) -> f64 = erfc where TABULATED;

    /// e^(x²) erfc x, within 2 ulp. Overflows to +∞ below -9.38, and falls like 1/(x√π) to +0 at +∞.
    #[doc(alias = "__imf_erfcxf")]
    pub fn erfcxf(x: f32) -> f32 = erfcx where TABULATED;

    /// e^(x²) erfc x, within 2 ulp. Overflows to +∞ below -26.62, and falls like 1/(x√π) to +0 at +∞.
    #[doc(alias = "__imf_erfcx")]
    pub fn erfcx(x: f64) -> f64 = erfcx where TABULATED;

    /// The standard normal distribution function Φ(x), within 2 ulp. Gives 1 at +∞, and underflows gradually to +0
    /// below -12.94.
    #[doc(alias = "__imf_cdfnormf")]
    pub fn cdfnormf(x: f32) -> f32 = cdfnorm where TABULATED;

    /// The standard normal distribution function Φ(x), within 2 ulp. Gives 1 at +∞, and underflows gradually to +0
    /// below -37.51.
    #[doc(alias = "__imf_cdfnorm")]
    pub fn cdfnorm(x: f64) -> f64 = cdfnorm where TABULATED;

    /// The standard normal distribution function, within 2 ulp: CUDA's name for [`cdfnormf`].
    #[doc(alias = "__imf_normcdff")]
    pub fn normcdff(x: f32) -> f32 = cdfnorm where TABULATED;

    /// The standard normal distribution function, within 2 ulp: CUDA's name for [`cdfnorm`].
    #[doc(alias = "__imf_normcdf")]
    pub fn normcdf(x: f64) -> f64 = cdfnorm where TABULATED;
}

#[inline(always)]
pub(super) fn erfc<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let tail = ERFC.beyond(cx, x);
    select(x < 0.0, 2.0 - tail, tail)
}

#[inline(always)]
fn cdfnorm<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let tail = NORMAL.beyond(cx, x);
    select(x > 0.0, 1.0 - tail, tail)
}

/// For negative x, erfcx x = 2 e^(x²) - erfcx(-x). The difference is at least 1, where an ulp is twice that of the
/// second term, so that term's errors count half.
///
/// Error budget, in ulp: the last rounding 0.5 and the table 0.4; or for negative x, the last two roundings 0.75, the
/// second term 0.35 and the exponential 0.75.
#[inline(always)]
fn erfcx<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    // Here 2 e^(x²) has overflowed, but its exponential's scale has not.
    let overflowed = F::pick(-9.390625, -26.6328125);

    if cx.rare(x > ERFCX_REACH) {
        let lead = 0.5 * FRAC_2_SQRT_PI / x;
        return fma(lead, (lead * lead).polynomial(F::table(&ASYMPTOTIC_F32, &ASYMPTOTIC_F64)), lead);
    }
    let a = x.at_least(overflowed).abs();
    let falling = erfcx_piece(cx, a).round();
    let Gaussian { k, excess } = Gaussian::new(a, a);
    let scale = Real::constant(1.0).scale_normal(k);
    select(x < 0.0, fma(scale, 2.0, fma(scale, excess + excess, -falling)), falling)
}
