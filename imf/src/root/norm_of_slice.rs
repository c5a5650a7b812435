//! The norms of vectors of any length.

use core::marker::PhantomData;

use super::norm::{self, Form};
use crate::arithmetic::{Algorithm, Cx, Precision, run_scalar};

/// The Euclidean length of any number of values, within 1 ulp, with no overflow or underflow on the way. No values give
/// 0, and an infinity gives +∞ even beside a NaN.
#[doc(alias = "__imf_normf")]
#[inline(always)]
pub fn normf(values: &[f32]) -> f32 {
    run_scalar::<Norm<'_, f32, false>>(values)
}

/// The Euclidean length of any number of values, within 1 ulp, with no overflow or underflow on the way. No values give
/// 0, and an infinity gives +∞ even beside a NaN.
#[doc(alias = "__imf_norm")]
#[inline(always)]
pub fn norm(values: &[f64]) -> f64 {
    run_scalar::<Norm<'_, f64, false>>(values)
}

/// The reciprocal of the Euclidean length of any number of values, within 1 ulp, with no overflow or underflow on the
/// way. No values or only zeros give +∞, and an infinity gives +0 even beside a NaN.
#[doc(alias = "__imf_rnormf")]
#[inline(always)]
pub fn rnormf(values: &[f32]) -> f32 {
    run_scalar::<Norm<'_, f32, true>>(values)
}

/// The reciprocal of the Euclidean length of any number of values, within 1 ulp, with no overflow or underflow on the
/// way. No values or only zeros give +∞, and an infinity gives +0 even beside a NaN.
#[doc(alias = "__imf_rnorm")]
#[inline(always)]
pub fn rnorm(values: &[f64]) -> f64 {
    run_scalar::<Norm<'_, f64, true>>(values)
}

struct Norm<'a, F, const RECIPROCAL: bool>(PhantomData<&'a [F]>);

impl<'a, F: Precision, const RECIPROCAL: bool> Algorithm for Norm<'a, F, RECIPROCAL> {
    type Arguments = &'a [F];
    type Output = F;

    #[inline(always)]
    fn run<C: Cx>(cx: C, values: &'a [F]) -> F {
        norm::norm(cx, if RECIPROCAL { Form::Reciprocal } else { Form::Length }, values).get()
    }
}
