//! The operations, a trait for each kind. Their default bodies are plain Rust, and say what every target must compute.
//!
//! A body is built of [`Native`](super::Native)'s other operations, so a target gains all round from what it overrides.
//! An override that serves only some operands leaves the rest to [`Portable`].

mod approximations;
mod conversions;
mod directed;
mod directed_double;
mod dispatch;
pub(crate) mod environment;
mod floats;
mod flushing;
mod integers;
mod lanewise;
mod minifloats;
mod packed;
mod relation;
mod sfu;
mod sixteen;
mod software;
mod steer;
mod words;

pub(crate) use approximations::{Approximations, Emulation};
pub(crate) use conversions::Conversions;
pub(crate) use directed::Directed;
pub(crate) use directed_double::{is_extreme_fma, ordinary_fma};
pub use dispatch::Level;
pub(crate) use dispatch::{Dispatch, Task, vectorised};
pub(crate) use floats::{Doubles, Floats, Rounding};
pub(crate) use flushing::Flushing;
pub(crate) use integers::{Integers, Sign, logic};
pub(crate) use lanewise::{Lanewise, odd_one, to_odd};
pub(crate) use minifloats::{Minifloats, TF32_LOST, chop_to_tf32};
pub(crate) use packed::{BYTES, Bytes, HALVES, Halves, Lanes, Packed};
pub(crate) use relation::Relation;
pub(crate) use sfu::Read;
pub(crate) use sixteen::Sixteen;
pub(crate) use words::{FETCHED_LANES, LaneWords, Room, Words};

/// Says that a target has no instruction for any operation of these traits.
macro_rules! portable {
    ($target:ty: $($operations:ident),+) => {
        $(impl $crate::target::$operations for $target {})+
    };
}

/// The target that overrides no operation.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "aarch64", allow(dead_code))]
pub(crate) struct Portable;

impl Floats for Portable {
    // The feature is for other compilers than upstream rustc, which never fuses unless it is told to.
    const MAY_CONTRACT: bool = cfg!(feature = "portable");
}

portable!(Portable: Approximations, Conversions, Directed, Dispatch, Flushing, Integers, Minifloats, Packed, Sixteen);

/// The portable operations inside a loop that has chosen the instruction set `H`, so that none chooses again.
pub(crate) struct Within<H>(core::marker::PhantomData<H>);

impl<H: Floats> Directed for Within<H> {
    #[inline(always)]
    fn fused<T: Task>(task: T) -> T::Output {
        task.run::<H>()
    }
}

impl<H: Floats> Conversions for Within<H> {}
impl<H: Floats> Flushing for Within<H> {}
