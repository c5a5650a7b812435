//! `imf_opencl.h` and `imf_sycl.h`.

use std::path::Path;

use anyhow::Result;

use super::{Module, aliases, write};
use crate::export::{Export, Parameter};
use crate::header::{c_type, declaration};

pub(super) fn write_headers(folder: &Path) -> Result<()> {
    let opencl = fill(include_str!("imf_opencl.h.in"), in_opencl);
    let opencl = opencl.replace("int16_t", "short").replace("int32_t", "int").replace("int64_t", "long");
    write(&folder.join("imf_opencl.h"), &opencl)?;
    let in_sycl = |export: &Export| format!("SYCL_EXTERNAL {} noexcept;\n", declaration(&export.prototype()));
    write(&folder.join("imf_sycl.h"), &fill(include_str!("imf_sycl.h.in"), in_sycl))
}

fn fill(template: &str, declare: fn(&Export) -> String) -> String {
    let of = |module| {
        String::from_iter(Export::all().into_iter().filter(|&export| Module::of(export) == module).map(declare))
    };
    let parts = [("@SINGLE@\n", of(Module::Single)), ("@DOUBLE@\n", of(Module::Double))];
    parts
        .iter()
        .fold(template.replace("@FLAGS@\n", include_str!("flags.h.in")), |text, (name, part)| text.replace(name, part))
}

fn in_opencl(export: &Export) -> String {
    let own = export.prototype();
    let Some(by_address) = aliases::by_address(export) else { return declaration(&own) + ";\n" };
    let (declared, passed): (Vec<_>, Vec<_>) = ('a'..)
        .zip(&own.parameters)
        .map(|(name, parameter)| match *parameter {
            Parameter::Value(kind) => (format!("{} {name}", c_type(kind)), name.to_string()),
            Parameter::Input(kind) => (format!("const {} *{name}", c_type(kind)), format!("(ulong){name}")),
            Parameter::Output(kind) => (format!("{} *{name}", c_type(kind)), format!("(ulong){name}")),
            Parameter::Tag => unreachable!("only the vendors' names have one"),
        })
        .unzip();
    let (result, verb) = own.result.map_or(("void", ""), |kind| (c_type(kind), "return "));
    let call = format!("{verb}{}({})", by_address.name, passed.join(", "));
    format!(
        "{};\nstatic inline {result} {}({}) {{ {call}; }}\n",
        declaration(&by_address),
        own.name,
        declared.join(", ")
    )
}
