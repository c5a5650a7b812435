//! The power z^w = e^(w log z). With w = c + id, its modulus is e^(c ln |z| - d arg z), and its angle c arg z + d ln |z|.
//!
//! An absolute error in either sum is a relative one in the result, so log z needs as many more bits as |w log z| has.
//! It has 65 on the common path of `f64`, 98 up to [`PRECISE_REACH`], and 180 beyond. The multiple of π/4 in arg z is kept
//! apart, which gives i² and √-4 their exact zeros.

use super::Point;
use super::coefficients::{PRECISE_ATAN, PRECISE_ATAN_TAILS, PRECISE_ATANH, PRECISE_ATANH_TAILS};
use super::exponential::Exp;
use super::logarithm::Log;
use super::method::{Binary, is_finite, is_zero, point, rare_binary, rare_unary, unwrap, wrap};
use super::number::Number;
use super::polar::{Norm, Octant, quarter_pi};
use super::product::Mul;
use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, Rounding, fma, select};
use crate::exp::coefficients::LN2_F64;
use crate::exp::kernel::exp_unscaled_double_word;
use crate::ieee::exponent::split;
use crate::log::kernel::{CENTRED_LIMIT, ln_reduced_double_word, reciprocal};
use crate::target::hints::{element, rolled_range};
use crate::trig::Angle;
use crate::wide::Wide;

pub(super) struct Pow;

impl Binary for Pow {
    /// Error budget in ulp: the two sums 0.5 each, the exponential 0.26, the sine 0.9, the last step 0.5.
    #[inline(always)]
    fn common<F: Precision, C: Cx>(cx: C, z: Point<F, C>, w: Point<F, C>) -> Option<Point<F, C>> {
        if cx.rare(!Norm::fits(z)) {
            return None;
        }
        let (k, m) = Norm::of(z).reduce(CENTRED_LIMIT);
        let ln_norm = ln_reduced_double_word(k, m.head);
        let ln = DoubleWord::new(ln_norm.head, fma(m.tail, reciprocal(m.head + 1.0), ln_norm.tail)).shifted(-1);
        let octant = Octant::of(z);
        let log = Logarithm { ln, eighths: octant.eighths, rest: octant.rest() };
        if cx.rare(!log.size(w).is_within(F::pick(128.0, 1024.0))) {
            return None;
        }
        Some(log.raise(cx, z, w, log.exponent(w)).0)
    }

    #[inline(always)]
    fn rare<C: Cx>(cx: C, z: Point<f64, C>, w: Point<f64, C>) -> Point<f64, C> {
        if !(is_finite(z) & is_finite(w)) | is_zero(z) {
            if is_zero(w) {
                return point(1.0, 0.0);
            }
            return wrap(rare_unary::<Exp>(rare_binary::<Mul>(
                unwrap(w),
                unwrap(without_underflow(z, wrap(rare_unary::<Log>(unwrap(z))))),
            )));
        }
        if let Some(power) = Self::common(cx, z, w) {
            return power;
        }
        match precise_power(cx, z, w) {
            Some(power) => power,
            None => wide_power(z, w),
        }
    }
}

/// log z, with a tiny number for a part that is zero only by underflow. An infinite exponent must not take it for 0 × ∞.
#[inline(always)]
fn without_underflow<C: Cx>(z: Point<f64, C>, log: Point<f64, C>) -> Point<f64, C> {
    let (is_off_axes, tiny) = (is_finite(z) & (z.re != 0.0) & (z.im != 0.0), Real::constant(f64::MIN_POSITIVE));
    point(
        select(is_off_axes & (log.re == 0.0), tiny, log.re),
        select(is_off_axes & (log.im == 0.0), tiny.copysign(z.im), log.im),
    )
}

/// log z = `ln` + i (`eighths` × π/4 + `rest`).
#[derive(Clone, Copy)]
struct Logarithm<F, C> {
    ln: DoubleWord<F, C>,
    eighths: Real<F, C>,
    rest: DoubleWord<F, C>,
}

impl<F: Precision, C: Cx> Logarithm<F, C> {
    #[inline(always)]
    fn arg(self) -> DoubleWord<F, C> {
        quarter_pi() * self.eighths + self.rest
    }

    /// At least |w log z|. A huge w would also magnify the tails that underflow beside z = 1.
    #[inline(always)]
    fn size(self, w: Point<F, C>) -> Real<F, C> {
        (self.ln.head.abs() + self.arg().head.abs() + Real::power_of_two(-50)) * (w.re.abs() + w.im.abs())
    }

    /// ln |z^w|.
    #[inline(always)]
    fn exponent(self, w: Point<F, C>) -> DoubleWord<F, C> {
        self.ln * w.re - self.arg() * w.im
    }

    /// z^w, given its exponent, and the point of the unit circle in its direction.
    #[inline(always)]
    fn raise(self, cx: C, z: Point<F, C>, w: Point<F, C>, exponent: DoubleWord<F, C>) -> (Point<F, C>, Point<F, C>) {
        let (quadrants, eighths) = turns(w.re, self.eighths);
        let angle = self.ln * w.im + self.rest * w.re + quarter_pi() * eighths;

        let (modulus, k) = exp_unscaled_double_word(DoubleWord::sum(exponent.head, exponent.tail));
        let (modulus, angle) = (modulus.normalise(), DoubleWord::sum(angle.head, angle.tail));
        let reduced = Angle::reduce(cx, angle.head).plus_quadrants(quadrants);
        let angle = Angle { rest: reduced.rest + angle.tail, ..reduced };
        let (sin, cos) = (angle.sin_double_word(), angle.plus_quadrants(1).sin_double_word());
        let power = point((modulus * cos).rounded().scale(k), (modulus * sin).rounded().scale(k));
        let direction = point(cos.head, sin.head);
        (sign_zeros(power, direction, w.re * self.arg().head.copysign(z.im) + w.im * self.ln.head), direction)
    }
}

/// Up to this size, 2^-98 of either sum is far under an ulp of the result.
const PRECISE_REACH: f64 = (1u64 << 40) as f64;

/// The power of a finite z other than zero, from a logarithm that fills both its words, if that is enough.
#[inline(always)]
fn precise_power<C: Cx>(cx: C, z: Point<f64, C>, w: Point<f64, C>) -> Option<Point<f64, C>> {
    // As far as the exponential reaches. Any part but a tiny one has long overflowed or underflowed.
    const SATURATED: f64 = 1400.0;
    let log = precise_logarithm(z);
    if !log.size(w).is_within(PRECISE_REACH) {
        return None;
    }
    let exponent = log.exponent(w);
    let is_saturated = !exponent.round().is_within(SATURATED);
    let limit = DoubleWord::new(Real::constant(SATURATED).copysign(exponent.round()), 0.0);
    let (power, direction) = log.raise(cx, z, w, if is_saturated { limit } else { exponent });
    // A tiny part may have underflowed in the angle, or would keep only a doubtful sign from saturation.
    let is_beside_axis = direction.re.abs().min(direction.im.abs()) < Real::power_of_two(-40);
    let is_lost = is_saturated | (log.rest.head.abs() < Real::power_of_two(-900));
    let is_real = (z.im == 0.0) & (w.im == 0.0);
    if is_beside_axis & is_lost & !is_real { None } else { Some(power) }
}

#[inline(always)]
fn precise_logarithm<C: Cx>(z: Point<f64, C>) -> Logarithm<f64, C> {
    let binades = if Norm::fits(z) { 0 } else { split(z.re.abs().max(z.im.abs())).1 };
    let z = point(z.re.scale_in_two_steps(-binades), z.im.scale_in_two_steps(-binades));

    let (k, m) = Norm::of(z).reduce(CENTRED_LIMIT);
    let s = m.over((m + Real::constant(2.0)).normalise());
    let doublings = DoubleWord::constant(LN2_F64) * k.times_plus(1.0, f64::from(2 * binades));
    let ln_norm = doublings + s * series(s * s, &PRECISE_ATANH, &PRECISE_ATANH_TAILS);

    let Octant { eighths, rise, run } = Octant::of(z);
    let slope = rise.over(run);
    let rest = slope * series(slope * slope, &PRECISE_ATAN, &PRECISE_ATAN_TAILS);
    Logarithm { ln: ln_norm.shifted(-1), eighths, rest }
}

/// [`DoubleWord::polynomial`] as a loop. Unrolled, two of these would nearly double a GPU's registers.
#[inline(always)]
fn series<C: Cx>(x: DoubleWord<f64, C>, heads: &[f64], tails: &[f64]) -> DoubleWord<f64, C> {
    let mut sum = DoubleWord::new(x.head.polynomial(&heads[tails.len()..]), 0.0);
    for step in rolled_range(tails.len() as u32) {
        let degree = (tails.len() - 1).saturating_sub(step as usize);
        sum = sum * x + DoubleWord::new(*element(heads, degree), *element(tails, degree));
    }
    sum
}

/// The same steps in 192 bits. The sums err by about 2^-180 of the greater of |w| and |w log z|.
#[inline(always)]
fn wide_power<C: Cx>(z: Point<f64, C>, w: Point<f64, C>) -> Point<f64, C> {
    let wide = |x: Real<f64, C>| Wide::from(x.get());
    let sum = |x: DoubleWord<f64, C>| wide(x.head) + wide(x.tail);
    let (x, y, c, d) = (wide(z.re), wide(z.im), wide(w.re), wide(w.im));
    let ln = (x * x + y * y).ln().scale(-1);
    // The sum of the parts must not overflow.
    let shrink = select(z.re.abs().min(z.im.abs()) > 1.0, 0.25, 1.0);
    let (octant, quarter_pi) = (Octant::of(point(z.re * shrink, z.im * shrink)), Wide::PI.scale(-2));
    let rest = sum(octant.rise).atan2(sum(octant.run));
    let arg = quarter_pi * wide(octant.eighths) + rest;

    // A multiple of 8 in c adds only whole turns.
    let (quadrants, eighths) = turns(fma((w.re * 0.125).round(Rounding::Nearest), -8.0, w.re), octant.eighths);
    let (modulus, (sin, cos)) = ((ln * c - arg * d).exp(), (ln * d + rest * c + quarter_pi * sum(eighths)).sin_cos());
    let (cos, sin) = if quadrants & 1 == 0 { (cos, sin) } else { (-sin, cos) };
    let (cos, sin) = if quadrants & 2 == 0 { (cos, sin) } else { (-cos, -sin) };

    let narrow = |x: Wide| Real::<f64, C>::new(x.to_f64());
    // The lift keeps all but an exact zero from rounding to one.
    let direction = point(narrow(cos.scale(4000)), narrow(sin.scale(4000)));
    // Only this sum's sign counts. The quarters keep it from being ∞ - ∞, whose sign depends on the target.
    let angle = w.re * narrow(arg.scale(-2)).copysign(z.im) + w.im * (narrow(ln.scale(-2)) + 0.0);
    sign_zeros(point(narrow(modulus * cos), narrow(modulus * sin)), direction, angle)
}

/// c × `eighths` eighths of a turn, exactly, as whole quadrants and at most about one eighth.
#[inline(always)]
fn turns<F: Precision, C: Cx>(c: Real<F, C>, eighths: Real<F, C>) -> (i32, DoubleWord<F, C>) {
    let product = DoubleWord::product(c, eighths);
    let quadrants = Integer::nearest(product.head, 0.5);
    (quadrants.to_i32(), DoubleWord::sum(fma(quadrants.real(), -2.0, product.head), product.tail))
}

/// Where the `direction` lies on an axis, the zero is as `cospi` and `sinpi` give it: +0, or with the angle's sign.
#[inline(always)]
fn sign_zeros<F: Precision, C: Cx>(power: Point<F, C>, direction: Point<F, C>, angle: Real<F, C>) -> Point<F, C> {
    let zero = Real::constant(0.0);
    point(select(direction.re == 0.0, zero, power.re), select(direction.im == 0.0, zero.copysign(angle), power.im))
}
