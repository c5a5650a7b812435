//! The simulator gives the results that were recorded on an H100.

use std::fs::File;
use std::io::Read;

use ptx_sim::{Approximations, Launch, Memory, Module};

/// One of NumPy's arrays of little-endian unsigned integers.
fn recorded(name: &str) -> Vec<u64> {
    let file = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../evidence/recordings/h100/facts.npz")).unwrap();
    let mut bytes = Vec::new();
    zip::ZipArchive::new(file).unwrap().by_name(&format!("{name}.npy")).unwrap().read_to_end(&mut bytes).unwrap();
    let (header, data) = bytes[10..].split_at(u16::from_le_bytes([bytes[8], bytes[9]]).into());
    let width = usize::from(header["{'descr': '<u".len()] - b'0');
    data.chunks(width).map(|bytes| bytes.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte))).collect()
}

/// The `bits` of `d` for each row of the columns `a`, `b` and `c`, of which those not given repeat the last.
fn run(instruction: &str, columns: &[&[u64]], bits: u32, approximations: Approximations) -> Vec<u64> {
    let module = Module::parse(&format!(
        ".entry apply(.param .u64 rows) {{ .reg .b64 a, b, c, d, row;
         ld.param.u64 row, [rows]; mad.lo.u32 a, %ctaid.x, 32, %tid.x; mad.wide.u32 row, a, 32, row;
         ld.v4.b64 {{a, b, c, d}}, [row]; {instruction}; st.b64 [row], d; }}"
    ));
    let count = columns[0].len();
    let row = |index: usize| std::array::from_fn(|column| columns[column.min(columns.len() - 1)][index % count]);
    let mut memory = Memory::new();
    let rows = memory.upload::<[u64; 4]>(&Vec::from_iter((0..count.next_multiple_of(32)).map(row)));
    let launch = Launch { approximations, ..Launch::linear(count as u32, 32) };
    module.unwrap().launch("apply", &launch, &[rows], &mut memory).unwrap();
    memory.download::<[u64; 4]>(rows, count).unwrap().iter().map(|row| row[0] & u64::MAX >> (64 - bits)).collect()
}

fn assert_matches(instruction: &str, columns: &[&[u64]], bits: u32, expected: &[u64]) {
    let found = run(instruction, columns, bits, Approximations::Hardware);
    assert_eq!(found.len(), expected.len(), "{instruction}");
    if let Some(row) = (0..found.len()).find(|&row| found[row] != expected[row]) {
        panic!("{instruction} of {:#x} is {:#x}, not {:#x}", columns[0][row], found[row], expected[row]);
    }
}

/// Each element in the low half, and the same in reverse order in the high half.
fn paired(elements: &[u64], bits: u32) -> Vec<u64> {
    elements.iter().zip(elements.iter().rev()).map(|(low, high)| high << bits | low).collect()
}

const SIXTEEN_BIT: [&str; 4] = ["ex2.approx.f16", "ex2.approx.ftz.bf16", "tanh.approx.f16", "tanh.approx.bf16"];
const ESTIMATES: [&str; 2] = ["rcp.approx.ftz.f64", "rsqrt.approx.ftz.f64"];

#[test]
fn sixteen_bit_approximations() {
    let inputs = Vec::from_iter(0..1 << 16);
    for opcode in SIXTEEN_BIT {
        let expected = recorded(opcode);
        assert_matches(&format!("{opcode} d, a"), &[&inputs], 16, &expected);
        assert_matches(&format!("{opcode}x2 d, a"), &[&paired(&inputs, 16)], 32, &paired(&expected, 16));
    }
}

#[test]
fn eight_bit_conversions() {
    let (halves, codes) = (paired(&Vec::from_iter(0..1 << 16), 16), paired(&Vec::from_iter(0..1 << 8), 8));
    let low = recorded("f32 inputs");
    let high = Vec::from_iter(low.iter().rev().copied());
    for format in ["e4m3x2", "e5m2x2"] {
        for (opcode, operands, columns, bits) in [
            (format!("cvt.rn.satfinite.{format}.f16x2"), "a", &[&halves[..]][..], 8),
            (format!("cvt.rn.satfinite.relu.{format}.f16x2"), "a", &[&halves], 8),
            (format!("cvt.rn.satfinite.{format}.f32"), "a, b", &[&high, &low], 8),
            (format!("cvt.rn.f16x2.{format}"), "a", &[&codes], 16),
        ] {
            assert_matches(&format!("{opcode} d, {operands}"), columns, 2 * bits, &paired(&recorded(&opcode), bits));
        }
    }
}

#[test]
fn f64_estimates() {
    for opcode in ESTIMATES {
        assert_matches(&format!("{opcode} d, a"), &[&recorded(&format!("{opcode} inputs"))], 64, &recorded(opcode));
    }
}

#[test]
fn the_hardware_lies_between_the_ends_of_each_bound() {
    let estimates = ESTIMATES.map(|opcode| (opcode, recorded(&format!("{opcode} inputs")), 64));
    let narrow = SIXTEEN_BIT.map(|opcode| (opcode, Vec::from_iter(0..1 << 16), 16));
    for (opcode, inputs, bits) in estimates.into_iter().chain(narrow) {
        let rank = |x: u64| if x >> (bits - 1) == 0 { i128::from(x) } else { (1 << (bits - 1)) - i128::from(x) };
        let end = |approximations| run(&format!("{opcode} d, a"), &[&inputs], bits, approximations);
        let (low, high) = (end(Approximations::Low), end(Approximations::High));
        for (row, result) in recorded(opcode).into_iter().enumerate() {
            let (input, low, high) = (inputs[row], low[row], high[row]);
            let is_within = (rank(low)..=rank(high)).contains(&rank(result));
            assert!(is_within, "{opcode} of {input:#x} is {result:#x}, outside {low:#x} to {high:#x}");
        }
    }
}

#[test]
fn flushing_at_the_edge_of_underflow() {
    let (inputs, expected) = (recorded("fma.rn.ftz.f32 inputs"), recorded("fma.rn.ftz.f32"));
    assert_matches("fma.rn.ftz.f32 d, a, b, c", &Vec::from_iter(inputs.chunks(expected.len())), 32, &expected);
}
