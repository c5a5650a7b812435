//! The SPIR-V modules on PoCL, and with `./dev sycl` the object in Intel's compiler.

mod comparison;
mod differences;
mod icpx;
mod opencl;
mod program;
mod report;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use device_host::{catalogue, inputs};
use imf_dist::export::Export;
use imf_dist::spirv::Module;

use self::program::Program;
use crate::{difference_on, function};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/exports/spirv");

/// Kernels for what no export shows: `imf_check_device`, and a caller's arithmetic on both sides of a call.
const OWN_KERNELS: &str = "KERNEL(check, CELL(int, 1) = imf_check_device();)
KERNEL(product_in, CELL(float, 3) = imf_fadd_rn(CELL(float, 0) * CELL(float, 1), CELL(float, 2));)
KERNEL(product_out, CELL(float, 3) = imf_fmul_rn(CELL(float, 0), CELL(float, 1)) + CELL(float, 2);)
";

/// The folder that has the modules, the object and the headers.
fn built() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("spirv");
        fs::create_dir_all(&folder).unwrap();
        imf_dist::spirv::build(&folder, &folder).unwrap();
        imf_dist::header::write(&folder).unwrap();
        folder
    });
    &FOLDER
}

/// The conda prefix that `./dev` has put in a variable.
fn prefix(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set: run this through `./dev`")).into()
}

fn named(names: &[&str]) -> Vec<&'static Export> {
    let all = Export::all();
    names.iter().map(|&name| *all.iter().find(|export| export.name == name).expect(name)).collect()
}

/// What this target computes in its own way: quotients, roots, directed rounding, the emulated units and `f64` in software.
const OWN_WAYS: &[&str] = &[
    "fdiv_rn",
    "fdiv_ru",
    "frcp_rz",
    "fsqrt_rn",
    "fsqrt_ru",
    "fsqrt_rd",
    "fmul_rd",
    "fmaf_rz",
    "fmaf_rd",
    "fma_ru",
    "fma_rz",
    "ll2float_rd",
    "uint2float_ru",
    "mul64hi",
    "fp16::hfma<bf16>",
    "fast_logf",
    "fast_sinf",
    "rsqrtf",
    "tanhf",
    "erfcxf",
    "sinf",
    "hypotf",
    "powif",
    "normf",
    "cr::powf",
    "cr::tan",
    "powf",
];

/// Those, and the first export of each group in each module, of each shape, and of each type of argument or result.
fn sample() -> Vec<&'static Export> {
    let (mut exports, mut seen) = (Export::all(), HashSet::new());
    exports.retain(|export| {
        let module = Module::of(export);
        let mut traits =
            vec![format!("{} {module:?}", export.group), format!("{:?} {}", export.shape, export.results.len())];
        traits.extend(export.arguments.iter().map(|kind| format!("from {kind:?}")));
        traits.extend(export.results.iter().map(|kind| format!("to {kind:?}")));
        traits.into_iter().filter(|name| seen.insert(name.clone())).count() > 0 || OWN_WAYS.contains(&export.name)
    });
    assert!(named(OWN_WAYS).len() < exports.len());
    exports
}

/// Where each export first misses the host's bits.
fn differences(program: &Program, exports: &[&Export], count: usize) -> Vec<String> {
    let of = |function| difference_on(program, function, &inputs::standard(function, count, 5));
    exports.iter().filter_map(|export| of(function(export))).collect()
}

fn check_bits(program: &Program, exports: &[&Export], count: usize) {
    let complaints = differences(program, exports, count);
    assert!(complaints.is_empty(), "{} functions fail:\n{}", complaints.len(), complaints.join("\n"));
}

/// What `imf_check_device` returns.
fn flags(program: &Program) -> u64 {
    program.launch("check", catalogue::find("clz").unwrap(), &[0]).unwrap()[0]
}

fn check_that_the_caller_fuses_nothing(program: &Program) {
    let near = 1.0 + 2f32.powi(-12);
    let row = [near, near, -(near * near)].map(|x| u64::from(x.to_bits()));
    for kernel in ["product_in", "product_out"] {
        assert_eq!(program.launch(kernel, catalogue::find("fmaf").unwrap(), &row).unwrap(), [0], "{kernel}");
    }
}
