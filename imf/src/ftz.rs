//! Exact `f32` operations that treat subnormal inputs and results as zeros of the same sign, like nvcc's `-ftz=true`.

use crate::target::{Flushing, Native, Rounding};

/// [`ceilf`](crate::ceilf), flushing subnormals. PTX: `cvt.rpi.ftz.f32.f32`.
#[inline(always)]
pub fn ceilf(x: f32) -> f32 {
    Native::round_ftz(x, Rounding::Up)
}

/// [`floorf`](crate::floorf), flushing subnormals. PTX: `cvt.rmi.ftz.f32.f32`.
#[inline(always)]
pub fn floorf(x: f32) -> f32 {
    Native::round_ftz(x, Rounding::Down)
}

/// [`truncf`](crate::truncf), flushing subnormals. PTX: `cvt.rzi.ftz.f32.f32`.
#[inline(always)]
pub fn truncf(x: f32) -> f32 {
    Native::round_ftz(x, Rounding::Zero)
}

/// [`rintf`](crate::rintf), flushing subnormals. PTX: `cvt.rni.ftz.f32.f32`.
#[inline(always)]
pub fn rintf(x: f32) -> f32 {
    Native::round_ftz(x, Rounding::Nearest)
}

/// [`nearbyintf`](crate::nearbyintf), flushing subnormals. PTX: `cvt.rni.ftz.f32.f32`.
#[inline(always)]
pub fn nearbyintf(x: f32) -> f32 {
    Native::round_ftz(x, Rounding::Nearest)
}

/// [`roundf`](crate::roundf), which already gives a zero for every subnormal.
#[inline(always)]
pub fn roundf(x: f32) -> f32 {
    crate::rounding::roundf(x)
}

/// [`fabsf`](crate::fabsf), flushing subnormals. PTX: `abs.ftz.f32`.
#[inline(always)]
pub fn fabsf(x: f32) -> f32 {
    Native::abs_ftz(x)
}

/// [`fminf`](crate::fminf), flushing subnormals. PTX: `min.ftz.f32`.
#[inline(always)]
pub fn fminf(x: f32, y: f32) -> f32 {
    Native::min_ftz(x, y)
}

/// [`fmaxf`](crate::fmaxf), flushing subnormals. PTX: `max.ftz.f32`.
#[inline(always)]
pub fn fmaxf(x: f32, y: f32) -> f32 {
    Native::max_ftz(x, y)
}

/// [`sqrtf`](crate::sqrtf), flushing subnormals. PTX: `sqrt.rn.ftz.f32`.
#[inline(always)]
pub fn sqrtf(x: f32) -> f32 {
    Native::sqrt_ftz(x)
}

/// [`fmaf`](crate::fmaf), flushing subnormals. PTX: `fma.rn.ftz.f32`.
#[inline(always)]
pub fn fmaf(x: f32, y: f32, z: f32) -> f32 {
    Native::fma_ftz(x, y, z)
}
