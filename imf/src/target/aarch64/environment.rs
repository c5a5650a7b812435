//! FPCR, which is zero by default, and the exception flags in FPSR.

use core::arch::asm;

use crate::target::environment::{EnvironmentError, verdict};

#[inline(always)]
pub(super) fn check() -> Result<(), EnvironmentError> {
    /// FZ, and FIZ, which flushes only operands.
    const FLUSHING: u64 = 1 << 24 | 1;
    const DIRECTION: u64 = 3 << 22;
    let control: u64;
    // SAFETY: any code may read FPCR.
    unsafe { asm!("mrs {}, fpcr", out(reg) control, options(nomem, nostack, preserves_flags)) };
    verdict(control & FLUSHING == 0, control & DIRECTION == 0)
}

#[inline]
pub(super) fn in_default(mut work: &mut dyn FnMut()) {
    extern "C" fn run(work: &mut &mut dyn FnMut()) {
        work()
    }
    // SAFETY: `run` cannot unwind and keeps x20 and x21. The block leaves FPCR and FPSR as it found them.
    unsafe {
        asm!(
            "mrs x20, fpcr",
            "mrs x21, fpsr",
            "msr fpcr, xzr",
            "blr x1",
            "msr fpcr, x20",
            "msr fpsr, x21",
            in("x0") &raw mut work,
            in("x1") run as extern "C" fn(_),
            out("x20") _,
            out("x21") _,
            clobber_abi("C"),
        );
    }
}
