//! The kernels of `device-nvptx` but for those of `imf::thread`. cuda-oxide names a kernel after its function.

#![no_std]

#[path = "../../src/rows.rs"]
mod rows;
#[path = "../../src/samples.rs"]
mod samples;

use cuda_device::{kernel, thread};
use imf::*;
use imf_catalogue::{Direct, for_each_function};
use pastey::paste;

#[inline(always)]
fn own_row() -> u32 {
    thread::blockIdx_x() * thread::blockDim_x() + thread::threadIdx_x()
}

/// Just `row`: this compiler needs no help to work out a result's address last.
#[inline(always)]
fn after(_word: u64, row: u32) -> u32 {
    row
}

macro_rules! function_kernel {
    ($($name:ident)+: $signature:ty = $callee:expr) => {
        paste! {
            #[kernel]
            #[allow(non_snake_case)]
            unsafe fn [<kernel $(_ $name)+>](arguments: *const u64, results: *mut u64, n: u32) {
                // SAFETY: the launcher sizes both arrays for `n` rows.
                unsafe { rows::evaluate(Direct::<_, $signature>::new($callee), arguments, results, n) }
            }
        }
    };
}

macro_rules! row_kernel {
    (
        name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty, function: $function:expr,
        slice: $slice:tt, in_place: $in_place:tt, arguments: $arguments:tt, result: $result:tt, facts: $facts:tt,
        path: [$($path:ident)+], format: [$($format:ident)?], callee: $callee:expr, $($rest:tt)*
    ) => {
        function_kernel!($($path)+ $($format)?: $signature = $callee);
    };
}

for_each_function!(row_kernel);

// What a kernel costs without a function.
function_kernel!(identity: fn(f32) -> f32 = |x| x);

macro_rules! sample_kernel {
    ($name:literal, $type:ty, $sample:expr) => {
        paste! {
            #[kernel]
            unsafe fn [<$name>](rows: *mut [$type; samples::LENGTH]) {
                // SAFETY: the launcher gives every thread a row.
                ($sample)(unsafe { &mut *rows.add(own_row() as usize) })
            }
        }
    };
}

samples::for_each_sample!(sample_kernel);
