#![no_std]
#![feature(abi_ptx, asm_experimental_arch)]

#[unsafe(no_mangle)]
unsafe extern "ptx-kernel" fn tiny(place: *mut u32) {
    unsafe { *place = BODY }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
