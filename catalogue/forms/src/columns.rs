//! The slice forms, on columns whose type is known only at run time.

use imf::{bf16, f16};
use imf_catalogue::{Column, Elementwise, OnColumns, for_each_function};

/// One function's forms. The fields are those of `device_host::Function`.
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Forms {
    pub slice: OnColumns,
    pub scalar_loop: OnColumns,
    pub in_place: Option<fn(&mut Column)>,
}

/// Hands `visit` the forms of each function, if it has any, in the catalogue's order.
#[inline(never)]
pub fn each(visit: &mut dyn FnMut(Option<&'static Forms>)) {
    macro_rules! in_place {
        ([] $type:ty) => {
            None
        };
        ([$form:expr] $type:ty) => {
            Some(|column| $form(column.values_mut::<$type>()))
        };
    }
    macro_rules! compile {
        (
            name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
            function: $function:expr, slice: [], $($rest:tt)*
        ) => {
            visit(None)
        };
        (
            name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
            function: $function:expr, slice: [$slice:expr], in_place: $in_place:tt, arguments: $arguments:tt,
            result: $result:ty, $($rest:tt)*
        ) => {{
            static FORMS: Forms = Forms {
                slice: |inputs, outputs| <$signature>::call_slices($slice, inputs, outputs),
                scalar_loop: |inputs, outputs| $function.call_each(inputs, outputs),
        in_place: in_place!($in_place $result),
            };
            visit(Some(&FORMS));
        }};
    }
    for_each_function!(compile);
}
