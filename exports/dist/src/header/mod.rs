//! `imf.h` and `imf_libdevice.h`.

mod namespace;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use imf_catalogue::Kind;

pub use self::namespace::{cpp_path, cpp_type};
use crate::export::{Export, Parameter, Prototype};

/// The names from `stdint.h` that the header may use, and the types that libcu++ gives them under NVRTC.
const INTEGERS: [(&str, &str); 8] = [
    ("int8_t", "signed char"),
    ("uint8_t", "unsigned char"),
    ("int16_t", "short"),
    ("uint16_t", "unsigned short"),
    ("int32_t", "int"),
    ("uint32_t", "unsigned"),
    ("int64_t", "long long"),
    ("uint64_t", "unsigned long long"),
];

/// Writes the headers into a folder.
pub fn write(folder: &Path) -> Result<()> {
    let files = [("imf.h", &*header()), ("imf_libdevice.h", include_str!("imf_libdevice.h"))];
    let written = files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text));
    written.with_context(|| format!("cannot write in {}", folder.display()))
}

fn header() -> String {
    let mut exports = Export::all();
    exports.sort_by_key(|export| export.group);
    let by_groups = |lines: fn(&Export) -> String| {
        let groups = exports.chunk_by(|a, b| a.group == b.group).map(|group| {
            let lines = String::from_iter(group.iter().map(|export| lines(export)));
            if lines.is_empty() { lines } else { format!("\n/* {} */\n{lines}", group[0].group) }
        });
        String::from_iter(groups)
    };
    let borrow = |(name, ty)| format!("#ifndef {name}\n#define {name} {ty}\n#define IMF_DEFINES_{name}\n#endif\n");
    let give_back =
        |(name, _)| format!("#ifdef IMF_DEFINES_{name}\n#undef IMF_DEFINES_{name}\n#undef {name}\n#endif\n");
    let parts = [
        ("BORROW_INTEGERS", INTEGERS.map(borrow).concat()),
        ("RETURN_INTEGERS", INTEGERS.map(give_back).concat()),
        ("SLICES", by_groups(slice)),
        ("DECLARATIONS", by_groups(|export| scalar(export, false))),
        ("ROWS", crate::rows::all().iter().map(|(_, row)| format!("{row} IMF_NOEXCEPT;\n")).collect()),
        ("SIXTEEN_BIT_DECLARATIONS", by_groups(|export| scalar(export, true))),
        ("OVERLOADING", include_str!("overloading.h.in").to_owned()),
        ("OVERLOADS", by_groups(overload)),
        ("NAMESPACE", include_str!("namespace.h.in").replace("@OVERLOADS@\n", &namespace::overloads(&exports))),
        ("GUARDS", by_groups(guard)),
    ];
    parts
        .iter()
        .fold(include_str!("imf.h.in").to_owned(), |text, (name, part)| text.replace(&format!("@{name}@\n"), part))
}

/// The name of a 16-bit format or a pair, if one is first among these kinds.
fn sixteen_bit_format(kinds: &[Kind]) -> Option<&'static str> {
    c_type(*kinds.first()?).strip_prefix("imf_")
}

/// The scalar form's declaration, if it is on this side of having 16-bit floats.
fn scalar(export: &Export, of_sixteen_bits: bool) -> String {
    let is_wanted =
        sixteen_bit_format(export.arguments).or(sixteen_bit_format(export.results)).is_some() == of_sixteen_bits;
    let prototype = export.prototype();
    match prototype.result {
        _ if !is_wanted => String::new(),
        Some(Kind::Bool) => format!("IMF_PREDICATE({}, {})\n", prototype.name, forwarding(export)),
        _ => format!("IMF_SCALAR {} IMF_NOEXCEPT;\n", declaration(&prototype)),
    }
}

fn slice(export: &Export) -> String {
    let inputs = export.arguments.iter().copied().map(Parameter::Input);
    let arrays = list(&Vec::from_iter(inputs.chain(export.results.iter().copied().map(Parameter::Output))));
    if export.has_slice {
        format!("void imf_{}_slice({arrays}, size_t) IMF_NOEXCEPT;\n", export.symbol)
    } else {
        String::new()
    }
}

/// What `item` makes of each argument's name and type, between commas.
fn arguments(export: &Export, item: impl Fn(char, &str) -> String) -> String {
    Vec::from_iter(('a'..).zip(export.arguments).map(|(name, &kind)| item(name, c_type(kind)))).join(", ")
}

/// What a macro needs to define a function that calls another: `(float a, float b), (a, b)`.
fn forwarding(export: &Export) -> String {
    format!("({}), ({})", arguments(export, |x, c| format!("{c} {x}")), arguments(export, |x, _| x.into()))
}

/// C++'s way to a function with 16-bit floats.
fn overload(export: &Export) -> String {
    let name = export.prototype().name;
    match (sixteen_bit_format(export.arguments), sixteen_bit_format(export.results)) {
        (Some(format), _) => {
            let result = if export.results == &export.arguments[..1] { "void" } else { c_type(export.results[0]) };
            format!("IMF_TAKES({name}, {format}, {result})\n")
        }
        (None, Some(format)) => format!("IMF_GIVES({name}, {format}, {})\n", forwarding(export)),
        (None, None) => String::new(),
    }
}

/// C's macro for a function that takes 16-bit floats.
fn guard(export: &Export) -> String {
    let (name, names) = (export.prototype().name, arguments(export, |x, _| x.into()));
    let checked = arguments(export, |x, _| format!("IMF_BITS_NOT_A_FLOAT({x})"));
    sixteen_bit_format(export.arguments)
        .map_or_else(String::new, |_| format!("#define {name}({names}) {name}({checked})\n"))
}

/// A prototype in C.
pub fn declaration(prototype: &Prototype) -> String {
    format!("{} {}({})", prototype.result.map_or("void", c_type), prototype.name, list(&prototype.parameters))
}

fn list(parameters: &[Parameter]) -> String {
    let types = parameters.iter().map(|&parameter| parameter_type(parameter, c_type));
    if parameters.is_empty() { "void".to_owned() } else { Vec::from_iter(types).join(", ") }
}

fn parameter_type(parameter: Parameter, name: impl Fn(Kind) -> &'static str) -> String {
    match parameter {
        Parameter::Value(kind) => name(kind).to_owned(),
        Parameter::Input(kind) => format!("const {} *", name(kind)),
        Parameter::Output(kind) => format!("{} *", name(kind)),
        Parameter::Tag => "const char *".to_owned(),
    }
}

/// The header's name for a kind.
pub fn c_type(kind: Kind) -> &'static str {
    match kind {
        Kind::Bool => "bool",
        Kind::I16 => "int16_t",
        Kind::U16 => "uint16_t",
        Kind::I32 => "int32_t",
        Kind::U32 => "uint32_t",
        Kind::I64 => "int64_t",
        Kind::U64 => "uint64_t",
        Kind::F16 => "imf_f16",
        Kind::Bf16 => "imf_bf16",
        Kind::F32 => "float",
        Kind::F64 => "double",
        Kind::F16x2 => "imf_f16x2",
        Kind::Bf16x2 => "imf_bf16x2",
    }
}
