//! Debye's expansions: J and Y of any order n in a time that does not grow with it, where x is well above n.
//!
//! With sin α = n/x, w = x cos α and p = tan² α, J + iY has the modulus √(2/(πw)) exp(-L₂/w² + L₄/w⁴) and the phase
//! x - (2n + 1)π/4 + n(α - tan(α/2)) - L₁/w + L₃/w³ - L₅/w⁵. Each L is a polynomial in p, so the series run in powers of
//! about (1 + p)/w = 1/(x cos³ α).

use super::asymptotic::{Kind, envelope, wave};
use super::precise_coefficients::{L1, L2, L3, L4, L5};
use crate::arithmetic::{Cx, DoubleWord, Real, fma};
use crate::trig::Angle;

/// Whether x cos³ α is above 2^11, so that the first term left out is under 2^-58.
#[inline(always)]
pub(super) fn applies<C: Cx>(order: u32, x: Real<f64, C>) -> bool {
    let sine = Real::constant(order.into()) / x;
    let cosine_squared = fma(-sine, sine, 1.0);
    cosine_squared > 0.0 && x * cosine_squared * cosine_squared.sqrt() > 2048.0
}

/// J or Y at a finite x where the expansion [`applies`].
#[inline(always)]
pub(super) fn debye<C: Cx>(cx: C, kind: Kind, order: u32, x: Real<f64, C>) -> Real<f64, C> {
    let (n, one) = (Real::constant(order.into()), DoubleWord::new(1.0, 0.0));
    let sine = DoubleWord::ratio(n, x);
    let cosine = (one - sine * sine).normalise().sqrt();
    let w = cosine * x;
    let inverse = w.head.recip();
    let (p, inverse_squared) = ((n * inverse) * (n * inverse), inverse * inverse);

    // This may be 10^9 radians, and every one counts.
    let advance = sine * n * (angle_over_sine(cosine) - one.divide((one + cosine).normalise()));
    let higher = fma(-inverse_squared, p.polynomial(&L5), p.polynomial(&L3));
    let advance = advance + fma(inverse_squared, higher, -p.polynomial(&L1)) * inverse;
    let start = Angle::reduce_less_quarter_pi(cx, x);
    let phase = start.rest + advance;
    let angle = Angle::reduce(cx, phase.head).plus_quadrants(start.quadrant as i32);

    let exponent = fma(inverse_squared, p.polynomial(&L4), -p.polynomial(&L2)) * inverse_squared;
    let excess = fma(exponent * 0.5, exponent, fma(w.tail * inverse, -0.5, exponent));
    (envelope(w.head, excess) * wave(angle, DoubleWord::new(phase.tail, 0.0), kind.lag(order))).round()
}

/// α / sin α = 1 + 2y/3 + 2·4 y²/(3·5) + …, to 2^-92, where y = sin²(α/2) is below 1/2.
#[inline(always)]
fn angle_over_sine<C: Cx>(cosine: DoubleWord<f64, C>) -> DoubleWord<f64, C> {
    let y = (-cosine + Real::constant(1.0)).normalise() * Real::constant(0.5);
    let (mut term, mut even) = (DoubleWord::new(1.0, 0.0), Real::constant(2.0));
    let mut sum = term;
    while term.head.abs() > Real::power_of_two(-92) {
        term = term * y * DoubleWord::ratio(even, even + 1.0);
        sum = sum + term;
        even = even + 2.0;
    }
    sum
}
