//! The rows as they are written, for a caller with a parser of its own. New code uses
//! [`for_each_function!`](crate::for_each_function).

/// Calls `$rows! { GROUP; ROWS }` for every block of rows.
#[macro_export]
macro_rules! for_each_family {
    ($rows:ident) => {
        $crate::all_rows!($rows);
    };
}

/// Passes a block of rows on if it is of the wanted group.
#[doc(hidden)]
#[macro_export]
macro_rules! if_group {
    (base $rows:ident base; $($row:tt)+) => { $rows! { base; $($row)+ } };
    (integer $rows:ident integer; $($row:tt)+) => { $rows! { integer; $($row)+ } };
    (float $rows:ident float; $($row:tt)+) => { $rows! { float; $($row)+ } };
    (elementary $rows:ident elementary; $($row:tt)+) => { $rows! { elementary; $($row)+ } };
    ($($other:tt)+) => {};
}

/// Hands `$rows` the unparsed rows of the group `base`.
#[macro_export]
macro_rules! base_family {
    ($rows:ident) => {
        $crate::integer_rows!({base $rows});
        $crate::rounding_rows!({base $rows});
        $crate::float_rows!({base $rows});
        $crate::native_rows!({base $rows});
    };
}

/// Hands `$rows` the unparsed rows of the groups `integer`, `float` and `packed`.
#[macro_export]
macro_rules! integer_family {
    ($rows:ident) => {
        $crate::integer_rows!({integer $rows});
        $crate::float_rows!({float $rows});
        $crate::packed_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of the groups `rounded` and `convert`.
#[macro_export]
macro_rules! rounded_family {
    ($rows:ident) => {
        $crate::directed_rows!($rows);
        $crate::convert_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of C's exact functions.
#[macro_export]
macro_rules! exact_family {
    ($rows:ident) => {
        $crate::float_rows!({elementary $rows});
        $crate::rounding_rows!({elementary $rows});
    };
}

/// Hands `$rows` the unparsed rows of the exponentials, the hyperbolic functions and the sigmoid.
#[macro_export]
macro_rules! exp_family {
    ($rows:ident) => {
        $crate::exp_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of the logarithms, the powers and the inverse hyperbolic functions.
#[macro_export]
macro_rules! log_family {
    ($rows:ident) => {
        $crate::log_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of the roots and norms.
#[macro_export]
macro_rules! root_family {
    ($rows:ident) => {
        $crate::root_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of the trigonometric functions and their inverses.
#[macro_export]
macro_rules! trig_family {
    ($rows:ident) => {
        $crate::trig_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of the error function and its relatives.
#[macro_export]
macro_rules! erf_family {
    ($rows:ident) => {
        $crate::erf_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of the gamma function.
#[macro_export]
macro_rules! gamma_family {
    ($rows:ident) => {
        $crate::gamma_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of the Bessel functions.
#[macro_export]
macro_rules! bessel_family {
    ($rows:ident) => {
        $crate::bessel_rows!($rows);
    };
}

/// Hands `$rows` the unparsed rows of the 16-bit floats.
#[macro_export]
macro_rules! fp16_family {
    ($rows:ident) => {
        $crate::fp16_rows!($rows);
    };
}
