//! With the feature `cuda-oxide`, device code has nothing that that compiler refuses, and the host is as without it.
//!
//! cuda-oxide translates rustc's MIR for the host's target. Unoptimised IR is made of the same MIR, one construct for
//! another.

#![cfg(target_os = "linux")]

#[allow(unused_macros, dead_code)]
#[path = "../../../imf/src/target/cuda_oxide/architecture.rs"]
mod architecture;
mod host;
mod obstacles;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use obstacles::{DeviceCode, has_a_computed_length, holds_a_slice};
use walkdir::WalkDir;

use crate::{output, probes_in, work};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FLAGS: &str = "-Cpanic=abort -Csymbol-mangling-version=v0 -Ccodegen-units=1";
const AS_WRITTEN: &str = "-Copt-level=0 -Cdebug-assertions=off -Cno-prepopulate-passes";

/// The IR of imf, the catalogue and their dependencies. The MIR lies beside it.
static LIBRARIES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let flags = format!("{FLAGS} {AS_WRITTEN} --emit=llvm-ir,mir");
    let mut cargo = probes_in("imf-catalogue", "build", "cuda-oxide", None, &flags);
    cargo.args(["-p", "imf-math", "--no-default-features", "--features", "imf-math/cuda-oxide"]);
    // With the target named, macros are built without the flags. The oldest GPU leaves the most to portable code.
    cargo.args(["--target", "host-tuple", "--message-format=json"]).env("CUDA_OXIDE_TARGET", "sm_75");
    let files = |message: serde_json::Value| message["filenames"].as_array().cloned().unwrap_or_default();
    let messages = output(&mut cargo);
    let files = messages.lines().flat_map(|line| files(serde_json::from_str(line).unwrap()));
    let ir = |rmeta: &str| Some(PathBuf::from(rmeta.strip_suffix(".rmeta")?.replace("/deps/lib", "/deps/") + ".ll"));
    files.filter_map(|file| ir(file.as_str()?)).filter(|file| file.exists()).collect()
});

/// Compiles a file of this folder against those libraries, and gives the path of its outputs without an extension.
fn compile(name: &str, flags: &str) -> PathBuf {
    let (libraries, folder) = (LIBRARIES[0].parent().unwrap(), work("cuda-oxide"));
    let mut rustc = Command::new("rustc");
    rustc.arg(format!("{ROOT}/tests/targets/cuda_oxide/{name}.rs")).arg("--edition=2024");
    rustc.arg("-L").arg(libraries).arg("-L").arg(folder.join("release/deps")).arg("--out-dir").arg(&folder);
    for library in ["imf", "imf_catalogue"] {
        rustc.arg(format!("--extern={library}={}/../lib{library}.rlib", libraries.display()));
    }
    output(rustc.args(FLAGS.split(' ').chain(flags.split(' '))));
    folder.join(name)
}

fn read(file: impl AsRef<Path>) -> String {
    fs::read_to_string(file).unwrap()
}

#[test]
fn device_code_is_inline_ptx_and_has_no_obstacle() {
    let roots = compile("roots", &format!("{AS_WRITTEN} --crate-type=lib --emit=llvm-ir,mir"));
    let all = |extension| {
        String::from_iter(LIBRARIES.iter().chain([&roots]).map(|file| read(file.with_extension(extension))))
    };
    let (ir, mir) = (all("ll"), all("mir"));
    let code = DeviceCode::new(&ir);
    assert_eq!(code.obstacles(), BTreeSet::new());
    assert_eq!(code.slice_patterns(&mir), BTreeSet::new());
    let snippets = [
        "fma.rn.f64 $0, $1, $2, $3;",
        "mov.b64 $0, {$1, $2};",
        "addc.u32 ah, ah, bh; mov.b64 $0, {al, ah}; }",
        "\"=h,r\"",
        "\"=r,r,r,r,n\"",
    ];
    for text in snippets {
        assert!(code.has(text), "{text}");
    }
    assert!(!code.has("min.NaN.f32"), "sm_75 lacks it");
}

#[test]
fn no_constant_holds_a_slice_and_no_static_has_a_computed_length() {
    assert!(has_a_computed_length("static A: [[u8; N]; 4] = ") && !has_a_computed_length("static A: [u8; 14] = "));
    // A GPU does not read the levels, and reads these rows only through `stored!`.
    let harmless = ["const ALL: &[Self]", "pub rows: &'static [(i64, i32, i32)]"];
    for file in WalkDir::new(format!("{ROOT}/imf/src")).into_iter().map(Result::unwrap) {
        if file.file_type().is_file() {
            for line in read(file.path()).lines().filter(|line| holds_a_slice(line) || has_a_computed_length(line)) {
                assert!(harmless.iter().any(|text| line.contains(text)), "{}: {line}", file.path().display());
            }
        }
    }
}

#[test]
fn the_host_keeps_its_bits_and_its_instruction_set() {
    let program = compile("host", "-Copt-level=3 --emit=link,mir");
    assert_eq!(output(&mut Command::new(&program)), host::report());
    // Had rustc inlined the marker, cuda-oxide would take the host's side for its own.
    let mir = read(program.with_extension("mir"));
    assert!(
        mir.contains("= cuda_device::precondition_check::<")
            && !mir.contains("(inlined cuda_device::precondition_check")
    );
}

/// One that is left out would be portable code on both sides.
#[test]
fn every_operation_goes_to_its_side() {
    let handed = read(format!("{ROOT}/imf/src/target/cuda_oxide/operations.rs"));
    let files = fs::read_dir(format!("{ROOT}/imf/src/target/portable")).unwrap().map(|file| file.unwrap().path());
    let source = String::from_iter(files.filter(|file| file.is_file()).map(read));
    let mut count = 0;
    for text in source.split("\npub(crate) trait ").skip(1) {
        if handed.contains(&format!("impl {} for", text.split([' ', ':', '<']).next().unwrap())) {
            for method in text.split("\n}").next().unwrap().split("\n    fn ").skip(1) {
                let name = method.split(['<', '(']).next().unwrap();
                assert!(["<", "(", "["].iter().any(|next| handed.contains(&format!(" {name}{next}"))), "{name}");
                count += 1;
            }
        }
    }
    assert!(count > 100, "{count}");
}

#[test]
fn an_architecture_has_the_features_of_those_before_it() {
    let features = ["sm_70", "sm_80", "sm_90", "sm_90a", "sm_100", "sm_100a", "ptx80", "compute_75"];
    for (name, expected) in [
        ("sm_75", "sm_70"),
        ("sm_89", "sm_70 sm_80"),
        ("compute_90", "sm_70 sm_80 sm_90"),
        ("sm_90a", "sm_70 sm_80 sm_90 sm_90a"),
        ("sm_120", "sm_70 sm_80 sm_90 sm_100"),
        ("sm_103f", "sm_70 sm_80 sm_90 sm_90a sm_100 sm_100a"),
    ] {
        let found = Vec::from_iter(features.into_iter().filter(|feature| architecture::has(name, feature)));
        assert_eq!(found.join(" "), expected, "{name}");
    }
}

#[test]
fn planted_obstacles_are_found_unless_the_host_or_a_panic_has_them() {
    let data = "@alloc_1 = private constant <{ ptr }> <{ ptr @alloc_2 }>\n@alloc_2 = private constant [1 x i8] c\"a\"";
    for line in [
        r#"%0 = call { i32, i32 } asm sideeffect "cpuid", "=&r"()"#,
        "%0 = call <4 x float> @llvm.x86.sse41.round.ps(<4 x float> %x, i32 1)",
        "%0 = call float @fmaf(float %a, float %b, float %c)",
        "call void @_RNvNtNt4core9core_arch3x863sse10_mm_set_ss(ptr %0)",
        "%0 = call float %_3(float %x)",
        "%0 = call ptr @_RNvMNtCs1_4core5sliceSf10split_lastCs2_3imf(ptr %x)",
        "call void @_RNvMs_NtCs1_4core5arrayAAfj40_j1_8each_refCs2_3imf(ptr %x)",
        "%0 = mul nuw i256 %a, %b",
        "store i128 1, ptr %_0, align 16",
        "call void @llvm.memcpy.p0.p0.i64(ptr %0, ptr @alloc_1, i64 8, i1 false)",
    ] {
        let count = |function: &str, end: &str| {
            let ir = format!(
                "{data}\n@root_f = constant ptr @{function}\ndefine void @{function}() {{\n  {line}\n  {end}\n}}"
            );
            DeviceCode::new(&ir).obstacles().len()
        };
        let counts = [count("_Rf", "ret void"), count("_Rf", "unreachable"), count("_Rprecondition_check", "ret void")];
        assert_eq!(counts, [1, 0, 0], "{line}");
    }
    let code = DeviceCode::new("@root_f = constant ptr @_RNvC3imf4ends");
    for place in ["(*_1)[-1 of 1]", "(*_1)[1:]", "(*_1)[:-1]", "_1[1..4]"] {
        let count = |name: &str| code.slice_patterns(&format!("\nfn a::{name}(_1: T) {{\n  _0 = &{place};\n}}")).len();
        assert_eq!([count("ends"), count("ends::{closure#0}"), count("unreached")], [1, 1, 0], "{place}");
    }
    for line in [
        "    polynomial: &'static [f64],",
        "    pub(crate) pairs: &'static [[u64; N]],",
        "    pub(super) factor: (&'static [f32], &'static [f64]),",
        "const TERMS: &[f32] = &[1.0];",
        "    inputs: Option<[&'a [T]; N]>,",
    ] {
        assert!(holds_a_slice(line), "{line}");
    }
}
