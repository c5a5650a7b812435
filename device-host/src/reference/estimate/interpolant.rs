//! A polynomial through true values, in pairs of `f64`, which stands in for MPFR on an interval.

use std::f64::consts::PI;

use rug::Float;

use super::{Estimate, two_sum};
use crate::Kind;
use crate::accuracy::ulp;
use crate::format::power_of_two;
use crate::reference::PRECISION;

/// The nodes after which a fit is given up.
pub(super) const MOST_NODES: usize = 26;

/// Each node checks the polynomial through those before it. A fit ends when so many agree in turn; the first few, which
/// may agree by a symmetry, do not count.
const CHECKS: usize = 3;
const UNCOUNTED_NODES: usize = 5;

/// Beyond this, the poles of `lgamma` are ripples that only a fit to [`FINE`] of the value is sure to meet.
const FAR: f64 = 65536.0;
const FINE: f64 = f64::EPSILON / FAR;

/// Newton's form, in a variable that is scaled so that the interval's length is from 4 to 8.
pub(super) struct Interpolant {
    /// Each node, and its coefficient as a high and a low part.
    terms: Vec<(f64, [f64; 2])>,
    scale: f64,
    doubt: f64,
    /// Its largest value at a node.
    size: f64,
}

impl Interpolant {
    /// A fit to about `share` of the least value, if the truth is smooth and ordinary from `low` to `high`.
    pub(super) fn fit([low, high]: [f64; 2], share: f64, truth: impl Fn(f64) -> Option<Float>) -> Option<Self> {
        // Within this range no low part underflows, and no product overflows.
        let is_moderate = |x: f64| (power_of_two(-900)..power_of_two(900)).contains(&x.abs());
        // Most functions' corners and poles are at zero, so that is never between two nodes.
        (is_moderate(low) && is_moderate(high - low) && low.signum() == high.signum()).then_some(())?;
        let (nearest, farthest) = (low.abs().min(high.abs()), low.abs().max(high.abs()));
        // In this binade every node is an integer, and if all were even, `cospi` would seem constant.
        (farthest < power_of_two(52) || nearest > power_of_two(53)).then_some(())?;
        let share = if farthest > FAR { share.min(FINE) } else { share };
        let binade = ulp(Kind::F64, high - low) / f64::EPSILON;
        let mut fit = Self { terms: Vec::new(), scale: 4.0 / binade, doubt: 0.0, size: 0.0 };
        let (mut goal, mut misses) = (f64::INFINITY, Vec::new());
        for index in 0..MOST_NODES {
            let x = node(index, low, high);
            let value = truth(x)?;
            let size = Some(value.to_f64().abs()).filter(|&size| is_moderate(size))?;
            (goal, fit.size) = (goal.min(share * size), fit.size.max(size));
            let miss = fit.add(x, value);
            misses.extend((index >= UNCOUNTED_NODES).then_some(miss + fit.size * power_of_two(-96)));
            if let Some(last) = misses.last_chunk::<CHECKS>().filter(|last| last.iter().all(|&miss| miss < goal)) {
                return Some(Self { doubt: 2.0 * last.iter().sum::<f64>(), ..fit });
            }
            // Half of the nodes should have given nearly half of the bits.
            if index == MOST_NODES / 2 && miss / size > (goal / size).powf(0.4) {
                break;
            }
        }
        None
    }

    /// Makes it pass through one more point, and tells by how much it missed that.
    fn add(&mut self, x: f64, value: Float) -> f64 {
        let Estimate { high, low, .. } = self.at(Estimate::exact(x));
        let miss = value - high - low;
        let factors = self.terms.iter().map(|&(node, _)| (Float::with_val(PRECISION, x) - node) * self.scale);
        let coefficient = factors.fold(miss.clone(), |quotient, factor| quotient / factor);
        let high = coefficient.to_f64();
        self.terms.push((x, [high, (coefficient - high).to_f64()]));
        miss.to_f64().abs()
    }

    /// Horner's rule, with each step's rounding errors carried in the low part.
    pub(super) fn at(&self, x: Estimate) -> Estimate {
        let (mut high, mut low, mut slope) = (0f64, 0f64, 0f64);
        for &(node, [term, term_low]) in self.terms.iter().rev() {
            let (step, step_low) = two_sum(x.high, -node);
            let (step, step_low) = two_sum(step * self.scale, (step_low + x.low) * self.scale);
            let product = high * step;
            let (sum, sum_low) = two_sum(product, term);
            slope = slope * step + high;
            low = low * step + (high.mul_add(step, -product) + high * step_low + sum_low + term_low);
            high = sum;
        }
        // By Markov's inequality, the second derivative is below the size times the degree's fourth power.
        let (reach, curvature) = (x.doubt * self.scale, self.size * MOST_NODES.pow(4) as f64);
        Estimate::rounded(high, low, self.doubt + reach * (2.0 * slope.abs() + reach * curvature))
    }
}

/// The ends, and then Chebyshev's points, each doubling of them in bit-reversed order. So the first n lie well for every n.
fn node(index: usize, low: f64, high: f64) -> f64 {
    match index {
        0 => low,
        1 => high,
        _ => {
            let angle = PI * f64::from((index as u8 - 1).reverse_bits()) / 256.0;
            low + (high - low) * (0.5 - 0.5 * angle.cos())
        }
    }
}
