//! The GPU's approximate instructions, one to a function. The bounds are PTX's, with ulps counted from the correctly
//! rounded result.

pub use self::scalar::*;
use crate::arithmetic::estimate;

functions! {
    /// 2^x, within 2 ulp. PTX: `ex2.approx.f32`.
    pub fn exp2(x: f32) -> f32 = estimate::exp2::<false, _, _> where BASELINE + TABULATED;

    /// log₂ x, within 2^-22: absolute on (0.5, 2), relative elsewhere. PTX: `lg2.approx.f32`.
    pub fn log2(x: f32) -> f32 = estimate::log2::<false, _, _> where BASELINE + TABULATED;

    /// 1/x, within 1 ulp. PTX: `rcp.approx.f32`.
    pub fn recip(x: f32) -> f32 = estimate::recip::<false, _, _> where BASELINE + TABULATED;

    /// 1/√x, within a relative 2^-22.9. PTX: `rsqrt.approx.f32`.
    pub fn rsqrt(x: f32) -> f32 = estimate::rsqrt::<false, _, _> where BASELINE + TABULATED;

    /// √x, within a relative 2^-23. PTX: `sqrt.approx.f32`.
    pub fn sqrt(x: f32) -> f32 = estimate::sqrt::<false, _, _> where BASELINE + TABULATED;

    /// sin x, within 2^-20.5 for |x| ≤ 2π and 2^-14.7 for |x| ≤ 100π; no bound beyond. PTX: `sin.approx.f32`.
    pub fn sin(x: f32) -> f32 = estimate::sin::<false, _, _> where BASELINE + TABULATED;

    /// cos x, within 2^-20.5 for |x| ≤ 2π and 2^-14.7 for |x| ≤ 100π; no bound beyond. PTX: `cos.approx.f32`.
    ///
    /// The hardware misses the first of those bounds near 3π/2, where it is off by up to 2^-20.43.
    pub fn cos(x: f32) -> f32 = estimate::cos::<false, _, _> where BASELINE + TABULATED;

    /// x / y, within 2 ulp for |y| in [2^-126, 2^126]. A larger y gives a signed zero, or NaN if x is infinite.
    /// PTX: `div.approx.f32`.
    pub fn divide(x: f32, y: f32) -> f32 = estimate::divide::<false, _, _> where BASELINE + TABULATED;

    /// x / y, within 2 ulp everywhere. PTX: `div.full.f32`.
    pub fn divide_full(x: f32, y: f32) -> f32 = estimate::divide_full::<false, _, _> where BASELINE + TABULATED;

    /// tanh x, within a relative 2^-11. PTX: `tanh.approx.f32`.
    pub fn tanh(x: f32) -> f32 = estimate::tanh where BASELINE + TABULATED;
}

/// The forms that treat subnormal inputs and results as zeros of the same sign, and so need no scaling.
pub mod ftz {
    pub use self::scalar::*;
    use crate::arithmetic::estimate;

    functions! {
        /// [`native::exp2`](crate::native::exp2), flushing subnormals. PTX: `ex2.approx.ftz.f32`.
        pub fn exp2(x: f32) -> f32 = estimate::exp2::<true, _, _> where BASELINE + TABULATED;

        /// [`native::log2`](crate::native::log2), flushing subnormals. PTX: `lg2.approx.ftz.f32`.
        pub fn log2(x: f32) -> f32 = estimate::log2::<true, _, _> where BASELINE + TABULATED;

        /// [`native::recip`](crate::native::recip), flushing subnormals. PTX: `rcp.approx.ftz.f32`.
        pub fn recip(x: f32) -> f32 = estimate::recip::<true, _, _> where BASELINE + TABULATED;

        /// [`native::rsqrt`](crate::native::rsqrt), flushing subnormals. PTX: `rsqrt.approx.ftz.f32`.
        pub fn rsqrt(x: f32) -> f32 = estimate::rsqrt::<true, _, _> where BASELINE + TABULATED;

        /// [`native::sqrt`](crate::native::sqrt), flushing subnormals. PTX: `sqrt.approx.ftz.f32`.
        pub fn sqrt(x: f32) -> f32 = estimate::sqrt::<true, _, _> where BASELINE + TABULATED;

        /// [`native::sin`](crate::native::sin), flushing subnormals. PTX: `sin.approx.ftz.f32`.
        pub fn sin(x: f32) -> f32 = estimate::sin::<true, _, _> where BASELINE + TABULATED;

        /// [`native::cos`](crate::native::cos), flushing subnormals. PTX: `cos.approx.ftz.f32`.
        pub fn cos(x: f32) -> f32 = estimate::cos::<true, _, _> where BASELINE + TABULATED;

        /// [`native::divide`](crate::native::divide), flushing subnormals. PTX: `div.approx.ftz.f32`.
        pub fn divide(x: f32, y: f32) -> f32 = estimate::divide::<true, _, _> where BASELINE + TABULATED;

        /// [`native::divide_full`](crate::native::divide_full), flushing subnormals. PTX: `div.full.ftz.f32`.
        pub fn divide_full(x: f32, y: f32) -> f32 = estimate::divide_full::<true, _, _> where BASELINE + TABULATED;
    }
}
