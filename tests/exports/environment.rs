//! The floating-point environments that another library may leave on a thread, as values of x86-64's MXCSR.

#![cfg(target_arch = "x86_64")]

use std::arch::asm;

use device_host::{Function, inputs};
use imf_dist::export::Export;

use crate::c::Caller;
use crate::check_each;

const DEFAULT: u32 = 0x1f80;
const FLAGS: u32 = 0x3f;
const OPERANDS_AS_ZERO: u32 = 1 << 6;
const RESULTS_TO_ZERO: u32 = 1 << 15;

/// Rounding down, up and toward zero; and each half of flushing, and both.
const UNUSUAL: [u32; 6] = [
    DEFAULT | 1 << 13,
    DEFAULT | 2 << 13,
    DEFAULT | 3 << 13,
    DEFAULT | OPERANDS_AS_ZERO,
    DEFAULT | RESULTS_TO_ZERO,
    DEFAULT | OPERANDS_AS_ZERO | RESULTS_TO_ZERO,
];

/// No exception is masked.
const TRAPPING: u32 = 0;

/// Runs `work` in an environment. Gives its result, and the environment that it leaves.
fn with<R>(environment: u32, work: impl FnOnce() -> R) -> (R, u32) {
    let swap = |new: u32| {
        let mut old = 0;
        // SAFETY: Rust assumes the default environment, but what is tested must work without it.
        unsafe { asm!("stmxcsr [{}]", "ldmxcsr [{}]", in(reg) &mut old, in(reg) &new, options(nostack)) };
        old
    };
    let usual = swap(environment);
    (std::hint::black_box(work()), swap(usual))
}

/// The function's hard cases and others, without most of the 65,536 values of a single 16-bit argument.
fn arguments(function: &Function) -> Vec<u64> {
    let all = inputs::standard(function, 100, 7);
    let step = if function.arguments.len() == 1 && all.len() >= 1 << 16 { 61 } else { 1 };
    all.into_iter().step_by(step).collect()
}

/// Where a form in C first gives other bits in an environment, or changes any of it but the bits of `may_change`.
fn complaint(function: &Function, form: &str, environments: &[u32], may_change: u32) -> Option<String> {
    let (caller, arguments) = (Caller::of(function, form), arguments(function));
    let expected = function.evaluate(&arguments);
    environments.iter().find_map(|&environment| {
        let (found, left) = with(environment, || caller.run(&arguments));
        let has_changed = (left ^ environment) & !may_change != 0;
        let change = has_changed.then(|| format!("{} leaves {left:#x}", function.name));
        Some(format!(
            "under {environment:#x}: {}",
            function.first_difference(&arguments, &expected, &found).or(change)?
        ))
    })
}

#[test]
fn cs_scalar_functions_give_the_usual_bits() {
    check_each(&Export::all(), |function| complaint(function, "scalar", &UNUSUAL, FLAGS));
}

#[test]
fn cs_slice_functions_give_the_usual_bits_and_change_no_flag() {
    let sliced = Vec::from_iter(Export::all().into_iter().filter(|export| export.has_slice));
    let environments = [&UNUSUAL[..], &[DEFAULT, DEFAULT | FLAGS, TRAPPING]].concat();
    check_each(&sliced, |function| complaint(function, "slice", &environments, 0));
}

/// Rust's own have no guard and promise no bits here. That some differ also shows that the environments take effect.
#[test]
fn rusts_scalar_functions_return() {
    let exports = Export::all();
    for environment in UNUSUAL {
        let differs = |export: &&&Export| {
            let (function, arguments) = (crate::function(export), arguments(crate::function(export)));
            with(environment, || function.evaluate(&arguments)).0 != function.evaluate(&arguments)
        };
        assert_ne!(exports.iter().filter(differs).count(), 0, "{environment:#x}");
    }
}

#[test]
fn an_angle_is_reduced_in_any_rounding_direction() {
    use imf::complex::{Complex, pow};
    let power = || pow(Complex::new(std::hint::black_box(2.0_f64), 0.0), Complex::new(0.0, 1e4));
    for environment in UNUSUAL {
        assert!(with(environment, power).0.re.is_finite(), "{environment:#x}");
    }
}
