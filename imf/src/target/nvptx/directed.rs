//! Every arithmetic instruction takes a rounding direction.

use super::Nvptx;
use crate::formats::Precision;
use crate::target::{Directed, Rounding};

macro_rules! instructions {
    ($($method:ident($($x:ident),+) = $opcode:literal $places:literal;)+) => {$(
        #[inline(always)]
        fn $method<F: Precision>($($x: F,)+ rounding: Rounding) -> F {
            if F::SINGLE {
                F::from_f32(ptx_rounded!(rounding, $opcode, concat!(".f32 ", $places), reg32 <- $(reg32 $x.to_f32()),+))
            } else {
                F::from_f64(ptx_rounded!(rounding, $opcode, concat!(".f64 ", $places), reg64 <- $(reg64 $x.to_f64()),+))
            }
        }
    )+};
}

impl Directed for Nvptx {
    instructions! {
        add_rounded(a, b) = "add" "{}, {}, {};";
        sub_rounded(a, b) = "sub" "{}, {}, {};";
        mul_rounded(a, b) = "mul" "{}, {}, {};";
        div_rounded(a, b) = "div" "{}, {}, {};";
        recip_rounded(x) = "rcp" "{}, {};";
        sqrt_rounded(x) = "sqrt" "{}, {};";
        fma_rounded(a, b, c) = "fma" "{}, {}, {}, {};";
    }
}
