//! Compiles `device-nvptx` to the PTX that `imf-lab` embeds.

#[path = "src/kernels/variants.rs"]
mod variants;

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

use ptx_build::Error;

/// A comma-separated list of the variants to embed; the program compiles any other when it first needs it. The default
/// is all of them, so that an installed program needs neither its sources nor a compiler.
const ONLY: &str = "IMF_PTX_ONLY";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-env-changed={ONLY}");
    let rustc = Command::new(env::var("RUSTC")?).arg("--version").output()?;
    println!("cargo::rustc-env=RUSTC_VERSION={}", String::from_utf8(rustc.stdout)?.trim());
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let only = env::var(ONLY).ok();
    thread::scope(|scope| {
        let builds = variants::NAMES.map(|name| {
            let wanted = only.as_ref().is_none_or(|only| only.split(',').any(|wanted| wanted == name));
            (name, wanted.then(|| scope.spawn(|| variants::build(name).compile())))
        });
        let mut embedded = Vec::new();
        for (name, build) in builds {
            match build.map(|build| build.join().expect("ptx-build does not panic")) {
                // The host's commands work without the GPU's target.
                None | Some(Err(Error::MissingTarget)) => {}
                Some(path) => embedded.push(format!("({name:?}, include_str!({:?}))", path?)),
            }
        }
        Ok(fs::write(out_dir.join("embedded.rs"), format!("&[{}]", embedded.join(", ")))?)
    })
}
