//! Declares the functions that differ only in their rounding mode.

/// Each block is one operation: the notes that its functions share, what it computes, the operation that computes it,
/// and the text of its PTX instruction before and after the mode. Each row is a function, with its mode and the names
/// that CUDA and IMF give it. The modules `slice` and `in_place` get those forms.
macro_rules! rounding_functions {
    ($($(#[$note:meta])+ $value:literal, $operation:ident, $opcode:literal $types:literal $rows:tt)+) => {
        $(rounding_functions! { @rows [$(#[$note])+] $value, $operation, $opcode $types $rows })+

        rounding_functions! { @module slice $($operation $rows)+ }
        rounding_functions! { @module in_place $($operation $rows)+ }
    };
    (@module $form:ident $($operation:ident {
        $(pub fn $name:ident($($x:ident: $type:tt),+) -> $result:tt = $mode:ident, alias $aliases:tt;)+
    })+) => {
        #[allow(unused_imports, dead_code, reason = "some have no form in place, and a few have a quicker slice")]
        pub(crate) mod $form {
            use $crate::target::{Conversions, Directed, Rounding, Within};
            use $crate::{bf16, f16};

            $($(plain_form! {
                $form [crate] $name [] ($($x: $type),+) -> $result = Within::<C::Hardware>::$operation($($x,)+ Rounding::$mode)
            })+)+
        }
    };
    (@rows $notes:tt $value:literal, $operation:ident, $opcode:literal $types:literal {
        $(pub fn $name:ident $arguments:tt -> $result:ty = $mode:ident, alias $aliases:tt;)+
    }) => {$(
        rounding_functions! {
            @function $notes
            #[doc = concat!($value, ", rounded ", rounding_functions!(@words $mode), ".")]
            #[doc = concat!("PTX: `", $opcode, rounding_functions!(@ptx $mode), $types, "`.")]
            #[doc(alias $aliases)]
            $name $arguments -> $result = $operation, $mode
        }
    )+};
    (
        @function [$($notes:tt)+] $(#[$attribute:meta])+
        $name:ident($($argument:ident: $type:ty),+) -> $result:ty = $operation:ident, $mode:ident
    ) => {
        $(#[$attribute])+
        ///
        $($notes)+
        #[inline(always)]
        pub fn $name($($argument: $type),+) -> $result {
            Native::$operation($($argument,)+ $crate::target::Rounding::$mode)
        }
    };
    (@words Nearest) => { "to nearest, ties to even" };
    (@words Zero) => { "toward zero" };
    (@words Up) => { "up" };
    (@words Down) => { "down" };
    (@ptx Nearest) => { ".rn" };
    (@ptx Zero) => { ".rz" };
    (@ptx Up) => { ".rp" };
    (@ptx Down) => { ".rm" };
}

pub(crate) use rounding_functions;
