//! One call of imf for each instruction that some architecture or version of PTX from sm_75 on lacks.

#![no_std]
#![feature(abi_ptx)]

mod microscaling;

use imf::fp16::*;
use imf::*;

/// Calls each function on values of the listed types.
macro_rules! call {
    ($place:ident; $($function:path: $($type:ty),+;)+) => {$(
        store($place, $function($($place.cast::<$type>().read_volatile()),+));
    )+};
}

/// The 16-bit operations on one format and its pair.
macro_rules! call_narrow {
    ($place:ident; $($one:ty, $two:ty;)+) => {$(
        call! { $place;
            habs: $one; hneg: $one; hrint: $one; hfloor: $one; hrcp: $one; hsqrt: $one; hexp2: $one;
            hadd: $one, $one; hsub: $one, $one; hmul: $one, $one; hadd_sat: $one, $one; hlt: $one, $one;
            hmin: $one, $one; hmax: $one, $one; hmin_nan: $one, $one; hmax_nan: $one, $one;
            hfma: $one, $one, $one; hfma_relu: $one, $one, $one;
            habs2: $two; hneg2: $two; h2exp2: $two;
            hadd2: $two, $two; hsub2: $two, $two; hmul2: $two, $two; hlt2: $two, $two; hblt2: $two, $two;
            hmin2: $two, $two; hmax2_nan: $two, $two; hfma2: $two, $two, $two; hfma2_relu: $two, $two, $two;
        }
    )+};
}

unsafe fn store<T>(place: *mut u64, value: T) {
    unsafe { place.cast::<T>().write_volatile(value) }
}

#[unsafe(no_mangle)]
unsafe extern "ptx-kernel" fn gated(place: *mut u64) {
    unsafe {
        call_narrow! { place; f16, f16x2; bf16, bf16x2; }
        call! { place;
            native::tanh: f32; float2tf32_rn: f32;
            f8e4m3::from_f32: f32; f8e5m2::to_f32: f8e5m2; f6e2m3::from_f32: f32; f4e2m1::to_f32: f4e2m1;
            f8e8m0::from_f32_ru: f32;
            float2half_rn: f32; float2half_rz: f32; double2half: f64;
            float2bfloat16_rn: f32; float2bfloat16_rz: f32; float2bfloat16_rd: f32; double2bfloat16: f64;
            bfloat162short_rn: bf16; bfloat162int_rn: bf16; bfloat162ull_rn: bf16;
            short2bfloat16_rn: i16; int2bfloat16_rn: i32; ull2bfloat16_rn: u64;
            vadd2: u32, u32; vsub2: u32, u32; vmaxs2: u32, u32; vmaxu2: u32, u32; vmins2: u32, u32; vminu2: u32, u32;
            vimax_s16x2_relu: u32, u32; vimin_s16x2_relu: u32, u32; vibmax_s16x2: u32, u32; vabsdiffu4: u32, u32;
            vimax_s32_relu: i32, i32; vimin_s32_relu: i32, i32;
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "ptx-kernel" fn convert(x: *const f32, results: *mut [u32; 9]) {
    let index = thread::global_index();
    unsafe { *results.add(index) = microscaling::conversions(*x.add(index)) }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    thread::trap()
}
