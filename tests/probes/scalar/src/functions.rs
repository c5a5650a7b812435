use imf::{bf16, bf16x2, f16, f16x2};

/// Names the parameters one by one. Each step's `x` is a new variable.
macro_rules! define {
    ($symbol:expr, $function:expr, $result:ty, [$($name:ident: $type:ty,)*] $next:ty, $($rest:ty,)*) => {
        define!($symbol, $function, $result, [$($name: $type,)* x: $next,] $($rest,)*);
    };
    ($symbol:expr, $function:expr, $result:ty, [$($name:ident: $type:ty,)*]) => {
        const _: () = {
            #[unsafe(export_name = concat!("imf_", $symbol))]
            fn function($($name: $type),*) -> $result {
                $function($($name),*)
            }
        };
    };
}

macro_rules! row {
    (
        name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty, function: $function:expr,
        slice: $slice:tt, in_place: $in_place:tt, arguments: [$($type:ty),*], result: $result:ty, $($rest:tt)*
    ) => {
        define!($symbol, $function, $result, [] $($type,)*);
    };
}

imf_catalogue::for_each_function!(row);

#[unsafe(no_mangle)]
fn imf_own_product_then_sum(a: f32, b: f32, c: f32) -> f32 {
    imf::fadd_rn(a * b, c)
}

#[unsafe(no_mangle)]
fn imf_product_then_own_sum(a: f32, b: f32, c: f32) -> f32 {
    imf::fmul_rn(a, b) + c
}
