//! Compiles a Rust kernel crate to PTX, from a build script.
//!
//! ```no_run
//! // build.rs
//! let ptx = ptx_build::Build::new("kernels").arch(80).compile()?;
//! println!("cargo::rustc-env=KERNELS_PTX={}", ptx.display());
//! # Ok::<(), ptx_build::Error>(())
//! ```
//!
//! The program then holds the text as `include_str!(env!("KERNELS_PTX"))`.
//!
//! The kernel crate is an ordinary `no_std` library with a panic handler. It needs no special profile or crate type,
//! and neither a nightly compiler nor LLVM's tools: it is built with `RUSTC_BOOTSTRAP=1`, as one optimised unit.
//!
//! `core` for the GPU comes from `rustup target add nvptx64-nvidia-cuda`, or from the sysroot that the variable
//! `PTX_BUILD_SYSROOT` names.

mod architecture;
mod artifacts;
mod toolchain;

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use architecture::Architecture;
use artifacts::Artifacts;

const TARGET: &str = "nvptx64-nvidia-cuda";

/// Why no PTX was made.
#[derive(thiserror::Error)]
pub enum Error {
    /// There is no `core` for the GPU.
    #[error("Rust's GPU target is not installed: run `rustup target add {TARGET}`")]
    MissingTarget,
    /// The build ran outside a build script and was given no directory.
    #[error("OUT_DIR is not set: outside a build script, call `Build::out_dir`")]
    NoOutDir,
    /// The kernel crate does not compile, or the compiler has no such architecture; holds the messages.
    #[error("the kernel crate does not compile:\n{0}")]
    Compile(String),
    /// A file could not be read or a program could not be started.
    #[error("{0}: {1}")]
    Io(PathBuf, #[source] io::Error),
}

impl Error {
    fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io(path.to_owned(), cause)
    }
}

// A build script's `main` prints its error with `Debug`, which would escape the compiler's messages.
impl std::fmt::Debug for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, formatter)
    }
}

/// One compilation of a kernel crate.
#[derive(Clone, Debug)]
pub struct Build {
    directory: PathBuf,
    arch: String,
    contract: bool,
    llvm_ir: bool,
    watch: bool,
    features: Vec<String>,
    out_dir: Option<PathBuf>,
}

impl Build {
    /// A build of the crate in `directory`, for sm_75.
    pub fn new(directory: impl Into<PathBuf>) -> Self {
        let out_dir = env::var_os("OUT_DIR").map(PathBuf::from);
        let (directory, arch) = (directory.into(), "sm_75".to_owned());
        Self { directory, arch, contract: false, llvm_ir: false, watch: true, features: Vec::new(), out_dir }
    }

    /// Sets the oldest GPU that the PTX must run on: 80 for sm_80. [`compile`](Self::compile) refuses a number that
    /// is no architecture, and warns below 75, where imf is untested.
    pub fn arch(self, arch: u32) -> Self {
        self.arch_name(&format!("sm_{arch}"))
    }

    /// [`arch`](Self::arch) by name, which may have a suffix: `sm_120a` runs on that chip alone, and `sm_120f` on its
    /// family. From sm_100 on, either suffix sets `cfg(ptx_family_specific)` in every crate of the kernels.
    pub fn arch_name(mut self, name: &str) -> Self {
        self.arch = name.to_owned();
        self
    }

    /// Lets the compiler fuse `a * b + c`, as nvcc and Rust-CUDA do. Off by default.
    pub fn contract(mut self, contract: bool) -> Self {
        self.contract = contract;
        self
    }

    /// Makes [`compile`](Self::compile) return the path of LLVM's optimised IR, for another back end or for reading. One
    /// compilation makes both that and the PTX. Off by default.
    pub fn llvm_ir(mut self, llvm_ir: bool) -> Self {
        self.llvm_ir = llvm_ir;
        self
    }

    /// Lets [`compile`](Self::compile) print its instructions for Cargo. On by default; a program that is no build
    /// script turns it off.
    pub fn watch(mut self, watch: bool) -> Self {
        self.watch = watch;
        self
    }

    /// Turns on a Cargo feature of the kernel crate.
    pub fn feature(mut self, feature: &str) -> Self {
        self.features.push(feature.to_owned());
        self
    }

    /// Sets where the build happens. The default is the build script's `OUT_DIR`.
    pub fn out_dir(mut self, directory: impl Into<PathBuf>) -> Self {
        self.out_dir = Some(directory.into());
        self
    }

    /// Compiles the crate and returns the path of its PTX. Tells Cargo to run the build script again when anything
    /// that went into the kernels changes: a source, a manifest, the lock file or a variable of the environment.
    pub fn compile(&self) -> Result<PathBuf, Error> {
        let architecture = Architecture::find(&self.arch)?;
        let sysroot = toolchain::sysroot(self.watch)?;
        let manifest = self.directory.join("Cargo.toml");
        let manifest = fs::canonicalize(&manifest).map_err(Error::at(&manifest))?;
        let work = self.work_directory(&manifest)?;
        // Cargo's own lock ends before its artifacts are read.
        let lock = work.join("lock");
        let _guard = File::create(&lock).and_then(|file| file.lock().map(|()| file)).map_err(Error::at(&lock))?;

        let mut flags = architecture.flags();
        flags.push(format!("--sysroot={}", sysroot.display()));
        flags.extend(toolchain::flag_for_prebuilt_core(&flags, &work)?);
        // Merged kernels would become aliases, which PTX cannot launch.
        flags.push("-Zmerge-functions=disabled".to_owned());
        // Only errors are shown, and nothing narrower silences the warning that a version of PTX is an unstable feature.
        flags.push("-Awarnings".to_owned());
        if self.contract {
            flags.push("-Cllvm-args=-nvptx-fma-level=2".to_owned());
        }
        let (extension, file) = if self.llvm_ir { ("ll", "kernels.ll") } else { ("s", "kernels.ptx") };
        let mut cargo = self.cargo(&manifest, &work);
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).args(["--", "--emit", "asm,llvm-ir"]);
        let artifacts = Artifacts::new(&toolchain::run(&mut cargo)?, &work.join(TARGET))?;

        if self.watch {
            artifacts.watch_inputs(&toolchain::workspace_manifest(&manifest)?)?;
        }
        let (output, code) = (work.join(file), artifacts.emitted(extension)?);
        // A new date would have Cargo recompile whatever includes the file.
        if !fs::read(&output).is_ok_and(|old| old == code) {
            fs::write(&output, code).map_err(Error::at(&output))?;
        }
        Ok(output)
    }

    /// The command that builds the crate and all that it calls as one module, in `work`.
    fn cargo(&self, manifest: &Path, work: &Path) -> Command {
        let mut cargo = toolchain::cargo();
        cargo.args(["rustc", "--release", "--lib", "--crate-type=staticlib", "--target", TARGET]);
        cargo.arg("--message-format=json-render-diagnostics");
        cargo.arg("--manifest-path").arg(manifest).arg("--target-dir").arg(work);
        cargo.arg("--features").arg(self.features.join(","));
        // The Cargo that runs this script holds the lock on the user's `build.build-dir`. The setting is a template
        // with no escape for a brace.
        if !work.to_string_lossy().contains(['{', '}']) {
            cargo.env("CARGO_BUILD_BUILD_DIR", work);
        }
        // Fat link-time optimisation stands in for a linker: it pulls all that is called into the one module.
        let profile =
            [("LTO", "fat"), ("CODEGEN_UNITS", "1"), ("PANIC", "abort"), ("DEBUG", "false"), ("INCREMENTAL", "false")];
        for (key, value) in profile {
            cargo.env(format!("CARGO_PROFILE_RELEASE_{key}"), value);
        }
        // Under `cargo clippy` this is clippy, which makes no code.
        cargo.env_remove("RUSTC_WORKSPACE_WRAPPER").env_remove("CARGO_INCREMENTAL");
        cargo
    }

    /// Makes a directory for each configuration, so that several can be built side by side and stay fresh.
    fn work_directory(&self, manifest: &Path) -> Result<PathBuf, Error> {
        let mut settings = DefaultHasher::new();
        (manifest, self.contract, &self.features).hash(&mut settings);
        let folder = manifest.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let name = format!("{folder}-{}-{:016x}", self.arch, settings.finish());
        let directory = self.out_dir.as_ref().ok_or(Error::NoOutDir)?.join(name);
        fs::create_dir_all(&directory).and_then(|()| std::path::absolute(&directory)).map_err(Error::at(&directory))
    }
}
