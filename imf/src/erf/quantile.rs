//! The two approximations behind the inverses, one for the centre and one for the tails.
//!
//! In the centre, erfinv(x) / x is a function of 1 - x² that grows like the root of its logarithm, so a table has four
//! [pieces](crate::arithmetic::Piece) to each binade of that. In the tails, erfcinv(2^-w) is √(w ln 2) less a polynomial in log₂ w.

use core::f64::consts::SQRT_2;

use super::coefficients::*;
use super::inverse_coefficients::*;
use crate::arithmetic::{Cx, DoubleWord, Piece, Precision, Real, Table, fma, select, steps_from, table};
use crate::log::Exponent;

/// The tables have 2^this pieces to a binade of the spread, and one for the greatest spread.
const STEP_BITS: u32 = 2;
const PIECES: usize = ERFINV_F32[0].len();

/// The inverse of a distribution on [0, 2 × median]. Its argument p is at x = p - median from the middle, and has the
/// *spread* p × (2 × median - p).
#[derive(Clone, Copy)]
pub(super) struct Quantile {
    median: f64,
    centre: Table<PIECES>,
    /// The tails' constant factor, in each format.
    tail_factor: [[f64; 2]; 2],
}

/// erfinv x, whose centre reaches past ±0.99999.
pub(super) const ERFINV: Quantile = Quantile {
    median: 1.0,
    centre: table!(f32: ERFINV_F32, f64: ERFINV_F64),
    tail_factor: [ERFINV_TAIL_FACTOR_F32, ERFINV_TAIL_FACTOR_F64],
};

/// Φ⁻¹(p) = √2 erfinv 2x, whose centre reaches to 4 × 10^-6 from the ends.
pub(super) const PROBIT: Quantile = Quantile {
    median: 0.5,
    centre: table!(f32: PROBIT_F32, f64: PROBIT_F64),
    tail_factor: [PROBIT_TAIL_FACTOR_F32, PROBIT_TAIL_FACTOR_F64],
};

impl Quantile {
    /// Whether the argument is in a tail, outside the domain, or NaN.
    #[inline(always)]
    pub(super) fn is_far<F: Precision, C: Cx>(self, spread: Real<F, C>) -> bool {
        self.index(spread) >= PIECES as u32
    }

    #[inline(always)]
    fn index<F: Precision, C: Cx>(self, spread: Real<F, C>) -> u32 {
        let binades = PIECES >> STEP_BITS;
        steps_from(self.median * self.median / f64::from(1 << binades), STEP_BITS, spread)
    }

    /// The quantile divided by x, in the centre. At the median both offset and slope are positive, so that a zero x keeps
    /// its sign.
    ///
    /// Error budget, relative and in units of 2^-precision: rounding the spread 0.25, the table 0.4 (0.95 in `f32`), and
    /// the slope's steps 0.05.
    #[inline(always)]
    pub(super) fn ratio<F: Precision, C: Cx>(self, cx: C, spread: Real<F, C>) -> Piece<F, C> {
        self.centre.piece(cx, self.index(spread), spread)
    }

    /// The quantile's magnitude at a small distance from the nearer end of the domain, which is negative outside it.
    ///
    /// Error budget, in ulp: the last rounding 0.5, the polynomial 0.2, its steps 0.3 and the logarithms 0.2.
    #[inline(always)]
    pub(super) fn far<F: Precision, C: Cx>(self, distance: Real<F, C>) -> Real<F, C> {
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
