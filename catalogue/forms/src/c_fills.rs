//! `imf_random_fill_normalf` and the rest, for C.

use imf::dispatch::in_default_environment;
use imf::random::{Distribution, Generator};

/// # Safety
///
/// `output` has room for `count` elements.
unsafe fn fill<T: Copy>(
    generator: Generator,
    distribution: impl Distribution<T>,
    first: u64,
    output: *mut T,
    count: usize,
) {
    // The pointer of an empty array may be null, which a slice's may not.
    if count > 0 {
        // SAFETY: the caller's promise.
        generator.fill(distribution, first, unsafe { core::slice::from_raw_parts_mut(output, count) });
    }
}

macro_rules! define {
    ($name:ident() -> $T:ty = $distribution:expr) => {
        define!(@$name() -> $T, (), |fill| fill($distribution));
    };
    ($name:ident $parameters:tt -> $T:ty = $distribution:expr) => {
        define!(@$name $parameters -> $T, bool, |fill| $distribution.map(fill).is_ok());
    };
    (@$name:ident($($x:ident: $X:ty),*) -> $T:ty, $result:ty, |$fill:ident| $body:expr) => {
        #[unsafe(export_name = concat!("imf_random_fill_", stringify!($name)))]
        unsafe extern "C" fn $name(seed: u64, stream: u64, first: u64, $($x: $X,)* output: *mut $T, count: usize) -> $result {
            // SAFETY: `imf.h` asks the same of its caller.
            let $fill = |distribution| unsafe { fill(Generator::new(seed, stream), distribution, first, output, count) };
            in_default_environment(|| $body)
        }
    };
}

imf_catalogue::for_each_fill!(define);
