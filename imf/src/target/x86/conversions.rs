//! F16C and AVX-512 convert vectors of `f16`. The instruction for `bf16` flushes subnormals, so is of no use.

use core::arch::x86_64::*;
use core::mem::transmute_copy;

use half::f16;

use super::Baseline;
use crate::formats::{Format, is};
use crate::target::{Conversions, Dispatch, Level, Portable};

/// A method that is a loop of one instruction at each level above the baseline, if the format `H` is `f16`.
macro_rules! vector_loops {
    ($method:ident($from:ty => $to:ty), $($level:ident $features:literal: $lanes:literal by $instruction:expr),+) => {
        #[inline]
        fn $method<H: Format>(input: &[$from], output: &mut [$to]) {
            $(if const { is::<H, f16>() } && Self::level() == Level::$level {
                /// # Safety
                ///
                /// `H` is `f16`.
                #[target_feature(enable = $features)]
                unsafe fn convert<H: Format>(input: &[$from], output: &mut [$to]) {
                    // SAFETY: a vector and an array of floats of the same size are both valid with any bits.
                    let convert = |lanes| unsafe { transmute_copy(&$instruction(transmute_copy(&lanes))) };
                    by_vectors::<_, _, $lanes>(input, output, convert);
                }
                // SAFETY: the processor has this level, and `H` is `f16`.
                return unsafe { convert(input, output) };
            })+
            Portable::$method(input, output);
        }
    };
}

const NEAREST: i32 = _MM_FROUND_TO_NEAREST_INT;

impl Conversions for Baseline {
    vector_loops!(widen_slice(H => f32),
        Avx2 "avx2,f16c": 8 by _mm256_cvtph_ps,
        Avx512 "avx512f,avx512bw,avx512vl": 16 by _mm512_cvtph_ps
    );
    vector_loops!(nearest_slice(f32 => H),
        Avx2 "avx2,f16c": 8 by _mm256_cvtps_ph::<NEAREST>,
        Avx512 "avx512f,avx512bw,avx512vl": 16 by _mm512_cvtps_ph::<NEAREST>
    );
}

#[inline(always)]
fn by_vectors<A: Format, B: Copy, const LANES: usize>(
    input: &[A],
    output: &mut [B],
    convert: impl Fn([A; LANES]) -> [B; LANES],
) {
    for (&lanes, results) in input.as_chunks().0.iter().zip(output.as_chunks_mut().0) {
        *results = convert(lanes);
    }
    if let (Some(&lanes), Some(results)) = (input.last_chunk(), output.last_chunk_mut()) {
        // The last vector overlaps the one before it.
        *results = convert(lanes);
    } else {
        let results = convert(core::array::from_fn(|lane| input.get(lane).copied().unwrap_or(A::from_code(0))));
        output.iter_mut().zip(results).for_each(|(output, result)| *output = result);
    }
}
