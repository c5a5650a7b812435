//! The inverses. Each finds the distance from its median, and from the ends of its domain, without losing a digit of
//! either; [`quantile`](super::quantile) does the rest.

use super::quantile::{ERFINV, PROBIT};
use crate::arithmetic::{Cx, DoubleWord, Piece, Precision, Real, fma, select};

functions! {
    heavy;

    /// The inverse of [`erff`](crate::erff), within 2 ulp. Keeps the sign of a zero; gives ±∞ at ±1, and NaN beyond.
    #[doc(alias = "__imf_erfinvf")]
    pub fn erfinvf(x: f32) -> f32 = erfinv where TABULATED;

    /// The inverse of [`erf`](crate::erf), within 2 ulp. Keeps the sign of a zero; gives ±∞ at ±1, and NaN beyond.
    #[doc(alias = "__imf_erfinv")]
    pub fn erfinv(x: f64) -> f64 = erfinv where TABULATED;

    /// The inverse of [`erfcf`](crate::erfcf), within 2 ulp. Gives +∞ at 0, +0 at 1, -∞ at 2, and NaN outside [0, 2].
    #[doc(alias = "__imf_erfcinvf")]
    pub fn erfcinvf(x: f32) -> f32 = erfcinv where TABULATED;

    /// The inverse of [`erfc`](crate::erfc), within 2 ulp. Gives +∞ at 0, +0 at 1, -∞ at 2, and NaN outside [0, 2].
    #[doc(alias = "__imf_erfcinv")]
    pub fn erfcinv(x: f64) -> f64 = erfcinv where TABULATED;

    /// The standard normal quantile Φ⁻¹(p), within 2 ulp. Gives -∞ at 0, +0 at 1/2, +∞ at 1, and NaN outside [0, 1].
    #[doc(alias = "__imf_cdfnorminvf")]
    pub fn cdfnorminvf(p: f32) -> f32 = cdfnorminv where TABULATED;

    /// The standard normal quantile Φ⁻¹(p), within 2 ulp. Gives -∞ at 0, +0 at 1/2, +∞ at 1, and NaN outside [0, 1].
    #[doc(alias = "__imf_cdfnorminv")]
    pub fn cdfnorminv(p: f64) -> f64 = cdfnorminv where TABULATED;

    /// The standard normal quantile, within 2 ulp: CUDA's name for [`cdfnorminvf`].
    #[doc(alias = "__imf_normcdfinvf")]
    pub fn normcdfinvf(p: f32) -> f32 = cdfnorminv where TABULATED;

    /// The standard normal quantile, within 2 ulp: CUDA's name for [`cdfnorminv`].
    #[doc(alias = "__imf_normcdfinv")]
    pub fn normcdfinv(p: f64) -> f64 = cdfnorminv where TABULATED;
}

#[inline(always)]
fn erfinv<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let spread = fma(-x, x, 1.0);
    if cx.rare(ERFINV.is_far(spread)) {
        return ERFINV.far(1.0 - x.abs()).copysign(x);
    }
    let ratio = ERFINV.ratio(cx, spread);
    fma(x, ratio.value, x * ratio.offset * ratio.slope())
}

#[inline(always)]
fn erfcinv<F: Precision, C: Cx>(cx: C, z: Real<F, C>) -> Real<F, C> {
    let x = DoubleWord::ordered_sum(1.0, -z);
    let spread = fma(x.head, z, z);
    if cx.rare(ERFINV.is_far(spread)) {
        return ERFINV.far(select(z < 1.0, z, 2.0 - z)).copysign(x.head);
    }
    rounded_product(x, ERFINV.ratio(cx, spread))
}

#[inline(always)]
fn cdfnorminv<F: Precision, C: Cx>(cx: C, p: Real<F, C>) -> Real<F, C> {
    let x = DoubleWord::ordered_sum(-0.5, p);
    let spread = fma(-p, p, p);
    if cx.rare(PROBIT.is_far(spread)) {
        return PROBIT.far(select(p < 0.5, p, 1.0 - p)).copysign(x.head);
    }
    rounded_product(x, PROBIT.ratio(cx, spread))
}

/// Φ⁻¹(1/2 + x), for a caller that has both x and the distance 1/2 - |x| to full precision.
#[inline(always)]
pub(crate) fn probit<F: Precision, C: Cx>(cx: C, x: DoubleWord<F, C>, distance: Real<F, C>) -> Real<F, C> {
    let spread = fma(-distance, distance, distance);
    if cx.rare(PROBIT.is_far(spread)) {
        return PROBIT.far(distance).copysign(x.head);
    }
    rounded_product(x, PROBIT.ratio(cx, spread))
}

/// Adds to the ratio's error 0.5 ulp for the last step, and 0.1 for the small terms. Without the tail of x it would add
/// nearly one more, which in `f32` a sweep shows to fit.
#[inline(always)]
fn rounded_product<F: Precision, C: Cx>(x: DoubleWord<F, C>, ratio: Piece<F, C>) -> Real<F, C> {
    let small = x.head * ratio.offset * ratio.slope();
    fma(x.head, ratio.value, if F::SINGLE { small } else { fma(x.tail, ratio.value, small) })
}
