//! `libdevice.10.bc`: rustc's IR of the C functions, in LLVM 7's dialect, under every name that compilers call.

mod subnormals;
pub(crate) mod wrappers;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ptx_build::Build;
use regex::Captures;

use crate::export::Export;
use crate::text::{NAME, regex, replace};
use crate::{dialect, run};

/// The library's question for the compiler that links it. LLVM 7 knows the call only in just this form.
const QUESTION: &str = r#"
@imf_arch_name = private unnamed_addr constant [12 x i8] c"__CUDA_ARCH\00"
declare i32 @__nvvm_reflect(i8*) nounwind readnone
"#;
const ASK_ARCH: &str =
    "call i32 @__nvvm_reflect(i8* getelementptr inbounds ([12 x i8], [12 x i8]* @imf_arch_name, i32 0, i32 0))";

/// What `imf_libdevice.h` calls, to be sure that nvcc has read this library.
const PROOF: &str = "define void @imf_libdevice_was_not_read() alwaysinline nounwind {\n  ret void\n}\n";

/// Which of imf's functions have the vendors' names. Those that begin `imf_` are the same in both libraries.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tier {
    /// The functions at imf's root.
    Default,
    /// Those of `imf::cr`, wherever it has one.
    CorrectlyRounded,
}

impl Tier {
    /// The library's place in a folder. Both keep NVIDIA's file name, for the tools that take only a folder.
    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(if self == Self::Default { "libdevice.10.bc" } else { "cr/libdevice.10.bc" })
    }
}

/// Builds each tier's library in `work`, from one run of rustc, and writes them into `folder`.
pub fn build(work: &Path, folder: &Path) -> Result<()> {
    let assembler = assembler()?;
    let device = Build::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../device"));
    let ir = fs::read_to_string(device.llvm_ir(true).watch(false).out_dir(work).compile()?)?;
    let exports = Export::all();
    let bodies = bodies(&ir, &exports)?;
    for (tier, source) in [(Tier::Default, "libdevice.ll"), (Tier::CorrectlyRounded, "libdevice-cr.ll")] {
        let names = exports.iter().map(|export| {
            let stand_ins = export.correctly_rounded(&exports).filter(|_| tier == Tier::CorrectlyRounded);
            wrappers::of(export, stand_ins.as_deref())
        });
        let (source, output) = (work.join(source), tier.path(folder));
        fs::write(&source, bodies.clone() + &String::from_iter(names))
            .with_context(|| format!("cannot write {}", source.display()))?;
        fs::create_dir_all(output.with_file_name(""))
            .with_context(|| format!("cannot create the folder of {}", output.display()))?;
        run(Command::new(&assembler).arg(source).arg("-o").arg(output))?;
    }
    Ok(())
}

/// LLVM 7's `llvm-as`. Given a later one's bitcode, nvcc silently uses its own libdevice instead.
fn assembler() -> Result<String> {
    const REMEDY: &str =
        "set IMF_LLVM_AS to LLVM 7's llvm-as, as from conda-forge's llvmdev=7.0.1, or use `./dev dist`";
    let program = env::var("IMF_LLVM_AS").unwrap_or_else(|_| "llvm-as-7".to_owned());
    let version = run(Command::new(&program).arg("--version")).context(REMEDY)?;
    ensure!(version.contains("LLVM version 7."), "{program} is not from LLVM 7: {REMEDY}");
    Ok(program)
}

/// All of a library but its exports' names.
fn bodies(ir: &str, exports: &[&Export]) -> Result<String> {
    let mut ir = dialect::llvm_7(ir);
    replace(&mut ir, "^source_filename.*", "source_filename = \"imf\"");
    replace(&mut ir, "^target triple.*", "target triple = \"nvptx64-nvidia-gpulibs\"");
    replace(&mut ir, r#"(tail )?call i32 asm [a-z ]*"mov.u32 \$\{0\}, __CUDA_ARCH;".*"#, ASK_ARCH);
    ensure!(!ir.contains("__CUDA_ARCH;"), "a question for the architecture has an unknown form");

    let symbols = HashSet::<_>::from_iter(exports.iter().map(|export| export.symbol));
    replace(&mut ir, r"@imf_([0-9A-Za-z_]+)\(", |found: &Captures| {
        if symbols.contains(&found[1]) { format!("@{}(", body(&found[1])) } else { found[0].to_owned() }
    });
    replace(&mut ir, r"^define (?:dso_local )?(.*@imf_body_.*) \{$", "define internal $1 alwaysinline {");
    let outside = regex(&format!("^declare [^@]*@({NAME})"));
    let missing = outside.captures_iter(&ir).find(|declared| !declared[1].starts_with("llvm."));
    ensure!(missing.is_none(), "the library calls {}, which it does not define", &missing.expect("just checked")[1]);

    keep_loops_rolled(&mut ir);
    subnormals::keep(&mut ir);
    Ok(ir + QUESTION + PROOF)
}

/// libNVVM would unroll a loop whose count is unknown, and threads with different counts then take turns in the copies.
/// Only a loop's last branch is asked, so the note may stand on every one.
fn keep_loops_rolled(ir: &mut String) {
    replace(ir, "^  br .*", "$0, !llvm.loop !0");
    *ir += "!0 = distinct !{!0, !1}\n!1 = !{!\"llvm.loop.unroll.runtime.disable\"}\n";
}

/// The internal function that holds an export's code.
fn body(symbol: &str) -> String {
    format!("imf_body_{symbol}")
}
