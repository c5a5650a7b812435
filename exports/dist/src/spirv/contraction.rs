//! A device may fuse a product with a sum, unless each kernel says otherwise. It may not fuse an `fma`, so every product
//! that reaches a sum becomes one, with an addend of -0.
//!
//! The sums and the other products must stay: Intel's compiler turns such an `fma` back into an operation that it may
//! fuse, with another of that kind or with the caller's.

use std::collections::{HashMap, HashSet};

use regex::Captures;

use crate::text::{NAME, regex};

pub(super) fn forbid(ir: &str) -> String {
    let value = regex(&format!("%{NAME}"));
    let passing = regex(r"^  (%[^ ]+) = (?:(fadd|fsub)|fneg|phi|select|freeze|bitcast|(?:insert|extract)value) (.*)");
    let product = regex(r"^  (%[^ ]+) = fmul (?:nnan |ninf |nsz )*(float|double) (.*), (.*)");
    let functions = ir.split_inclusive("\n}\n").map(|function| {
        let (mut pending, mut sources, mut summed) = (Vec::new(), HashMap::new(), HashSet::new());
        for line in passing.captures_iter(function) {
            let [name, operands] = [1, 3].map(|group| line.get(group).map_or("", |found| found.as_str()));
            let operands = Vec::from_iter(value.find_iter(operands).map(|operand| operand.as_str()));
            if line.get(2).is_some() {
                pending.extend(operands);
            } else {
                sources.insert(name, operands);
            }
        }
        while let Some(name) = pending.pop() {
            summed.insert(name);
            pending.extend(sources.remove(name).unwrap_or_default());
        }
        product.replace_all(function, |found: &Captures| {
            let (line, [name, ty, a, b]) = found.extract();
            let fma = format!("@_Z15__spirv_ocl_fma{}", ty[..1].repeat(3));
            if summed.contains(name) {
                format!("  {name} = call {ty} {fma}({ty} {a}, {ty} {b}, {ty} -0.0)")
            } else {
                line.into()
            }
        })
    });
    functions.collect()
}
