//! The floats of eight bits and fewer, as the Open Compute Project specifies them, and their packs. Their conversions are
//! in `crate::minifloat`.

#![allow(non_camel_case_types)]

use super::Format;

/// One of the signed floats of eight bits and fewer. No other type can implement it.
#[allow(private_bounds)]
pub trait Minifloat: Copy + Format {}

/// The bits that each lane of a pack takes.
pub(crate) const fn slot<M: Minifloat>() -> u32 {
    M::WIDTH.next_power_of_two()
}

macro_rules! plain_bits {
    ($($(#[$attribute:meta])* pub struct $name:ident($bits:ident & $mask:literal);)+) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Default)]
        #[repr(transparent)]
        pub struct $name($bits);

        impl $name {
            /// The value with these bits. Those that the format does not use are dropped.
            #[inline(always)]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & $mask)
            }

            /// The bits.
            #[inline(always)]
            pub const fn to_bits(self) -> $bits {
                self.0
            }
        }
    )+};
}

plain_bits! {
    /// Four bits of exponent and three of fraction. The largest is 448; 0x7f and 0xff are NaN, and there is no infinity.
    ///
    /// ```
    /// use imf::f8e4m3;
    ///
    /// assert_eq!(f8e4m3::from_f32(1.31640625).to_f32(), 1.375);
    /// assert_eq!(f8e4m3::from_f32(1e9).to_f32(), 448.0);
    /// assert!(f8e4m3::from_f32_overflowing(1e9).to_f32().is_nan());
    /// ```
    #[doc(alias("__nv_fp8_e4m3", "fp8", "float8_e4m3fn"))]
    pub struct f8e4m3(u8 & 0xff);

    /// Five bits of exponent and two of fraction: the high byte of an `f16`. The largest finite value is 57344.
    #[doc(alias("__nv_fp8_e5m2", "fp8", "float8_e5m2"))]
    pub struct f8e5m2(u8 & 0xff);

    /// Two bits of exponent and three of fraction, low in a byte. The largest is 7.5, and there is no infinity or NaN.
    #[doc(alias("__nv_fp6_e2m3", "fp6"))]
    pub struct f6e2m3(u8 & 0x3f);

    /// Three bits of exponent and two of fraction, low in a byte. The largest is 28, and there is no infinity or NaN.
    #[doc(alias("__nv_fp6_e3m2", "fp6"))]
    pub struct f6e3m2(u8 & 0x3f);

    /// Two bits of exponent and one of fraction, low in a byte. The largest is 6, and there is no infinity or NaN.
    #[doc(alias("__nv_fp4_e2m1", "fp4"))]
    pub struct f4e2m1(u8 & 0xf);

    /// A power of two from 2^-127 to 2^127, which scales a [block](crate::block). It has no sign and no zero; 0xff is NaN.
    #[doc(alias("__nv_fp8_e8m0", "ue8m0"))]
    pub struct f8e8m0(u8 & 0xff);

    /// Two [`f8e4m3`], with lane 0 in the low byte.
    #[doc(alias = "__nv_fp8x2_e4m3")]
    pub struct f8e4m3x2(u16 & 0xffff);

    /// Four [`f8e4m3`], with lane 0 in the low byte.
    #[doc(alias = "__nv_fp8x4_e4m3")]
    pub struct f8e4m3x4(u32 & 0xffff_ffff);

    /// Two [`f8e5m2`], with lane 0 in the low byte.
    #[doc(alias = "__nv_fp8x2_e5m2")]
    pub struct f8e5m2x2(u16 & 0xffff);

    /// Four [`f8e5m2`], with lane 0 in the low byte.
    #[doc(alias = "__nv_fp8x4_e5m2")]
    pub struct f8e5m2x4(u32 & 0xffff_ffff);

    /// Two [`f6e2m3`], a byte each, with lane 0 lowest.
    #[doc(alias = "__nv_fp6x2_e2m3")]
    pub struct f6e2m3x2(u16 & 0x3f3f);

    /// Four [`f6e2m3`], a byte each, with lane 0 lowest.
    #[doc(alias = "__nv_fp6x4_e2m3")]
    pub struct f6e2m3x4(u32 & 0x3f3f_3f3f);

    /// Two [`f6e3m2`], a byte each, with lane 0 lowest.
    #[doc(alias = "__nv_fp6x2_e3m2")]
    pub struct f6e3m2x2(u16 & 0x3f3f);

    /// Four [`f6e3m2`], a byte each, with lane 0 lowest.
    #[doc(alias = "__nv_fp6x4_e3m2")]
    pub struct f6e3m2x4(u32 & 0x3f3f_3f3f);

    /// Two [`f4e2m1`] in one byte, with lane 0 in the low bits.
    #[doc(alias = "__nv_fp4x2_e2m1")]
    pub struct f4e2m1x2(u8 & 0xff);

    /// Four [`f4e2m1`] in two bytes, with lane 0 in the low bits.
    #[doc(alias = "__nv_fp4x4_e2m1")]
    pub struct f4e2m1x4(u16 & 0xffff);

    /// Two [`f8e8m0`], with lane 0 in the low byte.
    #[doc(alias = "__nv_fp8x2_e8m0")]
    pub struct f8e8m0x2(u16 & 0xffff);

    /// Four [`f8e8m0`], with lane 0 in the low byte.
    #[doc(alias = "__nv_fp8x4_e8m0")]
    pub struct f8e8m0x4(u32 & 0xffff_ffff);
}

impl Minifloat for f8e4m3 {}
impl Minifloat for f8e5m2 {}
impl Minifloat for f6e2m3 {}
impl Minifloat for f6e3m2 {}
impl Minifloat for f4e2m1 {}
