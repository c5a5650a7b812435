//! `check_environment` notices what C code can leave in a thread's control register.

#![cfg(target_arch = "x86_64")]

use imf::dispatch::{EnvironmentError, check_environment};

/// The verdict on a thread of its own, with these bits set in MXCSR.
fn verdict_with(bits: u32) -> Result<(), EnvironmentError> {
    const DEFAULT: u32 = 0x1f80;
    let on_thread = move || {
        // SAFETY: Rust assumes the default environment, but the check must work without it, and the thread runs no more.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &(DEFAULT | bits), options(nostack)) };
        check_environment()
    };
    std::thread::spawn(on_thread).join().unwrap()
}

#[test]
fn every_setting_that_changes_results_is_named() {
    const OPERANDS_AS_ZERO: u32 = 1 << 6;
    const RESULTS_TO_ZERO: u32 = 1 << 15;
    assert_eq!(verdict_with(0), Ok(()));
    for bits in [OPERANDS_AS_ZERO, RESULTS_TO_ZERO, OPERANDS_AS_ZERO | RESULTS_TO_ZERO] {
        assert_eq!(verdict_with(bits), Err(EnvironmentError::FlushesSubnormals), "{bits:#x}");
    }
    for direction in 1..4 {
        assert_eq!(verdict_with(direction << 13), Err(EnvironmentError::DirectedRounding), "{direction}");
    }
}
