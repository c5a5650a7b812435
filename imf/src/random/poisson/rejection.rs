//! Hörmann's transformed rejection (Insurance: Mathematics and Economics, 1993), whose constants these are.
//!
//! For a uniform x in (-1/2, 1/2) and s = 1/2 - |x|, the count is k = ⌊(2a/s + b) x + mean + 0.43⌋. That map has the slope
//! a/s² + b, and k is accepted with probability P(X = k) × slope / hat. An element's own block makes its first try.

use core::f64::consts::TAU;

use crate::arithmetic::{Cx, DoubleWord, Real, Rounding, Scalar, fma};
use crate::log::ln_normal;
use crate::random::batches::{BATCH, Batch, batches, write_halves};
use crate::random::generator::{Block, MOST_TRIES};
use crate::random::position::Position;
use crate::random::quantiles::{ln_of_sum, uniform};
use crate::random::{Distribution, Generator};
use crate::target::{Dispatch, Floats, Native, Task};

/// What stands for a count that is not accepted.
const REJECTED: u32 = u32::MAX;

/// The smaller counts together have a probability below 2^-56, and are rejected.
const LEAST_COUNT: f64 = 10.0;

/// ln k! - ln(√(2πk) (k/e)^k), over 1/k and in powers of 1/k². From the least count on, the next term is below 2^-45.
const STIRLING: [f64; 5] = [1.0 / 12.0, -1.0 / 360.0, 1.0 / 1260.0, -1.0 / 1680.0, 1.0 / 1188.0];

/// With the published hat, some counts would need a probability of acceptance of up to 1.003.
const HEADROOM: f64 = 1.005;

/// Adding it leaves a whole number in the last digits.
const SHIFTER: f64 = (1u64 << 52) as f64;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Rejection {
    mean: f64,
    inverse_mean: f64,
    a: f64,
    b: f64,
    hat: f64,
}

impl Rejection {
    #[inline(always)]
    pub(super) fn new(mean: f64) -> Self {
        let own = Real::<f64, Scalar<Native>>::new(mean);
        let b = own.sqrt() * 2.53 + 0.931;
        let (a, hat) = (b * 0.02483 - 0.059, (1.1328 / (b - 3.4) + 1.1239) * HEADROOM);
        Self { mean, inverse_mean: own.recip().get(), a: a.get(), b: b.get(), hat: hat.get() }
    }

    #[inline(always)]
    fn try_block<C: Cx>(self, cx: C, Block([place, height]): Block) -> u32 {
        let x = Position::<f64, C>::of(place).less(0.5).head;
        // A zero makes the count infinite, which is rejected.
        let inverse_s = (0.5 - x.abs()).recip();
        let k = (fma(fma(inverse_s, 2.0 * self.a, self.b), x, 0.43) + self.mean).round(Rounding::Down);
        let slope = fma(inverse_s * inverse_s, self.a, self.b);

        // ln(P(X = k) √(2πk)), in a form that cancels only as much as √mean.
        let (excess, inverse_k) = (k - self.mean, k.recip());
        let ln_ratio = ln_of_sum(DoubleWord::sum(excess * self.inverse_mean, 1.0));
        let ln_mass = fma(-inverse_k, (inverse_k * inverse_k).polynomial(&STIRLING), fma(-k, ln_ratio, excess));
        let level = uniform::<f64, C>(cx, height) * self.hat / slope;

        let is_accepted =
            (k >= LEAST_COUNT) & (k < f64::from(REJECTED)) & (ln_normal(level * level * k * TAU) * 0.5 <= ln_mass);
        if is_accepted { (k + SHIFTER).to_bits() as u32 } else { REJECTED }
    }
}

struct Try(Rejection, Block);

impl Task for Try {
    type Output = u32;

    #[inline(always)]
    fn run<H: Floats>(self) -> u32 {
        self.0.try_block(Scalar::<H>::new(), self.1)
    }
}

/// Replaces each block, whose halves are in two slices, by the next, and makes a try with that.
struct Tries<'a>(Rejection, Generator, [&'a mut [u64]; 2], &'a mut [u32]);

impl Task for Tries<'_> {
    type Output = ();

    #[inline(always)]
    fn run<H: Floats>(self) {
        let Self(method, generator, [low, high], counts) = self;
        for ((low, high), count) in low.iter_mut().zip(high).zip(counts) {
            let block = generator.again(Block([*low, *high]));
            (*count, [*low, *high]) = (method.try_block(Scalar::<H>::new(), block), block.0);
        }
    }
}

impl Distribution<u32> for Rejection {
    #[inline(always)]
    fn sample(self, generator: Generator, index: u64) -> u32 {
        let mut block = Block([index, generator.stream]);
        for _ in 0..MOST_TRIES {
            block = generator.again(block);
            let count = Native::with_fma(Try(self, block));
            if count != REJECTED {
                return count;
            }
        }
        REJECTED
    }

    /// One try in seven fails, so the elements that are left are gathered, and try again together.
    #[inline]
    fn fill(self, generator: Generator, first: u64, output: &mut [u32]) {
        let (Batch(low), Batch(high)) = (&mut Batch([0; BATCH]), &mut Batch([0; BATCH]));
        let (mut places, mut counts) = ([0; BATCH], Batch([0; BATCH]));
        for (first, output) in batches(first, output) {
            let mut left = output.len();
            write_halves(first, [low, high], |index| Block([index, generator.stream]));
            (0..).zip(&mut places).for_each(|(step, place): (u32, _)| *place = step);
            for _ in 0..MOST_TRIES {
                // Whole vectors are quicker than the scalar end of a loop.
                Native::with_vectors(Tries(self, generator, [low, high], &mut counts.0[..left.next_multiple_of(8)]));
                for lane in 0..core::mem::take(&mut left) {
                    output[places[lane] as usize] = counts.0[lane];
                    (low[left], high[left], places[left]) = (low[lane], high[lane], places[lane]);
                    left += usize::from(counts.0[lane] == REJECTED);
                }
                if left == 0 {
                    break;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The greatest probability of acceptance that a count would need.
    fn peak(mean: f64) -> f64 {
        let Rejection { a, b, hat, .. } = Rejection::new(mean);
        let needed = |step: i32| {
            let x = f64::from(step) / 8192.0;
            let s = 0.5 - x.abs();
            let k = crate::floor((2.0 * a / s + b) * x + mean + 0.43).max(0.0);
            crate::exp(k * crate::log(mean) - mean - crate::lgamma(k + 1.0)) * (a / (s * s) + b) / hat
        };
        (-4095..4096).map(needed).fold(0.0, f64::max)
    }

    #[test]
    fn the_hat_covers_every_count_and_needs_its_headroom() {
        let near = (0..100).map(|step| 64.0 + 0.13 * f64::from(step));
        let means = near.chain((0..43).map(|step| 64.0 * crate::powi(1.5, step)));
        let highest = means.map(peak).fold(0.0, f64::max);
        assert!(highest < 0.999 && highest * HEADROOM > 1.0, "{highest}");
    }
}
