//! Every function in every form, compiled for the host.
//!
//! imf is all generic or inline, so its code is made in the crate that names it. Naming it here compiles it once,
//! beside `device-host`'s other dependencies, and not again whenever that crate changes or is tested.

use imf::{bf16, bf16x2, f16, f16x2};

use crate::{Column, Elementwise, Group, Kind, Results, Signature, for_each_function};

/// Fills a column for each result from a column for each argument.
pub type OnColumns = fn(&[Column], &mut [Column]);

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
    pub slice: Option<OnColumns>,
    pub scalar_loop: Option<OnColumns>,
    pub in_place: Option<fn(&mut Column)>,
}

/// Hands `visit` each function, in the catalogue's order.
#[inline(never)]
pub fn each(visit: &mut dyn FnMut(&'static Compiled)) {
    macro_rules! if_any {
        ([] $value:expr) => {
            None
        };
        ([$form:expr] $value:expr) => {
            Some($value)
        };
    }
    macro_rules! compile {
        (
            name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
            function: $function:expr, slice: [$($slice:expr)?], in_place: [$($in_place:expr)?],
            arguments: $arguments:tt, result: $result:ty, $($rest:tt)*
        ) => {{
            static COMPILED: Compiled = Compiled {
                name: $name,
                group: $group,
                arguments: <$signature>::ARGUMENTS,
                results: <$signature as Signature>::Output::KINDS,
                scalar: &$function,
                slice: if_any!([$($slice)?] |inputs, outputs| { $(<$signature>::call_slices($slice, inputs, outputs))? }),
                scalar_loop: if_any!([$($slice)?] |inputs, outputs| $function.call_each(inputs, outputs)),
                in_place: if_any!([$($in_place)?] |column| { $($in_place(column.values_mut::<$result>()))? }),
            };
            visit(&COMPILED);
        }};
    }
    for_each_function!(compile);
}
