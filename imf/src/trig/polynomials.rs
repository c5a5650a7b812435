//! Two ways to evaluate polynomials: one of a pair without a branch, and a long one with a short latency.

use crate::arithmetic::{Cx, Precision, Real, fma, select};
use crate::target::Floats;

const DOUBLE_TERMS: usize = 7;

/// The `f64` coefficients above these are short, and a GPU selects them quicker than it would load them.
const LOADED_TERMS: usize = 5;

/// Two polynomials in each format, lowest degree first, as [`polynomial_pair!`] makes them.
#[derive(Clone, Copy)]
pub(super) struct PolynomialPair {
    pub(super) single: [[f32; 4]; 2],
    pub(super) double: [[f64; DOUBLE_TERMS]; 2],
    pub(super) loaded: &'static Rows,
}

/// The constant [`PolynomialPair`] of two polynomials in `f32` and the same two in `f64`.
macro_rules! polynomial_pair {
    ($single:expr, $double:expr) => {{
        use $crate::trig::polynomials::Rows;
        PolynomialPair { single: $single, double: $double, loaded: $crate::target::stored!(Rows = Rows::new($double)) }
    }};
}
pub(super) use polynomial_pair;

/// The `f64` coefficients, padded and aligned for 128-bit loads.
#[repr(align(16))]
pub(super) struct Rows([[f64; DOUBLE_TERMS + 1]; 2]);

impl Rows {
    pub(super) const fn new([first, second]: [[f64; DOUBLE_TERMS]; 2]) -> Self {
        let mut rows = [[0.0; DOUBLE_TERMS + 1]; 2];
        rows[0].split_at_mut(DOUBLE_TERMS).0.copy_from_slice(&first);
        rows[1].split_at_mut(DOUBLE_TERMS).0.copy_from_slice(&second);
        Self(rows)
    }
}

impl PolynomialPair {
    /// The first polynomial at x, or the second.
    #[inline(always)]
    pub(super) fn at<F: Precision, C: Cx>(self, x: Real<F, C>, second: bool) -> Real<F, C> {
        let selected = |degree: usize| select::<F, C>(second, self.double[1][degree], self.double[0][degree]);
        // A processor's vectors select quicker than they multiply. In a loop over the degrees, LLVM loses that gain.
        if !F::SINGLE && C::SHARES_BRANCHES && !C::Hardware::BRANCHES_SLOWLY {
            let term = |degree: usize| selected(degree).get();
            return x.polynomial(&[term(0), term(1), term(2), term(3), term(4), term(5), term(6)]);
        }
        // On the GPU, loading a row costs less than spelling out `f64` constants. In a vector it would be a gather.
        if F::SINGLE || !C::Hardware::PREFERS_TABLES {
            return select(second, x.polynomial(self.row(true)), x.polynomial(self.row(false)));
        }
        let mut sum = fma(selected(LOADED_TERMS + 1), x, selected(LOADED_TERMS));
        let mut degree = LOADED_TERMS;
        while degree > 0 {
            degree -= 1;
            sum = fma(sum, x, Real::new(F::from_f64(self.loaded.0[usize::from(second)][degree])));
        }
        sum
    }

    #[inline(always)]
    fn row<F: Precision>(&self, second: bool) -> &[F] {
        F::table(&self.single[usize::from(second)], &self.double[usize::from(second)])
    }
}

/// A polynomial in this format, lowest degree first. The long `f64` ones run as two chains in x², which a processor
/// overlaps; the last two steps, whose roundings count, are Horner's.
#[inline(always)]
pub(super) fn long_polynomial<F: Precision, C: Cx>(x: Real<F, C>, single: &[f32], double: &[f64]) -> Real<F, C> {
    let coefficients = F::table(single, double);
    if F::SINGLE {
        return x.polynomial(coefficients);
    }
    let (square, coefficient) = (x * x, |degree: usize| Real::<F, C>::new(coefficients[degree]));
    let mut degree = coefficients.len() - 2;
    let (mut lower, mut upper) = (coefficient(degree), coefficient(degree + 1));
    while degree > 2 {
        degree -= 1;
        (lower, upper) = (fma(upper, square, coefficient(degree)), lower);
    }
    fma(fma(fma(upper, x, lower), x, coefficient(1)), x, coefficient(0))
}
