//! OpenCL C, linked with the modules.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use device_host::Kind;
use imf_dist::export::Export;
use imf_dist::run;
use imf_dist::spirv::{self, Module};
use regex::Regex;

use super::program::{Program, kernels};
use super::*;

const FRAME: &str = "typedef short int16_t; typedef int int32_t; typedef long int64_t;
typedef ushort uint16_t; typedef uint uint32_t; typedef ulong uint64_t;
#define CELL(type, column) ((global type *)(columns + column * get_global_size(0)))[get_global_id(0)]
#define KERNEL(name, ...) kernel void name(global ulong *columns) { __VA_ARGS__ }
";

static CLIENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let (client, prefix) = (built().join("opencl"), prefix("IMF_POCL"));
    let mut cc = Command::new("cc");
    cc.arg(format!("{SOURCES}/opencl.c")).arg("-I").arg(prefix.join("include")).arg(prefix.join("lib/libOpenCL.so"));
    run(cc.arg(format!("-Wl,-rpath,{}/lib", prefix.display())).arg("-o").arg(&client)).unwrap();
    client
});

pub fn modules() -> Vec<PathBuf> {
    [Module::Single, Module::Double].map(|module| built().join(module.file())).into()
}

/// Kernels for these exports, on the runtime whose prefix is in `variable`.
pub fn start(variable: &str, exports: &[&Export], modules: &[PathBuf], options: &str) -> Program {
    let header = fs::read_to_string(built().join("imf_opencl.h")).unwrap();
    let source = [&header, FRAME, OWN_KERNELS, &kernels(exports, Export::prototype)].concat();
    let mut hash = DefaultHasher::new();
    (&source, modules, options, variable).hash(&mut hash);
    let path = built().join(format!("{:x}.cl", hash.finish()));
    fs::write(&path, source).unwrap();
    let mut client = Command::new(&*CLIENT);
    client.env("OCL_ICD_VENDORS", prefix(variable).join("etc/OpenCL/vendors"));
    // PoCL files what it compiles by its content.
    client.env("POCL_CACHE_DIR", built().join("pocl"));
    Program::start(client.arg(options).arg(path).args(modules))
}

fn on_pocl(exports: &[&Export], modules: &[PathBuf], options: &str) -> Program {
    start("IMF_POCL", exports, modules, options)
}

fn disassembly(module: &Path) -> String {
    run(Command::new("spirv-dis").arg(module)).unwrap()
}

#[test]
fn each_module_is_valid_and_has_its_exports_and_only_one_asks_for_f64() {
    let word_after = |text: &str, pattern: &str| {
        HashSet::<_>::from_iter(Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()))
    };
    for (module, path) in [Module::Single, Module::Double].into_iter().zip(modules()) {
        run(Command::new("spirv-val").arg(&path)).unwrap();
        let text = disassembly(&path);
        let mut capabilities = word_after(&text, "Op(?:Capability|Extension) ([^\n]+)");
        assert_eq!(capabilities.remove("Float64"), module == Module::Double);
        let usual = ["Addresses", "GenericPointer", "Int8", "Int16", "Int64", "Kernel", "Linkage"];
        assert_eq!(capabilities, usual.map(String::from).into());
        assert!(!text.contains("\" Import"));
        let (products, operands) =
            (word_after(&text, "(%[^ ]+) = OpFMul"), word_after(&text, "OpF(?:Add|Sub) [^ ]+ (.*)"));
        let summed = Vec::from_iter(operands.iter().flat_map(|both| both.split(' ')).filter(|&x| products.contains(x)));
        assert!(!products.is_empty() && !operands.is_empty() && summed.is_empty(), "a device may fuse {summed:?}");
        let defined = word_after(&text, "LinkageAttributes \"([0-9A-Z_a-z]+)\" Export");
        for export in Export::all() {
            assert_eq!(defined.contains(&export.prototype().name), Module::of(export) == module, "{}", export.name);
        }
    }
}

/// The manual has this list.
#[test]
fn only_the_listed_functions_of_narrower_types_need_f64() {
    let ir = fs::read_to_string(built().join(Module::Double.file()).with_extension("ll")).unwrap();
    let is_narrow = |export: &&Export| !export.arguments.iter().chain(export.results).any(|&kind| kind == Kind::F64);
    let listed =
        Vec::from_iter(Export::all().into_iter().filter(is_narrow).filter(|e| Module::of(e) == Module::Double));
    for export in &listed {
        let (_, from_head) = ir.split_once(&format!("@imf_{}(", export.symbol)).unwrap();
        assert!(from_head.split_once("\n}").unwrap().0.contains("double"), "{} has no f64", export.name);
    }
    let mut real =
        Vec::from_iter(listed.iter().map(|export| export.name).filter(|name| !name.starts_with("complex::")));
    real.sort_unstable();
    assert_eq!(real, ["digammaf", "jnf", "logaddexpf", "ynf"]);
}

#[test]
fn a_sample_gives_the_hosts_bits() {
    let program = on_pocl(&sample(), &modules(), "");
    check_bits(&program, &sample(), 3000);
    check_that_the_caller_fuses_nothing(&program);
    assert_eq!(flags(&program), 0);
}

#[test]
#[ignore = "compiles a kernel for every export"]
fn every_export_gives_the_hosts_bits() {
    for exports in Export::all().chunks(200) {
        check_bits(&on_pocl(exports, &modules(), ""), exports, 10_000);
    }
}

/// A module with only these exports and those of [`OWN_KERNELS`], which is much sooner compiled.
fn small_module(name: &str, exports: &[&Export], device: &str) -> [PathBuf; 1] {
    static LIBRARY: LazyLock<String> = LazyLock::new(|| spirv::library(built()).unwrap());
    let (module, exports) =
        (built().join(name).with_extension("spv"), [exports, &named(&["fadd_rn", "fmul_rn"])].concat());
    spirv::write_module(&(LIBRARY.clone() + device), &exports, &module).unwrap();
    [module]
}

/// The estimates of even and of odd numbers are multiplied by these factors.
fn on_a_careless_device(name: &str, exports: &[&Export], factors: &[f32; 2]) -> Program {
    let [even, odd] = factors.map(|factor| f64::from(factor).to_bits());
    let wrong = format!(
        "%bits = bitcast float %x to i32\n  %is_odd = trunc i32 %bits to i1
         %factor = select i1 %is_odd, float 0x{odd:X}, float 0x{even:X}
         %wrong = fmul float %estimate, %factor\n  ret float %wrong"
    );
    on_pocl(exports, &small_module(name, exports, &spirv::DEVICE.replace("ret float %estimate", &wrong)), "")
}

/// OpenCL allows 2.5 ulp. Estimates that are a hundred times worse than the target's limit show that the test can fail.
#[test]
fn the_bits_do_not_rest_on_the_devices_quotients_and_roots() {
    let exports = named(&["fdiv_rn", "fdiv_rd", "frcp_rn", "fsqrt_rn", "fsqrt_ru", "fsqrt_rz", "tanf", "cr::asinf"]);
    let within = |error: f32| [1.0 - error, 1.0 + error];
    check_bits(&on_a_careless_device("careless", &exports, &within(2f32.powi(-14))), &exports, 20_000);
    let broken = on_a_careless_device("broken", &exports[..4], &within(2f32.powi(-7)));
    assert_eq!(differences(&broken, &exports[..4], 300).len(), 4);
}

/// Whatever changes a bit must show in the flags.
pub fn check_options(variable: &str, options: &[&str]) {
    let exports = named(&["expf", "logf", "sinf", "fdiv_rn", "fmaxf"]);
    let module = small_module(variable, &exports, spirv::DEVICE);
    let mut flagged = 0;
    for option in options {
        let program = start(variable, &exports, &module, option);
        let (flags, differences) = (flags(&program), differences(&program, &exports, 300));
        println!("{option}: flags {flags}, and {} of {} functions change", differences.len(), exports.len());
        assert!(flags != 0 || differences.is_empty(), "{option} goes unnoticed: {differences:?}");
        flagged += usize::from(flags != 0);
    }
    assert!(flagged > 0, "no option tried the check");
}

pub const OPTIONS: [&str; 5] = [
    "-cl-denorms-are-zero",
    "-cl-fast-relaxed-math",
    "-cl-finite-math-only",
    "-cl-no-signed-zeros",
    "-cl-unsafe-math-optimizations",
];

#[test]
fn a_program_finds_out_that_an_option_changes_bits() {
    check_options("IMF_POCL", &OPTIONS[..2]);
}

/// No option has made either runtime relax a module's arithmetic, so here the module itself allows that.
#[test]
fn the_check_notices_relaxed_arithmetic() {
    let module = small_module("relaxed", &[], &spirv::DEVICE.replace("= fadd ", "= fadd fast "));
    assert_eq!(flags(&on_pocl(&[], &module, "")), 2);
}
