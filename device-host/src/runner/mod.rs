//! The places where a function can run.

mod in_range;
mod kernels;
mod simulator;

use anyhow::Result;
use imf_catalogue::digest;
pub use in_range::InRange;
pub use kernels::{Kernels, open_gpu};
pub use simulator::Simulator;

use crate::{Function, inputs};

/// The rows for one call, on a processor.
const BATCH: usize = 1 << 14;

/// Something that evaluates the catalogue's functions.
pub trait Runner: Sync {
    /// The results of the rows of `arguments`.
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>>;

    /// [`run`](Self::run), by the quickest way there is.
    fn run_bulk(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        self.run(function, arguments)
    }

    /// A good number of rows for one call: a power of two.
    fn batch(&self) -> usize {
        BATCH
    }

    /// The fingerprint of the function's results on the fixed inputs.
    fn digest(&self, function: &Function) -> Result<u64> {
        Ok(digest::of(function.results, &self.run(function, &inputs::digest_rows(function))?))
    }
}

/// This processor, at imf's current dispatch level.
pub struct Host;

impl Runner for Host {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        Ok(function.evaluate(arguments))
    }

    fn run_bulk(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        Ok(function.evaluate_slice(arguments).unwrap_or_else(|| function.evaluate(arguments)))
    }
}
