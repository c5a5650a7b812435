//! The hardware's approximations, for the algorithms whose bits or bounds can stand any error that PTX allows them.
//! They are the `.ftz` instructions of [`native`](crate::native), whose bounds they have.

use super::{Cx, Precision, Real};
use crate::target::{Approximations, Native};

impl<C: Cx> Real<f32, C> {
    #[inline(always)]
    pub(crate) fn approx_exp2(self) -> Self {
        Self::new(Native::approx_exp2::<true>(self.get()))
    }

    #[inline(always)]
    pub(crate) fn approx_log2(self) -> Self {
        Self::new(Native::approx_log2::<true>(self.get()))
    }
}

/// An `f64` goes through `f32`, and must be moderate.
impl<F: Precision, C: Cx> Real<F, C> {
    #[inline(always)]
    pub(crate) fn approx_recip(self) -> Self {
        Self::new(F::from_f32(Native::approx_recip::<true>(self.get().to_f32())))
    }

    #[inline(always)]
    pub(crate) fn approx_rsqrt(self) -> Self {
        Self::new(F::from_f32(Native::approx_rsqrt::<true>(self.get().to_f32())))
    }
}
