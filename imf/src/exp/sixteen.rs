//! The exponentials of 16-bit floats: b^x = 2^k × 2^r, with k the integer nearest to x log2 b and |r| ≤ 1/2.

use core::f64::consts::LN_2;

use half::f16;

use super::sixteen_coefficients::{EXP, EXP2, EXP10, LOG2_OF_10, LOG2_OF_E};
use crate::arithmetic::sixteen::{Single, map, to_odd, ziv};
use crate::arithmetic::{Cx, Integer, Real, fma, select};
use crate::formats::{Format, Narrow};
use crate::target::Floats;

generic_functions! {
    /// e^x, correctly rounded. Overflows to +∞, and underflows gradually to +0.
    pub fn hexp, h2exp = exp;

    /// 2^x, correctly rounded. Overflows to +∞, and underflows gradually to +0.
    pub fn hexp2, h2exp2 = exp2;

    /// 10^x, correctly rounded. Overflows to +∞, and underflows gradually to +0.
    pub fn hexp10, h2exp10 = exp10;
}

functions! {
    /// e^x, correctly rounded. Overflows to +∞, and underflows gradually to +0.
    #[doc(alias("__imf_expf16", "hexp"))]
    pub fn expf16(x: f16) -> f16 = exp;

    /// 2^x, correctly rounded. Overflows to +∞, and underflows gradually to +0.
    #[doc(alias("__imf_exp2f16", "hexp2"))]
    pub fn exp2f16(x: f16) -> f16 = exp2;

    /// 10^x, correctly rounded. Overflows to +∞, and underflows gradually to +0.
    #[doc(alias("__imf_exp10f16", "hexp10"))]
    pub fn exp10f16(x: f16) -> f16 = exp10;
}

#[derive(Clone, Copy)]
struct Base {
    /// log2 of the base, as a head and a tail.
    log2: [f64; 2],
    polynomial: [f32; 5],
}

/// What leaves every input right at both ends of the documented error of `ex2`, as a test shows. In units of 2^-24.
#[derive(Clone, Copy)]
struct Allowance {
    /// An `f16` estimate that is relatively nearer than this to a tie is in doubt.
    margin: f64,
    /// So few `bf16` come near a tie that adding `offset + slope × x` to the exponent steers them all clear.
    offset: f64,
    /// Two terms: one joins the head of log2 b. The other is never negative, or an infinity would meet its opposite.
    slope: [f64; 2],
}

const UNIT: f64 = 1.0 / (1 << 24) as f64;

#[inline(always)]
fn exp<V: Narrow, C: Cx>(cx: C, x: V) -> V {
    let allowance = Allowance { margin: 7.0, offset: 34.0, slope: [-2.0, 1.25] };
    exponential(cx, x, Base { log2: LOG2_OF_E, polynomial: EXP }, allowance)
}

#[inline(always)]
fn exp2<V: Narrow, C: Cx>(cx: C, x: V) -> V {
    let allowance = Allowance { margin: 6.0, offset: 0.0, slope: [0.0; 2] };
    exponential(cx, x, Base { log2: [1.0, 0.0], polynomial: EXP2 }, allowance)
}

#[inline(always)]
fn exp10<V: Narrow, C: Cx>(cx: C, x: V) -> V {
    let allowance = Allowance { margin: 10.0, offset: -12.0, slope: [0.0; 2] };
    exponential(cx, x, Base { log2: LOG2_OF_10, polynomial: EXP10 }, allowance)
}

#[inline(always)]
fn exponential<V: Narrow, C: Cx>(cx: C, x: V, base: Base, allowance: Allowance) -> V {
    let log2 = base.log2[0];
    if C::Hardware::APPROXIMATES_QUICKLY && V::Lane::HAS_SINGLE_RANGE {
        let [head, tail, offset] =
            [log2 + allowance.slope[0] * UNIT, allowance.slope[1] * UNIT, allowance.offset * UNIT];
        return map(x, |x: Single<C>| {
            // Squaring the root reaches the subnormals, which the instruction flushes.
            let rest = if tail == 0.0 { Real::constant(offset / 2.0) } else { fma(x, tail / 2.0, offset / 2.0) };
            let root = fma(x, head / 2.0, rest).approx_exp2();
            root * root
        });
    }
    let margin = allowance.margin * UNIT;
    let bracket = |x: Single<C>| {
        // Where the exponent must be rounded anyway, the margin joins it for free.
        let low =
            if log2 == 1.0 { x.approx_exp2() * (1.0 - margin) } else { fma(x, log2, -margin / LN_2).approx_exp2() };
        [low, low * (1.0 + 2.0 * margin)]
    };
    ziv(
        cx,
        x,
        bracket,
        #[inline(always)]
        |x| power::<V, C>(x, base),
    )
}

#[inline(always)]
fn power<V: Narrow, C: Cx>(x: Single<C>, base: Base) -> Single<C> {
    let [head, tail] = base.log2;
    // Beyond this the result is 0 or ∞ in the format. The selects keep a NaN.
    let limit = if V::Lane::HAS_SINGLE_RANGE { 144.0 } else { 32.0 } / head;
    let x: Single<C> = select(x > limit, limit, x);
    let x: Single<C> = select(x < -limit, -limit, x);

    let k = Integer::nearest(x, head);
    let r = fma(x, head, -k.real());
    let r = if tail == 0.0 { r } else { fma(x, tail, r) };
    let slope = r.polynomial(&base.polynomial);
    let nearest = fma(slope, r, 1.0);
    let fraction = to_odd(nearest, fma(slope, r, 1.0 - nearest));
    if V::Lane::HAS_SINGLE_RANGE {
        fraction.scale_in_two_steps(k.to_i32())
    } else {
        fraction * Real::power_of_two(k.to_i32())
    }
}
