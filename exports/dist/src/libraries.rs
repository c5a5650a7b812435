//! `libimf.a` and `libimf.so`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::export::Export;
use crate::run;

/// Packs Cargo's static library of `imf-c` into the folder `output`.
///
/// That archive also defines `sqrt`, `fma` and others of libm's names, and Rust's runtime. So what imf needs of it is
/// linked into one object, in which only imf's names stay global.
pub fn pack(archive: &Path, output: &Path) -> Result<()> {
    let (names, object) = (output.join("imf.symbols"), output.join("imf.o"));
    let symbols = symbols();
    fs::write(&names, symbols.join("\n")).with_context(|| format!("cannot write in {}", output.display()))?;

    let mut link = Command::new("ld");
    link.args(["--relocatable", "--gc-sections", "--strip-debug", "--force-group-allocation"]);
    run(link
        .args(symbols.iter().map(|symbol| format!("--require-defined={symbol}")))
        .arg(archive)
        .arg("-o")
        .arg(&object))?;
    let mut hide = Command::new("objcopy");
    // binutils would hand rustc's embedded bitcode to whatever LLVM plugin is installed.
    hide.args(["--remove-section=.llvmbc", "--remove-section=.llvmcmd", "--keep-global-symbols"]);
    run(hide.arg(&names).arg(&object))?;

    let library = output.join("libimf.a");
    fs::write(&library, "!<arch>\n")?;
    run(Command::new("ar").arg("rcsD").arg(library).arg(&object))?;
    // Intel's compilers ship a libimf.so too. With a name of its own for the loader, a program cannot get that one.
    let mut share = Command::new("cc");
    share.args(["-shared", &format!("-Wl,-soname,{SONAME},--no-undefined,--gc-sections,--strip-all")]);
    run(share.arg(&object).args(["-pthread", "-ldl", "-o"]).arg(output.join(SONAME)))?;
    run(Command::new("ln").args(["-sf", SONAME]).arg(output.join("libimf.so")))?;
    [names, object].iter().try_for_each(fs::remove_file).context("cannot remove a temporary file")
}

const SONAME: &str = "libimf_math.so.0";

/// Every name that the libraries define.
pub fn symbols() -> Vec<String> {
    let names = Export::all().into_iter().flat_map(|export| {
        let scalar = export.prototype().name;
        [export.has_slice.then(|| format!("{scalar}_slice")), Some(scalar)]
    });
    names
        .flatten()
        .chain(crate::rows::all().into_iter().map(|(name, _)| name))
        .chain(["imf_check_environment".to_owned()])
        .collect()
}
