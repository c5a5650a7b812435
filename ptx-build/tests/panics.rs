//! The simulator gives a panic's message and line, and a GPU pays nothing for that.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{manifest, run, scratch, write};
use ptx_build::Build;
use ptx_sim::{Arguments, Launch, Memory, Module};

const SOURCE: &str = include_str!("kernels/panics.rs");

/// The module, and its machine code.
fn build(source: &str) -> (Module, String) {
    let (folder, checkout) = (scratch("panics"), Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
    let imf = checkout.join("imf");
    let rest = format!("[dependencies]\nimf-math = {{ path = {imf:?}, default-features = false }}\n[workspace]");
    write(folder.join("Cargo.toml"), &manifest("panics", &rest));
    write(folder.join("src/lib.rs"), source);
    fs::copy(checkout.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let ptx = Build::new(&folder).arch(90).out_dir(scratch("out")).watch(false).compile().unwrap();
    let cubin = ptx.with_extension("cubin");
    run(Command::new("ptxas").args(["-arch", "sm_90", "-o"]).arg(&cubin).arg(&ptx));
    let listing = run(Command::new("nvdisasm").arg("--print-code").arg(&cubin));
    (Module::parse(&fs::read_to_string(ptx).unwrap()).unwrap(), listing)
}

fn failure<A: Arguments>(module: &Module, kernel: &str, threads: u32, arguments: impl Fn(u64) -> A) -> String {
    let mut memory = Memory::new();
    let values = memory.upload(&[1f32; 256]);
    module.launch(kernel, &Launch::linear(threads, threads), &arguments(values), &mut memory).unwrap_err().to_string()
}

#[test]
fn panics_explain_themselves_at_no_cost() {
    let (module, code) = build(SOURCE);
    let (silent_module, silent_code) = build(&SOURCE.replace("thread::panic(info)", "thread::trap()"));
    assert!(code.contains("BPT.TRAP"), "{code}");
    assert_eq!(code, silent_code);

    for (count, index, factor, divisor, expected) in [
        (4usize, 0usize, f32::NAN, 1u32, "9:5: the factor is not a number"),
        (4, 0, -1.0, 1, "10:5: {} is below {}, sadly"),
        (0, 0, 1.0, 1, "11:33: called `Option::unwrap()` on a `None` value"),
        (4, 4, 1.0, 1, "12:5: index out of bounds: the len is {} but the index is {}"),
        (4, 0, 1.0, 0, "12:38: attempt to divide by zero"),
    ] {
        for module in [&module, &silent_module] {
            let message = failure(module, "checks", 1, |values| (values, count, index, factor, divisor));
            assert!(message.ends_with(&format!("of block [0, 0, 0]: panicked at src/lib.rs:{expected}")), "{message}");
        }
    }
    let message = failure(&module, "sums", 180, |values| (values, 180));
    assert!(message.ends_with("a block's reduction needs a multiple of 32 threads"), "{message}");
    let message = failure(&module, "sums", 96, |values| (values, 64));
    assert!(
        message.contains("thread [64, 0, 0] is not at it, and a block's reduction needs every thread"),
        "{message}"
    );

    // LLVM folds a lone panic's message into `core`, where only the handler can keep it.
    let lone = SOURCE.lines().filter(|line| !line.contains("sadly") && !line.contains("unwrap"));
    let lone = Vec::from_iter(lone).join("\n").replace("values[index] = first * factor + (12 / divisor) as f32;", "");
    let message = |source: &str| failure(&build(source).0, "checks", 1, |values| (values, 0usize, 0usize, f32::NAN, 0));
    assert!(message(&lone).ends_with("panicked at src/lib.rs:9:5: the factor is not a number"));
    assert!(message(&lone.replace("thread::panic(info)", "thread::trap()")).contains("call `imf::thread::panic`"));
}
