//! The modelled time of kernels on rows, and of merging the threads' exact sums.

use anyhow::{Context, Result};
use bytemuck::Pod;
use ptx_sim::{Launch, Memory, Module};

use super::loops::{count, issued_in};
use super::machine::Kernels;
use super::{Checkout, Class, Counts, Weights};

const THREADS: u32 = 256;

/// Kernels in which a block of 256 threads works together.
pub struct Rows {
    class: Class,
    module: Module,
    kernels: Kernels,
}

impl Rows {
    /// The values in a row.
    pub const LENGTH: usize = 4096;
    /// What [`slots`](Self::slots) knows.
    pub const KERNELS: [&str; 3] = ["softmax", "rms_norm", "layer_norm"];
    /// What [`merge`](Self::merge) knows: `warp_merge`, `block_merge`, and the first with an `atomic_merge`.
    pub const MERGES: [&str; 3] = ["warp", "block", "grid"];

    /// Compiles them from the checkout's source.
    pub fn of(checkout: &Checkout, class: Class) -> Result<Self> {
        let ptx = checkout.compile_source(include_str!("rows.rs.in"), class)?;
        let module = Module::parse(&ptx)?;
        let entries = Vec::from_iter(module.kernels().map(String::from));
        Ok(Self { class, kernels: Kernels::assemble(&ptx, &entries, class)?, module })
    }

    /// The slots for each value of a row, and the kernel's registers: by `imf::thread::Row`, and by plain reductions.
    pub fn slots(&self, kernel: &str, row: &[f32; Self::LENGTH]) -> Result<[(f64, u32); 2]> {
        let measure = |kernel: &str| {
            let mut memory = Memory::new();
            let parameters = [(); 3].map(|()| memory.upload(row));
            let counts = self.counts(kernel, &parameters, &mut memory, Self::LENGTH / THREADS as usize)?;
            anyhow::Ok((Weights::H100.slots(self.class, &counts), self.kernels.get(kernel)?.registers))
        };
        Ok([measure(kernel)?, measure(&format!("plain_{kernel}"))?])
    }

    /// The instructions that a merge takes each thread, which has summed eight of these terms.
    pub fn merge<T: Pod + imf::Summand>(&self, merge: &str, terms: &[T; Self::LENGTH]) -> Result<f64> {
        let kernel = format!("{merge}_{}", size_of::<T>());
        let instructions = |merges: u64| {
            let mut memory = Memory::new();
            let parameters = [memory.upload(terms), memory.upload(&vec![0u8; size_of::<imf::Sum<T>>()]), merges];
            anyhow::Ok(self.counts(&kernel, &parameters, &mut memory, 1)?.instructions.values().sum::<f64>())
        };
        Ok(instructions(1)? - instructions(0)?)
    }

    /// What a thread of one block issues, shared among its `values`.
    fn counts(&self, kernel: &str, parameters: &[u64], memory: &mut Memory, values: usize) -> Result<Counts> {
        let launch = Launch { profile: true, ..Launch::linear(THREADS, THREADS) };
        let report = self.module.launch_unchecked(kernel, &launch, parameters, memory).context(kernel.to_owned())?;
        let issued = issued_in(self.kernels.get(kernel)?.blocks.iter(), &report, &[], THREADS as usize / 32);
        Ok(count(&issued, values as f64))
    }
}
