//! What only the simulator can do with the kernels.

use anyhow::Result;
use ptx_launch::{Device, Work};
use ptx_sim::{Approximations, Module, Report};

use super::{Kernels, Runner};
use crate::Function;

/// [`Kernels`] on the simulator.
#[derive(Clone)]
pub struct Simulator(Kernels);

impl Simulator {
    /// Reads the PTX.
    pub fn new(ptx: &str) -> Result<Self> {
        Kernels::load(Device::simulator(), ptx).map(Self)
    }

    /// The module, for kernels with other parameters.
    pub fn module(&self) -> &Module {
        self.0.module.simulated().expect("`new` loads it on a simulator")
    }

    /// The same kernels, with another model of the approximate instructions.
    pub fn with(&self, approximations: Approximations) -> Self {
        Self(Kernels { approximations, ..self.0.clone() })
    }

    /// Counts what a kernel does on `rows` rows, which have `words` words of results in all.
    pub fn profile(&self, kernel: &str, arguments: &[u64], size: [usize; 2]) -> Result<Report> {
        match self.0.launch(kernel, arguments, size, true)?.1 {
            Work::Simulated(report) => Ok(report),
            Work::Seconds(_) => unreachable!("`new` loads it on a simulator"),
        }
    }
}

impl Runner for Simulator {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        self.0.run(function, arguments)
    }
}
