//! Conversions by integer division with a remainder. This is quick enough to sweep 2^32 inputs; a test compares it with
//! `rustc_apfloat`.

use fastrand::Rng;
use rustc_apfloat::Round;

use super::directed::{RD, RN, RU, RZ, in_mode};
use crate::inputs::edges;
use crate::{Function, Kind, Row, Word};

impl<A: Word, B: Word> Row<fn(A) -> B> {
    /// The function converts its argument, rounding in this mode.
    pub fn converts(self, round: Round) -> Function {
        self.exact(in_mode!(round, MODE => |x| B::from_word(convert(A::KIND, x.to_word(), B::KIND, MODE))))
            .cases(|| hard_arguments(A::KIND, B::KIND))
    }

    /// The function returns its argument's bits.
    pub fn reinterprets(self) -> Function {
        self.exact(|x| B::from_word(x.to_word())).keeps_nan_bits()
    }
}

/// ±digits × 2^exponent.
#[derive(Clone, Copy)]
struct Number {
    negative: bool,
    digits: u128,
    exponent: i32,
}

/// The exponent that stands for infinity: it is beyond every format.
const INFINITE: i32 = 2000;

/// A float format's stored digits, the exponent of its least subnormal, and the bits of its infinity.
#[inline(always)]
fn layout(kind: Kind) -> Option<(u32, i32, u64)> {
    let fraction = kind.fraction_bits()?;
    let bias = (1 << (kind.width() - fraction - 2)) - 1;
    Some((fraction, 1 - bias - fraction as i32, kind.mask() >> 1 >> fraction << fraction))
}

#[inline(always)]
fn is_signed(kind: Kind) -> bool {
    !matches!(kind, Kind::U16 | Kind::U32 | Kind::U64)
}

impl Number {
    /// The value of a word that is not NaN.
    #[inline(always)]
    fn of(kind: Kind, word: u64) -> Self {
        let negative = is_signed(kind) && word & kind.sign_bit() != 0;
        let Some((fraction, least, infinity)) = layout(kind) else {
            let digits = if negative { word.wrapping_neg() & kind.mask() } else { word };
            return Self { negative, digits: digits.into(), exponent: 0 };
        };
        let magnitude = word & !kind.sign_bit();
        let binades = (magnitude >> fraction).saturating_sub(1);
        let exponent = if magnitude == infinity { INFINITE } else { least + binades as i32 };
        Self { negative, digits: (magnitude - (binades << fraction)).into(), exponent }
    }

    /// The magnitude as a whole number of 2^unit, rounded. What needs more than 64 bits is only kept that large.
    #[inline(always)]
    fn count(self, unit: i32, round: Round) -> u128 {
        if self.exponent >= unit {
            return self.digits << (self.exponent - unit).min(64);
        }
        let shift = (unit - self.exponent).min(100);
        let (quotient, remainder, half) = (self.digits >> shift, self.digits & ((1 << shift) - 1), 1 << (shift - 1));
        let grows = match round {
            RN => remainder > half || remainder == half && quotient % 2 == 1,
            _ => remainder != 0 && !self.is_rounded_inward(round),
        };
        quotient + u128::from(grows)
    }

    #[inline(always)]
    fn is_rounded_inward(self, round: Round) -> bool {
        round == RZ || round == if self.negative { RU } else { RD }
    }

    #[inline(always)]
    fn round(self, kind: Kind, round: Round) -> u64 {
        let Some((fraction, least, infinity)) = layout(kind) else {
            let lowest = if is_signed(kind) { kind.sign_bit() } else { 0 };
            let limit = if self.negative { lowest } else { kind.mask() - lowest };
            let magnitude = self.count(0, round).min(limit.into()) as u64;
            return if self.negative { magnitude.wrapping_neg() & kind.mask() } else { magnitude };
        };
        let unit = self.digits.checked_ilog2().map_or(least, |top| top as i32 + self.exponent - fraction as i32);
        let unit = unit.max(least);
        let magnitude = (u128::from((unit - least) as u32) << fraction) + self.count(unit, round);
        let limit = infinity - u64::from(self.exponent != INFINITE && self.is_rounded_inward(round));
        magnitude.min(limit.into()) as u64 | if self.negative { kind.sign_bit() } else { 0 }
    }
}

#[inline(always)]
fn is_nan(kind: Kind, word: u64) -> bool {
    layout(kind).is_some_and(|(.., infinity)| word & !kind.sign_bit() > infinity)
}

#[inline(always)]
fn convert(from: Kind, word: u64, to: Kind, round: Round) -> u64 {
    match layout(to) {
        _ if !is_nan(from, word) => Number::of(from, word).round(to, round),
        Some(_) => to.mask(),
        None if from == Kind::F64 || to.width() == 64 => to.sign_bit(),
        None => 0,
    }
}

/// Values of `to` and the ties between them, each with its two neighbours in `from`; these are what rounding twice gets
/// wrong. Then NaNs with each bit of the payload alone.
fn hard_arguments(from: Kind, to: Kind) -> Vec<u64> {
    let rng = &mut Rng::with_seed(0);
    let mut results = edges(to);
    for _ in 0..300 {
        results.push((rng.u64(..) & to.mask()) >> rng.u32(..to.width()));
        results.push(convert(from, (rng.u64(..) & from.mask()) >> rng.u32(..from.width()), to, RZ));
    }
    let mut words = Vec::new();
    for result in results.into_iter().filter(|&result| !is_nan(to, result)).map(|result| Number::of(to, result)) {
        for (negative, half) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
            let centre = Number { negative, digits: 2 * result.digits + half, exponent: result.exponent - 1 };
            words.extend([-1, 0, 1].map(|step| centre.round(from, RN).wrapping_add_signed(step) & from.mask()));
        }
    }
    if let Some((fraction, _, infinity)) = layout(from) {
        words.extend((0..fraction).flat_map(|bit| [0, from.sign_bit()].map(|sign| sign | infinity | 1 << bit)));
    }
    words
}

/// The low and the high 32 bits of x.
pub fn halves(x: f64) -> [i32; 2] {
    let bytes = x.to_le_bytes();
    [0, 1].map(|half| i32::from_le_bytes(bytes.as_chunks().0[half]))
}

/// The inverse of [`halves`], with the high half first.
pub fn from_halves(high: i32, low: i32) -> f64 {
    f64::from_le_bytes(bytemuck::cast([low.to_le_bytes(), high.to_le_bytes()]))
}
