//! imf beside Intel's own IMF, in one program on one device. `./dev sycl --record` keeps the page as `evidence/sycl.md`.

use std::fmt::Write;
use std::fs;

use device_host::accuracy::verdicts;
use device_host::{Bound, Function, Kind, inputs};

use super::icpx::{WITH_INTELS, WITH_OURS, intels_names, kernel_of};
use super::program::{Columns, Program};
use super::report::{self, Timed};
use super::{built, differences, function};

const TIMED_ROWS: usize = 1 << 18;

/// The largest finite error, and the number of results that are plainly wrong.
fn errors(function: &Function, arguments: &[u64], results: &[u64]) -> String {
    let (_, verdicts) = verdicts(function, arguments, results).unwrap();
    let (finite, wrong): (Vec<f64>, Vec<f64>) =
        verdicts.iter().map(|verdict| verdict.error).partition(|error| error.is_finite());
    let largest = finite.into_iter().fold(0.0, f64::max);
    let largest = if largest < 1000.0 { format!("{largest:.2}") } else { format!("{largest:.0e}") };
    if wrong.is_empty() { largest } else { format!("{largest}, and {} wrong", wrong.len()) }
}

/// Nanoseconds an element. The two take turns, so that a busy moment spoils neither's least time.
fn times(programs: [&Program; 2], kernel: &str, function: &Function) -> [f64; 2] {
    let mut columns = Columns::new(function, &inputs::typical(function, TIMED_ROWS));
    let mut round = || programs.map(|program| program.exchange(kernel, &mut columns, 10).unwrap());
    let ([a, b], [c, d]) = (round(), round());
    [a.min(c), b.min(d)]
}

fn summary(timed: &[Timed]) -> String {
    let mean = |tier: &str, kind| {
        let wanted = timed.iter().filter(|timed| timed.tier == tier && timed.function.results[0] == kind);
        let logarithms = Vec::from_iter(wanted.map(|Timed { times: [ours, intels], .. }| (ours / intels).ln()));
        format!("{:.2} ({})", (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp(), logarithms.len())
    };
    let rows = [("`ha`", "_ha"), ("`la`", "_la"), ("`ep`", "_ep"), ("no accuracy named", "")];
    rows.map(|(title, suffix)| format!("| {title} | {} | {} |\n", mean(suffix, Kind::F32), mean(suffix, Kind::F64)))
        .concat()
}

#[test]
#[ignore = "needs Intel's compiler"]
fn with_intels_own_functions() {
    let programs = [&*WITH_OURS, &*WITH_INTELS];
    let (mut exact, mut differing, mut inexact, mut timed) = (0, String::new(), String::new(), Vec::new());
    for (export, intel) in intels_names() {
        let (function, kernel, name) = (function(export), kernel_of(&intel), intel.name.trim_start_matches("__imf_"));
        let arguments = [inputs::standard(function, 1000, 5), inputs::typical(function, 2000)].concat();
        let results = programs.map(|program| program.launch(&kernel, function, &arguments).unwrap());
        if let Bound::Exact(_) = function.bound {
            exact += 1;
            let wrong = verdicts(function, &arguments, &results[0]).unwrap().0.max;
            assert_eq!(wrong, 0.0, "imf's {name} is not the reference's");
            differing.extend(differences::row(name, function, &arguments, &results));
        } else {
            let [our_error, intels_error] = results.map(|results| errors(function, &arguments, &results));
            let ([ours, intels], mark) =
                (times(programs, &kernel, function), if function.unit().is_some() { " †" } else { "" });
            let times = format!("{ours:.2} | {intels:.2} | {:.2}", ours / intels);
            writeln!(inexact, "| `{name}`{mark} | {our_error} | {intels_error} | {times} |").unwrap();
            let tier = ["_ha", "_la", "_ep"].into_iter().find(|&tier| name.ends_with(tier)).unwrap_or("");
            let stem = name[..name.len() - tier.len()].to_owned();
            timed.push(Timed { stem, tier, kernel, function, times: [ours, intels] });
        }
    }
    assert!(
        inexact.lines().any(|row| row.split('|').nth(2) != row.split('|').nth(3)),
        "both programs have one library"
    );

    let processor = fs::read_to_string("/proc/cpuinfo").unwrap();
    let processor = processor.lines().find_map(|line| line.strip_prefix("model name\t: ")).unwrap();
    let parts = [
        ("COMPILER", super::icpx::version()),
        ("PROCESSOR", processor.to_owned()),
        ("SUMMARY", summary(&timed)),
        ("INEXACT", inexact),
        ("AGREEING", format!("{} of {exact}", exact - differing.lines().count())),
        ("DIFFERING", differing),
    ];
    let fill = |page: String, (name, part): &(&str, String)| page.replace(&format!("@{name}@"), part.trim_end());
    fs::write(built().join("comparison.md"), parts.iter().fold(include_str!("comparison.md.in").to_owned(), fill))
        .unwrap();
    let page = report::page(&timed).unwrap();
    assert!(page.contains("IMF ep") && page.contains("under SYCL"));
    fs::write(built().join("report.html"), page).unwrap();
    println!("time over Intel's, in f32 and f64:\n{}", summary(&timed));
}
