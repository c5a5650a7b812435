//! A compiler that wants one `-Ctarget-cpu` in every crate still takes the prebuilt `core`.
//!
//! A script stands in for it, with the messages of rust-lang/rust#150732. This is the program's only test, since it
//! sets a variable of the environment.

#![cfg(unix)]

mod common;

use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use common::{assembled, scratch, tiny_kernel, write};

const RUSTC: &str = r#"#!/usr/bin/env bash
waiver=-Cunsafe-allow-abi-mismatch=target-cpu
if [[ $* == *-Ctarget-cpu=* && $* != *--print* && $* != *$waiver* ]]; then
    echo 'error: mixing `-Ctarget-cpu` will cause an ABI mismatch' >&2
    echo "  = help: if you are sure this will not cause problems, you may use \`$waiver\` to silence this error" >&2
    exit 1
fi
arguments=()
for argument; do [[ $argument == "$waiver" ]] || arguments+=("$argument"); done
exec rustc "${arguments[@]}"
"#;

#[test]
fn the_prebuilt_core_is_still_accepted() {
    let folder = scratch("newer-rustc");
    tiny_kernel(&folder, "1", "[workspace]");
    write(folder.join("rustc"), RUSTC);
    fs::set_permissions(folder.join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    // SAFETY: no other thread reads the environment.
    unsafe { env::set_var("RUSTC", folder.join("rustc")) };
    let _ = fs::remove_dir_all(folder.join("out"));
    assembled(&ptx_build::Build::new(&folder).arch(90).out_dir(folder.join("out")).compile().unwrap(), "sm_90");
}
