//! With no flag but `-Ctarget-cpu`, imf gives PTX that ptxas accepts, with the newest instructions that it may hold.

mod common;
#[path = "kernels/microscaling.rs"]
mod microscaling;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use common::{architectures, assembled, manifest, number, run, scratch, write};
use ptx_sim::{Launch, Memory, Module};

/// An instruction of each kind, with the architecture and the version of PTX that it needs.
const INSTRUCTIONS: [(&str, u32, f32); 10] = [
    ("abs.f16 ", 75, 6.5),
    ("tanh.approx.f32", 75, 7.0),
    ("fma.rn.bf16x2", 80, 7.0),
    ("cvt.rn.satfinite.e4m3x2.f32", 89, 7.8),
    ("cvt.rn.f16x2.e5m2x2", 89, 7.8),
    ("cvt.rn.tf32.f32", 90, 7.8),
    ("add.rn.bf16x2", 90, 7.8),
    ("cvt.rn.bf16.s32", 90, 7.8),
    ("add.s16x2", 90, 8.0),
    ("max.relu.s32", 90, 8.0),
];

fn check(folder: &str, architecture: &str) -> String {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let (folder, imf) = (scratch(folder), checkout.join("imf"));
    let rest = format!(
        "[dependencies]\nimf-math = {{ path = {imf:?}, default-features = false }}\n\
         [profile.release]\nlto = true\ncodegen-units = 1\n[workspace]"
    );
    write(folder.join("Cargo.toml"), &manifest("gated", &rest));
    write(folder.join("src/lib.rs"), include_str!("kernels/gated.rs"));
    write(folder.join("src/microscaling.rs"), include_str!("kernels/microscaling.rs"));
    fs::copy(checkout.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();

    let mut flags = vec![format!("-Ctarget-cpu={architecture}")];
    flags.extend(env::var("PTX_BUILD_SYSROOT").map(|sysroot| format!("--sysroot={sysroot}")));
    let ptx = folder.join(architecture).with_extension("ptx");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(&folder).env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo.args("rustc --release --crate-type=staticlib --target=nvptx64-nvidia-cuda --target-dir=target".split(' '));
    run(cargo.arg("--").arg(format!("--emit=asm={}", ptx.display())));

    let ptx = assembled(&ptx, architecture);
    let version: f32 = ptx.lines().find_map(|line| line.strip_prefix(".version ")).unwrap().parse().unwrap();
    for (instruction, first_architecture, first_version) in INSTRUCTIONS {
        // sm_89 got its 8-bit conversions after sm_90 did.
        let first_version = if number(architecture) == 89 && first_architecture == 89 { 8.1 } else { first_version };
        let allowed = number(architecture) >= first_architecture && version >= first_version;
        assert_eq!(ptx.contains(instruction), allowed, "{instruction} on {architecture} with PTX {version}");
    }
    ptx
}

#[test]
fn sm_120a_converts_the_smallest_floats_itself_to_the_hosts_bits() {
    let ptx = check("alone-microscaling", "sm_120a");
    for pair in ["e2m3x2", "e3m2x2", "e2m1x2"] {
        assert!(ptx.contains(&format!("cvt.rn.satfinite.{pair}.f32")) && ptx.contains(&format!("cvt.rn.f16x2.{pair}")));
    }
    assert!(ptx.contains("cvt.rz.satfinite.ue8m0x2.f32") && ptx.contains("cvt.rp.satfinite.ue8m0x2.f32"));

    // Every tie of these formats has at most five bits.
    let around = |leading: u32| [0, 1, u32::MAX].map(|step| f32::from_bits((leading << 19).wrapping_add(step)));
    let (x, mut memory) = (Vec::from_iter((0..1 << 13).flat_map(around)), Memory::new());
    let places = [memory.upload(&x), memory.upload(&vec![[0u32; 9]; x.len()])];
    let launch = Launch::linear(x.len() as u32, 128);
    Module::parse(&ptx).unwrap().launch("convert", &launch, &places, &mut memory).unwrap();
    for (&x, found) in x.iter().zip(memory.download::<[u32; 9]>(places[1], x.len()).unwrap()) {
        assert_eq!(found, microscaling::conversions(x), "{x:e}");
    }
}

/// These lack an instruction for their version of PTX, or have no feature in rustc.
#[test]
fn the_architectures_that_features_do_not_describe() {
    for architecture in ["sm_75", "sm_88", "sm_90", "sm_121"] {
        check("alone", architecture);
    }
}

#[test]
#[ignore = "compiles imf for every architecture"]
fn every_architecture() {
    for architecture in architectures() {
        check("alone-everywhere", &architecture);
    }
}
