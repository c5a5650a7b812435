//! The arcsine and the arccosine. Up to 1/2, asin x ≈ x + x s P(s) with s = x². Beyond, the same polynomial serves:
//!
//! ```text
//! acos |x| = 2 asin √s ≈ w + w s P(s)      where s = (1 - |x|) / 2 and w = 2√s
//! ```
//!
//! The rounding of w would cost up to half an ulp, so a step of Newton's method recovers it as a tail. Beyond 1
//! the radicand is negative, and its root is NaN on every target.

use super::coefficients::{HALF_PI_F32, HALF_PI_F64};
use super::eighths::Eighths;
use super::inverse_coefficients::{ASIN_F32, ASIN_F64};
use super::polynomials::long_polynomial;
use crate::arithmetic::{Bits, Cx, Precision, Real, fma, select};

functions! {
    /// The arcsine, in [-π/2, π/2], within 1 ulp. An argument outside [-1, 1] gives NaN.
    #[doc(alias = "__imf_asinf")]
    pub fn asinf(x: f32) -> f32 = asin;

    /// The arcsine, in [-π/2, π/2], within 1 ulp. An argument outside [-1, 1] gives NaN.
    #[doc(alias = "__imf_asin")]
    pub fn asin(x: f64) -> f64 = asin;

    /// The arccosine, in [0, π], within 1 ulp. 1 gives +0, and an argument outside [-1, 1] gives NaN.
    #[doc(alias = "__imf_acosf")]
    pub fn acosf(x: f32) -> f32 = acos;

    /// The arccosine, in [0, π], within 1 ulp. 1 gives +0, and an argument outside [-1, 1] gives NaN.
    #[doc(alias = "__imf_acos")]
    pub fn acos(x: f64) -> f64 = acos;
}

/// What both functions need of their argument.
#[derive(Clone, Copy)]
pub(crate) struct FoldedSine<F, C> {
    /// Whether |x| > 1/2.
    pub(crate) is_outer: bool,
    /// w², which is exact where it is used.
    pub(crate) radicand: Real<F, C>,
    /// The polynomial's argument, at most 1/4.
    pub(crate) s: Real<F, C>,
}

impl<F: Precision, C: Cx> FoldedSine<F, C> {
    #[inline(always)]
    pub(crate) fn new(x: Real<F, C>) -> Self {
        let (is_outer, radicand) = (x.abs() > 0.5, fma(x.abs(), -2.0, 2.0));
        Self { is_outer, radicand, s: select(is_outer, radicand * 0.25, x * x) }
    }

    /// w s P(s) + tail.
    #[inline(always)]
    fn correction(self, w: Real<F, C>, tail: Real<F, C>) -> Real<F, C> {
        fma(w * self.s, long_polynomial(self.s, &ASIN_F32, &ASIN_F64), tail)
    }
}

/// Error budget in ulp, which is tightest just above 1/2: the last step 0.5, the estimate of w's tail and its slope 0.1,
/// the roundings in the correction 0.1, the polynomial 0.09 (0.02 in `f64`).
#[inline(always)]
fn asin<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    let folded @ FoldedSine { is_outer, radicand, .. } = FoldedSine::new(x);
    let [half_pi, half_pi_tail, _] = F::pick(HALF_PI_F32, HALF_PI_F64);
    // The addend keeps a zero moderate, and is lost beside any other radicand. Its root is lost beside π/2.
    let head = half_pi - (radicand + F::pick(1e-24, 1e-40)).sqrt_moderate();
    // Taking -w back from the head lets one residual cover both roundings.
    let w = head - half_pi;
    let tail = fma(fma(-w, w, radicand), rough_half_recip(w), half_pi_tail);
    let correction = folded.correction(select(is_outer, w, x.abs()), select(is_outer, tail, 0.0));
    (select(is_outer, head, x.abs()) + correction).copysign(x)
}

/// acos x is π/2 - asin x up to 1/2, and π - acos |x| below -1/2.
///
/// Error budget in ulp: the last step 0.5; then either the errors of the arcsine's correction, 0.3, or half of them and
/// 0.25 for a rounding before π/2 or π is added.
#[inline(always)]
fn acos<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    let folded @ FoldedSine { is_outer, radicand, .. } = FoldedSine::new(x);
    let root = select(radicand == 0.0, 0.0, radicand.sqrt_moderate());
    let w = select(is_outer, root.copysign(x), -x);
    let tail = select(is_outer, fma(-w, w, radicand) * rough_half_recip(w), 0.0);
    let base = Eighths::new(4.0).when(x < 0.0, Eighths::new(0.0)).when(is_outer, Eighths::new(2.0));
    base.plus(w + folded.correction(w, tail))
}

/// 1 / 2x within 6%, and finite for a zero: a float's bits are nearly its logarithm, and 0.95 centres the error.
#[inline(always)]
fn rough_half_recip<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    let bits = |value: f64| Real::<F, C>::constant(value).high_word();
    let high_word = (bits(0.5) + bits(0.95)).wrapping_sub(x.high_word());
    Real::from_bits(F::Bits::of(high_word.into()) << (F::WIDTH - 32))
}
