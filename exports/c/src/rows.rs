//! `imf_slice_sum_f32` and the other functions of a whole row. `imf.h` says what their callers promise.

use imf::dispatch::in_default_environment;
use imf::slice;

/// The pointer of an empty array may be null, which a slice's may not.
unsafe fn row<'a, T>(values: *const T, count: usize) -> &'a [T] {
    // SAFETY: the caller's promise.
    if count == 0 { &[] } else { unsafe { core::slice::from_raw_parts(values, count) } }
}

macro_rules! export {
    ($type:ident: fn $name:ident($($argument:ident: $kind:ty),+) $(-> $result:ty)? = $body:expr) => {
        const _: () = {
            #[unsafe(export_name = concat!("imf_slice_", stringify!($name), "_", stringify!($type)))]
            unsafe extern "C" fn function($($argument: $kind),+) $(-> $result)? {
                // SAFETY: the caller's promise.
                in_default_environment(|| unsafe { $body })
            }
        };
    };
}

macro_rules! rows {
    ($type:ident) => {
        rows!($type: sum, least, greatest, mean, mean_square, variance, log_sum_exp);
        export!($type: fn dot(a: *const $type, b: *const $type, count: usize) -> $type = slice::dot(row(a, count), row(b, count)));
        export!($type: fn argmax(x: *const $type, count: usize) -> usize = slice::argmax(row(x, count)).unwrap_or(count));
        export!($type: fn softmax(x: *const $type, shares: *mut $type, count: usize) = if count > 0 {
            let output = core::slice::from_raw_parts_mut(shares, count);
            if x == shares { slice::in_place::softmax(output) } else { slice::softmax(row(x, count), output) }
        });
    };
    ($type:ident: $($name:ident),+) => {
        $(export!($type: fn $name(x: *const $type, count: usize) -> $type = slice::$name(row(x, count)));)+
    };
}

rows!(f32);
rows!(f64);
