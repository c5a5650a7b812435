//! The inputs on which a function is measured.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use fastrand::Rng;

use super::{Monotonicity, compare_pairs};
use crate::runner::Runner;
use crate::value::{self, from_f64, to_f64, to_mpfr};
use crate::{Format, Function, Kind, inputs};

/// The most rows of a narrow format that are listed for a sweep.
const MOST_LISTED: usize = 1 << 24;

/// The numbers from one to another, both included. As text it is `LOW:HIGH`.
#[derive(Clone, Copy, Debug)]
pub struct Range(f64, f64);

impl From<RangeInclusive<f64>> for Range {
    fn from(range: RangeInclusive<f64>) -> Self {
        Self(*range.start(), *range.end())
    }
}

impl FromStr for Range {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (low, high) = text.split_once(':').context("write a range as LOW:HIGH, such as -10:10")?;
        let end = |text: &str| value::parse(Kind::F64, text.trim()).map(f64::from_bits);
        Ok(Self(end(low)?, end(high)?))
    }
}

/// A range for each of a function's first arguments. The default is every input.
#[derive(Clone, Default)]
pub struct Domain(Vec<Ends>);

/// The least and the greatest value of an argument that are in its range.
#[derive(Clone, Copy)]
struct Ends {
    low: f64,
    high: f64,
}

impl Domain {
    /// The inputs of `function` whose first arguments are in these ranges.
    pub fn new(function: &Function, ranges: &[Range]) -> Result<Self> {
        let (name, signature) = (function.name, function.signature());
        ensure!(
            ranges.len() <= function.arguments.len(),
            "{name} is {signature}, but there are {} ranges",
            ranges.len()
        );
        let ends = |(&Range(low, high), &kind): (&Range, &Kind)| {
            ensure!(kind.lane() == kind, "a pair cannot have a range");
            let ends = Ends { low: least_from(function, kind, low), high: -least_from(function, kind, -high) };
            let ends = if kind.fraction_bits().is_some() { ends } else { ends.within_integers(kind) };
            ensure!(ends.low <= ends.high, "no input of {name} is in the range from {low} to {high}");
            Ok(ends)
        };
        ranges.iter().zip(function.arguments).map(ends).collect::<Result<_>>().map(Self)
    }

    /// The ends of the first argument's range.
    #[cfg(feature = "full")]
    pub(crate) fn first(&self) -> Option<(f64, f64)> {
        self.0.first().map(|ends| (ends.low, ends.high))
    }

    /// The ends of each range.
    #[cfg(feature = "full")]
    pub(crate) fn ends(&self) -> impl Iterator<Item = (f64, f64)> {
        self.0.iter().map(|ends| (ends.low, ends.high))
    }

    /// Whether a row is in it. A NaN is in no range.
    pub fn contains(&self, function: &Function, row: &[u64]) -> bool {
        self.0.iter().zip(function.arguments).zip(row).all(|((ends, &kind), &word)| ends.contain(to_f64(kind, word)))
    }

    /// Those of the rows that are in it.
    pub(crate) fn within(&self, function: &Function, rows: Vec<u64>) -> Vec<u64> {
        if self.0.is_empty() {
            return rows;
        }
        rows.chunks(function.arguments.len()).filter(|row| self.contains(function, row)).flatten().copied().collect()
    }

    /// Draws anew each argument that is outside its range, and rounds each to a narrow format.
    pub(crate) fn confine(&self, function: &Function, rows: &mut [u64], rng: &mut Rng) {
        for (word, (position, &kind)) in rows.iter_mut().zip(function.arguments.iter().enumerate().cycle()) {
            if let Some(ends) = self.0.get(position).filter(|ends| !ends.contain(to_f64(kind, *word))) {
                *word = ends.draw(kind, rng);
            }
            if let Some(format) = function.format {
                *word = from_f64(kind, format.nearest(&to_mpfr(kind, *word)));
            }
        }
    }

    /// [`inputs::standard`], within the domain and with its ends.
    pub(crate) fn standard(&self, function: &Function, count: usize) -> Vec<u64> {
        let mut rows = inputs::standard(function, count, 0);
        match function.arguments {
            [_] if function.format.is_some() => self.all_rows(function).unwrap_or(rows),
            [kind] if kind.width() <= 16 => self.within(function, rows),
            kinds => {
                for (position, ends) in self.0.iter().enumerate() {
                    for end in [ends.low, ends.high] {
                        let mut row = inputs::typical(function, 1);
                        row[position] = from_f64(kinds[position], end);
                        rows.extend(row);
                    }
                }
                self.confine(function, &mut rows, &mut Rng::with_seed(0));
                rows
            }
        }
    }

    /// [`inputs::typical`], with a finite range in the place of the typical one.
    #[cfg(feature = "full")]
    pub(crate) fn typical(&self, function: &Function, count: usize) -> Vec<u64> {
        let (mut rows, rng) = (inputs::typical(function, count), &mut Rng::with_seed(1));
        for (position, ends) in self.0.iter().enumerate() {
            for word in rows.iter_mut().skip(position).step_by(function.arguments.len()) {
                *word = ends.uniform(function.arguments[position], rng).unwrap_or(*word);
            }
        }
        self.confine(function, &mut rows, rng);
        rows
    }

    /// Looks for a break of monotonicity between each row and the one whose last argument is next in magnitude.
    pub(crate) fn compare_neighbours(
        &self,
        function: &Function,
        runner: &dyn Runner,
        rows: &[u64],
    ) -> Result<Monotonicity> {
        let Some(&kind) = function.arguments.last().filter(|_| function.bound.truth().is_some()) else {
            return Ok(Monotonicity::default());
        };
        let (width, mut pairs) = (function.arguments.len(), Vec::new());
        let mut rows: Vec<_> = rows.chunks(width).collect();
        rows.sort_unstable();
        rows.dedup();
        for row in rows {
            let x = to_f64(kind, row[width - 1]);
            let step = |format: Format| {
                from_f64(kind, format.nearest(&(to_mpfr(kind, row[width - 1]) + format.ulp(x).copysign(x))))
            };
            let next =
                [&row[..width - 1], &[function.format.map_or(row[width - 1].wrapping_add(1) & kind.mask(), step)]]
                    .concat();
            if x.is_finite() && self.contains(function, &next) {
                pairs.extend(row.iter().chain(&next));
            }
        }
        compare_pairs(function, &pairs, &runner.run(function, &pairs)?)
    }

    /// Every row, if the format is a narrow one and they are few.
    pub(super) fn all_rows(&self, function: &Function) -> Option<Vec<u64>> {
        let (format, width) = (function.format?, function.arguments.len());
        let column = |position: usize| match self.0.get(position) {
            Some(ends) => {
                format.words().into_iter().filter(|&word| ends.contain(to_f64(format.carrier(), word))).collect()
            }
            None => [format.words(), vec![from_f64(format.carrier(), f64::NAN)]].concat(),
        };
        let columns: Vec<Vec<u64>> = (0..width).map(column).collect();
        let count = columns.iter().try_fold(1usize, |count, words| count.checked_mul(words.len()))?;
        let row = |number: usize| {
            columns
                .iter()
                .scan(number, |rest, words| Some(words[std::mem::replace(rest, *rest / words.len()) % words.len()]))
        };
        (count <= MOST_LISTED).then(|| (0..count).flat_map(row).collect())
    }

    /// The words in the range of a lone float argument, the positive ones first.
    pub(super) fn spans(&self, function: &Function) -> Option<Vec<std::ops::Range<u64>>> {
        let (&[kind], &[Ends { low, high }]) = (function.arguments, &self.0[..]) else { return None };
        kind.fraction_bits()?;
        let span = |low: f64, high: f64, sign: u64| {
            (high >= 0.0).then(|| sign | from_f64(kind, low.max(0.0).abs())..(sign | from_f64(kind, high.abs())) + 1)
        };
        Some([span(low, high, 0), span(-high, -low, kind.sign_bit())].into_iter().flatten().collect())
    }
}

/// The least value of an argument that is not below `x`.
fn least_from(function: &Function, kind: Kind, x: f64) -> f64 {
    let Some(format) = function.format.or(Format::of(kind)) else { return x.ceil() };
    let above = (x / format.ulp(x)).ceil() * format.ulp(x);
    if above > format.largest() {
        return if format.has_infinity() { f64::INFINITY } else { f64::NAN };
    }
    if x.is_nan() || x == f64::NEG_INFINITY && format.has_infinity() { x } else { above.max(-format.largest()) }
}

impl Ends {
    fn contain(self, x: f64) -> bool {
        (self.low..=self.high).contains(&x)
    }

    fn within_integers(self, kind: Kind) -> Self {
        let limits = [0, kind.sign_bit() - 1, kind.sign_bit(), kind.mask()].map(|word| to_f64(kind, word));
        let (least, greatest) = (limits.into_iter().fold(0.0, f64::min), limits.into_iter().fold(0.0, f64::max));
        Self { low: self.low.max(least), high: self.high.min(greatest) }
    }

    fn uniform(self, kind: Kind, rng: &mut Rng) -> Option<u64> {
        let (part, is_finite) = (rng.f64(), self.low.is_finite() && self.high.is_finite());
        is_finite.then(|| from_f64(kind, (self.low * (1.0 - part) + self.high * part).clamp(self.low, self.high)))
    }

    /// Half are uniform in value, and half in the bits, which reaches every binade.
    fn draw(self, kind: Kind, rng: &mut Rng) -> u64 {
        if let Some(word) = self.uniform(kind, rng).filter(|_| kind.fraction_bits().is_none() || rng.bool()) {
            return word;
        }
        let rank = |x: f64| from_f64(kind, x.abs()) as i64 * if x < 0.0 { -1 } else { 1 };
        let rank = rng.i64(rank(self.low)..=rank(self.high));
        rank.unsigned_abs() | if rank < 0 { kind.sign_bit() } else { 0 }
    }
}
