//! The largest modules and launches that the simulator accepts.
//!
//! Going past one is an [`ErrorKind::Limit`].

use crate::ErrorKind;

/// Bytes of PTX text in a module.
pub const TEXT_BYTES: usize = 64 << 20;
/// Instructions in a module.
pub const INSTRUCTIONS: usize = 1 << 22;
/// Functions, variables, labels and register declarations in a module.
pub const NAMES: usize = 1 << 21;
/// Depth of nested braces or parentheses, and dimensions of an array.
pub const NESTING: usize = 64;
/// Operands of an instruction, elements of a vector and parameters of a function.
pub const OPERANDS: usize = 1024;
/// Registers declared by a function, and by all the functions on a call stack.
pub const REGISTERS: usize = 1 << 17;
/// Bytes of `.global` and `.const` variables in a module.
pub const VARIABLE_BYTES: usize = 256 << 20;
/// Bytes of static and dynamic shared memory in a block.
pub const SHARED_BYTES: usize = 227 << 10;
/// Bytes of static shared memory in a block, unless the module's target ends in `a`.
pub const STATIC_SHARED_BYTES: usize = 48 << 10;
/// Bytes of `.local` and `.param` variables on a thread's call stack.
pub const STACK_BYTES: usize = 512 << 10;
/// Calls in progress in a thread.
pub const CALL_DEPTH: usize = 256;
/// `cp.async` instructions that a warp has not waited for.
pub const COPIES_IN_FLIGHT: usize = 4096;
/// Threads in a block.
pub const BLOCK_THREADS: usize = 1024;
/// Threads along z of a block.
pub const BLOCK_DEPTH: usize = 64;
/// Blocks along x, y and z of a grid.
pub const GRID: [usize; 3] = [(1 << 31) - 1, 65_535, 65_535];

pub(crate) fn check(what: &'static str, amount: usize, limit: usize) -> Result<(), ErrorKind> {
    if amount <= limit { Ok(()) } else { Err(ErrorKind::Limit { what, limit }) }
}
