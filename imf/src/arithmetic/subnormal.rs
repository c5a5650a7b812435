//! Ways round subnormals that change no result.
//!
//! Intel's processors stall for over 100 cycles on a product, a quotient or an fma that takes or gives a subnormal, even
//! in one lane of a vector. Adding or comparing one is quick, and so is a product that has a zero factor or underflows
//! far. A guard costs an instruction or a few on x86, and none on any other target.

use super::{Real, select};
use crate::primitive::{Bits, Cx, Format, Hardware};

impl<F: Format, C: Cx> Real<F, C> {
    /// self × 2^k and k, which makes a subnormal normal and is otherwise 0. The digits are put below a power of two, which
    /// is then taken away.
    #[inline(always)]
    pub(crate) fn lift_subnormal(self) -> (Self, i32) {
        let lift = F::FRACTION_BITS as i32;
        let carrier = Self::power_of_two(1 - F::BIAS + lift).copysign(self);
        let lifted = Self::from_bits(self.to_bits() | carrier.to_bits()) - carrier;
        if self.abs() < Self::power_of_two(1 - F::BIAS) { (lifted, lift) } else { (self, 0) }
    }

    /// self × 2^exponent, if that is positive and below the normal range. In units of the least normal number it is a
    /// fraction, which a sum with 1 rounds to the digits of a subnormal.
    #[inline(always)]
    pub(super) fn scaled_to_subnormal(self, exponent: i32) -> Option<Self> {
        if !(2 - 2 * F::BIAS..0).contains(&exponent) {
            return None;
        }
        let (fraction, one) = (self * Self::power_of_two(exponent + F::BIAS - 1), Self::constant(1.0));
        let digits = (fraction + one).to_bits().wrapping_sub(one.to_bits());
        if fraction > 0.0 && fraction < one { Some(Self::from_bits(digits)) } else { None }
    }

    /// Guards a use that cannot tell *negligible* numbers apart: those below 2^-76 in `f32` or 2^-914 in `f64`, zeros
    /// included. Such a number may rise to another that is not subnormal, even past zero. All others stay.
    #[inline(always)]
    pub(crate) fn nudged(self) -> Self {
        // A sum with this is zero or normal, even if it cancels.
        let nudge = Self::power_of_two(F::FRACTION_BITS as i32 + 2 - F::BIAS);
        if C::Hardware::SUBNORMALS_STALL { self + nudge } else { self }
    }

    /// Guards a `function` of self that maps every [negligible](Self::nudged) number to itself. Only `f32` is guarded: an
    /// `f64` slice takes long enough to absorb the stalls.
    #[inline(always)]
    pub(crate) fn bypassing_negligible(self, function: impl Fn(Self) -> Self) -> Self {
        if C::Hardware::SUBNORMALS_STALL && F::SINGLE {
            return select(self.nudged() == self, function(self.nudged()), self);
        }
        function(self)
    }

    /// Guards a value that may as well be zero when it `is_irrelevant`, as in a lane that is [rare](Cx::rare).
    #[inline(always)]
    pub(crate) fn screened(self, is_irrelevant: bool) -> Self {
        if C::Hardware::SUBNORMALS_STALL { select(is_irrelevant, 0.0, self) } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    scalar_functions! {
        pub fn single(x: f32) -> (f32, bool) = nudged;
        pub fn double(x: f64) -> (f64, bool) = nudged;
        pub fn scaled(x: f32, exponent: i32) -> f32 = scaled_or_nan;
    }

    fn nudged<F: Format, C: Cx>(_: C, x: Real<F, C>) -> (Real<F, C>, bool) {
        (x.nudged(), C::Hardware::SUBNORMALS_STALL)
    }

    fn scaled_or_nan<C: Cx>(_: C, x: Real<f32, C>, exponent: i32) -> Real<f32, C> {
        x.scaled_to_subnormal(exponent).unwrap_or(Real::constant(f64::NAN))
    }

    #[test]
    fn scaling_to_a_subnormal_rounds_once_with_ties_to_even() {
        // These have ties at every place, and at 2^-127 the last rounds up to a normal number.
        let significands = (0..23).flat_map(|place| [1 << place, 3 << place]).chain([0, 0x7f_ffff]);
        for x in significands.map(|digits| f32::from_bits(1f32.to_bits() + digits)) {
            for exponent in -160..10 {
                let (found, exact) = (scalar::scaled(x, exponent), crate::ldexp(x.into(), exponent));
                let expected = if exact < f32::MIN_POSITIVE.into() { exact as f32 } else { f32::NAN };
                assert_eq!(found.to_bits(), expected.to_bits(), "{x} × 2^{exponent}");
            }
        }
    }

    #[test]
    fn a_nudge_moves_only_negligible_numbers_and_leaves_no_subnormal() {
        let check = |x: f64, y: f64, is_slow: bool, negligible: f64| {
            assert!(x == y || -negligible < x && x < y && y < negligible, "{x:e} became {y:e}");
            assert!(!is_slow, "{x:e} became the subnormal {y:e}");
        };
        // Every power of two and the numbers beside it, with both signs.
        for (binade, step) in (0..1 << 12).flat_map(|binade: u64| (-2..=2).map(move |step| (binade, step))) {
            let x = f64::from_bits((binade << 52).wrapping_add_signed(step));
            if !x.is_nan() {
                let (y, stalls) = scalar::double(x);
                check(x, y, stalls && y.is_subnormal(), crate::ldexp(1.0, -914));
            }
            let x = f32::from_bits(((binade << 23).wrapping_add_signed(step)) as u32);
            if !x.is_nan() {
                let (y, stalls) = scalar::single(x);
                check(x.into(), y.into(), stalls && y.is_subnormal(), crate::ldexp(1.0, -76));
            }
        }
    }
}
