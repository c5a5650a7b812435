//! Every scalar function, compiled for the host.
//!
//! imf is all generic or inline, so its code is made in the crate that names it. Naming it here compiles it once,
//! beside `device-host`'s other dependencies, and not again whenever that crate changes or is tested.

#![no_std]

use imf::{bf16, bf16x2, f16, f16x2};
use imf_catalogue::exports::Shape;
use imf_catalogue::{Group, Kind, Results, Signature, for_each_function};

/// A function of any signature.
pub trait OnRows: Send + Sync {
    /// Fills rows of result words from rows of argument words.
    fn on_rows(&self, arguments: &[u64], results: &mut [u64]);
}

impl<S: Signature> OnRows for S {
    fn on_rows(&self, arguments: &[u64], results: &mut [u64]) {
        for (row, results) in results.chunks_exact_mut(S::Output::KINDS.len()).enumerate() {
            let arguments = &arguments[row * S::ARGUMENTS.len()..][..S::ARGUMENTS.len()];
            self.call(|index| arguments[index]).each(|index, word| results[index] = word);
        }
    }
}

/// What a row says before its braces. The fields are those of `device_host::Function`.
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Compiled {
    pub name: &'static str,
    pub group: Group,
    pub arguments: &'static [Kind],
    pub results: &'static [Kind],
    pub scalar: &'static dyn OnRows,
    pub shape: Option<Shape>,
}

/// Hands `visit` each function, in the catalogue's order.
#[inline(never)]
pub fn each(visit: &mut dyn FnMut(&'static Compiled)) {
    macro_rules! shape {
        ([]) => {
            None
        };
        ([$shape:ident]) => {
            Some(Shape::$shape)
        };
    }
    macro_rules! compile {
        (
            name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
            function: $function:expr, slice: $slice:tt, in_place: $in_place:tt, arguments: $arguments:tt,
            result: $result:tt, facts: $facts:tt, path: $path:tt, format: $format:tt, callee: $callee:expr,
            shape: $shape:tt, $($rest:tt)*
        ) => {{
            static COMPILED: Compiled = Compiled {
                name: $name,
                group: $group,
                arguments: <$signature>::ARGUMENTS,
                results: <$signature as Signature>::Output::KINDS,
                scalar: &$function,
                shape: shape!($shape),
            };
            visit(&COMPILED);
        }};
    }
    for_each_function!(compile);
}
