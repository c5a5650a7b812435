//! ln(e^x + e^y) near 0, as ln(1 + z) with z = (e^x - 1) + e^y, where x is the greater.
//!
//! The terms of z cancel along the curve e^x + e^y = 1. A float x lies within 2^-precision of it for every y, and the
//! closest of all pairs is nearer by about as many times as there are y. In `f32` that pair cancels 56 bits, and no
//! `f64` pair should cancel 120. So there are stages:
//!
//! | numbers | error, over e^y | serves |
//! |---|---|---|
//! | two words of `f32` | 2^-41 | `f32`, until 14 bits cancel |
//! | two words of `f64` | 2^-82 | the rest of `f32`; `f64`, until 26 bits cancel |
//! | 192 bits | 2^-176 | the rest of `f64` |

use super::coefficients::{EXPM1_F32, EXPM1_F32_TAILS, EXPM1_F64, EXPM1_F64_TAILS};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real};
use crate::exp::kernel::reduce;
use crate::log::Exponent;
use crate::log::kernel::{LIMIT, ln_unrounded};
use crate::wide::Wide;

/// Keeps the tails of the least terms normal.
const LIFT: f64 = (1u128 << 100) as f64;

/// The result, if that is within ±1/6. A slice's second pass comes here with other arguments too, which are not
/// `is_wanted`.
#[inline(always)]
pub(super) fn near_zero<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>, is_wanted: bool) -> Real<F, C> {
    let (result, has_cancelled) = in_two_words(x, y);
    cx.defer(has_cancelled & is_wanted);
    if !has_cancelled || C::IS_SECOND_PASS {
        return result;
    }
    let (x, y) = (x.get().to_f64(), y.get().to_f64());
    Real::constant(if F::SINGLE { in_double(x, y) } else { in_wide(x, y) })
}

/// The result, and whether so much has cancelled that it is in doubt.
///
/// Error budget, in ulp: the last sum 0.5, the logarithm 0.3, and the terms 0.15. Where z's tail underflows, it costs 0.5.
#[inline(always)]
fn in_two_words<F: Precision, C: Cx>(x: Real<F, C>, y: Real<F, C>) -> (Real<F, C>, bool) {
    // Here e^y is under 1/1000 of the least subnormal.
    let vanishes = F::pick(-111.0, -752.0);
    let ((x_power, x_excess), (y_power, y_excess)) = (lifted_exp(x), lifted_exp(y.at_least(vanishes)));
    let second = y_excess + y_power;
    let z = (x_excess + (x_power - LIFT) + second).normalise();

    let DoubleWord { head, tail } = z.times_power(Real::constant(1.0 / LIFT));
    let ln = ln_unrounded(Exponent::of(Real::constant(1.0), LIMIT), head);
    // A result that underflows to zero keeps its sign.
    ((ln.head + (ln.tail + tail)).copysign(z.head), z.head.abs() < second.head * Real::power_of_two(F::pick(-14, -26)))
}

/// [`LIFT`] × e^x, as a power of two and the rest.
#[inline(always)]
fn lifted_exp<F: Precision, C: Cx>(x: Real<F, C>) -> (Real<F, C>, DoubleWord<F, C>) {
    let (r, k) = reduce(DoubleWord::new(x, 0.0));
    let (r, power) = (DoubleWord::sum(r.head, r.tail), Real::constant(LIFT).scale_normal(k));
    let ratio = r.polynomial(F::table(&EXPM1_F32, &EXPM1_F64), F::table(&EXPM1_F32_TAILS, &EXPM1_F64_TAILS));
    (power, r.times_power(power) * ratio)
}

#[cold]
#[inline(never)]
fn in_double(x: f64, y: f64) -> f64 {
    mod apart {
        scalar_functions! {
            pub fn without_doubt(x: f64, y: f64) -> f64 = super::without_doubt;
        }
    }
    apart::scalar::without_doubt(x, y)
}

#[inline(always)]
fn without_doubt<C: Cx>(_: C, x: Real<f64, C>, y: Real<f64, C>) -> Real<f64, C> {
    in_two_words(x, y).0
}

/// With |z| < 2^-27, z³/3 is under 1/6 ulp.
#[cold]
#[inline(never)]
fn in_wide(x: f64, y: f64) -> f64 {
    let z = Wide::from(x).exp_m1() + Wide::from(y).exp();
    (z - (z * z).scale(-1)).to_f64()
}
