//! `imf-lab monotony`.

use anyhow::{Result, ensure};
use device_host::runner::{Host, Runner};
use device_host::{Function, Kind, accuracy, value};
use imf_lab::results::{self, Monotony, show_digest};

use super::Selection;
use crate::output::{Output, progress, table};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Update evidence/results/monotony.jsonl
    #[arg(long)]
    record: bool,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let mut functions = arguments.selection.functions()?;
    functions.retain(|function| !function.monotone_intervals().is_empty());
    ensure!(
        !functions.is_empty(),
        "none of these is an inexact function of one f32 with a slice form, outside la and nn"
    );
    let mut records = Vec::new();
    for function in progress("functions", functions.len() as u64).wrap_iter(functions.iter()) {
        let record = measure(function)?;
        // Stored one by one, so that an interrupted run keeps what it found.
        if arguments.record {
            results::store([record.clone()])?;
        }
        records.push(record);
    }
    let row = |record: &Monotony| {
        [record.function.clone(), record.breaks.to_string(), record.first.clone().unwrap_or("-".to_owned())]
    };
    output.print(&records, table(["function", "steps the wrong way", "the first starts at"], records.iter().map(row)))
}

fn measure(function: &Function) -> Result<Monotony> {
    let found = accuracy::count_breaks(function, &Host, function.monotone_intervals())?;
    let first = found.first.first().map(|&word| value::show_bits(Kind::F32, word));
    Ok(Monotony::new(function, found.breaks, first, show_digest(Host.digest(function)?)))
}
