//! The slice functions lean on the optimiser, so their assembly is read.

use device_host::{Function, Group, catalogue};

use crate::{assembly, functions};

/// The last part of the name. `lgamma_r` takes the loop of `lgamma`.
fn loop_name(function: &Function) -> &str {
    function.name.rsplit("::").next().unwrap_or_default().trim_end_matches("_r")
}

/// What the symbol of a function's loop holds of its algorithm's type, mangled.
fn mangled_parts(function: &Function) -> [String; 2] {
    let mangle = |name: &str| format!("{}{name}", name.len());
    let (tier, _) = function.name.split_once("::").unwrap_or_default();
    match (tier, loop_name(function).trim_end_matches('>').split_once('<')) {
        ("nn", Some((name, "f32"))) => [format!("kinds{}fE", mangle(name)), String::new()],
        ("nn", Some((name, "f64"))) => [format!("kinds{}dE", mangle(name)), String::new()],
        ("nn", Some((name, format))) => [format!("kinds{}", mangle(name)), mangle(format)],
        (_, Some((name, format))) => [format!("any_format{}", mangle(name)), mangle(format)],
        (_, None) => [format!("declared{}", mangle(loop_name(function))), String::new()],
    }
}

/// How to read one instruction set.
struct Reading<'a> {
    /// What the symbol of a slice's common path contains.
    driver: &'a str,
    /// Whether a line is arithmetic on whole vectors, or on half of one for a function that reads a table.
    computes: &'a dyn Fn(&str, bool) -> bool,
    is_scalar: &'a dyn Fn(&str) -> bool,
    is_call: fn(&str) -> bool,
    /// The functions for whose table loads LLVM prefers a scalar loop.
    stays_scalar: &'a dyn Fn(&Function) -> bool,
    /// The functions whose only table is that of an emulated approximation, if that shows as one.
    emulating: &'a [&'a str],
}

fn check(assembly: &str, Reading { driver, computes, is_scalar, is_call, stays_scalar, emulating }: Reading<'_>) {
    let functions = functions(assembly);
    let mut complaints = Vec::new();
    for function in catalogue::all().iter().filter(|function| function.slice.is_some()) {
        let parts = mangled_parts(function);
        let loop_of = |tier: Group| {
            let is_loop = |symbol: &str| {
                [driver, "CommonPath"].iter().all(|part| symbol.contains(part))
                    && parts.iter().all(|part| symbol.contains(part))
                    && symbol.contains("la8declared") == tier.is_low_accuracy()
                    && symbol.contains("2cr8formulas") == (tier == Group::Cr)
            };
            functions.iter().find(|(symbol, _)| is_loop(symbol))
        };
        // A tier may stand for the default function.
        let tiers = [function.group(), Group::Elementary];
        let (_, body) = tiers.into_iter().find_map(loop_of).expect(function.name);
        let call = body.iter().find(|line| is_call(line) && !is_expected_call(line));
        complaints.extend(call.map(|line| format!("{}: {line}", function.name)));
        let scalar = body.iter().filter(|line| is_scalar(line)).count();
        let reads_table = function.is_tabulated || emulating.contains(&function.name);
        let vector = body.iter().filter(|line| computes(line, reads_table)).count();
        // LLVM adds a scalar copy of the loop if it cannot tell that an output overlaps nothing.
        let may_have_copy = reads_table || function.results.len() == 2;
        if !stays_scalar(function) && (vector <= scalar || scalar > 0 && !may_have_copy) {
            complaints.push(format!("{} has {scalar} scalar operations and {vector} on vectors", function.name));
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
    let is_arithmetic = |line: &str, types: [&str; 2]| {
        let opcode = line.split_whitespace().next().unwrap_or_default();
        ["vf", "vadd", "vsub", "vmul", "vdiv", "vsqrt", "vucomi", "vcmp"].iter().any(|start| opcode.starts_with(start))
            && types.iter().any(|end| opcode.ends_with(end))
    };
    let is_scalar = |line: &str| is_arithmetic(line, ["ss", "sd"]);
    for (driver, whole, half) in [("with_avx2", "%ymm", "%xmm"), ("with_avx512", "%zmm", "%zmm")] {
        let computes = |line: &str, is_tabulated: bool| {
            let is_packed = is_arithmetic(line, ["ps", "pd"]);
            // Reading a table takes vectors even beside a scalar loop.
            if is_tabulated {
                is_packed && (line.contains(whole) || line.contains(half))
            } else {
                line.contains(whole) && !line.starts_with("vmov")
            }
        };
        let stays_scalar =
            |function: &Function| driver == "with_avx2" && ["la::exp2f", "la::tanf"].contains(&function.name);
        let (computes, is_scalar, stays_scalar) = (&computes, &is_scalar, &stays_scalar);
        check(&assembly, Reading { driver, computes, is_scalar, is_call: is_x86_call, stays_scalar, emulating: &[] });
    }
}

#[test]
fn aarch64_slices_use_neon() {
    let assembly = assembly("aarch64-assembly", Some("aarch64-unknown-linux-gnu"), &["-Zmerge-functions=disabled"]);
    let reading = Reading {
        driver: "8Dispatch12with_",
        computes: &|line, is_tabulated| {
            // Reading a table takes vectors even beside a scalar loop.
            let is_arithmetic = ["fml", "fmul", "fadd", "fsub"].iter().any(|start| line.starts_with(start));
            (line.contains(".4s") || line.contains(".2d")) && (is_arithmetic || !is_tabulated)
        },
        is_scalar: &|line| line.starts_with("fmadd") || line.starts_with("fmsub"),
        is_call: is_aarch64_call,
        stays_scalar: &|_| false,
        emulating: &["la::tanf"],
    };
    check(&assembly, reading);
}
