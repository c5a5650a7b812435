//! The types that cudarc and candle use, which have the same bits.

use crate::formats::minifloat::*;

macro_rules! same_bits {
    ($($ours:ident = $theirs:ty),+) => {$(
        impl From<$theirs> for $ours {
            #[inline]
            fn from(x: $theirs) -> Self {
                Self::from_bits(x.to_bits())
            }
        }

        impl From<$ours> for $theirs {
            #[inline]
            fn from(x: $ours) -> Self {
                Self::from_bits(x.to_bits())
            }
        }
    )+};
}

#[cfg(feature = "float8")]
same_bits!(f8e4m3 = float8::F8E4M3, f8e5m2 = float8::F8E5M2);

#[cfg(feature = "float4")]
same_bits!(f4e2m1 = float4::F4E2M1, f4e2m1x2 = float4::F4E2M1x2, f8e8m0 = float4::E8M0);
