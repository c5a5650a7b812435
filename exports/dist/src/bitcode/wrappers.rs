//! The library's public functions. Each has its prototype's exact type, and calls the body that rustc compiled.

use imf_catalogue::Kind;

use super::body;
use crate::export::{Export, Parameter, Prototype};

/// The definitions of an export's names.
pub(super) fn of(export: &Export) -> String {
    let define = |prototype: &Prototype| {
        let (result, parameters) = (prototype.result.map_or("void", value_type), parameters(prototype));
        let head = format!("{}{result} @{}({parameters})", prototype.result.map_or("", extension), prototype.name);
        let call = |result: &str| format!("call {result} @{}({})", body(export.symbol), arguments(prototype));
        let end = if prototype.result == Some(Kind::I32) && export.results[0] == Kind::Bool {
            format!("  %truth = {}\n{}", call("i1"), returning(result, "zext i1 %truth to i32"))
        } else {
            returning(result, &call(result))
        };
        format!("define {head} alwaysinline nounwind {{\n{}{end}}}\n", casts(prototype))
    };
    [export.prototype()].iter().chain(&export.vendor_prototypes()).map(define).collect()
}

fn returning(result: &str, instruction: &str) -> String {
    match result {
        "void" => format!("  {instruction}\n  ret void\n"),
        _ => format!("  %result = {instruction}\n  ret {result} %result\n"),
    }
}

fn parameters(prototype: &Prototype) -> String {
    let declared = prototype.parameters.iter().enumerate().map(|(index, parameter)| match *parameter {
        Parameter::Value(kind) => format!("{} {}%x{index}", value_type(kind), extension(kind)),
        Parameter::Input(kind) | Parameter::Output(kind) => format!("{}* %x{index}", stored_type(kind)),
        Parameter::Tag => format!("i8* %x{index}"),
    });
    Vec::from_iter(declared).join(", ")
}

/// A body's pointers are all `i8*`.
fn casts(prototype: &Prototype) -> String {
    let casts = prototype.parameters.iter().enumerate().filter_map(|(index, parameter)| match *parameter {
        Parameter::Input(kind) | Parameter::Output(kind) => {
            Some(format!("  %bytes{index} = bitcast {}* %x{index} to i8*\n", stored_type(kind)))
        }
        _ => None,
    });
    casts.collect()
}

fn arguments(prototype: &Prototype) -> String {
    let passed = prototype.parameters.iter().enumerate().filter_map(|(index, parameter)| match *parameter {
        Parameter::Value(kind) => Some(format!("{} %x{index}", value_type(kind))),
        Parameter::Input(_) | Parameter::Output(_) => Some(format!("i8* %bytes{index}")),
        Parameter::Tag => None,
    });
    Vec::from_iter(passed).join(", ")
}

fn value_type(kind: Kind) -> &'static str {
    match (kind, kind.width()) {
        (Kind::F32, _) => "float",
        (Kind::F64, _) => "double",
        (_, 1) => "i1",
        (_, 16) => "i16",
        (_, 32) => "i32",
        _ => "i64",
    }
}

fn stored_type(kind: Kind) -> &'static str {
    if kind == Kind::Bool { "i8" } else { value_type(kind) }
}

/// How C widens a value that is narrower than a register.
fn extension(kind: Kind) -> &'static str {
    match kind {
        Kind::I16 => "signext ",
        _ if kind.width() < 32 => "zeroext ",
        _ => "",
    }
}
