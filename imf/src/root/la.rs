//! The low-accuracy forms of the `root` family.

use super::norm::{self, Form, scaled_norm};
use super::square::{is_between_powers, is_tame, taming_exponent};
use crate::arithmetic::{Cx, Real, estimate, fma};
use crate::target::{Integers, Native};

functions! {
    /// √(x² + y²), within 4 ulp, with the range and the special values of [`hypotf`](crate::hypotf).
    pub fn hypotf(x: f32, y: f32) -> f32 = hypot_single where TABULATED;

    /// √(x² + y²), within 4 ulp, with the range and the special values of [`hypot`](crate::hypot).
    pub fn hypot(x: f64, y: f64) -> f64 = hypot_double where TABULATED;
}

/// Error budget, in ulp: the sum 0.71, the approximation 2.
#[inline(always)]
fn hypot_single<C: Cx>(cx: C, x: Real<f32, C>, y: Real<f32, C>) -> Real<f32, C> {
    let sum = fma(x, x, y * y);
    if cx.rare(!is_tame(sum)) {
        return scaled_norm(Form::Length, &[x.get(), y.get()], taming_exponent(sum));
    }
    estimate::sqrt::<true, _, _>(cx, sum)
}

/// Corrects r = s y, where y is the `f32` approximation of 1/√s, by the series of (1 - e)^(-1/2) in e = 1 - r y.
///
/// Error budget, in ulp: the sum 0.71, rounding r 0.25, the last step 0.5, the terms left out 0.1.
#[inline(always)]
fn hypot_double<C: Cx>(cx: C, x: Real<f64, C>, y: Real<f64, C>) -> Real<f64, C> {
    /// The difference of the formats' biases, in a high word. Moving bits is quicker than the GPU's conversions.
    const REBIAS: u32 = (1023 - 127) << 20;

    let sum = fma(x, x, y * y);
    if cx.rare(!is_between_powers(sum, (-126, 128))) {
        return norm::hypot(cx, x, y);
    }
    let narrow = Native::funnel_left::<false>(sum.to_bits() as u32, sum.high_word(), 3).wrapping_sub(REBIAS << 3);
    let first = estimate::rsqrt::<true, f32, _>(cx, Real::from_bits(narrow));
    let inverse = Real::new(f64::from_bits(Native::join(0, (first.to_bits() >> 3) + REBIAS)));
    let root = sum * inverse;
    let e = fma(-root, inverse, 1.0);
    fma(root * e, fma(e, 0.375, 0.5), root)
}
