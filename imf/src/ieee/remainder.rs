//! Remainders: x - q y for an integer q, which is always a float if it is the least such number.
//!
//! The common path guesses q from a reciprocal, and one fma gives what is left. That checks the guess: whatever the
//! reciprocal was, a rest below the divisor is exact. Anything else goes to long division.

use super::exponent::split;
use crate::arithmetic::{Bits, Cx, Integer, Precision, Real, fma, select};

functions! {
    /// x - q y, exactly, where q is x / y rounded toward zero. The result has x's sign. An infinite x or a zero y gives
    /// NaN, and an infinite y gives x.
    #[doc(alias = "__imf_fmodf")]
    pub fn fmodf(x: f32, y: f32) -> f32 = fmod;

    /// x - q y, exactly, where q is x / y rounded toward zero. The result has x's sign. An infinite x or a zero y gives
    /// NaN, and an infinite y gives x.
    #[doc(alias = "__imf_fmod")]
    pub fn fmod(x: f64, y: f64) -> f64 = fmod;

    /// x - q y, exactly, where q is the integer nearest to x / y, ties to even. A zero result has x's sign. An infinite
    /// x or a zero y gives NaN, and an infinite y gives x.
    #[doc(alias = "__imf_remainderf")]
    pub fn remainderf(x: f32, y: f32) -> f32 = remainder;

    /// x - q y, exactly, where q is the integer nearest to x / y, ties to even. A zero result has x's sign. An infinite
    /// x or a zero y gives NaN, and an infinite y gives x.
    #[doc(alias = "__imf_remainder")]
    pub fn remainder(x: f64, y: f64) -> f64 = remainder;

    /// [`remainderf`], and the low three bits of |q| with the sign of q; those are 0 beside a NaN.
    #[doc(alias = "__imf_remquof")]
    pub fn remquof(x: f32, y: f32) -> (f32, i32) = remquo;

    /// [`remainder`], and the low three bits of |q| with the sign of q; those are 0 beside a NaN.
    #[doc(alias = "__imf_remquo")]
    pub fn remquo(x: f64, y: f64) -> (f64, i32) = remquo;
}

/// A division of magnitudes.
struct Division<F, C> {
    rest: Real<F, C>,
    /// The low bits of the quotient.
    quotient: u32,
}

#[inline(always)]
fn fmod<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let (a, b) = (x.abs(), y.abs());
    let (rest, _) = guess(a, b);
    if cx.rare(!(rest.abs() < b)) {
        return divide_down(a, b).rest.copysign(x);
    }
    // The rest is a multiple of b's ulp, and so exact, unless a is below b.
    select(a < b, a, select(rest < 0.0, rest + b, rest)).copysign(x)
}

#[inline(always)]
fn remainder<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let (a, b) = (x.abs(), y.abs());
    let (mut rest, _) = guess(a, b);
    if cx.rare(!((rest + rest).abs() < b)) {
        rest = divide_to_nearest(a, b).rest;
    }
    rest.flip_sign(x.to_bits())
}

#[inline(always)]
fn remquo<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> (Real<F, C>, i32) {
    let (a, b) = (x.abs(), y.abs());
    let (rest, q) = guess(a, b);
    let has_low_bits = q.real() < Real::power_of_two(F::FRACTION_BITS as i32 - 1);
    let mut division = Division { rest, quotient: q.low_bits().widen() as u32 };
    if cx.rare(!(((rest + rest).abs() < b) & has_low_bits)) {
        division = divide_to_nearest(a, b);
    }
    let (low_bits, is_negative) = ((division.quotient & 7) as i32, ((x.high_word() ^ y.high_word()) as i32) < 0);
    (division.rest.flip_sign(x.to_bits()), if is_negative { -low_bits } else { low_bits })
}

/// a - q b and q, for some integer q. It is near a / b if both are moderate and the quotient has few digits.
#[inline(always)]
fn guess<F: Precision, C: Cx>(a: Real<F, C>, b: Real<F, C>) -> (Real<F, C>, Integer<F, C>) {
    let q = Integer::nearest(a, b.recip_moderate().abs());
    (fma(-q.real(), b, a), q)
}

/// Divides any two magnitudes, rounding the quotient to nearest, ties to even.
#[inline(always)]
fn divide_to_nearest<F: Precision, C: Cx>(a: Real<F, C>, b: Real<F, C>) -> Division<F, C> {
    let Division { rest, quotient } = divide_down(a, b);
    // Doubling is exact, or overflows only if the rest is above half of every finite b.
    let up = rest + rest > b || rest + rest == b && quotient & 1 == 1;
    Division { rest: select(up, rest - b, rest), quotient: quotient.wrapping_add(up.into()) }
}

/// Divides any two magnitudes, rounding the quotient down.
#[inline(always)]
fn divide_down<F: Precision, C: Cx>(a: Real<F, C>, b: Real<F, C>) -> Division<F, C> {
    if !(a >= b && b > 0.0 && a < f64::INFINITY) {
        return Division { rest: select(a < b, a, f64::NAN), quotient: 0 };
    }
    let ((mut rest, a_exponent), (divisor, b_exponent)) = (split(a), split(b));
    let inverse = divisor.recip_moderate();
    let (mut quotient, mut places) = (0u32, a_exponent - b_exponent);
    loop {
        // A digit this short fits an `Integer`, and is off by under 3/4: the rest stays below the divisor, and exact.
        let step = places.min(F::FRACTION_BITS as i32 - 2);
        let shifted = rest * Real::power_of_two(step);
        let digit = Integer::nearest(shifted, inverse);
        rest = fma(-digit.real(), divisor, shifted);
        quotient = quotient.unbounded_shl(step as u32).wrapping_add_signed(digit.to_i32());
        places -= step;
        if places == 0 {
            break;
        }
    }
    if rest < 0.0 {
        (rest, quotient) = (rest + divisor, quotient.wrapping_sub(1));
    }
    Division { rest: rest.scale_in_two_steps(b_exponent), quotient }
}
