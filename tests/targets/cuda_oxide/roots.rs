//! A crate that points at all that a kernel can call.

#![no_std]

#[path = "../../../device-nvptx/src/samples.rs"]
mod samples;

use imf::*;

macro_rules! root {
    ($name:expr, $signature:ty, $function:expr) => {
        const _: () = {
            #[unsafe(export_name = concat!("root_", $name))]
            static ROOT: $signature = $function;
        };
    };
}

macro_rules! row {
    (
        name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $type:ty, function: $function:expr,
        $($rest:tt)*
    ) => {
        root!($symbol, $type, $function);
    };
}

macro_rules! sample {
    ($name:literal, $type:ty, $sample:expr) => {
        root!($name, fn(&mut [$type; samples::LENGTH]), $sample);
    };
}

imf_catalogue::for_each_function!(row);
samples::for_each_sample!(sample);
