//! Why an exact function of Intel's gives other bits than imf's.

use std::collections::BTreeMap;

use device_host::{Function, Kind, value};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Cause {
    NanArgument,
    SignOfZero,
    OutOfRange,
    NanForInfinity,
    Other,
}

fn cause(function: &Function, arguments: &[u64], ours: &[u64], intels: &[u64]) -> Cause {
    let values = |kinds: &[Kind], words: &[u64]| {
        Vec::from_iter(kinds.iter().zip(words).map(|(&kind, &word)| value::to_f64(kind, word)))
    };
    let (x, kind) = (values(function.arguments, arguments), function.results[0]);
    let [y, intels_y] = [ours, intels].map(|results| values(function.results, results));
    let is_conversion = function.arguments[0].fraction_bits().is_some() && kind.fraction_bits().is_none();
    let is_clamped = [0, kind.mask(), kind.mask() >> 1, kind.sign_bit()].contains(&ours[0]);
    if x.iter().any(|x| x.is_nan()) {
        Cause::NanArgument
    } else if kind.fraction_bits().is_some() && y[0] == 0.0 && y == intels_y {
        Cause::SignOfZero
    } else if is_conversion && is_clamped && x[0].abs() >= y[0].abs().max(32766.0) - 1.0 {
        Cause::OutOfRange
    } else if y[0].is_infinite() && intels_y[0].is_nan() {
        Cause::NanForInfinity
    } else {
        Cause::Other
    }
}

/// A row of the table of exact functions, if Intel's differs: how many inputs have each cause, and the first with none.
pub fn row(name: &str, function: &Function, arguments: &[u64], [ours, intels]: &[Vec<u64>; 2]) -> Option<String> {
    let width = function.results.len();
    let case = |row: usize| (function.row(arguments, row), [ours, intels].map(|all| &all[row * width..][..width]));
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    for (arguments, [ours, intels]) in function.differences(ours, intels).map(case) {
        rows.entry(cause(function, arguments, ours, intels)).or_default().push((arguments, [ours, intels]));
    }
    let causes = [Cause::NanArgument, Cause::SignOfZero, Cause::OutOfRange, Cause::NanForInfinity, Cause::Other];
    let counts = causes.map(|cause| rows.get(&cause).map_or(String::new(), |rows| rows.len().to_string()));
    let example = rows.get(&Cause::Other).map_or_else(Default::default, |rows| {
        let (arguments, [ours, intels]) = rows[0];
        let result = |words| value::show_row(function.results, words);
        [value::show_row(function.arguments, arguments), result(ours), result(intels)]
    });
    let (tried, cells) = (function.rows(arguments), [&counts[..], &example].concat().join(" | "));
    (!rows.is_empty()).then(|| format!("| `{name}` | {tried} | {cells} |\n"))
}

#[test]
fn each_planted_difference_gets_its_cause() {
    let single = |x: f32| u64::from(x.to_bits());
    let planted = [
        ("float2int_rn", vec![f32::NAN], 7, Cause::NanArgument),
        ("float2int_rn", vec![1e10], 1 << 31, Cause::OutOfRange),
        ("float2ll_rn", vec![2f32.powi(63)], 1 << 63, Cause::OutOfRange),
        ("float2int_rn", vec![-1.0], 1, Cause::Other),
        ("float2int_rn", vec![1e6], 1, Cause::Other),
        ("fadd_rn", vec![0.0, -0.0], single(-0.0), Cause::SignOfZero),
        ("fadd_rn", vec![1.0, -1.0], single(1e-45), Cause::Other),
        ("fdiv_rn", vec![1.0, 0.0], single(f32::NAN), Cause::NanForInfinity),
    ];
    for (name, arguments, intels, expected) in planted {
        let (function, arguments) =
            (device_host::catalogue::find(name).unwrap(), Vec::from_iter(arguments.into_iter().map(single)));
        assert_eq!(cause(function, &arguments, &function.evaluate(&arguments), &[intels]), expected, "{name}");
    }
}
