//! What SYCL and OpenCL get: rustc's IR of the C functions, as SPIR-V modules and as an object that `icpx` links.

mod aliases;
mod branches;
mod contraction;
mod header;
mod lowering;
mod object;
mod softening;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use imf_catalogue::{Group, Kind};
use ptx_build::Build;

use crate::export::Export;
use crate::run;

/// What the device computes in its own way, and [`CHECK`].
pub const DEVICE: &str = include_str!("device.ll");

/// The function that tells whether a device and a program's build options keep imf's bits.
pub const CHECK: &str = "imf_check_device";

/// Whether a function of narrower types keeps its `f64`. These have hundreds of such operations, which in software take
/// a device's compiler minutes.
pub fn needs_doubles(export: &Export) -> bool {
    ["digammaf", "jnf", "logaddexpf", "ynf"].contains(&export.name)
        || export.group == Group::Complex && export.results.len() == 2
}

/// A module that asks for `f64` does not load on a device without it, so there are two.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Module {
    /// Every function that neither takes nor gives an `f64`, but those that [need it](needs_doubles).
    Single,
    /// The others.
    Double,
}

impl Module {
    /// The module that has this export.
    pub fn of(export: &Export) -> Self {
        let has_double = export.arguments.iter().chain(export.results).any(|&kind| kind == Kind::F64);
        if has_double || needs_doubles(export) { Self::Double } else { Self::Single }
    }

    /// The name of its file.
    pub fn file(self) -> &'static str {
        if self == Self::Single { "imf.spv" } else { "imf_fp64.spv" }
    }
}

/// Builds both modules, `imf_sycl.o` and their headers in `work`, and writes them into `folder`.
pub fn build(work: &Path, folder: &Path) -> Result<()> {
    let library = library(work)? + DEVICE;
    let mut bitcode = Vec::new();
    for module in [Module::Single, Module::Double] {
        let exports = Vec::from_iter(Export::all().into_iter().filter(|&export| Module::of(export) == module));
        let path = work.join(module.file());
        write_module(&library, &exports, &path)?;
        if work != folder {
            fs::copy(&path, folder.join(module.file()))
                .with_context(|| format!("cannot write in {}", folder.display()))?;
        }
        bitcode.push(path.with_extension("bc"));
    }
    object::write_object(&bitcode, work, &folder.join("imf_sycl.o"))?;
    header::write_headers(folder)
}

/// The IR of every export. It lacks only [`DEVICE`].
pub fn library(work: &Path) -> Result<String> {
    let device = Build::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../spirv"));
    let ir = fs::read_to_string(device.llvm_ir(true).watch(false).out_dir(work).compile()?)?;
    let define = |export: &Export| Some(aliases::forward(&aliases::by_address(export)?, &export.prototype(), false));
    Ok(lowering::lower(&ir)? + &String::from_iter(Export::all().into_iter().filter_map(define)))
}

/// Writes the SPIR-V of some exports, and beside it their bitcode. Neither has an `f64` if all are of [`Module::Single`].
pub fn write_module(library: &str, exports: &[&Export], output: &Path) -> Result<()> {
    let is_single = exports.iter().all(|export| Module::of(export) == Module::Single);
    let names = exports.iter().flat_map(|export| aliases::by_address(export).into_iter().chain([export.prototype()]));
    let names = names.map(|prototype| prototype.name).chain(is_single.then(|| CHECK.to_owned()));
    let names = Vec::from_iter(names).join(",");
    let (source, bitcode) = (output.with_extension("ll"), output.with_extension("bc"));
    let keep = |ir: &str, names: &str, form: &[&str]| {
        write(&source, ir)?;
        let mut opt = Command::new("opt-19");
        // The translator writes an invalid phi where several cases of a switch go to one block.
        opt.arg("-passes=internalize,always-inline,globaldce,lower-switch")
            .arg(format!("-internalize-public-api-list={names}"));
        llvm(opt.args(form).arg(&source))
    };
    let ir = if is_single {
        softening::soften(&keep(library, &format!("{names},soft_*"), &["-S"])?)?
    } else {
        library.to_owned()
    };
    keep(&ir, &names, &["-o", &bitcode.to_string_lossy()])?;
    // OpenCL 2.1 promises no later version.
    llvm(Command::new("llvm-spirv-19").arg("--spirv-max-version=1.0").arg(&bitcode).arg("-o").arg(output)).map(drop)
}

fn llvm(command: &mut Command) -> Result<String> {
    run(command).context("this needs LLVM 19's tools and llvm-spirv-19, which `./dev dist` installs")
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
