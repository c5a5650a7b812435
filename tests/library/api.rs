//! The catalogue is the whole public API.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use device_host::{Function, Group, Kind, catalogue};
use walkdir::WalkDir;

/// What `rows` and `sum` test.
const OF_ROWS: [&str; 12] = [
    "sum",
    "dot",
    "least",
    "greatest",
    "argmax",
    "mean",
    "mean_square",
    "variance",
    "mean_and_variance",
    "log_sum_exp",
    "softmax",
    "in_place::softmax",
];

/// The path of each public function, from the pages that rustdoc writes.
fn public_functions() -> BTreeSet<String> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("api");
    let mut cargo = Command::new(env!("CARGO"));
    assert!(
        cargo
            .args(["doc", "--quiet", "--no-deps", "-p", "imf-math", "--features", "complex", "--target-dir"])
            .arg(&target)
            .status()
            .unwrap()
            .success()
    );
    let root = target.join("doc/imf");
    let function = |page: &Path| {
        let name = page.file_stem()?.to_str()?.strip_prefix("fn.")?;
        // A redirect stands where a re-exported function was defined.
        let is_redirect = std::fs::read_to_string(page).unwrap().contains("http-equiv=\"refresh\"");
        let path = page.parent()?.strip_prefix(&root).ok()?.join(name);
        (!is_redirect).then(|| path.to_string_lossy().replace('/', "::"))
    };
    WalkDir::new(&root).into_iter().filter_map(|entry| function(entry.unwrap().path())).collect()
}

fn path(function: &Function) -> &str {
    function.name.split('<').next().unwrap()
}

#[test]
fn no_public_function_is_missing_from_the_catalogue() {
    let mut listed = BTreeSet::new();
    for function in catalogue::all() {
        listed.insert(path(function).to_owned());
        listed.extend(function.slice.map(|_| format!("slice::{}", path(function))));
        listed.extend(function.in_place.map(|_| format!("slice::in_place::{}", path(function))));
    }
    // These have tests of their own: they compute nothing, or wrap functions of the catalogue.
    let elsewhere = |name: &&String| {
        let conversion = name.strip_prefix("slice::").and_then(|name| catalogue::find(name).ok());
        ["dispatch::", "generic::", "reduce::", "thread::"].iter().any(|module| name.starts_with(module))
            || name.strip_prefix("slice::").is_some_and(|name| OF_ROWS.contains(&name))
            || name.strip_prefix("slice::").is_some_and(|name| name.starts_with("complex::") && listed.contains(name))
            || name.starts_with("slice::") && name.contains("_minifloat")
            || conversion.is_some_and(|function| [Group::Convert, Group::Minifloat].contains(&function.group()))
    };
    let public = public_functions();
    assert!(public.contains("native::ftz::exp2") && public.contains("slice::expf"));
    assert!(public.contains("complex::exp") && public.contains("thread::barrier"));
    assert_eq!(public.difference(&listed).filter(|name| !elsewhere(name)).collect::<Vec<_>>(), [] as [&String; 0]);
}

#[test]
fn the_high_accuracy_tier_is_the_default_one() {
    assert_eq!(std::any::type_name_of_val(&imf::ha::expf), std::any::type_name_of_val(&imf::expf));
    assert_eq!(std::any::type_name_of_val(&imf::ha::tgamma), std::any::type_name_of_val(&imf::tgamma));
}

/// Why a row has no slice form under its own name. `imf::slice` tells users the same.
fn reason_for_no_slice(function: &Function) -> Option<&'static str> {
    let (name, kinds) = (function.name, [function.arguments, function.results].concat());
    Some(match function.group() {
        _ if function.arguments.is_empty() => "it has no argument",
        _ if function.takes_slice => "it takes a slice already",
        _ if kinds.iter().any(|kind| matches!(kind, Kind::F16x2 | Kind::Bf16x2)) => "pairs are a slice of their lanes",
        Group::Convert if name.contains("_as_") => "a cast of the slice does it",
        Group::Convert if name.ends_with("char_rz") => "its slice form has bytes, which a row lacks",
        Group::Complex => "its slice form has whole complex numbers",
        Group::Minifloat if name.contains("::") => "its slice form is generic over the format",
        Group::Special if ["jn", "jnf", "yn", "ynf"].contains(&name) => "each element takes its own number of steps",
        _ => return None,
    })
}

#[test]
fn every_function_has_a_slice_form_or_a_reason() {
    crate::check_each(|function| match (function.slice, reason_for_no_slice(function)) {
        (None, None) => Some(format!("{} has neither", function.name)),
        (Some(_), Some(reason)) => Some(format!("{} has a slice form, though {reason}", function.name)),
        _ => None,
    });
}
