//! The threads that share a row or a sum. What they exchange joins alike in any order.

use crate::formats::Precision;

/// Every member must make each call, and all get the same answer.
pub(crate) trait Team {
    fn members() -> u32;

    /// Panics if the members could not count their values, were each to have this many.
    fn admit(count: u64);

    /// The sum of each word over the members. Where there are several, it wraps as an `i32` does.
    fn totals<const N: usize>(words: [i64; N]) -> [i64; N];

    /// The greatest of each word.
    fn greatest<const N: usize>(words: [u32; N]) -> [u32; N];

    /// The bits that any member has set.
    fn union(bits: u32) -> u32;

    /// Joins the members' floats two by two. `join` must not mind which is which, and zeros must be neutral to it.
    fn combine<T: Precision>(own: [T; 3], join: impl Fn([T; 3], [T; 3]) -> [T; 3]) -> [T; 3];

    /// [`greatest`](Self::greatest) of a word twice as long.
    #[inline(always)]
    fn greatest_long(word: u64) -> u64 {
        let (own_high, own_low) = ((word >> 32) as u32, word as u32);
        let [high] = Self::greatest([own_high]);
        let [low] = Self::greatest([if own_high == high { own_low } else { 0 }]);
        u64::from(high) << 32 | u64::from(low)
    }
}

/// One thread, which has everything.
pub(crate) struct Alone;

impl Team for Alone {
    #[inline(always)]
    fn members() -> u32 {
        1
    }

    #[inline(always)]
    fn admit(_: u64) {}

    #[inline(always)]
    fn totals<const N: usize>(words: [i64; N]) -> [i64; N] {
        words
    }

    #[inline(always)]
    fn greatest<const N: usize>(words: [u32; N]) -> [u32; N] {
        words
    }

    #[inline(always)]
    fn union(bits: u32) -> u32 {
        bits
    }

    #[inline(always)]
    fn combine<T: Precision>(own: [T; 3], _: impl Fn([T; 3], [T; 3]) -> [T; 3]) -> [T; 3] {
        own
    }
}
