//! AMD GPUs. None is at hand, so every function is compiled and its assembly read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use crate::{output, probes_in, work};

pub const PROCESSORS: [&str; 2] = ["gfx942", "gfx1100"];

/// Every scalar function and all that it calls, for each processor.
pub static LISTINGS: LazyLock<[Listing; 2]> = LazyLock::new(|| PROCESSORS.map(Listing::of_imf));

/// One module's assembly.
pub struct Listing {
    text: String,
    /// The instructions of each symbol.
    functions: BTreeMap<String, Vec<String>>,
}

impl Listing {
    fn of_imf(processor: &str) -> Self {
        let file = work(processor).join("functions.s");
        let flags = format!("-Ctarget-cpu={processor} -Zmerge-functions=disabled");
        let mut cargo = probes_in("imf-scalar-probes", "rustc", processor, Some("amdgcn-amd-amdhsa"), &flags);
        cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_PROFILE_RELEASE_LTO", "fat");
        cargo.args(["--features=functions", "--crate-type=staticlib", "--", "-Ccodegen-units=1"]);
        output(cargo.arg(format!("--emit=asm={}", file.display())));
        Self::parse(fs::read_to_string(file).unwrap())
    }

    pub fn parse(text: String) -> Self {
        let code = text.split(".amdgpu_metadata").next().unwrap_or_default();
        let code: Vec<_> = code.lines().map(|line| line.split(';').next().unwrap_or_default().trim_end()).collect();
        let code = code.join("\n");
        let own = |(symbol, lines): (&str, Vec<&str>)| {
            (symbol.to_owned(), lines.into_iter().filter(|line| !line.is_empty()).map(str::to_owned).collect())
        };
        Self { functions: crate::functions(&code).into_iter().map(own).collect(), text }
    }

    /// The symbol, and every function that it may call.
    fn reached<'a>(&'a self, symbol: &'a str) -> BTreeSet<&'a str> {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![symbol]);
        while let Some(symbol) = pending.pop() {
            if reached.insert(symbol) {
                pending.extend(self.body(symbol).iter().filter_map(|line| named(line)).filter(|name| self.has(name)));
            }
        }
        reached
    }

    fn has(&self, symbol: &str) -> bool {
        self.functions.contains_key(symbol)
    }

    fn body(&self, symbol: &str) -> &[String] {
        self.functions.get(symbol).unwrap_or_else(|| panic!("no function is {symbol}"))
    }

    /// The instructions on all of a function's paths, with its callees'.
    pub fn instructions(&self, symbol: &str) -> Vec<&str> {
        let bodies = self.reached(symbol).into_iter().map(|symbol| &self.functions[symbol]);
        bodies.flatten().map(String::as_str).collect()
    }

    /// The opcodes of a function's vector instructions but for moves, without the suffix that names their encoding.
    fn arithmetic(&self, function: &str) -> Vec<&str> {
        let opcodes = self.instructions(&format!("imf_{function}")).into_iter().map(opcode);
        opcodes.filter(|opcode| opcode.starts_with("v_") && !opcode.contains("_mov_")).collect()
    }

    /// What could change a result, or shows an emulation.
    fn complaints(&self) -> Vec<String> {
        let mut complaints = Vec::new();
        for (symbol, body) in &self.functions {
            for line in body {
                let is_missing = |name: &str| !name.starts_with(".L") && !self.has(name);
                let is_emulation = named(line).is_some_and(|name| name.contains("8software") || is_missing(name));
                if is_emulation || is_inexact(line) {
                    complaints.push(format!("{symbol}: {line}"));
                }
            }
        }
        complaints
    }
}

fn opcode(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default().trim_end_matches("_e32").trim_end_matches("_e64")
}

/// The function or table whose address the instruction takes.
fn named(line: &str) -> Option<&str> {
    line.split_once('@')?.0.rsplit(' ').next()
}

/// Whether an instruction flushes, skips a rounding, estimates its final result or may keep the sign of a clamped zero.
fn is_inexact(line: &str) -> bool {
    let opcode = opcode(line);
    let is_float = ["_f16", "_f32", "_f64"].iter().any(|format| opcode.contains(format));
    let kinds = ["v_mad", "v_mac", "legacy", "dx9", "mixlo", "mixhi", "v_dot", "v_rcp_f16", "v_rsq_f16", "v_sqrt_f16"];
    let modifiers = [" clamp", " mul:", " div:"];
    opcode == "s_denorm_mode"
        || opcode.starts_with("s_setreg")
        || is_float && (kinds.iter().any(|kind| opcode.contains(kind)) || modifiers.iter().any(|m| line.contains(m)))
}

#[test]
fn nothing_is_emulated_by_a_call_or_rounded_otherwise() {
    for listing in &*LISTINGS {
        assert!(listing.functions.keys().filter(|symbol| symbol.starts_with("imf_")).count() > 900);
        assert_eq!(listing.complaints(), [] as [String; 0]);
    }
}

#[test]
fn planted_faults_are_found() {
    for fault in [
        "v_mad_f32 v0, v0, v1, v2",
        "v_fma_mixlo_f16 v0, v0, v1, v2",
        "v_sqrt_f16_e32 v0, v0",
        "v_add_f16_e64 v0, v0, v1 clamp",
        "s_denorm_mode 12",
        "s_add_u32 s0, s0, fmaf@gotpcrel32@lo+4",
        "s_add_u32 s0, s0, _RN8software7fma_f64@rel32@lo+4",
    ] {
        let text = format!("_RN8software7fma_f64:\nimf_f: ; @imf_f\n\tv_mad_u32_u24 v0, v0, v1, v2\n\t{fault}\n");
        assert_eq!(Listing::parse(text).complaints(), [format!("imf_f: {fault}")]);
    }
}

#[test]
fn kernels_keep_subnormals_and_round_to_nearest() {
    for listing in &*LISTINGS {
        for mode in ["denorm_mode_32 3", "denorm_mode_16_64 3", "round_mode_32 0", "round_mode_16_64 0"] {
            assert!(listing.text.contains(&format!(".amdhsa_float_{mode}\n")), "{mode}");
        }
    }
}

#[test]
fn expf_is_short_and_has_no_f64() {
    for listing in &*LISTINGS {
        assert_eq!(listing.instructions("imf_expf").iter().find(|line| line.contains("f64")), None);
    }
    let instructions = LISTINGS[0].instructions("imf_expf");
    assert!(instructions.len() <= 60, "{instructions:#?}");
}

#[test]
fn exact_operations_are_their_instructions() {
    let mut expected = vec![("half2float".to_owned(), "v_cvt_f32_f16".to_owned())];
    expected.push(("float2half_rn".to_owned(), "v_cvt_f16_f32".to_owned()));
    for (name, opcode) in [("ceil", "ceil"), ("floor", "floor"), ("trunc", "trunc"), ("rint", "rndne"), ("fma", "fma")]
    {
        let forms = [(format!("{name}f"), "f32"), (name.to_owned(), "f64"), (format!("fp16_h{name}_f16"), "f16")];
        expected.extend(forms.map(|(function, format)| (function, format!("v_{opcode}_{format}"))));
    }
    for name in ["add", "mul"] {
        expected.push((format!("f{name}_rn"), format!("v_{name}_f32")));
        expected.push((format!("d{name}_rn"), format!("v_{name}_f64")));
        expected.push((format!("fp16_h{name}_f16"), format!("v_{name}_f16")));
    }
    for (name, opcode) in [("add", "add"), ("sub", "add"), ("mul", "mul"), ("fma", "fma")] {
        expected.push((format!("fp16_h{name}2_f16"), format!("v_pk_{opcode}_f16")));
    }
    for listing in &*LISTINGS {
        for (function, opcode) in &expected {
            assert_eq!(listing.arithmetic(function).join(" ").replace("fmac", "fma"), *opcode, "{function}");
        }
    }
}

/// The maximum of an operand with itself quiets it.
#[test]
fn extrema_quiet_both_operands() {
    for listing in &*LISTINGS {
        for (function, format) in [("fminf", "f32"), ("fmin", "f64"), ("fp16_hmin_f16", "f16")] {
            let found = listing.instructions(&format!("imf_{function}")).join("\n");
            let counts = ["max", "min"].map(|name| found.matches(&format!("_{name}_{format}")).count());
            assert_eq!(counts, [2, 1], "{found}");
        }
    }
}

#[test]
fn square_roots_start_from_the_hardwares_estimate() {
    for listing in &*LISTINGS {
        assert!(listing.arithmetic("sqrtf").contains(&"v_sqrt_f32"));
        assert!(listing.arithmetic("sqrt").contains(&"v_rsq_f64"));
    }
}

#[test]
fn the_callers_arithmetic_is_not_fused_with_ours() {
    for listing in &*LISTINGS {
        assert_eq!(listing.arithmetic("own_product_then_sum"), ["v_mul_f32", "v_add_f32"]);
        assert_eq!(listing.arithmetic("product_then_own_sum"), ["v_mul_f32", "v_add_f32"]);
    }
}
