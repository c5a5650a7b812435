//! ln |Γ(x)| near its zeros on the negative axis, where the terms of the reflection formula cancel.
//!
//! Below -2 there is a zero on each side of each pole. With x = d - n for the nearest integer n,
//!
//! ```text
//! G(d) = 1/Γ(x) = d (d - 1) … (d - n) / Γ(1 + d)
//! ```
//!
//! and the last factor is as good as a polynomial. At the zero z, G is ±1, so |G(d)| - 1 = ±(d - z) × G[d, z]. That
//! divided difference is built up factor by factor, and nothing in it cancels however close d is to z.

use super::coefficients::{RECIPROCAL_F32, RECIPROCAL_F64, ZEROS_F32, ZEROS_F64};
use super::logarithm::ln_of_sum;
use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, fma};
use crate::target::hints::element;

/// ln |Γ(x)| within 0.6 ulp, for a negative x at which its magnitude is below 3/4.
#[inline(always)]
pub(super) fn ln_gamma_near_zero<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    let pole = Integer::round(-x);
    let d = x + pole.real();
    let (zeros, _) = F::table(&ZEROS_F32, &ZEROS_F64).as_chunks::<3>();
    let index = 2 * pole.to_i32() - 4 - i32::from(d > 0.0);
    let [head, tail, rest] = *element(zeros, (index as usize).min(zeros.len() - 1));
    let zero = DoubleWord::new(Real::new(head), Real::new(tail));

    let mut secant = Secant { at_zero: DoubleWord::new(0.0, 0.0), slope: DoubleWord::new(0.0, 0.0) };
    for &[head, tail] in F::table(&RECIPROCAL_F32, &RECIPROCAL_F64).as_chunks::<2>().0.iter().rev() {
        secant = secant.times_linear(d, zero);
        secant.at_zero = secant.at_zero + DoubleWord::new(Real::new(head), Real::new(tail));
    }
    let mut root = Real::constant(0.0);
    while root <= pole.real() {
        secant = secant.times_linear(d - root, zero + -root);
        root = root + 1.0;
    }

    let distance = DoubleWord::sum(d, -zero.head) + -zero.tail + -Real::new(rest);
    let sign = Real::constant(1.0).copysign(secant.at_zero.head);
    -ln_one_plus(distance.normalise() * secant.slope.normalise() * sign)
}

/// A polynomial's value at the zero, and the slope of its secant from there to the argument.
#[derive(Clone, Copy)]
struct Secant<F, C> {
    at_zero: DoubleWord<F, C>,
    slope: DoubleWord<F, C>,
}

impl<F: Precision, C: Cx> Secant<F, C> {
    /// The product with a factor of slope 1 that has these two values.
    #[inline(always)]
    fn times_linear(self, at_argument: Real<F, C>, at_zero: DoubleWord<F, C>) -> Self {
        Self { at_zero: self.at_zero * at_zero, slope: self.slope * at_argument + self.at_zero }
    }
}

#[inline(always)]
fn ln_one_plus<F: Precision, C: Cx>(g: DoubleWord<F, C>) -> Real<F, C> {
    // Below this the cubic term is lost in rounding, and above it nothing is lost in adding 1.
    if g.head.abs() < Real::power_of_two(F::pick(-14, -28)) {
        return g.head + fma(g.head * -0.5, g.head, g.tail);
    }
    ln_of_sum(g + Real::constant(1.0)).round()
}
