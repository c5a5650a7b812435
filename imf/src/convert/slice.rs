//! The conversions over slices. Those named here replace the plain loops of their names.

use half::{bf16, f16};

pub use super::between_floats::slice::*;
pub use super::from_integer::slice::*;
pub use super::to_integer::slice::*;
use crate::slice::driver::check_lengths;
use crate::target::{Conversions, Native, vectorised};

macro_rules! slice_forms {
    ($($name:ident($($input:ident: $from:ty),+) -> $to:ty = $each:path $(, $convert:path)?;)+) => {$(
        documented_slice! {
            crate::$name;
            pub fn $name($($input: &[$from],)+ output: &mut [$to]) {
                let lengths = [$($input.len()),+];
                check_lengths(lengths[0], output.len());
                $each($($input,)+ output $(, $convert)?);
            }
        }
    )+};
}

slice_forms! {
    float2half_rn(x: f32) -> f16 = Native::nearest_slice;
    float2bfloat16_rn(x: f32) -> bf16 = Native::nearest_slice;
    float2bfloat16(x: f32) -> bf16 = Native::nearest_slice;
    half2float(x: f16) -> f32 = Native::widen_slice;
    bfloat162float(x: bf16) -> f32 = Native::widen_slice;
    float2half_rs(x: f32, random: u32) -> f16 = each_with, super::float2half_rs;
    float2bfloat16_rs(x: f32, random: u32) -> bf16 = each_with, super::float2bfloat16_rs;
}

#[inline(always)]
#[track_caller]
pub(crate) fn each<A: Copy, B>(x: &[A], output: &mut [B], convert: impl Fn(A) -> B) {
    each_with(
        x,
        x,
        output,
        #[inline(always)]
        |x, _| convert(x),
    );
}

#[inline(always)]
#[track_caller]
pub(crate) fn each_with<A: Copy, B: Copy, C>(x: &[A], y: &[B], output: &mut [C], convert: impl Fn(A, B) -> C) {
    check_lengths(x.len(), y.len());
    check_lengths(x.len(), output.len());
    vectorised(
        #[inline(always)]
        || {
            for ((&x, &y), result) in x.iter().zip(y).zip(output) {
                *result = convert(x, y);
            }
        },
    );
}
