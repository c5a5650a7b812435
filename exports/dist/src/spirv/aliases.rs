//! An export's other names, each of which calls its `imf_*`.

use imf_catalogue::Kind;

use super::lowering::POINTER;
use crate::bitcode::wrappers::{extension, value_type};
use crate::export::{Export, Parameter, Prototype};

/// The definitions of an export's `__imf_*`, for a module of their own.
pub(super) fn of_intel(export: &Export) -> String {
    let own = export.prototype();
    let definitions = String::from_iter(export.intel_prototypes().iter().map(|intel| forward(intel, &own, true)));
    let types = Vec::from_iter(own.parameters.iter().map(|&parameter| parameter_type(parameter))).join(", ");
    format!("declare spir_func {} @{}({types})\n{definitions}", own.result.map_or("void", value_type), own.name)
}

/// The function with each pointer as an integer, if it has any. PoCL crashes where OpenCL C passes SPIR-V a pointer.
pub(super) fn by_address(export: &Export) -> Option<Prototype> {
    let own = export.prototype();
    let as_integer =
        |&parameter| if let Parameter::Value(_) = parameter { parameter } else { Parameter::Value(Kind::U64) };
    let parameters = Vec::from_iter(own.parameters.iter().map(as_integer));
    (parameters != own.parameters).then(|| Prototype { name: format!("{}_by_address", own.name), parameters, ..own })
}

fn parameter_type(parameter: Parameter) -> &'static str {
    if let Parameter::Value(kind) = parameter { value_type(kind) } else { POINTER }
}

/// Defines `alias` by a call of `own`. With `has_halves`, it takes and gives an `f16` as a `half`, and not as its bits.
pub(super) fn forward(alias: &Prototype, own: &Prototype, has_halves: bool) -> String {
    let (mut declared, mut passed, mut code) = (Vec::new(), Vec::new(), String::new());
    for (index, &parameter) in alias.parameters.iter().enumerate() {
        let (outer, inner) = (parameter_type(parameter), own.parameters.get(index).map(|&own| parameter_type(own)));
        let (outer, widening, cast) = match parameter {
            Parameter::Value(Kind::F16) if has_halves => ("half", "", "bitcast"),
            Parameter::Value(_) if inner == Some(POINTER) => (outer, "", "inttoptr"),
            Parameter::Value(kind) => (outer, extension(kind), "bitcast"),
            _ => (outer, "", "bitcast"),
        };
        declared.push(format!("{outer} {widening}%x{index}"));
        if let Some(inner) = inner {
            code += &format!("  %passed{index} = {cast} {outer} %x{index} to {inner}\n");
            passed.push(format!("{inner} %passed{index}"));
        }
    }
    let inner = own.result.map_or("void", value_type);
    let call = format!("call spir_func {inner} @{}({})", own.name, passed.join(", "));
    let (outer, widening, cast) = match alias.result {
        None => ("void", "", None),
        Some(Kind::F16) if has_halves => ("half", "", Some("bitcast")),
        Some(kind) => {
            (value_type(kind), extension(kind), Some(if own.result == alias.result { "bitcast" } else { "zext" }))
        }
    };
    code += &match cast {
        Some(cast) => format!("  %y = {call}\n  %result = {cast} {inner} %y to {outer}\n  ret {outer} %result\n"),
        None => format!("  {call}\n  ret void\n"),
    };
    format!(
        "define spir_func {widening}{outer} @{}({}) alwaysinline nounwind {{\n{code}}}\n",
        alias.name,
        declared.join(", ")
    )
}
