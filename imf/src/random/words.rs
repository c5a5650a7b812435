//! A generator's words one after another, for code that expects a state.

use super::generator::{Block, Generator};

/// The endless 32-bit words of a [`Generator`], as calls of `curand` give them.
///
/// With the feature `rand_core` it is that crate's `Rng` and `SeedableRng`, whose 16 bytes of seed are the generator's seed
/// and stream in little-endian order. So `rand` and `rand_distr` can draw from it, with whatever bits their arithmetic has.
#[derive(Clone, Debug)]
pub struct Words {
    generator: Generator,
    index: u64,
    /// The block that holds the word at the index.
    block: Block,
}

impl Generator {
    /// The 32-bit words from the index `first`: cuRAND's state after `curand_init(seed, stream, first)`.
    #[inline(always)]
    pub fn words(self, first: u64) -> Words {
        Words { generator: self, index: first, block: self.block(first / 4) }
    }
}

impl Words {
    /// The index of the next word, from which [`Generator::words`] can resume.
    #[inline(always)]
    pub fn index(&self) -> u64 {
        self.index
    }

    #[inline(always)]
    fn next_word(&mut self) -> u32 {
        let word = self.block.word(self.index);
        self.index = self.index.wrapping_add(1);
        if self.index.is_multiple_of(4) {
            *self = self.generator.words(self.index);
        }
        word
    }
}

impl Iterator for Words {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        Some(self.next_word())
    }
}

#[cfg(feature = "rand_core")]
mod with_rand_core {
    use core::convert::Infallible;

    use rand_core::{SeedableRng, TryRng, utils};

    use super::{Generator, Words};

    impl TryRng for Words {
        type Error = Infallible;

        #[inline]
        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            Ok(self.next_word())
        }

        #[inline]
        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            utils::next_u64_via_u32(self)
        }

        #[inline]
        fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
            utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
        }
    }

    impl SeedableRng for Words {
        type Seed = [u8; 16];

        fn from_seed(bytes: [u8; 16]) -> Self {
            let [seed, stream] = utils::read_words(&bytes);
            Generator::new(seed, stream).words(0)
        }

        /// Stream 0 of this very seed: Philox needs it no further mixed.
        fn seed_from_u64(seed: u64) -> Self {
            Generator::new(seed, 0).words(0)
        }
    }
}
