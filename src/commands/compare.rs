//! `imf-lab compare`.

use anyhow::{Result, ensure};
use device_host::runner::{Host, Runner};
use device_host::{Bound, Function, accuracy, inputs, libdevice};
use serde::Serialize;

use super::Selection;
use crate::output::{Output, progress, show_error, table, unit_notes};
use crate::place::Place;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// How many typical, spaced and random inputs each function gets
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    samples: u32,
    /// Where libdevice runs
    #[arg(long, default_value = "device")]
    on: Place,
}

#[derive(Serialize)]
struct Comparison {
    function: &'static str,
    /// Where CUDA's function ran.
    on: String,
    imf: Errors,
    cuda: Errors,
}

#[derive(Serialize)]
struct Errors {
    /// The largest error on the typical inputs.
    typical: f64,
    /// The share of the standard inputs, which are the edges and hard cases, with an error beyond imf's bound.
    beyond_bound: f64,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let mut functions = arguments.selection.functions()?;
    functions.retain(|function| matches!(function.bound, Bound::Ulp(..)) && function.cuda.is_some());
    ensure!(!functions.is_empty(), "none of these functions has both a bound in ulp and a peer in CUDA");
    functions.iter().copied().try_for_each(libdevice::check_headers)?;
    let ((place, cuda), samples) = (arguments.on.open_libdevice(&functions)?, arguments.samples as usize);
    let mut comparisons = Vec::new();
    for function in progress("functions", functions.len() as u64).wrap_iter(functions.iter()) {
        let (imf, cuda) = (errors(function, &Host, samples)?, errors(function, cuda.as_ref(), samples)?);
        comparisons.push(Comparison { function: function.name, on: place.clone(), imf, cuda });
    }
    let row = |Comparison { function, imf, cuda, .. }: &Comparison| {
        let share = |errors: &Errors| format!("{:.2}%", 100.0 * errors.beyond_bound);
        [function.to_string(), show_error(imf.typical), show_error(cuda.typical), share(imf), share(cuda)]
    };
    let header = ["function", "largest on typical inputs", "CUDA's", "hard inputs beyond the bound", "CUDA's"];
    let table = table(header, comparisons.iter().map(row));
    output.print(&comparisons, format!("{table}\nCUDA's functions ran on {place}.{}", unit_notes(functions)))
}

fn errors(function: &Function, runner: &dyn Runner, samples: usize) -> Result<Errors> {
    let typical = accuracy::measure(function, runner, &inputs::typical(function, samples))?.max;
    let hard = inputs::standard(function, samples, 0);
    let (_, verdicts) = accuracy::verdicts(function, &hard, &runner.run(function, &hard)?)?;
    let beyond = verdicts.iter().filter(|verdict| verdict.error > function.limit()).count();
    Ok(Errors { typical, beyond_bound: beyond as f64 / verdicts.len() as f64 })
}
