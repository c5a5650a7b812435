//! x86-64: SSE2 as the baseline, FMA and wider vectors by run-time dispatch.

mod conversions;
mod dispatch;
mod environment;
mod fetch;
mod floats;

use super::Integers;

/// Whether the compiler may assume FMA, so that scalar calls need no dispatch.
const ALWAYS_FMA: bool = cfg!(target_feature = "fma");

/// With `FMA`, this type is named only where the processor is known to have FMA, and so SSE4.1; with `AVX512`, only
/// where it has that too.
#[derive(Clone, Copy)]
pub(crate) struct X86<const FMA: bool, const AVX512: bool = false>;

pub(crate) type Baseline = X86<ALWAYS_FMA>;

portable!(Baseline: Approximations, Directed, Flushing, Minifloats, Packed, Sixteen);

impl Integers for Baseline {
    #[inline(always)]
    fn count_ones_64(x: u64) -> u32 {
        x.count_ones()
    }

    #[inline(always)]
    fn leading_zeros_64(x: u64) -> u32 {
        x.leading_zeros()
    }
}
