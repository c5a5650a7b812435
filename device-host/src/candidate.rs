//! Anyone's function, measured against the reference of a function of the catalogue or against its own.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use fastrand::Rng;
use imf_catalogue::Results;

use crate::accuracy::{self, Domain, Range, Survey, Tally};
use crate::function::signature;
use crate::runner::Runner;
use crate::{Function, Kind, Reference, Word, catalogue};

/// A closure whose arguments and results are [`Word`]s. `Types` only tells the arities apart.
pub trait Closure<Types>: Sync {
    /// The type of each argument.
    const ARGUMENTS: &'static [Kind];
    /// What it returns.
    type Output: Results;

    /// Calls it on a row of words.
    fn call(&self, row: &[u64]) -> Self::Output;
}

macro_rules! closure {
    ($($type:ident $index:tt),+) => {
        impl<F: Fn($($type),+) -> R + Sync, $($type: Word,)+ R: Results> Closure<($($type,)+)> for F {
            const ARGUMENTS: &'static [Kind] = &[$($type::KIND),+];
            type Output = R;

            fn call(&self, row: &[u64]) -> R {
                self($($type::from_word(row[$index])),+)
            }
        }
    };
}

closure!(A 0);
closure!(A 0, B 1);
closure!(A 0, B 1, C 2);
closure!(A 0, B 1, C 2, D 3);

type Evaluate<'a> = Box<dyn Fn(&[u64], &mut [u64]) + Sync + 'a>;

/// A closure to measure.
///
/// ```
/// use device_host::Candidate;
///
/// let tally = Candidate::new("expm1f", |x: f32| x.exp() - 1.0)?.sample(10_000)?;
/// println!("{} ulp at {}", tally.max, f32::from_bits(tally.worst[0] as u32));
/// assert!(tally.max > 1000.0);
/// # anyhow::Ok(())
/// ```
pub struct Candidate<'a> {
    reference: Definition,
    pub(crate) domain: Domain,
    evaluate: Evaluate<'a>,
}

enum Definition {
    Catalogue(&'static Function),
    Own(Box<Function>),
}

impl<'a> Candidate<'a> {
    /// Pairs a closure with the reference of the function named `reference`, whose type it must have.
    pub fn new<Types, F: Closure<Types> + 'a>(reference: &str, closure: F) -> Result<Self> {
        let reference = catalogue::find(reference)?;
        let (expected, found) = (reference.signature(), signature(F::ARGUMENTS, F::Output::KINDS));
        ensure!(expected == found, "{} is {expected}, but the closure is {found}", reference.name);
        Ok(Self::judged_by(Definition::Catalogue(reference), closure))
    }

    /// Pairs a closure with a reference of your own. The name is for messages and reports.
    pub fn with_reference<Types, F: Closure<Types> + 'a>(
        name: &'static str,
        reference: Reference,
        closure: F,
    ) -> Result<Self> {
        let function = reference.function(name, F::ARGUMENTS, F::Output::KINDS)?;
        Ok(Self::judged_by(Definition::Own(Box::new(function)), closure))
    }

    fn judged_by<Types, F: Closure<Types> + 'a>(reference: Definition, closure: F) -> Self {
        let evaluate = move |arguments: &[u64], results: &mut [u64]| {
            for (row, results) in arguments.chunks(F::ARGUMENTS.len()).zip(results.chunks_mut(F::Output::KINDS.len())) {
                closure.call(row).each(|index, word| results[index] = word);
            }
        };
        Self { reference, domain: Domain::default(), evaluate: Box::new(evaluate) }
    }

    /// Keeps the first argument within a range.
    pub fn range(self, range: RangeInclusive<f64>) -> Result<Self> {
        self.ranges([range])
    }

    /// Keeps each of the first arguments within its range.
    pub fn ranges(self, ranges: impl IntoIterator<Item = RangeInclusive<f64>>) -> Result<Self> {
        let ranges: Vec<_> = ranges.into_iter().map(Range::from).collect();
        Ok(Self { domain: Domain::new(self.function(), &ranges)?, ..self })
    }

    /// The function whose reference, bound and [unit](Function::unit) apply.
    pub fn function(&self) -> &Function {
        match &self.reference {
            Definition::Catalogue(function) => function,
            Definition::Own(function) => function,
        }
    }

    /// The errors on the edges, and on `count` spaced and `count` random inputs. For monotonicity, each input is also
    /// compared with its neighbour.
    pub fn sample(&self, count: usize) -> Result<Tally> {
        let rows = self.domain.standard(self.function(), count);
        let mut tally = accuracy::measure(self.function(), self, &rows)?;
        tally.monotonicity = self.domain.compare_neighbours(self.function(), self, &rows)?;
        Ok(tally)
    }

    /// The errors on a sample, and on at least `count` more inputs that climb from the worst.
    pub fn search(&self, count: u64) -> Result<Tally> {
        let sample = self.sample(2000)?;
        let found = self.survey().search(self, count, sample.clone(), &mut Rng::with_seed(0), &|_| ())?;
        Ok(sample.merge(found))
    }

    /// The errors on every input, if there are 2^32 or fewer.
    pub fn sweep(&self) -> Result<Tally> {
        self.survey().sweep(self, &|_| ())
    }

    fn survey(&self) -> Survey<'_> {
        Survey::new(self.function(), &self.domain, true)
    }
}

impl Runner for Candidate<'_> {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        let mut results = vec![0; function.rows(arguments) * function.results.len()];
        (self.evaluate)(arguments, &mut results);
        Ok(results)
    }
}
