//! A softmax in bf16 on rows of any length, with a block of any size for each row.

#![no_std]
#![cfg(target_arch = "nvptx64")]
#![feature(abi_ptx)]

use imf::bf16;
use imf::thread::{self, Block};

#[unsafe(no_mangle)]
unsafe extern "ptx-kernel" fn softmax(logits: *const bf16, shares: *mut bf16, length: usize) {
    let start = thread::block_idx().x as usize * length;
    let own = (start + thread::thread_idx().x as usize..start + length).step_by(thread::block_dim().x as usize);
    // SAFETY: both arrays have a row for each block, and no two threads share an index.
    unsafe {
        let row = Block::reading(own.clone().map(|index| imf::bfloat162float(*logits.add(index))));
        for (index, share) in own.zip(row.softmax()) {
            *shares.add(index) = imf::float2bfloat16_rn(share);
        }
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    thread::panic(info)
}
