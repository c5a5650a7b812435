//! Olver's uniform expansion: J and Y around the turning point x = n, in a time that does not grow with the order.
//!
//! With z = x/n, t = (1 - z)/(1 + z) and s² = 1 - z², let Q³ = 12 (atanh s - s) / (s (1 + t))³, which is smooth through
//! z = 1. Then, with c = n^(1/3) Q and w = c² t,
//!
//! ```text
//! J = √(2c / (n + x)) (Ai(w) (1 + A₁/n² + A₂/n⁴) + Ai'(w) (B₀ + B₁/n²) / n^(4/3))
//! ```
//!
//! and Y likewise with -Bi. The phase reaches 1,200 radians, so w takes two words.

use super::airy::{Airy, airy};
use super::asymptotic::Kind;
use super::precise_coefficients::{A1, A2, B0, B1, Q, Q_TAILS};
use crate::arithmetic::{Cx, DoubleWord, Real, fma};
use crate::root::cube_root;

/// Beyond this order the first term left out is under 2^-58. Far above it, two words of 24 bits would not last the
/// recurrence.
pub(super) const HIGHEST_RECURRED: u32 = 1024;

/// J or Y, for a higher order n and an x at which Debye's forms do not apply and the result is not far out of range.
#[inline(always)]
pub(super) fn olver<C: Cx>(cx: C, kind: Kind, n: Real<f64, C>, x: Real<f64, C>) -> Real<f64, C> {
    let near = cube_root(n);
    let root = DoubleWord::new(near, -(DoubleWord::product(near, near) * near + -n).round() / (near * near * 3.0));
    let shortfall = DoubleWord::sum(n, -x).divide_moderate(DoubleWord::sum(n, x));
    let c = (root * shortfall.polynomial(&Q, &Q_TAILS)).normalise();
    let amplitude = (c * Real::constant(2.0)).divide_moderate(DoubleWord::sum(n, x)).sqrt();
    let (t, inverse_square) = (shortfall.head, (n * n).recip());
    let a = fma(t.polynomial(&A2), inverse_square, t.polynomial(&A1)) * inverse_square;
    let b = fma(t.polynomial(&B1), inverse_square, t.polynomial(&B0)) / (n * near);

    let Airy { value, slope, exponent } = airy(cx, kind, (c * c * shortfall).normalise());
    ((value + fma(value.round(), a, slope * b)) * amplitude).round().scale_in_two_steps(exponent)
}
