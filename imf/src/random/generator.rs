//! Philox, and which of its blocks an element gets.

use super::Distribution;
use crate::arithmetic::Bits;
use crate::array::build;
use crate::target::{Integers, Native};

const ROUNDS: u32 = 10;
const MULTIPLIERS: [u32; 2] = [0xd251_1f53, 0xcd9e_8d57];
/// The fractions of the golden ratio and of √3.
const KEY_STEPS: [u32; 2] = [0x9e37_79b9, 0xbb67_ae85];

/// A rejection method makes no more tries than this. Each succeeds at least half of the time.
pub(super) const MOST_TRIES: u32 = 128;

/// Philox4x32-10, of Salmon, Moraes, Dror and Shaw (SC 2011): for each key, a permutation of the counters that looks random.
///
/// ```
/// assert_eq!(imf::random::philox([0; 4], [0; 2]), [0x6627_e8d5, 0xe169_c58d, 0xbc57_ac4c, 0x9b00_dbd8]);
/// ```
#[inline(always)]
pub fn philox(counter: [u32; 4], key: [u32; 2]) -> [u32; 4] {
    let Block([low, high]) = Block([join(counter[0], counter[1]), join(counter[2], counter[3])]).scramble(key);
    [low as u32, (low >> 32) as u32, high as u32, (high >> 32) as u32]
}

#[inline(always)]
fn join(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

/// 128 bits, the low ones first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block(pub(super) [u64; 2]);

impl Block {
    /// Each word lies in the low half of 64 bits, whatever the high half holds, as a vector unit's products take it.
    #[inline(always)]
    fn scramble(self, mut key: [u32; 2]) -> Self {
        let Self([low, high]) = self;
        let mut words = [low, low >> 32, high, high >> 32];
        for _ in 0..ROUNDS {
            let first = Native::multiply_wide_unsigned(words[0] as u32, MULTIPLIERS[0]);
            let second = Native::multiply_wide_unsigned(words[2] as u32, MULTIPLIERS[1]);
            words = [
                second >> 32 ^ words[1] ^ u64::from(key[0]),
                second,
                first >> 32 ^ words[3] ^ u64::from(key[1]),
                first,
            ];
            key = [key[0].wrapping_add(KEY_STEPS[0]), key[1].wrapping_add(KEY_STEPS[1])];
        }
        Self([join(words[0] as u32, words[1] as u32), join(words[2] as u32, words[3] as u32)])
    }

    /// The word at this place, modulo their number.
    #[inline(always)]
    pub(super) fn word<W: Bits>(self, place: u64) -> W {
        let start = place as u32 % words_in_a_block::<W>() as u32 * (8 * size_of::<W>() as u32);
        W::of(if start < 64 { self.0[0] } else { self.0[1] } >> (start % 64))
    }
}

#[inline(always)]
pub(super) const fn words_in_a_block<W>() -> u64 {
    (size_of::<Block>() / size_of::<W>()) as u64
}

/// A seed and a stream, which give each index a random number. It has no state.
///
/// Its 32-bit word at an index is the first that cuRAND's Philox gives after `curand_init(seed, stream, index)`. A 64-bit
/// word is two of those, the low one first. Indices wrap at 2^64.
///
/// Every distribution reads the same words, so quantities that must be independent need different streams.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(C)]
pub struct Generator {
    /// Philox's key.
    pub seed: u64,
    /// The high half of Philox's counter, which cuRAND and PyTorch call the subsequence.
    pub stream: u64,
}

impl Generator {
    /// Any two generators that differ are independent, even in one bit.
    #[inline(always)]
    pub const fn new(seed: u64, stream: u64) -> Self {
        Self { seed, stream }
    }

    /// The element at this index.
    #[inline(always)]
    pub fn sample<T: Copy>(self, distribution: impl Distribution<T>, index: u64) -> T {
        distribution.sample(self, index)
    }

    /// The four elements from the index 4 × `group`. They share their calls of [`philox`], so a kernel should prefer this.
    #[inline(always)]
    pub fn sample4<T: Copy>(self, distribution: impl Distribution<T>, group: u64) -> [T; 4] {
        distribution.sample4(self, group)
    }

    /// The elements from the index `first`, vectorised. It is for hosts, and takes some kilobytes of stack.
    #[inline]
    pub fn fill<T: Copy>(self, distribution: impl Distribution<T>, first: u64, output: &mut [T]) {
        distribution.fill(self, first, output);
    }

    #[inline(always)]
    pub(super) fn block(self, counter: u64) -> Block {
        self.again(Block([counter, self.stream]))
    }

    /// A block that is independent of this one. An element's further tries come so, and use up no other's words.
    #[inline(always)]
    pub(super) fn again(self, block: Block) -> Block {
        block.scramble([self.seed as u32, (self.seed >> 32) as u32])
    }

    #[inline(always)]
    pub(super) fn word<W: Bits>(self, index: u64) -> W {
        self.block(index / words_in_a_block::<W>()).word(index)
    }

    #[inline(always)]
    pub(super) fn words4<W: Bits>(self, group: u64) -> [W; 4] {
        let first = group.wrapping_mul(4) / words_in_a_block::<W>();
        let low = self.block(first);
        let high = if words_in_a_block::<W>() == 4 { low } else { self.block(first | 1) };
        build(
            4,
            #[inline(always)]
            |place| if place < 2 { low } else { high }.word(place as u64),
        )
    }
}
