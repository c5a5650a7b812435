//! What a launch is given, and what it reports.

use std::collections::BTreeMap;

/// The shape and options of a kernel launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// Blocks in the grid, in x, y and z.
    pub grid: [u32; 3],
    /// Threads in a block, in x, y and z.
    pub block: [u32; 3],
    /// Dynamic shared memory for each block.
    pub shared_bytes: u32,
    /// The most instructions that any one warp may run. Diverged paths add up.
    pub step_limit: u64,
    /// What the approximate instructions return.
    pub approximations: Approximations,
    /// Whether to fill in [`Report::line_issues`].
    pub profile: bool,
    /// Whether a warp may store again what another of its block stored by the same instruction, with nothing to order the
    /// two. CUDA calls that a data race, but Triton's kernels do it.
    pub allows_repeated_stores: bool,
}

impl Launch {
    /// The step limit that [`Launch::linear`] sets.
    pub const DEFAULT_STEP_LIMIT: u64 = 10_000_000;

    /// At least `threads` threads along x, in whole blocks of `block`.
    pub fn linear(threads: u32, block: u32) -> Self {
        Self {
            grid: [threads.div_ceil(block.max(1)), 1, 1],
            block: [block, 1, 1],
            shared_bytes: 0,
            step_limit: Self::DEFAULT_STEP_LIMIT,
            approximations: Approximations::default(),
            profile: false,
            allows_repeated_stores: false,
        }
    }
}

/// Where in its documented error each approximate instruction lands. Special cases are exact in every mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Approximations {
    /// The simulator's model of the hardware.
    #[default]
    Hardware,
    /// The least result allowed.
    Low,
    /// The greatest result allowed.
    High,
    /// The least or the greatest, by a hash of this seed and the input.
    Scattered(u64),
}

/// The work that a launch did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Warps run.
    pub warps: u64,
    /// Instructions reached, predicated off or not, summed over threads.
    pub instructions: u64,
    /// For each line (from 1) where an instruction of the kernel or its callees begins: how often a warp's busiest
    /// lane reached it, summed over warps. Several instructions on a line count once.
    ///
    /// Empty unless [`Launch::profile`] is set.
    pub line_issues: BTreeMap<u32, u64>,
}

/// One warp's load from a module's own variables, such as a table of coefficients.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRead {
    /// The instruction's line, from 1.
    pub line: u32,
    /// The bytes that each lane reads.
    pub bytes: usize,
    /// Each lane's address, if it takes part.
    pub addresses: [Option<u64>; 32],
}
