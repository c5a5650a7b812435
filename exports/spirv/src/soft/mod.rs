//! IEEE 754's operations on the bits of an `f64`, to nearest. They serve the rare paths of narrower functions, so they
//! are short rather than quick. SPIR-V has no `u128`.

mod number;
#[cfg(test)]
mod tests;

use number::Number;

const SIGN: u64 = 1 << 63;
const INFINITY: u64 = f64::INFINITY.to_bits();
const NAN: u64 = f64::NAN.to_bits();
const ONE: u64 = 1f64.to_bits();

fn is_nan(x: u64) -> bool {
    x & !SIGN > INFINITY
}

fn is_zero(x: u64) -> bool {
    x & !SIGN == 0
}

fn is_finite(x: u64) -> bool {
    x & !SIGN < INFINITY
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn soft_fma(a: u64, b: u64, c: u64) -> u64 {
    let (sign, has_zero) = ((a ^ b) & SIGN, is_zero(a) | is_zero(b));
    if !is_finite(a) || !is_finite(b) {
        let is_invalid = is_nan(a) | is_nan(b) | is_nan(c) | has_zero | (c == sign ^ SIGN | INFINITY);
        return if is_invalid { NAN } else { sign | INFINITY };
    }
    if has_zero || !is_finite(c) {
        return if is_zero(c) { c & sign } else { c };
    }
    let product = Number::of_double(a).times(Number::of_double(b));
    if is_zero(c) { product } else { product.plus(Number::of_double(c)) }.to_double()
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn soft_divide(a: u64, b: u64) -> u64 {
    let (sign, is_huge, is_tiny) = ((a ^ b) & SIGN, !is_finite(a) | is_zero(b), is_zero(a) | !is_finite(b));
    match (is_huge, is_tiny) {
        _ if is_nan(a) | is_nan(b) => NAN,
        (true, true) => NAN,
        (true, false) => sign | INFINITY,
        (false, true) => sign,
        (false, false) => Number::of_double(a).over(Number::of_double(b)).to_double(),
    }
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn soft_sqrt(x: u64) -> u64 {
    match x {
        0 | SIGN | INFINITY => x,
        1..INFINITY => Number::of_double(x).root().to_double(),
        _ => NAN,
    }
}

/// One bit of LLVM's predicates: 1 if equal, 2 if a is greater, 4 if it is less, and 8 if either is NaN.
#[unsafe(no_mangle)]
extern "C" fn soft_compare(a: u64, b: u64) -> u32 {
    let rank = |x: u64| if x & SIGN == 0 { x as i64 } else { -((x & !SIGN) as i64) };
    if is_nan(a) | is_nan(b) { 8 } else { 1 << (u32::from(rank(a) > rank(b)) + 2 * u32::from(rank(a) < rank(b))) }
}

#[unsafe(no_mangle)]
extern "C" fn soft_fabs(x: u64) -> u64 {
    x & !SIGN
}

#[unsafe(no_mangle)]
extern "C" fn soft_copysign(x: u64, sign: u64) -> u64 {
    x & !SIGN | sign & SIGN
}

#[unsafe(no_mangle)]
extern "C" fn soft_rint(x: u64) -> u64 {
    // From here up every value is an integer, so adding it rounds away the fraction.
    const INTEGERS: u64 = ((1u64 << 52) as f64).to_bits();
    if x & !SIGN >= INTEGERS {
        return x;
    }
    soft_copysign(soft_fma(soft_fma(x & !SIGN, ONE, INTEGERS), ONE, INTEGERS | SIGN), x)
}

#[unsafe(no_mangle)]
extern "C" fn soft_floor(x: u64) -> u64 {
    let nearest = soft_rint(x);
    if soft_compare(nearest, x) == 2 { soft_fma(nearest, ONE, ONE | SIGN) } else { nearest }
}

#[unsafe(no_mangle)]
extern "C" fn soft_ceil(x: u64) -> u64 {
    soft_floor(x ^ SIGN) ^ SIGN
}

#[unsafe(no_mangle)]
extern "C" fn soft_trunc(x: u64) -> u64 {
    soft_copysign(soft_floor(x & !SIGN), x)
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn soft_from_single(x: u32) -> u64 {
    let (is_negative, biased, fraction) = (x >> 31 != 0, x >> 23 & 0xff, u64::from(x) % (1 << 23));
    if biased == 0xff {
        return u64::from(is_negative) << 63 | INFINITY | fraction << 29;
    }
    Number::new(is_negative, fraction | u64::from(biased != 0) << 23, biased.max(1) as i32 - 150).to_double()
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn soft_to_single(x: u64) -> u32 {
    if is_nan(x) { f32::NAN.to_bits() } else { Number::of_double(x).to_single() }
}

#[unsafe(no_mangle)]
extern "C" fn soft_from_signed(x: i64) -> u64 {
    Number::new(x < 0, x.unsigned_abs(), 0).to_double()
}

#[unsafe(no_mangle)]
extern "C" fn soft_from_unsigned(x: u64) -> u64 {
    Number::new(false, x, 0).to_double()
}

/// The integer part, modulo 2^64, if its magnitude is below that.
#[unsafe(no_mangle)]
extern "C" fn soft_to_integer(x: u64) -> u64 {
    let magnitude = (x << 11 | SIGN).unbounded_shr(1086u32.wrapping_sub((x >> 52) as u32 & 0x7ff));
    if x & SIGN == 0 { magnitude } else { magnitude.wrapping_neg() }
}
