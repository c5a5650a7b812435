//! What the 32 lanes of a warp tell each other.

use core::arch::asm;

use crate::formats::Encoded;

/// A number that goes from lane to lane: an integer or a float of 16, 32 or 64 bits. No other type can implement it.
#[allow(private_bounds)]
pub trait Word: Copy + Encoded {}

macro_rules! words {
    ($($type:ty),+) => {$(impl Word for $type {})+};
}

words!(i16, u16, i32, u32, i64, u64, half::f16, half::bf16, f32, f64);

macro_rules! shuffles {
    ($($(#[$attribute:meta])* pub fn $name:ident($operand:ident) = $mode:literal to $clamp:literal;)+) => {$(
        $(#[$attribute])*
        #[inline(always)]
        pub fn $name<T: Word>(x: T, $operand: u32) -> T {
            let shuffle = |mut half: u32| {
                // SAFETY: it touches no memory. It is not `pure`, since every lane must run it.
                unsafe {
                    asm!(
                        concat!("shfl.sync.", $mode, ".b32 {0}, {0}, {1}, ", $clamp, ", -1;"),
                        inout(reg32) half, in(reg32) $operand, options(nomem, nostack)
                    );
                }
                u64::from(half)
            };
            let low = shuffle(x.code() as u32);
            T::from_code(if size_of::<T>() == 8 { shuffle((x.code() >> 32) as u32) << 32 | low } else { low })
        }
    )+};
}

shuffles! {
    /// The x of the lane `source`, modulo 32.
    #[doc(alias = "__shfl_sync")]
    pub fn shuffle(source) = "idx" to 31;

    /// The x of the lane `distance` below, or this lane's own if there is none.
    #[doc(alias = "__shfl_up_sync")]
    pub fn shuffle_up(distance) = "up" to 0;

    /// The x of the lane `distance` above, or this lane's own if there is none.
    #[doc(alias = "__shfl_down_sync")]
    pub fn shuffle_down(distance) = "down" to 31;

    /// The x of the lane whose index differs from this one's in the bits of `mask`.
    #[doc(alias = "__shfl_xor_sync")]
    pub fn shuffle_xor(mask) = "bfly" to 31;
}

/// Partners combine the same two values, so all the lanes end with the same bits.
#[inline(always)]
pub(crate) fn across_warp<T: Word>(mut x: T, combine: impl Fn(T, T) -> T) -> T {
    for level in (0..5).rev() {
        x = combine(x, shuffle_xor(x, 1 << level));
    }
    x
}

macro_rules! joins {
    ($($name:ident = $operation:literal or $combine:expr;)+) => {$(
        /// Joins all the lanes' words, in one instruction from sm_80.
        #[inline(always)]
        pub(crate) fn $name(mut word: u32) -> u32 {
            if !sm_80!() {
                return across_warp(word, $combine);
            }
            // SAFETY: as for a shuffle.
            unsafe {
                asm!(concat!("redux.sync.", $operation, " {0}, {0}, -1;"), inout(reg32) word, options(nomem, nostack));
            }
            word
        }
    )+};
}

joins! {
    warp_total = "add.u32" or u32::wrapping_add;
    warp_greatest = "max.u32" or u32::max;
    warp_union = "or.b32" or core::ops::BitOr::bitor;
}

/// A bit for each lane, set if its condition holds.
#[doc(alias = "__ballot_sync")]
#[inline(always)]
pub fn vote_ballot(condition: bool) -> u32 {
    let mut word = u32::from(condition);
    // SAFETY: as for a shuffle.
    unsafe {
        asm!(
            "{{ .reg .pred holds; setp.ne.u32 holds, {0}, 0; vote.sync.ballot.b32 {0}, holds, -1; }}",
            inout(reg32) word, options(nomem, nostack)
        );
    }
    word
}

/// Whether the condition holds in any lane.
#[doc(alias = "__any_sync")]
#[inline(always)]
pub fn vote_any(condition: bool) -> bool {
    vote_ballot(condition) != 0
}

/// Whether the condition holds in every lane.
#[doc(alias = "__all_sync")]
#[inline(always)]
pub fn vote_all(condition: bool) -> bool {
    !vote_any(!condition)
}

/// Waits for the rest of the warp, and makes its writes visible.
#[doc(alias = "__syncwarp")]
#[inline(always)]
pub fn warp_barrier() {
    // SAFETY: it only waits.
    unsafe { asm!("bar.warp.sync -1;", options(nostack)) }
}
