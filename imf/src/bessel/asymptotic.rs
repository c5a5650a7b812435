//! Orders 0 and 1 beyond the pieces. These are rare paths.

use core::f64::consts::FRAC_PI_4;

use super::coefficients::*;
use super::pieces::END;
use super::precise_coefficients::{PRECISE_PHASE_0, PRECISE_PHASE_0_TAILS, PRECISE_PHASE_1, PRECISE_PHASE_1_TAILS};
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, cases, fma};
use crate::exp::kernel::exp_unscaled_double_word;
use crate::trig::Angle;

/// J or Y.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    First,
    Second,
}

impl Kind {
    /// The quarter turns by which the function trails J₀ at large x.
    #[inline(always)]
    pub(super) fn lag(self, order: u32) -> i32 {
        order.wrapping_add(self as u32) as i32
    }
}

/// J or Y as a modulus times the cosine of a phase, for x ≥ 32.5. Unlike Hankel's own sum of two waves, this cancels
/// only within the phase.
///
/// Error budget, in ulp: the caller's sum of the words 0.5, the cosine 0.9. At the zeros of an `f32` function, the
/// phase takes the cosine's place. In `f64` the phase adds 0.4, and near a zero much more unless `at_zeros` asks for its
/// second word, which a slice [defers](Cx::defer).
#[inline(always)]
pub(super) fn hankel<const ORDER: usize, F: Precision, C: Cx>(
    cx: C,
    kind: Kind,
    x: Real<F, C>,
    at_zeros: bool,
) -> DoubleWord<F, C> {
    cases! { C;
        if x == f64::INFINITY => DoubleWord::new(0.0, 0.0),
        else => hankel_of_finite::<ORDER, F, C>(cx, kind, x, at_zeros),
    }
}

#[inline(always)]
fn hankel_of_finite<const ORDER: usize, F: Precision, C: Cx>(
    cx: C,
    kind: Kind,
    x: Real<F, C>,
    at_zeros: bool,
) -> DoubleWord<F, C> {
    let angle = Angle::reduce_less_quarter_pi(cx, x);
    // From here on the corrections to a pure wave are lost in rounding, even at a zero.
    let moderate = x.min(Real::power_of_two(F::pick(60, 120)));
    let inverse = moderate.recip_moderate();
    let (mut advance, lag) = (advance::<ORDER, F, C>(moderate, inverse), kind.lag(ORDER as u32));
    let cancels = (angle.rest.head + advance.head).abs() < advance.head.abs() * 16.0;
    if !F::SINGLE && at_zeros && cancels && angle.plus_quadrants(lag).is_odd() {
        if const { C::IS_SECOND_PASS } {
            cx.defer(x >= END);
        } else {
            let (head, tail) = precise_advance(ORDER, moderate.get().to_f64());
            advance = DoubleWord::new(head, tail);
        }
    }
    let cosine = wave(angle, advance, lag);
    let square = inverse * inverse;
    let modulus = F::table(&[MODULUS_0_F32, MODULUS_1_F32][ORDER], &[MODULUS_0_F64, MODULUS_1_F64][ORDER]);
    envelope(x, square * square.polynomial(modulus)) * cosine
}

/// P(1/x²)/x, by which the phase leads a pure wave's. It is good to 2^-58 in `f64`. In `f32` it is good to 2^-49, and
/// better as x grows: a zero, which is about 2^-24 from the nearest argument, needs all of that.
#[inline(always)]
fn advance<const ORDER: usize, F: Precision, C: Cx>(x: Real<F, C>, inverse: Real<F, C>) -> DoubleWord<F, C> {
    let coefficients = F::table(&[PHASE_0_F32, PHASE_1_F32][ORDER], &[PHASE_0_F64, PHASE_1_F64][ORDER]);
    if !F::SINGLE {
        return DoubleWord::new(inverse * (inverse * inverse).polynomial(coefficients), 0.0);
    }
    let inverse = DoubleWord::new(inverse, fma(-x, inverse, 1.0) * inverse);
    let square = inverse * inverse;
    // The first coefficient is exact, and the second has a tail.
    let second_tail = f64::from([PHASE_0_F32_TAILS, PHASE_1_F32_TAILS][ORDER][1]);
    let higher = square.head.polynomial(&coefficients[2..]);
    let inner = DoubleWord::fma(square.head, higher, Real::new(coefficients[1]));
    let outer = DoubleWord::fma(square.head, inner.head, Real::new(coefficients[0]));
    let tail = fma(square.head, inner.tail + second_tail, fma(square.tail, inner.head, outer.tail));
    DoubleWord { tail, ..outer } * inverse
}

/// [`advance`] in two words of `f64`, to 2^-104 of itself. The nearest argument is some 2^-54 from a zero at first, and 2^-62
/// where the advance has long been negligible.
#[cold]
#[inline(never)]
fn precise_advance(order: usize, x: f64) -> (f64, f64) {
    scalar::two_words(order == 1, x)
}

scalar_functions! {
    pub fn two_words(is_order_1: bool, x: f64) -> (f64, f64) = phase_in_two_words;
}

#[inline(always)]
fn phase_in_two_words<C: Cx>(_: C, is_order_1: bool, x: Real<f64, C>) -> (Real<f64, C>, Real<f64, C>) {
    let inverse = DoubleWord::ratio(Real::constant(1.0), x);
    let (heads, tails) = if is_order_1 {
        (&PRECISE_PHASE_1, &PRECISE_PHASE_1_TAILS)
    } else {
        (&PRECISE_PHASE_0, &PRECISE_PHASE_0_TAILS)
    };
    let advance = (inverse * inverse).polynomial(heads, tails).normalise() * inverse;
    (advance.head, advance.tail)
}

/// I = e^x / √(2πx) × (1 + P(1/x)/x), for x ≥ 32.5.
///
/// Error budget, in ulp: the last sum 0.5, the exponential 0.26, the polynomial 0.2, the product's tail 0.15.
#[inline(always)]
pub(super) fn growing<const ORDER: usize, F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    // Both orders have overflowed by here.
    let x = x.min(F::pick(93.0, 720.0));
    let inverse = x.recip_moderate();
    let growth = F::table(&[GROWTH_0_F32, GROWTH_1_F32][ORDER], &[GROWTH_0_F64, GROWTH_1_F64][ORDER]);
    let factor = envelope_moderate(x, inverse * inverse.polynomial(growth));
    let (exponential, k) = exp_unscaled_double_word(DoubleWord::new(x, 0.0));
    // The envelope is twice too large, and only the last product may overflow.
    ((factor * exponential).round() * Real::power_of_two(-16)).scale_normal(k) * Real::power_of_two(15)
}

/// √(2/(πx)) × (1 + excess), for a normal x and a small excess, which stays in the tail.
#[inline(always)]
pub(super) fn envelope<F: Precision, C: Cx>(x: Real<F, C>, excess: Real<F, C>) -> DoubleWord<F, C> {
    let half_field = x.high_word() >> (F::FRACTION_BITS + 32 - F::WIDTH + 1);
    let scale = Real::<F, C>::power_of_two(F::BIAS / 2 - half_field as i32);
    let near_one = envelope_moderate(x * scale * scale, excess);
    DoubleWord::new(near_one.head * scale, near_one.tail * scale)
}

/// [`envelope`] of a moderate x, by correcting a root in `f32`.
#[inline(always)]
fn envelope_moderate<F: Precision, C: Cx>(x: Real<F, C>, excess: Real<F, C>) -> DoubleWord<F, C> {
    let [head, tail] = F::pick(TWO_OVER_PI_F32, TWO_OVER_PI_F64);
    let root = (x.convert::<f32>().recip_moderate() * head).sqrt_moderate().convert::<F>();
    // The true root is greater by the factor 1 + e + 3e²/2 + …, where e is π/4 times the residual 2/π - root² x.
    let product = DoubleWord::product(root, x);
    let residual = fma(-product.tail, root, fma(-product.head, root, head)) + tail;
    if F::SINGLE {
        return DoubleWord::new(root, root * fma(residual, FRAC_PI_4, excess));
    }
    let e = residual * FRAC_PI_4;
    let error = fma(e * 1.5, e, e);
    DoubleWord::new(root, root * (fma(error, excess, error) + excess))
}

/// cos(angle + advance - lag × π/2), for an advance of at most 0.012, which keeps the angle in the kernel's range.
#[inline(always)]
pub(super) fn wave<F: Precision, C: Cx>(angle: Angle<F, C>, advance: DoubleWord<F, C>, lag: i32) -> DoubleWord<F, C> {
    // Where the heads cancel, what is left of them is a multiple of the tail's last place, so normalising is exact.
    let advanced = Angle { rest: (angle.rest + advance).normalise(), ..angle };
    advanced.plus_quadrants(1i32.wrapping_sub(lag)).sin_double_word()
}
