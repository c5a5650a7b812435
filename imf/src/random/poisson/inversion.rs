//! The least count k with u < P(X ≤ k), for the uniform u of a 64-bit word.
//!
//! The *excess* k! (u e^mean - Σ mean^j / j!), summed up to j = k, follows from the one before without a division. It
//! turns negative at that count, and stays so.

use crate::arithmetic::{Cx, Real, Scalar, fma};
use crate::exp;
use crate::random::quantiles::uniform;
use crate::random::{Distribution, Generator};
use crate::target::{Dispatch, Floats, Native, Task};

/// The steps' roundings add up to less than this share of e^mean. Leaving it out makes every search end in the tail.
const MARGIN: f64 = 1.0 / (1u64 << 44) as f64;

/// Beyond that share of any tail here, and before the factorial overflows.
const MOST_STEPS: u32 = 150;

/// The searches that a slice runs side by side, until the longest ends.
const LANES: usize = 32;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Inversion {
    mean: f64,
    /// e^mean, less the margin.
    total: f64,
}

impl Inversion {
    #[inline(always)]
    pub(super) fn new(mean: f64) -> Self {
        Self { mean, total: Native::mul(exp::scalar::exp(mean), 1.0 - MARGIN) }
    }

    #[inline(always)]
    fn search<C: Cx, const N: usize>(self, cx: C, words: &[u64; N]) -> [u32; N] {
        let (mut excesses, mut counts) = ([Real::<f64, C>::constant(0.0); N], [0u64; N]);
        for lane in 0..N {
            excesses[lane] = fma(uniform(cx, words[lane]), self.total, -1.0);
        }
        let (mut k, mut power) = (Real::<f64, C>::constant(0.0), Real::<f64, C>::constant(1.0));
        for _ in 0..MOST_STEPS {
            (k, power) = (k + 1.0, power * self.mean);
            let mut searching = 0;
            for lane in 0..N {
                let goes_on = !excesses[lane].to_bits() >> 63;
                (counts[lane], searching) = (counts[lane].wrapping_add(goes_on), searching | goes_on);
                excesses[lane] = fma(excesses[lane], k, -power);
            }
            if searching == 0 {
                break;
            }
        }
        crate::array::build(
            N,
            #[inline(always)]
            |lane| counts[lane] as u32,
        )
    }
}

struct Searches<'a, const N: usize>(Inversion, &'a [u64; N]);

impl<const N: usize> Task for Searches<'_, N> {
    type Output = [u32; N];

    #[inline(always)]
    fn run<H: Floats>(self) -> [u32; N] {
        self.0.search(Scalar::<H>::new(), self.1)
    }
}

impl Distribution<u32> for Inversion {
    #[inline(always)]
    fn sample(self, generator: Generator, index: u64) -> u32 {
        Native::with_fma(Searches(self, &[generator.word(index)]))[0]
    }

    #[inline]
    fn fill(self, generator: Generator, first: u64, output: &mut [u32]) {
        generator.with_words(first, output, |_, words, output| {
            for (words, output) in words.chunks(LANES).zip(output.chunks_mut(LANES)) {
                let counts = Native::with_vectors(Searches::<LANES>(self, &crate::slice::driver::pad(words)));
                output.copy_from_slice(&counts[..words.len()]);
            }
        });
    }
}
