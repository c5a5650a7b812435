//! The conversions over slices.

use super::Source;
use crate::convert::slice::{each, each_with};
use crate::convert::stochastic::round_by_chance;
use crate::formats::Minifloat;
use crate::target::{Minifloats, Native};

/// [`from_f32`](crate::f8e4m3::from_f32) of each element, or its twin for their type.
///
/// ```
/// let mut bytes = [imf::f8e5m2::default(); 2];
/// imf::slice::to_minifloat(&[0.3f32, 58000.0], &mut bytes);
/// assert_eq!(bytes.map(f32::from), [0.3125, 57344.0]);
/// ```
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
#[inline]
#[track_caller]
pub fn to_minifloat<S: Source, M: Minifloat>(x: &[S], output: &mut [M]) {
    each(x, output, S::saturate);
}

/// [`from_f32_stochastic`](crate::f8e4m3::from_f32_stochastic) of each element.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
#[inline]
#[track_caller]
pub fn to_minifloat_stochastic<M: Minifloat>(x: &[f32], random: &[u32], output: &mut [M]) {
    each_with(
        x,
        random,
        output,
        #[inline(always)]
        |x, random| round_by_chance(x, random, M::LARGEST_CODE),
    );
}

/// [`to_f32`](crate::f8e4m3::to_f32) of each element.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
#[inline]
#[track_caller]
pub fn from_minifloat<M: Minifloat>(x: &[M], output: &mut [f32]) {
    each(x, output, Native::from_minifloat);
}
