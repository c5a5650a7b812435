//! The initial values of variables, in each form that a compiler writes.

use ptx_sim::{Launch, Module};

use crate::support::{kernel, launch};

fn first_word(declaration: &str, then: &str) -> u64 {
    let text =
        format!(".const .u32 table[3] = {{7, 8, 9}}; {declaration}; {}", kernel(&format!("ld.u64 d, [x]; {then}")));
    launch(&text, &Launch::linear(1, 1)).unwrap_or_else(|error| panic!("{declaration}: {error}")).0[0]
}

/// As libNVVM writes every word of a struct that holds a pointer.
fn byte_by_byte(value: &str) -> String {
    let bytes = Vec::from_iter((0..8).map(|byte| format!("0xFF{}({value})", "00".repeat(byte))));
    format!(".global .align 8 .u8 x[8] = {{{}}}", bytes.join(", "))
}

#[test]
fn masks_take_the_bytes_of_numbers() {
    for (value, expected) in
        [("4", 4), ("0x0123456789abcdef", 0x0123_4567_89ab_cdef), ("-2", -2i64), ("1000 + 546", 1546), ("9-(3-1)", 7)]
    {
        assert_eq!(first_word(&byte_by_byte(value), ""), expected as u64, "{value}");
    }
}

#[test]
fn addresses_may_be_masked_generic_and_displaced() {
    for (address, expected) in [
        ("table", 7),
        ("table+4", 8),
        ("generic(table)", 7),
        ("generic(table)+8", 9),
        ("generic(table+8)+-4", 8),
        ("(generic(table))+12-4", 9),
    ] {
        for declaration in [byte_by_byte(address), format!(".global .u64 x[2] = {{{address}, 4}}")] {
            assert_eq!(first_word(&declaration, "ld.u32 d, [d];"), expected, "{declaration}");
        }
    }
}

#[test]
fn inner_lists_are_run_together_as_ptxas_does() {
    for (declaration, expected) in [
        (".u8 x[2][4] = {{1, 2}, {3}}", 0x0003_0201),
        (".u8 x[2][2][2] = {{{1}, {2}}, {{}, {3, 4}}}", 0x0403_0201),
        (".v2 .u16 x[2] = {{1, 0}, {2, 3}}", 0x0003_0002_0000_0001),
    ] {
        assert_eq!(first_word(&format!(".global .align 8 {declaration}"), ""), expected, "{declaration}");
    }
}

#[test]
fn malformed_initialisers_are_refused() {
    for (declaration, cause) in [
        ("x[1] = {0xFF0(4)}", "the mask 0xff0 is not one whole byte"),
        ("x[1] = {0xFF(y)}", "`y` is not declared"),
        ("x[1] = {0xFF(1.5)}", "expected an integer"),
        ("x[2] = {{1}, {2}}", "expected a number, found `{`"),
        ("x[2][1] = {{1, 2}, {3}}", "longer than the variable"),
        (&format!("x = {}", "(".repeat(100_000)), "too many nested parentheses"),
        (&format!("x{}", "[1]".repeat(100_000)), "too many dimensions"),
    ] {
        let message = Module::parse(&format!(".global .u8 {declaration};")).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
