//! Finds what the processor has, once, and compiles each task for every level.

use core::arch::x86_64::*;
use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::Relaxed;

use super::{ALWAYS_FMA, Baseline, X86, environment};
use crate::target::environment::EnvironmentError;
use crate::target::{Dispatch, Level, Task};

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

impl Dispatch for Baseline {
    const MAY_VECTORISE: bool = true;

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
    fn check_environment() -> Result<(), EnvironmentError> {
        environment::check()
    }

    #[inline(always)]
    fn in_default_environment(work: &mut dyn FnMut()) {
        environment::in_default(work)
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
    fn with_fma<T: Task>(task: T) -> T::Output {
        if ALWAYS_FMA {
            task.run::<Self>()
        } else if LEVEL.load(Relaxed) >= Level::Avx2 as u8 {
            // SAFETY: the processor has this level.
            unsafe { with_avx2(task) }
        } else {
            first_or_without_fma(task)
        }
    }

    #[inline]
    fn with_vectors<T: Task>(task: T) -> T::Output {
        with_widest::<T, false>(task)
    }

    #[inline]
    fn with_fetches<T: Task>(task: T) -> T::Output {
        with_widest::<T, true>(task)
    }
}

#[inline]
fn with_widest<T: Task, const FETCHES: bool>(task: T) -> T::Output {
    match Baseline::level() {
        Level::Baseline => task.run::<Baseline>(),
        // SAFETY: the processor has this level.
        Level::Avx2 => unsafe { with_avx2(task) },
        // SAFETY: the processor has this level.
        Level::Avx512 => unsafe { with_avx512::<T, FETCHES>(task) },
    }
}

#[cold]
#[inline(never)]
fn first_or_without_fma<T: Task>(task: T) -> T::Output {
    if Baseline::level() == Level::Baseline { task.run::<Baseline>() } else { Baseline::with_fma(task) }
}

#[target_feature(enable = "avx2,fma,f16c")]
fn with_avx2<T: Task>(task: T) -> T::Output {
    task.run::<X86<true>>()
}

#[target_feature(enable = "avx512f,avx512dq,avx512bw,avx512vl")]
fn with_avx512<T: Task, const FETCHES: bool>(task: T) -> T::Output {
    task.run::<X86<true, FETCHES>>()
}
