//! Arithmetic on `f64`.

use super::rounding_functions;
use crate::target::{Directed, Native};

rounding_functions! {
    /// Exact cancellation gives +0, or -0 when rounding down.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x + y", add_rounded, "add" ".f64" {
        pub fn dadd_rn(x: f64, y: f64) -> f64 = Nearest, alias("__dadd_rn", "__imf_dadd_rn");
        pub fn dadd_rz(x: f64, y: f64) -> f64 = Zero, alias("__dadd_rz", "__imf_dadd_rz");
        pub fn dadd_ru(x: f64, y: f64) -> f64 = Up, alias("__dadd_ru", "__imf_dadd_ru");
        pub fn dadd_rd(x: f64, y: f64) -> f64 = Down, alias("__dadd_rd", "__imf_dadd_rd");
    }

    /// Exact cancellation gives +0, or -0 when rounding down.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x - y", sub_rounded, "sub" ".f64" {
        pub fn dsub_rn(x: f64, y: f64) -> f64 = Nearest, alias("__dsub_rn", "__imf_dsub_rn");
        pub fn dsub_rz(x: f64, y: f64) -> f64 = Zero, alias("__dsub_rz", "__imf_dsub_rz");
        pub fn dsub_ru(x: f64, y: f64) -> f64 = Up, alias("__dsub_ru", "__imf_dsub_ru");
        pub fn dsub_rd(x: f64, y: f64) -> f64 = Down, alias("__dsub_rd", "__imf_dsub_rd");
    }

    /// On a GPU it is never fused with a sum.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x × y", mul_rounded, "mul" ".f64" {
        pub fn dmul_rn(x: f64, y: f64) -> f64 = Nearest, alias("__dmul_rn", "__imf_dmul_rn");
        pub fn dmul_rz(x: f64, y: f64) -> f64 = Zero, alias("__dmul_rz", "__imf_dmul_rz");
        pub fn dmul_ru(x: f64, y: f64) -> f64 = Up, alias("__dmul_ru", "__imf_dmul_ru");
        pub fn dmul_rd(x: f64, y: f64) -> f64 = Down, alias("__dmul_rd", "__imf_dmul_rd");
    }

    /// A zero divisor gives infinity or NaN in every mode.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x / y", div_rounded, "div" ".f64" {
        pub fn ddiv_rn(x: f64, y: f64) -> f64 = Nearest, alias("__ddiv_rn", "__imf_ddiv_rn");
        pub fn ddiv_rz(x: f64, y: f64) -> f64 = Zero, alias("__ddiv_rz", "__imf_ddiv_rz");
        pub fn ddiv_ru(x: f64, y: f64) -> f64 = Up, alias("__ddiv_ru", "__imf_ddiv_ru");
        pub fn ddiv_rd(x: f64, y: f64) -> f64 = Down, alias("__ddiv_rd", "__imf_ddiv_rd");
    }

    /// Zero gives infinity in every mode.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "1 / x", recip_rounded, "rcp" ".f64" {
        pub fn drcp_rn(x: f64) -> f64 = Nearest, alias("__drcp_rn", "__imf_drcp_rn");
        pub fn drcp_rz(x: f64) -> f64 = Zero, alias("__drcp_rz", "__imf_drcp_rz");
        pub fn drcp_ru(x: f64) -> f64 = Up, alias("__drcp_ru", "__imf_drcp_ru");
        pub fn drcp_rd(x: f64) -> f64 = Down, alias("__drcp_rd", "__imf_drcp_rd");
    }

    /// It rounds once. Exact cancellation gives +0, or -0 when rounding down.
    /// Overflow gives infinity, or the largest finite value when rounding inward.
    "x × y + z", fma_rounded, "fma" ".f64" {
        pub fn fma_rn(x: f64, y: f64, z: f64) -> f64 = Nearest, alias("__fma_rn", "__imf_fma_rn");
        pub fn fma_rz(x: f64, y: f64, z: f64) -> f64 = Zero, alias("__fma_rz", "__imf_fma_rz");
        pub fn fma_ru(x: f64, y: f64, z: f64) -> f64 = Up, alias("__fma_ru", "__imf_fma_ru");
        pub fn fma_rd(x: f64, y: f64, z: f64) -> f64 = Down, alias("__fma_rd", "__imf_fma_rd");
    }

    /// A negative number gives NaN, and -0 gives -0.
    "√x", sqrt_rounded, "sqrt" ".f64" {
        pub fn dsqrt_rn(x: f64) -> f64 = Nearest, alias("__dsqrt_rn");
        pub fn dsqrt_rz(x: f64) -> f64 = Zero, alias("__dsqrt_rz");
        pub fn dsqrt_ru(x: f64) -> f64 = Up, alias("__dsqrt_ru");
        pub fn dsqrt_rd(x: f64) -> f64 = Down, alias("__dsqrt_rd");
    }

    /// IMF's name for the `dsqrt` of this mode. A negative number gives NaN, and -0 gives -0.
    "√x", sqrt_rounded, "sqrt" ".f64" {
        pub fn sqrt_rn(x: f64) -> f64 = Nearest, alias("__dsqrt_rn", "__imf_sqrt_rn");
        pub fn sqrt_rz(x: f64) -> f64 = Zero, alias("__dsqrt_rz", "__imf_sqrt_rz");
        pub fn sqrt_ru(x: f64) -> f64 = Up, alias("__dsqrt_ru", "__imf_sqrt_ru");
        pub fn sqrt_rd(x: f64) -> f64 = Down, alias("__dsqrt_rd", "__imf_sqrt_rd");
    }
}
