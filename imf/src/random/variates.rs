//! The distributions whose element is a quantile of one word.

use super::quantiles::{declared, scalar};
use super::{Distribution, Generator, slice};
use crate::array::{Arguments, run_lanes};

impl Arguments for (u32,) {}
impl Arguments for (u64,) {}

macro_rules! variates {
    ($($(#[$doc:meta])+ $name:ident: $single:ident, $double:ident;)+) => {$(
        $(#[$doc])+
        #[doc = concat!("An `f32` is [`", stringify!($single), "`](super::", stringify!($single), ") of the 32-bit word at its index,")]
        #[doc = concat!("and an `f64` [`", stringify!($double), "`](super::", stringify!($double), ") of the 64-bit one.")]
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub struct $name;

        variates!(@of $name, f32, $single);
        variates!(@of $name, f64, $double);
    )+};
    (@of $name:ident, $float:ty, $quantile:ident) => {
        impl Distribution<$float> for $name {
            #[inline(always)]
            fn sample(self, generator: Generator, index: u64) -> $float {
                scalar::$quantile(generator.word(index))
            }

            #[inline(always)]
            fn sample4(self, generator: Generator, group: u64) -> [$float; 4] {
                let [a, b, c, d] = generator.words4(group);
                run_lanes::<declared::$quantile, 4>(4, [(a,), (b,), (c,), (d,)])
            }

            #[inline]
            fn fill(self, generator: Generator, first: u64, output: &mut [$float]) {
                generator.with_words(first, output, |_, words, output| slice::$quantile(words, output));
            }
        }
    };
}

variates! {
    /// Uniform between 0 and 1, and never either.
    Uniform: uniformf, uniform;
    /// Normal, with mean 0 and variance 1.
    Normal: normalf, normal;
    /// Exponential, with mean 1.
    Exponential: exponentialf, exponential;
    /// Gumbel's distribution of maxima, with location 0 and scale 1.
    Gumbel: gumbelf, gumbel;
}
