//! Stochastic rounding with a generator's words.

use half::{bf16, f16};

use super::Generator;
use crate::convert::slice::{float2bfloat16_rs, float2half_rs};
use crate::formats::Minifloat;
use crate::minifloat::slice::to_minifloat_stochastic;
use crate::slice::driver::check_lengths;

/// A format to which an `f32` can be rounded by chance: `f16`, `bf16` or a [`Minifloat`].
pub trait Stochastic: Sized {
    /// Rounds each element with its word, as [`float2half_rs`](crate::float2half_rs) does.
    fn round_with(x: &[f32], words: &[u32], output: &mut [Self]);
}

macro_rules! stochastic {
    ($($(<$M:ident>)? for $format:ty: $round:ident;)+) => {$(
        impl $(<$M: Minifloat>)? Stochastic for $format {
            #[inline]
            #[track_caller]
            fn round_with(x: &[f32], words: &[u32], output: &mut [Self]) {
                $round(x, words, output);
            }
        }
    )+};
}

stochastic! {
    for f16: float2half_rs;
    for bf16: float2bfloat16_rs;
    <M> for M: to_minifloat_stochastic;
}

impl Generator {
    /// Rounds each element up or down by chance, so that it is right on average. `x[i]` takes the 32-bit word at the index
    /// `first + i`, so a kernel gets the same from `float2half_rs(x[i], generator.sample(Bits, first + i))`.
    ///
    /// # Panics
    ///
    /// If the slices differ in length, before anything is written.
    #[inline]
    #[track_caller]
    pub fn round_stochastically<T: Stochastic>(self, first: u64, x: &[f32], output: &mut [T]) {
        check_lengths(x.len(), output.len());
        self.with_words(first, output, |index, words, output| {
            T::round_with(&x[index.wrapping_sub(first) as usize..][..words.len()], words, output);
        });
    }
}
