//! The exponential of a double word, left unscaled for the functions that are built on it.
//!
//! Each kernel returns v and k with e^x = v × 2^k and v in [0.70, 1.42]. The caller folds its own factors into v, which
//! cannot overflow, and scales last: by [`Real::scale_normal`] where the result is known to be normal, and otherwise by
//! [`Real::scale`].
//!
//! The bounds hold for |x| ≤ 170 in `f32` and 1400 in `f64`, which is as far as `scale` reaches. Anything else gives
//! unspecified values, so the caller clamps x or sets it aside as rare.

use core::f64::consts::LOG2_E;

use super::coefficients::{EXP_F32, EXP_F64, LN2_F32, LN2_F64};
use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, fma};

/// e^x as v × 2^k, with v within 0.67 ulp. The tail of x may be as large as 2^-13.
#[inline(always)]
pub(crate) fn exp_unscaled<F: Precision, C: Cx>(x: DoubleWord<F, C>) -> (Real<F, C>, Integer<F, C>) {
    let (r, k) = reduce(x);
    let linear = DoubleWord::ordered_sum(1.0, r.head);
    (linear.head + add_higher_terms(r.round(), linear.tail + r.tail), k)
}

/// e^x as v × 2^k, with the sum v within 0.13 ulp. The tail of x must be below 2^-15 in `f32` and 2^-30 in `f64`, and
/// that of v is in proportion.
#[inline(always)]
pub(crate) fn exp_unscaled_double_word<F: Precision, C: Cx>(x: DoubleWord<F, C>) -> (DoubleWord<F, C>, Integer<F, C>) {
    let (r, k) = reduce(x);
    let linear = DoubleWord::ordered_sum(1.0, r.head);
    let v = DoubleWord::ordered_sum(linear.head, add_higher_terms(r.head, linear.tail));
    // e^tail is 1 + tail.
    (DoubleWord { tail: fma(v.head, r.tail, v.tail), ..v }, k)
}

/// r and k with x = k ln 2 + r and |r| ≤ ln 2 / 2.
#[inline(always)]
pub(crate) fn reduce<F: Precision, C: Cx>(x: DoubleWord<F, C>) -> (DoubleWord<F, C>, Integer<F, C>) {
    let k = Integer::nearest(x.head, LOG2_E);
    let [ln2_head, ln2_tail] = F::pick(LN2_F32, LN2_F64);
    // The head cancels, and is exact.
    (DoubleWord::new(fma(k.real(), -ln2_head, x.head), fma(k.real(), -ln2_tail, x.tail)), k)
}

/// sum + (e^r - 1 - r).
#[inline(always)]
fn add_higher_terms<F: Precision, C: Cx>(r: Real<F, C>, sum: Real<F, C>) -> Real<F, C> {
    fma(r * r, r.polynomial(F::table(&EXP_F32, &EXP_F64)), sum)
}
