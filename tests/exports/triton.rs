//! Stock Triton, with imf as its libdevice.

use std::fs;
use std::process::Command;

use anyhow::Result;
use device_host::Function;
use device_host::runner::Runner;
use imf_dist::export::Export;
use ptx_sim::{Launch, Memory, Module};

use crate::libdevice::difference_when_flushing;
use crate::{built, check_each};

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

#[test]
#[ignore = "needs Triton: `./dev triton`"]
fn tritons_functions_give_the_hosts_bits() {
    let folder = tempfile::tempdir().unwrap();
    let mut python = Command::new("python");
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/exports/triton_kernels.py")).arg(folder.path()).arg("90");
    python.env("TRITON_LIBDEVICE_PATH", built().join("libdevice.10.bc"));
    imf_dist::run(python.env("TRITON_CACHE_DIR", folder.path().join("cache"))).unwrap();

    let path = |name: &str| folder.path().join(format!("{name}.90.ptx"));
    let exports = Vec::from_iter(Export::all().into_iter().filter(|export| path(export.name).exists()));
    let files =
        fs::read_dir(&folder).unwrap().filter(|file| file.as_ref().unwrap().path().extension() == Some("ptx".as_ref()));
    assert_eq!(exports.len(), files.count(), "Triton calls a function that imf lacks");
    check_each(&exports, |function| {
        let module = Module::parse(&fs::read_to_string(path(function.name)).unwrap()).unwrap();
        difference_when_flushing(&Kernel(module), function)
    });
    println!("{} of Triton's functions give the host's bits", exports.len());
}
