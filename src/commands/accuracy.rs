//! `imf-lab accuracy`.

use std::path::PathBuf;
use std::slice;

use anyhow::{Result, ensure};
use device_host::accuracy::{self, Tally};
use device_host::runner::{InRange, Runner};
use device_host::{Function, catalogue, inputs, value};
use fastrand::Rng;
use imf_lab::results::{self, Accuracy, HardInputs, Method, show_digest};

use super::Selection;
use super::cases::Files;
use crate::output::{Output, number, progress, table, unit_notes};
use crate::place::Place;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Where to run; several places are separated by commas
    #[arg(long, value_delimiter = ',', default_value = "host")]
    on: Vec<Place>,
    /// How many spaced and how many random inputs to take, beside the edges
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    samples: u32,
    /// The seed of the random inputs
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Take the inputs from a file, one case on each line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["exhaustive", "record", "samples"])]
    inputs: Option<PathBuf>,
    /// Take every input, where the arguments have 32 bits or fewer
    #[arg(long)]
    exhaustive: bool,
    /// Take this many more inputs, climbing from the worst; with --exhaustive, only where a sweep is impossible
    #[arg(long, value_name = "COUNT")]
    search: Option<u64>,
    /// Update evidence/results/accuracy.jsonl; without --search, implies --exhaustive --search 100000000 (a tenth of that for `complex`)
    #[arg(long)]
    record: bool,
    #[command(flatten)]
    files: Files,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let functions = arguments.selection.functions()?;
    ensure!(arguments.inputs.is_some() || arguments.files == Files::default(), "the options for files need --inputs");
    if arguments.exhaustive && arguments.search.is_none() && !arguments.record {
        for function in &functions {
            let name = function.name;
            ensure!(
                accuracy::sweep_size(function).is_some(),
                "{name} has too many inputs to sweep: add --search COUNT"
            );
        }
    }
    let places = arguments.on.iter().map(|place| place.open()).collect::<Result<Vec<_>>>()?;
    let mut records = Vec::new();
    let bar = progress("functions", functions.len() as u64);
    for function in bar.wrap_iter(functions.iter()) {
        for (place, runner) in &places {
            let (method, tally) = measure(arguments, function, &InRange(runner.as_ref()))?;
            let record = record(function, place, runner.as_ref(), method, &tally)?;
            // Stored one by one, so that an interrupted run keeps what it found.
            if arguments.record {
                results::store([record.clone()])?;
                // An exact function that is never wrong has no worst input.
                if method == Method::Searched && !record.worst.is_empty() {
                    HardInputs::keep(function, &record.worst)?;
                }
            }
            records.push(record);
        }
    }
    bar.finish_and_clear();
    output.print(&records, format!("{}{}", show(&records), unit_notes(functions)))?;
    verdict(&records)
}

fn measure(arguments: &Arguments, function: &Function, runner: &dyn Runner) -> Result<(Method, Tally)> {
    let exhaustive = arguments.exhaustive || arguments.record && arguments.search.is_none();
    if let Some(size) = accuracy::sweep_size(function).filter(|_| exhaustive) {
        let bar = progress(function.name, size);
        return Ok((Method::Exhaustive, accuracy::sweep(function, runner, &|done| bar.inc(done))?));
    }
    let (method, rows) = match &arguments.inputs {
        Some(path) => {
            (Method::Given, arguments.files.open(slice::from_ref(path), function, &[])?.next_rows(usize::MAX)?)
        }
        None => (Method::Sampled, inputs::standard(function, arguments.samples as usize, arguments.seed)),
    };
    let mut tally = accuracy::measure(function, runner, &rows)?;
    let Some(count) = arguments.search.max(arguments.record.then_some(function.recorded_search())) else {
        return Ok((method, tally));
    };
    if arguments.inputs.is_none() {
        tally = tally.merge(accuracy::measure(function, runner, &HardInputs::embedded(function)?)?);
    }
    let (bar, rng) = (progress(function.name, count), &mut Rng::with_seed(arguments.seed));
    let found = accuracy::search(function, runner, count, tally.clone(), rng, &|done| bar.inc(done))?;
    Ok((Method::Searched, tally.merge(found)))
}

pub fn record(
    function: &Function,
    place: &str,
    runner: &dyn Runner,
    method: Method,
    tally: &Tally,
) -> Result<Accuracy> {
    // Upward, so that a figure never claims more than was found.
    let figure = |error: f64| error.is_finite().then(|| (error * 1e4).ceil() / 1e4);
    Ok(Accuracy {
        function: function.name.to_owned(),
        on: place.to_owned(),
        method,
        inputs: tally.count,
        max: figure(tally.max),
        mean: figure(tally.mean()),
        worst: function.arguments.iter().zip(&tally.worst).map(|(&kind, &word)| value::show_bits(kind, word)).collect(),
        bound: function.bound.to_string(),
        passed: tally.passes(function),
        digest: show_digest(runner.digest(function)?),
    })
}

pub fn show(records: &[Accuracy]) -> comfy_table::Table {
    let row = |record: &Accuracy| {
        [
            record.function.clone(),
            record.on.clone(),
            record.inputs.to_string(),
            if record.max.is_some() { number(record.max, 4) } else { "wrong".to_owned() },
            number(record.mean, 4),
            record.worst.join(" "),
            record.bound.clone(),
            status(record).to_owned(),
        ]
    };
    table(["function", "on", "inputs", "largest", "mean", "worst input", "bound", ""], records.iter().map(row))
}

fn status(record: &Accuracy) -> &'static str {
    let bound = catalogue::find(&record.function).map(|function| function.bound.limit());
    match record.max {
        _ if !record.passed => "BROKEN",
        Some(max) if bound.is_ok_and(|bound| max > bound) => "hardware erratum",
        _ => "ok",
    }
}

pub fn verdict(records: &[Accuracy]) -> Result<()> {
    let broken = records.iter().filter(|record| !record.passed);
    let broken: Vec<_> = broken.map(|record| format!("{} on {}", record.function, record.on)).collect();
    ensure!(broken.is_empty(), "the bound is broken by {}", broken.join(", "));
    Ok(())
}
