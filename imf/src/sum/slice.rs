//! The exact sum of a slice or of products, near the speed of memory.
//!
//! The exponents of a block say how many `f64` accumulators hold its sum exactly. If up to three do, it is summed in
//! vectors. Terms that are spread more widely go to an integer for each exponent, after Neal.

use super::fixed::{Fixed, Mark};
use super::{Sum, Summand, splits_exactly};
use crate::formats::{Bits, Precision};
use crate::slice::driver::check_lengths;
use crate::target::{Dispatch, Floats, Native, Task, vectorised};

const BLOCK_BITS: i32 = 9;
const BLOCK: usize = 1 << BLOCK_BITS;
const LANES: usize = 32;

/// The binades that the last accumulator spans. Each before it has one less, as it also carries its anchor.
const SPAN: i32 = f64::MANTISSA_DIGITS as i32 - BLOCK_BITS;

/// Fewer `f32`s than this, or three times as many `f64`s, are quicker one by one than padded to a block.
const SHORTEST_PADDED: usize = 32;

/// The terms that pay for clearing and reading the bins, and the most that go to them before vectors are tried again.
const BINNED: core::ops::Range<usize> = 1 << 13..1 << 18;

/// The exact sum, rounded once, as [`Sum::value`] gives it.
///
/// ```
/// assert_eq!(imf::slice::sum(&[f64::MAX, f64::MAX, 0.1, -f64::MAX, -f64::MAX]), 0.1);
/// ```
#[doc(alias = "fsum")]
#[inline]
pub fn sum<T: Summand>(terms: &[T]) -> T {
    let mut sum = Sum::new();
    sum.add_slice(terms);
    sum.value()
}

/// The exact sum of the exact products, rounded once, as [`Sum::add_product`] gives it.
///
/// ```
/// assert_eq!(imf::slice::dot(&[1e30f32, 3.0, 1e30], &[1e30, 0.5, -1e30]), 1.5);
/// ```
///
/// # Panics
///
/// If the slices differ in length.
#[inline]
#[track_caller]
pub fn dot<T: Summand>(a: &[T], b: &[T]) -> T {
    check_lengths(a.len(), b.len());
    let mut sum = Sum::new();
    Native::with_vectors(AddProducts(&mut sum, a, b));
    sum.value()
}

impl<T: Summand> Sum<T> {
    /// Adds each term. On the host this is several times quicker than a loop of [`add`](Self::add).
    #[inline]
    pub fn add_slice(&mut self, terms: &[T]) {
        Native::with_vectors(AddSlice(self, terms));
    }
}

struct AddSlice<'a, T: Summand>(&'a mut Sum<T>, &'a [T]);

impl<T: Summand> Task for AddSlice<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<H: Floats>(self) {
        let Self(sum, mut terms) = self;
        while let Some(block) = terms.first_chunk().filter(|_| H::VECTORISES) {
            let mut done = BLOCK;
            if add_by_vectors(&mut sum.fixed, block) {
                mark_signs(&mut sum.fixed, block);
            } else {
                if terms.len() < BINNED.start {
                    break;
                }
                done = terms.len().min(BINNED.end);
                add_widely_spread(&mut sum.fixed, &terms[..done]);
            }
            terms = &terms[done..];
        }
        if H::VECTORISES && (SHORTEST_PADDED * T::pick(1, 3)..BLOCK).contains(&terms.len()) {
            let mut block = [T::from_f64(-0.0); BLOCK];
            block[..terms.len()].copy_from_slice(terms);
            if add_by_vectors(&mut sum.fixed, &block) {
                return mark_signs(&mut sum.fixed, &block);
            }
        }
        sum.extend(terms.iter().copied());
    }
}

struct AddProducts<'a, T: Summand>(&'a mut Sum<T>, &'a [T], &'a [T]);

impl<T: Summand> Task for AddProducts<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<H: Floats>(self) {
        let Self(sum, a, b) = self;
        for (a, b) in a.chunks(BLOCK).zip(b.chunks(BLOCK)) {
            if !(H::VECTORISES
                && a.len() >= SHORTEST_PADDED * T::pick(1, 3)
                && add_products_by_vectors::<T, H>(&mut sum.fixed, a, b))
            {
                a.iter().zip(b).for_each(|(&a, &b)| sum.add_product(a, b));
            }
        }
    }
}

/// Adds up to a block of products, unless one is no sum of two `f64`s. That of two `f32`s is one.
#[inline(always)]
fn add_products_by_vectors<T: Summand, H: Floats>(fixed: &mut Fixed<T>, a: &[T], b: &[T]) -> bool {
    let (mut products, mut errors, mut all_split) = ([-0.0; BLOCK], [0.0; BLOCK], true);
    for (((a, b), product), error) in a.iter().zip(b).zip(&mut products).zip(&mut errors) {
        let (a, b) = (a.to_f64(), b.to_f64());
        *product = H::mul(a, b);
        if !T::SINGLE {
            *error = H::fma(a, b, -*product);
            all_split &= splits_exactly(a, b, *product);
        }
    }
    if all_split {
        for parts in &[&products, &errors][..T::pick(1, 2)] {
            if !add_by_vectors(fixed, parts) {
                parts.iter().for_each(|&part| fixed.add(part));
            }
        }
        mark_signs(fixed, &products);
    }
    all_split
}

#[inline(always)]
fn mark_signs<T: Summand, F: Precision>(fixed: &mut Fixed<T>, block: &[F; BLOCK]) {
    if !fixed.has(Mark::Unsigned) {
        let common = block.iter().fold(!F::Bits::of(0), |bits, term| bits & term.to_bits());
        fixed.mark(Mark::Unsigned, common.widen() & F::SIGN_CODE == 0);
    }
    fixed.mark(Mark::AnyTerm, true);
}

/// Adds the block, unless it is widely spread or near overflow.
#[inline(always)]
fn add_by_vectors<T: Summand, F: Precision>(fixed: &mut Fixed<T>, block: &[F; BLOCK]) -> bool {
    let (least, most) = magnitudes(block);
    // Every term is below 2^top, and a multiple of 2^bottom.
    let exponent = |x: F| ((x.code() >> F::FRACTION_BITS) as i32).max(1) - F::BIAS;
    let (top, bottom) = (exponent(most) + 1, exponent(least) - F::FRACTION_BITS as i32);
    match (top - bottom - 2).max(0) / (SPAN - 1) {
        _ if exponent(most) > F::BIAS - BLOCK_BITS - 4 => return false,
        0 => add_in_levels::<T, F, 1>(fixed, block, top),
        1 => add_in_levels::<T, F, 2>(fixed, block, top),
        2 => add_in_levels::<T, F, 3>(fixed, block, top),
        _ => return false,
    }
    true
}

/// The value just below the least magnitude other than zero, and the greatest magnitude. Both pass over a NaN.
#[inline(always)]
fn magnitudes<T: Precision>(block: &[T; BLOCK]) -> (T, T) {
    let lesser = |a: T, b: T| if a < b { a } else { b };
    let greater = |a: T, b: T| if a > b { a } else { b };
    let (mut least, mut most) = ([T::from_f64(f64::INFINITY); LANES], [T::from_f64(0.0); LANES]);
    for terms in block.as_chunks::<LANES>().0 {
        for offset in (0..size_of_val(terms)).step_by(64) {
            Native::prefetch(terms.as_ptr().wrapping_add(2 * BLOCK).cast::<u8>().wrapping_add(offset));
        }
        for lane in 0..LANES {
            // Below zero, the bits are a NaN's.
            let below = T::from_bits(terms[lane].abs().to_bits().wrapping_sub(T::Bits::of(1)));
            (least[lane], most[lane]) = (lesser(below, least[lane]), greater(terms[lane].abs(), most[lane]));
        }
    }
    (fold(least, lesser), fold(most, greater))
}

/// Each level but the last starts from an anchor, 1.5 times a power of two, and stays in its binade. So its sums are
/// rounded at one place, and what they lose goes exactly to the next level.
#[inline(always)]
fn add_in_levels<T: Summand, F: Precision, const LEVELS: usize>(fixed: &mut Fixed<T>, block: &[F; BLOCK], top: i32) {
    let anchors: [f64; LEVELS] = core::array::from_fn(|level| {
        let field = (top + BLOCK_BITS + 1 - level as i32 * (SPAN - 1) + 1023) as u64;
        if level + 1 < LEVELS { f64::from_bits(field << 52 | 1 << 51) } else { 0.0 }
    });
    let mut levels = anchors.map(|anchor| [anchor; LANES]);
    for terms in block.as_chunks::<LANES>().0 {
        for lane in 0..LANES {
            let mut rest = terms[lane].to_f64();
            for level in &mut levels {
                let sum = Native::add(level[lane], rest);
                (level[lane], rest) = (sum, Native::sub(rest, Native::sub(sum, level[lane])));
            }
        }
    }
    for (level, anchor) in levels.into_iter().zip(anchors) {
        fixed.add(fold(level.map(|lane| Native::sub(lane, anchor)), Native::add));
    }
}

/// Combines the lanes half by half, which vectorises.
#[inline(always)]
fn fold<T: Copy>(mut lanes: [T; LANES], combine: impl Fn(T, T) -> T) -> T {
    for half in [16, 8, 4, 2, 1] {
        for lane in 0..half {
            lanes[lane] = combine(lanes[lane], lanes[lane + half]);
        }
    }
    lanes[0]
}

/// Out of line, so that no other sum has the bins on its stack.
#[inline(never)]
fn add_widely_spread<T: Summand>(fixed: &mut Fixed<T>, terms: &[T]) {
    vectorised(
        #[inline(always)]
        || add_by_exponent(fixed, terms),
    );
}

/// Adds terms that are not all zeros, by a sum of significands for each sign and exponent.
#[inline(always)]
fn add_by_exponent<T: Summand>(fixed: &mut Fixed<T>, terms: &[T]) {
    let (mut bins, exponents) = ([0u64; 1 << 12], 1 << T::EXPONENT_BITS);
    let mut any_special = false;
    let mut empty = |bin: usize, digits: u64| match bin % exponents {
        field if field == exponents - 1 => any_special = true,
        field => fixed.deposit(bin >= exponents, digits, field.saturating_sub(1) as u32 + Fixed::<T>::ORIGIN),
    };
    for block in terms.chunks(BLOCK) {
        let (significands, places) = take_apart(block);
        let lines = significands.as_chunks::<8>().0.iter().zip(places.as_chunks::<8>().0);
        for (line, (significands, places)) in lines.enumerate() {
            Native::prefetch(block.as_ptr().wrapping_add(2 * BLOCK + 8 * line).cast());
            for (significand, &place) in significands.iter().zip(places) {
                let (bin, significand) = (usize::from(place) % bins.len(), significand.widen());
                let has_overflowed;
                (bins[bin], has_overflowed) = bins[bin].overflowing_add(significand);
                // Those of an `f32` are too few and too short for that.
                if !T::SINGLE && has_overflowed {
                    core::hint::cold_path();
                    empty(bin, bins[bin].wrapping_sub(significand));
                    bins[bin] = significand;
                }
            }
        }
    }
    for (bin, &digits) in bins[..2 * exponents].iter().enumerate().filter(|(_, digits)| **digits != 0) {
        empty(bin, digits);
    }
    if any_special {
        terms.iter().filter(|term| term.magnitude_code() >= T::INFINITY_CODE).for_each(|&term| fixed.add(term));
    }
    fixed.mark(Mark::Unsigned, true);
    fixed.mark(Mark::AnyTerm, true);
}

/// The significand of each term, and its sign and exponent; then zeros. This leaves the scalar loop little but its sums.
#[inline(always)]
fn take_apart<T: Precision>(terms: &[T]) -> ([T::Bits; BLOCK], [u16; BLOCK]) {
    let (mut significands, mut places) = ([T::Bits::of(0); BLOCK], [0; BLOCK]);
    for ((term, significand), place) in terms.iter().zip(&mut significands).zip(&mut places) {
        let leading_one = (term.to_bits() & T::Bits::of(T::INFINITY_CODE)).min(T::Bits::of(T::LEAST_NORMAL_CODE));
        *significand = term.to_bits() & T::Bits::of(T::LEAST_NORMAL_CODE - 1) | leading_one;
        *place = (term.to_bits() >> T::FRACTION_BITS).widen() as u16;
    }
    (significands, places)
}
