//! The slice functions lean on the optimiser, so their assembly is read.

use device_host::{Function, Group, Kind, catalogue};

use crate::{assembly, functions};

/// The last part of the name. `lgamma_r` takes the loop of `lgamma`, and `frsqrt_rn` that of `rsqrtf`.
fn loop_name(function: &Function) -> &str {
    match function.name {
        "frsqrt_rn" => "rsqrtf",
        "lgammaf_r" => "lgammaf",
        "lgamma_r" => "lgamma",
        name => name.rsplit("::").next().unwrap_or_default(),
    }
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

/// Whether a symbol is of the right one among the modules that repeat a name.
fn is_in_module(symbol: &str, function: &Function) -> bool {
    let modules = [("6native", "native::"), ("3ftz", "ftz::"), ("4fp16", "fp16::")];
    let is_plain = symbol.contains("4Each");
    let told = &modules[..if is_plain { 3 } else { 2 }];
    told.iter().all(|(mangled, path)| symbol.contains(mangled) == function.name.contains(path))
}

/// Whether a symbol is a function's plain loop from slices to slices.
fn is_plain_loop(symbol: &str, function: &Function) -> bool {
    let (name, format) = loop_name(function).split_once('<').unwrap_or((loop_name(function), ""));
    let is_named = [format!("{}{name}3Own", name.len()), format!("declared{}{name}", name.len())];
    symbol.contains("4Each")
        && !symbol.contains("8in_place")
        && is_named.iter().any(|part| symbol.contains(part))
        && (format.is_empty() || symbol.contains("4bf16") == (format == "bf16>"))
        && is_in_module(symbol, function)
}

/// These have loops of their own: of the processor's conversions, or shared with the minifloats.
const OWN_LOOPS: [&str; 7] = [
    "float2half_rn",
    "float2bfloat16_rn",
    "float2bfloat16",
    "half2float",
    "bfloat162float",
    "float2half_rs",
    "float2bfloat16_rs",
];

/// No vector unit has a product of 128 bits.
const WIDE_PRODUCTS: [&str; 2] = ["mul64hi", "umul64hi"];

/// How to read one instruction set.
struct Reading<'a> {
    /// What the symbol of a slice's common path contains.
    driver: &'a str,
    /// Whether a line is arithmetic on whole vectors, or on half of one for a function that reads a table.
    computes: &'a dyn Fn(&str, bool) -> bool,
    /// Whether a line works on vectors, though they may be short for the sake of a wider type.
    has_vectors: &'a dyn Fn(&str) -> bool,
    is_scalar: &'a dyn Fn(&str) -> bool,
    is_call: fn(&str) -> bool,
    /// The functions for which it has no vector instruction.
    stays_scalar: &'a dyn Fn(&Function) -> bool,
}

fn complaints(assembly: &str, reading: Reading<'_>) -> Vec<String> {
    let Reading { driver, computes, has_vectors, is_scalar, is_call, stays_scalar } = reading;
    let functions = functions(assembly);
    let mut complaints = Vec::new();
    for function in catalogue::all().iter().filter(|function| function.slice.is_some()) {
        if OWN_LOOPS.contains(&function.name) {
            continue;
        }
        let plain = functions.iter().find(|(symbol, _)| symbol.contains(driver) && is_plain_loop(symbol, function));
        if let Some((_, body)) = plain {
            // Every such loop has a scalar copy, for its last elements.
            if !stays_scalar(function) && !body.iter().any(|line| has_vectors(line)) {
                complaints.push(format!("{} has no vectors", function.name));
            }
            let call = body.iter().find(|line| is_call(line) && !is_expected_call(line));
            complaints.extend(call.map(|line| format!("{}: {line}", function.name)));
            continue;
        }
        let parts = mangled_parts(function);
        let loop_of = |tier: Group| {
            let is_loop = |symbol: &str| {
                [driver, "CommonPath"].iter().all(|part| symbol.contains(part))
                    && parts.iter().all(|part| symbol.contains(part))
                    && symbol.contains("la8declared") == tier.is_low_accuracy()
                    && is_in_module(symbol, function)
                    && symbol.contains("2cr8formulas") == (tier == Group::Cr)
            };
            functions.iter().find(|(symbol, _)| is_loop(symbol))
        };
        // A tier may stand for the default function.
        let tiers = [function.group(), Group::Elementary];
        let Some((_, body)) = tiers.into_iter().find_map(loop_of) else {
            complaints.push(format!("{} has no loop", function.name));
            continue;
        };
        let call = body.iter().find(|line| is_call(line) && !is_expected_call(line));
        complaints.extend(call.map(|line| format!("{}: {line}", function.name)));
        let scalar = body.iter().filter(|line| is_scalar(line)).count();
        let reads_table = function.is_tabulated;
        let vector = body.iter().filter(|line| computes(line, reads_table)).count();
        // LLVM adds a scalar copy of the loop if it cannot tell that an output overlaps nothing.
        let may_have_copy = reads_table || function.results.len() == 2;
        if !stays_scalar(function) && (vector <= scalar || scalar > 0 && !may_have_copy) {
            complaints.push(format!("{} has {scalar} scalar operations and {vector} on vectors", function.name));
        }
    }
    complaints.iter().map(|complaint| format!("{driver}: {complaint}\n")).collect()
}

/// Rare elements go out of line, as may the splitting of the slices for them; blocks are copied; bounds are checked.
fn is_expected_call(line: &str) -> bool {
    let rare = ["run_element", "run_whole", "6finish", "6blocks", "extreme_fma", "FusedWithError"];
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
    let mut found = Vec::new();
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
        // AVX2 converts no integer of 64 bits.
        let converts_long = |function: &Function| {
            let mut kinds = function.arguments.iter().chain(function.results);
            function.group() == Group::Convert && kinds.any(|kind| matches!(kind, Kind::I64 | Kind::U64))
        };
        let stays_scalar = |function: &Function| {
            WIDE_PRODUCTS.contains(&function.name) || driver == "with_avx2" && converts_long(function)
        };
        let (computes, is_scalar, stays_scalar) = (&computes, &is_scalar, &stays_scalar);
        let has_vectors =
            &|line: &str| ["%ymm", "%zmm", "vcvtpd2psy", "vshufps"].iter().any(|part| line.contains(part));
        found.extend(complaints(
            &assembly,
            Reading { driver, computes, has_vectors, is_scalar, is_call: is_x86_call, stays_scalar },
        ));
    }
    assert!(found.is_empty(), "{}", found.concat());
}

#[test]
fn aarch64_slices_use_neon() {
    let assembly = assembly("aarch64-assembly", Some("aarch64-unknown-linux-gnu"), &["-Zmerge-functions=disabled"]);
    let reading = Reading {
        driver: "8Dispatch12with_",
        computes: &|line, is_tabulated| {
            // Reading a table takes vectors even beside a scalar loop.
            let is_arithmetic = ["fml", "fmul", "fadd", "fsub", "mla"].iter().any(|start| line.starts_with(start));
            (line.contains(".4s") || line.contains(".2d")) && (is_arithmetic || !is_tabulated)
        },
        is_scalar: &|line| line.starts_with("fmadd") || line.starts_with("fmsub"),
        is_call: is_aarch64_call,
        // NEON would round a long integer twice on its way to `f32`.
        stays_scalar: &|function| {
            [WIDE_PRODUCTS, ["ll2float_rn", "ull2float_rn"]].as_flattened().contains(&function.name)
        },
        has_vectors: &|line| [".2d", ".4s", ".8h", ".16b"].iter().any(|lanes| line.contains(lanes)),
    };
    let found = complaints(&assembly, reading);
    assert!(found.is_empty(), "{}", found.concat());
}
