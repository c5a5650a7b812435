//! The low-accuracy logarithms, powers and inverse hyperbolic functions.
//!
//! They share the default tier's reductions and rare paths, and leave out its second words. Where that gains little, or
//! would spoil exact results, they are the default tier's functions.

use core::f64::consts::{LN_2, LOG10_2};

use super::coefficients::*;
use super::inverse_hyperbolic::{self, HUGE, ReducedTanh, acosh_at_the_ends, atanh_at_the_ends, ln_of_twice};
use super::kernel::{CENTRED_LIMIT, LIMIT};
use super::logarithm::{self, Logarithm};
use super::power::pow;
use super::reduce::Exponent;
use crate::arithmetic::{Cx, Precision, Real, estimate, fma};

functions! {
    /// [`logf`](crate::logf()) within 4 ulp.
    pub fn logf(x: f32) -> f32 = logarithm::log::<Natural, _, _>;

    /// [`log`](crate::log()) within 4 ulp.
    pub fn log(x: f64) -> f64 = logarithm::natural_double where TABULATED;

    /// [`log2f`](crate::log2f()) within 4 ulp, and exact for a power of two.
    pub fn log2f(x: f32) -> f32 = logarithm::log::<Binary, _, _>;

    /// [`log2`](crate::log2()) within 4 ulp, and exact for a power of two.
    pub fn log2(x: f64) -> f64 = logarithm::binary_double where TABULATED;

    /// [`log10f`](crate::log10f()) within 4 ulp, and exact for a power of ten.
    pub fn log10f(x: f32) -> f32 = logarithm::log::<Decimal, _, _>;

    /// [`log10`](crate::log10()) within 4 ulp, and exact for a power of ten.
    pub fn log10(x: f64) -> f64 = logarithm::decimal_double where TABULATED;

    /// [`log1pf`](crate::log1pf()) within 4 ulp.
    pub fn log1pf(x: f32) -> f32 = logarithm::log1p::<Natural, _, _>;

    /// [`log1p`](crate::log1p()) within 4 ulp.
    pub fn log1p(x: f64) -> f64 = logarithm::log1p::<Natural, _, _>;

    /// [`powf`](crate::powf()) within 4 ulp, and exact where that is representable.
    pub fn powf(x: f32, y: f32) -> f32 = pow where TABULATED;

    /// [`asinhf`](crate::asinhf()) within 4 ulp.
    pub fn asinhf(x: f32) -> f32 = inverse_sinh where TABULATED;

    /// [`acoshf`](crate::acoshf()) within 4 ulp.
    pub fn acoshf(x: f32) -> f32 = inverse_cosh where TABULATED;

    /// [`acosh`](crate::acosh()) within 4 ulp.
    pub fn acosh(x: f64) -> f64 = inverse_hyperbolic::acosh where TABULATED;

    /// [`atanhf`](crate::atanhf()) within 4 ulp.
    pub fn atanhf(x: f32) -> f32 = inverse_tanh where TABULATED;

    /// [`atanh`](crate::atanh()) within 4 ulp.
    pub fn atanh(x: f64) -> f64 = inverse_tanh where TABULATED;
}

struct Natural;

impl Logarithm for Natural {
    const LIMIT: f64 = LIMIT;

    #[inline(always)]
    fn reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C> {
        if F::SINGLE {
            // Adding m last rounds less, and here costs no product.
            return k.times_plus(LN_2, fma(m * m, m.polynomial(F::table(&LA_LN_F32[1..], &[])), m));
        }
        // Error budget, in ulp: s 2.5, the last step 0.5, the polynomial 0.25.
        let (s, coefficients) = (m * recip(m + 2.0), F::table(&[], &LA_LN_F64));
        let square = s * s;
        k.times_plus(LN_2, fma(s, Real::new(coefficients[0]), s * square * square.polynomial(&coefficients[1..])))
    }
}

struct Binary;

impl Logarithm for Binary {
    const LIMIT: f64 = CENTRED_LIMIT;

    #[inline(always)]
    fn reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C> {
        in_base(k, m, 1.0, &LA_LOG2_F32)
    }
}

struct Decimal;

impl Logarithm for Decimal {
    const LIMIT: f64 = CENTRED_LIMIT;

    #[inline(always)]
    fn reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C> {
        in_base(k, m, LOG10_2, &LA_LOG10_F32)
    }
}

/// k log 2 + log(1 + m) for `f32`, in the base of the coefficients. `lg2.approx` is no help: its error near 1 is absolute,
/// and up to 4 ulp elsewhere.
#[inline(always)]
fn in_base<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>, log_2: f64, single: &[f32]) -> Real<F, C> {
    fma(m, m.polynomial(F::table(single, &[])), k.times(log_2))
}

/// 1/x for a moderate x: the hardware's in `f32`, and within 0.501 ulp in `f64`.
#[inline(always)]
fn recip<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    x.recip_from(x.approx_recip())
}

#[inline(always)]
fn inverse_sinh<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    let mut angle = hyperbolic_angle(x.abs(), estimate::sqrt::<true, _, _>(cx, fma(x, x, 1.0)));
    if cx.rare(!(x.abs() < HUGE)) {
        angle = ln_of_twice(x.abs());
    }
    angle.copysign(x)
}

#[inline(always)]
fn inverse_cosh<C: Cx>(cx: C, x: Real<f32, C>) -> Real<f32, C> {
    let angle = hyperbolic_angle(estimate::sqrt::<true, _, _>(cx, fma(x, x, -1.0)), x);
    if cx.rare(!((x > 1.0) & (x < HUGE))) {
        return acosh_at_the_ends(x);
    }
    angle
}

/// The θ ≥ 0 with this sinh and cosh, as k ln 2 + asinh v: v = sinh(θ - k ln 2) = 2^-k sinh θ - e^-θ sinh(k ln 2).
///
/// While k is 0, v is sinh θ itself. It steps at e^θ = 1.65, just above θ = 1/2, where the result's ulp doubles and so
/// halves the weight of the approximations' errors.
#[inline(always)]
fn hyperbolic_angle<C: Cx>(sinh: Real<f32, C>, cosh: Real<f32, C>) -> Real<f32, C> {
    let exp = sinh + cosh;
    let k = Exponent::of(exp, 1.65);
    let scale = k.remove_from(Real::constant(1.0));
    let sinh_of_step = fma(scale, -0.5, k.apply_to(Real::constant(0.5)));
    let v = fma(sinh, scale, -(recip(exp) * sinh_of_step));
    k.times_plus(LN_2, odd_series(v, &LA_ASINH_F32))
}

#[inline(always)]
fn inverse_tanh<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let ReducedTanh { k, numerator, excess } = ReducedTanh::new(x.abs());
    let divisor = excess + 2.0;
    let s = numerator * divisor.recip_from(estimate::recip::<true, _, _>(cx, divisor));
    let atanh = k.times_plus(LN_2 / 2.0, odd_series(s, F::table(&ATANH_F32, &ATANH_F64))).copysign(x);
    if cx.rare(!ReducedTanh::takes(x)) {
        return atanh_at_the_ends(x);
    }
    atanh
}

/// x + x³ P(x²).
#[inline(always)]
fn odd_series<F: Precision, C: Cx>(x: Real<F, C>, coefficients: &[F]) -> Real<F, C> {
    let square = x * x;
    fma(x * square, square.polynomial(coefficients), x)
}
