//! Calls libNVVM.

use std::ffi::{CStr, CString};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use imf_dist::nvvm;

/// The defaults of `cuda_builder`.
const OPTIONS: [&CStr; 3] = [c"-opt=3", c"-fma=1", c"-ftz=0"];

fn libdevice() -> Result<Vec<u8>> {
    let home = PathBuf::from(env::var_os("CUDA_HOME").unwrap_or_else(|| "/usr/local/cuda".into()));
    fs::read(home.join("nvvm/libdevice/libdevice.10.bc")).context("libdevice")
}

/// As [`compile`], which takes minutes over all the kernels, so each architecture's last result is kept. It serves again
/// for the same module, toolkit and options.
pub fn compile_or_reuse(ir: &[u8], arch: u32) -> Result<String> {
    let mut inputs = DefaultHasher::new();
    (ir, fs::read(nvvm::library()?)?, libdevice()?, OPTIONS).hash(&mut inputs);
    let stamp = format!("// {:016x}\n", inputs.finish());
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("compute_{arch}.ptx"));
    // The stamp comes last, so that a file that was cut short has none.
    if let Some(kept) = fs::read_to_string(&file).unwrap_or_default().strip_suffix(&stamp) {
        return Ok(kept.to_owned());
    }
    let ptx = compile(ir, arch)?;
    fs::write(file, ptx.clone() + &stamp)?;
    Ok(ptx)
}

/// Compiles a module, as text or bitcode, to PTX for `compute_ARCH`, with libdevice linked.
pub fn compile(ir: &[u8], arch: u32) -> Result<String> {
    let arch = CString::new(format!("-arch=compute_{arch}"))?;
    let options = Vec::from_iter([arch.as_c_str()].into_iter().chain(OPTIONS));
    Ok(nvvm::text(&nvvm::compile(ir, Some(&libdevice()?), &options)?))
}
