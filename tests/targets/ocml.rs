//! imf's instructions beside those of ROCm's ocml, which is only compiled and counted.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::amdgcn::{LISTINGS, Listing, PROCESSORS};
use crate::{output, work};

/// Where Debian's `rocm-device-libs` puts its bitcode.
const BITCODE: &str = "/usr/lib/x86_64-linux-gnu/amdgcn/bitcode";

/// ocml, set to be accurate on the whole domain.
const LIBRARIES: [&str; 6] = [
    "ocml",
    "oclc_correctly_rounded_sqrt_on",
    "oclc_daz_opt_off",
    "oclc_finite_only_off",
    "oclc_unsafe_math_off",
    "oclc_isa_version_940",
];

const UNARY: &str = "acos acosh asin asinh atan atanh cbrt cos cosh cospi erf erfc erfcinv erfcx erfinv exp exp10 exp2 \
                     expm1 i0 i1 j0 j1 lgamma log log10 log1p log2 rcbrt rsqrt sin sinh sinpi tan tanh tgamma y0 y1";
const BINARY: &str = "atan2 fmod hypot pow remainder rhypot";

fn names() -> impl Iterator<Item = (&'static str, usize)> {
    UNARY.split(' ').map(|name| (name, 1)).chain(BINARY.split(' ').map(|name| (name, 2)))
}

/// Each function as `peer_NAME_FORMAT`, through the LLVM that compiles imf.
fn peer() -> Listing {
    let mut source = "#![no_std]\n#[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }\n".to_owned();
    for ((name, arity), format) in names().flat_map(|name| [(name, "f32"), (name, "f64")]) {
        let arguments = &["x", "y"][..arity];
        let signature = format!("({}: {format}) -> {format}", arguments.join(&format!(": {format}, ")));
        let (symbol, arguments) = (format!("__ocml_{name}_{format}"), arguments.join(", "));
        writeln!(source, "unsafe extern \"C\" {{ safe fn {symbol}{signature}; }}").unwrap();
        writeln!(source, "#[unsafe(no_mangle)] fn peer_{name}_{format}{signature} {{ {symbol}({arguments}) }}")
            .unwrap();
    }
    let folder = work("ocml");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("peer.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&folder).arg("--sysroot").arg(std::env::var("PTX_BUILD_SYSROOT").unwrap());
    rustc.args("peer.rs --edition=2024 -O --crate-type=cdylib --target=amdgcn-amd-amdhsa -o peer.s".split(' '));
    rustc.args([&format!("-Ctarget-cpu={}", PROCESSORS[0]), "-Clinker-plugin-lto", "-Clink-arg=--lto-emit-asm"]);
    for library in LIBRARIES.map(|name| Path::new(BITCODE).join(name).with_extension("bc")) {
        assert!(library.exists(), "{} is missing: install rocm-device-libs", library.display());
        rustc.arg(format!("-Clink-arg={}", library.display()));
    }
    output(&mut rustc);
    Listing::parse(fs::read_to_string(folder.join("peer.s.lto.s")).unwrap())
}

#[test]
#[ignore = "prints a comparison: run it with --nocapture"]
fn instructions_beside_ocml() {
    let peer = peer();
    for (format, suffix) in [("f32", "f"), ("f64", "")] {
        let mut ratios = Vec::new();
        for (name, _) in names() {
            let ours = LISTINGS[0].instructions(&format!("imf_{name}{suffix}")).len();
            let theirs = peer.instructions(&format!("peer_{name}_{format}"));
            let is_unresolved = |line: &&str| line.contains("@gotpcrel");
            assert!(!theirs.iter().any(is_unresolved), "ocml's {name} is not all there");
            let ratio = ours as f64 / theirs.len() as f64;
            println!("{:10} imf {ours:5}  ocml {:5}  {ratio:.2}", format!("{name}{suffix}"), theirs.len());
            ratios.push((ratio, name));
        }
        let mean = (ratios.iter().map(|(ratio, _)| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let (worst, name) = ratios.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!(
            "{format}: geometric mean {mean:.2} of {} functions; worst {name}{suffix}, {worst:.2}\n",
            ratios.len()
        );
    }
}
