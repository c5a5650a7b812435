//! Runs NVIDIA PTX kernels on the CPU, to test device code without a GPU.
//!
//! ```
//! use ptx_sim::{Launch, Memory, Module};
//!
//! let module = Module::parse(
//!     ".entry count(.param .u64 total) {
//!         .reg .b64 %address;
//!         ld.param.u64 %address, [total];
//!         red.global.add.u32 [%address], 1;
//!     }",
//! )?;
//! let mut memory = Memory::new();
//! let total = memory.upload(&[0u32]);
//! module.launch("count", &Launch::linear(256, 64), &[total], &mut memory)?;
//! assert_eq!(memory.download::<u32>(total, 1)?, [256]);
//! # Ok::<(), ptx_sim::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// `parse` turns text into a `program`, asking `isa` what each opcode computes; `run` executes the program, and
// in a checked launch tells `check` of each access.
mod address;
mod arguments;
mod check;
mod error;
mod float;
mod isa;
mod lanes;
mod launch;
pub mod limits;
mod memory;
mod module;
mod parse;
mod program;
mod run;
mod signatures;
mod target;
mod types;

pub use arguments::{Argument, Arguments, ParameterType, Struct};
pub use error::{Error, ErrorKind};
pub use launch::{Approximations, Launch, Report, TableRead};
pub use memory::Memory;
pub use module::Module;
pub use signatures::Signatures;
