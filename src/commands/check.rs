//! `imf-lab check`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use device_host::runner::Simulator;
use imf_lab::conformance;

use super::Selection;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// The PTX of the crate `device-nvptx`, from any compiler
    ptx: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Leave out the kernels of `imf::thread`, for a compiler under which imf has no such module
    #[arg(long)]
    no_threads: bool,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let (functions, path) = (arguments.selection.functions()?, arguments.ptx.display());
    let ptx = fs::read_to_string(&arguments.ptx).with_context(|| format!("cannot read {path}"))?;
    let simulator = Simulator::new(&ptx).with_context(|| format!("the simulator cannot load {path}"))?;

    let mut verdicts = BTreeMap::from([("functions", conformance::functions(&simulator, &functions))]);
    if arguments.selection.names.is_empty() {
        verdicts.insert("samples", conformance::samples(simulator.module()));
        if !arguments.no_threads {
            verdicts.insert("threads", conformance::threads(simulator.module()));
        }
    }

    let lines = verdicts.iter().flat_map(|(part, conformance::Verdict { kernels, failures })| {
        let count = format!("{part}: {} of {kernels} kernels give the host's bits", kernels - failures.len());
        [count].into_iter().chain(failures.iter().map(|failure| format!("  {failure}")))
    });
    output.print(&verdicts, Vec::from_iter(lines).join("\n"))?;
    let failures: usize = verdicts.values().map(|verdict| verdict.failures.len()).sum();
    ensure!(failures == 0, "{failures} of the kernels in {path} failed");
    Ok(())
}
