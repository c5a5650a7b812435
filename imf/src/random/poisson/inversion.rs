//! The least count k with u < P(X ≤ k), for the uniform u of a 64-bit word.

use crate::arithmetic::{Real, Scalar};
use crate::exp;
use crate::random::quantiles::uniform;
use crate::random::{Distribution, Generator};
use crate::target::Native;

type Double = Real<f64, Scalar<Native>>;

/// The roundings of a sum of probabilities add up to less than this. With that much more it passes 1, in the far tail.
const MARGIN: f64 = 1.0 / (1u64 << 44) as f64;

/// Every sum here has passed 1 by this count.
const MOST_COUNTS: usize = RECIPROCALS.len();

/// 1/1, 1/2, 1/3, …
static RECIPROCALS: [f64; 144] = {
    let (mut reciprocals, mut index) = ([0.0; _], 0);
    while index < reciprocals.len() {
        reciprocals[index] = 1.0 / (index + 1) as f64;
        index += 1;
    }
    reciprocals
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Inversion {
    mean: f64,
    /// P(X = 0), with the margin.
    first: f64,
}

impl Inversion {
    #[inline(always)]
    pub(super) fn new(mean: f64) -> Self {
        Self { mean, first: (Double::new(exp::scalar::exp(-mean)) * (1.0 + MARGIN)).get() }
    }

    /// The number of sums P(X ≤ k) that do not exceed `limit`, each of which `visit` gets after its k. They come as bits,
    /// which have the same order, and which most GPUs compare far sooner.
    #[inline(always)]
    fn count_to(self, limit: u64, mut visit: impl FnMut(usize, u64)) -> usize {
        let (mut term, mut sum, mut k) = (Double::new(self.first), Double::new(self.first), 0);
        while k < MOST_COUNTS && sum.to_bits() <= limit {
            visit(k, sum.to_bits());
            term = term * (Double::new(self.mean) * RECIPROCALS[k]);
            (sum, k) = (sum + term, k + 1);
        }
        k
    }
}

#[inline(always)]
fn uniform_bits(word: u64) -> u64 {
    uniform::<f64, _>(Scalar::<Native>::new(), word).to_bits()
}

impl Distribution<u32> for Inversion {
    #[inline(always)]
    fn sample(self, generator: Generator, index: u64) -> u32 {
        self.count_to(uniform_bits(generator.word(index)), |_, _| ()) as u32
    }

    #[inline]
    fn fill(self, generator: Generator, first: u64, output: &mut [u32]) {
        let mut sums = [0; MOST_COUNTS];
        let length = self.count_to(uniform_bits(u64::MAX), |k, sum| sums[k] = sum);
        generator.with_words(first, output, |_, words, output| {
            for (count, u) in output.iter_mut().zip(words.iter().map(|&word| uniform_bits(word))) {
                *count = sums[..length].partition_point(|&sum| sum <= u) as u32;
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_greatest_word_ends_its_search_in_the_far_tail() {
        for mean in (0..6400).map(|step| f64::from(step) / 100.0 + 0.00999) {
            let k = Inversion::new(mean).count_to(uniform_bits(u64::MAX), |_, _| ());
            let log_mass = k as f64 * crate::log(mean) - mean - crate::lgamma(k as f64 + 1.0);
            assert!(k < MOST_COUNTS && (-33.0..-22.0).contains(&log_mass), "{mean}: {k}, {log_mass}");
        }
    }
}
