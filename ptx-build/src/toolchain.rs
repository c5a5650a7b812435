//! Cargo and rustc, and what must be asked of them before a build.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Error, TARGET};

const SYSROOT_VARIABLE: &str = "PTX_BUILD_SYSROOT";

pub(crate) fn cargo() -> Command {
    tool("CARGO", "cargo")
}

pub(crate) fn rustc() -> Command {
    tool("RUSTC", "rustc")
}

fn tool(variable: &str, default: &str) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or_else(|| OsString::from(default)));
    command.env("RUSTC_BOOTSTRAP", "1");
    command
}

/// The command's output, or its messages if it fails.
pub(crate) fn run(command: &mut Command) -> Result<String, Error> {
    let output = command.output().map_err(|cause| Error::Io(command.get_program().into(), cause))?;
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    } else {
        Err(Error::Compile(String::from_utf8_lossy(&output.stderr).into_owned()))
    }
}

/// The sysroot that has `core` for the GPU.
pub(crate) fn sysroot(watch: bool) -> Result<PathBuf, Error> {
    if watch {
        println!("cargo::rerun-if-env-changed={SYSROOT_VARIABLE}");
    }
    let sysroot = match env::var_os(SYSROOT_VARIABLE) {
        Some(directory) => PathBuf::from(directory),
        None => run(rustc().args(["--print", "sysroot"]))?.into(),
    };
    let libraries = sysroot.join("lib/rustlib").join(TARGET);
    if libraries.is_dir() {
        return Ok(sysroot);
    }
    // A missing path always counts as changed, so the script tries again once the target is installed.
    if watch {
        println!("cargo::rerun-if-changed={}", libraries.display());
    }
    Err(Error::MissingTarget)
}

/// The flag that lets a crate with `flags` use `core`, if it needs one.
///
/// Since rust-lang/rust#150732, crates for this target must agree on `-Ctarget-cpu`, and the prebuilt `core` has the
/// default. That is the oldest architecture, so its code is good for all, and it joins ours as bitcode before any PTX is
/// written. Earlier compilers refuse the waiver, so an empty crate finds out which kind this is.
pub(crate) fn flag_for_prebuilt_core(flags: &[String], work: &Path) -> Result<Option<String>, Error> {
    const WAIVER: &str = "-Cunsafe-allow-abi-mismatch=target-cpu";
    let mut probe = rustc();
    probe.args(["-", "-Zcrate-attr=no_std", "--crate-type=lib", "--emit=metadata", "--target", TARGET]);
    match run(probe.args(flags).arg("--out-dir").arg(work)) {
        Err(Error::Compile(messages)) if messages.contains(WAIVER) => Ok(Some(WAIVER.to_owned())),
        other => other.map(|_| None),
    }
}

/// The manifest at the root of a package's workspace.
pub(crate) fn workspace_manifest(manifest: &Path) -> Result<PathBuf, Error> {
    let locate = ["locate-project", "--workspace", "--message-format=plain", "--manifest-path"];
    run(cargo().args(locate).arg(manifest)).map(PathBuf::from)
}
