//! Programs of `icpx -fsycl`, on Intel's runtime for processors. `./dev sycl` runs these tests.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use device_host::Kind;
use imf_dist::export::{Export, Prototype};
use imf_dist::header::c_type;
use imf_dist::run;
use regex::Regex;

use super::program::{Program, kernel, kernels};
use super::*;

/// A command with Intel's compiler on its path, and Intel's runtime as the only one.
fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let (mut command, prefix) = (Command::new(program), prefix("IMF_DPCPP"));
    command.env("PATH", format!("{}/bin:{}", prefix.display(), std::env::var("PATH").unwrap()));
    command.env("LD_LIBRARY_PATH", prefix.join("lib")).env("OCL_ICD_VENDORS", prefix.join("etc/OpenCL/vendors"));
    command.current_dir(built());
    command
}

pub fn version() -> String {
    run(command("icpx").arg("--version")).unwrap().lines().next().unwrap().to_owned()
}

fn compile(name: &str, kernels: &str, options: &[&str]) -> PathBuf {
    let source = built().join(name).with_extension("cpp");
    fs::write(&source, format!("#include \"{SOURCES}/sycl.h\"\n{kernels}")).unwrap();
    run(command("icpx").args(["-fsycl", "-I.", "-c"]).args(options).arg(&source)).unwrap();
    source.with_extension("o")
}

/// Links an object with more arguments, and starts the result.
fn start(name: &str, object: &Path, arguments: &[&str]) -> Program {
    run(command("icpx").arg("-fsycl").arg(object).args(arguments).args(["-o", name])).unwrap();
    // Times on one thread vary least.
    Program::start(command(built().join(name)).env("DPCPP_CPU_NUM_CUS", "1"))
}

/// The names that Intel's headers declare.
static DECLARED: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut preprocess = command("icpx");
    let text =
        run(preprocess.args(["-fsycl", "-fsycl-device-only", "-E", "-I.", "-xc++"]).arg(format!("{SOURCES}/sycl.h")));
    Regex::new("__imf_[0-9A-Z_a-z]+").unwrap().find_iter(&text.unwrap()).map(|name| name.as_str().to_owned()).collect()
});

/// Those of them that are ours, each with its export.
pub fn intels_names() -> Vec<(&'static Export, Prototype)> {
    let names = |export: &'static Export| export.intel_prototypes().into_iter().map(move |intel| (export, intel));
    Export::all().into_iter().flat_map(names).filter(|(_, intel)| DECLARED.contains(&intel.name)).collect()
}

/// The kernel that calls one of those.
pub fn kernel_of(intel: &Prototype) -> String {
    format!("kernel{}", intel.name)
}

/// Their kernels, which go by Intel's own declarations.
static INTELS_KERNELS: LazyLock<PathBuf> = LazyLock::new(|| {
    let intels_type = |kind| if kind == Kind::F16 { "_Float16" } else { c_type(kind) };
    let kernels =
        intels_names().into_iter().map(|(export, intel)| kernel(export, &kernel_of(&intel), &intel, intels_type));
    compile("intels_names", &String::from_iter(kernels), &[])
});

/// The program of those kernels, with imf's functions and with Intel's. Only the link differs.
pub static WITH_OURS: LazyLock<Program> = LazyLock::new(|| start("with_ours", &INTELS_KERNELS, &["imf_sycl.o"]));
pub static WITH_INTELS: LazyLock<Program> = LazyLock::new(|| start("with_intels", &INTELS_KERNELS, &[]));

#[test]
#[ignore = "needs Intel's compiler"]
fn intels_names_give_the_hosts_bits() {
    let ours = HashSet::from_iter(intels_names().into_iter().map(|(_, intel)| intel.name));
    let mut left = Vec::from_iter(DECLARED.difference(&ours));
    left.sort();
    // These are exact, so they need no direction, and stay Intel's.
    assert_eq!(left, ["__imf_uint2double_rd", "__imf_uint2double_ru", "__imf_uint2double_rz"]);
    let complaints = Vec::from_iter(intels_names().iter().filter_map(|(export, intel)| {
        let (function, arguments) = (function(export), inputs::standard(function(export), 10_000, 5));
        let found = WITH_OURS.launch(&kernel_of(intel), function, &arguments).unwrap();
        let difference = function.first_difference(&arguments, &function.evaluate(&arguments), &found)?;
        Some(format!("{}: {difference}", intel.name))
    }));
    assert!(complaints.is_empty(), "{} names fail:\n{}", complaints.len(), complaints.join("\n"));
}

fn check_own_names(name: &str, exports: &[&Export], options: &[&str]) {
    let object = compile(name, &(kernels(exports, Export::prototype) + OWN_KERNELS), options);
    let program = start(name, &object, &[options, &["imf_sycl.o"]].concat());
    check_bits(&program, exports, 10_000);
    check_that_the_caller_fuses_nothing(&program);
    assert_eq!(flags(&program), 0);
}

#[test]
#[ignore = "needs Intel's compiler"]
fn every_other_export_gives_the_hosts_bits() {
    let tried = HashSet::<_>::from_iter(intels_names().iter().map(|(export, _)| export.name));
    let exports = Vec::from_iter(Export::all().into_iter().filter(|export| !tried.contains(export.name)));
    for (index, exports) in exports.chunks(200).enumerate() {
        check_own_names(&format!("others_{index}"), exports, &[]);
    }
}

#[test]
#[ignore = "needs Intel's compiler"]
fn compiling_ahead_of_time_gives_the_hosts_bits() {
    check_own_names(
        "ahead",
        &named(&["sinf", "tanhf", "fdiv_rn", "sincos", "cr::exp"]),
        &["-fsycl-targets=spir64_x86_64"],
    );
}

#[test]
#[ignore = "needs Intel's runtime"]
fn intels_opencl_takes_the_modules() {
    check_bits(&opencl::start("IMF_DPCPP", &sample(), &opencl::modules(), ""), &sample(), 3000);
    opencl::check_options("IMF_DPCPP", &opencl::OPTIONS);
}

#[test]
#[ignore = "needs Intel's compiler"]
fn the_manuals_program_runs() {
    let block = |language: &str| {
        let (_, rest) = include_str!("../../../docs/sycl.md").split_once(&format!("```{language}\n")).unwrap();
        rest.split_once("```").unwrap().0
    };
    fs::write(built().join("example.cpp"), block("cpp")).unwrap();
    let script = block("sh").replace("dist/libimf.a", "\"$1\"/libimf.a").replace("dist", ".");
    let printed = run(command("bash").args(["-ec", &script, "-"]).arg(crate::c::packed())).unwrap();
    let x = std::hint::black_box(0.7);
    let expected = [imf::expf(x), imf::la::sinf(x), imf::cr::logf(x)].map(|y| format!("{:08x}", y.to_bits()));
    assert_eq!(printed, format!("flags 0: {}\n", expected.join(" ")));
}
