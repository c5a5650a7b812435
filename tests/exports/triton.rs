//! Stock Triton, with imf as its libdevice.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use device_host::Function;
use device_host::runner::Runner;
use imf_dist::export::Export;
use ptx_sim::{Launch, Memory, Module};

use crate::{MANUAL, built, check_each, difference};

/// Triton's kernel for one function.
struct Kernel(Module);

impl Runner for Kernel {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        let (rows, mut memory) = (function.rows(arguments), Memory::new());
        let (arguments, results) = (memory.upload(arguments), memory.upload(&vec![0u64; rows]));
        // Triton adds two pointers to scratch memory, which these kernels do not use.
        let parameters = [arguments, results, rows as u64, 0, 0];
        self.0.launch_unchecked(&function.kernel(), &Launch::linear(rows as u32, 128), &parameters, &mut memory)?;
        Ok(memory.download(results, rows)?)
    }
}

/// Runs a script of this folder, which compiles kernels into another with Triton's default options.
fn compile(script: &str, folder: &Path) -> String {
    let mut python = Command::new("python");
    python.arg(format!("{}/tests/exports/{script}", env!("CARGO_MANIFEST_DIR"))).arg(folder).arg("90");
    python.env("TRITON_LIBDEVICE_PATH", built().join("libdevice.10.bc"));
    imf_dist::run(python.env("TRITON_CACHE_DIR", folder.join("cache"))).unwrap()
}

#[test]
#[ignore = "needs Triton: `./dev triton`"]
fn tritons_functions_give_the_hosts_bits() {
    let folder = tempfile::tempdir().unwrap();
    compile("triton_kernels.py", folder.path());
    let path = |name: &str| folder.path().join(format!("{name}.90.ptx"));
    let exports = Vec::from_iter(Export::all().into_iter().filter(|export| path(export.name).exists()));
    let files =
        fs::read_dir(&folder).unwrap().filter(|file| file.as_ref().unwrap().path().extension() == Some("ptx".as_ref()));
    assert_eq!(exports.len(), files.count(), "Triton calls a function that imf lacks");
    check_each(&exports, |function| {
        let module = Module::parse(&fs::read_to_string(path(function.name)).unwrap()).unwrap();
        difference(&Kernel(module), function)
    });
    println!("{} of Triton's functions give the host's bits", exports.len());
}

/// The PTX instructions that a thread of a kernel from `triton_operations.py` runs, with arguments between 0 and 1.
fn instructions(file: &Path, is_double: bool) -> f64 {
    let values = (0..128).map(|row| (f64::from(row) + 0.5) / 128.0);
    let words = Vec::from_iter(values.map(|x| if is_double { x.to_bits() } else { (x as f32).to_bits().into() }));
    let (module, mut memory) = (Module::parse(&fs::read_to_string(file).unwrap()).unwrap(), Memory::new());
    let parameters = [memory.upload(&words), memory.upload(&words), 0, 0];
    let launch = Launch { shared_bytes: 1024, ..Launch::linear(128, 128) };
    module.launch("kernel", &launch, &parameters, &mut memory).unwrap().instructions as f64 / 128.0
}

#[test]
#[ignore = "needs Triton: `./dev triton`"]
fn the_manual_lists_tritons_operations_that_reach_imf() {
    let folder = tempfile::tempdir().unwrap();
    let mut rows = BTreeMap::<_, [String; 2]>::new();
    let found = compile("triton_operations.py", folder.path());
    for line in found.lines() {
        let (operation, dtype) = line.split_once(' ').unwrap();
        let is_double = dtype == "float64";
        let count = |stem: &str| instructions(&folder.path().join(format!("{stem}.ptx")), is_double);
        let cost = |library| count(&format!("{line} {library}")) - count(&format!("identity {dtype} imf"));
        let cells = rows.entry(operation).or_insert(["-", "-"].map(String::from));
        cells[usize::from(is_double)] = format!("{:.0} → {:.0}", cost("nvidia"), cost("imf"));
    }
    assert!(rows.contains_key("tl.exp2"), "{found}");
    let table = String::from_iter(rows.iter().map(|(name, cells)| format!("| `{name}` | {} |\n", cells.join(" | "))));
    assert!(MANUAL.contains(&format!("---|\n{table}\n")), "docs/other-languages.md must have these rows:\n{table}");
}
