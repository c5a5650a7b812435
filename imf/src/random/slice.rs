//! The quantiles of slices of words.

use core::marker::PhantomData;

use super::batches::BATCH;
use super::quantiles::declared;
use crate::arithmetic::{Algorithm, Cx, Precision};
use crate::convert::slice::each;
use crate::slice::driver::{check_lengths, run_in_place};

macro_rules! plain {
    ($($name:ident: $word:ty => $float:ty),+) => {$(
        documented_slice! {
            crate::random::$name;
            pub fn $name(words: &[$word], output: &mut [$float]) {
                run_each!(declared::$name, words => output);
            }
        }
    )+};
}

plain!(uniformf: u32 => f32, uniform: u64 => f64);

/// An algorithm whose word comes in a float's bits. The driver takes slices of one type.
struct Disguised<A, F>(PhantomData<(A, F)>);

impl<F: Precision, A: Algorithm<Arguments = (F::Bits,), Output = F>> Algorithm for Disguised<A, F> {
    type Arguments = (F,);
    type Output = F;

    const TABULATED: bool = A::TABULATED;

    #[inline(always)]
    fn run<C: Cx>(cx: C, (word,): (F,)) -> F {
        A::run(cx, (word.to_bits(),))
    }

    #[inline(always)]
    fn call((word,): (F,)) -> F {
        A::call((word.to_bits(),))
    }
}

macro_rules! driven {
    ($($name:ident: $word:ty => $float:ty),+) => {$(
        documented_slice! {
            crate::random::$name;
            pub fn $name(words: &[$word], output: &mut [$float]) {
                check_lengths(words.len(), output.len());
                for (words, output) in words.chunks(BATCH).zip(output.chunks_mut(BATCH)) {
                    each(words, output, <$float>::from_bits);
                    run_in_place::<Disguised<declared::$name, $float>, _>(output);
                }
            }
        }
    )+};
}

driven!(normalf: u32 => f32, exponentialf: u32 => f32, gumbelf: u32 => f32);
driven!(normal: u64 => f64, exponential: u64 => f64, gumbel: u64 => f64);
