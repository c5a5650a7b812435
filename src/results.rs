//! The measurements committed under `evidence/results/`: one JSON line for each function, sorted by name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use device_host::cost::{Class, Cost, KernelTime, Libdevice, Range, Time, black_scholes};
use device_host::runner::{Host, Runner};
use device_host::{Function, rows};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::workloads::Comparison;

/// One function's line in a file of results.
pub trait Record: Serialize + DeserializeOwned {
    /// The file's name.
    const FILE: &'static str;

    /// The function's name in the catalogue.
    fn function(&self) -> &str;
}

macro_rules! record {
    ($($type:ident $(.$field:tt)? in $file:literal),+) => {$(
        impl Record for $type {
            const FILE: &'static str = $file;

            fn function(&self) -> &str {
                &self$(.$field)?.function
            }
        }
    )+};
}

record!(Accuracy in "accuracy.jsonl", Digest in "digests.jsonl", Costs in "cost.jsonl", Timing in "gpu-timing.jsonl");
record!(Times in "speed.jsonl", Modelled in "gpu-model.jsonl", Monotony in "monotony.jsonl");
record!(SumTimes in "sums.jsonl", HardInputs in "hard-inputs.jsonl", BlackScholes in "black-scholes.jsonl");
record!(RowCost in "rows.jsonl", MergeCost in "merges.jsonl");
record!(OfArrays.0 in "gpu-arrays.jsonl", Comparison in "kernels.jsonl", KernelTiming.0 in "gpu-kernels.jsonl");

/// How the inputs of a measurement were chosen.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Every input.
    Exhaustive,
    /// Samples, then a climb from the worst.
    Searched,
    /// Edges, and spaced and random inputs.
    Sampled,
    /// The rows of a file.
    Given,
}

/// A function's error.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Accuracy {
    pub function: String,
    /// Where it ran.
    pub on: String,
    pub method: Method,
    pub inputs: u64,
    /// The largest error, or nothing if a result was plainly wrong.
    pub max: Option<f64>,
    pub mean: Option<f64>,
    /// The bit patterns of the worst arguments.
    pub worst: Vec<String>,
    pub bound: String,
    pub passed: bool,
    /// The digest of the code that was measured. It shows a stale record, unless the change moved none of its results.
    pub digest: String,
}

/// The worst inputs that searches have found for a function, in any version of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HardInputs {
    function: String,
    /// Each row's bit patterns.
    rows: BTreeSet<Vec<String>>,
}

impl HardInputs {
    /// The function's rows, as they were when this program was built.
    pub fn embedded(function: &Function) -> Result<Vec<u64>> {
        let all = parse::<Self>(include_str!("../evidence/results/hard-inputs.jsonl"))?;
        let rows = all.get(function.name).into_iter().flat_map(|record| &record.rows);
        Ok(rows.map(|row| rows::parse(function.arguments, row)).collect::<Result<Vec<_>>>()?.concat())
    }

    /// Adds a row to the committed ones.
    pub fn keep(function: &Function, row: &[String]) -> Result<()> {
        let mut rows = load::<Self>()?.remove(function.name).map(|record| record.rows).unwrap_or_default();
        rows.insert(row.to_vec());
        store([Self { function: function.name.to_owned(), rows }])
    }
}

/// The fingerprint of a function's results on fixed inputs.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Digest {
    pub function: String,
    pub digest: String,
}

/// The instructions that one call issues, beside CUDA's.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Costs {
    pub function: String,
    pub imf: Cost,
    pub cuda: Option<Cost>,
}

impl Costs {
    /// imf's cost over CUDA's.
    pub fn ratio(&self) -> Option<f64> {
        self.cuda.as_ref().map(|cuda| self.imf.slots / cuda.slots)
    }
}

/// A function's times by the cost model, beside CUDA's. `imf` and `cuda` are for an H100.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Modelled {
    pub function: String,
    pub imf: Time,
    pub cuda: Option<Time>,
    pub low_rate: Option<Pair>,
}

/// The same for several values at a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OfArrays(pub Modelled);

/// imf's time and CUDA's on one class of GPU.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Pair {
    pub imf: Time,
    pub cuda: Option<Time>,
}

impl Modelled {
    /// The times of both classes.
    pub fn new(function: &Function, h100: Pair, low_rate: Pair) -> Self {
        Self { function: function.name.to_owned(), imf: h100.imf, cuda: h100.cuda, low_rate: Some(low_rate) }
    }

    /// imf's time and CUDA's, if the class is recorded.
    pub fn sides(&self, class: Class) -> Option<(&Time, Option<&Time>)> {
        match class {
            Class::H100 => Some((&self.imf, self.cuda.as_ref())),
            Class::LowRate => self.low_rate.as_ref().map(|pair| (&pair.imf, pair.cuda.as_ref())),
        }
    }

    /// imf's time over CUDA's, on a class of GPU and a range of inputs.
    pub fn ratio_in(&self, class: Class, range: Range) -> Option<f64> {
        let (imf, cuda) = self.sides(class)?;
        Some(imf.on(range)? / cuda?.on(range)?)
    }

    /// That ratio on an H100.
    pub fn ratio(&self, range: Range) -> Option<f64> {
        self.ratio_in(Class::H100, range)
    }
}

/// The time for each term of the exact sum, and then of a plain one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SumTimes {
    /// The type of the terms, and how they are drawn.
    pub function: String,
    /// The processor.
    pub on: String,
    /// Nanoseconds on it.
    pub host: [f64; 2],
    /// Slots on an H100, by the cost model.
    pub slots: [f64; 2],
    /// The slots for which that card waits for a term.
    pub memory: f64,
    /// Slots on a low-rate GPU, by the cost model.
    pub low_rate_slots: [f64; 2],
}

/// The modelled cost of a kernel on rows, and then of its twin with plain reductions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct RowCost {
    pub function: String,
    /// For each value, on an H100.
    pub slots: [f64; 2],
    pub registers: [u32; 2],
}

/// What merging exact sums takes a thread.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct MergeCost {
    pub function: String,
    /// In `f32`, and in `f64`.
    pub instructions: [f64; 2],
}

/// The modelled time of the Black-Scholes kernel with one libdevice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct BlackScholes {
    /// Whose functions it calls: one of [`LIBRARIES`](Self::LIBRARIES).
    pub function: String,
    pub h100: KernelTime,
    pub low_rate: KernelTime,
}

impl BlackScholes {
    /// NVIDIA's libdevice, and imf's two.
    pub const LIBRARIES: [&str; 3] = ["cuda", "imf", "imf::cr"];

    /// A record for each, with imf's files from this folder.
    pub fn measure(folder: &Path) -> Result<Vec<Self>> {
        let files = [Libdevice::Nvidia, Libdevice::Imf(folder), Libdevice::CorrectlyRounded(folder)];
        let record = |(name, file): (&str, _)| {
            let [h100, low_rate] = [Class::H100, Class::LowRate].map(|class| black_scholes(file, class));
            Ok(Self { function: name.to_owned(), h100: h100?, low_rate: low_rate? })
        };
        Self::LIBRARIES.into_iter().zip(files).map(record).collect()
    }
}

/// A function's time on a GPU, beside CUDA's: picoseconds for each call, with the whole device busy.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Timing {
    pub function: String,
    pub on: String,
    pub imf: f64,
    pub cuda: Option<f64>,
}

/// The same for each thread of a whole kernel.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KernelTiming(pub Timing);

impl Timing {
    /// imf's time over CUDA's.
    pub fn ratio(&self) -> Option<f64> {
        self.cuda.map(|cuda| self.imf / cuda)
    }
}

/// How often an `f32` function steps the wrong way from one input to the next, where the true function is monotone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Monotony {
    pub function: String,
    pub breaks: u64,
    /// The bit pattern of the least input from which such a step starts.
    pub first: Option<String>,
    /// The digest of the code that was measured.
    pub digest: String,
}

impl Monotony {
    /// The record of one function.
    pub fn new(function: &Function, breaks: u64, first: Option<String>, digest: String) -> Self {
        Self { function: function.name.to_owned(), breaks, first, digest }
    }
}

/// A function's times on the host, and its peers'.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Times {
    pub function: String,
    /// The processor.
    pub on: String,
    /// Nanoseconds for each element, by the name of the implementation and of its inputs.
    pub times: BTreeMap<String, f64>,
    /// The digest of the code that was timed.
    pub digest: String,
}

impl Times {
    /// The record of one function.
    pub fn new(function: &Function, processor: &str, times: BTreeMap<String, f64>) -> Result<Self> {
        let digest = show_digest(Host.digest(function)?);
        Ok(Self { function: function.name.to_owned(), on: processor.to_owned(), times, digest })
    }
}

/// A digest as the files hold it.
pub fn show_digest(digest: u64) -> String {
    format!("{digest:016x}")
}

/// A complaint, unless the runner gives the function's digest.
pub fn digest_difference(
    digests: &BTreeMap<String, Digest>,
    function: &Function,
    runner: &dyn Runner,
) -> Result<Option<String>> {
    let found = show_digest(runner.digest(function)?);
    let agrees = digests.get(function.name).is_some_and(|committed| committed.digest == found);
    Ok((!agrees).then(|| format!("{} misses its committed digest", function.name)))
}

/// The committed digests, as they were when this program was built.
pub fn embedded_digests() -> Result<BTreeMap<String, Digest>> {
    parse(include_str!("../evidence/results/digests.jsonl"))
}

fn path<R: Record>() -> PathBuf {
    PathBuf::from("evidence/results").join(R::FILE)
}

fn parse<R: Record>(text: &str) -> Result<BTreeMap<String, R>> {
    let mut records = BTreeMap::new();
    for record in serde_json::Deserializer::from_str(text).into_iter::<R>() {
        let record = record?;
        if let Some(twin) = records.insert(record.function().to_owned(), record) {
            bail!("{} has two lines", twin.function());
        }
    }
    Ok(records)
}

/// The records of one file, by function. The current directory must be the project's root.
pub fn load<R: Record>() -> Result<BTreeMap<String, R>> {
    let context = || format!("cannot read {} (this command runs in the project's root)", path::<R>().display());
    parse(&fs::read_to_string(path::<R>()).with_context(context)?).with_context(context)
}

/// The text of a file with these records.
pub fn to_lines<'a, R: Record + 'a>(records: impl IntoIterator<Item = &'a R>) -> Result<String> {
    records.into_iter().map(|record| Ok(serde_json::to_string(record)? + "\n")).collect()
}

/// Replaces these functions' records, and keeps the others.
pub fn store<R: Record>(records: impl IntoIterator<Item = R>) -> Result<()> {
    let mut all = load::<R>()?;
    all.extend(records.into_iter().map(|record| (record.function().to_owned(), record)));
    fs::write(path::<R>(), to_lines(all.values())?).with_context(|| format!("cannot write {}", path::<R>().display()))
}
