//! Y and K of orders 0 and 1 below their pieces, for a positive x that may be subnormal.

use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma};
use crate::exp::coefficients::{LN2_F32, LN2_F64};
use crate::log::ln_double_word;

/// A constant c, and polynomials A and B in u = x², each in both formats. The parameters count B's terms.
#[derive(Clone, Copy)]
pub(super) struct Singularity<const SINGLE: usize, const DOUBLE: usize> {
    pub(super) weight: [[f64; 2]; 2],
    pub(super) factor: ([f32; 2], [f64; 4]),
    pub(super) entire: ([f32; SINGLE], [f64; DOUBLE]),
}

impl<const SINGLE: usize, const DOUBLE: usize> Singularity<SINGLE, DOUBLE> {
    /// c ln x + u A(u) ln x + B(u), for order 0. All but the first term is under a twentieth of the whole.
    #[inline(always)]
    pub(super) fn logarithm<F: Precision, C: Cx>(self, x: Real<F, C>) -> DoubleWord<F, C> {
        let (ln, square) = (ln_positive(x), x * x);
        let [factor, entire] = self.polynomials(square);
        let leading = ln * DoubleWord::constant(F::pick(self.weight[0], self.weight[1]));
        DoubleWord { tail: leading.tail + fma(square * factor, ln.head, entire), ..leading }
    }

    /// (u A(u) ln x + u B(u) - c) / x, for order 1. All but the pole is under a hundredth of the whole.
    #[inline(always)]
    pub(super) fn pole<F: Precision, C: Cx>(self, x: Real<F, C>) -> DoubleWord<F, C> {
        let square = x * x;
        let ([factor, entire], [head, tail]) = (self.polynomials(square), F::pick(self.weight[0], self.weight[1]));
        let numerator = DoubleWord::ordered_sum(-head, fma(square, fma(factor, ln_positive(x).head, entire), -tail));
        // Lifted, even a subnormal x has a reciprocal, and only the last product may overflow.
        let lift = Real::<F, C>::power_of_two(64);
        let inverse = (x * lift).recip();
        let quotient = numerator.head * inverse;
        let residual = fma(-quotient, x * lift, numerator.head) + numerator.tail;
        DoubleWord::ordered_sum(quotient, residual * inverse).times_power(lift)
    }

    #[inline(always)]
    fn polynomials<F: Precision, C: Cx>(self, u: Real<F, C>) -> [Real<F, C>; 2] {
        let Self { factor, entire, .. } = &self;
        [u.polynomial(F::table(&factor.0, &factor.1)), u.polynomial(F::table(&entire.0, &entire.1))]
    }
}

/// ln x for x in (0, 1), which may be subnormal.
#[inline(always)]
fn ln_positive<F: Precision, C: Cx>(x: Real<F, C>) -> DoubleWord<F, C> {
    let ln2 = DoubleWord::constant(F::pick(LN2_F32, LN2_F64));
    ln_double_word(x * Real::power_of_two(64)) - ln2 * Real::constant(64.0)
}
