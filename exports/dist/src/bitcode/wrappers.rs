//! The library's public functions. Each has its prototype's exact type, and calls the body that rustc compiled.

use imf_catalogue::Kind;

use super::body;
use crate::export::{Export, Parameter, Prototype};

/// The definitions of an export's names. The vendors' names take their results from `stand_ins`, if there are any.
pub(super) fn of(export: &Export, stand_ins: Option<&[&Export]>) -> String {
    let vendors = |prototype: &Prototype| match stand_ins {
        None => define(prototype, &calling(export, prototype)),
        Some([whole]) => define(prototype, &calling(whole, prototype)),
        Some(parts) => define(prototype, &storing(parts)),
    };
    let mut own = vec![export.prototype()];
    if own[0].result == Some(Kind::Bool) {
        // In a kernel, `imf.h` calls this instead.
        own.push(export.vendor_prototype(format!("{}_as_int", own[0].name)));
    }
    let own = own.iter().map(|prototype| define(prototype, &calling(export, prototype)));
    String::from_iter(own) + &String::from_iter(export.vendor_prototypes().iter().map(vendors))
}

fn define(prototype: &Prototype, code: &str) -> String {
    let (result, parameters) = (prototype.result.map_or("void", value_type), parameters(prototype));
    let head = format!("{}{result} @{}({parameters})", prototype.result.map_or("", extension), prototype.name);
    format!("define {head} alwaysinline nounwind {{\n{code}}}\n")
}

/// Code that hands everything to one body.
fn calling(export: &Export, prototype: &Prototype) -> String {
    let result = prototype.result.map_or("void", value_type);
    let call = |result: &str| format!("call {result} @{}({})", body(export.symbol), arguments(prototype));
    let end = if prototype.result == Some(Kind::I32) && export.results[0] == Kind::Bool {
        format!("  %truth = {}\n{}", call("i1"), returning(result, "zext i1 %truth to i32"))
    } else {
        returning(result, &call(result))
    };
    casts(prototype) + &end
}

/// Code that stores each part's result through its own pointer.
fn storing(parts: &[&Export]) -> String {
    let stores = parts.iter().enumerate().map(|(index, part)| {
        let (ty, pointer) = (value_type(part.results[0]), part.arguments.len() + index);
        let call = format!("call {ty} @{}({})", body(part.symbol), arguments(&part.prototype()));
        format!("  %y{index} = {call}\n  store {ty} %y{index}, {ty}* %x{pointer}\n")
    });
    String::from_iter(stores) + "  ret void\n"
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

pub(crate) fn value_type(kind: Kind) -> &'static str {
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
pub(crate) fn extension(kind: Kind) -> &'static str {
    match kind {
        Kind::I16 => "signext ",
        _ if kind.width() < 32 => "zeroext ",
        _ => "",
    }
}
