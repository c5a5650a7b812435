//! b^x = 2^k × b^r in `f32`, with k the integer nearest to x log₂ b.

use core::f64::consts::{LOG2_10, LOG2_E};

use super::coefficients::{EXP_F32, EXP2_F32, EXP10_F32, LOG10_2_FACTORS_F32};
use super::reduce::Reduced;
use crate::arithmetic::{Cx, Integer, Real, fma};
use crate::formats::Format;
use crate::target::Floats;

/// The k from which the result has overflowed for any r ≥ 0.
const HIGHEST: i32 = f32::BIAS + 1;

/// The k at which [`power_of_any`]'s second factor is zero. It is well below -150, where the result vanishes.
const LOWEST: i32 = -162;

/// Up to this |k|, b^r × 2^k is normal, since b^r is above 1/2.
const NORMAL: f64 = (f32::BIAS - 2) as f64;

/// b^x.
#[inline(always)]
pub(super) fn power<B: Base, C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    // A GPU does without the branch, so that the far arguments of a softmax or a mask cost no more than others.
    if C::Hardware::BRANCHES_SLOWLY || cx.rare_or_any(!x.is_within(NORMAL / B::LOG2)) {
        return power_of_any::<B, C>(x);
    }
    let k = Integer::nearest_inside(x, 0.0, B::LOG2, [HIGHEST, LOWEST]);
    B::power_of_rest(x, k, 1.0).scale_normal(k)
}

/// The same bits for any x, as (2 b^r × 2^j) × 2^(k - j - 1), so that only the last product overflows or rounds.
///
/// Where k stops at an end, r takes up the rest. The polynomials are of even degree and positive, so such a result
/// overflows or vanishes by itself.
#[inline(always)]
fn power_of_any<B: Base, C: Cx>(x: Real<f32, C>) -> Real<f32, C> {
    let k = Integer::nearest_between(x, 0.0, B::LOG2, [HIGHEST, LOWEST]);
    // j is 0 at the top, where b^r may be infinite or NaN, and -36 at the bottom, which leaves the field 0.
    let j = k.part(HIGHEST, 8.0);
    let field = k.low_bits().wrapping_sub(j.low_bits()).wrapping_add(f32::BIAS as u32 - 1);
    B::power_of_rest(x, k, 2.0).scale_normal(j) * Real::from_bits(field << f32::FRACTION_BITS)
}

pub(super) trait Base {
    const LOG2: f64;

    /// factor × b^r, with r = x - k / log₂ b. The factor is a power of two, and costs nothing.
    fn power_of_rest<C: Cx>(x: Real<f32, C>, k: Integer<f32, C>, factor: f64) -> Real<f32, C>;
}

pub(super) struct Natural;
pub(super) struct Binary;
pub(super) struct Decimal;

impl Base for Natural {
    const LOG2: f64 = LOG2_E;

    /// 1 + r + r² P(r), with the error budget of `f64`.
    #[inline(always)]
    fn power_of_rest<C: Cx>(x: Real<f32, C>, k: Integer<f32, C>, factor: f64) -> Real<f32, C> {
        let r = Reduced::with(x, k).r;
        fma(fma(r.polynomial_times(factor, &EXP_F32), r, factor), r, factor)
    }
}

impl Base for Binary {
    const LOG2: f64 = 1.0;

    /// 1 + r P(r), with the error budget of `f64`.
    #[inline(always)]
    fn power_of_rest<C: Cx>(x: Real<f32, C>, k: Integer<f32, C>, factor: f64) -> Real<f32, C> {
        let r = x - k.real();
        fma(r.polynomial_times(factor, &EXP2_F32), r, factor)
    }
}

impl Base for Decimal {
    const LOG2: f64 = LOG2_10;

    /// 1 + r P(r). That comes close to 1 ulp, which only a sweep can vouch for.
    #[inline(always)]
    fn power_of_rest<C: Cx>(x: Real<f32, C>, k: Integer<f32, C>, factor: f64) -> Real<f32, C> {
        let r = k.steps_back(x, LOG10_2_FACTORS_F32);
        fma(r.polynomial_times(factor, &EXP10_F32), r, factor)
    }
}
