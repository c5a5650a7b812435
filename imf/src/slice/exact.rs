//! The slice forms of the operations that are one instruction on most processors.

use crate::arithmetic::{Cx, Precision, Real, Rounding, fma};
use crate::rounding::to_integral::carry_ties;

mod scalar {
    pub(super) use crate::ieee::{fma, fmaf};
    pub(super) use crate::root::nearest::{sqrt, sqrtf};
    pub(super) use crate::rounding::to_integral::*;
}

slice_functions! {
    fn ceilf(x: f32) -> f32 = up;
    fn ceil(x: f64) -> f64 = up;
    fn floorf(x: f32) -> f32 = down;
    fn floor(x: f64) -> f64 = down;
    fn truncf(x: f32) -> f32 = toward_zero;
    fn trunc(x: f64) -> f64 = toward_zero;
    fn rintf(x: f32) -> f32 = to_even;
    fn rint(x: f64) -> f64 = to_even;
    fn nearbyintf(x: f32) -> f32 = to_even;
    fn nearbyint(x: f64) -> f64 = to_even;
    fn roundf(x: f32) -> f32 = ties_away;
    fn round(x: f64) -> f64 = ties_away;
    fn sqrtf(x: f32) -> f32 = root;
    fn sqrt(x: f64) -> f64 = root;
    fn fmaf(x: f32, y: f32, z: f32) -> f32 = fused;
    fn fma(x: f64, y: f64, z: f64) -> f64 = fused;
}

#[inline(always)]
fn up<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    x.round(Rounding::Up)
}

#[inline(always)]
fn down<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    x.round(Rounding::Down)
}

#[inline(always)]
fn toward_zero<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    x.round(Rounding::Zero)
}

#[inline(always)]
fn to_even<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    x.round(Rounding::Nearest)
}

#[inline(always)]
fn ties_away<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    toward_zero(cx, Real::new(carry_ties(x.get())))
}

#[inline(always)]
fn root<F: Precision, C: Cx>(_: C, x: Real<F, C>) -> Real<F, C> {
    x.sqrt()
}

#[inline(always)]
fn fused<F: Precision, C: Cx>(_: C, x: Real<F, C>, y: Real<F, C>, z: Real<F, C>) -> Real<F, C> {
    fma(x, y, z)
}
