//! The one parser of a row.

/// Calls the macro `$each` once for each function, where an item or a statement may stand, with these fields:
///
/// | field | holds |
/// |---|---|
/// | `name` | a string literal: `"fp16::hadd<f16>"` |
/// | `symbol` | the name as part of an identifier, a string literal: `"fp16_hadd_f16"` |
/// | `group` | a [`Group`](crate::Group) |
/// | `signature` | the type of a pointer to the function, a [`Signature`](crate::Signature) |
/// | `function` | that pointer |
/// | `slice` | in brackets, the form in `imf::slice`, if any; the signature is then [`Elementwise`](crate::Elementwise) |
/// | `in_place` | in brackets, the form in `imf::slice::in_place`, if any |
/// | `arguments`, `result` | the signature's types, in brackets, and what it returns |
/// | `facts` | in braces, the reference, the bound and the domain, as calls of `device_host::Row`'s methods |
/// | `path` | in brackets, the parts of the path under `imf::`: `[fp16 hadd]` |
/// | `format` | in brackets, the format of a generic function's row, if any: `[f16]` |
/// | `callee` | the function or closure that `function` points at |
/// | `shape` | in brackets, the variant of [`Shape`](crate::exports::Shape) that the row states, if any |
///
/// Fields may be added at the end, so a macro ends its pattern with `$($rest:tt)*`. The caller must have `imf` and its
/// formats in scope.
///
/// ```
/// use imf::*;
///
/// let mut names = Vec::new();
/// macro_rules! note {
///     (name: $name:expr, $($rest:tt)*) => { names.push($name) };
/// }
/// imf_catalogue::for_each_function!(note);
/// assert!(names.contains(&"fp16::hadd<f16>"));
/// ```
#[macro_export]
macro_rules! for_each_function {
    ($each:ident) => {
        $crate::all_rows!([$each]);
    };
}

/// Parses one group's block of rows, and calls `$each` for each.
#[doc(hidden)]
#[macro_export]
macro_rules! rows {
    ([$each:ident] $group:ident; $(
        $($path:ident)::+ $(<$format:ident>)? ($($type:tt),*) -> $result:tt $([$forms:ident])?
        $(as $shape:ident)? $(via($via:expr))? { $($facts:tt)* }
    )+) => {$(
        $crate::with_forms! { $($forms)? ($($type),*) $result $($path)::+, $each {
            name: $crate::row_name!($($path)::+ $(<$format>)?),
            symbol: $crate::row_symbol!($($path)+ $($format)?),
            group: $crate::groups::$group,
            signature: fn($($type),*) -> $result,
            function: $crate::row_callee!($($path)::+ $(, $via)?) as fn($($type),*) -> $result,
        } {
            arguments: [$($type),*],
            result: $result,
            facts: { $($facts)* },
            path: [$($path)+],
            format: [$($format)?],
            callee: $crate::row_callee!($($path)::+ $(, $via)?),
            shape: [$($shape)?],
        } }
    )+};
}

/// Puts a row's slice forms among its other fields. Only a function from one float to another of its type works in place.
#[doc(hidden)]
#[macro_export]
macro_rules! with_forms {
    (slice (f32) f32 $($row:tt)+) => { $crate::with_forms! { in_place $($row)+ } };
    (slice (f64) f64 $($row:tt)+) => { $crate::with_forms! { in_place $($row)+ } };
    (slice (f16) f16 $($row:tt)+) => { $crate::with_forms! { in_place $($row)+ } };
    (slice (bf16) bf16 $($row:tt)+) => { $crate::with_forms! { in_place $($row)+ } };
    (in_place $($path:ident)::+, $each:ident { $($before:tt)+ } { $($after:tt)+ }) => {
        $each! {
            $($before)+ slice: [imf::slice::$($path)::+], in_place: [imf::slice::in_place::$($path)::+], $($after)+
        }
    };
    (slice $x:tt $y:tt $($path:ident)::+, $each:ident { $($before:tt)+ } { $($after:tt)+ }) => {
        $each! { $($before)+ slice: [imf::slice::$($path)::+], in_place: [], $($after)+ }
    };
    (($($x:ty),*) $y:tt $($path:ident)::+, $each:ident { $($before:tt)+ } { $($after:tt)+ }) => {
        $each! { $($before)+ slice: [], in_place: [], $($after)+ }
    };
}

/// The parts of a row's name, joined by underscores.
#[doc(hidden)]
#[macro_export]
macro_rules! row_symbol {
    ($first:ident $($rest:ident)*) => {
        concat!(stringify!($first) $(, "_", stringify!($rest))*)
    };
}

/// What a row calls.
#[doc(hidden)]
#[macro_export]
macro_rules! row_callee {
    ($($path:ident)::+) => {
        imf::$($path)::+
    };
    ($($path:ident)::+, $via:expr) => {
        ($via)
    };
}

/// The name of a row, such as `fp16::hadd<f16>`.
#[macro_export]
macro_rules! row_name {
    ($first:ident $(:: $rest:ident)* $(<$format:ident>)?) => {
        concat!(stringify!($first), $("::", stringify!($rest),)* $("<", stringify!($format), ">")?)
    };
}
