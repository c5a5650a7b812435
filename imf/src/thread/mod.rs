//! Where a GPU thread stands, and how it works with others. Only on `nvptx64`.
//!
//! Every thread of the warp must call a function that starts with `warp_`, `shuffle` or `vote`, and every thread of the
//! block one that starts with `block_`. So a block that uses them has a multiple of 32 threads, and a thread without work
//! passes a neutral value instead of returning. Each reduction gives every thread the bits that [`reduce`](crate::reduce)
//! gives on the host.
//!
//! Those take one value from each thread. A [`Row`] takes any number, and gives the bits of [`slice`](crate::slice) however
//! the values are shared out.

mod row;
mod teams;

pub use self::row::{Reading, Row};
pub use self::teams::{Block, Warp};
use crate::minifloat::block::{BlockFormat, ScaleRule, largest_bits};
use crate::sum::{Sum, Summand};
pub use crate::target::thread::*;
use crate::target::{Floats, Native};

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

/// The warp's [least value](crate::slice::least).
#[inline(always)]
pub fn warp_min<T: Summand + Word>(x: T) -> T {
    Warp::holding([x]).least()
}

/// The warp's [ln Σ e^x](crate::reduce::log_sum_exp).
#[inline(always)]
pub fn warp_log_sum_exp<T: Summand + Word>(x: T) -> T {
    Warp::holding([x]).log_sum_exp()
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
#[inline(always)]
pub fn warp_merge<T: Summand>(sum: &Sum<T>) -> Sum<T> {
    sum.merged::<Warp>()
}

/// The block's [sum](crate::reduce::sum).
#[inline(always)]
pub fn block_sum<T: Summand + Word>(x: T) -> T {
    require_whole_warps();
    warp_sum(from_each_warp(warp_sum(x), T::from_f64(-0.0)))
}

/// The block's [greatest value](crate::reduce::max).
#[inline(always)]
pub fn block_max<T: Summand + Word>(x: T) -> T {
    require_whole_warps();
    warp_max(from_each_warp(warp_max(x), T::from_f64(f64::NAN)))
}

/// The block's [least value](crate::slice::least).
#[inline(always)]
pub fn block_min<T: Summand + Word>(x: T) -> T {
    Block::holding([x]).least()
}

/// The block's [ln Σ e^x](crate::reduce::log_sum_exp).
#[inline(always)]
pub fn block_log_sum_exp<T: Summand + Word>(x: T) -> T {
    Block::holding([x]).log_sum_exp()
}

/// All the block's exact sums, merged. For a whole grid, [`warp_merge`] and [`atomic_merge`] are enough.
#[inline(always)]
pub fn block_merge<T: Summand>(sum: &Sum<T>) -> Sum<T> {
    require_whole_warps();
    sum.merged::<Block>()
}
