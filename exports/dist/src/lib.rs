//! Makes what other languages get of imf. Each part is a loop over the catalogue.

pub mod bitcode;
pub mod dialect;
pub mod export;
mod fills;
pub mod header;
mod intel;
pub mod libraries;
pub mod nvvm;
mod rows;
pub mod spirv;
mod text;

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// A program's output, or its messages if it fails.
pub fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
