//! LLVM turns an intrinsic between a set and an extract into a scalar operation, which it can vectorise. It cannot
//! vectorise `asm!`.

use core::arch::x86_64::*;

use super::X86;
use super::fetch::{by_permutes, joined};
use crate::formats::Precision;
use crate::target::{Doubles, Floats, LaneWords, Rows, Portable, Rounding, Words};

impl<const FMA: bool, const AVX512: bool> Floats for X86<FMA, AVX512> {
    const VECTORISES: bool = FMA;
    const DOUBLES: Doubles = if FMA { Doubles::Quick } else { Doubles::Unfused };
    const FETCHES_QUICKLY: bool = AVX512;

    #[inline(always)]
    fn fetch(table: Words, columns: &LaneWords, rows: &mut Rows) {
        // SAFETY: see `X86`.
        if AVX512 { unsafe { by_permutes(table, columns, rows) } } else { Portable::fetch(table, columns, rows) }
    }

    #[inline(always)]
    fn fetched_double(table: Words, rows: &Rows, row: usize, lane: usize) -> u64 {
        if AVX512 { joined(rows, row, lane) } else { Portable::fetched_double(table, rows, row, lane) }
    }

    #[inline(always)]
    fn fma<F: Precision>(a: F, b: F, c: F) -> F {
        if !FMA {
            return emulated_fma(a, b, c);
        }
        // SAFETY: see `X86`.
        unsafe {
            if F::SINGLE {
                let sum = _mm_fmadd_ss(_mm_set_ss(a.to_f32()), _mm_set_ss(b.to_f32()), _mm_set_ss(c.to_f32()));
                F::from_f32(_mm_cvtss_f32(sum))
            } else {
                let sum = _mm_fmadd_sd(_mm_set_sd(a.to_f64()), _mm_set_sd(b.to_f64()), _mm_set_sd(c.to_f64()));
                F::from_f64(_mm_cvtsd_f64(sum))
            }
        }
    }

    #[inline(always)]
    fn sqrt<F: Precision>(x: F) -> F {
        // SAFETY: this module is compiled only with SSE2.
        unsafe {
            if F::SINGLE {
                F::from_f32(_mm_cvtss_f32(_mm_sqrt_ss(_mm_set_ss(x.to_f32()))))
            } else {
                F::from_f64(_mm_cvtsd_f64(_mm_sqrt_sd(_mm_setzero_pd(), _mm_set_sd(x.to_f64()))))
            }
        }
    }

    /// Only the floor and the ceiling have intrinsics that vectorise.
    #[inline(always)]
    fn round<F: Precision>(x: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Down if FMA => Self::floor(x),
            Rounding::Up if FMA => -Self::floor(-x),
            Rounding::Zero if FMA => Self::floor(x.abs()).copysign(x),
            _ => Portable::round(x, rounding),
        }
    }
}

impl<const FMA: bool, const AVX512: bool> X86<FMA, AVX512> {
    /// Only with `FMA`. If `round` called itself instead, it would never be inlined.
    #[inline(always)]
    fn floor<F: Precision>(x: F) -> F {
        // SAFETY: see `X86`.
        unsafe {
            if F::SINGLE {
                F::from_f32(_mm_cvtss_f32(_mm_floor_ps(_mm_set1_ps(x.to_f32()))))
            } else {
                F::from_f64(_mm_cvtsd_f64(_mm_floor_pd(_mm_set1_pd(x.to_f64()))))
            }
        }
    }
}

/// Every function has a copy for the few processors that need this, and inlining it would add a quarter to their size.
#[inline(never)]
fn emulated_fma<F: Precision>(a: F, b: F, c: F) -> F {
    Portable::fma(a, b, c)
}
