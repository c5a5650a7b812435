//! A warp and a block, as those who share a row.

use super::row::{Reading, Row};
use crate::array::build;
use crate::formats::Precision;
use crate::sum::Summand;
use crate::target::hints::rolled_range;
use crate::target::thread::*;
use crate::team::Team;

/// The 32 threads of a warp, which share a [`Row`].
#[derive(Clone, Copy, Debug)]
pub struct Warp;

/// The threads of a block, which share a [`Row`].
#[derive(Clone, Copy, Debug)]
pub struct Block;

trait Threads {
    fn count() -> u32;

    #[inline(always)]
    fn check_launch() {}

    /// Does across all the threads what `across` does across a warp. That is told how many lanes have a value; the others
    /// have `neutral`.
    fn join<W: Copy>(own: W, neutral: W, across: impl Fn(W, u32) -> W) -> W;

    /// The same for each word alone, where zero is neutral.
    #[inline(always)]
    fn join_each<const N: usize>(words: [u32; N], across: impl Fn(u32) -> u32) -> [u32; N] {
        Self::join(words, [0; N], |words, _| build(N, |index| across(words[index])))
    }
}

impl Threads for Warp {
    #[inline(always)]
    fn count() -> u32 {
        32
    }

    #[inline(always)]
    fn join<W: Copy>(own: W, _: W, across: impl Fn(W, u32) -> W) -> W {
        across(own, 32)
    }
}

impl Threads for Block {
    #[inline(always)]
    fn check_launch() {
        require_whole_warps();
    }

    #[inline(always)]
    fn count() -> u32 {
        block_size()
    }

    #[inline(always)]
    fn join<W: Copy>(own: W, neutral: W, across: impl Fn(W, u32) -> W) -> W {
        across(from_each_warp(across(own, 32), neutral), Self::count() / 32)
    }
}

/// Joins the floats of the first `lanes`, in no more steps than they need, and gives every lane the result.
#[inline(always)]
fn combine_lanes<T: Precision>(mut own: [T; 3], lanes: u32, join: impl Fn([T; 3], [T; 3]) -> [T; 3]) -> [T; 3] {
    let from = |source: u32, floats: [T; 3]| {
        let fetch = |x: T| match T::SINGLE {
            true => T::from_f32(shuffle(x.to_f32(), source)),
            false => T::from_f64(shuffle(x.to_f64(), source)),
        };
        [fetch(floats[0]), fetch(floats[1]), fetch(floats[2])]
    };
    for level in rolled_range(u32::BITS - (lanes - 1).leading_zeros()) {
        own = join(own, from(lane() ^ 1 << level, own));
    }
    if lanes == 32 { own } else { from(0, own) }
}

macro_rules! teams {
    ($($team:ident),+) => {$(
        impl $team {
            /// The row of which each thread holds `N` values. Up to 16 stay in registers.
            #[inline(always)]
            pub fn holding<T: Summand, const N: usize>(values: [T; N]) -> Row<Self, [T; N]> {
                Self::check_launch();
                Row::new(values)
            }

            /// The row of which each thread reads any number of values, or none. It reads them once for each pass, so
            /// they must not change meanwhile.
            ///
            /// The means, the variance and the exponentials trap if one thread's count times the number of threads reaches 2^31.
            #[inline(always)]
            pub fn reading<I: Iterator<Item: Summand> + Clone>(values: I) -> Row<Self, Reading<I>> {
                Self::check_launch();
                Row::new(Reading(values))
            }
        }

        impl Team for $team {
            #[inline(always)]
            fn members() -> u32 {
                Self::count()
            }

            #[inline(always)]
            fn admit(count: u64) {
                require_short_row(count, Self::count());
            }

            #[inline(always)]
            fn totals<const N: usize>(words: [i64; N]) -> [i64; N] {
                let totals: [u32; N] = Self::join_each(build(N, |index| words[index] as u32), warp_total);
                build(N, |index| totals[index].cast_signed().into())
            }

            #[inline(always)]
            fn greatest<const N: usize>(words: [u32; N]) -> [u32; N] {
                Self::join_each(words, warp_greatest)
            }

            #[inline(always)]
            fn union(bits: u32) -> u32 {
                Self::join_each([bits], warp_union)[0]
            }

            #[inline(always)]
            fn combine<T: Precision>(own: [T; 3], join: impl Fn([T; 3], [T; 3]) -> [T; 3]) -> [T; 3] {
                Self::join(own, [T::from_f64(0.0); 3], #[inline(always)] |own, lanes| combine_lanes(own, lanes, &join))
            }
        }
    )+};
}

teams!(Warp, Block);
