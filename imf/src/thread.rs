//! Where a GPU thread stands, and how it works with others. Only on `nvptx64`.
//!
//! Every thread of the warp must call a function that starts with `warp_`, `shuffle` or `vote`, and every thread of the
//! block one that starts with `block_`. So a block that uses them has a multiple of 32 threads, and a thread without work
//! passes a neutral value instead of returning. Each reduction gives every thread the bits that [`reduce`](crate::reduce)
//! gives on the host.

use crate::minifloat::block::{BlockFormat, ScaleRule, largest_bits};
use crate::reduce::{WARP, Weights};
use crate::sum::{Sum, Summand};
pub use crate::target::thread::*;
use crate::target::{Floats, Native, hints};

/// The warp's [sum](crate::reduce::sum).
#[inline(always)]
pub fn warp_sum<T: Summand + Word>(x: T) -> T {
    across_warp(x, Native::add)
}

/// The warp's [greatest value](crate::reduce::max).
#[inline(always)]
pub fn warp_max<T: Summand + Word>(x: T) -> T {
    across_warp(x, Native::max)
}

/// The warp's [ln Σ e^x](crate::reduce::log_sum_exp).
#[inline(always)]
pub fn warp_log_sum_exp<T: Summand + Word>(x: T) -> T {
    let greatest = warp_max(x);
    warp_weights(Weights::of(x, greatest)).logarithm(greatest)
}

/// The scale of a [block](crate::block) that neighbouring lanes share, each with `N` of its values. It is what
/// [`quantize_block`](BlockFormat::quantize_block) gives, so a NaN in any lane makes it NaN.
///
/// `N` divides the block's length. A lane without values passes zeros.
#[inline(always)]
pub fn warp_scale<B: BlockFormat, const N: usize>(format: B, values: [f32; N], rule: ScaleRule) -> B::Scale {
    const { assert!(B::LENGTH % N == 0, "a lane's values must divide a block") };
    let mut largest = largest_bits(&values);
    for level in 0..const { (B::LENGTH / N).ilog2() } {
        largest = largest.max(shuffle_xor(largest, 1 << level));
    }
    format.scale(f32::from_bits(largest), rule)
}

/// All the warp's exact sums, merged.
#[inline]
pub fn warp_merge<T: Summand>(sum: &Sum<T>) -> Sum<T> {
    merge_words(sum, warp_total)
}

/// The block's [sum](crate::reduce::sum).
#[inline(always)]
pub fn block_sum<T: Summand + Word>(x: T) -> T {
    warp_sum(from_each_warp(warp_sum(x), T::from_f64(-0.0)))
}

/// The block's [greatest value](crate::reduce::max).
#[inline(always)]
pub fn block_max<T: Summand + Word>(x: T) -> T {
    warp_max(from_each_warp(warp_max(x), T::from_f64(f64::NAN)))
}

/// The block's [ln Σ e^x](crate::reduce::log_sum_exp).
#[inline(always)]
pub fn block_log_sum_exp<T: Summand + Word>(x: T) -> T {
    let greatest = block_max(x);
    let of_warp = warp_weights(Weights::of(x, greatest));
    warp_weights(Weights(from_each_warp(of_warp.0, Weights::none().0))).logarithm(greatest)
}

/// All the block's exact sums, merged. For a whole grid, [`warp_merge`] and [`atomic_merge`] are enough.
#[inline]
pub fn block_merge<T: Summand>(sum: &Sum<T>) -> Sum<T> {
    merge_words(sum, |word| warp_total(from_each_warp(warp_total(word), 0)))
}

/// Partners combine the same two values, so all the lanes end with the same bits.
#[inline(always)]
fn across_warp<T: Word>(mut x: T, combine: impl Fn(T, T) -> T) -> T {
    for level in (0..const { WARP.ilog2() }).rev() {
        x = combine(x, shuffle_xor(x, 1 << level));
    }
    x
}

#[inline(always)]
fn warp_weights<T: Summand + Word>(own: Weights<T>) -> Weights<T> {
    Weights(across_warp(own.0, |a, b| Weights(a).plus(Weights(b)).0))
}

/// Most words of a sum are zero in every lane.
#[inline(always)]
fn warp_total(word: i64) -> i64 {
    if vote_any(word != 0) { across_warp(word, i64::wrapping_add) } else { 0 }
}

#[inline(always)]
fn merge_words<T: Summand>(sum: &Sum<T>, total: impl Fn(i64) -> i64) -> Sum<T> {
    let mut merged = Sum::new();
    sum.settle_into(&mut merged.fixed);
    for word in hints::rolled(merged.fixed.words.as_mut()) {
        *word = total(*word);
    }
    merged
}
