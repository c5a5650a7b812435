//! From rustc's IR for `nvptx64` to LLVM 19's for `spir64`.

use anyhow::{Result, bail};
use regex::Captures;

use super::{branches, contraction};
use crate::dialect;
use crate::text::{NAME, regex, replace};

pub(super) const TARGET: &str = "target triple = \"spir64-unknown-unknown\"\ntarget datalayout = \"e-i64:64-v16:16-\
    v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1\"\n";

/// SYCL's pointers are in the generic address space.
pub(super) const POINTER: &str = "ptr addrspace(4)";

const FMA: &str = "declare spir_func double @_Z15__spirv_ocl_fmaddd(double, double, double) nounwind readnone\n";

pub(super) fn lower(ir: &str) -> Result<String> {
    let mut ir = ir.to_owned();
    let tables = dialect::take_tables(&mut ir);
    dialect::drop_hints(&mut ir);
    refuse_what_is_open(&ir)?;
    replace(&mut ir, "^(source_filename|target |declare .*@imf_(estimate_|enter_rare_path)).*", "");
    replace(&mut ir, r"^(define .*@imf_.*) \{$", "$1 alwaysinline {");
    define_intrinsics(&mut ir);
    let mut ir = contraction::forbid(&branches::hint(&ir));
    make_pairs_vectors(&mut ir);
    make_pointers_generic(&mut ir);
    ir = ir.replace(" fastcc ", " ");
    replace(
        &mut ir,
        r"(^define (?:internal |dso_local )*|^declare |(?:=|^ ) (?:tail )?call )([^@\n]*@)(llvm\.)?",
        |found: &Captures| {
            if found.get(3).is_some() { found[0].to_owned() } else { format!("{}spir_func {}", &found[1], &found[2]) }
        },
    );
    Ok(format!("source_filename = \"imf\"\n{TARGET}{ir}{tables}{FMA}"))
}

/// The target corrects each estimate. Plain Rust may have gone round it.
fn refuse_what_is_open(ir: &str) -> Result<()> {
    let open =
        regex(r"= fdiv [a-z ]*float .*|= frem .*|call .*@llvm\.(sqrt\.f32|fmuladd).*|call .* asm .*|[ (]i128 .*");
    let Some(found) = open.find(ir) else { return Ok(()) };
    let head = regex(&format!("^define [^@]*@({NAME})"));
    let function = head.captures_iter(&ir[..found.start()]).last().map(|head| head[1].to_owned());
    bail!("{} has `{}`, which OpenCL lacks or need not round correctly", function.unwrap_or_default(), found.as_str())
}

/// Intel's translator gets `llvm.is.fpclass` wrong for negative subnormals, and others are newer than it. It does know
/// the funnel shifts, which the dialect would write in PTX.
fn define_intrinsics(ir: &mut String) {
    *ir = ir.replace("@llvm.fsh", "@kept.fsh");
    dialect::intrinsics::define(ir);
    *ir = ir.replace("@kept.fsh", "@llvm.fsh");
    replace(ir, r"(?:tail )?call [a-z ]*i1 @llvm\.bitreverse\.i1\(i1 (.*)\).*", "or i1 $1, false");
}

/// Intel's vectoriser crashes on a structure of two floats.
fn make_pairs_vectors(ir: &mut String) {
    replace(ir, r"\{ (?:float, float|(double), double) \}", |pair: &Captures| {
        if pair.get(1).is_some() { "<2 x double>" } else { "<2 x float>" }
    });
    replace(ir, r"\{ ((?:float|double) [^ ,]+, (?:float|double) [^ ,]+) \}", "<$1>");
    replace(ir, "= (insert|extract)value (<2 x .*), ([01])$", "= ${1}element $2, i32 $3");
}

fn make_pointers_generic(ir: &mut String) {
    replace(ir, r"(?-u)([ (])(?:ptr\b|i8\*)", format!("${{1}}{POINTER}"));
    let private = format!("  %private.$1 = alloca $2\n  %$1 = addrspacecast ptr %private.$1 to {POINTER}");
    replace(ir, "^  %([^ ]+) = alloca (.*)", private);
}
