//! The public functions: their poles, the ends of their ranges and the negative axis.

use core::f64::consts::LN_2;

use super::coefficients::{EULER, PI_F32, PI_F64};
use super::logarithm::{ABSOLUTE_END, END, START, ln_gamma_tabulated, ln_gamma_untabulated, reflect};
use super::zeros::ln_gamma_near_zero;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, Rounding, cases, fma, is_outside, select};
use crate::exp::kernel::{exp_unscaled, exp_unscaled_double_word};
use crate::log::{ln_double_word, ln_normal};
use crate::target::{Floats, Native};
use crate::trig::HalfTurns;

functions! {
    heavy;

    /// Γ(x), within 2 ulp, and exact at the integers up to 14. ±0 gives ±∞; a negative integer and -∞ give NaN.
    /// Overflows to +∞ above 35.04, and underflows gradually to a zero of the right sign below -34.
    #[doc(alias = "__imf_tgammaf")]
    pub fn tgammaf(x: f32) -> f32 = tgamma where TABULATED;

    /// Γ(x), within 2 ulp, and exact at the integers up to 23. ±0 gives ±∞; a negative integer and -∞ give NaN.
    /// Overflows to +∞ above 171.62, and underflows gradually to a zero of the right sign below -170.
    #[doc(alias = "__imf_tgamma")]
    pub fn tgamma(x: f64) -> f64 = tgamma where TABULATED;

    /// ln |Γ(x)|, within 2 ulp even at its zeros on the negative axis. 1 and 2 give +0; zero, a negative integer and ±∞
    /// give +∞. Overflows to +∞ above 4.08e36.
    #[doc(alias = "__imf_lgammaf")]
    pub fn lgammaf(x: f32) -> f32 = lgamma where DEFERS + TABULATED + REFETCHES;

    /// ln |Γ(x)|, within 2 ulp even at its zeros on the negative axis. 1 and 2 give +0; zero, a negative integer and ±∞
    /// give +∞. Overflows to +∞ above 2.55e305.
    #[doc(alias = "__imf_lgamma")]
    pub fn lgamma(x: f64) -> f64 = lgamma where DEFERS + TABULATED + REFETCHES;

    /// [`lgammaf`](crate::lgammaf()), and the sign of Γ(x): -1 or 1. At -0 that is -1; at any other pole and for a NaN, 1.
    pub fn lgammaf_r(x: f32) -> (f32, i32) = signed_lgamma;

    /// [`lgamma`](crate::lgamma()), and the sign of Γ(x): -1 or 1. At -0 that is -1; at any other pole and for a NaN, 1.
    pub fn lgamma_r(x: f64) -> (f64, i32) = signed_lgamma;
}

/// The slice forms whose outputs are of two types.
pub(crate) mod signed_slice {
    use crate::convert::slice::each;
    use crate::slice::driver::check_lengths;

    macro_rules! forms {
        ($($name:ident $logarithm:ident $type:ty),+) => {$(
            #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), "()) of each element.")]
            ///
            /// # Panics
            ///
            /// If the slices differ in length, before anything is written.
            #[inline]
            #[track_caller]
            pub fn $name(x: &[$type], output: &mut [$type], signs: &mut [i32]) {
                check_lengths(x.len(), signs.len());
                super::slice::$logarithm(x, output);
                each(x, signs, super::sign);
            }
        )+};
    }

    forms!(lgammaf_r lgammaf f32, lgamma_r lgamma f64);
}

#[inline(always)]
fn signed_lgamma<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> (Real<F, C>, i32) {
    (lgamma(cx, x), sign(x.get()))
}

/// Γ is negative above each odd negative integer, up to the next.
#[inline(always)]
fn sign<F: Precision>(x: F) -> i32 {
    if x > F::from_f64(0.0) {
        return 1;
    }
    let (below, half) = (Native::round(x, Rounding::Down), F::from_f64(0.5));
    let is_negative = (below < x) & (Native::round(below * half, Rounding::Down) != below * half);
    if is_negative | (x.to_bits() == F::from_f64(-0.0).to_bits()) { -1 } else { 1 }
}

/// Above this, ln Γ(x) is x (ln x - 1).
const HUGE: f64 = (1u64 << 60) as f64;
/// Below this magnitude, Γ(x) is 1/x - γ. Above it, the reflection's x sin πx is moderate.
const TINY: f64 = 1.0 / (1u64 << 50) as f64;

/// Error budget, in ulp: the exponential 0.76, the absolute error of ln Γ 0.55, and the reflection's sine 0.64.
#[inline(always)]
fn tgamma<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let logarithm = ln_gamma_tabulated(cx, x.abs());
    if cx.rare(is_outside(x, START, F::pick(35.0, ABSOLUTE_END))) {
        return tgamma_of_any(x, logarithm);
    }
    let (v, k) = exp_unscaled(logarithm.normalise());
    v.scale_normal(k)
}

/// Γ(x), given ln Γ(|x|) if the table has it.
#[inline(always)]
fn tgamma_of_any<F: Precision, C: Cx>(x: Real<F, C>, mut logarithm: DoubleWord<F, C>) -> Real<F, C> {
    // From here the result has overflowed or underflowed, even beside a pole.
    let saturated = F::pick(44.0, 190.0);
    if !(x.abs() >= TINY) {
        return x.recip() - EULER;
    }
    if x >= saturated || is_pole(x) {
        return select(x > 0.0, f64::INFINITY, f64::NAN);
    }
    if is_outside(x.abs(), START, ABSOLUTE_END) {
        logarithm = ln_gamma_untabulated(x.abs());
    }
    if x > 0.0 {
        let (v, k) = exp_unscaled(logarithm.normalise());
        return v.scale(k);
    }
    // Γ(x) = π / (-x sin πx) / Γ(-x).
    let divisor = HalfTurns::reduce(-x).sin_double_word() * x;
    let factor = DoubleWord::constant(F::pick(PI_F32, PI_F64)).divide_moderate(divisor);
    let (v, k) = exp_unscaled_double_word(-logarithm.normalise());
    select(x > -saturated, (v * factor).round().scale(k), factor.head * 0.0)
}

/// Error budget, in ulp: the last step 0.5, and 1.3 from ln Γ or from the reflection.
#[inline(always)]
fn lgamma<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    let logarithm = ln_gamma_tabulated(cx, x.abs());
    cases! { C;
        if cx.rare(is_outside(x, START, END)) => lgamma_of_any(cx, x, logarithm),
        else => logarithm.round(),
    }
}

/// ln |Γ(x)|, given ln Γ(|x|) if the table has it.
#[inline(always)]
fn lgamma_of_any<F: Precision, C: Cx>(cx: C, x: Real<F, C>, tabulated: DoubleWord<F, C>) -> Real<F, C> {
    let y = x.abs();
    cases! { C;
        if !(x < f64::INFINITY) | is_pole(x) => y + f64::INFINITY,
        // Scaling lifts a subnormal.
        if y < TINY => fma(Real::constant(60.0), LN_2, -ln_normal(y * HUGE)),
        if x > HUGE => {
            let ln = ln_double_word(y);
            fma(y, ln.head - 1.0, y * ln.tail)
        },
        else => lgamma_of_moderate(cx, x, tabulated),
    }
}

/// The same, where |x| is from [`TINY`] to [`HUGE`] and x is no pole.
#[inline(always)]
fn lgamma_of_moderate<F: Precision, C: Cx>(cx: C, x: Real<F, C>, tabulated: DoubleWord<F, C>) -> Real<F, C> {
    let y = x.abs();
    let logarithm = cases! { C;
        if is_outside(y, START, END) => ln_gamma_untabulated(y),
        else => tabulated,
    };
    cases! { C;
        if x > 0.0 => logarithm.round(),
        else => {
            let result = reflect(y, logarithm, HalfTurns::reduce(y).sin_double_word()).round();
            // From here up, the reflection's absolute error is at most an ulp.
            let is_sound = result.abs() >= 0.5;
            // A second pass comes here with the other cases' arguments too.
            cx.defer(!is_sound & (x < -1.0) & !is_pole(x));
            if is_sound || C::IS_SECOND_PASS { result } else { ln_gamma_near_zero(x) }
        },
    }
}

/// Whether x is zero, a negative integer or -∞.
#[inline(always)]
pub(super) fn is_pole<F: Precision, C: Cx>(x: Real<F, C>) -> bool {
    (x <= 0.0) & (x.round(Rounding::Down) == x)
}
