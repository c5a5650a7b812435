//! cuda-oxide, which compiles one program for both the host and the GPU under the host's target.
//!
//! It takes neither `asm!` nor `core::arch`. It does turn std's exact functions into the GPU's instructions, and on the
//! host they have the same bits.

extern crate std;

use super::{Floats, Rounding, unfusable};
use crate::formats::Precision;

#[derive(Clone, Copy)]
pub(crate) struct CudaOxide;

portable!(CudaOxide: Approximations, Conversions, Directed, Dispatch, Flushing, Integers, Minifloats, Packed, Sixteen);

/// std's method of the format `F`.
macro_rules! from_std {
    ($method:ident($($x:ident),+)) => {
        if F::SINGLE { F::from_f32(f32::$method($($x.to_f32()),+)) } else { F::from_f64(f64::$method($($x.to_f64()),+)) }
    };
}

impl Floats for CudaOxide {
    const MAY_CONTRACT: bool = true;

    /// LLVM makes a plain sum of this if a factor is ±1, and a plain product if the term is -0.
    #[inline(always)]
    fn fma<F: Precision>(a: F, b: F, c: F) -> F {
        let (a, b, c) = (unfusable::<Self, F>(a), unfusable::<Self, F>(b), unfusable::<Self, F>(c));
        unfusable::<Self, F>(from_std!(mul_add(a, b, c)))
    }

    #[inline(always)]
    fn sqrt<F: Precision>(x: F) -> F {
        from_std!(sqrt(x))
    }

    #[inline(always)]
    fn round<F: Precision>(x: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Nearest => from_std!(round_ties_even(x)),
            Rounding::Zero => from_std!(trunc(x)),
            Rounding::Up => from_std!(ceil(x)),
            Rounding::Down => from_std!(floor(x)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::target::Portable;

    fn results<H: Floats, F: Precision>(a: F, b: F, c: F) -> [Option<u64>; 7] {
        let [nearest, zero, up, down] =
            [Rounding::Nearest, Rounding::Zero, Rounding::Up, Rounding::Down].map(|rounding| H::round(a, rounding));
        [H::fma(a, b, c), H::fma(a, b, -(a * b)), H::sqrt(a), nearest, zero, up, down]
            .map(|result| (!result.to_f64().is_nan()).then(|| result.code()))
    }

    fn check<F: Precision>() {
        let spread = (0..40u64).map(|n| F::from_code(n.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        let edges = [0.0, 0.1, 0.5, 1.0, 1.5, 2.5, 1e-40, 1e-310, f64::INFINITY, f64::NAN].map(F::from_f64);
        let values = spread.chain(edges).chain(edges.map(|x| -x));
        for (a, b) in values.clone().flat_map(|a| values.clone().map(move |b| (a, b))) {
            for c in values.clone() {
                assert_eq!(results::<CudaOxide, F>(a, b, c), results::<Portable, F>(a, b, c));
            }
        }
    }

    #[test]
    fn std_has_the_portable_bits() {
        check::<f32>();
        check::<f64>();
    }
}
