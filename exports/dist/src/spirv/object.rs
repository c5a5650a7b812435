//! `imf_sycl.o`: bitcode for each of `icpx`'s targets, in the sections where its offload bundler looks.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::lowering::TARGET;
use super::{CHECK, aliases, llvm, write};
use crate::export::Export;
use crate::run;

/// For compilation at run time, and ahead of time for a processor and for a GPU.
const ARCHITECTURES: [&str; 3] = ["spir64", "spir64_x86_64", "spir64_gen"];

/// Joins the modules' bitcode, under Intel's names too.
pub(super) fn write_object(modules: &[PathBuf], work: &Path, output: &Path) -> Result<()> {
    let (names, source, exports) = (work.join("intel.ll"), work.join("imf_sycl.s"), Export::all());
    let definitions = String::from_iter(exports.iter().map(|export| aliases::of_intel(export)));
    let prototypes =
        exports.iter().flat_map(|export| export.intel_prototypes().into_iter().chain([export.prototype()]));
    let symbols = Vec::from_iter(prototypes.map(|prototype| prototype.name).chain([CHECK.to_owned()]));
    let mut assembly =
        ".section .note.GNU-stack\n".to_owned() + &section("host-x86_64-unknown-linux-gnu") + ".byte 0\n";
    for architecture in ARCHITECTURES {
        let (triple, file) = (format!("{architecture}-unknown-unknown"), format!("{architecture}.bc"));
        // The first module gives the whole its target.
        write(&names, &(TARGET.replace("spir64", architecture) + &definitions))?;
        llvm(Command::new("llvm-link-19").arg(&names).args(modules).arg("-o").arg(work.join(&file)))?;
        writeln!(assembly, "{}.incbin \"{file}\"\n.section .tgtsym", section(&format!("sycl-{triple}")))?;
        symbols.iter().try_for_each(|symbol| writeln!(assembly, ".asciz \"sycl-{triple}.{symbol}\""))?;
    }
    write(&source, &assembly)?;
    run(Command::new("as").arg("-I").arg(work).arg(source).arg("-o").arg(output)).map(drop)
}

fn section(bundle: &str) -> String {
    format!(".section \"__CLANG_OFFLOAD_BUNDLE__{bundle}\", \"e\"\n")
}
