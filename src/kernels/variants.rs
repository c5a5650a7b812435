//! The ways in which `device-nvptx` is compiled. The build script shares this file.

use ptx_build::Build;

/// Each variant's name.
pub const NAMES: [&str; 6] = ["sm_75", "sm_80", "sm_90", "sm_90_contracted", "sm_75_timing", "sm_90_timing"];

/// The build that one of [`NAMES`] spells out.
pub fn build(name: &str) -> Build {
    let arch = name["sm_".len()..][..2].parse().expect("a name starts with its architecture");
    let build = Build::new(concat!(env!("CARGO_MANIFEST_DIR"), "/device-nvptx")).arch(arch);
    if name.ends_with("_timing") { build.feature("timing") } else { build.contract(name.ends_with("_contracted")) }
}
