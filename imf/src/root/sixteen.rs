//! The reciprocal square root of 16-bit floats.

use half::{bf16, f16};

use crate::arithmetic::Cx;
use crate::formats::Narrow;
use crate::target::{Native, Sixteen};

generic_functions! {
    /// 1/√x, correctly rounded. A zero gives an infinity of its sign, and a negative number NaN.
    pub fn hrsqrt, h2rsqrt = rsqrt;
}

functions! {
    /// 1/√x, correctly rounded. A zero gives an infinity of its sign, and a negative number NaN.
    #[doc(alias("__imf_rsqrtf16", "hrsqrt"))]
    pub fn rsqrtf16(x: f16) -> f16 = rsqrt;

    /// 1/√x, correctly rounded. A zero gives an infinity of its sign, and a negative number NaN.
    #[doc(alias("__imf_rsqrtbf16", "hrsqrt"))]
    pub fn rsqrtbf16(x: bf16) -> bf16 = rsqrt;
}

#[inline(always)]
fn rsqrt<V: Narrow, C: Cx>(_: C, x: V) -> V {
    Native::rsqrt16(x)
}
