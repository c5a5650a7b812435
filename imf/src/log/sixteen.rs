//! The logarithms of 16-bit floats: log x = k log 2 + log(1 + m), with x = 2^k × (1 + m) and 1 + m between √½ and √2.

use core::f32::consts::FRAC_1_SQRT_2;

use half::f16;

use super::sixteen_coefficients::{LOG, LOG_OF_2, LOG2, LOG10, LOG10_OF_2};
use crate::arithmetic::sixteen::{Single, map, to_odd, ziv};
use crate::arithmetic::{Cx, Real, fma, select};
use crate::formats::{Format, Narrow};
use crate::target::{Approximations, Floats, Native};

generic_functions! {
    /// The natural logarithm, correctly rounded. A zero gives -∞, and a negative number NaN.
    pub fn hlog, h2log = log;

    /// The logarithm to base 2, correctly rounded. A zero gives -∞, and a negative number NaN.
    pub fn hlog2, h2log2 = log2;

    /// The logarithm to base 10, correctly rounded. A zero gives -∞, and a negative number NaN.
    pub fn hlog10, h2log10 = log10;
}

functions! {
    /// The natural logarithm, correctly rounded. A zero gives -∞, and a negative number NaN.
    #[doc(alias("__imf_logf16", "hlog"))]
    pub fn logf16(x: f16) -> f16 = log;

    /// The logarithm to base 2, correctly rounded. A zero gives -∞, and a negative number NaN.
    #[doc(alias("__imf_log2f16", "hlog2"))]
    pub fn log2f16(x: f16) -> f16 = log2;

    /// The logarithm to base 10, correctly rounded. A zero gives -∞, and a negative number NaN.
    #[doc(alias("__imf_log10f16", "hlog10"))]
    pub fn log10f16(x: f16) -> f16 = log10;
}

#[derive(Clone, Copy)]
struct Base {
    /// The logarithm of 2, as a head and a tail.
    log_2: [f64; 2],
    polynomial: [f32; 9],
    /// Whether any `bf16` but 1 is so near a tie that the error of `lg2` matters.
    hard_in_bf16: bool,
}

#[inline(always)]
fn log<V: Narrow, C: Cx>(cx: C, x: V) -> V {
    logarithm(cx, x, Base { log_2: LOG_OF_2, polynomial: LOG, hard_in_bf16: true })
}

#[inline(always)]
fn log2<V: Narrow, C: Cx>(cx: C, x: V) -> V {
    logarithm(cx, x, Base { log_2: [1.0, 0.0], polynomial: LOG2, hard_in_bf16: false })
}

#[inline(always)]
fn log10<V: Narrow, C: Cx>(cx: C, x: V) -> V {
    logarithm(cx, x, Base { log_2: LOG10_OF_2, polynomial: LOG10, hard_in_bf16: false })
}

#[inline(always)]
fn logarithm<V: Narrow, C: Cx>(cx: C, x: V, base: Base) -> V {
    let log_2 = base.log_2[0] + base.log_2[1];
    if C::Hardware::APPROXIMATES_QUICKLY && V::Lane::HAS_SINGLE_RANGE && !base.hard_in_bf16 {
        // PTX does not promise that 1 gives 0.
        return map(x, |x: Single<C>| select(x == 1.0, 0.0, Real::new(Native::approx_log2::<false>(x.get())) * log_2));
    }
    let bracket = |x: Single<C>| {
        // A zero, a flushed subnormal or an infinity makes one end NaN, and so is always in doubt.
        let log2 = x.approx_log2();
        // The documented error is 2^-22: absolute near 1, and relative elsewhere. The rounding of log 2 adds to it.
        let (error, rounding) = (log_2 / (1 << 22) as f64, (log_2 - f64::from(log_2 as f32)).abs());
        let radius = fma(log2.abs(), error + rounding, error);
        [fma(log2, log_2, -radius), fma(log2, log_2, radius)]
    };
    ziv(
        cx,
        x,
        bracket,
        #[inline(always)]
        |x| by_polynomial::<V, C>(x, base),
    )
}

#[inline(always)]
fn by_polynomial<V: Narrow, C: Cx>(x: Single<C>, base: Base) -> Single<C> {
    // Only a `bf16` can be subnormal in `f32`.
    let tiny = V::Lane::HAS_SINGLE_RANGE && x < f64::from(f32::MIN_POSITIVE);
    let bits = select::<f32, C>(tiny, x * 256.0, x).to_bits();
    // Measuring from √½ makes the exponent step there.
    let exponent = bits.wrapping_sub(FRAC_1_SQRT_2.to_bits()) as i32 >> 23;
    let m = Real::from_bits(bits.wrapping_sub((exponent << 23) as u32)) - 1.0;
    let k: Single<C> = Real::new((exponent - if tiny { 8 } else { 0 }) as f32);

    // The product with the head is exact.
    let (head, tail) = (k * base.log_2[0], fma(m.polynomial(&base.polynomial), m, k * base.log_2[1]));
    let nearest = head + tail;
    let special: Single<C> = select(x == 0.0, f64::NEG_INFINITY, select::<f32, C>(x < 0.0, f64::NAN, x));
    let is_positive_and_finite = x.to_bits().wrapping_sub(1) < f32::MAX.to_bits();
    select(is_positive_and_finite, to_odd(nearest, tail - (nearest - head)), special)
}
