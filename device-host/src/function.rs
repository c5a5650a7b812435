//! One function of the catalogue, with all that is known of it.

use std::fmt;
use std::marker::PhantomData;

use imf_catalogue::Signature;
use imf_catalogue::exports::Shape;
use imf_scalars::{Compiled, OnRows};

use crate::accuracy::Refusal;
use crate::reference::Truth;
use crate::reference::range::Range;
use crate::{Column, Format, Group, Kind, OnColumns, value};

type Evaluate = Box<dyn Fn(&[u64], &mut [u64]) + Send + Sync>;

/// A function of the arguments and the true value.
pub type Scale = fn(&[f64], f64) -> f64;

/// Says why a reference does not take these arguments, if it does not.
pub type Reach = fn(&[f64]) -> Result<(), String>;

/// How a result is judged.
pub enum Bound {
    /// There is one right answer, which this reference gives.
    Exact(Evaluate),
    /// The error is at most this many ulp.
    Ulp(f64, Truth),
    /// The distance from the true value is at most what the function allows; an infinite allowance promises nothing.
    /// Errors are given as a share of the allowance.
    Vendor(Scale, Truth),
}

impl Bound {
    /// The largest error that passes.
    pub fn limit(&self) -> f64 {
        match self {
            Self::Exact(_) => 0.0,
            Self::Ulp(limit, _) => *limit,
            Self::Vendor(..) => 1.0,
        }
    }

    /// The true value, unless the result is exact.
    pub fn truth(&self) -> Option<&Truth> {
        match self {
            Self::Exact(_) => None,
            Self::Ulp(_, truth) | Self::Vendor(_, truth) => Some(truth),
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(_) => write!(formatter, "exact"),
            Self::Ulp(limit, _) => write!(formatter, "{limit} ulp"),
            Self::Vendor(..) => write!(formatter, "1 × vendor's"),
        }
    }
}

/// A row of the catalogue that still lacks its reference.
pub struct Row<S>(&'static Compiled, PhantomData<S>);

impl<S: Signature> Row<S> {
    pub(crate) fn new(compiled: &'static Compiled) -> Self {
        Self(compiled, PhantomData)
    }

    /// The function has one right answer, which `reference` computes by other means.
    #[inline(never)]
    pub fn exact(self, reference: S) -> Function {
        Function::new(self.0, Bound::Exact(Box::new(move |arguments, results| reference.on_rows(arguments, results))))
    }

    /// The function is within `limit` ulp of `truth`. An integer result must equal its true value.
    pub fn ulp(self, limit: f64, truth: Truth) -> Function {
        Function::new(self.0, Bound::Ulp(limit, truth))
    }

    /// The function is within NVIDIA's `allowance` of `truth`.
    pub fn vendor(self, allowance: Scale, truth: Truth) -> Function {
        Function::new(self.0, Bound::Vendor(allowance, truth))
    }
}

/// A function of imf.
///
/// Its cases are *rows* of words, one for each argument, laid end to end; so are its results.
pub struct Function {
    /// The path under `imf::`, with the format of a generic function: `fp16::hadd<f16>`.
    pub name: &'static str,
    /// The name of its [group](Self::group()), such as `elementary`.
    pub group: &'static str,
    pub(crate) in_group: Group,
    /// The type of each argument.
    pub arguments: &'static [Kind],
    /// The type of each result.
    pub results: &'static [Kind],
    /// How its results are judged.
    pub bound: Bound,
    /// The CUDA function that does the same job.
    pub cuda: Option<&'static str>,
    /// Whether that stores every result through a pointer, and returns none.
    pub cuda_stores: bool,
    /// The oldest architecture for which CUDA has it.
    pub cuda_from: u32,
    /// Whether it takes a slice, whose elements are the row's arguments.
    pub takes_slice: bool,
    /// Whether its common path reads a table.
    pub is_tabulated: bool,
    /// Whether its bound holds only with the recorded values of the approximations, and not with all that PTX allows.
    pub needs_recorded_estimates: bool,
    /// The heading under which its speed is summed up apart from its group's.
    pub apart: Option<&'static str>,
    /// The form in `imf::slice`. This and the next two need the feature `full`.
    pub slice: Option<OnColumns>,
    /// The form in `imf::slice::in_place`.
    pub in_place: Option<fn(&mut Column)>,
    /// A plain loop over the scalar function, for timing.
    pub scalar_loop: Option<OnColumns>,
    /// A user's function has no code here.
    scalar: Option<&'static dyn OnRows>,
    /// Each argument's range for speed and cost figures; empty if any moderate values will do.
    pub typical: &'static [(f64, f64)],
    /// Where the wide inputs of the cost model end, if they begin at zero.
    pub wide: Option<f64>,
    range: Range,
    pub(crate) monotone: &'static [(f32, f32)],
    pub(crate) screen: Option<fn(f64, usize) -> f64>,
    pub(crate) envelope: Option<Scale>,
    pub(crate) by_larger_part: bool,
    unit: Option<&'static str>,
    /// The format of its arguments and results, if that is narrower than their type.
    pub(crate) format: Option<Format>,
    pub(crate) reach: Option<Reach>,
    pub(crate) erratum: Option<f64>,
    is_proven: bool,
    pub(crate) flushing: bool,
    pub(crate) keeps_nan_bits: bool,
    pub(crate) cases: fn() -> Vec<u64>,
    pub(crate) shape: Option<fn(&mut [u64])>,
}

// A thousand rows call these, so inlining them would cost much of the crate's compile time.
/// What a row may add to its reference.
impl Function {
    /// Names the CUDA function that does the same job.
    #[inline(never)]
    pub fn cuda(self, name: &'static str) -> Self {
        Self { cuda: Some(name), ..self }
    }

    /// The same for one that stores every result through a pointer.
    #[inline(never)]
    pub fn cuda_storing(self, name: &'static str) -> Self {
        Self { cuda_stores: true, ..self.cuda(name) }
    }

    /// Says that CUDA has its function only from this architecture.
    #[inline(never)]
    pub fn cuda_from(self, arch: u32) -> Self {
        Self { cuda_from: arch, ..self }
    }

    /// Says that its common path reads a table, which a slice may do with narrower vectors.
    #[inline(never)]
    pub fn tabulated(self) -> Self {
        Self { is_tabulated: true, ..self }
    }

    /// Says that its bound rests on the recorded values of the approximations.
    #[inline(never)]
    pub fn on_recorded_estimates(self) -> Self {
        Self { needs_recorded_estimates: true, ..self }
    }

    /// Keeps it out of its group's mean, which a very slow peer would carry.
    #[inline(never)]
    pub fn apart(self, heading: &'static str) -> Self {
        Self { apart: Some(heading), ..self }
    }

    /// Makes the cost model's wide inputs run from zero to `end`, and not to ten times the typical ones.
    #[inline(never)]
    pub fn wide(self, end: f64) -> Self {
        Self { wide: Some(end), ..self }
    }

    /// Sets each argument's range for speed and cost figures.
    #[inline(never)]
    pub fn typical(self, ranges: &'static [(f64, f64)]) -> Self {
        assert_eq!(ranges.len(), self.arguments.len(), "{} needs one range for each argument", self.name);
        Self { typical: ranges, ..self }
    }

    /// States the true function's range, which no result may leave. A correctly rounded one cannot, and needs none.
    #[inline(never)]
    pub fn range(self, range: Range) -> Self {
        assert!(
            [1, self.results.len()].contains(&range.len()),
            "{} needs one range, or one for each result",
            self.name
        );
        Self { range, ..self }
    }

    /// Gives intervals on each of which the true function only rises or only falls, if the two half-lines are not such.
    #[inline(never)]
    pub fn monotone(self, intervals: &'static [(f32, f32)]) -> Self {
        assert!(intervals.iter().all(|(low, high)| low < high), "an interval of {} is empty", self.name);
        Self { monotone: intervals, ..self }
    }

    /// Gives the exhaustive sweep a quick `f64` value of the result with a given index, for arguments where the
    /// function changes too fast to be interpolated.
    #[inline(never)]
    pub fn screen(self, screen: fn(f64, usize) -> f64) -> Self {
        Self { screen: Some(screen), ..self }
    }

    /// Measures errors in the ulp of what `scale` returns, rather than of the true value. `unit` says so to the user.
    #[inline(never)]
    pub fn scaled(self, scale: Scale, unit: &'static str) -> Self {
        Self { envelope: Some(scale), unit: Some(unit), ..self }
    }

    /// [`scaled`](Self::scaled) by the envelope of a function that oscillates.
    #[inline(never)]
    pub fn envelope(self, envelope: Scale) -> Self {
        self.scaled(envelope, "the ulp of the function's envelope, where it oscillates")
    }

    /// Measures both parts of a complex result in the ulp of the larger one.
    #[inline(never)]
    pub fn by_larger_part(self) -> Self {
        assert_eq!(self.results.len(), 2, "{}'s result is not two parts", self.name);
        Self { by_larger_part: true, unit: Some("the ulp of the result's larger part"), ..self }
    }

    /// Refuses to judge the arguments for which the reference would take too long.
    #[inline(never)]
    pub fn reach(self, reach: Reach) -> Self {
        Self { reach: Some(reach), ..self }
    }

    /// Says that the GPU's own instruction misses NVIDIA's bound, and by what factor at most. Errors are still reported
    /// against the bound; only one beyond the hardware's is a fault of imf.
    #[inline(never)]
    pub fn erratum(self, factor: f64) -> Self {
        assert!(matches!(self.bound, Bound::Vendor(..)), "{}'s bound is not the vendor's", self.name);
        Self { erratum: Some(factor), ..self }
    }

    /// Says that `tools/proofs/` has a theorem of its bound.
    #[inline(never)]
    pub fn proven(self) -> Self {
        Self { is_proven: true, ..self }
    }

    /// Says that subnormal arguments and results count as zeros.
    #[inline(never)]
    pub fn flushing(self) -> Self {
        Self { flushing: true, ..self }
    }

    /// Says that a NaN result must match bit for bit.
    #[inline(never)]
    pub fn keeps_nan_bits(self) -> Self {
        Self { keeps_nan_bits: true, ..self }
    }

    /// Adds rows that are hard for this function to its standard inputs.
    #[inline(never)]
    pub fn cases(self, cases: fn() -> Vec<u64>) -> Self {
        Self { cases, ..self }
    }

    /// Lets `shape` adjust every generated row, to bound an order or to steer it to where the results are finite.
    #[inline(never)]
    pub fn shape(self, shape: fn(&mut [u64])) -> Self {
        Self { shape: Some(shape), ..self }
    }
}

impl Function {
    #[inline(never)]
    fn new(compiled: &'static Compiled, bound: Bound) -> Self {
        Self {
            takes_slice: compiled.shape == Some(Shape::Vector),
            scalar: Some(compiled.scalar),
            ..Self::without_code(compiled.name, compiled.group, compiled.arguments, compiled.results, bound)
        }
    }

    pub(crate) fn without_code(
        name: &'static str,
        group: Group,
        arguments: &'static [Kind],
        results: &'static [Kind],
        bound: Bound,
    ) -> Self {
        Self {
            name,
            group: group.name(),
            in_group: group,
            arguments,
            results,
            bound,
            cuda: None,
            cuda_stores: false,
            cuda_from: 0,
            takes_slice: false,
            is_tabulated: false,
            needs_recorded_estimates: false,
            apart: None,
            slice: None,
            in_place: None,
            scalar_loop: None,
            scalar: None,
            typical: &[],
            wide: None,
            range: &[],
            monotone: &[(f32::NEG_INFINITY, -0.0), (0.0, f32::INFINITY)],
            screen: None,
            envelope: None,
            by_larger_part: false,
            unit: None,
            format: None,
            reach: None,
            erratum: None,
            is_proven: false,
            flushing: false,
            keeps_nan_bits: false,
            cases: Vec::new,
            shape: None,
        }
    }

    /// Its group.
    pub fn group(&self) -> Group {
        self.in_group
    }

    /// What its aliases share with it: two names in a group are aliases if they stand for one CUDA function.
    pub fn identity(&self) -> impl Eq + std::hash::Hash + use<> {
        (self.in_group, self.cuda.unwrap_or(self.name), self.arguments, self.results)
    }

    /// Where its [monotony](crate::accuracy::count_breaks) is checked: nowhere, unless it is an inexact function from one `f32` to
    /// another with a slice form. `la` is left out, since its steps depend on the GPU, and `cr`, which has no break.
    pub fn monotone_intervals(&self) -> &'static [(f32, f32)] {
        let is_swept = self.arguments == [Kind::F32] && self.results == [Kind::F32] && self.slice.is_some();
        let is_left_out = matches!(self.in_group, Group::Cr | Group::Rounded);
        let may_break = !self.in_group.is_low_accuracy() && !is_left_out;
        let is_counted = matches!(self.bound, Bound::Ulp(..)) && may_break;
        if is_swept && is_counted { self.monotone } else { &[] }
    }

    /// The ends of a result's [range](Self::range), rounded to its format, if the row states one.
    pub fn range_of(&self, result: usize) -> Option<(f64, f64)> {
        let (&(low, high), kind) = (self.range.iter().cycle().nth(result)?, self.results[result]);
        let round = |end| value::to_f64(kind, value::from_f64(kind, end));
        Some((round(low), round(high)))
    }

    /// The least number of inputs behind a committed figure that is not exhaustive. MPC is far slower than MPFR.
    pub fn recorded_search(&self) -> u64 {
        if self.in_group == Group::Complex { 10_000_000 } else { 100_000_000 }
    }

    /// Whether its bound is checked by machine, as far as `docs/proofs.md` says.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// The largest error that is no fault of imf.
    pub fn limit(&self) -> f64 {
        self.erratum.unwrap_or(self.bound.limit())
    }

    /// The unit of its errors and its bound, unless that is always the ulp of the true value. Whatever shows such an
    /// error must show this too.
    pub fn unit(&self) -> Option<&'static str> {
        if matches!(self.bound, Bound::Vendor(..)) {
            Some("shares of what NVIDIA allows at that input")
        } else {
            self.unit
        }
    }

    /// Fails at once if a row is beyond the reach of the reference.
    pub fn check_reach(&self, arguments: &[u64]) -> anyhow::Result<()> {
        let Some(reach) = self.reach else { return Ok(()) };
        for row in arguments.chunks(self.arguments.len()) {
            let values: Vec<f64> = self.arguments.iter().zip(row).map(|(&kind, &x)| value::to_f64(kind, x)).collect();
            reach(&values).map_err(|reason| Refusal::new(self, row, &reason))?;
        }
        Ok(())
    }

    /// The number of rows in `arguments`. A function without arguments has one case.
    pub fn rows(&self, arguments: &[u64]) -> usize {
        arguments.len().checked_div(self.arguments.len()).unwrap_or(1)
    }

    /// One row of `arguments`.
    pub fn row<'a>(&self, arguments: &'a [u64], row: usize) -> &'a [u64] {
        &arguments[row * self.arguments.len()..][..self.arguments.len()]
    }

    /// The scalar function's results on the host; for a [`Reference`](crate::Reference)'s, the true values, rounded.
    pub fn evaluate(&self, arguments: &[u64]) -> Vec<u64> {
        let mut results = vec![0; self.rows(arguments) * self.results.len()];
        match self.scalar {
            Some(scalar) => scalar.on_rows(arguments, &mut results),
            None => {
                (0..).zip(&mut results).for_each(|(row, result)| *result = self.rounded_truth(self.row(arguments, row)))
            }
        }
        results
    }

    /// A column of zeros for each result.
    pub fn output_columns(&self, rows: usize) -> Vec<Column> {
        self.results.iter().map(|&kind| Column::zeros(kind, rows)).collect()
    }

    /// The slice form's results, if it has one.
    pub fn evaluate_slice(&self, arguments: &[u64]) -> Option<Vec<u64>> {
        let slice = self.slice?;
        let mut outputs = self.output_columns(self.rows(arguments));
        slice(&Column::split(self.arguments, arguments), &mut outputs);
        Some(Column::join(&outputs))
    }

    /// The rows in which two sets of results differ by more than the choice of NaN.
    pub fn differences<'a>(&'a self, ours: &'a [u64], theirs: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
        assert_eq!(ours.len(), theirs.len());
        let differ = |(kind, (&a, &b)): (&Kind, (&u64, &u64))| {
            a != b && (self.keeps_nan_bits || kind.canonical(a) != kind.canonical(b))
        };
        let rows = ours.chunks(self.results.len()).zip(theirs.chunks(self.results.len())).enumerate();
        let rows = rows.take(if ours == theirs { 0 } else { usize::MAX });
        rows.filter(move |(_, (a, b))| self.results.iter().zip(a.iter().zip(*b)).any(differ)).map(|(row, _)| row)
    }

    /// Describes the first difference between two sets of results, if there is one.
    pub fn first_difference(&self, arguments: &[u64], expected: &[u64], found: &[u64]) -> Option<String> {
        let row = self.differences(expected, found).next()?;
        let show = |results: &[u64]| value::show_row(self.results, &results[row * self.results.len()..]);
        let arguments = value::show_row(self.arguments, self.row(arguments, row));
        Some(format!("{}({arguments}): expected {}, found {}", self.name, show(expected), show(found)))
    }

    /// Whether the function is built on the hardware's approximations, whose bits NVIDIA does not promise.
    pub fn is_approximate(&self) -> bool {
        self.group().is_low_accuracy() || matches!(self.bound, Bound::Vendor(..))
    }

    /// The name of its kernel.
    pub fn kernel(&self) -> String {
        format!("kernel_{}", self.name.replace("::", "_").replace('<', "_").replace('>', ""))
    }

    /// The name of the kernel `(rows, rounds, zero)` that calls it twice a round, for timing.
    pub fn loop_kernel(&self) -> String {
        format!("loop_{}", self.kernel())
    }

    /// Its type, as in `(f32, f32) -> f32`.
    pub fn signature(&self) -> String {
        signature(self.arguments, self.results)
    }
}

pub(crate) fn signature(arguments: &[Kind], results: &[Kind]) -> String {
    let list = |kinds: &[Kind]| kinds.iter().map(|&kind| value::type_name(kind)).collect::<Vec<_>>().join(", ");
    let results = if results.len() == 1 { list(results) } else { format!("({})", list(results)) };
    format!("({}) -> {results}", list(arguments))
}
