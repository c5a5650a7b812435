//! Launches PTX kernels on an NVIDIA GPU if there is one, and else on the checked simulator of [`ptx_sim`].
//!
//! ```
//! use ptx_launch::{Device, Launch};
//!
//! // Usually `include_str!` of the PTX that a build script made.
//! let ptx = ".version 8.0
//!     .target sm_75
//!     .address_size 64
//!     .entry add(.param .u64 total, .param .u32 step) {
//!         .reg .b64 %total; .reg .b32 %step;
//!         ld.param.u64 %total, [total]; ld.param.u32 %step, [step];
//!         red.global.add.u32 [%total], %step;
//!     }";
//! let device = Device::for_ptx(ptx)?;
//! let (module, total) = (device.load(ptx)?, device.zeros::<u32>(1)?);
//! let planes = Launch { grid: [2, 3, 1], block: [4, 4, 2], ..Launch::linear(1, 1) };
//! // SAFETY: the kernel touches one word.
//! unsafe {
//!     module.launch("add", &Launch::linear(256, 64), (&total, 10u32))?;
//!     module.launch("add", &planes, (&total, 1u32))?;
//! }
//! total.check(&[2560 + 192])?;
//! println!("right on {device}");
//! # Ok::<(), ptx_launch::Error>(())
//! ```
//!
//! Every call returns when its work is done. NVIDIA's driver is loaded at run time, so a build needs no part of CUDA.

mod arguments;
mod buffer;
mod device;
mod error;
mod gpu;
mod module;

pub use arguments::{Argument, Arguments, Struct};
pub use buffer::Buffer;
pub use device::Device;
pub use error::Error;
pub use gpu::Gpu;
pub use module::{Module, Work};
pub use ptx_sim::Launch;
