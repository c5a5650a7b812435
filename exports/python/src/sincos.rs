//! `sincos` of `f16`, as `imf::generic` has it: the correctly rounded sine and cosine. Rounding `sincosf` would miss a few.

use std::slice;

use imf::f16;
use imf::slice::fp16::{hcos, hsin};

/// The loop of the row `sincos<float16>`.
///
/// # Safety
///
/// As for [`Contiguous`](imf_forms::arrays::Contiguous).
pub unsafe fn of_halves(operands: &[*mut u8], count: usize) {
    // SAFETY: the caller's promise.
    let (x, [sines, cosines]) = unsafe {
        let result = |operand: usize| slice::from_raw_parts_mut(operands[operand].cast(), count);
        (slice::from_raw_parts(operands[0].cast::<f16>(), count), [1, 2].map(result))
    };
    hsin(x, sines);
    hcos(x, cosines);
}
