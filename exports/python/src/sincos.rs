//! `sincos` of 16-bit floats, as `imf::generic` has it: the correctly rounded sine and cosine. Rounding `sincosf` misses a few.

use std::slice;

use imf::slice::fp16::{hcos, hsin};
use imf::{bf16, f16};
use imf_catalogue::Kind;
use imf_forms::arrays::Contiguous;

/// The loop of a row such as `sincos<float16>`, and the kinds of its argument and its results.
pub fn of_sixteen_bits(row: &str) -> Option<(Contiguous, &'static [Kind], &'static [Kind])> {
    macro_rules! in_format {
        ($format:ty, $kind:ident) => {{
            let contiguous: Contiguous = |operands, count| {
                // SAFETY: the promise of `Contiguous`.
                let (x, [sines, cosines]) = unsafe {
                    let result = |operand: usize| slice::from_raw_parts_mut(operands[operand].cast(), count);
                    (slice::from_raw_parts(operands[0].cast::<$format>(), count), [1, 2].map(result))
                };
                hsin(x, sines);
                hcos(x, cosines);
            };
            Some((contiguous, &[Kind::$kind], &[Kind::$kind; 2]))
        }};
    }
    match row {
        "sincos<float16>" => in_format!(f16, F16),
        "sincos<bfloat16>" => in_format!(bf16, Bf16),
        _ => None,
    }
}
