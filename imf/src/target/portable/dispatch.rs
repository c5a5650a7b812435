//! The choice of instruction set at run time, the floating-point environment, and the hints of the slice driver.

use super::Floats;
use super::environment::{self, EnvironmentError};

/// A set of instructions, from the narrowest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Hash)]
#[non_exhaustive]
pub enum Level {
    /// What the compiler was told it may assume. On plain x86-64 that leaves out FMA, which is then emulated.
    Baseline = 1,
    /// x86-64 with AVX2, FMA and F16C.
    Avx2,
    /// x86-64 with AVX-512 F, DQ, BW and VL too.
    Avx512,
}

impl Level {
    /// Every level, from the narrowest up.
    pub const ALL: &[Self] = &[Self::Baseline, Self::Avx2, Self::Avx512];
}

/// Work that can be compiled for any instruction set. `run` and all that it calls must be `#[inline(always)]`: a
/// function left out of line loses the instruction set.
pub(crate) trait Task {
    type Output;

    fn run<H: Floats>(self) -> Self::Output;
}

/// How a target gets from a call to an instruction set. The defaults are for a target that has only one.
pub(crate) trait Dispatch: Floats {
    /// Whether any of its instruction sets [vectorises](Floats::VECTORISES).
    const MAY_VECTORISE: bool = Self::VECTORISES;

    #[inline(always)]
    fn level() -> Level {
        Level::Baseline
    }

    #[inline(always)]
    fn limit(_highest: Level) -> Level {
        Level::Baseline
    }

    #[inline(always)]
    fn check_environment() -> Result<(), EnvironmentError> {
        environment::by_sums()
    }

    /// Runs `work` once in the default environment, and then restores this thread's. Plain Rust cannot change it.
    #[inline(always)]
    fn in_default_environment(work: &mut dyn FnMut()) {
        work()
    }

    /// Runs scalar work with a fused multiply-add, if the processor has one.
    #[inline(always)]
    fn with_fma<T: Task>(task: T) -> T::Output {
        task.run::<Self>()
    }

    /// Runs a loop with the processor's widest vectors.
    #[inline(always)]
    fn with_vectors<T: Task>(task: T) -> T::Output {
        task.run::<Self>()
    }

    /// [`with_vectors`](Self::with_vectors), for a loop that reads its table by [`Floats::fetch`] where that is quick.
    #[inline(always)]
    fn with_fetches<T: Task>(task: T) -> T::Output {
        Self::with_vectors(task)
    }

    /// Starts to bring a cache line in. The address need not be valid.
    #[inline(always)]
    fn prefetch(_address: *const u8) {}

    /// One bit for each byte, which is 0 or 0xff.
    #[inline(always)]
    fn pack_flags(flags: &[u8; 64]) -> u64 {
        // The product gathers each byte's top bit in the top byte.
        let pack =
            |bytes| (u64::from_le_bytes(bytes) & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56;
        flags.as_chunks().0.iter().rfold(0, |bits, &bytes| bits << 8 | pack(bytes))
    }
}

/// Runs a loop that needs no fused multiply-add with the processor's widest vectors. It must be `#[inline(always)]`.
#[inline(always)]
pub(crate) fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    struct Plain<W>(W);

    impl<R, W: FnOnce() -> R> Task for Plain<W> {
        type Output = R;

        #[inline(always)]
        fn run<H: Floats>(self) -> R {
            self.0()
        }
    }

    crate::target::Native::with_vectors(Plain(work))
}
