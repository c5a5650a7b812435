//! The modified Bessel functions by their exponential scale: e^-|x| I, and K = e^-x × e^x K. Scaled so, each falls like
//! 1/√x, and its [pieces](crate::arithmetic::Table::in_two_words) come four to an octave.

use super::asymptotic::envelope;
use super::scaled_coefficients::*;
use super::singularity::Singularity;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, Table, is_outside, quarter_octaves, select, table};
use crate::exp::kernel::exp_unscaled_double_word;

functions! {
    heavy;

    /// e^-|x| I₀(x), within 2 ulp. It never overflows, and an infinity gives +0.
    pub fn i0ef(x: f32) -> f32 = i0e where TABULATED;

    /// e^-|x| I₀(x), within 2 ulp. It never overflows, and an infinity gives +0.
    pub fn i0e(x: f64) -> f64 = i0e where TABULATED;

    /// e^-|x| I₁(x), within 2 ulp. It has the sign of x, and an infinity gives a zero.
    pub fn i1ef(x: f32) -> f32 = i1e where TABULATED;

    /// e^-|x| I₁(x), within 2 ulp. It has the sign of x, and an infinity gives a zero.
    pub fn i1e(x: f64) -> f64 = i1e where TABULATED;

    /// K₀, the modified Bessel function of the second kind of order 0, within 2 ulp. A zero gives +∞, and a negative number
    /// NaN. Underflows gradually to +0 above 85.3.
    pub fn k0f(x: f32) -> f32 = falling::<0, _, _> where TABULATED;

    /// K₀, the modified Bessel function of the second kind of order 0, within 2 ulp. A zero gives +∞, and a negative number
    /// NaN. Underflows gradually to +0 above 705.3.
    pub fn k0(x: f64) -> f64 = falling::<0, _, _> where TABULATED;

    /// K₁, the modified Bessel function of the second kind of order 1, within 2 ulp. A zero gives +∞, and a negative number
    /// NaN. Underflows gradually to +0 above 85.3.
    pub fn k1f(x: f32) -> f32 = falling::<1, _, _> where TABULATED;

    /// K₁, the modified Bessel function of the second kind of order 1, within 2 ulp. A zero gives +∞, and a negative number
    /// NaN. Underflows gradually to +0 above 705.3.
    pub fn k1(x: f64) -> f64 = falling::<1, _, _> where TABULATED;
}

/// The pieces of e^-x I are the quarter octaves of x + `SHIFT`, up to `END`.
const SHIFT: f64 = 0.5;
const END: f64 = 255.5;

/// Where the pieces of e^x K start.
const START: f64 = 0.0625;

#[inline(always)]
fn i0e<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    scaled::<0, F, C>(cx, x.abs())
}

#[inline(always)]
fn i1e<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    scaled::<1, F, C>(cx, x.abs()).copysign(x)
}

/// e^-x I of a magnitude. Beyond the pieces it is (1 + P(1/x)/x) / √(2πx).
#[inline(always)]
fn scaled<const ORDER: usize, F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    const I: [Table<36>; 2] = [table!(f32: I0E_F32, f64: I0E_F64), table!(f32: I1E_F32, f64: I1E_F64)];
    if cx.rare(x >= END) {
        let inverse = x.at_most((1u64 << 60) as f64).recip_moderate();
        let excess =
            inverse * inverse.polynomial(F::table(&[FAR_0_F32, FAR_1_F32][ORDER], &[FAR_0_F64, FAR_1_F64][ORDER]));
        return select(x < f64::INFINITY, envelope(x, excess).round() * 0.5, 0.0);
    }
    const { I[ORDER] }.in_two_words(cx, quarter_octaves(SHIFT, x + SHIFT), x).round()
}

/// K. Error budget, in ulp: the last rounding 0.5, the table 0.9, the exponential 0.26, the product's tail 0.1.
#[inline(always)]
fn falling<const ORDER: usize, F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    const K: [Table<55>; 2] = [table!(f32: K0E_F32, f64: K0E_F64), table!(f32: K1E_F32, f64: K1E_F64)];
    // Here the result is far under half the least subnormal.
    let near = x.at_most(F::pick(110.0, 750.0));
    let (v, k) = exp_unscaled_double_word(DoubleWord::new(-near, 0.0));
    let unscaled = (const { K[ORDER] }.in_two_words(cx, quarter_octaves(START, near), near).normalise() * v).round();
    if cx.rare(is_outside(x, START, F::pick(84.0, 704.0))) {
        return if x >= START {
            unscaled.scale(k)
        } else if !(x > 0.0) {
            select(x == 0.0, f64::INFINITY, f64::NAN)
        } else if ORDER == 0 {
            K0.logarithm(x).round()
        } else {
            K1.pole(x).round()
        };
    }
    unscaled.scale_normal(k)
}

const K0: Singularity<3, 5> = Singularity {
    weight: [[-1.0, 0.0]; 2],
    factor: (K0_LOG_FACTOR_F32, K0_LOG_FACTOR_F64),
    entire: (K0_ENTIRE_F32, K0_ENTIRE_F64),
};

const K1: Singularity<2, 4> = Singularity {
    factor: (K1_LOG_FACTOR_F32, K1_LOG_FACTOR_F64),
    entire: (K1_ENTIRE_F32, K1_ENTIRE_F64),
    weight: K0.weight,
};
