//! Declares the functions that differ only in their rounding mode.

/// Each block is one operation: the notes that its functions share, what it computes, the operation that computes it,
/// and the text of its PTX instruction before and after the mode. Each row is a function, with its mode and the names
/// that CUDA and IMF give it.
macro_rules! rounding_functions {
    ($($(#[$note:meta])+ $value:literal, $operation:path, $opcode:literal $types:literal $rows:tt)+) => {
        $(rounding_functions! { @rows [$(#[$note])+] $value, $operation, $opcode $types $rows })+
    };
    (@rows $notes:tt $value:literal, $operation:path, $opcode:literal $types:literal {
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
        $name:ident($($argument:ident: $type:ty),+) -> $result:ty = $operation:path, $mode:ident
    ) => {
        $(#[$attribute])+
        ///
        $($notes)+
        #[inline(always)]
        pub fn $name($($argument: $type),+) -> $result {
            $operation($($argument,)+ $crate::target::Rounding::$mode)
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
