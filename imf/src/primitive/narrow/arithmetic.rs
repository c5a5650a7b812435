//! Sums, products, signs, extrema and rounding to an integer.

use core::hint::select_unpredictable as select;

use super::Narrow;
use crate::primitive::directed::{Convert, Sixteen};
use crate::primitive::{Bits, Format, GPU, Hardware, Native, PTX_70, Rounding, SM_80};

const SIGN: u16 = 0x8000;

#[inline(always)]
pub(crate) fn add<V: Narrow>(a: V, b: V) -> V {
    if sm_90!() || GPU && !V::BRAIN {
        narrow_ptx!(["add.rn.", " {}, {}, {};"], a, b)
    } else if SM_80 {
        fma(a, V::one(), b)
    } else {
        V::from_wide(|i| Native::add(a.wide(i), b.wide(i)))
    }
}

#[inline(always)]
pub(crate) fn sub<V: Narrow>(a: V, b: V) -> V {
    if sm_90!() || GPU && !V::BRAIN { narrow_ptx!(["sub.rn.", " {}, {}, {};"], a, b) } else { add(a, neg(b)) }
}

#[inline(always)]
pub(crate) fn mul<V: Narrow>(a: V, b: V) -> V {
    if sm_90!() || GPU && !V::BRAIN {
        narrow_ptx!(["mul.rn.", " {}, {}, {};"], a, b)
    } else if SM_80 {
        // Adding -0 changes nothing, not even a zero.
        fma(a, b, V::repeat(SIGN))
    } else {
        V::from_wide(|i| Native::mul(a.wide(i), b.wide(i)))
    }
}

#[inline(always)]
pub(crate) fn fma<V: Narrow>(a: V, b: V, c: V) -> V {
    if SM_80 || GPU && !V::BRAIN {
        narrow_ptx!(["fma.rn.", " {}, {}, {}, {};"], a, b, c)
    } else {
        V::from_wide(|i| fma_to_odd(a.wide(i), b.wide(i), c.wide(i)))
    }
}

/// a × b + c of 16-bit floats, with the last bit set if any was lost. It is then a tie of theirs only if the exact sum is.
#[inline(always)]
fn fma_to_odd(a: f32, b: f32, c: f32) -> f32 {
    let (down, up): (f32, f32) = if GPU {
        let down = ptx!("fma.rm.f32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c);
        (down, ptx!("fma.rp.f32 {}, {}, {}, {};", reg32 <- reg32 a, reg32 b, reg32 c))
    } else {
        // The product is exact, and Knuth's two-sum finds the error of the sum.
        let (product, c) = (f64::from(a) * f64::from(b), f64::from(c));
        let sum = product + c;
        let c_part = sum - product;
        let odd = to_odd(sum, (product - (sum - c_part)) + (c - c_part));
        (odd.convert(Rounding::Down), odd.convert(Rounding::Up))
    };
    select(down.to_bits() & 1 == 1, down, up)
}

/// `nearest + error` rounded to odd, where `nearest` is that sum rounded to nearest. Only the error's sign matters.
#[inline(always)]
pub(crate) fn to_odd<F: Format>(nearest: F, error: F) -> F {
    let toward_zero = nearest.to_bits().wrapping_sub((nearest.to_bits() ^ error.to_bits()) >> (F::WIDTH - 1));
    select(error.abs() > F::from_f64(0.0), F::from_bits(toward_zero | F::Bits::of(1)), nearest)
}

/// Clamps to [0, 1]; NaN and -0 give +0. No architecture has `.sat` for `bf16`.
#[inline(always)]
fn saturate<V: Narrow>(x: V) -> V {
    min(max(x, V::repeat(0)), V::one())
}

#[inline(always)]
pub(crate) fn add_sat<V: Narrow>(a: V, b: V) -> V {
    if GPU && !V::BRAIN { narrow_ptx!(["add.rn.sat.", " {}, {}, {};"], a, b) } else { saturate(add(a, b)) }
}

#[inline(always)]
pub(crate) fn sub_sat<V: Narrow>(a: V, b: V) -> V {
    if GPU && !V::BRAIN { narrow_ptx!(["sub.rn.sat.", " {}, {}, {};"], a, b) } else { saturate(sub(a, b)) }
}

#[inline(always)]
pub(crate) fn mul_sat<V: Narrow>(a: V, b: V) -> V {
    if GPU && !V::BRAIN { narrow_ptx!(["mul.rn.sat.", " {}, {}, {};"], a, b) } else { saturate(mul(a, b)) }
}

#[inline(always)]
pub(crate) fn fma_sat<V: Narrow>(a: V, b: V, c: V) -> V {
    if GPU && !V::BRAIN { narrow_ptx!(["fma.rn.sat.", " {}, {}, {}, {};"], a, b, c) } else { saturate(fma(a, b, c)) }
}

#[inline(always)]
pub(crate) fn fma_relu<V: Narrow>(a: V, b: V, c: V) -> V {
    if SM_80 { narrow_ptx!(["fma.rn.relu.", " {}, {}, {}, {};"], a, b, c) } else { max_nan(fma(a, b, c), V::repeat(0)) }
}

// Unlike a mask, `neg` and `abs` fold into the instruction that uses their result.

#[inline(always)]
pub(crate) fn neg<V: Narrow>(x: V) -> V {
    if SM_80 || GPU && !V::BRAIN {
        narrow_ptx!(["neg.", " {}, {};"], x)
    } else {
        V::from_word(x.word() ^ V::repeat(SIGN).word())
    }
}

#[inline(always)]
pub(crate) fn abs<V: Narrow>(x: V) -> V {
    if SM_80 || PTX_70 && !V::BRAIN { narrow_ptx!(["abs.", " {}, {};"], x) } else { copysign(x, V::repeat(0)) }
}

#[inline(always)]
pub(crate) fn copysign<V: Narrow>(magnitude: V, sign: V) -> V {
    let mask = V::repeat(SIGN).word();
    V::from_word(magnitude.word() & !mask | sign.word() & mask)
}

#[inline(always)]
pub(crate) fn min<V: Narrow>(a: V, b: V) -> V {
    if SM_80 {
        narrow_ptx!(["min.", " {}, {}, {};"], a, b)
    } else {
        choose(a, b, |a, b| is_nan(b) | !is_nan(a) & precedes(a, b))
    }
}

#[inline(always)]
pub(crate) fn max<V: Narrow>(a: V, b: V) -> V {
    if SM_80 {
        narrow_ptx!(["max.", " {}, {}, {};"], a, b)
    } else {
        choose(a, b, |a, b| is_nan(b) | !is_nan(a) & precedes(b, a))
    }
}

#[inline(always)]
pub(crate) fn min_nan<V: Narrow>(a: V, b: V) -> V {
    if SM_80 {
        narrow_ptx!(["min.NaN.", " {}, {}, {};"], a, b)
    } else {
        choose(a, b, |a, b| is_nan(a) | !is_nan(b) & precedes(a, b))
    }
}

#[inline(always)]
pub(crate) fn max_nan<V: Narrow>(a: V, b: V) -> V {
    if SM_80 {
        narrow_ptx!(["max.NaN.", " {}, {}, {};"], a, b)
    } else {
        choose(a, b, |a, b| is_nan(a) | !is_nan(b) & precedes(b, a))
    }
}

/// In each lane, a if it `wins` and otherwise b.
#[inline(always)]
fn choose<V: Narrow>(a: V, b: V, wins: impl Fn(V::Lane, V::Lane) -> bool) -> V {
    V::from_lanes(|i| select(wins(a.lane(i), b.lane(i)), a.lane(i), b.lane(i)))
}

/// Whether a < b, with -0 below +0.
#[inline(always)]
fn precedes<H: Narrow>(a: H, b: H) -> bool {
    // Inverting a negative number's magnitude puts the bits in the order of the values.
    let rank = |bits: i16| bits ^ (bits >> 15 & i16::MAX);
    rank(a.word() as i16) < rank(b.word() as i16)
}

#[inline(always)]
fn is_nan<H: Narrow>(x: H) -> bool {
    x.word() & !u32::from(SIGN) > infinity::<H>()
}

#[inline(always)]
pub(crate) fn is_infinite<H: Narrow>(x: H) -> bool {
    x.word() & !u32::from(SIGN) == infinity::<H>()
}

#[inline(always)]
fn infinity<H: Narrow>() -> u32 {
    H::pick(half::f16::INFINITY.word(), half::bf16::INFINITY.word())
}

/// Rounds to an integral value, keeping the sign of a zero.
#[inline(always)]
pub(crate) fn round<V: Narrow>(x: V, rounding: Rounding) -> V {
    V::from_lanes(|i| round_lane(x.lane(i), rounding))
}

#[inline(always)]
fn round_lane<V: Narrow + Sixteen>(x: V, rounding: Rounding) -> V {
    if sm_90!() || GPU && !V::BRAIN {
        match rounding {
            Rounding::Nearest => narrow_ptx!(["cvt.rni.", ".", " {}, {};"], x),
            Rounding::Zero => narrow_ptx!(["cvt.rzi.", ".", " {}, {};"], x),
            Rounding::Up => narrow_ptx!(["cvt.rpi.", ".", " {}, {};"], x),
            Rounding::Down => narrow_ptx!(["cvt.rmi.", ".", " {}, {};"], x),
        }
    } else {
        V::nearest(Native::round(x.widen(), rounding))
    }
}
