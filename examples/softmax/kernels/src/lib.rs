//! The softmax of GELU activations in bf16, with a block of threads for each row.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx))]

use imf::{bf16, nn, reduce};

/// The elements of a row, and the threads of a block.
pub const WIDTH: usize = 256;

/// The activation, rounded to bf16 as a network would store it.
fn activation(x: bf16) -> f32 {
    imf::bfloat162float(nn::gelu(x))
}

/// One row on the host. `reduce` combines in the order that a block does.
pub fn softmax(row: [bf16; WIDTH]) -> [bf16; WIDTH] {
    let activations = row.map(activation);
    let largest = reduce::max(&activations);
    let weights = activations.map(|activation| imf::expf(activation - largest));
    let total = reduce::sum(&weights);
    weights.map(|weight| imf::float2bfloat16_rn(weight / total))
}

#[cfg(target_arch = "nvptx64")]
mod device {
    use imf::{bf16, thread};

    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn softmax(input: *const bf16, output: *mut bf16) {
        let index = thread::global_index();
        // SAFETY: there is one element for each thread.
        let activation = super::activation(unsafe { *input.add(index) });
        let weight = imf::expf(activation - thread::block_max(activation));
        let share = imf::float2bfloat16_rn(weight / thread::block_sum(weight));
        // SAFETY: as above.
        unsafe { *output.add(index) = share };
    }

    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
        thread::panic(info)
    }
}
