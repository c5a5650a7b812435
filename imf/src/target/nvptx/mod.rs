//! NVIDIA GPUs, by inline PTX.

#[macro_use]
mod ptx;

mod approximations;
mod conversions;
mod directed;
mod floats;
mod flushing;
mod integers;
mod packed;
mod quotient;
mod sixteen;
pub mod thread;

#[derive(Clone, Copy)]
pub(crate) struct Nvptx;

portable!(Nvptx: Dispatch);
