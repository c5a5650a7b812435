//! LLVM 7's pointers have types. Here every one becomes an `i8*`, with casts around each access.

use std::collections::HashMap;

use regex::Captures;

use crate::text::{NAME, regex, replace, split_outside};

/// Makes each constant address count in bytes, so that it needs no cast.
pub(super) fn count_in_bytes(ir: &mut String) {
    let base = format!(r"ptr (?:@{NAME}|getelementptr[a-z ]*\(i8[^()]*\))");
    let address = format!(r"\((?:\[([0-9]+) x )?(float|double|i32|i64)\]?, ({base}), i64 ([0-9]+)\)");
    // The inner of two addresses goes first.
    while regex(&address).is_match(ir) {
        replace(ir, &address, |found: &Captures| {
            let number = |group| found.get(group).map_or(1, |digits| digits.as_str().parse().expect("digits"));
            let size: u64 = if matches!(&found[2], "float" | "i32") { 4 } else { 8 };
            format!("(i8, {}, i64 {})", &found[3], number(1) * size * number(4))
        });
    }
}

pub(super) fn give_types(ir: &mut String) {
    replace(ir, r"(?-u)([ (])ptr\b", "${1}i8*");
    let definitions = regex(&format!("^(%{NAME}) = type (.*)"));
    let named = HashMap::from_iter(definitions.captures_iter(ir).map(|ty| (ty[1].to_owned(), ty[2].to_owned())));
    let mut casts = 0;
    let access = format!("^ *(?:(%{NAME}) = )?(load|store|alloca|getelementptr)( volatile| inbounds|) (.*)");
    replace(ir, &access, |found: &Captures| {
        casts += 1;
        let (cast, result) = (format!("%cast.{casts}"), found.get(1).map_or("", |name| name.as_str()));
        let (opcode, operands) = (format!("{}{}", &found[2], &found[3]), split_outside(&found[4], ','));
        let rest = |from: usize| String::from_iter(operands[from..].iter().map(|operand| format!(", {operand}")));
        let ty = if &found[2] == "store" { split_outside(operands[0], ' ')[0] } else { operands[0] };
        let typed = || format!("{cast} = bitcast {} to {ty}*", operands[1]);
        match &found[2] {
            "alloca" => format!("{cast} = alloca {ty}{}\n{result} = bitcast {ty}* {cast} to i8*", rest(1)),
            "load" => format!("{}\n{result} = {opcode} {ty}, {ty}* {cast}{}", typed(), rest(2)),
            "store" => format!("{}\n{opcode} {}, {ty}* {cast}{}", typed(), operands[0], rest(2)),
            _ => {
                let reached = operands[3..].iter().fold(ty, |ty, index| member(ty, index, &named));
                let moved = format!("{cast}.moved = {opcode} {ty}, {ty}* {cast}{}", rest(2));
                format!("{}\n{moved}\n{result} = bitcast {reached}* {cast}.moved to i8*", typed())
            }
        }
    });
    cast_functions(ir);
}

/// Casts a function to an `i8*` where it is a value, and back where that is called.
fn cast_functions(ir: &mut String) {
    let head = regex(&format!(r"^(?:define|declare) ([^@\n]*) (@{NAME})\((.*)\)"));
    let heads = head.captures_iter(ir).map(|head| (head[2].to_owned(), pointer_type(&head[1], &head[3])));
    let types = HashMap::<_, _>::from_iter(heads);
    replace(ir, &format!(r"(@{NAME})([,)]|$)"), |value: &Captures| match types.get(&value[1]) {
        Some(ty) => format!("bitcast ({ty} {} to i8*){}", &value[1], &value[2]),
        None => value[0].to_owned(),
    });
    let mut casts = 0;
    replace(ir, &format!(r#"^(.*call ([^@"\n]*)) (%{NAME})\((.*)\)"#), |call: &Captures| {
        casts += 1;
        let (_, [start, result, callee, arguments]) = call.extract();
        let ty = pointer_type(result, arguments);
        format!("%callee.{casts} = bitcast i8* {callee} to {ty}\n{start} %callee.{casts}({arguments})")
    });
}

/// The type of a pointer to a function. Attributes stand before its result's type, and after each parameter's.
fn pointer_type(result: &str, parameters: &str) -> String {
    let types = Vec::from_iter(split_outside(parameters, ',').into_iter().map(|text| split_outside(text, ' ')[0]));
    format!("{} ({})*", split_outside(result, ' ').pop().unwrap_or_default(), types.join(", "))
}

/// The type that `index` picks in an array, a vector or a structure.
fn member<'a>(ty: &'a str, index: &str, named: &'a HashMap<String, String>) -> &'a str {
    let ty = named.get(ty).map_or(ty, String::as_str);
    let structure = ty.trim_start_matches('<').strip_prefix('{').and_then(|rest| rest.rsplit_once('}'));
    match structure {
        Some((fields, _)) => {
            let position = index.rsplit(' ').next().and_then(|number| number.parse::<usize>().ok());
            split_outside(fields, ',')[position.expect("a field's index is a constant")]
        }
        None => ty[1..ty.len() - 1].split_once(" x ").expect("only an aggregate has members").1,
    }
}
