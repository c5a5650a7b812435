//! The GPU's approximate instructions, one to a function. The bounds are PTX's, with ulps counted from the correctly
//! rounded result.

use crate::target::{Approximations, Native};

/// 2^x, within 2 ulp. PTX: `ex2.approx.f32`.
#[inline(always)]
pub fn exp2(x: f32) -> f32 {
    Native::approx_exp2::<false>(x)
}

/// log₂ x, within 2^-22: absolute on (0.5, 2), relative elsewhere. PTX: `lg2.approx.f32`.
#[inline(always)]
pub fn log2(x: f32) -> f32 {
    Native::approx_log2::<false>(x)
}

/// 1/x, within 1 ulp. PTX: `rcp.approx.f32`.
#[inline(always)]
pub fn recip(x: f32) -> f32 {
    Native::approx_recip::<false>(x)
}

/// 1/√x, within a relative 2^-22.9. PTX: `rsqrt.approx.f32`.
#[inline(always)]
pub fn rsqrt(x: f32) -> f32 {
    Native::approx_rsqrt::<false>(x)
}

/// √x, within a relative 2^-23. PTX: `sqrt.approx.f32`.
#[inline(always)]
pub fn sqrt(x: f32) -> f32 {
    Native::approx_sqrt::<false>(x)
}

/// sin x, within 2^-20.5 for |x| ≤ 2π and 2^-14.7 for |x| ≤ 100π; no bound beyond. PTX: `sin.approx.f32`.
#[inline(always)]
pub fn sin(x: f32) -> f32 {
    Native::approx_sin::<false>(x)
}

/// cos x, within 2^-20.5 for |x| ≤ 2π and 2^-14.7 for |x| ≤ 100π; no bound beyond. PTX: `cos.approx.f32`.
///
/// The hardware misses the first of those bounds near 3π/2, where it is off by up to 2^-20.43.
#[inline(always)]
pub fn cos(x: f32) -> f32 {
    Native::approx_cos::<false>(x)
}

/// x / y, within 2 ulp for |y| in [2^-126, 2^126]. A larger y gives a signed zero, or NaN if x is infinite.
/// PTX: `div.approx.f32`.
#[inline(always)]
pub fn divide(x: f32, y: f32) -> f32 {
    Native::approx_divide::<false>(x, y)
}

/// x / y, within 2 ulp everywhere. PTX: `div.full.f32`.
#[inline(always)]
pub fn divide_full(x: f32, y: f32) -> f32 {
    Native::approx_divide_full::<false>(x, y)
}

/// tanh x, within a relative 2^-11. PTX: `tanh.approx.f32`.
#[inline(always)]
pub fn tanh(x: f32) -> f32 {
    Native::approx_tanh(x)
}

/// The forms that treat subnormal inputs and results as zeros of the same sign, and so need no scaling.
pub mod ftz {
    use crate::target::{Approximations, Native};

    /// [`native::exp2`](super::exp2), flushing subnormals. PTX: `ex2.approx.ftz.f32`.
    #[inline(always)]
    pub fn exp2(x: f32) -> f32 {
        Native::approx_exp2::<true>(x)
    }

    /// [`native::log2`](super::log2), flushing subnormals. PTX: `lg2.approx.ftz.f32`.
    #[inline(always)]
    pub fn log2(x: f32) -> f32 {
        Native::approx_log2::<true>(x)
    }

    /// [`native::recip`](super::recip), flushing subnormals. PTX: `rcp.approx.ftz.f32`.
    #[inline(always)]
    pub fn recip(x: f32) -> f32 {
        Native::approx_recip::<true>(x)
    }

    /// [`native::rsqrt`](super::rsqrt), flushing subnormals. PTX: `rsqrt.approx.ftz.f32`.
    #[inline(always)]
    pub fn rsqrt(x: f32) -> f32 {
        Native::approx_rsqrt::<true>(x)
    }

    /// [`native::sqrt`](super::sqrt), flushing subnormals. PTX: `sqrt.approx.ftz.f32`.
    #[inline(always)]
    pub fn sqrt(x: f32) -> f32 {
        Native::approx_sqrt::<true>(x)
    }

    /// [`native::sin`](super::sin), flushing subnormals. PTX: `sin.approx.ftz.f32`.
    #[inline(always)]
    pub fn sin(x: f32) -> f32 {
        Native::approx_sin::<true>(x)
    }

    /// [`native::cos`](super::cos), flushing subnormals. PTX: `cos.approx.ftz.f32`.
    #[inline(always)]
    pub fn cos(x: f32) -> f32 {
        Native::approx_cos::<true>(x)
    }

    /// [`native::divide`](super::divide), flushing subnormals. PTX: `div.approx.ftz.f32`.
    #[inline(always)]
    pub fn divide(x: f32, y: f32) -> f32 {
        Native::approx_divide::<true>(x, y)
    }

    /// [`native::divide_full`](super::divide_full), flushing subnormals. PTX: `div.full.ftz.f32`.
    #[inline(always)]
    pub fn divide_full(x: f32, y: f32) -> f32 {
        Native::approx_divide_full::<true>(x, y)
    }
}
