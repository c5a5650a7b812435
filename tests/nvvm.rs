//! Every kernel gives the host's bits when NVIDIA's libNVVM compiles it with contraction on.
//!
//! libNVVM is the code generator behind Rust-CUDA. Here it gets upstream rustc's IR, and its PTX runs on the simulator.

mod nvvm {
    pub mod library;
}

use std::fs;
use std::process::Command;

use device_host::catalogue;
use device_host::cost::nvidia_tool;
use device_host::runner::Simulator;
use imf_dist::dialect;
use imf_lab::conformance;
use nvvm::library;
use regex::Regex;

/// The IR of `device-nvptx`, with the library's code for `arch`.
fn kernels(arch: u32) -> String {
    imf_lab::kernels::llvm_ir(&format!("sm_{arch}")).unwrap()
}

/// LLVM 7's dialect, with `fabs` and `copysign` sent to libdevice, as Rust-CUDA sends them.
fn as_rust_cuda(ir: &str) -> String {
    ["fabs", "copysign"].iter().fold(dialect::llvm_7(ir), |ir, name| {
        ir.replace(&format!("@llvm.{name}.f32"), &format!("@__nv_{name}f"))
            .replace(&format!("@llvm.{name}.f64"), &format!("@__nv_{name}"))
    })
}

/// What libNVVM makes of the kernels. The library's newest code is for sm_90.
fn ptx(arch: u32) -> String {
    let rewrite = if arch < 100 { as_rust_cuda } else { dialect::llvm_21 };
    let ptx = library::compile(&rewrite(&kernels(arch.min(90))), arch).unwrap();
    assert!(ptx.contains(&format!(".target sm_{arch}")));
    // libNVVM takes an intrinsic that it does not know for an external function; `dialect` must then define it.
    assert_eq!(ptx.lines().find(|line| line.contains(".extern .func")), None, "sm_{arch}");
    ptx
}

fn check_bits(arch: u32) {
    let simulator = Simulator::new(&ptx(arch)).unwrap();
    conformance::functions(&simulator, &Vec::from_iter(catalogue::all())).passed().unwrap();
    conformance::samples(simulator.module()).passed().unwrap();
    conformance::threads(simulator.module()).passed().unwrap();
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

/// Rust-CUDA's casts to integers do not saturate, its 128-bit shifts are undefined for a count of 0, and it miscounts the
/// bits of 64-bit and 128-bit integers. The PTX made from upstream's IR would hide all three.
const HAZARDS: &str = r".*(fpto[su]i|(shl|lshr|ashr)[a-z ]* i128 [^,]+, %|llvm\.(ctpop|ctlz|cttz)\.i(64|128)).*";

#[test]
fn no_kernel_has_what_rust_cuda_gets_wrong() {
    let hazard = Regex::new(HAZARDS).unwrap();
    for arch in [75, 80, 90] {
        assert_eq!(hazard.find(&kernels(arch)).map(|line| line.as_str()), None, "sm_{arch}");
    }
    for planted in
        ["%1 = fptosi float %0 to i32", "%2 = lshr i128 %0, %1", "%1 = call i64 @llvm.cttz.i64(i64 %0, i1 0)"]
    {
        assert!(hazard.is_match(planted), "{planted}");
    }
}

/// A bounds check would leave a trap, and a loop that is not unrolled a local array.
#[test]
fn no_function_traps_or_has_a_local_array() {
    let ir = kernels(75);
    let bodies =
        Vec::from_iter(ir.split("\ndefine ").filter(|body| body.lines().next().unwrap().contains(" @kernel_")));
    assert!(bodies.len() > catalogue::all().len());
    let faulty = bodies.iter().filter(|body| {
        let body = body.split("\n}").next().unwrap();
        ["alloca", "trap;", "panic"].iter().any(|fault| body.contains(fault))
    });
    assert_eq!(Vec::from_iter(faulty.filter_map(|body| body.lines().next())), [] as [&str; 0]);
}
