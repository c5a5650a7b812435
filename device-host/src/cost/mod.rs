//! What a function costs on a GPU, found without one.
//!
//! ptxas assembles a kernel, nvdisasm maps each machine instruction to its PTX line, and the simulator counts how often a
//! warp issues each line. [`Assembly`] counts the instructions of one call. [`Loops`] models the time of a call in a loop
//! on each [`Class`] of GPU, with [`Weights`] that [`fit`] takes from an H100's times.

mod arrays;
mod black_scholes;
mod cache;
mod class;
pub mod fit;
mod kernels;
mod loops;
mod machine;
mod model;
mod ranges;
mod rows;
mod slots;
mod summary;
mod sums;
mod whole;

pub use arrays::generic_path;
pub use black_scholes::{Libdevice, black_scholes};
pub use cache::cache_cycles;
pub use class::Class;
pub use kernels::{Checkout, compile_cuda_loops, is_timed};
pub use loops::{CALLS_IN_A_ROUND, Calls, Loops, Time};
pub use machine::nvidia_tool;
pub use model::{Counts, Demand, Weights};
pub use ranges::Range;
pub use rows::Rows;
pub use slots::{Assembly, Cost};
pub use summary::{Summary, summarise};
pub use sums::Sums;
pub use whole::{KernelTime, WholeKernels};

/// The warps over which counts are averaged.
const WARPS: usize = 64;
const ROWS: usize = WARPS * 32;
