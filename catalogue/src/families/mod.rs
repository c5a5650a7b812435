//! The rows, a file for each job.

mod bessel;
mod complex;
mod convert;
mod cr;
mod directed;
mod erf;
mod exp;
mod float;
mod fp16;
mod gamma;
mod integer;
mod log;
pub(crate) mod minifloat;
mod native;
mod nn;
mod packed;
mod root;
mod rounding;
mod stats;
mod sycl;
mod trig;

/// Hands every file's rows to [`rows!`](crate::rows).
#[doc(hidden)]
#[macro_export]
macro_rules! all_rows {
    ($to:tt) => {
        $crate::integer_rows!($to);
        $crate::packed_rows!($to);
        $crate::convert_rows!($to);
        $crate::rounding_rows!($to);
        $crate::directed_rows!($to);
        $crate::float_rows!($to);
        $crate::native_rows!($to);
        $crate::fp16_rows!($to);
        $crate::exp_rows!($to);
        $crate::log_rows!($to);
        $crate::root_rows!($to);
        $crate::trig_rows!($to);
        $crate::sycl_rows!($to);
        $crate::erf_rows!($to);
        $crate::gamma_rows!($to);
        $crate::bessel_rows!($to);
        $crate::stats_rows!($to);
        $crate::nn_rows!($to);
        $crate::cr_rows!($to);
        $crate::minifloat_rows!($to);
        $crate::complex_rows!($to);
    };
}
