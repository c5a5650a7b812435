//! The approximate instructions: their documented errors, and results at either end of them.

use std::f64::consts::TAU;

use super::{Format, Rounding, cores, exact};
use crate::Approximations;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Function {
    Exp2,
    Log2,
    Reciprocal,
    ReciprocalRoot,
    SquareRoot,
    Sin,
    Cos,
    Tanh,
}

/// A largest error. Those that are not in ulps are given as powers of two.
#[derive(Clone, Copy)]
enum Bound {
    /// Counted from the correctly rounded result.
    Ulps(u64),
    Absolute(f64),
    Relative(f64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Low,
    High,
}

impl Function {
    pub fn true_value(self, x: f64) -> f64 {
        match self {
            Self::Exp2 => x.exp2(),
            Self::Log2 => x.log2(),
            Self::Reciprocal => x.recip(),
            Self::ReciprocalRoot => reciprocal_root(x),
            Self::SquareRoot => x.sqrt(),
            Self::Sin => x.sin(),
            Self::Cos => x.cos(),
            Self::Tanh => x.tanh(),
        }
    }

    fn bound(self, format: Format, x: f64) -> Bound {
        match (self, format) {
            // PTX states no figure for these two.
            (_, Format::F64 | Format::F64_UPPER) => Bound::Ulps(1),
            // The hardware chops a subnormal result, and so breaks the relative bound there.
            (Self::Exp2, Format::F16) if x < -14.0 => Bound::Ulps(1),
            (Self::Exp2, Format::F16) => Bound::Relative(-9.9),
            (Self::Exp2, Format::BF16) => Bound::Relative(-7.0),
            (Self::Exp2, _) => Bound::Ulps(2),
            (Self::Log2, _) if 0.5 < x && x < 2.0 => Bound::Absolute(-22.0),
            (Self::Log2, _) => Bound::Relative(-22.0),
            (Self::Reciprocal, _) => Bound::Ulps(1),
            (Self::ReciprocalRoot, _) => Bound::Relative(-22.9),
            (Self::SquareRoot, _) => Bound::Relative(-23.0),
            (Self::Sin | Self::Cos, _) if x.abs() <= TAU => Bound::Absolute(-20.5),
            // Beyond 100π nothing is promised, and this understates the error.
            (Self::Sin | Self::Cos, _) => Bound::Absolute(-14.7),
            (Self::Tanh, Format::F16) => Bound::Absolute(-10.987),
            // PTX says -8, which the hardware just passes at ±0.746.
            (Self::Tanh, Format::BF16) => Bound::Absolute(-7.9999),
            (Self::Tanh, _) => Bound::Relative(-11.0),
        }
    }

    /// The instruction's result, before any flushing.
    pub fn evaluate(self, format: Format, bits: u64, approximations: Approximations) -> u64 {
        let x = format.widen(bits);
        let is_special = x == 0.0 || !x.is_finite() || self == Self::Tanh && format.is_subnormal(bits);
        match End::choose(approximations, x.to_bits()) {
            Some(end) if !is_special => end.of(self.bound(format, x), self.true_value(x), format),
            _ if format == Format::F32 => nearest(format, cores::evaluate(self, x as f32).into()),
            _ if format == Format::F64 => nearest(format, self.true_value(x)),
            _ if format == Format::F64_UPPER => chopped(format, self.of_upper_word(x)),
            _ => chopped(format, cores::evaluate(self, x as f32).into()),
        }
    }

    /// The `f32` unit's reciprocal or reciprocal root, with the exponent range of an `f64`.
    fn of_upper_word(self, x: f64) -> f64 {
        if !x.is_normal() {
            return self.true_value(x);
        }
        // An even power of two, whose root is exact.
        let scale = f64::from_bits((((x.abs().to_bits() >> 52) - 1) | 1) << 52);
        f64::from(cores::evaluate(self, (x / scale) as f32)) * self.true_value(scale)
    }
}

/// `div.approx.f32`, or `div.full.f32` with `is_full`, of operands that are already flushed.
pub fn divide(a: f32, b: f32, is_full: bool, ftz: bool, approximations: Approximations) -> u64 {
    let is_huge = b.abs() > f32::MIN_POSITIVE.recip();
    if is_huge && !is_full {
        // The reciprocal is subnormal, and the hardware flushes it.
        return nearest(Format::F32, (a * 0f32.copysign(b)).into());
    }
    if let Some(end) = End::choose(approximations, u64::from(a.to_bits()) << 32 | u64::from(b.to_bits())) {
        return end.of(Bound::Ulps(2), f64::from(a) / f64::from(b), Format::F32);
    }
    // Scaling both operands keeps the reciprocal normal.
    let scale = match b {
        _ if is_huge => 0.25,
        _ if b.is_subnormal() => 16_777_216.0,
        _ => 1.0,
    };
    let reciprocal = cores::evaluate(Function::Reciprocal, b * scale);
    Format::F32.round_and_flush(exact::product((a * scale).into(), reciprocal.into()), Rounding::NearestEven, ftz)
}

impl End {
    fn choose(approximations: Approximations, input: u64) -> Option<Self> {
        match approximations {
            Approximations::Hardware => None,
            Approximations::Low => Some(Self::Low),
            Approximations::High => Some(Self::High),
            Approximations::Scattered(seed) => {
                Some(if mix(mix(seed) ^ input) >> 63 == 0 { Self::Low } else { Self::High })
            }
        }
    }

    /// The farthest number on this side of `truth` that `bound` allows. Overflow and underflow stay as they are.
    fn of(self, bound: Bound, truth: f64, format: Format) -> u64 {
        let rounded = nearest(format, truth);
        let magnitude = format.magnitude(rounded);
        if magnitude >= format.infinity() {
            return rounded;
        }
        let error = match bound {
            Bound::Absolute(power) => power.exp2(),
            _ if magnitude == 0 => return rounded,
            Bound::Relative(power) => power.exp2() * truth.abs(),
            Bound::Ulps(ulps) => {
                let grows = (self == Self::High) == (truth > 0.0);
                let moved = if grows { magnitude + ulps } else { magnitude.saturating_sub(ulps) };
                return rounded & format.sign_bit() | moved.min(format.infinity() - 1);
            }
        };
        // A bound narrower than the spacing of the subnormals may hold no number on this side.
        let rounded = format.widen(rounded);
        match self {
            Self::Low => format.round((truth - error).min(rounded), Rounding::Up),
            Self::High => format.round((truth + error).max(rounded), Rounding::Down),
        }
    }
}

fn nearest(format: Format, x: f64) -> u64 {
    format.round(x, Rounding::NearestEven)
}

/// The narrower formats take the leading bits of the `f32` unit's result, but still overflow.
fn chopped(format: Format, x: f64) -> u64 {
    let overflows = format.magnitude(nearest(format, x)) == format.infinity();
    format.round(x, if overflows { Rounding::NearestEven } else { Rounding::TowardZero })
}

/// One Newton step on exact residuals undoes the two roundings of `1 / sqrt(x)`, which an `f64` result would show.
fn reciprocal_root(x: f64) -> f64 {
    let estimate = x.sqrt().recip();
    if !estimate.is_normal() {
        return estimate;
    }
    let root = x * estimate;
    let residual = (-root).mul_add(estimate, 1.0) - x.mul_add(estimate, -root) * estimate;
    (0.5 * estimate).mul_add(residual, estimate)
}

/// The SplitMix64 step.
fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
