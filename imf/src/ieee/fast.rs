//! CUDA's quick quotient.

use crate::arithmetic::estimate;

functions! {
    /// x / y, as [`native::divide`](crate::native::divide): within 2 ulp, but zero for |y| above 2^126.
    /// PTX: `div.approx.f32`.
    #[doc(alias("__fdividef", "__imf_fast_fdividef"))]
    pub fn fast_fdividef(x: f32, y: f32) -> f32 = estimate::divide::<false, _, _> where BASELINE + TABULATED;

    /// Another name for [`fast_fdividef`].
    #[doc(alias = "__imf_fdividef")]
    pub fn fdividef(x: f32, y: f32) -> f32 = estimate::divide::<false, _, _> where BASELINE + TABULATED;
}
