//! The source keeps to its architecture: one boundary with the hardware, and arrows that point one way.

use std::fs;
use std::path::Path;

/// A part may name only itself and the parts before it.
const ORDER: &[&str] = &[
    "formats",
    "target",
    "arithmetic",
    "slice::blocks",
    "slice::lanes",
    "slice::pass",
    "slice::postponed",
    "slice::driver",
    "slice::each",
    "array",
    "declare",
    "dispatch",
    "native",
    "directed",
    "convert",
    "minifloat",
    "rounding",
    "ieee",
    "ftz",
    "integer",
    "packed",
    "exp",
    "log",
    "trig",
    "wide",
    "root",
    "erf",
    "gamma",
    "bessel",
    "nn",
    "stats",
    "cr",
    "complex",
    "team",
    "sum",
    "row",
    "reduce",
    "thread",
    "fp16",
    "slice::exact",
    "la",
    "generic",
    "pod",
    "num",
    "slice",
];

/// The place in [`ORDER`] of the part that a module path lies in.
fn rank(path: &str) -> Option<usize> {
    let is_in = |part: &&str| {
        path.strip_prefix(part).is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || "_(".contains(c)))
    };
    ORDER.iter().position(is_in)
}

/// What is wrong with the text of a module.
fn complaints(module: &str, text: &str) -> Vec<String> {
    let Some(own) = rank(module) else { return vec![format!("{module} has no place in the order")] };
    let mut complaints = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.starts_with("//") && !line.starts_with("#[doc")) {
        let reaches_hardware = ["target_arch", "target_feature", "asm!", "unsafe", "core::arch"];
        let is_promise = module == "pod" && line.starts_with("unsafe impl");
        if ORDER[own] != "target" && !is_promise && reaches_hardware.iter().any(|word| line.contains(word)) {
            complaints.push(format!("{module} goes round `target`: {line}"));
        }
        // An exported macro must name the public path of what it calls.
        if line
            .replace("$crate::thread::", "")
            .split("crate::")
            .skip(1)
            .any(|path| rank(path).is_some_and(|other| other > own))
        {
            complaints.push(format!("{module} uses a part above it: {line}"));
        }
    }
    complaints
}

fn complaints_in(folder: &Path, prefix: &str) -> Vec<String> {
    let of_entry = |path: &Path| {
        let module = format!("{prefix}{}", path.file_stem().unwrap().display());
        match module.as_str() {
            "lib" => Vec::new(),
            _ if path.is_dir() => complaints_in(path, &format!("{module}::")),
            _ => complaints(&module, &fs::read_to_string(path).unwrap()),
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| of_entry(&entry.unwrap().path())).collect()
}

#[test]
fn only_targets_reach_the_hardware_and_no_part_uses_one_above_it() {
    assert_eq!(complaints_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), ""), [] as [String; 0]);
}

#[test]
fn planted_faults_are_found() {
    let faults = [
        ("exp::tanh", "use crate::log::ln_normal;"),
        ("slice::driver", "use crate::slice::expf;"),
        ("arithmetic::real", "#[cfg(target_arch = \"x86_64\")]"),
        ("slice::blocks", "unsafe { *pointer }"),
        ("elsewhere::mod", ""),
    ];
    for (module, text) in faults {
        assert_eq!(complaints(module, text).len(), 1, "{module}: {text}");
    }
}
