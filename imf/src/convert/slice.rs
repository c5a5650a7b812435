//! The conversions between `f32` and the 16-bit formats over slices.

use half::{bf16, f16};

use crate::slice::driver::check_lengths;
use crate::target::{Conversions, Native};

/// [`float2half_rn`](crate::float2half_rn()) of each element.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
#[inline]
#[track_caller]
pub fn float2half_rn(x: &[f32], output: &mut [f16]) {
    check_lengths(x.len(), output.len());
    Native::nearest_slice(x, output);
}

/// [`float2bfloat16_rn`](crate::float2bfloat16_rn()) of each element.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
#[inline]
#[track_caller]
pub fn float2bfloat16_rn(x: &[f32], output: &mut [bf16]) {
    check_lengths(x.len(), output.len());
    Native::nearest_slice(x, output);
}

/// [`float2bfloat16`](crate::float2bfloat16()) of each element.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
#[inline]
#[track_caller]
pub fn float2bfloat16(x: &[f32], output: &mut [bf16]) {
    check_lengths(x.len(), output.len());
    Native::nearest_slice(x, output);
}

/// [`half2float`](crate::half2float()) of each element.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
#[inline]
#[track_caller]
pub fn half2float(x: &[f16], output: &mut [f32]) {
    check_lengths(x.len(), output.len());
    Native::widen_slice(x, output);
}

/// [`bfloat162float`](crate::bfloat162float()) of each element.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
#[inline]
#[track_caller]
pub fn bfloat162float(x: &[bf16], output: &mut [f32]) {
    check_lengths(x.len(), output.len());
    Native::widen_slice(x, output);
}
