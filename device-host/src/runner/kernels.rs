//! Runs and times the kernels, on a GPU or the simulator.

use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use ptx_launch::{Buffer, Device, Gpu, Launch, Module, Work};
use ptx_sim::Approximations;

use super::Runner;
use crate::Function;

/// Threads in a block.
const BLOCK: u32 = 128;

/// Opens the GPU, or says in one line why there is none that imf supports.
pub fn open_gpu() -> Result<Gpu> {
    let gpu = Gpu::open()?;
    ensure!(gpu.arch() >= 75, "{} is sm_{}, and imf needs sm_75 or later", gpu.name(), gpu.arch());
    Ok(gpu)
}

/// A module of kernels with `device-nvptx`'s names and parameters.
#[derive(Clone)]
pub struct Kernels {
    pub(super) module: Module,
    /// What the simulator makes of the approximate instructions.
    pub(super) approximations: Approximations,
}

impl Kernels {
    /// Loads the PTX.
    pub fn load(device: impl Into<Device>, ptx: &str) -> Result<Self> {
        Ok(Self { module: device.into().load(ptx)?, approximations: Approximations::Hardware })
    }

    /// The least seconds that a function's [loop kernel](Function::loop_kernel) takes.
    ///
    /// # Errors
    ///
    /// If the module has no such kernel, or if the rows do not fill whole blocks: of 128 threads, or 32 on the simulator.
    pub fn time(&self, function: &Function, arguments: &[u64], rounds: NonZeroU32) -> Result<f64> {
        let threads = if self.is_on_gpu() { BLOCK } else { 32 };
        let (block, words) = (threads as usize * function.arguments.len(), arguments.len());
        let is_whole = words > 0 && words.is_multiple_of(block);
        ensure!(is_whole, "{} is timed on blocks of {block} words, and was given {words}", function.name);
        let (module, launch) = (self.module.fork(), Launch::linear(count(function.rows(arguments))?, threads));
        self.least_seconds(|| {
            // Anew each time, since the kernel writes over its rows.
            let rows = module.device().upload(arguments)?;
            // SAFETY: these are every loop kernel's parameters, and each thread has a row.
            Ok(unsafe { module.launch_unchecked(&function.loop_kernel(), &launch, (&rows, rounds.get(), 0u64)) }?)
        })
    }

    /// The same for a kernel that takes these arrays, and then the number of threads.
    ///
    /// # Safety
    ///
    /// Those must be its parameters, and the arrays must be long enough for the threads.
    pub unsafe fn time_on_arrays(&self, kernel: &str, arrays: &[Vec<u8>], threads: usize) -> Result<f64> {
        let (module, launch) = (self.module.fork(), Launch::linear(count(threads)?, BLOCK));
        let arrays = arrays.iter().map(|array| module.device().upload(array)).collect::<Result<Vec<_>, _>>()?;
        let arguments = Vec::from_iter(arrays.iter().map(Buffer::address).chain([threads as u64]));
        // SAFETY: the caller vouches for it.
        self.least_seconds(|| Ok(unsafe { module.launch(kernel, &launch, &arguments[..]) }?))
    }

    /// On a GPU, the least of five launches. The simulator's clock ticks one picosecond for each PTX instruction.
    fn least_seconds(&self, mut launch: impl FnMut() -> Result<Work>) -> Result<f64> {
        (0..if self.is_on_gpu() { 5 } else { 1 }).try_fold(f64::INFINITY, |least, _| {
            Ok(least.min(match launch()? {
                Work::Seconds(seconds) => seconds,
                Work::Simulated(report) => report.instructions as f64 * 1e-12,
            }))
        })
    }

    /// Runs a kernel on `rows` rows, which have `words` words of results in all.
    pub(super) fn launch(
        &self,
        kernel: &str,
        arguments: &[u64],
        [rows, words]: [usize; 2],
        profile: bool,
    ) -> Result<(Vec<u64>, Work)> {
        let (module, rows) = (self.module.fork(), count(rows)?);
        let (arguments, results) = (module.device().upload(arguments)?, module.device().zeros(words)?);
        // A grid may not be empty.
        let launch = Launch { approximations: self.approximations, profile, ..Launch::linear(rows.max(1), BLOCK) };
        // SAFETY: these are every kernel's parameters, and both arrays hold the rows. Each thread has one to itself, so
        // there is nothing for the simulator's checks to find.
        let work = unsafe { module.launch_unchecked(kernel, &launch, (&arguments, &results, rows)) }?;
        Ok((results.download()?, work))
    }

    fn is_on_gpu(&self) -> bool {
        self.module.device().gpu().is_some()
    }
}

fn count(rows: usize) -> Result<u32> {
    u32::try_from(rows).with_context(|| format!("{rows} rows are too many for one launch"))
}

impl Runner for Kernels {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        let rows = function.rows(arguments);
        Ok(self.launch(&function.kernel(), arguments, [rows, rows * function.results.len()], false)?.0)
    }

    fn batch(&self) -> usize {
        if self.is_on_gpu() { 1 << 19 } else { super::BATCH }
    }
}
