//! Orders 0 and 1 beyond the pieces. These are rare paths, and work in `f64` whatever the format: the zeros of an `f32`
//! function need some 58 bits of the phase.

use super::coefficients::*;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma};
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
    pub(super) fn lag(self, order: i32) -> i32 {
        order.wrapping_add(self as i32)
    }
}

/// J or Y as a modulus times the cosine of a phase, for x ≥ 32.5. Unlike Hankel's own sum of two waves, this cancels
/// only within the phase, which is good to 2^-58.
#[inline(always)]
pub(super) fn hankel<const ORDER: usize, F: Precision, C: Cx>(cx: C, kind: Kind, x: Real<F, C>) -> DoubleWord<F, C> {
    if x == f64::INFINITY {
        return DoubleWord::new(0.0, 0.0);
    }
    let x = x.convert::<f64>();
    let inverse = x.recip();
    let square = inverse * inverse;
    let modulus = envelope(x, square * square.polynomial(&[MODULUS_0, MODULUS_1][ORDER]));
    let advance = inverse * square.polynomial(&[PHASE_0, PHASE_1][ORDER]);
    (modulus * wave(Angle::reduce_less_quarter_pi(cx, x), advance, kind.lag(ORDER as i32))).narrow()
}

/// I = e^x / √(2πx) × (1 + P(1/x)/x), for x ≥ 32.5.
///
/// Error budget, in ulp: the last sum 0.5, the exponential 0.26, the polynomial 0.2.
#[inline(always)]
pub(super) fn growing<const ORDER: usize, C: Cx>(x: Real<f64, C>) -> Real<f64, C> {
    // Both orders have overflowed by here.
    let x = x.min(720.0);
    let inverse = x.recip();
    let factor = envelope(x, inverse * inverse.polynomial(&[GROWTH_0, GROWTH_1][ORDER]));
    let (exponential, k) = exp_unscaled_double_word(DoubleWord::new(x, 0.0));
    ((factor * exponential).round() * 0.5).scale(k)
}

/// √(2/(πx)) × (1 + excess), for a small excess.
#[inline(always)]
pub(super) fn envelope<C: Cx>(x: Real<f64, C>, excess: Real<f64, C>) -> DoubleWord<f64, C> {
    let root = x.sqrt();
    let inverse = root.recip();
    // The relative errors of the reciprocal and of the root, from their exact residuals.
    let error = fma(fma(-root, root, x) * inverse, inverse * -0.5, fma(-inverse, root, 1.0));
    let plain = DoubleWord::constant(SQRT_TWO_OVER_PI) * inverse;
    DoubleWord::ordered_sum(plain.head, fma(plain.head, excess + error, plain.tail))
}

/// cos(angle + advance - lag × π/2), for an advance of at most 0.012, which keeps the angle in the kernel's range.
#[inline(always)]
pub(super) fn wave<C: Cx>(angle: Angle<f64, C>, advance: Real<f64, C>, lag: i32) -> DoubleWord<f64, C> {
    let rest = angle.rest + advance;
    let advanced = Angle { rest: DoubleWord::sum(rest.head, rest.tail), ..angle };
    advanced.plus_quadrants(1i32.wrapping_sub(lag)).sin_double_word()
}
