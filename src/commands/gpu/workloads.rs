//! Times the benchmark's whole kernels beside CUDA's.

use anyhow::Result;
use device_host::runner::Kernels;
use device_host::workloads::{self, Workload};
use imf_lab::kernels;
use imf_lab::results::{KernelTiming, Timing};

use super::device::Device;
use crate::output::{number, table};

/// A kernel's picoseconds for each thread.
pub fn time(device: &Device) -> Result<Vec<KernelTiming>> {
    // So many that no cache holds the arrays.
    let threads = 8 * device.timing_size().0;
    let ours = device.load(kernels::workloads(device.arch())?)?;
    let theirs = device.load(&workloads::compile_cuda(device.arch().min(90))?)?;
    let time = |workload: &Workload| {
        let arrays = workload.arrays(threads);
        let picoseconds = |module: &Kernels, kernel: &str| {
            // SAFETY: a workload makes the arrays that its kernels take.
            let seconds = unsafe { module.time_on_arrays(kernel, &arrays, threads) }?;
            anyhow::Ok((seconds / threads as f64 * 1e15).round() / 1e3)
        };
        let cuda = Some(picoseconds(&theirs, workload.name)?);
        let timing = |function: String| {
            let imf = picoseconds(&ours, &function)?;
            Ok(KernelTiming(Timing { function, on: device.name().to_owned(), imf, cuda }))
        };
        workload.kernels().into_iter().map(timing).collect::<Result<Vec<_>>>()
    };
    Ok(workloads::ALL.iter().map(time).collect::<Result<Vec<_>>>()?.concat())
}

pub fn show(timings: &[KernelTiming]) -> String {
    let row = |KernelTiming(t): &KernelTiming| {
        [t.function.clone(), number(Some(t.imf), 3), number(t.cuda, 3), number(t.ratio(), 2)]
    };
    table(["a thread of this kernel", "imf", "CUDA", "ratio"], timings.iter().map(row)).to_string()
}
