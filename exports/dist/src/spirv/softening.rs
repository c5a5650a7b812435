//! Takes `f64` out of a module: each becomes its bits, and each operation a call into `exports/spirv/src/soft/`.

use anyhow::{Result, bail};
use regex::Captures;

use crate::text::{NAME, regex, replace};

/// LLVM's predicates. Each one's index has a bit for each outcome of `soft_compare` that satisfies it.
const PREDICATES: [&str; 16] =
    ["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true"];

/// A line that has the type, and is no table.
const WITH_DOUBLE: &str = r"^[^@\n].*(?-u:[ (<]double\b).*";

/// PoCL inlines every call, and takes a minute over a function that has three times as many.
const MOST_LINES: usize = 200;

/// What is left of any operation that has no rule here is ill-typed, so LLVM names its line.
pub(super) fn soften(ir: &str) -> Result<String> {
    let (with_double, name) = (regex(WITH_DOUBLE), regex(&format!("^define [^@]*@({NAME})")));
    if let Some(long) = ir.split("\n}\n").find(|function| with_double.find_iter(function).count() > MOST_LINES) {
        let name = name.captures(long).map(|head| head[1].to_owned()).unwrap_or_default();
        bail!("{name} has too much f64 to run in software: add the exports that reach it to `needs_doubles`");
    }
    let mut ir = ir.to_owned();
    replace(&mut ir, "^declare .*double.*", "");
    let literal = regex(r"(?-u)(float)? (?:0x([0-9A-F]+)|(-?[0-9]\.[0-9]+e[-+][0-9]+))");
    replace(&mut ir, WITH_DOUBLE, |line: &Captures| literal.replace_all(&line[0], bits).into_owned());
    replace(
        &mut ir,
        r"^  %([^ ]+) = (fneg|fadd|fsub|fmul|fdiv|fcmp|fpext|fptrunc|[su]itofp|fpto[su]i) (.*(?-u:\bdouble\b).*)",
        operation,
    );
    let function =
        r"(?:tail )?call (?:spir_func )?(?:[a-z]+ )*double @(?:llvm\.([a-z]+)\.f64|_Z15__spirv_ocl_(fma)ddd)";
    replace(&mut ir, function, "call spir_func double @soft_$1$2");
    let ty = regex(r"(?-u)([ (<])double\b");
    replace(&mut ir, WITH_DOUBLE, |line: &Captures| ty.replace_all(&line[0], "${1}i64").into_owned());
    Ok(ir)
}

fn bits(literal: &Captures) -> String {
    match (literal.get(1), literal.get(2)) {
        (Some(_), _) => literal[0].to_owned(),
        (_, Some(digits)) => format!(" {}", u64::from_str_radix(digits.as_str(), 16).expect("digits").cast_signed()),
        _ => format!(" {}", code(literal[3].parse().expect("a number"))),
    }
}

fn code(x: f64) -> String {
    x.to_bits().cast_signed().to_string()
}

fn operation(found: &Captures) -> String {
    let (line, [name, opcode, operands]) = found.extract();
    let words = operands.split([' ', ',']).filter(|word| !["", "nnan", "ninf", "nsz", "nneg"].contains(word));
    let (result, step) = (format!("  %{name} ="), format!("%soft.{name}"));
    let call = |ty: &str, function: &str, arguments: &str| format!("call spir_func {ty} @soft_{function}({arguments})");
    let fma = |[a, b, c]: [&str; 3]| format!("{result} {}", call("i64", "fma", &format!("i64 {a}, i64 {b}, i64 {c}")));
    // A conversion between integers of one width is no instruction.
    let resize = |how: &str, from: &str, x: &str, to: &str| {
        format!("{} {from} {x} to {to}", if from == to { "bitcast" } else { how })
    };
    let (first, second) = match (opcode, &Vec::from_iter(words)[..]) {
        ("fneg", [_, x]) => return format!("{result} xor i64 {x}, {}", code(-0.0)),
        ("fadd", [_, a, b]) => return fma([a, &code(1.0), b]),
        ("fsub", [_, a, b]) => return fma([b, &code(-1.0), a]),
        ("fmul", [_, a, b]) => return fma([a, b, &code(-0.0)]),
        ("fdiv", [_, a, b]) => return format!("{result} {}", call("i64", "divide", &format!("i64 {a}, i64 {b}"))),
        ("fcmp", [predicate, _, a, b]) => {
            let mask = PREDICATES.iter().position(|known| known == predicate).expect("LLVM has no other");
            let outcome = call("i32", "compare", &format!("i64 {a}, i64 {b}"));
            (format!("{outcome}\n  {step}.met = and i32 {step}, {mask}"), format!("icmp ne i32 {step}.met, 0"))
        }
        ("fpext", ["float", x, ..]) => {
            (format!("bitcast float {x} to i32"), call("i64", "from_single", &format!("i32 {step}")))
        }
        ("fptrunc", [_, x, _, "float"]) => {
            (call("i32", "to_single", &format!("i64 {x}")), format!("bitcast i32 {step} to float"))
        }
        ("sitofp", [ty, x, ..]) => (resize("sext", ty, x, "i64"), call("i64", "from_signed", &format!("i64 {step}"))),
        ("uitofp", [ty, x, ..]) => (resize("zext", ty, x, "i64"), call("i64", "from_unsigned", &format!("i64 {step}"))),
        ("fptosi" | "fptoui", [_, x, _, ty]) => {
            (call("i64", "to_integer", &format!("i64 {x}")), resize("trunc", "i64", &step, ty))
        }
        _ => return line.to_owned(),
    };
    format!("  {step} = {first}\n{result} {second}")
}
