//! x86-64: SSE2 as the baseline, FMA and wider vectors by run-time dispatch.
//!
//! LLVM turns an intrinsic between a set and an extract into a scalar operation, which it can vectorise. It cannot
//! vectorise `asm!`.

use core::arch::x86_64::*;
use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::Relaxed;

use super::dispatch::{Level, Target};
use super::lanes::{Blocks, Elementwise};
use super::{Algorithm, Format, Hardware, Rounding};

/// Whether the compiler may assume FMA, so that scalar calls need no dispatch.
const ALWAYS_FMA: bool = cfg!(target_feature = "fma");

/// With `FMA`, this type is named only where the processor is known to have FMA, and so SSE4.1.
#[derive(Clone, Copy)]
pub(crate) struct X86<const FMA: bool>;

pub(crate) type Native = X86<ALWAYS_FMA>;

impl<const FMA: bool> Hardware for X86<FMA> {
    const SUBNORMALS_STALL: bool = true;

    #[inline(always)]
    fn fma<F: Format>(a: F, b: F, c: F) -> F {
        if !FMA {
            return super::portable::fma(a, b, c);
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
    fn sqrt<F: Format>(x: F) -> F {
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
    fn round<F: Format>(x: F, rounding: Rounding) -> F {
        match rounding {
            Rounding::Down if FMA => Self::floor(x),
            Rounding::Up if FMA => -Self::floor(-x),
            Rounding::Zero if FMA => Self::floor(x.abs()).copysign(x),
            _ => super::portable::round(x, rounding),
        }
    }
}

impl<const FMA: bool> X86<FMA> {
    /// Only with `FMA`. If `round` called itself instead, it would never be inlined.
    #[inline(always)]
    fn floor<F: Format>(x: F) -> F {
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

cpufeatures::new!(has_avx2, "avx2", "fma");
cpufeatures::new!(has_avx512, "avx512f", "avx512dq", "avx512bw", "avx512vl");

/// The level in use, or 0 before the first call. Never more than the processor has.
static LEVEL: AtomicU8 = AtomicU8::new(0);

#[cold]
fn detect() -> Level {
    const F16C: u32 = 1 << 29;
    if !has_avx2::get() || __cpuid(1).ecx & F16C == 0 {
        Level::Baseline
    } else if has_avx512::get() {
        Level::Avx512
    } else {
        Level::Avx2
    }
}

impl Target for Native {
    const VECTORS: bool = ALWAYS_FMA;

    #[inline]
    fn level() -> Level {
        if LEVEL.load(Relaxed) == 0 {
            // A limit that another thread has just set must stay.
            let _ = LEVEL.compare_exchange(0, detect() as u8, Relaxed, Relaxed);
        }
        Level::ALL[usize::from(LEVEL.load(Relaxed)) - 1]
    }

    fn limit(highest: Level) -> Level {
        let level = detect().min(highest);
        LEVEL.store(level as u8, Relaxed);
        level
    }

    #[inline(always)]
    fn prefetch(address: *const u8) {
        // SAFETY: this module is compiled only with SSE2, and a prefetch never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }

    #[inline(always)]
    fn pack_flags(flags: &[u8; 64]) -> u64 {
        let mut bits = 0;
        for (index, bytes) in flags.as_chunks::<16>().0.iter().enumerate() {
            // SAFETY: this module is compiled only with SSE2, and the load is of these 16 bytes.
            let part = unsafe { _mm_movemask_epi8(_mm_loadu_si128(bytes.as_ptr().cast())) };
            bits |= u64::from(part as u16) << (16 * index);
        }
        bits
    }

    #[inline(always)]
    fn run_scalar<A: Algorithm>(arguments: A::Arguments) -> A::Output {
        if ALWAYS_FMA {
            A::run_on::<Self>(arguments)
        } else if LEVEL.load(Relaxed) >= Level::Avx2 as u8 {
            // SAFETY: the processor has this level.
            unsafe { scalar_with_fma::<A>(arguments) }
        } else {
            scalar_first_or_without_fma::<A>(arguments)
        }
    }

    #[inline]
    fn run_blocks<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(blocks: Blocks<'_, T, N, M>) {
        match Self::level() {
            Level::Baseline => blocks.run_baseline::<A>(),
            // SAFETY: the processor has this level.
            Level::Avx2 => unsafe { blocks_with_avx2::<A, T, N, M>(blocks) },
            // SAFETY: the processor has this level.
            Level::Avx512 => unsafe { blocks_with_avx512::<A, T, N, M>(blocks) },
        }
    }
}

#[target_feature(enable = "avx2,fma,f16c")]
fn scalar_with_fma<A: Algorithm>(arguments: A::Arguments) -> A::Output {
    A::run_on::<X86<true>>(arguments)
}

#[cold]
#[inline(never)]
fn scalar_first_or_without_fma<A: Algorithm>(arguments: A::Arguments) -> A::Output {
    if Native::level() == Level::Baseline { A::run_on::<Native>(arguments) } else { Native::run_scalar::<A>(arguments) }
}

#[target_feature(enable = "avx2,fma,f16c")]
fn blocks_with_avx2<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(blocks: Blocks<'_, T, N, M>) {
    blocks.run_vectorised::<A, X86<true>>();
}

#[target_feature(enable = "avx512f,avx512dq,avx512bw,avx512vl")]
fn blocks_with_avx512<A: Elementwise<T, N, M>, T: Copy, const N: usize, const M: usize>(blocks: Blocks<'_, T, N, M>) {
    blocks.run_vectorised::<A, X86<true>>();
}
