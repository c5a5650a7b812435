//! Compares the kernels of `device-nvptx` with the host, on the simulator, whichever compiler made their PTX.

mod cooperation;
mod rows;
#[path = "../../device-nvptx/src/samples.rs"]
mod samples;
mod sampling;

use std::fmt::Debug;

use anyhow::{Context, Result, bail, ensure};
use device_host::runner::{Host, Runner, Simulator};
use device_host::{Function, inputs};
use ptx_sim::Module;
use rayon::prelude::*;
use serde::Serialize;

/// How one kernel is run and judged. It gets the module and the kernel's name.
type Check = fn(&Module, &str) -> Result<()>;

/// How many kernels ran, and what was wrong with them.
#[derive(Debug, Serialize)]
pub struct Verdict {
    /// The kernels that were asked for.
    pub kernels: usize,
    /// A line for each that is missing, faults, never ends or differs from the host.
    pub failures: Vec<String>,
}

impl Verdict {
    fn of(outcomes: impl ParallelIterator<Item = Result<()>>) -> Self {
        let outcomes: Vec<_> = outcomes.collect();
        let errors = outcomes.iter().filter_map(|outcome| outcome.as_ref().err());
        Self { kernels: outcomes.len(), failures: errors.map(|error| format!("{error:#}")).collect() }
    }

    /// An error that lists the failures, if there are any.
    pub fn passed(&self) -> Result<()> {
        let Self { kernels, failures } = self;
        ensure!(failures.is_empty(), "{} of {kernels} kernels fail:\n{}", failures.len(), failures.join("\n"));
        Ok(())
    }
}

/// Runs each function on its hard cases, edges, random inputs and its digest's inputs.
pub fn functions(simulator: &Simulator, functions: &[&Function]) -> Verdict {
    Verdict::of(functions.par_iter().map(|function| {
        ensure_defined(simulator.module(), &function.kernel())?;
        for arguments in [inputs::standard(function, 1000, 3), inputs::digest_rows(function)] {
            let (expected, found) = (Host.run(function, &arguments)?, simulator.run(function, &arguments)?);
            if let Some(difference) = function.first_difference(&arguments, &expected, &found) {
                bail!(difference);
            }
        }
        Ok(())
    }))
}

/// Runs the samples of block formats, `Sum`, slices and `imf::generic`.
pub fn samples(module: &Module) -> Verdict {
    run_each(module, &sampling::checks())
}

/// Runs the kernels whose threads work together, under the simulator's race check.
pub fn threads(module: &Module) -> Verdict {
    run_each(module, &cooperation::CHECKS)
}

fn run_each(module: &Module, checks: &[(&'static str, Check)]) -> Verdict {
    Verdict::of(checks.par_iter().map(|&(kernel, check)| {
        ensure_defined(module, kernel)?;
        check(module, kernel).context(kernel)
    }))
}

/// The simulator's own error lists other kernels, which is too long to say of many.
fn ensure_defined(module: &Module, kernel: &str) -> Result<()> {
    ensure!(module.kernels().any(|name| name == kernel), "{kernel}: the PTX has no such kernel");
    Ok(())
}

fn same<T: PartialEq + Debug>(what: &str, expected: T, found: T) -> Result<()> {
    ensure!(expected == found, "{what}: expected the bits {expected:x?}, found {found:x?}");
    Ok(())
}
