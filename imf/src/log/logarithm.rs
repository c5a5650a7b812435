//! The logarithms: log x = k log 2 + log(1 + m), with x = 2^k × (1 + m). In `f64`, those of x itself go by
//! [table](super::table).

use core::f64::consts::{LOG2_E, LOG10_E};

use super::coefficients::*;
use super::kernel::{CENTRED_LIMIT, LIMIT, ln_reduced, log_reduced};
use super::reduce::{Exponent, special_log};
use super::table::{BINARY, DECIMAL, NATURAL};
use crate::arithmetic::{Cx, Precision, Real, fma};

functions! {
    /// The natural logarithm, within 1 ulp. A zero gives -∞, and a negative number NaN.
    #[doc(alias = "__imf_logf")]
    pub fn logf(x: f32) -> f32 = log::<Natural, _, _>;

    /// The natural logarithm, within 1 ulp. A zero gives -∞, and a negative number NaN.
    #[doc(alias = "__imf_log")]
    pub fn log(x: f64) -> f64 = natural_double where TABULATED;

    /// The base-2 logarithm, within 1 ulp and exact for a power of two. A zero gives -∞, and a negative number NaN.
    #[doc(alias = "__imf_log2f")]
    pub fn log2f(x: f32) -> f32 = log::<Binary, _, _>;

    /// The base-2 logarithm, within 1 ulp and exact for a power of two. A zero gives -∞, and a negative number NaN.
    #[doc(alias = "__imf_log2")]
    pub fn log2(x: f64) -> f64 = binary_double where TABULATED;

    /// The base-10 logarithm, within 1 ulp and exact for a power of ten. A zero gives -∞, and a negative number NaN.
    #[doc(alias = "__imf_log10f")]
    pub fn log10f(x: f32) -> f32 = log::<Decimal, _, _>;

    /// The base-10 logarithm, within 1 ulp and exact for a power of ten. A zero gives -∞, and a negative number NaN.
    #[doc(alias = "__imf_log10")]
    pub fn log10(x: f64) -> f64 = decimal_double where TABULATED;

    /// ln(1 + x), within 1 ulp however small x is. A zero keeps its sign, -1 gives -∞, and anything less NaN.
    #[doc(alias = "__imf_log1pf")]
    pub fn log1pf(x: f32) -> f32 = log1p::<Natural, _, _>;

    /// ln(1 + x), within 1 ulp however small x is. A zero keeps its sign, -1 gives -∞, and anything less NaN.
    #[doc(alias = "__imf_log1p")]
    pub fn log1p(x: f64) -> f64 = log1p::<Natural, _, _>;

    /// log₂(1 + x), within 1 ulp however small x is, and exact where 1 + x is a power of two. A zero keeps its sign, -1
    /// gives -∞, and anything less NaN.
    pub fn log2p1f(x: f32) -> f32 = log1p_in_base::<2, _, _>;

    /// log₂(1 + x), within 1 ulp however small x is, and exact where 1 + x is a power of two. A zero keeps its sign, -1
    /// gives -∞, and anything less NaN.
    pub fn log2p1(x: f64) -> f64 = log1p_in_base::<2, _, _>;

    /// log₁₀(1 + x), within 1 ulp however small x is, and exact where 1 + x is a power of ten. A zero keeps its sign, -1
    /// gives -∞, and anything less NaN.
    pub fn log10p1f(x: f32) -> f32 = log1p_in_base::<10, _, _>;

    /// log₁₀(1 + x), within 1 ulp however small x is, and exact where 1 + x is a power of ten. A zero keeps its sign, -1
    /// gives -∞, and anything less NaN.
    pub fn log10p1(x: f64) -> f64 = log1p_in_base::<10, _, _>;
}

#[inline(always)]
pub(super) fn natural_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    NATURAL.log(cx, x)
}

#[inline(always)]
pub(super) fn binary_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    BINARY.log(cx, x)
}

#[inline(always)]
pub(super) fn decimal_double<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    DECIMAL.log(cx, x)
}

/// A logarithm of a reduced argument, in one base and to one accuracy.
pub(crate) trait Logarithm {
    /// 1 + m runs from half of this up to it.
    const LIMIT: f64;

    /// k log 2 + log(1 + m).
    fn reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C>;
}

#[inline(always)]
pub(crate) fn log<L: Logarithm, F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let k = Exponent::of(x, L::LIMIT);
    // With the check last, the GPU's common path has no rare code to jump over.
    let log = L::reduced(k, k.remove_from(x) - 1.0);
    if cx.rare(k.is_extreme()) {
        return log_of_any::<L, F, C>(x);
    }
    log
}

/// k and m with 1 + x = 2^k × (1 + m). The rounded sum 1 + x only chooses k; m is x / 2^k - (1 - 2^-k).
///
/// That is exact for 1 + m in the range [3/4, 3/2): one that began lower would round m for k = 1 and x < 1/2. There
/// are two exceptions. For a huge x the bracket rounds to 1, which costs 0.02 ulp at most. And for the last x below 1/2
/// the sum rounds up; that result is within the bound only as it happens to round, so it is among the tested cases.
#[inline(always)]
pub(crate) fn reduce_one_plus<F: Precision, C: Cx>(x: Real<F, C>) -> (Exponent<F, C>, Real<F, C>) {
    let k = Exponent::of(x + 1.0, LIMIT);
    let scale = k.remove_from(Real::constant(1.0));
    (k, fma(x, scale, -(1.0 - scale)))
}

#[inline(always)]
pub(crate) fn log1p<L: Logarithm, F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    const { assert!(L::LIMIT == LIMIT) };
    let (k, m) = reduce_one_plus(x);
    let log = L::reduced(k, m);
    if cx.rare(k.is_extreme()) {
        return log_of_any::<L, F, C>(x + 1.0);
    }
    log
}

/// Only a zero needs its sign back.
#[inline(always)]
fn log1p_in_base<const BASE: u32, F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    log1p::<Converted<BASE>, F, C>(cx, x).copysign(x)
}

/// [`log`] for the rare paths.
#[inline(always)]
pub(crate) fn log_of_any<L: Logarithm, F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    if !x.is_positive_finite() {
        return special_log(x);
    }
    let (k, z) = Exponent::split_any(x, L::LIMIT);
    L::reduced(k, z - 1.0)
}

pub(crate) struct Natural;

impl Logarithm for Natural {
    const LIMIT: f64 = LIMIT;

    #[inline(always)]
    fn reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C> {
        ln_reduced(k, m)
    }
}

/// Base 2 or 10 by way of the natural logarithm, which has the range that [`log1p`] needs.
struct Converted<const BASE: u32>;

impl<const BASE: u32> Logarithm for Converted<BASE> {
    const LIMIT: f64 = LIMIT;

    #[inline(always)]
    fn reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C> {
        log_reduced(k, m, if BASE == 2 { F::pick(LOG2_E_F32, LOG2_E_F64) } else { F::pick(LOG10_E_F32, LOG10_E_F64) })
    }
}

/// For `f32` only.
struct Binary;

impl Logarithm for Binary {
    const LIMIT: f64 = CENTRED_LIMIT;

    #[inline(always)]
    fn reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C> {
        k.times_plus(1.0, in_base(m, LOG2_E, &LOG2_F32, Real::constant(-0.0)))
    }
}

/// For `f32` only.
struct Decimal;

impl Logarithm for Decimal {
    const LIMIT: f64 = CENTRED_LIMIT;

    #[inline(always)]
    fn reduced<F: Precision, C: Cx>(k: Exponent<F, C>, m: Real<F, C>) -> Real<F, C> {
        let [head, tail] = LOG10_2_F32;
        k.times_plus(head, in_base(m, LOG10_E, &LOG10_F32, k.times(tail)))
    }
}

/// log(1 + m) + small, for 1 + m in [√½, √2], in the base that has this `log_e` and this polynomial. In that range
/// k log 2 cancels no digit.
#[inline(always)]
fn in_base<F: Precision, C: Cx>(m: Real<F, C>, log_e: f64, single: &[f32], small: Real<F, C>) -> Real<F, C> {
    fma(m, log_e, fma(m, m.polynomial(F::table(single, &[])), small))
}
