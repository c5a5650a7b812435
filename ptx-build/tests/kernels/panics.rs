#![no_std]
#![feature(abi_ptx)]

use imf::thread;

#[unsafe(no_mangle)]
unsafe extern "ptx-kernel" fn checks(values: *mut f32, count: usize, index: usize, factor: f32, divisor: u32) {
    let values = unsafe { core::slice::from_raw_parts_mut(values, count) };
    assert!(!factor.is_nan(), "the factor is not a number");
    assert!(factor > 0.0, "{factor:>8.2} is below {}, sadly", count);
    let first = *values.first().unwrap();
    values[index] = first * factor + (12 / divisor) as f32;
}

#[unsafe(no_mangle)]
unsafe extern "ptx-kernel" fn sums(values: *mut f32, second_round: u32) {
    let mut sum = thread::block_sum(1f32);
    if thread::thread_idx().x < second_round {
        sum = thread::block_sum(sum);
    }
    unsafe { *values.add(thread::global_index()) = sum };
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    thread::panic(info)
}
