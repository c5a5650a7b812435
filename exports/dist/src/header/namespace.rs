//! C++'s `namespace imf`, where a function has one name for all its formats.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use imf_catalogue::{Group, Kind};
use regex::Regex;

use super::{c_type, parameter_type};
use crate::export::{Export, Parameter, Shape};
use crate::text::regex;

/// Each 16-bit format and pair, and what stands before a function's name in `imf::fp16`.
const NARROW: [(Kind, &str); 4] = [(Kind::F16, "h"), (Kind::Bf16, "h"), (Kind::F16x2, "h2"), (Kind::Bf16x2, "h2")];

/// The `f` of `expf`, `lgammaf_r` and `fmaf_ieee_rn`.
static SINGLE_SUFFIX: LazyLock<Regex> = LazyLock::new(|| regex("f((?:_ieee)?(?:_r[nzud]?)?)$"));

/// The paths whose promise a second rounding would break.
static ROUNDED_ONCE: LazyLock<Regex> = LazyLock::new(|| regex("::(cr|ftz)::|_r[nzud]$"));

/// The path that reaches an export in C++: `imf::cr::exp` for `cr::expf`. Conversions and functions of integers have none,
/// since their names are all that tells their types.
pub fn cpp_path(export: &Export) -> Option<String> {
    let format = format_of(export).filter(|_| !matches!(export.group, Group::Convert | Group::Minifloat))?;
    let path = match (export.name.split_once('<'), format) {
        (Some((generic, _)), _) => generic.into(),
        (None, Kind::F32) => SINGLE_SUFFIX.replace(export.name, "$1"),
        (None, Kind::F16) => export.name.trim_end_matches("f16").into(),
        (None, Kind::Bf16) => export.name.trim_end_matches("bf16").into(),
        (None, _) => export.name.into(),
    };
    Some(format!("imf::{path}"))
}

/// The type that a kind has in `namespace imf`.
pub fn cpp_type(kind: Kind) -> &'static str {
    match kind {
        Kind::F16 => "__half",
        Kind::Bf16 => "__nv_bfloat16",
        Kind::F16x2 => "__half2",
        Kind::Bf16x2 => "__nv_bfloat162",
        _ => c_type(kind),
    }
}

fn is_narrow(kind: Kind) -> bool {
    NARROW.iter().any(|&(narrow, _)| narrow == kind)
}

/// The kind of an export's first float argument.
fn format_of(export: &Export) -> Option<Kind> {
    export.arguments.iter().copied().find(|&kind| is_narrow(kind) || matches!(kind, Kind::F32 | Kind::F64))
}

/// A kind of the function for `f32`, as it is in the function for another format.
fn in_format(kind: Kind, format: Kind) -> Kind {
    if kind == Kind::F32 { format } else { kind }
}

type Functions<'a> = BTreeMap<String, Vec<&'a Export>>;

/// The lines of every namespace.
pub(super) fn overloads(exports: &[&Export]) -> String {
    let mut functions = Functions::new();
    for (path, export) in exports.iter().filter_map(|&export| Some((cpp_path(export)?, export))) {
        functions.entry(path).or_default().push(export);
    }
    let mut namespaces = BTreeMap::<_, String>::new();
    for (path, own) in &functions {
        let (namespace, name) = path.rsplit_once("::").expect("a path begins with imf::");
        let lines = namespaces.entry(namespace).or_default();
        lines.extend(own.iter().map(|export| direct(name, export)));
        let of_format = |format| own.iter().find(|export| format_of(export) == Some(format));
        let Some(single) = of_format(Kind::F32) else { continue };
        if of_format(Kind::F64).is_none() {
            *lines += &format!("IMF_NOT_FOR_DOUBLE({name}, {})\n", parameters(single, Kind::F64));
        }
        for (format, prefix) in NARROW.into_iter().filter(|&(format, _)| of_format(format).is_none()) {
            let cudas = functions.get(&format!("{namespace}::fp16::{prefix}{name}"));
            if let Some(twin) = cudas.into_iter().flatten().find(|twin| is_twin(twin, single, format)) {
                *lines += &direct(name, twin);
            } else if format.width() == 16 && single.shape != Shape::Vector && !ROUNDED_ONCE.is_match(path) {
                *lines += &through_single(name, single, format);
            }
        }
    }
    let nested = |(namespace, lines): (&str, String)| {
        let opening = Vec::from_iter(namespace.split("::").map(|name| format!("namespace {name} {{")));
        format!("\n{}\n{lines}{}\n", opening.join(" "), "}".repeat(opening.len()))
    };
    namespaces.into_iter().map(nested).collect()
}

/// Whether `twin` has the type of `single`, but in this format.
fn is_twin(twin: &Export, single: &Export, format: Kind) -> bool {
    let agree = |twins: &[Kind], singles: &[Kind]| {
        singles.iter().map(|&kind| in_format(kind, format)).eq(twins.iter().copied())
    };
    agree(twin.arguments, single.arguments) && agree(twin.results, single.results)
}

/// An export's parameters `a`, `b`..., with `format` in place of `f32`.
fn parameters(export: &Export, format: Kind) -> String {
    let declare =
        |(name, parameter)| format!("{} {name}", parameter_type(parameter, |kind| cpp_type(in_format(kind, format))));
    format!("({})", Vec::from_iter(('a'..).zip(export.prototype().parameters).map(declare)).join(", "))
}

/// A call of an export, with what `pass` makes of each parameter.
fn call(export: &Export, pass: impl Fn(char, Parameter) -> String) -> String {
    let prototype = export.prototype();
    let passed = Vec::from_iter(('a'..).zip(prototype.parameters).map(|(name, parameter)| pass(name, parameter)));
    format!("{}({})", prototype.name, passed.join(", "))
}

fn define(name: &str, export: &Export, format: Kind, value: &str) -> String {
    let result = export.prototype().result.map_or("void", |kind| cpp_type(in_format(kind, format)));
    let suffix = if is_narrow(format) { "_16" } else { "" };
    format!("IMF_OVERLOAD{suffix}({result}, {name}, {}, {value})\n", parameters(export, format))
}

/// The overload that is one export.
fn direct(name: &str, export: &Export) -> String {
    let format = format_of(export).expect("only a function of floats has a path");
    let passed = call(export, |name, parameter| match parameter {
        Parameter::Value(kind) if is_narrow(kind) => format!("imf_detail::same_bits<{}>({name})", c_type(kind)),
        _ => name.into(),
    });
    let value = match export.results[0] {
        result if is_narrow(result) => format!("imf_detail::same_bits<{}>(imf_detail::{passed})", cpp_type(result)),
        _ if is_narrow(format) => format!("imf_detail::{passed}"),
        _ => passed,
    };
    define(name, export, format, &value)
}

/// The overload for a 16-bit format that rounds the results of the function for `f32`.
fn through_single(name: &str, single: &Export, format: Kind) -> String {
    if single.name == "sincosf" {
        // Both parts have functions of their own, which `imf::generic` takes too.
        return define(name, single, format, "void((*b = imf::sin(a), *c = imf::cos(a)))");
    }
    let ty = cpp_type(format);
    let wide = call(single, |name, parameter| match parameter {
        Parameter::Value(Kind::F32) => format!("imf_detail::widened({name})"),
        Parameter::Output(Kind::F32) => format!("imf_detail::rounding_into<{ty}>{{{name}, 0}}"),
        _ => name.into(),
    });
    let is_rounded = single.prototype().result == Some(Kind::F32);
    define(name, single, format, &if is_rounded { format!("imf_detail::rounded<{ty}>({wide})") } else { wide })
}
