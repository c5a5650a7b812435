//! `libimf.a`, `libimf.so` and `imf.h`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::Result;
use device_host::{Function, Kind, inputs};
use imf_dist::export::Export;
use imf_dist::header::{self, c_type};
use imf_dist::{libraries, run};
use libloading::Library;

use crate::{call, check_each, cuda_home, function};

const STRICT: [&str; 4] = ["-Wall", "-Wextra", "-Werror", "-pedantic"];

/// The folder that has the libraries and the header.
pub fn packed() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports/c");
        fs::create_dir_all(&folder).unwrap();
        libraries::pack(&env::current_exe().unwrap().with_file_name("libimf_c.a"), &folder).unwrap();
        header::write(&folder).unwrap();
        folder
    });
    &FOLDER
}

#[test]
fn only_imfs_names_are_defined() {
    for (library, table) in [("libimf.a", "--extern-only"), ("libimf.so", "--dynamic")] {
        let listed = run(Command::new("nm").args(["--defined-only", table]).arg(packed().join(library))).unwrap();
        let names = listed.lines().filter_map(|line| Some(line.split(' ').nth(2)?.to_owned()));
        assert_eq!(BTreeSet::from_iter(names), BTreeSet::from_iter(libraries::symbols()), "{library}");
    }
}

/// Joins what `item` makes of each position and C type.
fn each(kinds: &[Kind], item: impl Fn(usize, &str) -> String) -> String {
    kinds.iter().enumerate().map(|(index, &kind)| item(index, c_type(kind))).collect()
}

/// C functions that take rows of words to rows of words, by an export's scalar form and by its slice form.
fn callers(export: &Export) -> String {
    let (name, inputs, outputs) = (function(export).kernel(), export.arguments, export.results);
    let head = |form| format!("void {name}_{form}(const uint64_t *x, uint64_t *y, size_t rows)");
    let load = |i, to: &str| format!("memcpy(&{to}, x + row * {} + {i}, sizeof {to}); ", inputs.len());
    let store = |i, from: &str| format!("memcpy(y + row * {} + {i}, &{from}, sizeof {from}); ", outputs.len());
    let (read, write) = (
        each(inputs, |i, c| format!("{c} x{i}; {}", load(i, &format!("x{i}")))),
        each(outputs, |i, _| store(i, &format!("y{i}"))),
    );
    let mut code = format!(
        "{} {{ (void)x; EACH {{ {read}{} {write}}} }}\n",
        head("scalar"),
        call(export, &export.prototype(), c_type)
    );
    if export.has_slice {
        let arrays =
            each(inputs, |i, c| format!("{c} x{i}[rows]; ")) + &each(outputs, |i, c| format!("{c} y{i}[rows]; "));
        let passed = each(inputs, |i, _| format!("x{i}, ")) + &each(outputs, |i, _| format!("y{i}, "));
        let (read, write) = (
            each(inputs, |i, _| load(i, &format!("x{i}[row]"))),
            each(outputs, |i, _| store(i, &format!("y{i}[row]"))),
        );
        code += &format!(
            "{} {{ {arrays}EACH {{ {read}}} imf_{}_slice({passed}rows); EACH {{ {write}}} }}\n",
            head("slice"),
            export.symbol
        );
    }
    code
}

/// One form of the [`callers`] of a function.
pub struct Caller<'a>(&'a Function, unsafe extern "C" fn(*const u64, *mut u64, usize));

impl<'a> Caller<'a> {
    pub fn of(function: &'a Function, form: &str) -> Self {
        static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
            let start =
                "#include <string.h>\n#include \"imf.h\"\n#define EACH for (size_t row = 0; row < rows; row++)\n";
            let source = start.to_owned() + &String::from_iter(Export::all().into_iter().map(callers));
            fs::write(packed().join("callers.c"), source).unwrap();
            let options =
                ["-std=c99", "-shared", "-fPIC", "callers.c", "libimf.a", "-Wl,--no-undefined", "-o", "callers.so"];
            run(Command::new("cc").current_dir(packed()).args(STRICT).args(options)).unwrap();
            // SAFETY: loading it runs nothing of ours.
            unsafe { Library::new(packed().join("callers.so")) }.unwrap()
        });
        // SAFETY: this is every caller's type.
        Self(function, *unsafe { LIBRARY.get(format!("{}_{form}", function.kernel()).as_bytes()) }.unwrap())
    }

    pub fn run(&self, arguments: &[u64]) -> Vec<u64> {
        let rows = self.0.rows(arguments);
        let mut results = vec![0; rows * self.0.results.len()];
        // SAFETY: both arrays hold that many rows.
        unsafe { self.1(arguments.as_ptr(), results.as_mut_ptr(), rows) };
        results
    }
}

#[test]
fn every_function_gives_the_hosts_bits_from_c() {
    let difference = |function: &Function, form| {
        let arguments = inputs::standard(function, 300, 5);
        function.first_difference(
            &arguments,
            &function.evaluate(&arguments),
            &Caller::of(function, form).run(&arguments),
        )
    };
    check_each(&Export::all(), |function| difference(function, "scalar"));
    let sliced = Vec::from_iter(Export::all().into_iter().filter(|export| export.has_slice));
    check_each(&sliced, |function| difference(function, "slice"));
}

/// The options that give a host compiler CUDA's headers.
fn with_cuda() -> [String; 2] {
    ["-isystem".to_owned(), cuda_home().join("include").display().to_string()]
}

fn run_cpp(name: &str, options: &[String]) {
    let source = format!("{}/tests/exports/{name}.cpp", env!("CARGO_MANIFEST_DIR"));
    let linking = ["-std=c++11", &source, "-I.", "-L.", "-limf", "-pthread", "-Wl,-rpath,$ORIGIN", "-o", name];
    run(Command::new("c++").current_dir(packed()).args(STRICT).args(options).args(linking)).unwrap();
    run(&mut Command::new(packed().join(name))).unwrap();
}

#[test]
fn a_cpp_program_runs_on_the_shared_library() {
    run_cpp("program", &[]);
}

#[test]
fn cudas_sixteen_bit_types_pass_by_value_on_the_host() {
    run_cpp("sixteen", &with_cuda());
}

#[test]
fn the_namespace_has_each_types_function_on_the_host() {
    run_cpp("namespace", &with_cuda());
}

#[test]
fn no_float_is_taken_for_the_bits_of_a_sixteen_bit_one() {
    let refuses = |language: &str, options: &[String], reason: &str, calls: &[&str]| {
        let check = |call: &str| -> Result<String> {
            let source = tempfile::NamedTempFile::new()?;
            fs::write(&source, format!("#include \"imf.h\"\nvoid f(void) {{ {call}; }}\n"))?;
            let mut compiler = Command::new("cc");
            run(compiler.args(["-fsyntax-only", "-x", language, "-I"]).arg(packed()).args(options).arg(source.path()))
        };
        check("imf_fmaf16(1, 2, imf_float2half_rn(3))").unwrap();
        for call in calls {
            let error = check(call).expect_err(call).to_string();
            assert!(error.contains(reason), "{call}: {error}");
        }
    };
    let floats = ["imf_expf16(1.5f)", "imf_half2float((_Float16)1)", "imf_fp16_hadd2_bf16(1, 2.0)"];
    refuses("c", &[], "IMF_BITS_NOT_A_FLOAT", &floats);
    refuses("c++", &[], "imf: pass every 16-bit float", &floats);
    let mixed = ["imf_expf16(__nv_bfloat16())", "imf_fp16_hadd_f16(__half(), 1)", "imf_fp16_hneg2_f16(__half())"];
    refuses("c++", &with_cuda(), "imf: pass every 16-bit float", &mixed);
    refuses("c++", &with_cuda(), "ambiguous", &["imf::exp(imf_f16(1))"]);
    refuses("c++", &[], "deleted", &["imf::fast_exp(1.0)"]);
}
