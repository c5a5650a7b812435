//! MXCSR, which governs all of imf's arithmetic here.

use core::arch::asm;
use core::arch::x86_64::*;

use crate::target::environment::{EnvironmentError, TELLING_SUMS, verdict};

/// Rounding to nearest, subnormals kept, and every exception masked.
static DEFAULT: u32 = 0x1f80;

/// One vector sum. Reading MXCSR instead takes 5 ns on an AMD EPYC, which is three times a whole `expf`.
#[inline(always)]
pub(super) fn check() -> Result<(), EnvironmentError> {
    // SAFETY: this module is compiled only with SSE2. The sum is in `asm!`, so that the compiler cannot work it out.
    let right = unsafe {
        let column = |index: usize| {
            _mm_setr_ps(TELLING_SUMS[0][index], TELLING_SUMS[1][index], TELLING_SUMS[2][index], TELLING_SUMS[2][index])
        };
        let mut sums = column(0);
        asm!("addps {}, {}", inout(xmm_reg) sums, in(xmm_reg) column(1), options(nomem, nostack));
        _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(_mm_castps_si128(sums), _mm_castps_si128(column(2)))))
    };
    if right == 0b1111 { Ok(()) } else { verdict(right & 1 == 1, false) }
}

#[inline]
pub(super) fn in_default(mut work: &mut dyn FnMut()) {
    extern "sysv64" fn run(work: &mut &mut dyn FnMut()) {
        work()
    }
    let mut found = 0u32;
    // SAFETY: `run` cannot unwind and keeps r12. The block leaves MXCSR as it found it.
    unsafe {
        asm!(
            "stmxcsr [r12]",
            "ldmxcsr [{default}]",
            "call {run}",
            "ldmxcsr [r12]",
            default = in(reg) &raw const DEFAULT,
            run = in(reg) run as extern "sysv64" fn(_),
            in("rdi") &raw mut work,
            in("r12") &raw mut found,
            clobber_abi("sysv64"),
        );
    }
}
