//! Other instruction sets give the committed bits.

use std::process::Command;

use device_host::catalogue;
use imf_lab::results::{self, Digest};

use crate::{output, probes, probes_in};

fn check(cargo: &mut Command) {
    let digests = results::load::<Digest>().unwrap();
    let mut expected = Vec::new();
    for function in catalogue::all() {
        let forms = 1 + usize::from(function.slice.is_some());
        expected.extend(vec![format!("{} {}", function.name, digests[function.name].digest); forms]);
    }
    let found = output(cargo.args(["--bin", "digests"]));
    let wrong: Vec<_> = found.lines().zip(&expected).filter(|(found, expected)| found != expected).collect();
    assert!(wrong.is_empty(), "(found, expected): {wrong:?}");
    assert_eq!(found.lines().count(), expected.len());
}

#[test]
fn the_portable_feature_matches_every_digest() {
    check(probes("run", "portable", None, "").args(["--features", "portable"]));
}

fn on_aarch64(package: &str, subcommand: &str) -> Command {
    let (target, linker) = (Some("aarch64-unknown-linux-gnu"), "-Clinker=aarch64-linux-gnu-gcc");
    let mut cargo = probes_in(package, subcommand, "aarch64", target, linker);
    cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64 -L /usr/aarch64-linux-gnu");
    cargo
}

#[test]
fn aarch64_matches_every_digest() {
    check(&mut on_aarch64("imf-probes", "run"));
}

#[test]
fn aarch64_gives_the_monte_carlo_examples_price() {
    let found = output(on_aarch64("monte-carlo-kernels", "test").args(["--test", "price"]));
    assert!(found.contains("1 passed"), "{found}");
}
