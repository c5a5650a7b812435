//! Times each function beside CUDA's, in the cost model's loop on its typical inputs.

use std::num::NonZeroU32;

use anyhow::Result;
use device_host::cost::{CALLS_IN_A_ROUND, compile_cuda_loops};
use device_host::runner::Kernels;
use device_host::{Function, catalogue, inputs, libdevice};
use imf_lab::kernels;
use imf_lab::results::Timing;
use rayon::prelude::*;

use super::device::Device;
use super::steps::Steps;
use crate::output::{geometric_mean, number, progress, table};

/// Different rows; the other threads repeat them.
const DISTINCT_ROWS: usize = 1 << 12;

/// CUDA's kernels are compiled this many to a module, so that every core can help.
const KERNELS_IN_A_MODULE: usize = 64;

/// What was timed.
#[derive(Default)]
pub struct Timings {
    pub all: Vec<Timing>,
    /// Without those whose peer in CUDA could not run: they must not replace a recorded pair.
    pub complete: Vec<Timing>,
}

/// Both sides' kernels for some functions.
pub struct BothSides<'a> {
    functions: &'a [&'a Function],
    arch: u32,
    ours: Kernels,
    theirs: Vec<Option<Kernels>>,
}

impl<'a> BothSides<'a> {
    /// Fails only without our own kernels.
    pub fn load(functions: &'a [&'a Function], device: &Device, steps: &Steps) -> Result<Self> {
        let (ptx, arch) = kernels::timing(device.arch())?;
        let load_theirs = |some: &[&Function]| {
            let module = compile_cuda_loops(some, arch).and_then(|ptx| device.load(&ptx));
            steps.keep("loading CUDA's functions", module)
        };
        let (ours, theirs) =
            rayon::join(|| device.load(ptx), || functions.par_chunks(KERNELS_IN_A_MODULE).map(load_theirs).collect());
        Ok(Self { functions, arch, ours: ours?, theirs })
    }

    pub fn time(&self, device: &Device, steps: &Steps) -> Timings {
        let (rows, rounds) = device.timing_size();
        let mut timings = Timings::default();
        let all = progress("timing", self.functions.len() as u64).wrap_iter(self.functions.iter().enumerate());
        // A function without arguments is a constant: there is nothing to time.
        for (index, function) in all.filter(|(_, function)| !function.arguments.is_empty()) {
            let mut arguments = inputs::typical(function, DISTINCT_ROWS).repeat(rows.div_ceil(DISTINCT_ROWS));
            arguments.truncate(rows * function.arguments.len());
            let picoseconds = |side: &str, module: &Kernels| {
                let seconds = |more| module.time(function, &arguments, NonZeroU32::MIN.saturating_add(more));
                // A launch of one round takes out the start-up and the memory traffic.
                let looping = seconds(rounds).and_then(|whole| Ok(whole - seconds(0)?));
                let looping = steps.keep(format!("timing {side} {}", function.name), looping)?;
                Some((looping / (rows as f64 * f64::from(rounds) * CALLS_IN_A_ROUND) * 1e15).round().max(1.0) / 1e3)
            };
            let Some(imf) = picoseconds("imf's", &self.ours) else { continue };
            let has_headers = steps.keep("finding CUDA's headers", libdevice::check_headers(function));
            let has_peer = libdevice::has(function, self.arch);
            let theirs = self.theirs[index / KERNELS_IN_A_MODULE].as_ref().filter(|_| has_peer);
            let cuda = theirs.and_then(|theirs| picoseconds("CUDA's", theirs));
            let timing = Timing { function: function.name.to_owned(), on: device.name().to_owned(), imf, cuda };
            if has_headers.is_some() && cuda.is_some() == has_peer {
                timings.complete.push(timing.clone());
            }
            timings.all.push(timing);
        }
        timings
    }
}

pub fn show(timings: &[Timing], device: &Device) -> Result<String> {
    let row = |t: &Timing| [t.function.clone(), number(Some(t.imf), 3), number(t.cuda, 3), number(t.ratio(), 2)];
    let mut groups = std::collections::BTreeMap::<_, Vec<f64>>::new();
    for timing in timings {
        groups.entry(catalogue::find(&timing.function)?.group).or_default().extend(timing.ratio());
    }
    let means = groups.into_iter().map(|(group, ratios)| [group.to_owned(), number(geometric_mean(ratios), 3)]);
    let unit = match device.gpu() {
        Some(gpu) => format!("Picoseconds for each call on {}, with the whole device busy.", gpu.name()),
        None => "PTX instructions for each call on the simulator: a rehearsal, not a timing.".to_owned(),
    };
    let each = table(["function", "imf", "CUDA", "ratio"], timings.iter().map(row));
    Ok(format!("{each}\n{unit}\n\n{}", table(["group", "geometric mean ratio"], means)))
}
