//! The activations that go by their negative tail: f(-a) = e^-u × R(a), where R varies slowly and is
//! [tabulated](Table::in_two_words). The positive side is its reflection: 1 - f(-x) for a gate or a derivative, and
//! x + f(-x) for softplus.
//!
//! Each derivative has a zero, where its formula cancels. R's piece is expanded about it.
//!
//! Error budget, in ulp: the last sum 0.5, the exponential 0.26, the table and its higher terms 0.7 beside a zero and 0.2
//! elsewhere.

use super::activation::{Decay, Scaled};
use super::coefficients::*;
use super::logistic::{cubic, magnitude, plus_multiple};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, Table, fma, select, steps_from, table};

/// A table of R, with 2^`bits` pieces to each binade of a + 2. Where a goes beyond it, the last piece is a line.
#[derive(Clone, Copy)]
struct Ratio<const N: usize> {
    table: Table<N>,
    bits: u32,
}

const SOFTPLUS: Ratio<48> = Ratio { table: table!(f32: SOFTPLUS_F32, f64: SOFTPLUS_F64), bits: 3 };
const SILU_GRAD: Ratio<48> = Ratio { table: table!(f32: SILU_GRAD_F32, f64: SILU_GRAD_F64), bits: 3 };
const NORMAL: Ratio<48> = Ratio { table: table!(f32: NORMAL_F32, f64: NORMAL_F64), bits: 3 };
const GELU_GRAD: Ratio<48> = Ratio { table: table!(f32: GELU_GRAD_F32, f64: GELU_GRAD_F64), bits: 3 };
const GELU_TANH_GRAD: Ratio<64> = Ratio { table: table!(f32: GELU_TANH_GRAD_F32, f64: GELU_TANH_GRAD_F64), bits: 4 };

impl<const N: usize> Ratio<N> {
    /// e^-u × R(a).
    #[inline(always)]
    fn tail<F: Precision, C: Cx>(self, cx: C, a: Real<F, C>, u: DoubleWord<F, C>) -> Decay<F, C> {
        // The first piece is half as wide as the next, since its centre is its end at 0.
        let shift = 2.0 + 1.0 / f64::from(1 << self.bits);
        let (decay, ratio) = (Decay::new(u), self.table.in_two_words(cx, steps_from(shift, self.bits, a + shift), a));
        let product = ratio * decay.v.head;
        Decay { v: DoubleWord { tail: fma(ratio.round(), decay.v.tail, product.tail), ..product }, ..decay }
    }
}

/// The tail for a negative x, and otherwise 1 less the tail.
#[inline(always)]
fn reflected<F: Precision, C: Cx>(x: Real<F, C>, Decay { v, lifted, power }: Decay<F, C>) -> Scaled<F, C> {
    Decay::unlift(x, plus_multiple(select::<F, C>(x < 0.0, 0.0, 1.0), v, select(x < 0.0, lifted, -power)))
}

#[inline(always)]
pub(super) fn softplus<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Scaled<F, C> {
    let a = magnitude(x);
    let Decay { v, lifted, power } = SOFTPLUS.tail(cx, a, DoubleWord::new(a, 0.0));
    Decay::unlift(x, v.times_power(select(x < 0.0, lifted, power)) + select(x < 0.0, 0.0, a)).or_beyond(x, a)
}

#[inline(always)]
pub(super) fn log_sigmoid<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Scaled<F, C> {
    let Scaled { value, scale } = softplus(cx, -x);
    Scaled { value, scale: -scale }
}

#[inline(always)]
pub(super) fn silu_grad<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Scaled<F, C> {
    let a = magnitude(x);
    reflected(x, SILU_GRAD.tail(cx, a, DoubleWord::new(a, 0.0)))
}

#[inline(always)]
pub(super) fn gelu<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Scaled<F, C> {
    let (a, u) = half_square(x);
    reflected(x, NORMAL.tail(cx, a, u)).gating(x, a)
}

#[inline(always)]
pub(super) fn gelu_grad<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Scaled<F, C> {
    let (a, u) = half_square(x);
    reflected(x, GELU_GRAD.tail(cx, a, u))
}

#[inline(always)]
pub(super) fn gelu_tanh_grad<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Scaled<F, C> {
    let (a, u) = cubic(x);
    reflected(x, GELU_TANH_GRAD.tail(cx, a, u))
}

/// |x|, up to where `gelu` and its derivative vanish, and a²/2 of that a.
#[inline(always)]
fn half_square<F: Precision, C: Cx>(x: Real<F, C>) -> (Real<F, C>, DoubleWord<F, C>) {
    let a = x.abs().at_most(F::pick(14.75, 38.75));
    (a, DoubleWord::product(a * 0.5, a))
}
