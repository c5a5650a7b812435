//! The logistic function 1 / (1 + e^-x), whose divisor is kept in two words.

use super::exponential::exp_single;
use super::kernel::exp_unscaled_double_word;
use crate::arithmetic::{Cx, DoubleWord, Real, fma, select};

functions! {
    /// The logistic sigmoid 1 / (1 + e^-x), within 1 ulp. +∞ gives 1, and it underflows gradually to +0 below -87.34.
    #[doc(alias = "__imf_fsigmf", alias = "sigmoid")]
    pub fn fsigmf(x: f32) -> f32 = sigmoid;
}

/// Beyond this magnitude the result is 1 or e^x. Within it the divisor is moderate.
const SATURATED: f64 = 64.0;

/// Error budget, in ulp: the last step 0.5, the exponential 0.2.
#[inline(always)]
fn sigmoid<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    if cx.rare(!(x >= -SATURATED)) {
        return exp_single(cx, x);
    }
    let (v, k) = exp_unscaled_double_word(DoubleWord::new(-select(x < SATURATED, x, SATURATED), 0.0));
    let power = Real::constant(1.0).scale_normal(k);
    let divisor = DoubleWord::sum(v.head * power, 1.0);
    let inverse = divisor.head.recip_moderate();
    let residual = fma(-inverse, fma(v.tail, power, divisor.tail), fma(-inverse, divisor.head, 1.0));
    fma(inverse, residual, inverse)
}
