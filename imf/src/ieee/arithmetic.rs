//! The fused multiply-add and the reciprocal.

use crate::target::{Directed, Floats, Native, Rounding};

/// x × y + z, rounded once. PTX: `fma.rn.f32`.
#[doc(alias = "__imf_fmaf")]
#[inline(always)]
pub fn fmaf(x: f32, y: f32, z: f32) -> f32 {
    Native::fma_rounded(x, y, z, Rounding::Nearest)
}

/// x × y + z, rounded once. PTX: `fma.rn.f64`.
#[doc(alias = "__imf_fma")]
#[inline(always)]
pub fn fma(x: f64, y: f64, z: f64) -> f64 {
    Native::fma_rounded(x, y, z, Rounding::Nearest)
}

/// 1/x, correctly rounded. PTX: `rcp.rn.f32`.
#[doc(alias = "__imf_invf")]
#[inline(always)]
pub fn invf(x: f32) -> f32 {
    Native::recip(x)
}

/// 1/x, correctly rounded. PTX: `rcp.rn.f64`.
#[doc(alias = "__imf_inv")]
#[inline(always)]
pub fn inv(x: f64) -> f64 {
    Native::recip(x)
}

/// 1/x, correctly rounded. PTX: `rcp.rn.f32`.
#[doc(alias("__frcp_rn", "__imf_frcp_rn"))]
#[inline(always)]
pub fn frcp_rn(x: f32) -> f32 {
    Native::recip(x)
}

/// [`inv`] with the low 32 bits cleared. A subnormal argument or result counts as a zero of its sign.
///
/// This is IMF's exact function, not the GPU's approximation `rcp.approx.ftz.f64`.
#[doc(alias = "__imf_rcp64h")]
#[inline(always)]
pub fn rcp64h(x: f64) -> f64 {
    let flush = |x: f64| if x.abs() < f64::MIN_POSITIVE { 0f64.copysign(x) } else { x };
    // A NaN has been made quiet, so it is still one without its low bits.
    f64::from_bits(flush(inv(flush(x))).to_bits() >> 32 << 32)
}
