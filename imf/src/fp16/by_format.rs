//! IMF's names, which end in their format.

use half::{bf16, f16};

use crate::target::{Native, Sixteen};

/// The least integral value that is not below x. A zero result has the sign of x. PTX: `cvt.rpi.f16.f16`.
#[doc(alias("__imf_ceilf16", "hceil"))]
#[inline(always)]
pub fn ceilf16(x: f16) -> f16 {
    super::hceil(x)
}

/// The least integral value that is not below x. A zero result has the sign of x. PTX: `cvt.rpi.bf16.bf16`.
#[doc(alias("__imf_ceilbf16", "hceil"))]
#[inline(always)]
pub fn ceilbf16(x: bf16) -> bf16 {
    super::hceil(x)
}

/// The greatest integral value that is not above x. A zero result has the sign of x. PTX: `cvt.rmi.f16.f16`.
#[doc(alias("__imf_floorf16", "hfloor"))]
#[inline(always)]
pub fn floorf16(x: f16) -> f16 {
    super::hfloor(x)
}

/// The greatest integral value that is not above x. A zero result has the sign of x. PTX: `cvt.rmi.bf16.bf16`.
#[doc(alias("__imf_floorbf16", "hfloor"))]
#[inline(always)]
pub fn floorbf16(x: bf16) -> bf16 {
    super::hfloor(x)
}

/// x without its fraction. A zero result has the sign of x. PTX: `cvt.rzi.f16.f16`.
#[doc(alias("__imf_truncf16", "htrunc"))]
#[inline(always)]
pub fn truncf16(x: f16) -> f16 {
    super::htrunc(x)
}

/// x without its fraction. A zero result has the sign of x. PTX: `cvt.rzi.bf16.bf16`.
#[doc(alias("__imf_truncbf16", "htrunc"))]
#[inline(always)]
pub fn truncbf16(x: bf16) -> bf16 {
    super::htrunc(x)
}

/// The nearest integral value, ties to even. A zero result has the sign of x. PTX: `cvt.rni.f16.f16`.
#[doc(alias("__imf_rintf16", "hrint"))]
#[inline(always)]
pub fn rintf16(x: f16) -> f16 {
    super::hrint(x)
}

/// The nearest integral value, ties to even. A zero result has the sign of x. PTX: `cvt.rni.bf16.bf16`.
#[doc(alias("__imf_rintbf16", "hrint"))]
#[inline(always)]
pub fn rintbf16(x: bf16) -> bf16 {
    super::hrint(x)
}

/// The same as [`rintf16`].
#[doc(alias("__imf_nearbyintf16", "hrint"))]
#[inline(always)]
pub fn nearbyintf16(x: f16) -> f16 {
    super::hrint(x)
}

/// |x|. A NaN stays a NaN, of either sign. PTX: `abs.f16`.
#[doc(alias("__imf_fabsf16", "__habs"))]
#[inline(always)]
pub fn fabsf16(x: f16) -> f16 {
    super::habs(x)
}

/// |x|. A NaN stays a NaN, of either sign. PTX: `abs.bf16`.
#[doc(alias("__imf_fabsbf16", "__habs"))]
#[inline(always)]
pub fn fabsbf16(x: bf16) -> bf16 {
    super::habs(x)
}

/// The magnitude of x with the sign of y.
#[doc(alias = "__imf_copysignf16")]
#[inline(always)]
pub fn copysignf16(x: f16, y: f16) -> f16 {
    Native::copysign16(x, y)
}

/// The magnitude of x with the sign of y.
#[doc(alias = "__imf_copysignbf16")]
#[inline(always)]
pub fn copysignbf16(x: bf16, y: bf16) -> bf16 {
    Native::copysign16(x, y)
}

/// The lesser, with -0 below +0. One NaN gives the other operand. PTX: `min.f16`.
#[doc(alias("__imf_fminf16", "__hmin"))]
#[inline(always)]
pub fn fminf16(x: f16, y: f16) -> f16 {
    super::hmin(x, y)
}

/// The lesser, with -0 below +0. One NaN gives the other operand. PTX: `min.bf16`.
#[doc(alias("__imf_fminbf16", "__hmin"))]
#[inline(always)]
pub fn fminbf16(x: bf16, y: bf16) -> bf16 {
    super::hmin(x, y)
}

/// The greater, with +0 above -0. One NaN gives the other operand. PTX: `max.f16`.
#[doc(alias("__imf_fmaxf16", "__hmax"))]
#[inline(always)]
pub fn fmaxf16(x: f16, y: f16) -> f16 {
    super::hmax(x, y)
}

/// The greater, with +0 above -0. One NaN gives the other operand. PTX: `max.bf16`.
#[doc(alias("__imf_fmaxbf16", "__hmax"))]
#[inline(always)]
pub fn fmaxbf16(x: bf16, y: bf16) -> bf16 {
    super::hmax(x, y)
}

/// x × y + z, rounded once. PTX: `fma.rn.f16`.
#[doc(alias("__imf_fmaf16", "__hfma"))]
#[inline(always)]
pub fn fmaf16(x: f16, y: f16, z: f16) -> f16 {
    super::hfma(x, y, z)
}

/// x × y + z, rounded once. PTX: `fma.rn.bf16`.
#[doc(alias("__imf_fmabf16", "__hfma"))]
#[inline(always)]
pub fn fmabf16(x: bf16, y: bf16, z: bf16) -> bf16 {
    super::hfma(x, y, z)
}

/// 1/x, correctly rounded.
#[doc(alias("__imf_invf16", "hrcp"))]
#[inline(always)]
pub fn invf16(x: f16) -> f16 {
    super::hrcp(x)
}

/// The square root, correctly rounded. -0 gives -0, and a negative number NaN.
#[doc(alias("__imf_sqrtf16", "hsqrt"))]
#[inline(always)]
pub fn sqrtf16(x: f16) -> f16 {
    super::hsqrt(x)
}

/// The square root, correctly rounded. -0 gives -0, and a negative number NaN.
#[doc(alias("__imf_sqrtbf16", "hsqrt"))]
#[inline(always)]
pub fn sqrtbf16(x: bf16) -> bf16 {
    super::hsqrt(x)
}
