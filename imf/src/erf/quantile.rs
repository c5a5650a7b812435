//! The two approximations behind the inverses, one for the centre and one for the tails.
//!
//! As erfc t falls like e^(-t²), its inverse is smooth in a logarithm. In the centre, after Giles, erfinv(x) / x is a
//! polynomial in v = log₂(16 (1 - x²)). In the tails, erfcinv(2^-w) is √(w ln 2) less a polynomial in log₂ w.

use core::f64::consts::SQRT_2;

use super::coefficients::*;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};
use crate::log::Exponent;

/// The inverse of a distribution on [0, 2 × median]. Its argument p is at x = p - median from the middle, and has the
/// *spread* p × (2 × median - p).
pub(super) struct Quantile {
    median: f64,
    /// The least spread of the centre.
    least_spread: f64,
    /// The base and the slope of a line in v, which carries nearly all of the central polynomial.
    line: [f64; 2],
    single: &'static [f32],
    double: &'static [f64],
    /// The tails' constant factor, in each format.
    tail_factor: [[f64; 2]; 2],
}

/// erfinv x, whose centre reaches past ±0.999.
pub(super) const ERFINV: Quantile = Quantile {
    median: 1.0,
    least_spread: 1.0 / 512.0,
    line: ERFINV_LINE,
    single: &ERFINV_F32,
    double: &ERFINV_F64,
    tail_factor: [ERFINV_TAIL_FACTOR_F32, ERFINV_TAIL_FACTOR_F64],
};

/// Φ⁻¹(p) = √2 erfinv 2x, whose centre reaches past 0.001 and 0.999.
pub(super) const PROBIT: Quantile = Quantile {
    median: 0.5,
    least_spread: 1.0 / 1024.0,
    line: PROBIT_LINE,
    single: &PROBIT_F32,
    double: &PROBIT_F64,
    tail_factor: [PROBIT_TAIL_FACTOR_F32, PROBIT_TAIL_FACTOR_F64],
};

impl Quantile {
    /// Whether the argument is in a tail, outside the domain, or NaN.
    #[inline(always)]
    pub(super) fn is_far<F: Precision, C: Cx>(&self, spread: Real<F, C>) -> bool {
        !(spread >= self.least_spread)
    }

    /// The quantile divided by x, in the centre. The head is exact, and the tail under a ninth of it; at the median the
    /// tail is positive.
    ///
    /// Error budget, relative and in units of 2^-precision: rounding the spread 0.25, the logarithm 0.35, the
    /// polynomial 0.35, and the tail's roundings 0.15.
    #[inline(always)]
    pub(super) fn ratio<F: Precision, C: Cx>(&self, spread: Real<F, C>) -> DoubleWord<F, C> {
        let [base, slope] = self.line;
        let (k, fraction) = log2_parts(spread, 16.0 / (self.median * self.median));
        let curve = k.times_plus(1.0, fraction).polynomial(F::table(self.single, self.double));
        DoubleWord::new(k.times_plus(-slope, base), fma(fraction, -slope, curve))
    }

    /// The quantile's magnitude at a small distance from the nearer end of the domain, which is negative outside it.
    ///
    /// Error budget, in ulp: the last rounding 0.5, the polynomial 0.2, its steps 0.3 and the logarithms 0.2.
    #[inline(always)]
    pub(super) fn far<F: Precision, C: Cx>(&self, distance: Real<F, C>) -> Real<F, C> {
        if !(distance > 0.0) {
            return select(distance == 0.0, f64::INFINITY, f64::NAN);
        }
        // This makes every subnormal normal.
        const LIFT: f64 = (1u64 << 60) as f64;
        // Near the geometric middle of w's range.
        let middle = F::pick(32.0, 128.0);

        let (k, fraction) = log2_parts(distance * (LIFT / self.median), 1.0 / LIFT);
        let w = -DoubleWord::ordered_sum(k.times_plus(1.0, 0.0), fraction);
        let (k, fraction) = log2_parts(w.head, 1.0 / middle);
        let rest = k.times_plus(1.0, fraction).polynomial(F::table(&TAIL_F32, &TAIL_F64));

        let root = w.head.sqrt_moderate();
        let residual = fma(-root, root, w.head) + w.tail;
        let sum = DoubleWord::ordered_sum(root, fma(residual, (root + root).recip_estimate(), rest));
        (sum * DoubleWord::constant(F::pick(self.tail_factor[0], self.tail_factor[1]))).round()
    }
}

/// log₂(scale × y) as an integer and a fraction of at most 1/2, for a positive normal y and a power of two.
///
/// Only the absolute error matters here, so this is shorter than the logarithms' own kernels.
#[inline(always)]
fn log2_parts<F: Precision, C: Cx>(y: Real<F, C>, scale: f64) -> (Exponent<F, C>, Real<F, C>) {
    let k = Exponent::of(y, SQRT_2 / scale);
    let m = fma(k.remove_from(y), scale, -1.0);
    let coefficients = F::table(&LOG2_F32, &LOG2_F64);
    if F::SINGLE {
        return (k, m * m.polynomial(coefficients));
    }
    let s = m * (m + 2.0).recip_moderate();
    (k, s * (s * s).polynomial(coefficients))
}
