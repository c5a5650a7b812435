//! `imf-lab gpu`.

mod bits;
mod device;
mod steps;
mod timing;
mod workloads;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use device_host::recording::{PLANS, Plan, Recording};
use device_host::runner::Runner;
use device_host::{Function, accuracy, catalogue, inputs};
use imf_lab::kernels;
use imf_lab::results::{self, Accuracy, KernelTiming, Method, Timing};
use serde::Serialize;

use self::device::Device;
use self::steps::{Failure, Steps};
use super::Selection;
use crate::output::{Output, progress};

/// The kernels in which the compiler may fuse multiply-adds.
const CONTRACTED: &str = "sm_90_contracted";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// The folder for report.json and the recordings
    #[arg(long, default_value = "gpu-run")]
    out: PathBuf,
    /// Rehearse on the simulator, at a small size
    #[arg(long)]
    simulate: bool,
    /// Update evidence/results/gpu-timing.jsonl and gpu-kernels.jsonl
    #[arg(long, conflicts_with = "simulate")]
    record: bool,
}

#[derive(Serialize)]
struct Report {
    device: String,
    bits: bits::Comparison,
    approximations: Vec<Accuracy>,
    timings: Vec<Timing>,
    kernels: Vec<KernelTiming>,
    /// The steps that could not run.
    failures: Vec<Failure>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let functions = arguments.selection.functions()?;
    let device = Device::open(arguments.simulate)?;
    fs::create_dir_all(&arguments.out).with_context(|| format!("cannot create {}", arguments.out.display()))?;
    let steps = Steps::default();
    let mut variants = kernels::architectures_for(device.arch()).to_vec();
    variants.extend((device.arch() >= 90).then_some(CONTRACTED));
    let (modules, timed) =
        rayon::join(|| device.load_all(&variants, &steps), || timing::BothSides::load(&functions, &device, &steps));

    let bits = steps.keep("comparing bits", bits::compare(&functions, &modules, device.samples(), &steps));
    let newest = modules.iter().rfind(|(variant, _)| *variant != CONTRACTED);
    let newest = steps.keep("measuring the approximations", newest.context("no kernels were loaded"));
    let approximations = newest.map(|(_, module)| {
        for plan in progress("recording", PLANS.len() as u64).wrap_iter(PLANS.iter()) {
            let outcome = record_approximation(plan, &device, module, &arguments.out);
            steps.keep(format!("recording {}", plan.file_name), outcome);
        }
        approximation_errors(&functions, &device, module, &steps)
    });
    let timings = steps.keep("loading the timing kernels", timed).map(|timed| timed.time(&device, &steps));
    let timings = timings.unwrap_or_default();
    let kernels = steps.keep("timing the whole kernels", workloads::time(&device)).unwrap_or_default();
    if arguments.record {
        steps.keep("storing the whole kernels' timings", results::store(kernels.clone()));
        steps.keep("storing the timings", results::store(timings.complete));
    }

    let report = Report {
        device: device.name().to_owned(),
        bits: bits.unwrap_or_default(),
        approximations: approximations.unwrap_or_default(),
        timings: timings.all,
        kernels,
        failures: steps.failures(),
    };
    let path = arguments.out.join("report.json");
    steps.keep(
        format!("writing {}", path.display()),
        fs::write(&path, serde_json::to_string_pretty(&report)?).map_err(Into::into),
    );
    let mut text = format!("{}\n\n", workloads::show(&report.kernels));
    writeln!(text, "{}\n", timing::show(&report.timings, &device)?)?;
    writeln!(text, "{}\n", super::accuracy::show(&report.approximations))?;
    write!(text, "{}: {}", report.device, report.bits)?;
    output.print(&report, text)?;

    let differ = (!report.bits.differences.is_empty()).then(|| anyhow!("the device's bits differ from the host's"));
    let complaints = [differ, super::accuracy::verdict(&report.approximations).err(), steps.verdict().err()];
    let complaints: Vec<_> = complaints.iter().flatten().map(ToString::to_string).collect();
    ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
    Ok(())
}

fn approximation_errors(functions: &[&Function], device: &Device, module: &dyn Runner, steps: &Steps) -> Vec<Accuracy> {
    let approximate: Vec<_> = functions.iter().filter(|function| function.is_approximate()).collect();
    let measure = |function: &Function| {
        let tally = accuracy::measure(function, module, &inputs::standard(function, device.samples(), 1))?;
        super::accuracy::record(function, device.name(), module, Method::Sampled, &tally)
    };
    let all = progress("approximations", approximate.len() as u64).wrap_iter(approximate.into_iter());
    all.filter_map(|function| steps.keep(format!("measuring {}", function.name), measure(function))).collect()
}

fn record_approximation(plan: &Plan, device: &Device, module: &dyn Runner, folder: &Path) -> Result<()> {
    let arguments: Vec<u64> = plan.inputs(device.stride()).into_iter().map(u64::from).collect();
    let outputs = module.run(catalogue::find(plan.function)?, &arguments)?.into_iter().map(|word| word as u32);
    Recording::new(plan, device.stride(), device.name(), outputs.collect()).write(&folder.join(plan.file_name))
}
