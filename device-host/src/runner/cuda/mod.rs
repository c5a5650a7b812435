//! Runs the kernels on an NVIDIA GPU. The driver is loaded at run time.

mod driver;

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use cudarc::driver::sys::{CUdevice_attribute, CUevent_flags};
use cudarc::driver::{CudaContext, CudaFunction, CudaModule, CudaSlice, CudaStream, LaunchConfig, PushKernelArg};
use cudarc::nvrtc::Ptx;

use self::driver::Release;
use super::{BLOCK, Runner};
use crate::{Function, catalogue};

/// The machine's first GPU.
pub struct Gpu {
    context: Arc<CudaContext>,
    driver: Release,
    /// Its model.
    pub name: String,
    /// Its compute capability: 90 for sm_90.
    pub arch: u32,
    /// The threads that it holds at once.
    pub resident_threads: usize,
}

impl Gpu {
    /// Whether the machine has NVIDIA's driver, working or not.
    pub fn has_driver() -> bool {
        driver::is_present()
    }

    /// Opens the GPU, or says in one line why there is none.
    pub fn open() -> Result<Self> {
        let driver = Release::installed()?;
        let context = CudaContext::new(0).map_err(|cause| anyhow!("the NVIDIA driver found no usable GPU: {cause}"))?;
        let (major, minor) = context.compute_capability()?;
        let (name, arch) = (context.name()?, (10 * major + minor) as u32);
        ensure!(arch >= 75, "{name} is sm_{arch}, and imf needs sm_75 or later");
        let processors = context.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
        let threads = context.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR)?;
        Ok(Self { context, driver, name, arch, resident_threads: (processors * threads) as usize })
    }

    /// Has the driver compile a module of kernels with `device-nvptx`'s names and parameters. The PTX may come
    /// from a newer toolkit than the driver, if it uses nothing that is new.
    pub fn load(&self, ptx: &str) -> Result<GpuModule> {
        ensure!(!ptx.contains('\0'), "the PTX holds a null character");
        let module = self.context.load_module(Ptx::from_src(self.driver.relabel(ptx)));
        let module = module.with_context(|| format!("the driver, for {}, refused the PTX", self.driver))?;
        Ok(GpuModule { context: self.context.clone(), module })
    }
}

/// Kernels loaded on a GPU.
pub struct GpuModule {
    context: Arc<CudaContext>,
    module: Arc<CudaModule>,
}

/// A kernel with its arrays on the device.
struct Job {
    stream: Arc<CudaStream>,
    kernel: CudaFunction,
    arguments: CudaSlice<u64>,
    results: CudaSlice<u64>,
    rows: u32,
}

impl Job {
    fn launch(&mut self, rounds: u32) -> Result<()> {
        let config =
            LaunchConfig { grid_dim: (self.rows.div_ceil(BLOCK), 1, 1), block_dim: (BLOCK, 1, 1), shared_mem_bytes: 0 };
        let mut launch = self.stream.launch_builder(&self.kernel);
        launch.arg(&self.arguments).arg(&mut self.results).arg(&self.rows).arg(&rounds).arg(&0u32);
        // SAFETY: these are every kernel's parameters, and both arrays hold `rows` rows.
        unsafe { launch.launch(config) }?;
        Ok(())
    }
}

impl GpuModule {
    fn job(&self, kernel: &str, arguments: &[u64], [rows, words]: [usize; 2]) -> Result<Job> {
        // cudarc does this before every call but `load_function`.
        self.context.bind_to_thread()?;
        let stream = self.context.per_thread_stream();
        Ok(Job {
            kernel: self.module.load_function(kernel).context(kernel.to_owned())?,
            // The driver allocates no empty array.
            arguments: stream.clone_htod(if arguments.is_empty() { &[0][..] } else { arguments })?,
            results: stream.alloc_zeros(words)?,
            rows: u32::try_from(rows).with_context(|| format!("{rows} rows are too many for one launch"))?,
            stream,
        })
    }

    /// The seconds that a kernel takes on `rows` rows, which have `words` words of results in all: the least of several
    /// launches, by device events.
    ///
    /// # Errors
    ///
    /// If `device-nvptx` has no such kernel, or if it would run past `arguments` or past `words`.
    pub fn time(&self, kernel: &str, arguments: &[u64], size: [usize; 2], rounds: u32) -> Result<f64> {
        check_size(kernel, arguments.len(), size)?;
        let mut job = self.job(kernel, arguments, size)?;
        let mut least = f32::INFINITY;
        for _ in 0..5 {
            let start = job.stream.record_event(Some(CUevent_flags::CU_EVENT_DEFAULT))?;
            job.launch(rounds)?;
            let end = job.stream.record_event(Some(CUevent_flags::CU_EVENT_DEFAULT))?;
            least = least.min(driver::milliseconds(&start, &end)?);
        }
        Ok(f64::from(least) / 1000.0)
    }
}

/// Checks that a kernel's arrays hold its rows.
fn check_size(kernel: &str, argument_words: usize, [rows, result_words]: [usize; 2]) -> Result<()> {
    let widths = if kernel == "kernel_identity" {
        [1, 1]
    } else {
        let name = kernel.strip_prefix("generic_").unwrap_or(kernel);
        let function = catalogue::all().iter().find(|function| function.kernel() == name);
        let function = function.with_context(|| format!("{kernel} is no kernel of the catalogue's functions"))?;
        [function.arguments.len(), function.results.len()]
    };
    ensure!(rows > 0, "{kernel} cannot be timed on no rows");
    for (array, words, width) in [("arguments", argument_words, widths[0]), ("results", result_words, widths[1])] {
        let fits = rows.checked_mul(width).is_some_and(|needed| needed <= words);
        ensure!(fits, "{kernel} needs {rows} rows of {width} words of {array}, and was given {words} words");
    }
    Ok(())
}

impl Runner for GpuModule {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        let rows = function.rows(arguments);
        // The driver launches no empty grid.
        if rows == 0 {
            return Ok(Vec::new());
        }
        let mut job = self.job(&function.kernel(), arguments, [rows, rows * function.results.len()])?;
        job.launch(0)?;
        let results = job.stream.clone_dtoh(&job.results)?;
        job.stream.synchronize()?;
        Ok(results)
    }

    fn batch(&self) -> usize {
        1 << 19
    }
}
