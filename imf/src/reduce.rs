//! The reductions of a warp or a block, on the host and with the same bits.
//!
//! Each takes one value for each thread, in the order of their indices, and gives what `thread::warp_sum`,
//! `thread::block_sum` and their like give to every thread.
//!
//! # The order
//!
//! Only a sum depends on it. In each warp of 32 values, value i is added to value i + 16, then those results with the ones 8 further on, then
//! 4, 2 and 1. The warps' results are then added in the same way, as if they were one warp. Missing values are left out.
//!
//! ```
//! // (1e8 + -1e8) + (1 + 1), where a loop would give 1.
//! assert_eq!(imf::reduce::sum(&[1e8f32, 1.0, -1e8, 1.0]), 2.0);
//! ```
//!
//! For a sum that no order changes, see [`Sum`](crate::Sum).

use crate::row;
use crate::sum::Summand;
use crate::target::{Floats, Native};

const WARP: usize = 32;

/// The sum.
///
/// # Panics
///
/// If there are more than 1,024 values, which no block has.
#[track_caller]
pub fn sum<T: Summand>(values: &[T]) -> T {
    assert!(values.len() <= WARP * WARP, "a block has at most {} threads, not {}", WARP * WARP, values.len());
    let mut warps = [T::from_f64(-0.0); WARP];
    for (total, values) in warps.iter_mut().zip(values.chunks(WARP)) {
        *total = warp_sum(values);
    }
    warp_sum(&warps)
}

fn warp_sum<T: Summand>(values: &[T]) -> T {
    let mut lanes: [T; WARP] = core::array::from_fn(|lane| values.get(lane).copied().unwrap_or(T::from_f64(-0.0)));
    for distance in [16, 8, 4, 2, 1] {
        (0..distance).for_each(|lane| lanes[lane] = Native::add(lanes[lane], lanes[lane + distance]));
    }
    lanes[0]
}

/// The greatest, as by [`fmax`](crate::fmax): NaNs are passed over. No values give -∞.
pub fn max<T: Summand>(values: &[T]) -> T {
    if values.is_empty() { T::from_f64(f64::NEG_INFINITY) } else { row::slice::greatest(values) }
}

pub use row::slice::log_sum_exp;
