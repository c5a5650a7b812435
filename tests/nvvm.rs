//! Every kernel gives the host's bits when it is compiled as Rust-CUDA compiles it, and has nothing that Rust-CUDA gets wrong.
//!
//! That back end gives rustc's unoptimised IR to LLVM 7, and the result to NVIDIA's libNVVM. So do these tests, with upstream's
//! IR in place of its own, and the PTX runs on the simulator.

mod nvvm {
    pub mod front_end;
    pub mod library;
}

use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

use device_host::catalogue;
use device_host::cost::nvidia_tool;
use device_host::runner::Simulator;
use imf_dist::{dialect, run};
use imf_lab::conformance;
use nvvm::front_end::Program;
use nvvm::library;
use regex::Regex;

const PLANTED: &str = "tests/nvvm/planted.rs";

/// LLVM 7's optimised bitcode, with `fabs` and `copysign` sent to libdevice, as Rust-CUDA sends them.
fn as_rust_cuda(program: &Program) -> Vec<u8> {
    let ir = ["fabs", "copysign"].iter().fold(dialect::llvm_7(&program.ir()), |ir, name| {
        ir.replace(&format!("@llvm.{name}.f32"), &format!("@__nv_{name}f"))
            .replace(&format!("@llvm.{name}.f64"), &format!("@__nv_{name}"))
    });
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("kernels.ll"), ir).unwrap();
    let assembler = env::var_os("IMF_LLVM_AS").expect("run this through ./dev, which installs LLVM 7");
    let mut opt = Command::new(Path::new(&assembler).with_file_name("opt"));
    let options = ["-O3", "-disable-loop-vectorization", "-disable-slp-vectorization"];
    run(opt.current_dir(&folder).args(options).args(["kernels.ll", "-o", "kernels.bc"])).unwrap();
    fs::read(folder.path().join("kernels.bc")).unwrap()
}

/// What libNVVM makes of the kernels. From compute_100 on it reads a later LLVM's IR, which Rust-CUDA does not write, so
/// there it gets upstream's optimised IR for sm_90.
fn ptx(arch: u32) -> &'static str {
    static MADE: [OnceLock<String>; 4] = [const { OnceLock::new() }; _];
    MADE[[75, 80, 90, 100].iter().position(|&known| known == arch).unwrap()].get_or_init(|| {
        let module = match arch {
            100 => dialect::llvm_21(&imf_lab::kernels::llvm_ir("sm_90").unwrap()).into_bytes(),
            _ => as_rust_cuda(&Program::of_kernels(&arch.to_string())),
        };
        let ptx = library::compile_or_reuse(&module, arch).unwrap();
        assert!(ptx.contains(&format!(".target sm_{arch}")));
        // libNVVM takes an intrinsic that it does not know for an external function; `dialect` must then define it.
        assert_eq!(ptx.lines().find(|line| line.contains(".extern .func")), None, "sm_{arch}");
        ptx
    })
}

fn check_bits(arch: u32) {
    let simulator = Simulator::new(ptx(arch)).unwrap();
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
        assemble(arch, &[]);
    }
}

/// What ptxas says of the kernels.
fn assemble(arch: u32, options: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("kernels.ptx"), ptx(arch)).unwrap();
    let (mut ptxas, arch) = (Command::new("ptxas"), format!("-arch=sm_{arch}"));
    nvidia_tool(ptxas.current_dir(&folder).args(options).args([&arch, "--warning-as-error", "kernels.ptx"])).unwrap().1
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
        assert!(library::compile(ir.as_bytes(), arch).unwrap().contains("fma.rn.f32"), "compute_{arch}");
    }
}

/// What Rust-CUDA miscompiles. libNVVM is not to blame, so the tests above cannot show these.
fn hazards(program: &Program) -> Vec<String> {
    let patterns = [
        // It stores a count of any width as if it had 32 bits.
        r"llvm\.(ctpop|ctlz|cttz)\.i(8|16|64|128)",
        // These do not saturate.
        r"fpto[su]i .*",
        r"llvm\.s(add|sub)\.sat\.i8",
        // This is undefined for a count of 0.
        r"(shl|lshr|ashr)[a-z ]* i128 [^,]+, (%|0)",
        // This is right, but thousands of instructions and a trap.
        r"[su](div|rem)[a-z ]* i128",
    ];
    program.find(&Regex::new(&patterns.join("|")).unwrap())
}

#[test]
fn no_kernel_has_what_rust_cuda_gets_wrong() {
    for arch in ["75", "80", "90", "100f"] {
        let program = Program::of_kernels(arch);
        let kernels = catalogue::all().iter().map(|function| function.kernel());
        for kernel in kernels.chain(["reduce_f64", "sample_sum_f64", "sample_mxfp4"].map(String::from)) {
            assert!(program.items.contains_key(&format!("@{kernel}")), "{kernel}");
        }
        let hazards = hazards(&program);
        assert!(hazards.is_empty(), "compute_{arch}:\n{}", hazards.join("\n"));
    }
}

#[test]
fn planted_hazards_are_found() {
    let found = hazards(&Program::of_file(PLANTED));
    let names = Vec::from_iter(found.iter().map(|line| line.split(':').next().unwrap()));
    assert_eq!(names, ["@byte_saturation", "@cast", "@narrow_count", "@wide_count", "@wide_division", "@wide_shift"]);
}

/// The kernels and functions that have a trap.
fn trapping(ptx: &str) -> Vec<&str> {
    let head = Regex::new(r"(?m)^(?:\.[a-z]+ )?\.(?:entry|func) +(?:\([^)]*\) )?([^ (\n]+)").unwrap();
    let names = head.captures_iter(ptx).map(|head| head.extract::<1>().1[0]);
    names.zip(head.split(ptx).skip(1)).filter(|(_, body)| body.contains("trap;")).map(|(name, _)| name).collect()
}

#[test]
fn no_bounds_check_is_left() {
    // These check their launch, or that two slices are equally long.
    let may_trap = ["reduce_f32", "reduce_f64", "read_row_f32", "read_row_f64", "thread_coordinates", "sample_slices"];
    for arch in [75, 80, 90] {
        let found = Vec::from_iter(trapping(ptx(arch)).into_iter().filter(|name| !may_trap.contains(name)));
        assert!(found.is_empty(), "compute_{arch}: {} have a trap: {found:?}", found.len());
    }
}

#[test]
fn a_planted_bounds_check_is_found() {
    let ptx = library::compile(&as_rust_cuda(&Program::of_file(PLANTED)), 75).unwrap();
    assert_eq!(trapping(&ptx), ["bounds_check"]);
}

/// A `Sum<f64>` alone would fill 150, if its words left memory.
#[test]
fn reductions_take_few_registers() {
    let report = assemble(90, &["--verbose", "--entry=reduce_f32,reduce_f64,sample_sum_f32,sample_sum_f64"]);
    let used = Regex::new("Used ([0-9]+) registers").unwrap();
    let counts = Vec::from_iter(used.captures_iter(&report).map(|used| used[1].parse::<u32>().unwrap()));
    assert!(counts.len() == 4 && counts.iter().all(|&count| count <= 64), "{report}");
}

/// Under upstream rustc, a bounds check would leave a trap, and a loop that is not unrolled a local array.
#[test]
fn no_function_traps_or_has_a_local_array() {
    let ir = imf_lab::kernels::llvm_ir("sm_75").unwrap();
    let bodies =
        Vec::from_iter(ir.split("\ndefine ").filter(|body| body.lines().next().unwrap().contains(" @kernel_")));
    assert!(bodies.len() > catalogue::all().len());
    let faulty = bodies.iter().filter(|body| {
        let body = body.split("\n}").next().unwrap();
        ["alloca", "trap;", "panic"].iter().any(|fault| body.contains(fault))
    });
    assert_eq!(Vec::from_iter(faulty.filter_map(|body| body.lines().next())), [] as [&str; 0]);
}
