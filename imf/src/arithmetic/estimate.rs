//! The approximations again, for an algorithm that is declared [`TABULATED`](super::Algorithm::TABULATED) for the sake of
//! one of them: a slice fetches the table that emulates it. With `FTZ` they flush subnormals. An `f64` goes through `f32`.

use super::{Cx, Precision, Real};
use crate::target::{Approximations, Emulation, Native, Read, Words};

/// Reads as a context does.
#[derive(Clone, Copy)]
struct Through<C>(C);

impl<C: Cx> Read for Through<C> {
    #[inline(always)]
    fn word(self, table: Words, row: usize, column: u32) -> u32 {
        self.0.word(table, row, column)
    }
}

macro_rules! estimates {
    ($($name:ident $(<$ftz:ident>)? $([$dividend:ident])? ($x:ident) = $method:ident;)+) => {$(
        #[inline(always)]
        pub(crate) fn $name<$(const $ftz: bool,)? F: Precision, C: Cx>(cx: C, $($dividend: Real<F, C>,)? $x: Real<F, C>) -> Real<F, C> {
            let $x = cx.recall($x.get().to_f32());
            Real::new(F::from_f32(if const { C::FETCHES_WORDS } {
                Emulation(Through(cx)).$method $(::<$ftz>)? ($($dividend.get().to_f32(),)? $x)
            } else {
                Native::$method $(::<$ftz>)? ($($dividend.get().to_f32(),)? $x)
            }))
        }
    )+};
}

// A dividend stands in brackets, before the argument that picks the column.
estimates! {
    exp2<FTZ>(x) = approx_exp2;
    log2<FTZ>(x) = approx_log2;
    recip<FTZ>(x) = approx_recip;
    rsqrt<FTZ>(x) = approx_rsqrt;
    sqrt<FTZ>(x) = approx_sqrt;
    sin<FTZ>(x) = approx_sin;
    cos<FTZ>(x) = approx_cos;
    tanh(x) = approx_tanh;
    divide<FTZ> [x] (y) = approx_divide;
    divide_full<FTZ> [x] (y) = approx_divide_full;
}
