//! sinh and cosh by the addition formulas, with |x| = k ln 2 + r:
//!
//! ```text
//! sinh |x| = S cosh r + C sinh r        C = cosh(k ln 2) = 2^(k-1) + 2^(-k-1)
//! cosh x   = C cosh r + S sinh r        S = sinh(k ln 2) = 2^(k-1) - 2^(-k-1)
//! ```
//!
//! Nothing is divided, and for k = 0 these are the plain series. C and S are exact until 2k passes the precision.

use super::coefficients::{COARSE_SINH_F32, COSH_F32, COSH_F64, SINH_F32, SINH_F64};
use super::kernel::exp_unscaled;
use super::reduce::Reduced;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};

functions! {
    /// The hyperbolic sine, within 1 ulp. A zero keeps its sign. Overflows to ±∞ beyond ±89.41.
    #[doc(alias = "__imf_sinhf")]
    pub fn sinhf(x: f32) -> f32 = sinh;

    /// The hyperbolic sine, within 1 ulp. A zero keeps its sign. Overflows to ±∞ beyond ±710.47.
    #[doc(alias = "__imf_sinh")]
    pub fn sinh(x: f64) -> f64 = sinh;

    /// The hyperbolic cosine, within 1 ulp. Overflows to +∞ beyond ±89.41.
    #[doc(alias = "__imf_coshf")]
    pub fn coshf(x: f32) -> f32 = cosh;

    /// The hyperbolic cosine, within 1 ulp. Overflows to +∞ beyond ±710.47.
    #[doc(alias = "__imf_cosh")]
    pub fn cosh(x: f64) -> f64 = cosh;
}

/// Error budget in `f64`, in ulp, which is tightest at ln 2 / 2: the last step 0.5, the higher terms 0.31 and their
/// polynomials 0.06. `f32` leaves out the tails of r and S, which the sweep shows that it can afford.
#[inline(always)]
fn sinh<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let angle = Angle::new(Reduced::new(x.abs()).by_head());
    let (cosh_k, sinh_k) = (angle.cosh_k(), angle.sinh_k());
    let r = angle.r_head();
    let head = fma(cosh_k, r, sinh_k);
    // Multiplying r by C's two terms in turn also recovers the rounding of C.
    let mut tail = fma(angle.growing.two_over_power() * 0.125, r, fma(angle.growing, r, sinh_k - head));
    if !F::SINGLE {
        tail = fma(cosh_k, angle.reduced.r_tail(), tail + angle.sinh_k_tail());
    }
    let series = [F::table(&COSH_F32, &COSH_F64), F::table(&SINH_F32, &SINH_F64)];
    unless_huge(cx, x, head + angle.add_higher_terms(sinh_k, cosh_k, series, tail)).copysign(x)
}

/// Error budget in `f64`, in ulp: the last step 0.5, the higher terms 0.24 and their polynomials 0.05. `f32` leaves out
/// the same tails as in [`sinh`].
#[inline(always)]
fn cosh<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let angle = Angle::new(Reduced::new(x.abs()).by_head());
    let (cosh_k, sinh_k) = (angle.cosh_k(), angle.sinh_k());
    let head = fma(sinh_k, angle.r_head(), cosh_k);
    // Taking the head from C's two terms in turn also recovers the rounding of C.
    let mut tail = angle.add_decaying(1.0, fma(sinh_k, angle.r_head(), angle.growing - head));
    if !F::SINGLE {
        tail = fma(sinh_k, angle.reduced.r_tail(), fma(angle.sinh_k_tail(), angle.reduced.r, tail));
    }
    let series = [F::table(&COSH_F32, &COSH_F64), F::table(&COARSE_SINH_F32, &SINH_F64)];
    unless_huge(cx, x, head + angle.add_higher_terms(cosh_k, sinh_k, series, tail))
}

/// |sinh x| or cosh x, given what the addition formula makes of it.
#[inline(always)]
pub(super) fn unless_huge<F: Precision, C: Cx>(cx: C, x: Real<F, C>, by_formula: Real<F, C>) -> Real<F, C> {
    if cx.rare(is_huge(x)) { half_exp(x.abs()) } else { by_formula }
}

/// Whether 2^k or 2^-k is close to leaving the normal range, or x is a NaN.
#[inline(always)]
pub(crate) fn is_huge<F: Precision, C: Cx>(x: Real<F, C>) -> bool {
    !x.is_within(F::pick(86.0, 707.0))
}

/// e^x / 2 for a large x. It is finite for a while after e^x has overflowed.
#[inline(always)]
pub(crate) fn half_exp<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    let (v, k) = exp_unscaled(DoubleWord::new(x, 0.0));
    select(x < F::pick(90.0, 711.0), (v * 0.5).scale(k), x + f64::INFINITY)
}

/// The hyperbolic angle k ln 2 + r, where 2^(k-1) is finite and k is not negative.
#[derive(Clone, Copy)]
pub(crate) struct Angle<F, C> {
    pub(crate) reduced: Reduced<F, C>,
    /// 2^(k-1).
    growing: Real<F, C>,
}

impl<F: Precision, C: Cx> Angle<F, C> {
    #[inline(always)]
    pub(crate) fn new(reduced: Reduced<F, C>) -> Self {
        Self { reduced, growing: Real::constant(0.5).scale_normal(reduced.k) }
    }

    /// sum + sign × 2^(-k-1).
    #[inline(always)]
    fn add_decaying(self, sign: f64, sum: Real<F, C>) -> Real<F, C> {
        fma(self.growing.two_over_power(), sign / 8.0, sum)
    }

    #[inline(always)]
    pub(crate) fn cosh_k(self) -> Real<F, C> {
        self.add_decaying(1.0, self.growing)
    }

    #[inline(always)]
    pub(crate) fn sinh_k(self) -> Real<F, C> {
        self.add_decaying(-1.0, self.growing)
    }

    /// What rounding took from [`sinh_k`](Self::sinh_k).
    #[inline(always)]
    fn sinh_k_tail(self) -> Real<F, C> {
        self.add_decaying(-1.0, self.growing - self.sinh_k())
    }

    /// The r of the linear term, to which only `f64` adds a tail.
    #[inline(always)]
    fn r_head(self) -> Real<F, C> {
        F::pick(self.reduced.r, self.reduced.r_head)
    }

    /// sum + a (cosh r - 1) + b (sinh r - r), given the coefficients of those two series.
    #[inline(always)]
    pub(crate) fn add_higher_terms(
        self,
        a: Real<F, C>,
        b: Real<F, C>,
        [even, odd]: [&[F]; 2],
        sum: Real<F, C>,
    ) -> Real<F, C> {
        let r = self.reduced.r;
        let square = r * r;
        fma(square, fma(a, square.polynomial(even), b * r * square.polynomial(odd)), sum)
    }
}
