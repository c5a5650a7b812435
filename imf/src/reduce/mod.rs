//! The reductions of a warp or a block, on the host and with the same bits.
//!
//! Each takes one value for each thread, in the order of their indices, and gives what `thread::warp_sum`,
//! `thread::block_sum` and their like give to every thread.
//!
//! # The order
//!
//! In each warp of 32 values, value i is combined with value i + 16, then those results with the ones 8 further on, then
//! 4, 2 and 1. The warps' results are then combined in the same way, as if they were one warp. Missing values are left out.
//!
//! ```
//! // (1e8 + -1e8) + (1 + 1), where a loop would give 1.
//! assert_eq!(imf::reduce::sum(&[1e8f32, 1.0, -1e8, 1.0]), 2.0);
//! ```
//!
//! For a sum that no order changes, see [`Sum`](crate::Sum).

mod weights;

pub(crate) use self::weights::Weights;
use crate::sum::Summand;
use crate::target::{Floats, Native};

pub(crate) const WARP: usize = 32;

/// The sum.
///
/// # Panics
///
/// If there are more than 1,024 values, which no block has.
#[track_caller]
pub fn sum<T: Summand>(values: &[T]) -> T {
    tree(values, |x| x, T::from_f64(-0.0), Native::add)
}

/// The greatest, as by [`fmax`](crate::fmax): NaNs are passed over. No values give -∞.
///
/// # Panics
///
/// As [`sum`].
#[track_caller]
pub fn max<T: Summand>(values: &[T]) -> T {
    tree(values, |x| x, T::from_f64(if values.is_empty() { f64::NEG_INFINITY } else { f64::NAN }), Native::max)
}

/// ln Σ e^x, as m + ln(1 + s), where m is the [`max`] and s the sum of e^(x - m) over all the other values. So nothing
/// overflows, and a small s keeps its digits. It is -∞ if every value is, and NaN if any is.
///
/// Within 8 + 2⌈log₂ n⌉ ulp for n values, so 28 for the largest block. Since m and the logarithm may cancel, that is **the
/// ulp of the true value or of m, whichever is larger**.
///
/// # Panics
///
/// As [`sum`].
#[doc(alias = "logsumexp")]
#[track_caller]
pub fn log_sum_exp<T: Summand>(values: &[T]) -> T {
    let greatest = max(values);
    let weights = tree(values, |x| Weights::of(x, greatest), Weights::none(), Weights::plus);
    weights.logarithm(greatest)
}

#[track_caller]
fn tree<T: Copy, U: Copy>(values: &[T], map: impl Fn(T) -> U, neutral: U, combine: impl Fn(U, U) -> U) -> U {
    assert!(values.len() <= WARP * WARP, "a block has at most {} threads, not {}", WARP * WARP, values.len());
    let of_warp = |mut lanes: [U; WARP]| {
        for distance in [16, 8, 4, 2, 1] {
            (0..distance).for_each(|lane| lanes[lane] = combine(lanes[lane], lanes[lane + distance]));
        }
        lanes[0]
    };
    let mut warps = [neutral; WARP];
    for (result, values) in warps.iter_mut().zip(values.chunks(WARP)) {
        *result = of_warp(core::array::from_fn(|lane| values.get(lane).map_or(neutral, |&x| map(x))));
    }
    of_warp(warps)
}
