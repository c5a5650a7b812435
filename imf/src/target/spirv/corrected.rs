//! Quotients and square roots of `f32`, correctly rounded from any estimate that is good to 14 bits.
//!
//! One Newton step leaves one of the two floats beside the true value. Its remainder is then exact, and picks between them.

use core::hint::select_unpredictable as select;

use super::unpacked::Unpacked;
use super::{Spirv, builtins};
use crate::target::{Floats, Rounding};

const TWO_60: f32 = (1u64 << 60) as f32;

#[inline(always)]
pub(super) fn quotient(a: f32, b: f32, rounding: Rounding) -> f32 {
    // Within 2^±60 no quotient or remainder leaves the normal numbers.
    let is_ordinary = |x: f32| (x.abs() >= 1.0 / TWO_60) & (x.abs() <= TWO_60);
    let mut quotient = ordinary_quotient(a, b, rounding);
    if !((is_ordinary(a) | (a == 0.0)) & is_ordinary(b)) {
        builtins::enter_rare_path();
        quotient = extreme_quotient(a, b, rounding);
    }
    quotient
}

/// a / b, where b, its reciprocal and the quotient are normal, and |a| is zero or at least 2^-100.
#[inline(always)]
pub(super) fn ordinary_quotient(a: f32, b: f32, rounding: Rounding) -> f32 {
    let sign = (a.to_bits() ^ b.to_bits()) & (-0f32).to_bits();
    let (a, b) = (a.abs(), b.abs());
    let (inverse, remainder) = (builtins::recip(b), |quotient: f32| Spirv::fma(-quotient, b, a));
    let near = Spirv::fma(remainder(a * inverse), inverse, a * inverse);
    let left = remainder(near);
    let other = step(near, left > 0.0, left < 0.0);
    let is_other = match rounding {
        // No quotient is a tie.
        Rounding::Nearest => remainder(other).abs() < left.abs(),
        _ => (left > 0.0) == is_outward(rounding, sign != 0),
    };
    f32::from_bits(select(is_other, other, near).to_bits() | sign)
}

#[inline(always)]
fn extreme_quotient(a: f32, b: f32, rounding: Rounding) -> f32 {
    if Unpacked::holds(a) & Unpacked::holds(b) {
        return Unpacked::of(a).over(Unpacked::of(b)).round(rounding);
    }
    // The result is a zero, an infinity or a NaN, so only the class of 1/b matters.
    let inverse = select(b == 0.0, f32::INFINITY, select(b.is_finite(), 1.0, select(b.is_nan(), b, 0.0)));
    a * inverse.copysign(b)
}

#[inline(always)]
pub(super) fn root(x: f32, rounding: Rounding) -> f32 {
    let (lift, unlift) = select(x < 1.0 / TWO_60, (TWO_60, 1.0 / (1 << 30) as f32), (1.0, 1.0));
    select(Unpacked::holds(x) & (x > 0.0), ordinary_root(x * lift, rounding) * unlift, select(x < 0.0, f32::NAN, x))
}

/// √x, for a finite x of at least 2^-100.
#[inline(always)]
fn ordinary_root(x: f32, rounding: Rounding) -> f32 {
    let (inverse, excess) = (builtins::rsqrt(x), |a: f32, b: f32| Spirv::fma(-a, b, x));
    let near = Spirv::fma(excess(x * inverse, x * inverse), 0.5 * inverse, x * inverse);
    match rounding {
        // Tuckerman's test: the product of two neighbours stands for the square of the tie between them.
        Rounding::Nearest => {
            step(near, excess(near, step(near, true, false)) > 0.0, excess(near, step(near, false, true)) <= 0.0)
        }
        Rounding::Up => step(near, excess(near, near) > 0.0, false),
        Rounding::Zero | Rounding::Down => step(near, false, excess(near, near) < 0.0),
    }
}

/// A positive float, or its neighbour.
#[inline(always)]
fn step(x: f32, is_up: bool, is_down: bool) -> f32 {
    f32::from_bits(x.to_bits().wrapping_add(is_up.into()).wrapping_sub(is_down.into()))
}

/// Whether a direction leads away from zero.
#[inline(always)]
pub(super) fn is_outward(rounding: Rounding, is_negative: bool) -> bool {
    (rounding == Rounding::Up) & !is_negative | (rounding == Rounding::Down) & is_negative
}
