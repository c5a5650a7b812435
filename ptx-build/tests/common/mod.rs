//! Scratch projects, and NVIDIA's verdict on their PTX.

#![allow(dead_code, reason = "each test program uses a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A folder that outlives the test, so that its builds stay warm.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("ptx-build").join(name)
}

/// Writes a file, unless it holds this text already: a new date would rebuild it.
pub fn write(path: PathBuf, text: &str) {
    if !fs::read_to_string(&path).is_ok_and(|old| old == text) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// The manifest of a package, with these lines at its end.
pub fn manifest(name: &str, rest: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n{rest}\n")
}

/// The output of a command that must succeed.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|cause| panic!("{command:?}: {cause}; `./dev exec` has the tools"));
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Every architecture from sm_75 on that rustc accepts.
pub fn architectures() -> Vec<String> {
    let listing = run(Command::new("rustc").args(["--print", "target-cpus", "--target", "nvptx64-nvidia-cuda"]));
    let names = listing.split_whitespace().filter(|word| word.starts_with("sm_") && number(word) >= 75);
    names.map(str::to_owned).collect()
}

/// 120 for `sm_120a`.
pub fn number(architecture: &str) -> u32 {
    architecture.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().unwrap()
}

/// Has ptxas assemble the file, and returns its text.
pub fn assembled(ptx: &Path, architecture: &str) -> String {
    // CUDA 13 renamed this chip.
    let chip = architecture.replace("sm_101", "sm_110");
    run(Command::new("ptxas").args(["-arch", &chip, "-O0", "-o"]).arg(ptx.with_extension("cubin")).arg(ptx));
    let text = fs::read_to_string(ptx).unwrap();
    assert!(text.lines().any(|line| line == format!(".target {architecture}")), "not PTX for {architecture}");
    text
}

/// Writes a crate whose one kernel stores the value of `expression`. `rest` ends its manifest.
pub fn tiny_kernel(folder: &Path, expression: &str, rest: &str) {
    write(folder.join("Cargo.toml"), &manifest("kernels", rest));
    write(folder.join("src/lib.rs"), &include_str!("../kernels/tiny.rs").replace("BODY", expression));
}
