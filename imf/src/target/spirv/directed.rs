//! Rounding in a direction, and what is built on it: with no `f64` for a narrower format, and no `u128`.

use core::hint::select_unpredictable as select;

use super::unpacked::Unpacked;
use super::{Spirv, builtins, corrected};
use crate::formats::{Format, Integral, Narrow, Precision};
use crate::target::{
    Conversions, Directed, Floats, Lanewise, Portable, Rounding, Sixteen, is_extreme_fma, odd_one, ordinary_fma,
};

impl Directed for Spirv {
    #[inline(always)]
    fn mul_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
        if !F::SINGLE || rounding == Rounding::Nearest {
            return Portable::mul_rounded(a, b, rounding);
        }
        let (a, b) = (a.to_f32(), b.to_f32());
        let product = Unpacked::of(a).times(Unpacked::of(b)).round(rounding);
        F::from_f32(select(Unpacked::holds(a) & Unpacked::holds(b), product, a * b))
    }

    #[inline(always)]
    fn div_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F {
        if !F::SINGLE {
            return Portable::div_rounded(a, b, rounding);
        }
        F::from_f32(corrected::quotient(a.to_f32(), b.to_f32(), rounding))
    }

    #[inline(always)]
    fn sqrt_rounded<F: Precision>(x: F, rounding: Rounding) -> F {
        if F::SINGLE { F::from_f32(corrected::root(x.to_f32(), rounding)) } else { Portable::sqrt_rounded(x, rounding) }
    }

    #[inline(always)]
    fn fma_rounded<F: Precision>(a: F, b: F, c: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => Self::fma(a, b, c),
            // The mirror image also gives exact cancellation its -0.
            Rounding::Down => -steered_fma(-a, b, -c, Rounding::Up),
            _ => steered_fma(a, b, c, rounding),
        }
    }
}

impl Conversions for Spirv {
    #[inline(always)]
    fn integer_to_float<I: Integral, F: Precision>(x: I, rounding: Rounding) -> F {
        if !F::SINGLE {
            return Portable::integer_to_float(x, rounding);
        }
        let is_negative = x.code() & I::MIN.code() != 0;
        let digits = select(is_negative, x.code().wrapping_neg() & u64::MAX >> (64 - I::BITS), x.code());
        let exact = Unpacked { is_negative, digits, exponent: 0 };
        F::from_f32(if rounding == Rounding::Nearest { x.to_f32() } else { exact.round(rounding) })
    }
}

impl Sixteen for Spirv {
    #[inline(always)]
    fn fma16<V: Narrow>(a: V, b: V, c: V) -> V {
        V::from_wide(
            #[inline(always)]
            |i| {
                let (a, b, c) = (a.wide(i), b.wide(i), c.wide(i));
                odd_one(Self::fma_rounded(a, b, c, Rounding::Down), Self::fma_rounded(a, b, c, Rounding::Up))
            },
        )
    }
}

/// Exact cancellation gives +0, so this does not serve for rounding down.
#[inline(always)]
fn steered_fma<F: Precision>(a: F, b: F, c: F, rounding: Rounding) -> F {
    if F::SINGLE {
        F::from_f32(single_fma(a.to_f32(), b.to_f32(), c.to_f32(), rounding))
    } else {
        F::from_f64(double_fma(a.to_f64(), b.to_f64(), c.to_f64(), rounding))
    }
}

#[inline(always)]
fn single_fma(a: f32, b: f32, c: f32, rounding: Rounding) -> f32 {
    let product = Unpacked::of(a).times(Unpacked::of(b));
    let sum = select(c == 0.0, product, product.plus(Unpacked::of(c))).round(rounding);
    select(Unpacked::holds(a) & Unpacked::holds(b) & c.is_finite(), sum, Spirv::fma(a, b, c))
}

/// An extreme case is scaled to an ordinary one and back. Rounding twice in one direction is the same as rounding once.
#[inline(always)]
fn double_fma(a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
    /// A term this many binades below the other counts only by its sign.
    const FAR: i32 = 200;
    if !is_extreme_fma(a, b, c) {
        return ordinary_fma::<Spirv>(a, b, c, rounding);
    }
    builtins::enter_rare_path();
    if a == 0.0 || b == 0.0 || !(a.is_finite() && b.is_finite() && c.is_finite()) {
        return Spirv::fma(a, b, c);
    }
    let ((a, of_a), (b, of_b), (addend, of_c)) = (split(a), split(b), split(c));
    let (addend, of_c) = if c == 0.0 { (c, of_a + of_b) } else { (addend, of_c) };
    let exponent = (of_a + of_b).max(of_c - FAR);
    let sum = ordinary_fma::<Spirv>(a, b, addend * power_of_two((of_c - exponent).max(-FAR)), rounding);
    let half = (exponent / 2).clamp(-1000, 1000);
    let halfway = Spirv::mul_rounded(sum, power_of_two(half), rounding);
    Spirv::mul_rounded(halfway, power_of_two((exponent - half).clamp(-1000, 1000)), rounding)
}

/// A finite nonzero x as a number in ±[1, 2), and an exponent.
#[inline(always)]
fn split(x: f64) -> (f64, i32) {
    let lift = if x.abs() < f64::MIN_POSITIVE { 64 } else { 0 };
    let bits = (x * power_of_two(lift)).to_bits();
    let exponent = ((bits & f64::INFINITY_CODE) >> f64::FRACTION_BITS) as i32 - f64::BIAS;
    (f64::from_bits(bits & !f64::INFINITY_CODE | f64::ONE_CODE), exponent - lift)
}

#[inline(always)]
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + f64::BIAS) as u64) << f64::FRACTION_BITS)
}
