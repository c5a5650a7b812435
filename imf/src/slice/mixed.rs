//! The slice forms of algorithms with a rare path and an integer. The short ones take the [plain
//! loop](super::each). The driver takes slices of one type, so the others' integers go through it in a float's bits.

use core::marker::PhantomData;

use super::driver::{check_lengths, run_slices};
use crate::arithmetic::{Algorithm, Cx, Precision};
use crate::convert::slice::each;
use crate::{ieee, log};

macro_rules! short {
    ($($name:ident($($x:ident: $X:ty),+) => $($y:ident: $Y:ty),+;)+) => {$(
        documented_slice! {
            crate::$name;
            pub fn $name($($x: &[$X],)+ $($y: &mut [$Y]),+) {
                run_each!(ieee::declared::$name, $($x),+ => $($y),+);
            }
        }
    )+};
}

short! {
    frexpf(x: f32) => fractions: f32, exponents: i32;
    frexp(x: f64) => fractions: f64, exponents: i32;
    ilogbf(x: f32) => output: i32;
    ilogb(x: f64) => output: i32;
    ldexpf(x: f32, n: i32) => output: f32;
    ldexp(x: f64, n: i32) => output: f64;
    scalbnf(x: f32, n: i32) => output: f32;
    scalbn(x: f64, n: i32) => output: f64;
    scalblnf(x: f32, n: i64) => output: f32;
    scalbln(x: f64, n: i64) => output: f64;
}

/// The integers that are converted at a time. A thread may have little stack.
const BATCH: usize = 512;

#[inline(always)]
fn disguise<F: Precision>(n: i32) -> F {
    F::from_code(n.cast_unsigned().into())
}

#[inline(always)]
fn reveal<F: Precision>(n: F) -> i32 {
    n.code() as i32
}

/// An algorithm whose second argument is an integer.
struct Taking<A, F>(PhantomData<(A, F)>);

impl<F: Precision, A: Algorithm<Arguments = (F, i32), Output = F>> Algorithm for Taking<A, F> {
    type Arguments = (F, F);
    type Output = F;

    const TABULATED: bool = A::TABULATED;

    #[inline(always)]
    fn run<C: Cx>(cx: C, (x, n): (F, F)) -> F {
        A::run(cx, (x, reveal(n)))
    }

    #[inline(always)]
    fn call((x, n): (F, F)) -> F {
        A::call((x, reveal(n)))
    }
}

/// An algorithm whose second result is an integer.
struct Giving<A, F>(PhantomData<(A, F)>);

impl<F: Precision, A: Algorithm<Arguments = (F, F), Output = (F, i32)>> Algorithm for Giving<A, F> {
    type Arguments = (F, F);
    type Output = (F, F);

    #[inline(always)]
    fn run<C: Cx>(cx: C, arguments: (F, F)) -> (F, F) {
        let (x, n) = A::run(cx, arguments);
        (x, disguise(n))
    }
}

macro_rules! powers {
    ($($name:ident $type:ty),+) => {$(
        documented_slice! {
            crate::$name;
            pub fn $name(x: &[$type], n: &[i32], output: &mut [$type]) {
                check_lengths(x.len(), n.len());
                check_lengths(x.len(), output.len());
                let mut buffer = [0.0; BATCH];
                for ((x, n), output) in x.chunks(BATCH).zip(n.chunks(BATCH)).zip(output.chunks_mut(BATCH)) {
                    let disguised = &mut buffer[..n.len()];
                    each(n, disguised, disguise);
                    run_slices::<Taking<log::declared::$name, $type>, _, _, _>([x, disguised], [output]);
                }
            }
        }
    )+};
}

powers!(pownf f32, pown f64, powif f32, powi f64, rootnf f32, rootn f64);

macro_rules! remainders {
    ($($name:ident $type:ty),+) => {$(
        documented_slice! {
            crate::$name;
            pub fn $name(x: &[$type], y: &[$type], remainders: &mut [$type], quotients: &mut [i32]) {
                for length in [y.len(), remainders.len(), quotients.len()] {
                    check_lengths(x.len(), length);
                }
                let (mut buffer, outputs) = ([0.0; BATCH], remainders.chunks_mut(BATCH).zip(quotients.chunks_mut(BATCH)));
                for ((x, y), (remainders, quotients)) in x.chunks(BATCH).zip(y.chunks(BATCH)).zip(outputs) {
                    let disguised = &mut buffer[..x.len()];
                    run_slices::<Giving<ieee::declared::$name, $type>, _, _, _>([x, y], [remainders, disguised]);
                    each(disguised, quotients, reveal);
                }
            }
        }
    )+};
}

remainders!(remquof f32, remquo f64);
