//! Rewrites rustc's textual IR for the older LLVMs inside libNVVM. Inline assembly passes through untouched.
//!
//! This covers what the kernels contain, not all of LLVM: libNVVM names the line of anything else that it cannot read.

pub(crate) mod intrinsics;
mod pointers;

use std::collections::HashMap;
use std::fmt::Write;

use regex::Captures;

use crate::text::{NAME, regex, replace};

const VERSION: &str = "!nvvmir.version = !{!4000000}\n!4000000 = !{i32 2, i32 0}\n";

/// The only layout that the older dialect accepts.
const LAYOUT: &str = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-\
                      v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64";

/// For compute_100 and later.
pub fn llvm_21(ir: &str) -> String {
    let mut ir = ir.replace(" nocreateundeforpoison", "");
    replace(&mut ir, r#" "target-(cpu|features)"="[^"]*"|, target_mem[0-9]: [a-z]+"#, "");
    ir + VERSION
}

/// For the architectures before compute_100. Every later LLVM reads the bitcode of the result.
pub fn llvm_7(ir: &str) -> String {
    let mut ir = ir.to_owned();
    pointers::count_in_bytes(&mut ir);
    let tables = take_tables(&mut ir);
    drop_hints(&mut ir);
    replace(&mut ir, "^target datalayout.*", format!("target datalayout = \"{LAYOUT}\""));
    name_numbers(&mut ir);
    replace(&mut ir, "= fneg (?:nnan |ninf |nsz )*([a-z]+) ", "= fsub $1 -0.0, ");
    replace(&mut ir, "= freeze (.+) ([^ ]+)$", "= select i1 true, $1 $2, $1 $2");
    replace(&mut ir, " poison", " undef");
    intrinsics::define(&mut ir);
    pointers::give_types(&mut ir);
    annotate_kernels(&mut ir);
    ir + &tables + VERSION
}

/// LLVM 7 does not read numbered labels or parameters.
fn name_numbers(ir: &mut String) {
    // An entry block with no label has the number after the parameters'. A dropped hint leaves an empty line.
    let numbered = regex("%[0-9]+[,)]");
    replace(ir, r"^(define .*)\n+  ", |head: &Captures| {
        format!("{}\n{}:\n  ", &head[1], numbered.find_iter(&head[1]).count())
    });
    replace(ir, "%([0-9]+)", "%n.$1");
    replace(ir, "^([0-9]+):", "n.$1:");
}

/// Removes the metadata, attributes and flags that only tell the optimiser more, except what is pure and what is inlined.
pub(crate) fn drop_hints(ir: &mut String) {
    replace(ir, r"^[!;].*|, ![a-z_.]+ ![0-9]+|^.*@llvm\.(lifetime|assume|experimental\.noalias).*", "");
    replace(ir, "^(attributes #[0-9]+) = (.*)", |group: &Captures| {
        let kept = [
            (" memory(none)", " readnone"),
            (" noinline", " noinline"),
            (" cold", " cold"),
            (" alwaysinline", " alwaysinline"),
            (" inlinehint", " inlinehint"),
        ];
        let kept = String::from_iter(kept.iter().filter(|(new, _)| group[2].contains(new)).map(|(_, old)| *old));
        format!("{} = {{ nounwind{kept} }}", &group[1])
    });
    replace(ir, r" (captures|range|nofpclass|sret)\([^)]*\)| initializes\(\(.*?\)\)", "");
    replace(
        ir,
        r"(?-u) (noundef|immarg|nneg|disjoint|samesign|writeonly|nofree|writable|dead_on_unwind|dead_on_return)\b",
        "",
    );
    replace(ir, "(= (?:phi|select|fpext|fptrunc))( (?:nnan|ninf|nsz))+", "$1");
    replace(ir, "(trunc|getelementptr|inbounds)( nuw| nsw| nusw)+", "$1");
}

/// Takes out the constants, whose bytes could look like code, and returns them placed in global memory. Their uses become
/// casts to a generic `i8*`.
pub(crate) fn take_tables(ir: &mut String) -> String {
    let (mut definitions, mut casts) = (String::new(), HashMap::new());
    replace(
        ir,
        &format!(r"^@({NAME}) = [a-z_ ]*(constant|global) (\[[0-9]+ x [a-z0-9]+\]|<\{{[^}}]*\}}>)(.*)"),
        |table: &Captures| {
            let ((_, [name, kind, ty, contents]), index) = (table.extract(), casts.len());
            writeln!(definitions, "@imf_table_{index} = internal addrspace(1) {kind} {ty}{contents}").unwrap();
            let ty = ty.replace("ptr", "i8*");
            let bytes = format!("bitcast ({ty} addrspace(1)* @imf_table_{index} to i8 addrspace(1)*)");
            casts.insert(name.to_owned(), format!("addrspacecast (i8 addrspace(1)* {bytes} to i8*)"));
            ""
        },
    );
    let cast = |name: &Captures| casts.get(&name[1]).map_or(&name[0], |cast| cast).to_owned();
    replace(ir, &format!("@({NAME})"), cast);
    // A constant may point at another.
    replace(&mut definitions, &format!(r#"c"[^"]*"|(?-u:\bptr\b)|@({NAME})"#), |found: &Captures| match &found[0] {
        "ptr" => "i8*".to_owned(),
        bytes if bytes.starts_with('c') => bytes.to_owned(),
        _ => cast(found),
    });
    definitions
}

/// Marks the kernels by metadata instead of a calling convention.
fn annotate_kernels(ir: &mut String) {
    let (mut annotations, parameter_name) = (String::new(), regex(&format!(" (readonly |readnone )?%{NAME}")));
    for (index, kernel) in regex(&format!(r"^define ptx_kernel void (@{NAME})(\(.*\))")).captures_iter(ir).enumerate() {
        let (name, types) = (&kernel[1], parameter_name.replace_all(&kernel[2], ""));
        writeln!(annotations, "!nvvm.annotations = !{{!{index}}}").unwrap();
        writeln!(annotations, "!{index} = !{{void {types}* {name}, !\"kernel\", i32 1}}").unwrap();
    }
    *ir = ir.replace("define ptx_kernel", "define") + &annotations;
}
