//! Airy's functions in 192 bits, of which 60 are right.

use super::asymptotic::Kind;
use super::precise_coefficients::AIRY_AT_ZERO;
use crate::wide::Wide;

/// Ai for the first kind and -Bi for the second, at w, and the derivative.
pub(super) fn airy(kind: Kind, w: Wide) -> [Wide; 2] {
    if (w / 12.0).is_below(0) { by_power_series(kind, w) } else { asymptotically(kind, w) }
}

/// Below 12, Ai is above 2^-43 and the terms are below 2^38. They are summed until they are 2^-77 of that Ai.
fn by_power_series(kind: Kind, w: Wide) -> [Wide; 2] {
    let constant = |words: &[f64]| words.iter().fold(Wide::from(0.0), |sum, &word| sum + word);
    let (value, slope) = (constant(&AIRY_AT_ZERO[..4]), constant(&AIRY_AT_ZERO[4..]));
    let root = Wide::from(3.0).sqrt();
    // The terms of the orders 3k and 3k + 1, but for a factor w of the second.
    let (mut even, mut odd) = if kind == Kind::First { (value, slope) } else { (-(value * root), slope * root) };
    let (mut sum, mut derivative, mut order) = (even + odd * w, odd, 0.0);
    while !even.is_below(-120) {
        order += 3.0;
        let even_over_w = even * w * w / crate::dmul_rn(order, order - 1.0);
        (even, odd) = (even_over_w * w, odd * w * w * w / crate::dmul_rn(order, order + 1.0));
        (sum, derivative) = (sum + even + odd * w, derivative + even_over_w * order + odd * (order + 1.0));
    }
    [sum, derivative]
}

/// With ξ = 2/3 |w|^(3/2), which is above 27.7, the first term left out of the series in 1/ξ is under 2^-66.
fn asymptotically(kind: Kind, w: Wide) -> [Wide; 2] {
    let xi = (w.abs() * w.sqrt()).scale(1) / 3.0;
    // Each term takes the next of four waves: those of an exponential, or of a cosine.
    let (mut wave, mut next, growth) = if w.is_negative() {
        let (sin, cos) = (xi - Wide::PI.scale(-2)).sin_cos();
        if kind == Kind::First { (cos, sin, 1.0) } else { (sin, -cos, 1.0) }
    } else if kind == Kind::First {
        let decay = (-xi).exp().scale(-1);
        (decay, -decay, -1.0)
    } else {
        (-xi.exp(), -xi.exp(), 1.0)
    };
    let (mut term, mut sum, mut derivative, mut k) = (Wide::from(1.0), Wide::from(0.0), Wide::from(0.0), 0.0);
    while k < 24.0 {
        let six_k = Wide::from(k) * 6.0;
        let slope_term = term * (six_k + 1.0) / (-six_k + 1.0);
        sum = sum + term * wave;
        derivative = derivative + slope_term * if w.is_negative() { next } else { wave * growth };
        (wave, next) = (next, if w.is_negative() { -wave } else { wave });
        k += 1.0;
        term = term * (six_k + 1.0) * (six_k + 5.0) / (xi * 72.0 * k);
    }
    let (fourth_root, root_pi) = (w.sqrt().sqrt(), Wide::PI.sqrt());
    [sum / (fourth_root * root_pi), derivative * fourth_root / root_pi]
}
