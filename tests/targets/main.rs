//! Other targets and features, and the assembly of optimised builds. `./dev test` installs what these need.

mod amdgcn;
mod cortex_m;
mod cuda_oxide;
mod digests;
mod ocml;
mod vectorised;

use std::path::{Path, PathBuf};
use std::process::Command;

/// An optimised build of `imf-probes` in a folder of its own, with `flags` for every crate.
fn probes(subcommand: &str, folder: &str, target: Option<&str>, flags: &str) -> Command {
    probes_in("imf-probes", subcommand, folder, target, flags)
}

/// The same of any package.
fn probes_in(package: &str, subcommand: &str, folder: &str, target: Option<&str>, flags: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([subcommand, "--quiet", "--release", "-p", package, "--target-dir"]).arg(work(folder));
    let mut flags: Vec<_> = flags.split_whitespace().map(String::from).collect();
    if let Some(target) = target {
        let sysroot = std::env::var("PTX_BUILD_SYSROOT").expect("run this through ./dev, which installs the targets");
        flags.push(format!("--sysroot={sysroot}"));
        cargo.args(["--target", target]);
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo
}

fn work(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder)
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The library's assembly, with `flags` for the last crate only.
fn assembly(folder: &str, target: Option<&str>, flags: &[&str]) -> String {
    let file = work(folder).join("probes.s");
    let mut cargo = probes("rustc", folder, target, "-Csymbol-mangling-version=v0");
    // Identical functions must keep their own symbols, which takes an unstable flag.
    cargo.env("RUSTC_BOOTSTRAP", "1");
    output(cargo.args(["--lib", "--", "-Ccodegen-units=1"]).arg(format!("--emit=asm={}", file.display())).args(flags));
    std::fs::read_to_string(file).unwrap()
}

/// Each function's symbol and instructions.
fn functions(assembly: &str) -> Vec<(&str, Vec<&str>)> {
    let mut functions = Vec::new();
    for line in assembly.lines() {
        match (line.strip_suffix(':'), functions.last_mut()) {
            (Some(symbol), _) if !symbol.starts_with('.') => functions.push((symbol, Vec::new())),
            (None, Some((_, instructions))) if !line.trim().starts_with('.') => instructions.push(line.trim()),
            _ => {}
        }
    }
    functions
}

#[test]
fn every_function_builds_for_wasm32() {
    output(probes("build", "wasm32", Some("wasm32-unknown-unknown"), "").arg("--lib"));
}
