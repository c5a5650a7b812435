//! Which rows are functions that other languages get, and how C calls each. `imf-forms` compiles them.

/// How C calls a function.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shape {
    /// The first result is returned, and any other goes through a pointer, as in `frexp`.
    Returning,
    /// Every result goes through a pointer, as in `sincos`.
    Storing,
    /// The arguments are a length and a pointer, as in `norm`.
    Vector,
    /// It cannot: the row is only a test's view of a larger function, such as two elements of a block.
    Part,
}

/// Takes `EACH;` and the fields that [`for_each_function!`](crate::for_each_function) gives, and calls the macro `EACH`
/// unless the row is a [`Shape::Part`]. The fields that it passes are `shape`, a variant of
/// [`Shape`]; `name`, `symbol`, `group`, `signature`, `function`, `slice`, `arguments` and `path` as they came; and
/// `results`, the types in brackets.
#[macro_export]
macro_rules! if_exported {
    (
        $each:ident; name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
        function: $function:expr, slice: $slice:tt, in_place: $in_place:tt, arguments: $arguments:tt,
        result: $result:tt, facts: $facts:tt, path: $path:tt, format: $format:tt, callee: $callee:expr, shape: $shape:tt,
        $($rest:tt)*
    ) => {
        $crate::with_shape! { $shape $result $each {
            name: $name, symbol: $symbol, group: $group, signature: $signature, function: $function, slice: $slice,
            arguments: $arguments, path: $path,
        } }
    };
}

/// Takes the [`Shape`] that a row states. Otherwise a pair of floats is stored, and any other first result is returned.
#[doc(hidden)]
#[macro_export]
macro_rules! with_shape {
    (@$shape:ident $results:tt $each:ident { $($fields:tt)+ }) => {
        $each! { shape: $shape, $($fields)+ results: $results, }
    };
    ([Part] $($row:tt)+) => {};
    ([] (f32, f32) $($row:tt)+) => { $crate::with_shape! { @Storing [f32, f32] $($row)+ } };
    ([] (f64, f64) $($row:tt)+) => { $crate::with_shape! { @Storing [f64, f64] $($row)+ } };
    ([] $result:tt $($row:tt)+) => { $crate::with_shape! { [Returning] $result $($row)+ } };
    ([$shape:ident] ($($y:ty),+) $($row:tt)+) => { $crate::with_shape! { @$shape [$($y),+] $($row)+ } };
    ([$shape:ident] $y:ident $($row:tt)+) => { $crate::with_shape! { @$shape [$y] $($row)+ } };
}
