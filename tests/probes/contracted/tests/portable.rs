//! With the feature `portable` and contraction on, the simulator gives the host's bits.

use std::sync::LazyLock;

#[allow(unused_imports)]
use imf::{bf16, bf16x2, f16, f16x2};
use imf_catalogue::{Kind, Results, Signature, digest};
use imf_contracted_probes::{Row, adjoin, for_each_case};
use ptx_build::Build;
use ptx_sim::{Launch, Memory, Module};

const CASES: u32 = 2048;

/// A cosine that a fused product moves by an ulp.
const SENSITIVE_ANGLE: u64 = 0xc679_e11c;

static MODULE: LazyLock<Module> = LazyLock::new(|| {
    let build = Build::new(env!("CARGO_MANIFEST_DIR")).contract(true).feature("imf-math/portable");
    let build = if cfg!(feature = "every-function") { build.feature("every-function") } else { build };
    let path = build.out_dir(env!("CARGO_TARGET_TMPDIR")).watch(false).compile().unwrap();
    Module::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
});

fn simulate(kernel: &str, rows: &[Row], factor: f32) -> Vec<u64> {
    let words: Vec<_> = rows.iter().flat_map(|row| row.arguments.into_iter().chain(row.results)).collect();
    let mut memory = Memory::new();
    let address = memory.upload(&words);
    MODULE.launch(kernel, &Launch::linear(CASES, 128), &(address, factor), &mut memory).unwrap();
    memory.download(address, words.len()).unwrap()
}

/// A row whose sums cancel, so that they show any bit that a result would have had but for its rounding.
fn row(arguments: &[Kind], results: &[Kind], case: u64, host: impl Fn(&mut Row)) -> Row {
    let mut row = Row::default();
    for (index, &kind) in arguments.iter().enumerate() {
        let is_sensitive = kind == Kind::F32 && case == 0;
        row.arguments[index] = if is_sensitive { SENSITIVE_ANGLE } else { digest::argument(kind, case, index) };
    }
    host(&mut row);
    for (word, &kind) in row.results.iter_mut().zip(results) {
        let is_finite = match kind {
            Kind::F32 => f32::from_bits(*word as u32).is_finite(),
            _ => f64::from_bits(*word).is_finite(),
        };
        // Adding -0 changes nothing.
        *word = if is_finite { *word ^ kind.sign_bit() } else { kind.sign_bit() };
    }
    row
}

/// The first row on which the kernel and the host differ.
fn difference(kernel: &str, arguments: &[Kind], results: &[Kind], host: &dyn Fn(&mut Row, f32)) -> Option<String> {
    // The first factor leaves the arguments as they are, and the second makes inexact products.
    [1.0, 1.1].into_iter().find_map(|factor| {
        let rows: Vec<_> =
            (0..CASES.into()).map(|case| row(arguments, results, case, |row| host(row, factor))).collect();
        let words = simulate(kernel, &rows, factor);
        rows.into_iter().zip(words.chunks(size_of::<Row>() / 8)).find_map(|(mut row, found)| {
            host(&mut row, factor);
            let found = &found[row.arguments.len()..];
            let differs =
                results.iter().enumerate().any(|(i, kind)| kind.canonical(found[i]) != kind.canonical(row.results[i]));
            differs.then(|| format!("{kernel} with the factor {factor} gives {found:x?}, not {row:x?}"))
        })
    })
}

fn check<S: Signature>(kernel: &str, function: S) -> Option<String> {
    difference(kernel, S::ARGUMENTS, S::Output::KINDS, &|row, factor| adjoin(function, row, factor))
}

#[test]
fn nothing_is_fused_within_a_function_or_with_its_caller() {
    let mut complaints = Vec::new();
    macro_rules! case {
        ($name:expr, $function:expr) => {
            complaints.extend(check($name, $function));
        };
    }
    for_each_case!(case, $);
    assert!(complaints.is_empty(), "{} functions fail:\n{}", complaints.len(), complaints.join("\n"));
}

/// Without this, the other test could pass because nothing is ever fused.
#[test]
fn plain_arithmetic_is_fused_and_found_out() {
    assert!(check("plain", (|x| x) as fn(f32) -> f32).is_some());
}
