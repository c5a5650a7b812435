//! Kernels with what the guards must find. Upstream's optimiser would hide each fault.

#![no_std]
#![feature(abi_ptx)]

macro_rules! kernels {
    ($($name:ident: |$x:ident| $value:expr;)+) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "ptx-kernel" fn $name($x: u32, result: *mut u32) {
            // SAFETY: the launcher's promise.
            unsafe { result.write($value) };
        }
    )+};
}

/// Out of line, so that a guard must follow calls.
#[inline(never)]
#[unsafe(export_name = "wide_count")]
fn bits_of_index() -> u32 {
    32usize.ilog2()
}

const TABLE: [u32; 65] = {
    let mut table = [1; 65];
    table[3] = 7;
    table
};

kernels! {
    calls_wide_count: |x| x + bits_of_index();
    narrow_count: |x| (x as u16 | 1).trailing_zeros();
    cast: |x| f32::from(x as u8) as u32;
    wide_shift: |x| (u128::from(x) << (x % 2)) as u32;
    wide_division: |x| (x as usize).midpoint(4) as u32;
    byte_saturation: |x| (x as i8 & 1).saturating_add(1) as u32;
    bounds_check: |x| TABLE[x.min(64) as usize];
    harmless: |x| x.leading_zeros() + const { 32usize.ilog2() } + (u128::from(x) << 70 >> 64) as u32;
}
