//! The reduction x = k ln 2 + r.

use core::f64::consts::LOG2_E;

use super::coefficients::{LN2_F32, LN2_FACTORS_F32, LN2_FACTORS_F64, SHORT_LN2_F64};
use crate::arithmetic::{Cx, Integer, Precision, Real, fma};

/// An argument as k ln 2 + r.
#[derive(Clone, Copy)]
pub(crate) struct Reduced<F, C> {
    pub(crate) k: Integer<F, C>,
    /// r, rounded once.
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
        let r = k.steps_back(x, F::pick(LN2_FACTORS_F32, LN2_FACTORS_F64));
        Self { k, r, r_head: fma(k.real(), -Self::LN2[0], x) }
    }

    /// For a caller whose `f64` needs `r_head` too, from which r is one step.
    #[inline(always)]
    pub(crate) fn by_head(self) -> Self {
        if F::SINGLE { self } else { Self { r: fma(self.k.real(), -Self::LN2[1], self.r_head), ..self } }
    }

    /// What `r_head` lacks of r: about k × 2^-29.
    #[inline(always)]
    pub(crate) fn r_tail(self) -> Real<F, C> {
        self.k.real() * -Self::LN2[1]
    }
}
