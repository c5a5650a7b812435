//! Words, and integers in a range by Lemire's method (ACM TOMACS 2019).
//!
//! The high half of word × count is below the count. Each value has equally many words, once those are rejected whose
//! low half is below 2^width mod count.

use core::ops::{Range, RangeInclusive};

use super::generator::MOST_TRIES;
use super::{Distribution, Generator, ParameterError};
use crate::array::build;
use crate::target::{Integers as _, Native, Sign, vectorised};

/// The generator's words themselves, as `u32` or `u64`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Bits;

macro_rules! bits {
    ($($word:ty),+) => {$(
        impl Distribution<$word> for Bits {
            #[inline(always)]
            fn sample(self, generator: Generator, index: u64) -> $word {
                generator.word(index)
            }

            #[inline(always)]
            fn sample4(self, generator: Generator, group: u64) -> [$word; 4] {
                generator.words4(group)
            }

            #[inline]
            fn fill(self, generator: Generator, first: u64, output: &mut [$word]) {
                generator.with_words(first, output, |_, words, output| output.copy_from_slice(words));
            }
        }
    )+};
}

bits!(u32, u64);

/// The integers of a range, all exactly as likely. `T` is `u32`, `i32`, `u64` or `i64`.
///
/// ```
/// use imf::random::{Generator, Integers};
///
/// let die = Integers::try_from(1..=6)?;
/// assert!((1..=6).contains(&Generator::new(1, 0).sample(die, 0)));
/// # Ok::<(), imf::random::ParameterError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Integers<T> {
    least: T,
    /// This and the next are unsigned. A count of 0 stands for the whole type.
    count: T,
    rejected: T,
}

macro_rules! integers {
    ($($type:ty, $word:ty, $multiply_high:ident;)+) => {$(
        impl TryFrom<Range<$type>> for Integers<$type> {
            type Error = ParameterError;

            #[inline(always)]
            fn try_from(range: Range<$type>) -> Result<Self, ParameterError> {
                Self::try_from(range.start..=range.end.checked_sub(1).ok_or(ParameterError::EmptyRange)?)
            }
        }

        impl TryFrom<RangeInclusive<$type>> for Integers<$type> {
            type Error = ParameterError;

            #[inline(always)]
            fn try_from(range: RangeInclusive<$type>) -> Result<Self, ParameterError> {
                if range.is_empty() {
                    return Err(ParameterError::EmptyRange);
                }
                let (least, greatest) = range.into_inner();
                let count = (greatest.wrapping_sub(least) as $word).wrapping_add(1);
                let rejected = count.wrapping_neg().checked_rem(count).unwrap_or(0);
                Ok(Self { least, count: count as $type, rejected: rejected as $type })
            }
        }

        impl Integers<$type> {
            #[inline(always)]
            fn rejects(self, word: $word) -> bool {
                word.wrapping_mul(self.count as $word) < self.rejected as $word
            }

            #[inline(always)]
            fn value(self, word: $word) -> $type {
                let offset = Native::$multiply_high(Sign::Unsigned, word, self.count as $word);
                self.least.wrapping_add(if self.count == 0 { word } else { offset } as $type)
            }

            /// The element at an index, given its word.
            #[inline(always)]
            fn settle(self, generator: Generator, index: u64, mut word: $word) -> $type {
                if self.rejects(word) {
                    core::hint::cold_path();
                    let (mut block, mut tries) = (generator.block(index), 1);
                    while self.rejects(word) && tries < MOST_TRIES {
                        block = generator.again(block);
                        (word, tries) = (block.word(0), tries + 1);
                    }
                }
                self.value(word)
            }
        }

        impl Distribution<$type> for Integers<$type> {
            #[inline(always)]
            fn sample(self, generator: Generator, index: u64) -> $type {
                self.settle(generator, index, generator.word(index))
            }

            #[inline(always)]
            fn sample4(self, generator: Generator, group: u64) -> [$type; 4] {
                let words = generator.words4(group);
                build(
                    4,
                    #[inline(always)]
                    |place| self.settle(generator, group.wrapping_mul(4) + place as u64, words[place]),
                )
            }

            #[inline]
            fn fill(self, generator: Generator, first: u64, output: &mut [$type]) {
                generator.with_words(first, output, |first, words: &[$word], output| {
                    let any_rejected = vectorised(
                        #[inline(always)]
                        || {
                            let (range, mut any_rejected) = (self, false);
                            for (value, &word) in output.iter_mut().zip(words) {
                                *value = range.value(word);
                                any_rejected |= range.rejects(word);
                            }
                            any_rejected
                        },
                    );
                    if any_rejected {
                        for (step, (value, &word)) in output.iter_mut().zip(words).enumerate() {
                            *value = self.settle(generator, first + step as u64, word);
                        }
                    }
                });
            }
        }
    )+};
}

integers! {
    u32, u32, multiply_high;
    i32, u32, multiply_high;
    u64, u64, multiply_high_64;
    i64, u64, multiply_high_64;
}
