//! Every kernel gives the host's bits when NVIDIA's libNVVM compiles it with contraction on.
//!
//! libNVVM is the code generator behind Rust-CUDA. Here it gets upstream rustc's IR, and its PTX runs on the simulator.

mod nvvm {
    pub mod dialect;
    pub mod library;
}

use std::fs;
use std::process::Command;

use device_host::cost::nvidia_tool;
use device_host::runner::{Host, Runner, Simulator};
use device_host::{Function, catalogue, inputs};
use nvvm::{dialect, library};
use rayon::prelude::*;
use regex::Regex;

/// The IR of `device-nvptx`, with the library's code for `arch`.
fn kernels(arch: u32) -> String {
    imf_lab::kernels::llvm_ir(&format!("sm_{arch}")).unwrap()
}

fn difference(simulator: &Simulator, function: &Function) -> Option<String> {
    let arguments = inputs::standard(function, 1000, 3);
    let found = simulator.run(function, &arguments).unwrap();
    function.first_difference(&arguments, &function.evaluate(&arguments), &found).or_else(|| {
        let differs = simulator.digest(function).unwrap() != Host.digest(function).unwrap();
        differs.then(|| format!("{} misses the host's digest", function.name))
    })
}

/// What libNVVM makes of the kernels. The library's newest code is for sm_90.
fn ptx(arch: u32) -> String {
    let rewrite = if arch < 100 { dialect::llvm_7 } else { dialect::llvm_21 };
    let ptx = library::compile(&rewrite(&kernels(arch.min(90))), arch).unwrap();
    assert!(ptx.contains(&format!(".target sm_{arch}")));
    // libNVVM takes an intrinsic that it does not know for an external function; `dialect` must then define it.
    assert_eq!(ptx.lines().find(|line| line.contains(".extern")), None, "sm_{arch}");
    ptx
}

fn check_bits(arch: u32) {
    let simulator = Simulator::new(&ptx(arch)).unwrap();
    let complaints: Vec<_> =
        catalogue::all().par_iter().filter_map(|function| difference(&simulator, function)).collect();
    assert!(complaints.is_empty(), "{} functions fail:\n{}", complaints.len(), complaints.join("\n"));
}

#[test]
fn compute_75_gives_the_hosts_bits() {
    check_bits(75);
}

#[test]
fn compute_80_gives_the_hosts_bits() {
    check_bits(80);
}

#[test]
fn compute_90_gives_the_hosts_bits() {
    check_bits(90);
}

#[test]
fn compute_100_gives_the_hosts_bits() {
    check_bits(100);
}

#[test]
#[ignore = "assembles every kernel four times"]
fn ptxas_accepts_the_ptx() {
    for arch in [75, 80, 90, 100] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("kernels.ptx"), ptx(arch)).unwrap();
        let (mut ptxas, arch) = (Command::new("ptxas"), format!("-arch=sm_{arch}"));
        nvidia_tool(ptxas.current_dir(&folder).args([&arch, "--warning-as-error", "kernels.ptx"])).unwrap();
    }
}

/// Without this, the other tests could pass because nothing is ever fused.
#[test]
fn plain_arithmetic_is_contracted() {
    let ir = r#"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @plain(ptr %place, float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %sum = fadd float %product, %c
  store float %sum, ptr %place, align 4
  ret void
}
"#;
    for (ir, arch) in [(dialect::llvm_7(ir), 75), (dialect::llvm_21(ir), 100)] {
        assert!(library::compile(&ir, arch).unwrap().contains("fma.rn.f32"), "compute_{arch}");
    }
}

/// Rust-CUDA's casts to integers do not saturate, and its 128-bit shifts are undefined for a count of 0. The PTX made
/// from upstream's IR would hide both.
#[test]
fn no_kernel_casts_a_float_or_shifts_128_bits_by_a_variable() {
    let hazard = Regex::new(".*(fpto[su]i|(shl|lshr|ashr)[a-z ]* i128 [^,]+, %).*").unwrap();
    for arch in [75, 80, 90] {
        assert_eq!(hazard.find(&kernels(arch)).map(|line| line.as_str()), None, "sm_{arch}");
    }
}
