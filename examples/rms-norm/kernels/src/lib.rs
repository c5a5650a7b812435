//! RMSNorm with a gated SiLU, from bf16 to fp8 and to MXFP4. A block takes a row, and each thread two columns.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx))]

use imf::block::ScaleRule;
use imf::{bf16x2, nn};

/// The threads of a block.
pub const THREADS: usize = 128;
/// How an MXFP4 block gets its scale.
pub const RULE: ScaleRule = ScaleRule::Up;

/// Two columns' values, and their gates.
pub type Columns = [bf16x2; 2];

/// Two columns' results, before they are narrowed.
pub fn gated([values, gates]: Columns, mean_square: f32) -> [f32; 2] {
    let inverse_rms = imf::rsqrtf(mean_square + 1e-6);
    let (values, gates) = (values.to_f32s(), gates.to_f32s());
    [0, 1].map(|lane| values[lane] * inverse_rms * nn::silu(gates[lane]))
}

#[cfg(target_arch = "nvptx64")]
mod device {
    use imf::block::{BlockFormat, MXFP4};
    use imf::{f4e2m1x2, f8e4m3x2, f8e8m0, thread};

    use super::{Columns, RULE, gated};

    /// This thread's two results.
    unsafe fn results(input: *const Columns) -> [f32; 2] {
        // SAFETY: there is one element for each thread.
        let columns = unsafe { *input.add(thread::global_index()) };
        gated(columns, thread::Block::holding(columns[0].to_f32s()).mean_square())
    }

    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn to_fp8(input: *const Columns, output: *mut f8e4m3x2) {
        // SAFETY: there is one element of each for each thread.
        unsafe { *output.add(thread::global_index()) = f8e4m3x2::from_f32s(results(input)) };
    }

    /// Writes a scale for each 16 pairs.
    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn to_mxfp4(input: *const Columns, pairs: *mut f4e2m1x2, scales: *mut f8e8m0) {
        // SAFETY: the launcher's promise.
        let (index, [a, b]) = (thread::global_index(), unsafe { results(input) });
        // Half a warp holds one block of 32 values.
        let scale = thread::warp_scale(MXFP4, [a, b], RULE);
        // SAFETY: each thread writes its own pair, and one in 16 its block's scale.
        unsafe {
            *pairs.add(index) = MXFP4.encode([a, b], scale);
            if index % 16 == 0 {
                *scales.add(index / 16) = scale;
            }
        }
    }

    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
        thread::panic(info)
    }
}
