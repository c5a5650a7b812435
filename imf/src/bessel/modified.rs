//! The modified Bessel functions of the first kind, of orders 0 and 1.

use super::asymptotic::growing;
use super::pieces::{END, I};
use crate::arithmetic::{Cx, Precision, Real};

functions! {
    heavy;

    /// I₀, the modified Bessel function of the first kind of order 0, within 2 ulp. Overflows to +∞ for |x| above
    /// 91.90.
    #[doc(alias = "__imf_i0f")]
    pub fn i0f(x: f32) -> f32 = i0 where TABULATED;

    /// I₀, the modified Bessel function of the first kind of order 0, within 2 ulp. Overflows to +∞ for |x| above
    /// 713.98.
    #[doc(alias = "__imf_i0")]
    pub fn i0(x: f64) -> f64 = i0 where TABULATED;

    /// I₁, the modified Bessel function of the first kind of order 1, within 2 ulp. It has the sign of x, and overflows
    /// for |x| above 91.90.
    #[doc(alias = "__imf_i1f")]
    pub fn i1f(x: f32) -> f32 = i1 where TABULATED;

    /// I₁, the modified Bessel function of the first kind of order 1, within 2 ulp. It has the sign of x, and overflows
    /// for |x| above 713.98.
    #[doc(alias = "__imf_i1")]
    pub fn i1(x: f64) -> f64 = i1 where TABULATED;

    /// CUDA's name for [`i0f`](crate::i0f()): I₀ within 2 ulp. Overflows to +∞ for |x| above 91.90.
    pub fn cyl_bessel_i0f(x: f32) -> f32 = i0 where TABULATED;

    /// CUDA's name for [`i0`](crate::i0()): I₀ within 2 ulp. Overflows to +∞ for |x| above 713.98.
    pub fn cyl_bessel_i0(x: f64) -> f64 = i0 where TABULATED;

    /// CUDA's name for [`i1f`](crate::i1f()): I₁ within 2 ulp. It has the sign of x, and overflows for |x| above 91.90.
    pub fn cyl_bessel_i1f(x: f32) -> f32 = i1 where TABULATED;

    /// CUDA's name for [`i1`](crate::i1()): I₁ within 2 ulp. It has the sign of x, and overflows for |x| above 713.98.
    pub fn cyl_bessel_i1(x: f64) -> f64 = i1 where TABULATED;
}

#[inline(always)]
fn i0<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    modified::<0, F, C>(cx, x.abs())
}

#[inline(always)]
fn i1<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    modified::<1, F, C>(cx, x.abs()).copysign(x)
}

/// I of a magnitude.
#[inline(always)]
fn modified<const ORDER: usize, F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    if cx.rare(x >= END) {
        return growing::<ORDER, F, C>(x);
    }
    const { I[ORDER] }.at(cx, x).round()
}
