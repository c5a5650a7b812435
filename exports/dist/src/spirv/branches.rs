//! Intel's compiler vectorises across work-items, and runs a short rare path for all of them under a mask, unless
//! `llvm.expect` says that it is rare. `icpx` passes that on. The modules lose it, since it needs an extension.

use std::collections::HashSet;

use regex::Captures;

use crate::text::{NAME, regex};

/// Replaces each call of `imf_enter_rare_path` by a hint on the branches to its block.
pub(super) fn hint(ir: &str) -> String {
    let (label, mark) = (regex(&format!("^({NAME}):")), regex(r"^  .*call void @imf_enter_rare_path\(\).*\n"));
    let branch = regex(&format!("^  br i1 ([^,]+), label %({NAME}), label %({NAME})"));
    let functions = ir.split_inclusive("\n}\n").map(|function| {
        let (mut rare, mut block) = (HashSet::new(), "");
        for line in function.split_inclusive('\n') {
            block = label.captures(line).and_then(|found| found.get(1)).map_or(block, |name| name.as_str());
            rare.extend(mark.is_match(line).then_some(block));
        }
        let hinted = branch.replace_all(function, |found: &Captures| {
            let (line, [condition, yes, no]) = found.extract();
            if rare.contains(yes) == rare.contains(no) {
                return line.to_owned();
            }
            let (name, usual) = (format!("%usual.{}", found.get(0).map_or(0, |whole| whole.start())), rare.contains(no));
            format!("  {name} = call i1 @llvm.expect.i1(i1 {condition}, i1 {usual})\n  br i1 {name}, label %{yes}, label %{no}")
        });
        mark.replace_all(&hinted, "").into_owned()
    });
    functions.collect()
}
