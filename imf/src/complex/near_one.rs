//! ln(1 + z) and e^z - 1. The real part of each vanishes on a curve through the origin, and cancels beside it.

use super::Point;
use super::coefficients::*;
use super::exponential::Exp;
use super::logarithm::Log;
use super::method::{Parity, Unary, convert, point, rare_unary, unwrap, wrap};
use super::number::Number;
use super::polar::Norm;
use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real, fma, select};
use crate::exp::reduce::Reduced;
use crate::log::Exponent;
use crate::log::kernel::{LIMIT, ln_reduced};
use crate::trig::Angle;
use crate::trig::atan::atan2;
use crate::wide::Wide;

pub(super) struct Log1p;
pub(super) struct Expm1;

impl Unary for Log1p {
    const PARITY: Parity = Parity::Neither;

    #[inline(always)]
    fn is_common<F: Precision, C: Cx>(z: Point<F, C>) -> bool {
        Norm::fits(z) & Norm::fits(plus_one(z))
    }

    /// With |1 + z|² = 2^k (1 + m), the real part is (k ln 2 + ln(1 + m)) / 2. Up to x = -1/2, 1 + x is exact. Above
    /// that the norm is expanded, as x² + y² + (1 + 2x).
    ///
    /// Error budget in ulp: rounding the addend 1.4 (none if k is 0), rounding m 0.8, its logarithm 1. For the angle,
    /// rounding 1 + x 1, the arctangent 1.
    #[inline(always)]
    fn common<F: Precision, C: Cx>(cx: C, z: Point<F, C>) -> Point<F, C> {
        let (w, is_expanded) = (plus_one(z), z.re > -0.5);
        let k = Exponent::of(fma(w.re, w.re, w.im * w.im), LIMIT);
        let scale = k.remove_from(Real::constant(1.0));
        let addend = select(is_expanded, fma(z.re + z.re, scale, scale - 1.0), -1.0);
        let m = Norm::of(point(select(is_expanded, z.re, w.re), z.im)).times_plus(scale, addend);
        point(ln_reduced(k, m) * 0.5, atan2(cx, w.im, w.re))
    }

    #[inline(always)]
    fn rare<C: Cx>(cx: C, z: Point<f64, C>) -> Point<f64, C> {
        if z.re.abs() + z.im < 0.5 {
            // Only a tiny z comes here, so z - z²/2 will do. Its x² counts only where the rest is 0, and then it
            // underflows.
            return point(select(z.im == 0.0, z.re, fma(z.im, z.im * 0.5, z.re)), z.im);
        }
        Log::rare(cx, plus_one(z))
    }
}

#[inline(always)]
fn plus_one<F: Precision, C: Cx>(z: Point<F, C>) -> Point<F, C> {
    point(z.re + 1.0, z.im)
}

impl Unary for Expm1 {
    const PARITY: Parity = Parity::Neither;

    /// Beyond these angles the reduction has no bits to spare.
    #[inline(always)]
    fn is_common<F: Precision, C: Cx>(z: Point<F, C>) -> bool {
        Exp::is_common(z) & Norm::fits(z) & (z.im < F::pick(65_536.0, 2_147_483_648.0))
    }

    #[inline(always)]
    fn common<F: Precision, C: Cx>(cx: C, z: Point<F, C>) -> Point<F, C> {
        let (result, is_doubtful) = in_double_words(cx, z);
        if cx.rare(is_doubtful) {
            return wrap(convert(rare_unary::<Self>(convert(unwrap(z)))));
        }
        result
    }

    #[inline(always)]
    fn rare<C: Cx>(cx: C, z: Point<f64, C>) -> Point<f64, C> {
        if Self::is_common(z)
            && let (result, false) = in_double_words(cx, z)
        {
            return result;
        }
        if (z.re.abs() + z.im < 0.5) & !Norm::fits(z) {
            return point(tiny_real_part(z), z.im);
        }
        let power: Point<f64, C> = wrap(rare_unary::<Exp>(unwrap(z)));
        // No cosine is below 2^-62, so nothing cancels beyond this x.
        let re = if !(z.re.is_within(64.0) & (z.im < f64::INFINITY)) {
            power.re - 1.0
        } else {
            Real::new(wide_real_part(z.re.get(), z.im.get()))
        };
        point(re, power.im)
    }
}

/// x - y²/2. The next terms count only where these cancel, and then they underflow to -0.
#[inline(always)]
fn tiny_real_part<C: Cx>(z: Point<f64, C>) -> Real<f64, C> {
    select(z.im == 0.0, z.re, -fma(z.im, z.im * 0.5, -z.re))
}

/// The real part is (e^x - 1) cos y - (1 - cos y). It is doubtful where more than 11 bits of those terms cancel.
///
/// Error budget in ulp: the polynomials leave the terms 11.4 more bits than a word has, which then costs 1.6; the
/// angle's reduction 0.3; the last step 0.5.
#[inline(always)]
fn in_double_words<F: Precision, C: Cx>(cx: C, z: Point<F, C>) -> (Point<F, C>, bool) {
    let (one, reduced) = (Real::<F, C>::constant(1.0), Reduced::new(z.re));
    let (r, power) = (DoubleWord::sum(reduced.r_head, reduced.r_tail()), one.scale_normal(reduced.k));
    let (heads, tails) = (F::table(&EXPM1_F32, &EXPM1_F64), F::table(&EXPM1_TAILS_F32, &EXPM1_TAILS_F64));
    let excess = (r * r.polynomial(heads, tails)).times_power(power);
    let (exp, exp_less_one) = (excess + power, excess + DoubleWord::sum(power, -1.0));

    let angle = Angle::reduce(cx, z.im);
    let rest = angle.rest.normalise();
    let square = rest * rest;
    let (heads, tails) = (F::table(&SINE_F32, &SINE_F64), F::table(&SINE_TAILS_F32, &SINE_TAILS_F64));
    let sine = rest * square.polynomial(heads, tails);
    let (heads, tails) = (F::table(&VERSINE_F32, &VERSINE_F64), F::table(&VERSINE_TAILS_F32, &VERSINE_TAILS_F64));
    let versine = square * square.polynomial(heads, tails);
    let cosine = -versine + one;

    let quadrant = angle.quadrant.widen() as u32;
    let (sin, cos) = (choose(quadrant & 1 == 0, sine, cosine), choose(quadrant & 1 == 0, cosine, -sine));
    let (sin, cos) = (choose(quadrant & 2 == 0, sin, -sin), choose(quadrant & 2 == 0, cos, -cos));
    let versine = choose(quadrant & 3 == 0, versine, -cos + one);

    let re = (exp_less_one * cos - versine).round();
    // The reduction errs by 2^-3p of the angle.
    let is_blurred = rest.head.abs() < z.im * Real::power_of_two(F::pick(-32, -90));
    (point(re, (exp * sin).rounded()), (re.abs() * 2048.0 < versine.head) | is_blurred)
}

#[inline(always)]
fn choose<F: Precision, C: Cx>(condition: bool, yes: DoubleWord<F, C>, no: DoubleWord<F, C>) -> DoubleWord<F, C> {
    DoubleWord { head: select(condition, yes.head, no.head), tail: select(condition, yes.tail, no.tail) }
}

/// The same in 192 bits, of which 125 may cancel. By their number, no pair of floats is expected to cancel 120.
#[inline(always)]
fn wide_real_part(x: f64, y: f64) -> f64 {
    let (wide_x, wide_y) = (Wide::from(x), Wide::from(y));
    if wide_y.is_below(-56) {
        // Here x may be y²/2 itself, and more cancels. So this takes e^(x + ln cos y) - 1, whose first difference is
        // exact.
        let square = wide_y * wide_y;
        return (wide_x - square.scale(-1) - square * square * (1.0 / 12.0)).exp_m1().to_f64();
    }
    let (exp_less_one, half_sine) = (wide_x.exp_m1(), Wide::sin_of(crate::dmul_rn(y, 0.5)));
    let versine = (half_sine * half_sine).scale(1);
    (exp_less_one - versine - exp_less_one * versine).to_f64()
}
