//! The special-function unit.

use super::Nvptx;
use super::ptx::PTX_70;
use crate::target::{Approximations, Portable};

macro_rules! instructions {
    ($($method:ident($($x:ident),+) = $opcode:literal $places:literal;)+) => {$(
        #[inline(always)]
        fn $method<const FTZ: bool>($($x: f32),+) -> f32 {
            if FTZ {
                ptx!(concat!($opcode, ".ftz.f32 ", $places), reg32 <- $(reg32 $x),+)
            } else {
                ptx!(concat!($opcode, ".f32 ", $places), reg32 <- $(reg32 $x),+)
            }
        }
    )+};
}

impl Approximations for Nvptx {
    instructions! {
        approx_exp2(x) = "ex2.approx" "{}, {};";
        approx_log2(x) = "lg2.approx" "{}, {};";
        approx_recip(x) = "rcp.approx" "{}, {};";
        approx_rsqrt(x) = "rsqrt.approx" "{}, {};";
        approx_sqrt(x) = "sqrt.approx" "{}, {};";
        approx_sin(x) = "sin.approx" "{}, {};";
        approx_cos(x) = "cos.approx" "{}, {};";
        approx_divide(a, b) = "div.approx" "{}, {}, {};";
        approx_divide_full(a, b) = "div.full" "{}, {}, {};";
    }

    #[inline(always)]
    fn approx_tanh(x: f32) -> f32 {
        if PTX_70 { ptx!("tanh.approx.f32 {}, {};", reg32 <- reg32 x) } else { Portable::approx_tanh(x) }
    }
}
