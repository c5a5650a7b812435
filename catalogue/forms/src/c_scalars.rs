//! `imf_expf` and the rest, for C on the host and for the bitcode library on the GPU.
//!
//! Callers promise what C's do: each pointer is valid for its type, and a vector has its stated length.

use imf::dispatch::{check_environment, in_default_environment};
use imf::{bf16, bf16x2, f16, f16x2};

use imf_catalogue::{Kind, Results, Signature, Word};

/// A type that C has, or knows by its bits.
trait Passed: Word {
    type C: Word;
}

macro_rules! passed {
    ($($same:ty),+; $($type:ty as $bits:ty),+) => {
        $(impl Passed for $same { type C = Self; })+
        $(impl Passed for $type { type C = $bits; })+
    };
}

passed!(bool, i16, u16, i32, u32, i64, u64, f32, f64; f16 as u16, bf16 as u16, f16x2 as u32, bf16x2 as u32);

type C<T> = <T as Passed>::C;

#[inline(always)]
fn same_bits<A: Word, B: Word>(value: A) -> B {
    B::from_word(value.to_word())
}

/// Whether a call must change the floating-point environment first. A GPU has none, and integers ignore it.
#[inline(always)]
fn is_unusual<S: Signature>(_: S) -> bool {
    const fn has_float(kinds: &[Kind]) -> bool {
        matches!(kinds, [first, rest @ ..] if first.lane().fraction_bits().is_some() || has_float(rest))
    }
    let matters = const { !cfg!(target_arch = "nvptx64") && (has_float(S::ARGUMENTS) || has_float(S::Output::KINDS)) };
    matters && check_environment().is_err()
}

/// One copy serves all the functions of a signature.
#[cold]
#[inline(never)]
fn call_in_default_environment<S: Signature>(function: S, arguments: &[u64]) -> S::Output {
    in_default_environment(|| function.call(|index| arguments[index]))
}

/// A function's results, with the usual bits in any environment.
macro_rules! call {
    ($function:expr, $($x:ident),*) => {{
        let function = $function;
        if is_unusual(function) {
            call_in_default_environment(function, &[$($x.to_word()),*])
        } else {
            function($(same_bits($x)),*)
        }
    }};
}

/// Calls `$then! { $before [a: A, ..] [b: B, ..] }`, with a fresh name for each type of two lists.
macro_rules! with_names {
    ($then:ident $before:tt [$($x:ty),*] [$($y:ty),*]) => { with_names! { $then $before [$($x,)*] [$($y,)*] [] [] } };
    ($then:ident $before:tt [$x:ty, $($xs:tt)*] $ys:tt [$($named:tt)*] []) => {
        with_names! { $then $before [$($xs)*] $ys [$($named)* argument: $x,] [] }
    };
    ($then:ident $before:tt [] [$y:ty, $($ys:tt)*] $arguments:tt [$($named:tt)*]) => {
        with_names! { $then $before [] [$($ys)*] $arguments [$($named)* result place: $y,] }
    };
    ($then:ident $before:tt [] [] $arguments:tt $results:tt) => { $then! { $before $arguments $results } };
}
#[cfg(not(target_arch = "nvptx64"))]
pub(crate) use with_names;

macro_rules! define {
    (
        (Returning $symbol:expr, $function:expr) [$($x:ident: $X:ty,)*]
        [$first:ident $unused:ident: $First:ty, $($y:ident $place:ident: $Y:ty,)*]
    ) => {
        #[unsafe(export_name = concat!("imf_", $symbol))]
        #[allow(unused_parens)]
        unsafe extern "C" fn scalar($($x: C<$X>,)* $($place: *mut C<$Y>),*) -> C<$First> {
            let ($first $(, $y)*) = call!($function, $($x),*);
            // SAFETY: the caller's promise.
            $(unsafe { $place.write(same_bits($y)) };)*
            same_bits($first)
        }
    };
    ((Storing $symbol:expr, $function:expr) [$($x:ident: $X:ty,)*] [$($y:ident $place:ident: $Y:ty,)+]) => {
        #[unsafe(export_name = concat!("imf_", $symbol))]
        unsafe extern "C" fn scalar($($x: C<$X>,)* $($place: *mut $Y),+) {
            let ($($y),+) = call!($function, $($x),*);
            // SAFETY: the caller's promise.
            unsafe { $($place.write($y);)+ }
        }
    };
}

macro_rules! scalar {
    (
        shape: Vector, name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
        function: $function:expr, slice: $slice:tt, arguments: $arguments:tt, path: [$path:ident], results: [$Y:ty],
    ) => {
        const _: () = {
            #[unsafe(export_name = concat!("imf_", $symbol))]
            unsafe extern "C" fn scalar(length: i32, values: *const $Y) -> $Y {
                // An empty vector's pointer may be null, which a slice's may not.
                if length <= 0 {
                    return imf::$path(&[]);
                }
                // SAFETY: the caller's promise.
                let values = unsafe { core::slice::from_raw_parts(values, length as usize) };
                if is_unusual($function) { in_default_environment(|| imf::$path(values)) } else { imf::$path(values) }
            }
        };
    };
    (
        shape: $shape:ident, name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
        function: $function:expr, slice: $slice:tt, arguments: $arguments:tt, path: $path:tt, results: $results:tt,
    ) => {
        const _: () = {
            with_names! { define ($shape $symbol, $function) $arguments $results }
        };
    };
}

macro_rules! row {
    ($($fields:tt)+) => { imf_catalogue::if_exported! { scalar; $($fields)+ } };
}

imf_catalogue::for_each_function!(row);
