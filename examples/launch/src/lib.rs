//! Launches a kernel on the GPU if there is one, and on the simulator if not.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use bytemuck::{Pod, bytes_of};
use cudarc::driver::{CudaContext, LaunchConfig, PushKernelArg};
use cudarc::nvrtc::Ptx;
use ptx_sim::{Launch, Memory, Module};

/// A kernel whose parameters are `(input: *const I, output: *mut O, count: u32)`.
pub struct Kernel<'a> {
    /// The module that holds it.
    pub ptx: &'a str,
    /// Its entry point.
    pub name: &'a str,
    /// Blocks in the grid.
    pub blocks: u32,
    /// Threads in a block.
    pub threads: u32,
}

impl Kernel<'_> {
    /// Runs the kernel with `count` the length of `input`, on `outputs` elements that start as zeros. Gives where it ran,
    /// and those elements.
    ///
    /// # Safety
    ///
    /// The kernel has those parameters, and stays within both arrays.
    pub unsafe fn run<I: Pod, O: Pod>(&self, input: &[I], outputs: usize) -> Result<(String, Vec<O>)> {
        let (count, input, bytes) =
            (u32::try_from(input.len())?, bytemuck::cast_slice(input), outputs * size_of::<O>());
        let (place, output) = match self.gpu() {
            // SAFETY: the caller's promise.
            Ok(gpu) => (gpu.name()?, unsafe { self.run_on_gpu(&gpu, input, bytes, count) }?),
            Err(reason) => {
                eprintln!("using the simulator: {reason:#}");
                ("the simulator".to_owned(), self.simulate(input, bytes, count)?)
            }
        };
        Ok((place, output.chunks(size_of::<O>()).map(bytemuck::pod_read_unaligned).collect()))
    }

    /// [Runs](Self::run) the kernel, and checks that it writes the bits of `expected`.
    ///
    /// # Safety
    ///
    /// As for [`run`](Self::run).
    pub unsafe fn check<I: Pod, O: Pod>(&self, input: &[I], expected: &[O]) -> Result<()> {
        // SAFETY: the caller's promise.
        let (place, output) = unsafe { self.run::<I, O>(input, expected.len()) }?;
        let differing =
            output.iter().zip(expected).filter(|(found, expected)| bytes_of(*found) != bytes_of(*expected)).count();
        ensure!(differing == 0, "{} on {place}: {differing} results differ from the host's", self.name);
        println!("{} on {place}: all {} results have the host's bits", self.name, expected.len());
        Ok(())
    }

    /// The first GPU, if it can run the kernel.
    fn gpu(&self) -> Result<Arc<CudaContext>> {
        // SAFETY: this only tries to load NVIDIA's driver.
        ensure!(unsafe { cudarc::driver::sys::is_culib_present() }, "there is no NVIDIA driver");
        let gpu = CudaContext::new(0).context("the NVIDIA driver found no usable GPU")?;
        let (major, minor) = gpu.compute_capability()?;
        let (_, target) = self.ptx.split_once(".target sm_").context("the PTX has no target")?;
        let target: i32 = target.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default().parse()?;
        ensure!(10 * major + minor >= target, "the GPU is sm_{major}{minor}, and the kernel needs sm_{target}");
        Ok(gpu)
    }

    /// # Safety
    ///
    /// As for [`run`](Self::run).
    unsafe fn run_on_gpu(&self, gpu: &Arc<CudaContext>, input: &[u8], bytes: usize, count: u32) -> Result<Vec<u8>> {
        let module = gpu.load_module(Ptx::from_src(self.ptx));
        let module = module.context("the driver refused the PTX: it must be for CUDA 12 or later")?;
        let (function, stream) = (module.load_function(self.name)?, gpu.default_stream());
        let (input, mut output) = (stream.clone_htod(input)?, stream.alloc_zeros::<u8>(bytes)?);
        let config =
            LaunchConfig { grid_dim: (self.blocks, 1, 1), block_dim: (self.threads, 1, 1), shared_mem_bytes: 0 };
        // SAFETY: the caller's promise.
        unsafe { stream.launch_builder(&function).arg(&input).arg(&mut output).arg(&count).launch(config) }?;
        let output = stream.clone_dtoh(&output)?;
        stream.synchronize()?;
        Ok(output)
    }

    /// Also fails at a data race, or at anything else that CUDA leaves undefined.
    fn simulate(&self, input: &[u8], bytes: usize, count: u32) -> Result<Vec<u8>> {
        let mut memory = Memory::new();
        let (input, output) = (memory.upload(input), memory.upload(&vec![0u8; bytes]));
        let launch = Launch::linear(self.blocks * self.threads, self.threads);
        Module::parse(self.ptx)?.launch(self.name, &launch, &(input, output, count), &mut memory)?;
        Ok(memory.download(output, bytes)?)
    }
}
