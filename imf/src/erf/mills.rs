//! Mills' ratio: what is left of a Gaussian tail at a ≥ 0 once its exponential is taken out.
//!
//! The ratio falls like 1/a, so it is written 1 / (2 (a + w)), with w = origin + a × P(1 / (a + shift) - centre). The
//! exact terms carry most of the denominator, and the factor a hides P's errors where its variable is most sensitive.

use super::coefficients::*;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma};

/// One approximation of the ratio.
pub(crate) struct Mills {
    /// The origin, the shift and the centre.
    terms: [f64; 3],
    single: &'static [f32],
    double: &'static [f64],
}

/// e^(a²) erfc a, up to [`erfc_vanishes`].
pub(crate) const ERFC: Mills = Mills { terms: ERFC_TERMS, single: &ERFC_F32, double: &ERFC_F64 };

/// e^(a²) erfc a, up to 2^60.
pub(super) const ERFCX: Mills = Mills { terms: ERFC_TERMS, single: &ERFCX_F32, double: &ERFCX_F64 };

/// e^(a²/2) Φ(-a), up to [`normal_vanishes`].
pub(super) const NORMAL: Mills = Mills { terms: NORMAL_TERMS, single: &NORMAL_F32, double: &NORMAL_F64 };

/// From here erfc a is under half the least subnormal.
#[inline(always)]
pub(crate) fn erfc_vanishes<F: Precision>() -> f64 {
    F::pick(10.125, 27.25)
}

/// From here Φ(-a) is under half the least subnormal.
#[inline(always)]
pub(super) fn normal_vanishes<F: Precision>() -> f64 {
    F::pick(14.25, 38.625)
}

impl Mills {
    /// a + w, which is half the ratio's reciprocal.
    ///
    /// Error budget, relative and in units of 2^-precision. The polynomial takes 0.25, or 0.35 in `f32`. Near zero,
    /// rounding w adds 0.5, and so does the sum, which is exact only from a = origin/2. From there, rounding w adds 0.3,
    /// the polynomial's variable 0.3 and its steps 0.35.
    #[inline(always)]
    pub(super) fn denominator<F: Precision, C: Cx>(&self, a: Real<F, C>) -> DoubleWord<F, C> {
        DoubleWord::ordered_sum(a, self.excess(a, (a + self.shift()).recip_moderate()))
    }

    #[inline(always)]
    pub(crate) fn shift(&self) -> f64 {
        self.terms[1]
    }

    /// w, given 1 / (a + shift).
    #[inline(always)]
    pub(crate) fn excess<F: Precision, C: Cx>(&self, a: Real<F, C>, inverse: Real<F, C>) -> Real<F, C> {
        let [origin, _, centre] = self.terms;
        fma(a, (inverse - centre).polynomial(F::table(self.single, self.double)), origin)
    }
}
