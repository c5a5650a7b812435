//! The sine and the cosine of 16-bit floats: sin(x + φπ) = (-1)^k sin r, with x + φπ = kπ + r and |r| ≤ π/2. The phase φ
//! is 0 or 1/2.
//!
//! The GPU's `sin` is of no use here. Its error is absolute, and would leave a lane of most warps in doubt.

use core::f64::consts::{FRAC_1_PI, PI};

use half::f16;

use super::sixteen_coefficients::{COS, ONE_OVER_PI, PI_WORDS, SIN};
use crate::arithmetic::sixteen::{Single, map};
use crate::arithmetic::{Cx, Integer, Real, fma};
use crate::formats::{Format, Narrow};
use crate::target::Lanewise;

generic_functions! {
    /// The sine of an angle in radians, correctly rounded. An infinity gives NaN.
    pub fn hsin, h2sin = sin;

    /// The cosine of an angle in radians, correctly rounded. An infinity gives NaN.
    pub fn hcos, h2cos = cos;
}

functions! {
    /// The sine of an angle in radians, correctly rounded. An infinity gives NaN.
    #[doc(alias("__imf_sinf16", "hsin"))]
    pub fn sinf16(x: f16) -> f16 = sin;

    /// The cosine of an angle in radians, correctly rounded. An infinity gives NaN.
    #[doc(alias("__imf_cosf16", "hcos"))]
    pub fn cosf16(x: f16) -> f16 = cos;
}

/// Below this, as every finite `f16` is, two words of π are enough.
const HUGE: f32 = 65536.0;

#[inline(always)]
fn sin<V: Narrow, C: Cx>(cx: C, x: V) -> V {
    sinusoid(cx, x, 0.0, SIN)
}

#[inline(always)]
fn cos<V: Narrow, C: Cx>(cx: C, x: V) -> V {
    sinusoid(cx, x, 0.5, COS)
}

#[inline(always)]
fn sinusoid<V: Narrow, C: Cx>(cx: C, x: V, phase: f64, polynomial: [f32; 5]) -> V {
    if V::Lane::HAS_SINGLE_RANGE && cx.rare(!V::all(|i| x.wide(i).abs() < HUGE)) {
        return map(
            x,
            #[inline(always)]
            |x: Single<C>| {
                sine(if x.get().abs() < HUGE { reduce(x, phase) } else { payne_hanek(x, phase) }, polynomial)
            },
        );
    }
    map(
        x,
        #[inline(always)]
        |x: Single<C>| sine(reduce(x, phase), polynomial),
    )
}

/// The polynomial's constant term is tiny. The sine's is positive, which keeps the sign of a zero.
#[inline(always)]
fn sine<C: Cx>(r: Single<C>, polynomial: [f32; 5]) -> Single<C> {
    fma((r * r).polynomial(&polynomial), r, r)
}

/// (-1)^k r. An infinity gives NaN.
#[inline(always)]
fn reduce<C: Cx>(x: Single<C>, phase: f64) -> Single<C> {
    let k = Integer::nearest(if phase == 0.0 { x } else { x + phase * PI }, FRAC_1_PI);
    let half_turns = if phase == 0.0 { k.real() } else { k.real() - phase };
    let r = fma(half_turns, -PI_WORDS[1], fma(half_turns, -PI_WORDS[0], x));
    negate_if_odd(r, k.low_bits())
}

/// [`reduce`] for a huge `bf16`, by the 64 bits of 1/π that matter: earlier ones add whole turns, and later ones under
/// 2^-55 of a half turn.
#[inline(always)]
fn payne_hanek<C: Cx>(x: Single<C>, phase: f64) -> Single<C> {
    // |x| = significand × 2^e. The window starts at the bit worth 2^-e.
    let significand = u64::from(x.to_bits() >> 16 & 0x7f | 0x80);
    let start = (x.to_bits() >> 23 & 0xff).wrapping_sub(127 + 7 + 1);
    let [first, second, third] = ONE_OVER_PI;
    let (high, low) = if start < 64 { (first, second) } else { (second, third) };
    let window = high << (start % 64) | low >> 1 >> (63 - start % 64);

    // Half turns modulo 2, with 63 bits of fraction.
    let magnitude = significand.wrapping_mul(window);
    let signed = if x < 0.0 { magnitude.wrapping_neg() } else { magnitude };
    let half_turns = signed.wrapping_add(if phase == 0.0 { 0 } else { 1 << 62 });
    let r: Single<C> = Real::new((half_turns << 1) as i64 as f32) * (PI / (1u128 << 64) as f64);
    // The product with 0 turns an infinity into NaN.
    negate_if_odd(fma(x, 0.0, r), (half_turns.wrapping_add(1 << 62) >> 63) as u32)
}

/// A shift and a sum are one instruction on a GPU, where a shift and an exclusive or are two.
#[inline(always)]
fn negate_if_odd<C: Cx>(x: Single<C>, k: u32) -> Single<C> {
    Real::from_bits(x.to_bits().wrapping_add(k << 31))
}
