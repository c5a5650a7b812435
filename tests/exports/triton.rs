//! Stock Triton, with imf as its libdevice.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use device_host::cost::Assembly;
use device_host::runner::Runner;
use device_host::{Function, catalogue};
use imf_dist::bitcode::Tier;
use imf_dist::export::Export;
use ptx_sim::{Launch, Memory, Module};

use crate::{built, check_each, cr, difference};

const MANUAL: &str = include_str!("../../docs/python.md");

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
fn compile(script: &str, tier: Tier, folder: &Path, arguments: &[&str]) {
    let mut python = Command::new("python");
    python.arg(format!("{}/tests/exports/{script}", env!("CARGO_MANIFEST_DIR"))).arg(folder).args(arguments);
    python.env("TRITON_LIBDEVICE_PATH", tier.path(built()));
    imf_dist::run(python.env("TRITON_CACHE_DIR", folder.join("cache"))).unwrap();
}

#[test]
#[ignore = "needs Triton: `./dev triton`"]
fn tritons_functions_give_the_hosts_bits() {
    let folder = tempfile::tempdir().unwrap();
    compile("triton_kernels.py", Tier::Default, folder.path(), &["90"]);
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

#[test]
#[ignore = "needs Triton: `./dev triton`"]
fn tritons_functions_can_be_the_correctly_rounded_ones() {
    for architecture in ["89", "90"] {
        let (folder, mut exports) = (tempfile::tempdir().unwrap(), cr::replaced());
        // Triton has no function with two results.
        exports.retain(|export| export.results.len() == 1);
        let arguments = Vec::from_iter([architecture].into_iter().chain(exports.iter().map(|export| export.symbol)));
        compile("triton_kernels.py", Tier::CorrectlyRounded, folder.path(), &arguments);
        check_each(&exports, |function| {
            let ptx = fs::read_to_string(folder.path().join(format!("{}.{architecture}.ptx", function.name))).unwrap();
            cr::difference(&Kernel(Module::parse(&ptx).unwrap()), function)
        });
        println!("{} of Triton's functions give the bits of imf::cr for sm_{architecture}", exports.len());
    }
}

/// The issue slots of a kernel from `triton_operations.py`, beyond those of one that only copies.
fn slots(function: &Function, kernel: &str, identity: &str) -> f64 {
    // Triton's two pointers to scratch memory are never read, and our launcher passes none.
    let scratch = regex::Regex::new(r",[ \t\n]*\.param[^,)]*kernel_param_[34]").unwrap();
    let named =
        |ptx: &str, name: &str| scratch.replace_all(ptx, "").replace(".entry kernel(", &format!(".entry {name}("));
    let identity = &identity[identity.find(".visible .entry").unwrap()..];
    let module = named(&kernel.replace("sm_90a", "sm_90"), &function.kernel()) + &named(identity, "kernel_identity");
    Assembly::new(&module, &[function]).unwrap().cost(function).unwrap().slots
}

#[test]
#[ignore = "needs Triton: `./dev triton`"]
fn the_manual_lists_tritons_operations_that_reach_imf() {
    let folder = tempfile::tempdir().unwrap();
    compile("triton_operations.py", Tier::Default, folder.path(), &["90"]);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let (found, mut rows, mut compound) = (read("found"), BTreeMap::<_, [String; 2]>::new(), BTreeSet::new());
    for line in found.lines() {
        let (operation, dtype) = line.split_once(' ').unwrap();
        let (column, suffix) = if dtype == "float32" { (0, "f") } else { (1, "") };
        let Ok(function) = catalogue::find(&format!("{}{suffix}", operation.trim_start_matches("tl."))) else {
            compound.insert(format!("`{operation}`"));
            continue;
        };
        let cost = |library| {
            slots(function, &read(&format!("{line} {library}.ptx")), &read(&format!("identity {dtype} imf.ptx")))
        };
        rows.entry(operation).or_insert(["-", "-"].map(String::from))[column] =
            format!("{:.0} → {:.0}", cost("nvidia"), cost("imf"));
    }
    let table = String::from_iter(rows.iter().map(|(name, cells)| format!("| `{name}` | {} |\n", cells.join(" | "))));
    let text = format!("---|\n{table}\nThese are made of those: {}.\n", Vec::from_iter(compound).join(", "));
    assert!(MANUAL.contains(&text), "docs/python.md must have this:\n{text}");
}
