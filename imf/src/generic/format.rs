//! The four float formats: their order, and conversion through `f64`.

use half::{bf16, f16};

use super::{Float, Number, Ordered};
use crate::fp16;

pub(crate) trait Double {
    fn widen(x: Self) -> f64;
    fn nearest(x: f64) -> Self;
}

/// The nearest value to `x`, rounded once.
#[inline(always)]
pub fn from_f64<T: Float>(x: f64) -> T {
    T::nearest(x)
}

/// The same value as an `f64`.
#[inline(always)]
pub fn to_f64<T: Float>(x: T) -> f64 {
    T::widen(x)
}

macro_rules! formats {
    ($($type:ident: $widen:expr, $nearest:expr, $abs:path, $min:path, $max:path;)+) => {$(
        impl Number for $type {}
        impl Float for $type {}

        impl Double for $type {
            #[inline(always)]
            fn widen(x: Self) -> f64 {
                $widen(x).into()
            }
            #[inline(always)]
            fn nearest(x: f64) -> Self {
                $nearest(x)
            }
        }

        impl Ordered for $type {
            #[inline(always)]
            fn abs(x: Self) -> Self {
                $abs(x)
            }
            #[inline(always)]
            fn min(x: Self, y: Self) -> Self {
                $min(x, y)
            }
            #[inline(always)]
            fn max(x: Self, y: Self) -> Self {
                $max(x, y)
            }
        }
    )+};
}

formats! {
    f16: crate::half2float, crate::double2half, fp16::habs, fp16::hmin, fp16::hmax;
    bf16: crate::bfloat162float, crate::double2bfloat16, fp16::habs, fp16::hmin, fp16::hmax;
    f32: f32::from, |x| x as f32, crate::fabsf, crate::fminf, crate::fmaxf;
    f64: f64::from, f64::from, crate::fabs, crate::fmin, crate::fmax;
}
