//! The exponential of a product, which is never rounded: that would cost as many ulp as the product is large.

use core::f64::consts::LOG2_E;

use super::coefficients::{EXP_F32, EXP_F64, SHORT_LN2_F32, SHORT_LN2_F64};
use crate::arithmetic::{Cx, Integer, Precision, Real, fma};

/// 2^k × (1 + excess).
pub(super) struct Gaussian<F, C> {
    pub(super) k: Integer<F, C>,
    pub(super) excess: Real<F, C>,
}

impl<F: Precision, C: Cx> Gaussian<F, C> {
    /// e^(ab), for |ab| up to 170 in `f32` and 1400 in `f64`.
    ///
    /// Error budget, relative and in units of 2^-precision: each of the reduction's two steps 0.25, and [`expm1_near_zero`]
    /// 0.49.
    #[inline(always)]
    pub(super) fn new(a: Real<F, C>, b: Real<F, C>) -> Self {
        let [ln2_head, ln2_rest] = F::pick(SHORT_LN2_F32, SHORT_LN2_F64);
        let k = Integer::nearest(a * b, LOG2_E);
        let step = k.times(-ln2_head);
        Self { k, excess: expm1_near_zero(fma(step, ln2_rest, fma(a, b, step))) }
    }
}

/// e^r - 1, for |r| up to ln 2 / 2, or 0.37 in `f32`.
#[inline(always)]
pub(super) fn expm1_near_zero<F: Precision, C: Cx>(r: Real<F, C>) -> Real<F, C> {
    fma(r * r, r.polynomial(F::table(&EXP_F32, &EXP_F64)), r)
}
