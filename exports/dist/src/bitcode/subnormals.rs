//! The library keeps subnormals even in a program that flushes them.

use regex::Captures;

use crate::text::replace;

/// Makes LLVM's own `f32` operations inline PTX, to which no compiler adds `.ftz`.
pub(super) fn keep(ir: &mut String) {
    const FLAGS: &str = "(?:nnan |ninf |nsz )*";
    replace(ir, &format!("= fcmp {FLAGS}([ou][a-z]+) float ([^,]+), (.+)"), |found: &Captures| {
        let (_, [relation, a, b]) = found.extract();
        let ptx = match (relation, relation.split_at(1)) {
            ("ord", _) => "setp.num.f32".to_owned(),
            ("uno", _) => "setp.nan.f32".to_owned(),
            (_, ("o", ordered)) => format!("setp.{ordered}.f32"),
            (_, (_, unordered)) => format!("setp.{unordered}u.f32"),
        };
        asm(&ptx, "i1", "float", &[a, b])
    });
    replace(ir, &format!("= f(add|sub|mul|div) {FLAGS}float ([^,]+), (.+)"), |found: &Captures| {
        match found.extract().1 {
            ["sub", "-0.0", x] => asm("neg.f32", "float", "float", &[x]),
            [name, a, b] => asm(&format!("{name}.rn.f32"), "float", "float", &[a, b]),
        }
    });
    for (pattern, ptx, result, operand) in [
        (&*format!(r"= (?:tail )?call {FLAGS}float @llvm\.fabs\.f32\(float (.+)\).*"), "abs.f32", "float", "float"),
        ("= fpext float (.+) to double", "cvt.f64.f32", "double", "float"),
        ("= fptrunc double (.+) to float", "cvt.rn.f32.f64", "float", "double"),
    ] {
        replace(ir, pattern, |found: &Captures| asm(ptx, result, operand, &[&found[1]]));
    }
}

/// One instruction, whose operands all have the type `ty`.
fn asm(ptx: &str, result: &str, ty: &str, operands: &[&str]) -> String {
    let places = String::from_iter((1..=operands.len()).map(|index| format!(", ${index}")));
    let classes = format!("={}{}", class(result), format!(",{}", class(ty)).repeat(operands.len()));
    let operands = Vec::from_iter(operands.iter().map(|operand| format!("{ty} {operand}"))).join(", ");
    format!("= call {result} asm \"{ptx} $0{places};\", \"{classes}\"({operands}) nounwind readnone")
}

/// A type's register class in inline PTX.
fn class(ty: &str) -> &'static str {
    match ty {
        "i1" => "b",
        "float" => "f",
        _ => "d",
    }
}
