//! The arcsine and the arccosine. Up to 1/2, asin x ≈ x + x s P(s) with s = x². Beyond, the same polynomial serves:
//!
//! ```text
//! acos |x| = 2 asin √s ≈ w + w s P(s)      where s = (1 - |x|) / 2 and w = 2√s
//! ```
//!
//! The rounding of w would cost up to half an ulp, so a step of Newton's method recovers it as a tail. Beyond 1
//! the radicand is negative, and its root is NaN on every target.
//!
//! The error budgets are for radians. In half turns, the arcsine's correction counts 4/π times as much and its product
//! with 1/π adds 0.07, so `f64` takes a longer polynomial, which costs 0.02.

use super::coefficients::{HALF_PI_F32, HALF_PI_F64};
use super::eighths::Eighths;
use super::inverse_coefficients::{ASIN_F32, ASIN_F64, ASINPI_F64};
use super::polynomials::long_polynomial;
use super::unit::{HalfTurn, Radian, Unit};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};

functions! {
    /// The arcsine, in [-π/2, π/2], within 1 ulp. An argument outside [-1, 1] gives NaN.
    #[doc(alias = "__imf_asinf")]
    pub fn asinf(x: f32) -> f32 = asin_single::<Radian, _>;

    /// The arcsine, in [-π/2, π/2], within 1 ulp. An argument outside [-1, 1] gives NaN.
    #[doc(alias = "__imf_asin")]
    pub fn asin(x: f64) -> f64 = asin_double::<Radian, _>;

    /// The arccosine, in [0, π], within 1 ulp. 1 gives +0, and an argument outside [-1, 1] gives NaN.
    #[doc(alias = "__imf_acosf")]
    pub fn acosf(x: f32) -> f32 = acos_single::<Radian, _>;

    /// The arccosine, in [0, π], within 1 ulp. 1 gives +0, and an argument outside [-1, 1] gives NaN.
    #[doc(alias = "__imf_acos")]
    pub fn acos(x: f64) -> f64 = acos_double::<Radian, _>;

    /// The arcsine over π, in [-1/2, 1/2], within 1 ulp. ±1 gives ±1/2, and an argument outside [-1, 1] gives NaN.
    pub fn asinpif(x: f32) -> f32 = asin_single::<HalfTurn, _>;

    /// The arcsine over π, in [-1/2, 1/2], within 1 ulp. ±1 gives ±1/2, and an argument outside [-1, 1] gives NaN.
    pub fn asinpi(x: f64) -> f64 = asin_double::<HalfTurn, _>;

    /// The arccosine over π, in [0, 1], within 1 ulp. 1 gives +0, -1 gives 1, and an argument outside [-1, 1] gives NaN.
    pub fn acospif(x: f32) -> f32 = acos_single::<HalfTurn, _>;

    /// The arccosine over π, in [0, 1], within 1 ulp. 1 gives +0, -1 gives 1, and an argument outside [-1, 1] gives NaN.
    pub fn acospi(x: f64) -> f64 = acos_double::<HalfTurn, _>;
}

/// Added to a radicand in `f32`, this keeps a zero moderate and is lost beside any other.
pub(super) const ABOVE_ZERO: f64 = 1e-26;

/// What both functions need of their argument.
#[derive(Clone, Copy)]
pub(crate) struct FoldedSine<F, C> {
    /// Whether |x| ≥ 1/2, or x is NaN.
    pub(crate) is_outer: bool,
    /// w², which is exact where it is used.
    pub(crate) radicand: Real<F, C>,
    /// The polynomial's argument, at most 1/4.
    pub(crate) s: Real<F, C>,
}

impl<F: Precision, C: Cx> FoldedSine<F, C> {
    #[inline(always)]
    pub(crate) fn new(x: Real<F, C>) -> Self {
        let (is_outer, radicand) = (!x.is_within(0.5), fma(x.abs(), -2.0, 2.0));
        Self { is_outer, radicand, s: select(is_outer, radicand * 0.25, x * x) }
    }

    /// w s P(s) + tail.
    #[inline(always)]
    fn correction<U: Unit>(self, w: Real<F, C>, tail: Real<F, C>) -> Real<F, C> {
        let double: &[f64] = if U::IS_RADIAN { &ASIN_F64 } else { &ASINPI_F64 };
        fma(w * self.s, long_polynomial(self.s, &ASIN_F32, double), tail)
    }

    /// The multiple of π/4 that acos x starts from: it is π/2 - asin x up to 1/2, and π - acos |x| below -1/2.
    #[inline(always)]
    fn arccosine_base<U: Unit>(self, x: Real<F, C>) -> Eighths<F, C, U> {
        let middle = Eighths::new(2.0);
        let is_negative = (x.high_word() as i32) < 0;
        let end = if F::SINGLE {
            middle.and(middle.times_sign_of(-x))
        } else {
            Eighths::new(4.0).when(is_negative, Eighths::new(0.0))
        };
        end.when(self.is_outer, middle)
    }
}

impl<C: Cx> FoldedSine<f64, C> {
    /// w with the sign of `sign`, as a head of 24 bits and a tail that leaves it good to 2^-64. For an inner x it is 0.
    #[inline(always)]
    fn root(self, sign: Real<f32, C>) -> DoubleWord<f64, C> {
        let rough = self.radicand.convert::<f32>();
        let inverse = select(self.is_outer, (rough + ABOVE_ZERO).sqrt_moderate().recip_moderate().copysign(sign), 0.0);
        let (head, half_inverse) = ((rough * inverse).convert::<f64>(), (inverse * 0.5).convert::<f64>());
        // The tail is the residual over head + w. Newton's method gives w for that sum, and then refines the quotient.
        let step = fma(-head, head, self.radicand) * half_inverse;
        DoubleWord::new(head, step * fma(fma(head, -2.0, -step), half_inverse, 2.0))
    }
}

/// Error budget in ulp, which is tightest just above 1/2: the last step 0.5, the estimate of w's tail and its slope 0.1,
/// the roundings in the correction 0.1, the polynomial 0.09.
#[inline(always)]
fn asin_single<U: Unit, C: Cx>(_: C, x: Real<f32, C>) -> Real<f32, C> {
    let folded = FoldedSine::new(x);
    let [half_pi, half_pi_tail, _] = HALF_PI_F32;
    // The root of the addend is lost beside π/2.
    let head = half_pi - (folded.radicand + ABOVE_ZERO).sqrt_moderate();
    // Taking -w back from the head lets one residual cover both roundings.
    let w = head - half_pi;
    let tail = fma(fma(-w, w, folded.radicand), rough_half_recip(w), half_pi_tail);
    let correction = folded.correction::<U>(select(folded.is_outer, w, x), select(folded.is_outer, tail, 0.0));
    U::round(DoubleWord::new(select(folded.is_outer, head, x), correction)).copysign(x)
}

/// Error budget in ulp: the last step 0.5, the roundings in the correction 0.14, the polynomial 0.25.
#[inline(always)]
fn asin_double<U: Unit, C: Cx>(_: C, x: Real<f64, C>) -> Real<f64, C> {
    // The high word of π/2's tail is enough, and is quicker to select.
    const HALF_PI_TAIL: f64 = f64::from_bits(HALF_PI_F64[1].to_bits() >> 32 << 32);
    let folded @ FoldedSine { is_outer, .. } = FoldedSine::new(x);
    let root = folded.root(Real::constant(-1.0));
    let w = DoubleWord { head: select(is_outer, root.head, x), ..root };
    // A short root leaves this sum exact.
    let head = fma(select(is_outer, 1.0, 0.0), HALF_PI_F64[0], w.head);
    let correction = folded.correction::<U>(w.round(), w.tail + select(is_outer, HALF_PI_TAIL, 0.0));
    U::round(DoubleWord::new(head, correction)).copysign(x)
}

/// Error budget in ulp: the last step 0.5; then either the errors of the arcsine's correction, 0.3, or half of them and
/// 0.25 for a rounding before π/2 or π is added.
#[inline(always)]
fn acos_single<U: Unit, C: Cx>(_: C, x: Real<f32, C>) -> Real<f32, C> {
    let folded @ FoldedSine { is_outer, radicand, .. } = FoldedSine::new(x);
    let root = select(radicand == 0.0, 0.0, radicand.sqrt_moderate());
    let w = select(is_outer, root.copysign(x), -x);
    let tail = select(is_outer, fma(-w, w, radicand) * rough_half_recip(w), 0.0);
    folded.arccosine_base::<U>(x).plus_words(DoubleWord::new(w, folded.correction::<U>(w, tail)))
}

/// The error budget is as for `f32`, but the correction's errors are 0.39.
#[inline(always)]
fn acos_double<U: Unit, C: Cx>(_: C, x: Real<f64, C>) -> Real<f64, C> {
    let folded = FoldedSine::new(x);
    let root = folded.root(Real::from_bits(x.high_word()));
    let w = DoubleWord { head: select(folded.is_outer, root.head, -x), ..root };
    folded.arccosine_base::<U>(x).plus_words(DoubleWord::new(w.head, folded.correction::<U>(w.round(), w.tail)))
}

/// 1 / 2x within 6%, and finite for a zero: a float's bits are nearly its logarithm, and 0.95 centres the error.
#[inline(always)]
fn rough_half_recip<C: Cx>(x: Real<f32, C>) -> Real<f32, C> {
    Real::from_bits((0.5f32.to_bits() + 0.95f32.to_bits()).wrapping_sub(x.to_bits()))
}
