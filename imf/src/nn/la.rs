//! The low-accuracy activations. None has a branch.
//!
//! Each but the sigmoid and `mish` is its negative tail, [reflected](super::single). `gelu` and the derivatives read theirs
//! from a table, since their formulas cancel or lose more than the bound. The piece with the least value is centred
//! there, so those need no clamp.
//!
//! The others rest on the recorded values of `ex2`, which are within 2.5 × 2^-24 on [-1, 1]. With the roundings, the worst
//! cases add up to more than 4 ulp, so only a sweep vouches for a change.

use super::coefficients::LINEAR_OVER_CUBIC_F32;
use super::la_coefficients::*;
use super::logistic::{SINGLE_REACH, for_cubic, for_exponential};
use super::single::{DROP, LIFT, gate, least, positive_part, rectifier};
use super::tail::for_gaussian;
use crate::arithmetic::sixteen::Single;
use crate::arithmetic::{Cx, DoubleWord, Integer, Real, Table, estimate, fma, select, table};
use crate::exp::coefficients::LOG2_E_F32;
use crate::target::Floats;

functions! {
    /// [`nn::sigmoid`](crate::nn::sigmoid) within 4 ulp.
    #[doc(alias = "expit")]
    pub fn sigmoid(x: f32) -> f32 = logistic where TABULATED;

    /// [`nn::silu`](crate::nn::silu) within 4 ulp.
    #[doc(alias = "swish")]
    pub fn silu(x: f32) -> f32 = logistic_unit where TABULATED;

    /// [`nn::silu_grad`](crate::nn::silu_grad) within 4 ulp.
    pub fn silu_grad(x: f32) -> f32 = logistic_unit_slope where TABULATED;

    /// [`nn::gelu`](crate::nn::gelu) within 4 ulp.
    pub fn gelu(x: f32) -> f32 = gaussian_unit where TABULATED;

    /// [`nn::gelu_grad`](crate::nn::gelu_grad) within 4 ulp.
    pub fn gelu_grad(x: f32) -> f32 = gaussian_unit_slope where TABULATED;

    /// [`nn::gelu_tanh`](crate::nn::gelu_tanh) within 4 ulp.
    pub fn gelu_tanh(x: f32) -> f32 = cubic_unit where TABULATED;

    /// [`nn::gelu_tanh_grad`](crate::nn::gelu_tanh_grad) within 4 ulp.
    pub fn gelu_tanh_grad(x: f32) -> f32 = cubic_unit_slope where TABULATED;

    /// [`nn::softplus`](crate::nn::softplus) within 4 ulp.
    #[doc(alias = "log1pexp")]
    pub fn softplus(x: f32) -> f32 = log_one_plus_exp where TABULATED;

    /// [`nn::log_sigmoid`](crate::nn::log_sigmoid) within 4 ulp.
    pub fn log_sigmoid(x: f32) -> f32 = log_logistic where TABULATED;

    /// [`nn::mish`](crate::nn::mish) within 4 ulp.
    pub fn mish(x: f32) -> f32 = softplus_unit where TABULATED;
}

/// From here on a gate rounds to 1, since e^-x is under 2^-25.
const OPEN: f64 = 18.0;

/// An exponential as fraction × 2^k.
#[derive(Clone, Copy)]
struct Power<C> {
    fraction: Single<C>,
    k: Integer<f32, C>,
}

impl<C: Cx> Power<C> {
    #[inline(always)]
    fn exp(cx: C, x: Single<C>) -> Self {
        let [head, tail] = LOG2_E_F32;
        let k = Integer::nearest(x, head);
        Self { fraction: estimate::exp2::<true, _, _>(cx, fma(x, tail, fma(x, head, -k.real()))), k }
    }

    /// e^u for `gelu_tanh`, whose binary exponent is (c a) × (a² + b). Each factor takes two words.
    #[inline(always)]
    fn exp_of_cubic(cx: C, a: Single<C>) -> Self {
        let [b, b_tail] = LINEAR_OVER_CUBIC_F32;
        let (factor, sum) = (DoubleWord::constant(BINARY_CUBIC) * a, DoubleWord::fma(a, a, b));
        let k = Integer::nearest(factor.head, sum.head);
        let rest = fma(factor.head, sum.tail + b_tail, fma(factor.head, sum.head, -k.real()));
        Self { fraction: estimate::exp2::<true, _, _>(cx, fma(factor.tail, sum.head, rest)), k }
    }

    /// self × scale + addend, for a scale that is a power of two and keeps 2^k normal.
    #[inline(always)]
    fn times_plus(self, scale: f64, addend: Single<C>) -> Single<C> {
        fma(self.fraction, Real::constant(scale).scale_normal(self.k), addend)
    }

    /// x / (1 + self), lifted.
    #[inline(always)]
    fn logistic(self, x: Single<C>) -> Single<C> {
        quotient(x, self.times_plus(DROP, Real::constant(DROP)))
    }
}

/// Newton's step takes out the error of `rcp`.
#[inline(always)]
fn quotient<C: Cx>(dividend: Single<C>, divisor: Single<C>) -> Single<C> {
    let inverse = divisor.approx_recip();
    let first = dividend * inverse;
    fma(first, fma(-divisor, inverse, 1.0), first)
}

/// x, clamped to where a logistic gate has closed or opened.
#[inline(always)]
fn ajar<C: Cx>(x: Single<C>) -> Single<C> {
    x.at_least(-SINGLE_REACH).at_most(OPEN)
}

#[inline(always)]
fn logistic<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    Power::exp(cx, -ajar(x)).logistic(Real::constant(1.0)) * DROP
}

#[inline(always)]
fn logistic_unit<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let a = for_exponential(x).size;
    rectifier(x, Power::exp(cx, a).logistic(-a).at_least(least::SILU))
}

#[inline(always)]
fn cubic_unit<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let a = for_cubic(x).size;
    rectifier(x, Power::exp_of_cubic(cx, a).logistic(-a).at_least(least::GELU_TANH))
}

/// 1 / tanh(softplus x) = h + 1 / 4h, with h = e^-x + 1/2.
#[inline(always)]
fn softplus_unit<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let (clamped, half) = (ajar(x), Real::constant(DROP / 2.0));
    let decay = Power::exp(cx, -clamped);
    let rest = fma(decay.times_plus(DROP, half).approx_recip(), DROP * DROP / 4.0, half);
    let lifted = quotient(clamped, decay.times_plus(DROP, rest)).at_least(least::MISH);
    select(x > OPEN, x, (lifted * DROP).copysign(x))
}

/// max(x, 0) + ln(1 + e^-|x|). The error of `lg2` is absolute, so this takes a polynomial.
#[inline(always)]
fn log_one_plus_exp<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let Power { fraction, k } = Power::exp(cx, -for_exponential(x).size);
    let decay = fraction * Real::constant(LIFT).scale_normal(k) * DROP;
    fma(decay * decay, decay.polynomial(&LOG1P), decay) + positive_part(x)
}

#[inline(always)]
fn log_logistic<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    -log_one_plus_exp(cx, -x)
}

/// A Gaussian's pieces narrow as it falls faster.
#[inline(always)]
fn gaussian_tail<C: Cx, const N: usize>(cx: C, table: Table<N>, x: Single<C>) -> Single<C> {
    let (a, [linear, square]) = (for_gaussian(x).size, GAUSSIAN_INDEX);
    table.piece(cx, Integer::nearest(a, fma(a, square, linear)).to_i32() as u32, a).round()
}

#[inline(always)]
fn gaussian_unit<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    const TAIL: Table<{ GELU_TAIL_F32[0].len() }> = table!(f32: GELU_TAIL_F32);
    positive_part(x) - gaussian_tail(cx, TAIL, x).abs()
}

#[inline(always)]
fn gaussian_unit_slope<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    const TAIL: Table<{ GELU_GRAD_TAIL_F32[0].len() }> = table!(f32: GELU_GRAD_TAIL_F32);
    gate(x, gaussian_tail(cx, TAIL, x))
}

#[inline(always)]
fn cubic_unit_slope<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    const TAIL: Table<{ GELU_TANH_GRAD_TAIL_F32[0].len() }> = table!(f32: GELU_TANH_GRAD_TAIL_F32);
    let (a, [linear, cube]) = (for_cubic(x).size, CUBIC_INDEX);
    gate(x, TAIL.piece(cx, Integer::nearest(a, fma(a * a, cube, linear)).to_i32() as u32, a).round())
}

/// The pieces are half as wide up to a knee, which is well past the zero.
#[inline(always)]
fn logistic_unit_slope<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    const TAIL: Table<{ SILU_GRAD_TAIL_F32[0].len() }> = table!(f32: SILU_GRAD_TAIL_F32);
    // This number's last place is worth an eighth, so a sum with it counts those.
    let eighths = Real::constant(f64::from(1 << 20));
    let (a, [rate, knee]) = (for_exponential(x).size, EXPONENTIAL_INDEX);
    let position = fma(a, rate, Real::new(C::Hardware::fma_saturated(a.get(), knee as f32, 0.0)));
    gate(x, TAIL.piece(cx, (position + eighths).to_bits().wrapping_sub(eighths.to_bits()), a).round())
}
