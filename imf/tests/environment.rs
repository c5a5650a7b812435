//! What C code can leave in a thread's control register is noticed, and can be set aside.

#![cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]

use std::arch::asm;
use std::hint::black_box;

use imf::dispatch::{EnvironmentError, check_environment, in_default_environment};

/// MXCSR with every exception masked, and the bits that change it.
#[cfg(target_arch = "x86_64")]
mod register {
    use super::asm;

    pub const DEFAULT: u32 = 0x1f80;
    pub const FLUSHING: &[u32] = &[1 << 6, 1 << 15, 1 << 6 | 1 << 15];
    pub const DIRECTIONS: &[u32] = &[1 << 13, 2 << 13, 3 << 13];

    pub fn set(bits: u32) {
        // SAFETY: Rust assumes the default environment, but what is tested must work without it.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &bits, options(nostack)) };
    }

    /// With the exception flags.
    pub fn get() -> u32 {
        let mut bits = 0;
        // SAFETY: this writes only `bits`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &mut bits, options(nostack)) };
        bits
    }
}

/// FPCR, and the bits that change it.
#[cfg(target_arch = "aarch64")]
mod register {
    use super::asm;

    pub const DEFAULT: u32 = 0;
    pub const FLUSHING: &[u32] = &[1 << 24];
    pub const DIRECTIONS: &[u32] = &[1 << 22, 2 << 22, 3 << 22];

    pub fn set(bits: u32) {
        // SAFETY: Rust assumes the default environment, but what is tested must work without it.
        unsafe { asm!("msr fpcr, {}", "msr fpsr, xzr", in(reg) u64::from(bits), options(nostack)) };
    }

    /// With the exception flags of FPSR, which lie in other bits.
    pub fn get() -> u32 {
        let (control, flags): (u64, u64);
        // SAFETY: any code may read these.
        unsafe { asm!("mrs {}, fpcr", "mrs {}, fpsr", out(reg) control, out(reg) flags, options(nostack)) };
        (control | flags) as u32
    }
}

/// Runs `work` on a thread of its own, with these bits set.
fn with<R: Send + 'static>(bits: u32, work: impl FnOnce() -> R + Send + 'static) -> R {
    let on_thread = move || {
        register::set(register::DEFAULT | bits);
        work()
    };
    std::thread::spawn(on_thread).join().unwrap()
}

#[test]
fn every_setting_that_changes_results_is_named() {
    assert_eq!(with(0, check_environment), Ok(()));
    for &bits in register::FLUSHING {
        assert_eq!(with(bits, check_environment), Err(EnvironmentError::FlushesSubnormals), "{bits:#x}");
    }
    for &bits in register::DIRECTIONS {
        assert_eq!(with(bits, check_environment), Err(EnvironmentError::DirectedRounding), "{bits:#x}");
    }
}

#[test]
#[cfg_attr(feature = "portable", ignore = "plain Rust cannot change the environment")]
fn work_gets_the_default_environment_and_the_thread_gets_its_own_back() {
    let results = || [imf::sin(black_box(1e-20)), imf::exp(black_box(-720.0))].map(f64::to_bits);
    for &bits in [&[0], register::FLUSHING, register::DIRECTIONS].concat().iter() {
        let inside = move || (in_default_environment(|| (check_environment(), results())), register::get());
        assert_eq!(with(bits, inside), ((Ok(()), results()), register::DEFAULT | bits), "{bits:#x}");
    }
}
