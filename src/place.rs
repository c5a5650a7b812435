//! The user's choice of where functions run.

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use device_host::runner::{Host, Kernels, Runner, Simulator, open_gpu};
use device_host::{Function, libdevice};
use imf_lab::kernels;
use ptx_launch::Gpu;

use crate::output::note;

#[derive(Clone, Copy, ValueEnum)]
pub enum Place {
    /// This processor
    Host,
    /// The sm_90 kernels on the PTX simulator
    Sim,
    /// The kernels on this machine's GPU
    Cuda,
    /// The GPU, or the simulator if the machine has no NVIDIA driver
    Device,
}

impl Place {
    /// The runner of imf's functions, after the name that results carry.
    pub fn open(self) -> Result<(String, Box<dyn Runner>)> {
        Ok(match (self, self.gpu()?) {
            (Self::Host, _) => ("host".to_owned(), Box::new(Host)),
            (_, None) => ("simulator".to_owned(), Box::new(Simulator::new(kernels::ptx("sm_90")?)?)),
            (_, Some(gpu)) => {
                let newest = kernels::architectures_for(gpu.arch()).last().expect("an open GPU is sm_75 or later");
                (gpu.name().to_owned(), Box::new(Kernels::load(gpu, kernels::ptx(newest)?)?))
            }
        })
    }

    /// The runner of CUDA's functions, after where that is.
    pub fn open_libdevice(self, functions: &[&Function]) -> Result<(String, Box<dyn Runner>)> {
        let compile = |arch| libdevice::compile(functions, arch);
        Ok(match (self, self.gpu()?) {
            (Self::Host, _) => bail!("libdevice does not run on the host: choose `sim`, `cuda` or `device`"),
            (_, None) => ("the PTX simulator".to_owned(), Box::new(Simulator::new(&compile(90)?)?)),
            (_, Some(gpu)) => {
                let ptx = compile(gpu.arch())?;
                (format!("a GPU ({})", gpu.name()), Box::new(Kernels::load(gpu, &ptx)?))
            }
        })
    }

    /// A driver that fails is an error: whoever has one expects the GPU's results.
    fn gpu(self) -> Result<Option<Gpu>> {
        match self {
            Self::Host | Self::Sim => Ok(None),
            Self::Device if !Gpu::has_driver() => {
                note("there is no NVIDIA driver, so the simulator stands in for the GPU");
                Ok(None)
            }
            Self::Device | Self::Cuda => open_gpu().map(Some).context("cannot use the GPU (`--on sim` needs none)"),
        }
    }
}
