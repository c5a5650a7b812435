//! The classes of floats.

use crate::target::{Floats, Native};

/// Whether x is a NaN.
#[doc(alias = "__imf_isnanf")]
#[inline(always)]
pub fn isnanf(x: f32) -> bool {
    x.is_nan()
}

/// Whether x is a NaN.
#[inline(always)]
pub fn isnan(x: f64) -> bool {
    x.is_nan()
}

/// libdevice's name for [`isnan`].
#[doc(alias = "__imf_isnand")]
#[inline(always)]
pub fn isnand(x: f64) -> bool {
    isnan(x)
}

/// Whether x is +∞ or -∞.
#[doc(alias = "__imf_isinff")]
#[inline(always)]
pub fn isinff(x: f32) -> bool {
    Native::abs(x) == f32::INFINITY
}

/// Whether x is +∞ or -∞.
#[inline(always)]
pub fn isinf(x: f64) -> bool {
    x.is_infinite()
}

/// libdevice's name for [`isinf`].
#[doc(alias = "__imf_isinfd")]
#[inline(always)]
pub fn isinfd(x: f64) -> bool {
    isinf(x)
}

/// Whether x is neither infinite nor a NaN.
#[inline(always)]
pub fn isfinitef(x: f32) -> bool {
    Native::abs(x) < f32::INFINITY
}

/// libdevice's name for [`isfinitef`].
#[doc(alias = "__imf_finitef")]
#[inline(always)]
pub fn finitef(x: f32) -> bool {
    isfinitef(x)
}

/// Whether x is neither infinite nor a NaN.
#[inline(always)]
pub fn isfinite(x: f64) -> bool {
    x.is_finite()
}

/// libdevice's name for [`isfinite`].
#[doc(alias = "__imf_isfinited")]
#[inline(always)]
pub fn isfinited(x: f64) -> bool {
    isfinite(x)
}

/// Whether x's sign bit is set, as it is for -0 and for some NaNs.
#[doc(alias = "__imf_signbitf")]
#[inline(always)]
pub fn signbitf(x: f32) -> bool {
    x.is_sign_negative()
}

/// Whether x's sign bit is set, as it is for -0 and for some NaNs.
#[inline(always)]
pub fn signbit(x: f64) -> bool {
    x.is_sign_negative()
}

/// libdevice's name for [`signbit`].
#[doc(alias = "__imf_signbitd")]
#[inline(always)]
pub fn signbitd(x: f64) -> bool {
    signbit(x)
}

/// A quiet NaN. Unlike C's function, this takes no payload.
#[doc(alias = "__imf_nanf")]
#[inline(always)]
pub fn nanf() -> f32 {
    f32::NAN
}

/// A quiet NaN. Unlike C's function, this takes no payload.
#[doc(alias = "__imf_nan")]
#[inline(always)]
pub fn nan() -> f64 {
    f64::NAN
}
