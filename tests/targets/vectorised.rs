//! The slice functions lean on the optimiser, so their assembly is read.

use device_host::{Function, catalogue};

use crate::{assembly, functions};

/// These read a table of polynomials, and run as scalar loops without a branch: gathers measured no quicker.
fn is_tabulated(function: &Function) -> bool {
    ["j0", "j1", "y0", "y1", "i0", "i1"]
        .contains(&function.name.trim_start_matches("cyl_bessel_").trim_end_matches('f'))
}

/// Checks each slice's common path, which is in the symbol that contains `driver`. `computes` tells arithmetic on whole
/// vectors, `is_scalar` arithmetic on one element, and `is_call` a call.
fn check(assembly: &str, driver: &str, [computes, is_scalar, is_call]: [&dyn Fn(&str) -> bool; 3]) {
    let functions = functions(assembly);
    let mut complaints = Vec::new();
    for function in catalogue::all().iter().filter(|function| function.slice.is_some()) {
        // The mangled parts of the algorithm's type.
        let mangle = |name: &str| format!("{}{name}", name.len());
        let parts = match function.name.trim_start_matches("fp16::").trim_end_matches('>').split_once('<') {
            Some((name, format)) => [format!("any_format{}", mangle(name)), mangle(format)],
            None => [format!("declared{}", mangle(function.name)), String::new()],
        };
        let is_loop = |symbol: &str| {
            [driver, "CommonPath"].iter().all(|part| symbol.contains(part))
                && parts.iter().all(|part| symbol.contains(part))
        };
        let (_, body) = functions.iter().find(|(symbol, _)| is_loop(symbol)).expect(function.name);
        // For two results LLVM adds a scalar copy of the loop, in case the outputs overlap.
        let may_be_scalar = is_tabulated(function) || function.results.len() == 2;
        let stray =
            body.iter().find(|line| is_call(line) && !is_expected_call(line) || is_scalar(line) && !may_be_scalar);
        complaints.extend(stray.map(|line| format!("{}: {line}", function.name)));
        if !is_tabulated(function) && !body.iter().any(|line| computes(line)) {
            complaints.push(format!("{} computes nothing in whole vectors", function.name));
        }
    }
    assert!(complaints.is_empty(), "{driver}:\n{}", complaints.join("\n"));
}

/// Rare elements go out of line, as may the splitting of the slices for them; blocks are copied; bounds are checked.
fn is_expected_call(line: &str) -> bool {
    let rare = ["run_element", "run_whole", "6finish", "6blocks"];
    rare.iter().chain(&["memcpy", "memset", "panic", "slice_index_fail"]).any(|callee| line.contains(callee))
}

/// A call, or a jump that leaves the function or whose target is in a register.
fn is_x86_call(line: &str) -> bool {
    line.starts_with("call") || line.starts_with('j') && !line.contains("\t.L")
}

fn is_aarch64_call(line: &str) -> bool {
    let (opcode, target) = line.split_once('\t').unwrap_or_default();
    ["bl", "blr", "br"].contains(&opcode) || opcode == "b" && !target.starts_with(".L")
}

#[test]
fn every_kind_of_call_is_seen() {
    for line in ["callq\tfmaf@PLT", "callq\t*%r13", "callq\t*8(%rsp)", "jmp\tfmaf@PLT", "jne\tfmaf", "jmpq\t*%rax"] {
        assert!(is_x86_call(line) && !is_expected_call(line), "{line}");
    }
    for line in ["bl\tfmaf", "blr\tx8", "br\tx8", "b\tfmaf"] {
        assert!(is_aarch64_call(line) && !is_expected_call(line), "{line}");
    }
    assert!(!is_x86_call("jne\t.LBB7_2") && !is_aarch64_call("b\t.LBB7_2"));
}

#[test]
#[cfg(target_arch = "x86_64")]
fn x86_slices_use_whole_vectors() {
    // Without the linkage table a callee's address is kept in a register, and the call does not name it.
    let assembly = assembly("x86", None, &["-Zmerge-functions=disabled", "-Zplt=yes"]);
    let is_scalar = |line: &str| {
        let opcode = line.split_whitespace().next().unwrap_or_default();
        ["vf", "vadd", "vmul", "vdiv", "vsqrt", "vucomi"].iter().any(|start| opcode.starts_with(start))
            && (opcode.ends_with("ss") || opcode.ends_with("sd"))
    };
    for (driver, register) in [("with_avx2", "%ymm"), ("with_avx512", "%zmm")] {
        let computes = |line: &str| line.contains(register) && !line.starts_with("vmov");
        check(&assembly, driver, [&computes, &is_scalar, &is_x86_call]);
    }
}

#[test]
fn aarch64_slices_use_neon() {
    let assembly = assembly("aarch64-assembly", Some("aarch64-unknown-linux-gnu"), &["-Zmerge-functions=disabled"]);
    let computes = |line: &str| line.contains(".4s") || line.contains(".2d");
    let is_scalar = |line: &str| line.starts_with("fmadd") || line.starts_with("fmsub");
    check(&assembly, "with_vectors", [&computes, &is_scalar, &is_aarch64_call]);
}
