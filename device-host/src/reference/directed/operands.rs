//! Operands that are hard to round in `f32` or `f64`.
//!
//! Significands are short, or next to a short one, which makes exact results, ties and near ties common. Exponents aim
//! the result at overflow and at the subnormals, which operands drawn one by one would seldom reach.

use fastrand::Rng;
use libm::ldexp;

use crate::Kind;
use crate::value::{from_f64, to_f64};

const ROWS: usize = 8000;

struct Source {
    kind: Kind,
    rng: Rng,
    fraction: i32,
    bias: i32,
}

fn rows<const N: usize>(kind: Kind, row: impl Fn(&mut Source) -> [f64; N]) -> Vec<u64> {
    let (fraction, bias) = kind.fraction_bits().zip(kind.bias()).expect("the operands are floats");
    let source = &mut Source { kind, rng: Rng::with_seed(0), fraction: fraction as i32, bias };
    (0..ROWS).flat_map(|_| row(source)).map(|operand| from_f64(kind, operand)).collect()
}

impl Source {
    /// x rounded to the format, or as often one of that value's two neighbours.
    fn near(&mut self, x: f64) -> f64 {
        let step = [-1, 0, 0, 1][self.rng.usize(..4)];
        to_f64(self.kind, from_f64(self.kind, x).wrapping_add_signed(step) & self.kind.mask())
    }

    /// About 1 to 2 in magnitude, with either sign.
    fn significand(&mut self) -> f64 {
        let length = [0, self.rng.i32(0..self.fraction), self.fraction / 2, self.fraction];
        let length = length[self.rng.usize(..4)];
        let magnitude = 1.0 + ldexp(self.rng.u64(..1 << length) as f64, -length);
        let sign = if self.rng.bool() { 1.0 } else { -1.0 };
        self.near(sign * magnitude)
    }

    fn number(&mut self, exponent: i32) -> f64 {
        ldexp(self.significand(), exponent)
    }

    /// The exponent of the least subnormal.
    fn least(&self) -> i32 {
        1 - self.bias - self.fraction
    }

    /// An exponent for a result: anywhere, or near overflow, the least normal number or zero, or where a product's low
    /// half underflows.
    fn exponent(&mut self) -> i32 {
        let limits = [self.bias, 1 - self.bias, self.least()];
        match self.rng.usize(..5) {
            limit @ 0..3 => limits[limit] + self.rng.i32(-2..=1),
            3 => self.least() + self.rng.i32(0..4 * self.fraction),
            _ => self.rng.i32(self.least()..=self.bias),
        }
    }

    /// A distance between the exponents of two terms: small, about one or two precisions, or any.
    fn gap(&mut self) -> i32 {
        match self.rng.i32(0..5) {
            precisions @ 0..3 => (precisions * (self.fraction + 1) + self.rng.i32(-2..=2)).abs(),
            3 => self.rng.i32(0..3 * self.fraction),
            _ => self.rng.i32(0..2 * self.bias),
        }
    }

    /// Two numbers whose product has about this exponent. Half the products are within a few ulp of a short number.
    fn factors(&mut self, exponent: i32) -> [f64; 2] {
        let (a, other) = (self.significand(), self.significand());
        let b = if self.rng.bool() { other } else { self.near(other / a) };
        let share = self.rng.i32(self.least().max(exponent - self.bias)..=self.bias.min(exponent - self.least()));
        [ldexp(a, share), ldexp(b, exponent - share)].map(|x| to_f64(self.kind, from_f64(self.kind, x)))
    }
}

pub(super) fn sums(kind: Kind) -> Vec<u64> {
    rows(kind, |source| {
        let (exponent, gap) = (source.exponent(), source.gap());
        let large = source.number(exponent);
        let small = if gap == 0 { source.near(-large) } else { source.number(exponent + 1 - gap) };
        let mut terms = [large, if source.rng.bool() { small } else { -small }];
        source.rng.shuffle(&mut terms);
        terms
    })
}

pub(super) fn products(kind: Kind) -> Vec<u64> {
    rows(kind, |source| {
        let exponent = source.exponent();
        source.factors(exponent)
    })
}

pub(super) fn quotients(kind: Kind) -> Vec<u64> {
    rows(kind, |source| {
        let (exponent, divisor, other) = (source.exponent(), source.significand(), source.significand());
        let dividend = if source.rng.bool() { other } else { source.near(other * divisor) };
        let shift = source.rng.i32(source.least() - exponent.min(0)..=source.bias - exponent.max(0));
        [ldexp(dividend, exponent + shift), ldexp(divisor, shift)]
    })
}

pub(super) fn divisors(kind: Kind) -> Vec<u64> {
    rows(kind, |source| {
        let (exponent, other) = (source.exponent(), source.significand());
        [ldexp(if source.rng.bool() { other } else { source.near(1.0 / other) }, exponent)]
    })
}

pub(super) fn squares(kind: Kind) -> Vec<u64> {
    rows(kind, |source| {
        let exponent = source.exponent() / 2;
        let root = source.number(exponent);
        [source.near(root * root)]
    })
}

/// The addend cancels the product, or all but a short number, or is larger or smaller by some gap.
pub(super) fn fused_sums(kind: Kind) -> Vec<u64> {
    rows(kind, |source| {
        let (exponent, gap, way) = (source.exponent(), source.gap(), source.rng.u8(..4));
        let [a, b] = source.factors(if way == 0 { (exponent - gap).max(2 * source.least()) } else { exponent });
        let short = source.number(if way == 0 { exponent } else { exponent - gap });
        let addend = match way {
            0 | 1 => short,
            2 => source.near(-a * b),
            _ => source.near(a.mul_add(-b, short)),
        };
        [a, b, addend]
    })
}
