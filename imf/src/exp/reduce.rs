//! The reduction x = k ln 2 + r.

use core::f64::consts::LOG2_E;

use super::coefficients::{LN2_F32, SHORT_LN2_F64};
use crate::arithmetic::{Cx, Integer, Precision, Real, fma};

/// An argument as k ln 2 + r.
#[derive(Clone, Copy)]
pub(crate) struct Reduced<F, C> {
    pub(crate) k: Integer<F, C>,
    /// r, rounded once. In `f32` that loses at most the tail, which is tiny for a small k.
    pub(crate) r: Real<F, C>,
    /// x less k times the head of ln 2, which cancels and so is exact.
    pub(crate) r_head: Real<F, C>,
}

impl<F: Precision, C: Cx> Reduced<F, C> {
    const LN2: [f64; 2] = if F::SINGLE { LN2_F32 } else { SHORT_LN2_F64 };

    /// With |r| ≤ ln 2 / 2.
    #[inline(always)]
    pub(crate) fn new(x: Real<F, C>) -> Self {
        Self::with(x, Integer::nearest(x, LOG2_E))
    }

    /// With a k of the caller's choice.
    #[inline(always)]
    pub(crate) fn with(x: Real<F, C>, k: Integer<F, C>) -> Self {
        let r_head = fma(k.real(), -Self::LN2[0], x);
        Self { k, r: fma(k.real(), -Self::LN2[1], r_head), r_head }
    }

    /// What `r_head` lacks of r: about k × 2^-29.
    #[inline(always)]
    pub(crate) fn r_tail(self) -> Real<F, C> {
        self.k.real() * -Self::LN2[1]
    }
}
