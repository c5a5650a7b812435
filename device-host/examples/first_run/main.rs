//! `./dev run`: judges each function on the host and on the device, and sums up each group.
//!
//! It needs none of `device-host`'s features, so it is built in a fraction of `imf-lab`'s time.

mod summary;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use device_host::runner::{Host, Kernels, Runner, Simulator, open_gpu};
use device_host::{Function, catalogue, inputs};
use ptx_build::Build;
use ptx_launch::Gpu;
use rayon::prelude::*;
use summary::Outcome;

/// How many spaced and how many random inputs a function gets, beside its edges and its hard cases.
const SAMPLES: usize = 1000;

fn main() -> Result<()> {
    let functions = catalogue::select(&Vec::from_iter(env::args().skip(1)))?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("this program runs in a checkout")?;
    let (place, device) = open_device(root)?;
    eprintln!("judging {} functions on the host and on {place}", functions.len());
    let judge = |&function| Outcome::new(function, &rows(function), [&Host, device.as_ref()]);
    let outcomes = functions.par_iter().map(judge).collect::<Result<Vec<_>>>()?;

    let details = "target/accuracy.md";
    fs::write(root.join(details), summary::each_function(&outcomes))
        .with_context(|| format!("cannot write {details}"))?;
    println!("{}", summary::each_group(&outcomes));
    println!("\"same bits\" counts the functions on which the host and {place} agree.");
    println!("Each function's error and worst input are in {details}.");
    let faulty: Vec<_> = outcomes.iter().filter(|one| !one.is_sound()).map(|one| one.function.name).collect();
    ensure!(faulty.is_empty(), "these break their bound or differ between host and device: {}", faulty.join(", "));
    Ok(())
}

/// The standard rows. For one 16-bit argument those are all its values, which would take most of the run, so it takes
/// every seventh. The tests take all.
fn rows(function: &Function) -> Vec<u64> {
    let is_exhaustive = matches!(function.arguments, [kind] if kind.lane().width() == 16);
    inputs::standard(function, SAMPLES, 0).into_iter().step_by(if is_exhaustive { 7 } else { 1 }).collect()
}

/// The GPU, or the simulator if the machine has no NVIDIA driver.
fn open_device(root: &Path) -> Result<(String, Box<dyn Runner>)> {
    let ptx = |arch: u32| -> Result<String> {
        eprintln!("compiling a kernel of each function for sm_{arch}");
        let build = Build::new(root.join("device-nvptx")).arch(arch).watch(false);
        Ok(fs::read_to_string(build.out_dir(root.join("target/first-run")).compile()?)?)
    };
    if !Gpu::has_driver() {
        return Ok(("the simulator".to_owned(), Box::new(Simulator::new(&ptx(90)?)?)));
    }
    let gpu = open_gpu().context("cannot use the GPU (`./dev lab accuracy --on host,sim` needs none)")?;
    let ptx = ptx([90, 80].into_iter().find(|&arch| arch <= gpu.arch()).unwrap_or(75))?;
    Ok((gpu.name().to_owned(), Box::new(Kernels::load(gpu, &ptx)?)))
}
