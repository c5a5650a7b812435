//! The slice forms of `f64`'s directed fused multiply-add. Its extreme cases are a call, so a plain loop would stay scalar.

use crate::arithmetic::{Algorithm, Cx};
use crate::target::{Directed, Native, Rounding, Within, is_extreme_fma, ordinary_fma};

macro_rules! forms {
    ($($name:ident $mode:ident),+) => {$(
        documented_slice! {
            crate::$name;
            pub fn $name(x: &[f64], y: &[f64], z: &[f64], output: &mut [f64]) {
                struct Own;

                impl Algorithm for Own {
                    type Arguments = (f64, f64, f64);
                    type Output = f64;

                    #[inline(always)]
                    fn run<C: Cx>(cx: C, (x, y, z): Self::Arguments) -> f64 {
                        if cx.rare(is_extreme_fma(x, y, z)) {
                            return Native::fma_rounded(x, y, z, Rounding::$mode);
                        }
                        ordinary_fma::<Within<C::Hardware>>(x, y, z, Rounding::$mode)
                    }
                }

                run_each!(Own, x, y, z => output);
            }
        }
    )+};
}

forms!(fma_rz Zero, fma_ru Up, fma_rd Down);
