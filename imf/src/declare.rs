//! Turns an algorithm into its public forms. These macros hold signatures and dispatch, never mathematics.

/// Declares public functions in a module `scalar`. Each is computed by a generic algorithm that takes a
/// [`Cx`](crate::arithmetic::Cx) and then the arguments, with `f32` and `f64` wrapped as
/// [`Real`](crate::arithmetic::Real). A final `where BASELINE` or `where CALLS + TABULATED` sets those constants of
/// [`Algorithm`](crate::arithmetic::Algorithm). A first line `heavy;` has a host compile the functions in this crate.
macro_rules! scalar_functions {
    (heavy; $($functions:tt)+) => { scalar_functions! { [heavy] $($functions)+ } };
    ([$weight:ident] $(
        $(#[$attribute:meta])*
        pub fn $name:ident($($argument:ident: $type:tt),+) -> $result:tt = $algorithm:path $(where $flag:ident $(+ $flags:ident)*)?;
    )+) => {
        algorithms! { $(fn $name($($argument: $type),+) -> $result = $algorithm $(where $flag $(+ $flags)*)?;)+ }

        pub(crate) mod scalar {
            #[allow(unused_imports)]
            use $crate::{bf16, f16};
            $($crate::target::inlining! {
                $weight
                $(#[$attribute])*
                pub fn $name($($argument: $type),+) -> $result {
                    $crate::arithmetic::run_scalar::<super::declared::$name>(($($argument,)+))
                }
            })+
        }
    };
    ($($functions:tt)+) => { scalar_functions! { [light] $($functions)+ } };
}

/// A type in the module `declared` for each algorithm, whose scalar form is in the module `scalar`.
macro_rules! algorithms {
    ($(
        fn $name:ident($($argument:ident: $type:tt),+) -> $result:tt = $algorithm:path $(where $flag:ident $(+ $flags:ident)*)?;
    )+) => {
        #[allow(non_camel_case_types)]
        pub(crate) mod declared {
            $(pub(crate) struct $name;)+
        }

        $(impl $crate::arithmetic::Algorithm for declared::$name {
            type Arguments = ($($type,)+);
            type Output = $result;
            $(const $flag: bool = true; $(const $flags: bool = true;)*)?

            #[inline(always)]
            fn run<C: $crate::arithmetic::Cx>(cx: C, ($($argument,)+): Self::Arguments) -> $result {
                use $crate::arithmetic::Wrap;
                Wrap::<C>::unwrap($algorithm(cx, $(Wrap::<C>::wrap($argument)),+))
            }

            #[inline(always)]
            fn call(($($argument,)+): Self::Arguments) -> $result {
                scalar::$name($($argument),+)
            }
        })+
    };
}

/// [`scalar_functions!`], and the modules `slice` and `in_place` too, which [`export!`] gathers. A function with an
/// integer in its signature gets its slice form elsewhere.
macro_rules! functions {
    (heavy; $($functions:tt)+) => {
        scalar_functions! { heavy; $($functions)+ }
        slice_forms! { $($functions)+ }
    };
    ($($functions:tt)+) => {
        scalar_functions! { $($functions)+ }
        slice_forms! { $($functions)+ }
    };
}

/// The same for functions that a module `scalar` has already.
macro_rules! slice_functions {
    ($($functions:tt)+) => {
        algorithms! { $($functions)+ }
        slice_forms! { $($functions)+ }
    };
}

macro_rules! slice_forms {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident($($argument:ident: $type:tt),+) -> $result:tt = $algorithm:path $(where $flag:ident $(+ $flags:ident)*)?;
    )+) => {
        pub(crate) mod slice {
            #[allow(unused_imports)]
            use $crate::{bf16, f16};
            $(if_floats! { ($($type)+) $result slice_form! { $name($($argument: $type),+) -> $result } })+
        }

        pub(crate) mod in_place {
            #[allow(unused_imports)]
            use $crate::{bf16, f16};
            $(if_floats! { ($($type)+) $result in_place_form! { $name($($type),+) -> $result } })+
        }
    };
}

/// As [`functions!`], for CUDA's functions of a 16-bit float and their twins of a pair, which are generic over the
/// format. It makes the modules `generic`, `generic_slice` and `generic_in_place`.
macro_rules! generic_functions {
    ($($(#[$attribute:meta])* pub fn $name:ident, $pair:ident = $algorithm:path;)+) => {
        #[allow(non_camel_case_types)]
        pub(crate) mod any_format {
            $(pub(crate) struct $name<V>(core::marker::PhantomData<V>);)+
        }

        $(impl<V: $crate::formats::Narrow> $crate::arithmetic::Algorithm for any_format::$name<V> {
            type Arguments = (V,);
            type Output = V;

            #[inline(always)]
            fn run<C: $crate::arithmetic::Cx>(cx: C, (x,): (V,)) -> V {
                $algorithm(cx, x)
            }
        })+

        pub(crate) mod generic {
            use $crate::formats::{Float16, Pair};
            $(
                $(#[$attribute])*
                #[inline(always)]
                pub fn $name<H: Float16>(x: H) -> H {
                    $crate::arithmetic::run_scalar::<super::any_format::$name<H>>((x,))
                }

                #[doc = concat!("[`", stringify!($name), "`] of each lane.")]
                #[inline(always)]
                pub fn $pair<H: Float16>(x: Pair<H>) -> Pair<H> {
                    $crate::arithmetic::run_scalar::<super::any_format::$name<Pair<H>>>((x,))
                }
            )+
        }

        pub(crate) mod generic_slice {$(
            documented_slice! {
                super::generic::$name;
                pub fn $name<H: $crate::formats::Float16>(x: &[H], output: &mut [H]) {
                    $crate::slice::driver::run_slices::<super::any_format::$name<H>, H, 1, 1>([x], [output]);
                }
            }
        )+}

        pub(crate) mod generic_in_place {$(
            #[doc = concat!("Replaces each element by its [`", stringify!($name), "`](crate::fp16::", stringify!($name), ").")]
            #[inline]
            pub fn $name<H: $crate::formats::Float16>(values: &mut [H]) {
                $crate::slice::driver::run_in_place::<super::any_format::$name<H>, H>(values);
            }
        )+}
    };
}

/// Keeps the item only if the argument types and the result type are all floats.
macro_rules! if_floats {
    ((i32 $other:tt) $result:tt $item:item) => {};
    (($other:tt i32) $result:tt $item:item) => {};
    (($other:tt i64) $result:tt $item:item) => {};
    ($arguments:tt ($other:tt, i32) $item:item) => {};
    ($arguments:tt i32 $item:item) => {};
    ($arguments:tt i64 $item:item) => {};
    ($arguments:tt bool $item:item) => {};
    ($arguments:tt $result:tt $item:item) => {
        $item
    };
}

macro_rules! slice_form {
    ($name:ident $arguments:tt -> ($first:tt, $second:tt)) => {
        slice_form! { $name $arguments => first: $first, second: $second }
    };
    ($name:ident $arguments:tt -> $result:tt) => {
        slice_form! { $name $arguments => output: $result }
    };
    ($name:ident($($input:ident: $type:tt),+) => $($output:ident: $result:tt),+) => {
        documented_slice! {
            super::scalar::$name;
            pub fn $name($($input: &[$type],)+ $($output: &mut [$result]),+) {
                $crate::slice::driver::run_slices::<super::declared::$name, _, _, _>([$($input),+], [$($output),+]);
            }
        }
    };
}

/// Gives a slice form its documentation and attributes, after the path of its scalar function.
macro_rules! documented_slice {
    ($($path:ident)::+; pub fn $name:ident $($rest:tt)+) => {
        #[doc = concat!("[`", stringify!($name), "`](", path_text!($($path)+), "()) of each element.")]
        ///
        /// # Panics
        ///
        /// If the slices differ in length, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $name $($rest)+
    };
}

macro_rules! path_text {
    ($first:ident $($rest:ident)*) => { concat!(stringify!($first) $(, "::", stringify!($rest))*) };
}

/// A form that is a [plain loop](crate::slice::each) of an expression, in which `C` is the context. The
/// first brackets hold the module of the scalar function, and the second a type that is either 16-bit format, if any.
macro_rules! plain_form {
    (slice $module:tt $name:ident $format:tt $arguments:tt -> ($a:tt, $b:tt) = $value:expr) => {
        plain_form! { @slice $module $name $format $arguments (first: $a, second: $b) $value }
    };
    (slice $module:tt $name:ident $format:tt $arguments:tt -> ($a:tt, $b:tt, $c:tt) = $value:expr) => {
        plain_form! { @slice $module $name $format $arguments (first: $a, second: $b, third: $c) $value }
    };
    (slice $module:tt $name:ident $format:tt $arguments:tt -> $result:tt = $value:expr) => {
        plain_form! { @slice $module $name $format $arguments (output: $result) $value }
    };
    (in_place $module:tt $name:ident $format:tt ($x:ident: $type:tt) -> $result:tt = $value:expr) => {
        if_same_float! { $type $result plain_form! { @in_place $module $name $format $x $type $value } }
    };
    (in_place $($other:tt)+) => {};
    (@slice [$($module:ident)::+] $name:ident [$($H:ident)?] ($($x:ident: $X:tt),+) ($($y:ident: $Y:tt),+) $value:expr) => {
        documented_slice! {
            $($module)::+::$name;
            pub fn $name $(<$H: $crate::formats::Float16>)? ($($x: &[$X],)+ $($y: &mut [$Y]),+) {
                plain_form! { @operation [$($H)?] ($($x: $X),+) ($($Y),+) $value }
                run_each!(Own, $($x),+ => $($y),+);
            }
        }
    };
    (@in_place [$($module:ident)::+] $name:ident [$($H:ident)?] $x:ident $type:tt $value:expr) => {
        #[doc = concat!("Replaces each element by its [`", stringify!($name), "`](", path_text!($($module)+ $name), "()).")]
        #[inline]
        pub fn $name $(<$H: $crate::formats::Float16>)? (values: &mut [$type]) {
            plain_form! { @operation [$($H)?] ($x: $type) $type $value }
            $crate::slice::each::run::<Own, _, _>((), values);
        }
    };
    (@operation [$($H:ident)?] ($($x:ident: $X:tt),+) $result:tt $value:expr) => {
        struct Own;

        #[allow(unused_parens)]
        impl $(<$H: $crate::formats::Float16>)? $crate::slice::each::Operation<($($X,)+)> for Own {
            type Output = $result;

            #[inline(always)]
            fn apply<C: $crate::arithmetic::Cx>(_: C, ($($x,)+): ($($X,)+)) -> $result {
                $value
            }
        }
    };
}

/// Runs an [operation](crate::slice::each::Operation) on these slices, unless they differ in length.
macro_rules! run_each {
    ($operation:ty, $($x:ident),+ => $($y:ident),+) => {{
        let lengths = [$($x.len(),)+ $($y.len()),+];
        for length in lengths {
            $crate::slice::driver::check_lengths(lengths[0], length);
        }
        $crate::slice::each::run::<$operation, _, _>(($($x,)+), ($($y,)+));
    }};
}

macro_rules! if_same_float {
    (f32 f32 $item:item) => {
        $item
    };
    (f64 f64 $item:item) => {
        $item
    };
    (f16 f16 $item:item) => {
        $item
    };
    (bf16 bf16 $item:item) => {
        $item
    };
    (H H $item:item) => {
        $item
    };
    ($($other:tt)+) => {};
}

macro_rules! in_place_form {
    ($name:ident($type:tt) -> $result:ident) => {
        #[doc = concat!("Replaces each element by its [`", stringify!($name), "`](super::scalar::", stringify!($name), "()).")]
        #[inline]
        pub fn $name(values: &mut [$type]) {
            $crate::slice::driver::run_in_place::<super::declared::$name, _>(values);
        }
    };
    ($name:ident $arguments:tt -> $result:tt) => {};
}

/// Gathers the forms that [`functions!`] made in each of the named child modules.
macro_rules! export {
    ($($module:ident),* $(,)?) => {
        pub(crate) mod scalar {
            $(pub use super::$module::scalar::*;)*
        }
        #[allow(unused_imports)]
        pub(crate) mod declared {
            $(pub(crate) use super::$module::declared::*;)*
        }
        // A family may have no function with one of these forms.
        #[allow(unused_imports)]
        pub(crate) mod slice {
            $(pub use super::$module::slice::*;)*
        }
        #[allow(unused_imports)]
        pub(crate) mod in_place {
            $(pub use super::$module::in_place::*;)*
        }
    };
}
