//! logit p = ±ln((1 - a) / a), where a is the lesser of p and 1 - p, which is exact.
//!
//! The logarithm's reduction and its quotient share one division with the odds:
//!
//! ```text
//! ln((1 - a) / a) = k ln 2 + 2 atanh(u/2),    u = 2 (1 - (2^k + 1) a) / (1 + (2^k - 1) a)
//! ```
//!
//! Near p = 1/2, k is 0 and u is exact.

use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, is_outside, select};
use crate::log::Exponent;
use crate::log::kernel::{ln_of_quotient, reciprocal};
use crate::log::logarithm::{Natural, log_of_any};

functions! {
    /// The log-odds ln(p / (1 - p)), within 2 ulp, near 1/2 too. Gives -∞ at 0, +0 at 1/2, +∞ at 1, and NaN outside
    /// [0, 1]. It is the inverse of [`nn::sigmoid`](crate::nn::sigmoid()).
    pub fn logitf(p: f32) -> f32 = logit;

    /// The log-odds ln(p / (1 - p)), within 2 ulp, near 1/2 too. Gives -∞ at 0, +0 at 1/2, +∞ at 1, and NaN outside
    /// [0, 1]. It is the inverse of [`nn::sigmoid`](crate::nn::sigmoid()).
    pub fn logit(p: f64) -> f64 = logit;
}

/// Error budget in ulp, which is tightest where k becomes 1: the last two sums 0.75, rounding the divisor 0.52, the
/// polynomial and the rest 0.15.
#[inline(always)]
fn logit<F: Precision, C: Cx>(cx: C, p: Real<F, C>) -> Real<F, C> {
    let q = 1.0 - p;
    let a = select(p < q, p, q);
    // Half a binade's margin leaves odds from 2/3 to 3/2, and so |u| ≤ 2/5.
    let k = Exponent::of_ratio(1.0 - a, a, 2);
    let power = k.apply_to(Real::constant(1.0));
    let (dividend, divisor) = (fma(-a, power + 1.0, 1.0), fma(a, fma(power, 0.5, -0.5), 0.5));

    let inverse = reciprocal(divisor);
    let u = dividend * inverse;
    let mut size = ln_of_quotient(k, DoubleWord::new(u, fma(-u, divisor, dividend) * inverse));
    if cx.rare(is_outside(a, F::pick(f32::MIN_POSITIVE.into(), f64::MIN_POSITIVE), 1.0)) {
        size = log_of_any::<Natural, F, C>(a);
    }
    size.copysign(p - q)
}
