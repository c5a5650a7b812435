//! `imf-lab digests`.

use anyhow::{Result, ensure};
use device_host::Function;
use device_host::instruction_digests::{RANGES, digest, instruction};
use device_host::runner::Runner;
use imf_lab::results::{self, Digest, show_digest};

use super::Selection;
use crate::output::{Output, progress, table};
use crate::place::Place;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Where to run
    #[arg(long, default_value = "host")]
    on: Place,
    /// Update evidence/results/digests.jsonl
    #[arg(long)]
    record: bool,
    /// Instead, print the digests of the approximate instructions, as evidence/recordings/h200/digests.txt holds them
    #[arg(long, conflicts_with = "record")]
    instructions: bool,
    /// Leave out the instructions' digests of all 2^32 inputs, which take minutes
    #[arg(long, requires = "instructions")]
    short: bool,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let functions = arguments.selection.functions()?;
    let (place, runner) = arguments.on.open()?;
    if arguments.instructions {
        let lines = instruction_lines(&functions, runner.as_ref(), arguments.short)?;
        let title = format!("# Digests of outputs on {place}, in hexadecimal; docs/approximations.md defines them.");
        let text = format!("{title}\n# instruction, first input, last input, digest\n{}", lines.join("\n"));
        return output.print(&lines, text);
    }
    let digests = functions
        .iter()
        .map(|function| {
            Ok(Digest { function: function.name.to_owned(), digest: show_digest(runner.digest(function)?) })
        })
        .collect::<Result<Vec<_>>>()?;
    if arguments.record {
        results::store(digests.clone())?;
    }
    output
        .print(&digests, table(["function", "digest"], digests.iter().map(|d| [d.function.clone(), d.digest.clone()])))
}

fn instruction_lines(functions: &[&Function], runner: &dyn Runner, short: bool) -> Result<Vec<String>> {
    let instructions: Vec<_> =
        functions.iter().filter_map(|&function| Some((function, instruction(function)?))).collect();
    ensure!(!instructions.is_empty(), "none of these functions is an approximate instruction, such as `native::exp2`");
    let mut lines = Vec::new();
    for (function, name) in progress("instructions", instructions.len() as u64).wrap_iter(instructions.into_iter()) {
        for inputs in RANGES.into_iter().skip(short.into()) {
            let (first, last) = (*inputs.start(), *inputs.end());
            lines.push(format!("{name} {first:08x} {last:08x} {}", show_digest(digest(function, runner, inputs)?)));
        }
    }
    Ok(lines)
}
