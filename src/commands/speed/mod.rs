//! `imf-lab speed`.

mod interfaces;
mod race;
pub mod show;
mod unusual;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use device_host::peers::{self, CLibrary, Exact, Loop, Vectors};
use device_host::{Column, Function, Group, OnColumns, inputs};
use imf::dispatch::{self, Level};
use imf_lab::results::{self, Times};

use self::race::Race;
use super::Selection;
use crate::output::{Output, progress};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Instead, time slices of 10^8 elements beside a plain copy
    #[arg(long, conflicts_with = "record")]
    large: bool,
    /// Instead, time scalar calls and slices from Rust and from C at three sizes, with the library that `./dev dist` builds
    #[arg(long, value_name = "libimf.so", conflicts_with_all = ["record", "large"])]
    interfaces: Option<PathBuf>,
    /// Update evidence/results/speed.jsonl, with the times on 10^8 elements for a few functions
    #[arg(long)]
    record: bool,
}

/// Enough elements that a branch predictor cannot learn them all, and few enough to stay in the cache.
const ELEMENTS: usize = 8192;
const ROUNDS: usize = 60;
const LARGE: usize = 100_000_000;
const RECORDED_LARGE: [&str; 6] = ["expf", "exp", "logf", "pow", "sinf", "sin"];

/// The levels that have vectors, each with its name in the records.
const LEVELS: [(Level, &str); 2] = [(Level::Avx512, "AVX-512"), (Level::Avx2, "AVX2")];

/// Nanoseconds for each element, by the name of the implementation and its inputs.
type Nanoseconds = BTreeMap<String, f64>;

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let mut functions = arguments.selection.functions()?;
    functions.retain(|function| function.slice.is_some());
    ensure!(!functions.is_empty(), "none of these functions has a slice form");
    let processor = processor();
    let each = |measure: &dyn Fn(&Function) -> Result<Nanoseconds>| -> Result<Vec<_>> {
        let functions = progress("timing", functions.len() as u64).wrap_iter(functions.iter());
        functions.map(|function| Times::new(function, &processor, measure(function)?)).collect()
    };
    if arguments.large {
        let records = each(&|function| Ok(large(function)))?;
        let table = show::columns(&records, &["imf slice", "copy"]);
        return output.print(&records, format!("{table}\nNanoseconds for each of 10^8 elements, on {processor}."));
    }
    if let Some(library) = &arguments.interfaces {
        let library = CLibrary::open(library)?;
        let records = each(&|function| interfaces::time(function, &library))?;
        let table = interfaces::show(&records)?;
        return output.print(&records, format!("{table}\nOn {processor}."));
    }
    // SVML is a download apart, and has no directed arithmetic or conversions.
    let needs_svml = functions.iter().any(|function| !matches!(function.group(), Group::Rounded | Group::Convert));
    let (sleef, svml) = (&Vectors::sleef()?, needs_svml.then(Vectors::svml).transpose()?);
    let records = each(&|function| {
        let mut times = typical(function, sleef, svml.as_ref())?;
        times.extend(Exact::find(function).into_iter().flat_map(|exact| exact_operation(function, exact)));
        times.extend(unusual(function, sleef));
        if arguments.record && RECORDED_LARGE.contains(&function.name) {
            times.extend(large(function).into_iter().map(|(name, time)| (format!("{name}, 10^8"), time)));
        }
        Ok(times)
    })?;
    if arguments.record {
        results::store(records.clone())?;
    }
    let tables = [show::typical(&records), show::unusual(&records), show::exact(&records), show::large(&records)];
    let tables = tables.into_iter().chain([show::typical_ratios(&records)?, show::unusual_ratios(&records)?]);
    let tables: Vec<_> = tables.filter(|table| !table.is_empty()).map(|table| table.to_string()).collect();
    output.print(&records, format!("{}\nTimes are nanoseconds for each element, on {processor}.", tables.join("\n\n")))
}

pub fn processor() -> String {
    let description = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = description.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    model.map_or(std::env::consts::ARCH, |(_, name)| name.trim()).to_owned()
}

fn levels() -> impl Iterator<Item = (Level, &'static str)> {
    LEVELS.into_iter().filter(|&(level, _)| level <= dispatch::level())
}

fn ours(form: Option<OnColumns>) -> Option<Loop> {
    Some(Box::new(form?))
}

fn typical_columns(function: &Function, count: usize) -> Vec<Column> {
    Column::split(function.arguments, &inputs::typical(function, count))
}

fn typical(function: &Function, sleef: &Vectors, svml: Option<&Vectors>) -> Result<Nanoseconds> {
    let inputs = typical_columns(function, ELEMENTS);
    let mut race = scalar_race(function, &inputs);
    for (level, set) in levels() {
        race.enter(format!("imf {set}"), level, &inputs, ours(function.slice));
        race.enter(format!("SLEEF {set}"), level, &inputs, sleef.find(function, level));
        race.enter(format!("SVML {set}"), level, &inputs, svml.and_then(|svml| svml.find(function, level)));
    }
    race.enter("imf slice", dispatch::level(), &inputs, ours(function.slice));
    race.enter("CORE-MATH", dispatch::level(), &inputs, peers::core_math(function)?);
    Ok(race.run(function, ELEMENTS, ROUNDS))
}

fn scalar_race<'a>(function: &Function, inputs: &'a [Column]) -> Race<'a> {
    let (mut race, widest) = (Race::default(), dispatch::level());
    race.enter("imf scalar", widest, inputs, ours(function.scalar_loop));
    race.enter("libm", widest, inputs, peers::libm(function));
    race.enter("std", widest, inputs, peers::std(function));
    race
}

/// The times of imf's, the `libm` crate's and std's scalar calls.
pub fn scalar_times(function: &Function) -> [Option<f64>; 3] {
    let times = scalar_race(function, &typical_columns(function, ELEMENTS)).run(function, ELEMENTS, ROUNDS / 4);
    ["imf scalar", "libm", "std"].map(|name| times.get(name).copied())
}

/// imf and SLEEF on the same unusual inputs, at the widest level. Some take a hundred times as long as typical ones.
fn unusual(function: &Function, sleef: &Vectors) -> Nanoseconds {
    // Those of a few instructions treat all inputs alike.
    if function.arguments[0].fraction_bits().is_none() || matches!(function.group(), Group::Convert | Group::Fp16) {
        return Nanoseconds::new();
    }
    let sets = unusual::SETS.map(|(percent, values)| {
        (values.label(percent), Column::split(function.arguments, &values.rows(function, ELEMENTS, percent)))
    });
    let (mut race, widest) = (Race::default(), dispatch::level());
    for (set, inputs) in &sets {
        race.enter(format!("imf {set}"), widest, inputs, ours(function.slice));
        race.enter(format!("SLEEF {set}"), widest, inputs, sleef.find(function, widest));
    }
    race.run(function, ELEMENTS, ROUNDS / 6)
}

fn exact_operation(function: &Function, exact: Exact) -> Nanoseconds {
    let (inputs, mut race) = (Exact::inputs(function, ELEMENTS), Race::default());
    race.enter(exact.peer, dispatch::level(), &inputs, Some(exact.theirs));
    race.enter("imf", dispatch::level(), &inputs, Some(exact.ours));
    race.run(function, ELEMENTS, ROUNDS / 2)
}

fn large(function: &Function) -> Nanoseconds {
    let inputs: Vec<_> = typical_columns(function, LARGE / 1000).iter().map(|column| column.repeat(1000)).collect();
    let mut race = Race::default();
    race.enter("imf slice", dispatch::level(), &inputs, ours(function.slice));
    race.enter("copy", dispatch::level(), &inputs, ours(Some(copy)));
    race.run(function, LARGE, 2)
}

/// Moves as many bytes as the function must, with ordinary stores and next to no arithmetic.
fn copy(inputs: &[Column], outputs: &mut [Column]) {
    for index in 0..inputs.len().max(outputs.len()) {
        let (input, output) = (&inputs[index % inputs.len()], &mut outputs[index % outputs.len()]);
        output.bytes_mut().iter_mut().zip(input.bytes()).for_each(|(to, from)| *to = !from);
    }
}
