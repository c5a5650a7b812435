//! Defines the intrinsics that came after LLVM 7, or that libNVVM lacks.

use regex::Captures;

use crate::text::replace;

const NEWER: &str = r"@llvm\.([su]min|[su]max|abs|[su](?:add|sub)\.sat|is\.fpclass|fsh[lr]|[su]cmp)((?:\.[if][0-9]+)+)";

pub(crate) fn define(ir: &mut String) {
    replace(ir, &format!(r"^declare (i[0-9]+) {NEWER}\(([^)]+)\).*"), |found: &Captures| {
        let (_, [result, name, suffix, types]) = found.extract();
        let types = Vec::from_iter(types.split(", "));
        let parameters = Vec::from_iter(types.iter().zip(["%a", "%b", "%c"]).map(|(ty, name)| format!("{ty} {name}")));
        let body = match name {
            "fshl" | "fshr" => funnel_shift(name, result),
            "scmp" | "ucmp" => three_way(&name[..1], types[0], result),
            _ => intrinsic_body(name, types[0]),
        };
        format!("define internal {result} @llvm.{name}{suffix}({}) alwaysinline {{\n{body}\n}}", parameters.join(", "))
    });
    replace(ir, NEWER, |found: &Captures| format!("@{}{}", &found[1], &found[2]).replace('.', "_"));
    replace(ir, r"@llvm\.(memcpy|memmove)\.p0\.p0\.", "@llvm.$1.p0i8.p0i8.");
    replace(ir, r"@llvm\.memset\.p0\.", "@llvm.memset.p0i8.");
}

/// One half of `%a:%b`, shifted by `%c` modulo the width.
fn funnel_shift(name: &str, ty: &str) -> String {
    let (top, is_left) = (ty[1..].parse::<u32>().expect("an integer type") - 1, name == "fshl");
    if ty == "i32" {
        let direction = if is_left { "l" } else { "r" };
        return format!(
            "%result = call i32 asm \"shf.{direction}.wrap.b32 $0, $1, $2, $3;\", \"=r,r,r,r\"(i32 %b, i32 %a, i32 %c) \
             nounwind readnone\nret i32 %result"
        );
    }
    let ([toward, kept], [away, other]) =
        if is_left { (["shl", "%a"], ["lshr", "%b"]) } else { (["lshr", "%b"], ["shl", "%a"]) };
    // The other half moves in two steps, since a shift by the whole width is undefined.
    format!(
        "%count = and {ty} %c, {top}
         %rest = xor {ty} %count, {top}
         %moved = {toward} {ty} {kept}, %count
         %once = {away} {ty} {other}, 1
         %entering = {away} {ty} %once, %rest
         %result = or {ty} %moved, %entering
         ret {ty} %result"
    )
}

/// -1, 0 or 1, as `%a` is below, at or above `%b`.
fn three_way(sign: &str, ty: &str, result: &str) -> String {
    format!(
        "%is_below = icmp {sign}lt {ty} %a, %b
         %is_above = icmp {sign}gt {ty} %a, %b
         %otherwise = zext i1 %is_above to {result}
         %result = select i1 %is_below, {result} -1, {result} %otherwise
         ret {result} %result"
    )
}

/// An intrinsic of `%a`, which has the type `ty`, and `%b`.
fn intrinsic_body(name: &str, ty: &str) -> String {
    let choose = |first: &str, test: &str, yes: &str, no: &str| {
        format!("{first}\n%test = icmp {test}\n%result = select i1 %test, {ty} {yes}, {ty} {no}\nret {ty} %result")
    };
    match name {
        "smin" | "umin" => choose("", &format!("{}lt {ty} %a, %b", &name[..1]), "%a", "%b"),
        "smax" | "umax" => choose("", &format!("{}gt {ty} %a, %b", &name[..1]), "%a", "%b"),
        "abs" => choose(&format!("%c = sub {ty} 0, %a"), &format!("slt {ty} %a, 0"), "%c", "%a"),
        "uadd.sat" => choose(&format!("%c = add {ty} %a, %b"), &format!("ult {ty} %c, %a"), "-1", "%c"),
        "usub.sat" => choose(&format!("%c = sub {ty} %a, %b"), &format!("ult {ty} %a, %b"), "0", "%c"),
        "sadd.sat" | "ssub.sat" => signed_saturation(&name[1..4], ty),
        "is.fpclass" => class_test(ty),
        _ => unreachable!("`NEWER` has no other name"),
    }
}

/// The sum or difference of `%a` and `%b`, clamped in twice their width.
fn signed_saturation(operation: &str, ty: &str) -> String {
    let width: u32 = ty[1..].parse().unwrap();
    let (wide, most) = (format!("i{}", 2 * width), i128::MAX >> (128 - width));
    let least = -most - 1;
    format!(
        "%x = sext {ty} %a to {wide}
         %y = sext {ty} %b to {wide}
         %exact = {operation} {wide} %x, %y
         %is_low = icmp slt {wide} %exact, {least}
         %is_high = icmp sgt {wide} %exact, {most}
         %narrow = trunc {wide} %exact to {ty}
         %raised = select i1 %is_low, {ty} {least}, {ty} %narrow
         %result = select i1 %is_high, {ty} {most}, {ty} %raised
         ret {ty} %result"
    )
}

/// Whether the mask `%b` has the class of `%a`. From bit 0, the classes are the two NaNs, then -∞ up to +∞.
fn class_test(ty: &str) -> String {
    let (width, fraction) = if ty == "float" { (32, 23) } else { (64, 52) };
    let (int, magnitude, normal) = (format!("i{width}"), u64::MAX >> (65 - width), 1u64 << fraction);
    let infinity = magnitude & !(normal - 1);
    let quiet = infinity | normal >> 1;
    format!(
        "%bits = bitcast {ty} %a to {int}
         %size = and {int} %bits, {magnitude}
         %is_negative = icmp slt {int} %bits, 0
         %is_zero = icmp eq {int} %size, 0
         %is_small = icmp ult {int} %size, {normal}
         %is_finite = icmp ult {int} %size, {infinity}
         %is_nan = icmp ugt {int} %size, {infinity}
         %is_quiet = icmp uge {int} %size, {quiet}
         %small = select i1 %is_zero, i32 6, i32 7
         %large = select i1 %is_finite, i32 8, i32 9
         %positive = select i1 %is_small, i32 %small, i32 %large
         %negative = sub i32 11, %positive
         %number = select i1 %is_negative, i32 %negative, i32 %positive
         %nan = zext i1 %is_quiet to i32
         %class = select i1 %is_nan, i32 %nan, i32 %number
         %shifted = lshr i32 %b, %class
         %result = trunc i32 %shifted to i1
         ret i1 %result"
    )
}
