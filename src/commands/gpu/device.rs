//! The GPU, or the simulator in its place, with the size of run that suits each.

use anyhow::Result;
use device_host::runner::{Kernels, open_gpu};
use imf_lab::kernels;
use ptx_launch::Gpu;
use rayon::prelude::*;

use super::steps::Steps;

pub struct Device(ptx_launch::Device);

impl Device {
    pub fn open(simulate: bool) -> Result<Self> {
        Ok(Self(if simulate { ptx_launch::Device::simulator() } else { open_gpu()?.into() }))
    }

    pub fn gpu(&self) -> Option<&Gpu> {
        self.0.gpu()
    }

    pub fn load(&self, ptx: &str) -> Result<Kernels> {
        Kernels::load(self.0.clone(), ptx)
    }

    /// The variants that load, in their order.
    pub fn load_all<'a>(&self, variants: &[&'a str], steps: &Steps) -> Vec<(&'a str, Kernels)> {
        let load = |&variant: &&'a str| {
            let module = kernels::ptx(variant).and_then(|ptx| self.load(ptx));
            Some((variant, steps.keep(format!("loading the {variant} kernels"), module)?))
        };
        variants.par_iter().filter_map(load).collect()
    }

    pub fn name(&self) -> &str {
        self.gpu().map_or("simulator", Gpu::name)
    }

    pub fn arch(&self) -> u32 {
        self.gpu().map_or(90, Gpu::arch)
    }

    /// How many spaced and how many random inputs each function gets.
    pub fn samples(&self) -> usize {
        if self.gpu().is_some() { 1 << 16 } else { 64 }
    }

    /// The step through the inputs of a recording.
    pub fn stride(&self) -> u32 {
        if self.gpu().is_some() { 1 } else { 4099 }
    }

    /// The threads of a timing, and the rounds that each makes.
    pub fn timing_size(&self) -> (usize, u32) {
        self.gpu().map_or((32, 4), |gpu| ((4 * gpu.resident_threads()).next_multiple_of(128), 256))
    }
}
