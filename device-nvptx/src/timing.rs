//! The cost model's loop around each function that has arguments, for a GPU to time.

#![allow(unused_parens, unsafe_op_in_unsafe_fn)]

use imf::{bf16, bf16x2, f16, f16x2, thread};
use imf_catalogue::Word;

include!("../../device-host/src/cost/loop.rs.in");

/// Gives each argument and each result a fresh name.
macro_rules! named {
    ($row:tt [] $results:tt [] []) => {};
    ($row:tt [$x:ty $(, $xs:ty)*] $results:tt [$($named:tt)*] []) => {
        named! { $row [$($xs),*] $results [$($named)* x: $x,] [] }
    };
    ($row:tt [] $y:ident $arguments:tt []) => { named! { $row [] ($y) $arguments [] } };
    ($row:tt [] ($y:ty $(, $ys:ty)*) $arguments:tt [$($named:tt)*]) => {
        named! { $row [] ($($ys),*) $arguments [$($named)* y: $y,] }
    };
    (($name:expr, $function:expr) [] () [$($x:ident: $X:ty,)+] [$($y:ident: $Y:ty,)+]) => {
        loop_kernel!($name, $function($($x),+), ($($x: $X),+) -> ($($y: $Y),+));
    };
}

macro_rules! row {
    (
        name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty, function: $function:expr,
        slice: $slice:tt, in_place: $in_place:tt, arguments: $arguments:tt, result: $result:tt, $($rest:tt)*
    ) => {
        named! { (concat!("loop_kernel_", $symbol), $function) $arguments $result [] [] }
    };
}

imf_catalogue::for_each_function!(row);
