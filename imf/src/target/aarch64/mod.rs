//! AArch64: FMA and NEON are always there. These intrinsics reduce to scalar operations that LLVM can vectorise.

mod environment;
mod fetch;

use core::arch::aarch64::*;

use super::environment::EnvironmentError;
use super::{Dispatch, Floats, Integers, LaneWords, Rounding, Room, Task, Words};
use crate::formats::Precision;

/// With `FETCHES`, for a slice that reads a table.
#[derive(Clone, Copy)]
pub(crate) struct AArch64<const FETCHES: bool = false>;

portable!(AArch64: Approximations, Conversions, Directed, Flushing, Minifloats, Packed, Sixteen);

/// Applies an `f64` intrinsic to one value. For an `f32`, LLVM narrows that to one operation, which it fails to make of the
/// `f32` intrinsic after a conversion from 16 bits.
macro_rules! one_lane {
    ($x:expr, $intrinsic:ident) => {
        // SAFETY: this module is compiled only with NEON.
        F::from_f64(unsafe { vgetq_lane_f64::<0>($intrinsic(vdupq_n_f64($x.to_f64()))) })
    };
}

impl<const FETCHES: bool> Floats for AArch64<FETCHES> {
    const VECTORISES: bool = true;
    const DOUBLES: super::Doubles = super::Doubles::Quick;
    const FETCHES_QUICKLY: bool = FETCHES && cfg!(target_endian = "little");

    #[inline(always)]
    fn fetch<'a>(table: Words, columns: &LaneWords, room: &'a mut Room) -> &'a [LaneWords] {
        fetch::by_lookups(table, columns, room)
    }

    #[inline(always)]
    fn fma<F: Precision>(a: F, b: F, c: F) -> F {
        // SAFETY: this module is compiled only with NEON.
        unsafe {
            if F::SINGLE {
                F::from_f32(vfmas_lane_f32::<0>(c.to_f32(), a.to_f32(), vdup_n_f32(b.to_f32())))
            } else {
                F::from_f64(vfmad_laneq_f64::<0>(c.to_f64(), a.to_f64(), vdupq_n_f64(b.to_f64())))
            }
        }
    }

    #[inline(always)]
    fn sqrt<F: Precision>(x: F) -> F {
        one_lane!(x, vsqrtq_f64)
    }

    #[inline(always)]
    fn round<F: Precision>(x: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => one_lane!(x, vrndxq_f64),
            Rounding::Zero => one_lane!(x, vrndq_f64),
            Rounding::Up => one_lane!(x, vrndpq_f64),
            Rounding::Down => one_lane!(x, vrndmq_f64),
        }
    }
}

impl Dispatch for AArch64 {
    #[inline(always)]
    fn check_environment() -> Result<(), EnvironmentError> {
        environment::check()
    }

    #[inline(always)]
    fn in_default_environment(work: &mut dyn FnMut()) {
        environment::in_default(work)
    }

    /// One copy of the loop serves a slice's body and its tail.
    #[inline(never)]
    fn with_vectors<T: Task>(task: T) -> T::Output {
        task.run::<Self>()
    }

    #[inline(never)]
    fn with_fetches<T: Task>(task: T) -> T::Output {
        task.run::<AArch64<true>>()
    }
}

impl Integers for AArch64 {
    #[inline(always)]
    fn count_ones_64(x: u64) -> u32 {
        x.count_ones()
    }

    #[inline(always)]
    fn leading_zeros_64(x: u64) -> u32 {
        x.leading_zeros()
    }
}
