//! The longer bodies of [`Floats`]' operations. A plain product here is exact, so fusing it changes nothing.

use super::{Floats, Integers, Rounding};
use crate::formats::{Bits, Precision};
use crate::target::Native;

#[inline(always)]
pub(super) fn min<F: Precision>(a: F, b: F) -> F {
    if a == b {
        F::from_bits(a.to_bits() | b.to_bits())
    } else if a < b || b.to_f64().is_nan() {
        a
    } else {
        b
    }
}

#[inline(always)]
pub(super) fn round<F: Precision>(x: F, rounding: Rounding) -> F {
    let one = F::from_f64(1.0);
    // From here up every value is an integer, so adding it rounds away the fraction.
    let integers = F::from_f64((1u64 << F::FRACTION_BITS) as f64);
    let magnitude = if x.abs() < integers { Native::add(x.abs(), integers) - integers } else { x.abs() };
    let nearest = magnitude.copysign(x);
    let rounded = match rounding {
        Rounding::Zero if magnitude > x.abs() => magnitude - one,
        Rounding::Up if nearest < x => nearest + one,
        Rounding::Down if nearest > x => nearest - one,
        _ => nearest,
    };
    rounded.copysign(x)
}

/// A finite nonzero magnitude as `significand × 2^exponent`, with bit 52 the significand's highest.
#[inline]
fn unpack(x: f64) -> (u128, i32) {
    let (biased, fraction) = ((x.to_bits() >> 52) as i32 & 0x7ff, x.to_bits() & ((1 << 52) - 1));
    let significand = if biased == 0 { fraction } else { fraction | 1 << 52 };
    let shift = Native::leading_zeros_64(significand) - 11;
    (u128::from(significand << shift), biased.max(1) - 1075 - shift as i32)
}

/// Shifts right, and sets the lowest bit if any one was lost.
#[inline]
fn shift_sticky(value: u128, count: i32) -> u128 {
    // Rust-CUDA's 128-bit shift by 0 is undefined.
    if count == 0 {
        return value;
    }
    let kept = value >> count.min(127);
    kept | u128::from(kept << count.min(127) != value)
}

/// Rounds a nonzero `significand × 2^exponent`.
#[inline]
fn pack(significand: u128, exponent: i32, rounding: Rounding) -> f64 {
    let shift = match (significand >> 64) as u64 {
        0 => 64 + Native::leading_zeros_64(significand as u64),
        high => Native::leading_zeros_64(high),
    } as i32;
    let biased = exponent - shift + 127 + 1023;
    if biased >= 0x7ff {
        return if matches!(rounding, Rounding::Zero | Rounding::Down) { f64::MAX } else { f64::INFINITY };
    }
    // The 53 bits that stay, or fewer of a subnormal, then a rounding bit and a sticky bit.
    let guarded = shift_sticky(significand << shift, 73 + (1 - biased).max(0)) as u64;
    let rounded = match rounding {
        Rounding::Nearest => (guarded + 1 + (guarded >> 2 & 1)) >> 2,
        Rounding::Up => (guarded + 3) >> 2,
        Rounding::Zero | Rounding::Down => guarded >> 2,
    };
    // The leading one adds the last unit of the exponent.
    f64::from_bits(((biased.max(1) as u64 - 1) << 52) + rounded)
}

#[inline(always)]
pub(super) fn sqrt<F: Precision>(x: F) -> F {
    // f64 has more than twice f32's digits, so rounding a root twice does no harm.
    F::from_f64(sqrt_f64(x.to_f64()))
}

#[inline]
fn sqrt_f64(x: f64) -> f64 {
    if !(x > 0.0 && x < f64::INFINITY) {
        return if x < 0.0 { f64::NAN } else { x };
    }
    let (significand, exponent) = unpack(x);
    // x is an even power of two times `scaled`, in [1, 4). Five of Heron's steps leave its root within an ulp.
    let odd = exponent & 1;
    let scaled = f64::from_bits(((1022 + odd as u64) << 52) + significand as u64);
    let estimate = (0..5).fold(1.5, |root, _| 0.5 * (root + scaled / root));
    let (digits, place) = unpack(estimate.max(1.0));
    // Two more bits, rounded down exactly, and then a sticky one.
    let square = significand << (56 + odd);
    let mut root = (digits << (54 + place)) + 8;
    while root * root > square {
        root -= 1;
    }
    pack(root << 1 | u128::from(root * root != square), (exponent - 56 - odd) / 2 - 1, Rounding::Nearest)
}

#[inline(always)]
pub(super) fn fma<F: Precision>(a: F, b: F, c: F) -> F {
    if F::SINGLE {
        F::from_f32(fma_f32(a.to_f32(), b.to_f32(), c.to_f32()))
    } else {
        F::from_f64(fma_f64(a.to_f64(), b.to_f64(), c.to_f64()))
    }
}

/// a + b and its error, by Knuth's two-sum. Neither term may be a rounded product that could be fused.
#[inline(always)]
pub(super) fn exact_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let b_part = sum - a;
    (sum, (a - (sum - b_part)) + (b - b_part))
}

/// The product is exact in f64. The sum is rounded to odd there, after which rounding to f32 is as if it were the first.
#[inline]
fn fma_f32(a: f32, b: f32, c: f32) -> f32 {
    let (sum, error) = exact_sum(f64::from(a) * f64::from(b), f64::from(c));
    if !(error.abs() > 0.0) {
        return sum as f32;
    }
    let toward_zero = sum.to_bits() - u64::from((error < 0.0) != (sum < 0.0));
    f64::from_bits(toward_zero | 1) as f32
}

#[inline(never)]
fn fma_f64(a: f64, b: f64, c: f64) -> f64 {
    if a == 0.0 || b == 0.0 || !a.is_finite() || !b.is_finite() {
        return a * b + c;
    }
    if c == 0.0 || !c.is_finite() {
        return if c == 0.0 { Native::mul(a, b) } else { c };
    }
    fma_of_nonzero(a, b, c, Rounding::Nearest)
}

/// a × b + c for finite nonzero operands. Exact cancellation gives +0 in every mode.
#[inline]
pub(super) fn fma_of_nonzero(a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
    let ((a_digits, a_exponent), (b_digits, b_exponent), (c_digits, c_exponent)) = (unpack(a), unpack(b), unpack(c));
    // Both terms reach bit 124 or 125. Their low zeros keep the alignment exact whenever the sum can cancel.
    let (product, product_exponent) = ((a_digits * b_digits) << 20, a_exponent + b_exponent - 20);
    let (addend, addend_exponent) = (c_digits << 72, c_exponent - 72);
    let exponent = product_exponent.max(addend_exponent);
    let product = shift_sticky(product, exponent - product_exponent) as i128;
    let addend = shift_sticky(addend, exponent - addend_exponent) as i128;
    let sum = if (a < 0.0) != (b < 0.0) { -product } else { product } + if c < 0.0 { -addend } else { addend };
    match (sum, rounding) {
        (0, _) => 0.0,
        (1.., _) => pack(sum.unsigned_abs(), exponent, rounding),
        (_, Rounding::Up) => -pack(sum.unsigned_abs(), exponent, Rounding::Down),
        (_, Rounding::Down) => -pack(sum.unsigned_abs(), exponent, Rounding::Up),
        _ => -pack(sum.unsigned_abs(), exponent, rounding),
    }
}

/// Whether `x` is subnormal or zero.
#[inline(always)]
pub(super) fn is_tiny<F: Precision>(x: F) -> bool {
    x.abs().to_bits() < F::Bits::of(1 << F::FRACTION_BITS)
}

#[cfg(test)]
mod tests {
    extern crate std;

    #[test]
    fn the_square_root_is_the_processors() {
        let spread = (0..100_000u64).map(|n| f64::from_bits(n.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 1));
        let squares = (1..2000).map(|n| f64::from(n * n)).flat_map(|x| [x.next_down(), x, x.next_up()]);
        for x in spread.chain(squares).chain([f64::from_bits(1), f64::MAX]).filter(|x| !x.is_nan()) {
            assert_eq!(super::sqrt_f64(x), x.sqrt(), "{x:e}");
        }
    }
}
