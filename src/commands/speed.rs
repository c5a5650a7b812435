//! `imf-lab speed`.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use device_host::peers::{self, Loop, Vectors};
use device_host::{Column, Function, OnColumns, inputs, value};
use imf::dispatch::{self, Level};
use imf_lab::results::{self, Speed};

use super::Selection;
use crate::output::{Output, geometric_mean, number, progress, table};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Instead, time slices of 10^8 elements beside a plain copy
    #[arg(long, conflicts_with = "record")]
    large: bool,
    /// Update results/speed.jsonl
    #[arg(long)]
    record: bool,
}

/// Enough elements that a branch predictor cannot learn them all, and few enough to stay in the cache.
const ELEMENTS: usize = 8192;
const ROUNDS: usize = 60;
const LARGE: usize = 100_000_000;

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let mut functions = arguments.selection.functions()?;
    functions.retain(|function| function.slice.is_some());
    ensure!(!functions.is_empty(), "none of these functions has a slice form");
    if arguments.large {
        return large(&functions, output);
    }
    let vectors = [Vectors::sleef()?, Vectors::svml()?];
    let bar = progress("timing", functions.len() as u64);
    let speeds: Vec<_> = bar.wrap_iter(functions.iter()).map(|function| measure(function, &vectors)).collect();
    if arguments.record {
        results::store(speeds.clone())?;
    }
    output.print(&speeds, format!("{}\nNanoseconds for each element.\n\n{}", show(&speeds), show_ratios(&speeds)))
}

/// One implementation in the race.
struct Entrant<'a> {
    name: String,
    level: Level,
    inputs: &'a [Column],
    run: Loop,
}

fn measure(function: &Function, [sleef, svml]: &[Vectors; 2]) -> Speed {
    let rows = inputs::typical(function, ELEMENTS);
    let kind = function.arguments[0];
    let [nan, infinity] = [f64::NAN, f64::INFINITY].map(|special| value::from_f64(kind, special));
    let least_normal = 1 << kind.fraction_bits().expect("a slice form takes floats");
    // The least subnormal would flatter: its products vanish, which is quick.
    let (largest, subnormal) = (infinity - 1, least_normal / 3);
    let typical = Column::split(function.arguments, &rows);
    let rare = sprinkle(function, rows.clone(), &[nan, infinity, largest, subnormal, 0]);
    let special = sprinkle(function, rows, &[nan, infinity, 0]);
    let widest = dispatch::limit(Level::Avx512);
    let ours = |form: Option<OnColumns>| form.map(|form| Box::new(form) as Loop);
    let mut entrants = Vec::new();
    let mut enter = |name: &str, level, inputs, run: Option<Loop>| {
        entrants.extend(run.map(|run| Entrant { name: name.to_owned(), level, inputs, run }));
    };
    for (level, set) in [(Level::Avx512, "AVX-512"), (Level::Avx2, "AVX2")].into_iter().filter(|&(l, _)| l <= widest) {
        enter(&format!("imf {set}"), level, &typical, ours(function.slice));
        enter(&format!("SLEEF {set}"), level, &typical, sleef.find(function, level));
        enter(&format!("SVML {set}"), level, &typical, svml.find(function, level));
    }
    enter("imf slice", widest, &typical, ours(function.slice));
    enter("imf 1% special", widest, &special, ours(function.slice));
    enter("imf 1% rare", widest, &rare, ours(function.slice));
    enter("SLEEF 1% rare", widest, &rare, sleef.find(function, widest));
    enter("imf scalar", widest, &typical, ours(function.scalar_loop));
    enter("libm", widest, &typical, peers::libm(function));
    enter("std", widest, &typical, peers::std(function));
    let times = race(&entrants, &mut function.output_columns(ELEMENTS), ELEMENTS, ROUNDS);
    Speed { function: function.name.to_owned(), times: entrants.into_iter().map(|e| e.name).zip(times).collect() }
}

/// The times of imf's, the `libm` crate's and std's scalar calls.
pub fn scalar_times(function: &Function) -> [Option<f64>; 3] {
    let inputs = &Column::split(function.arguments, &inputs::typical(function, ELEMENTS));
    let loops = [function.scalar_loop.map(|run| Box::new(run) as Loop), peers::libm(function), peers::std(function)];
    let present = loops.each_ref().map(Option::is_some);
    let entrant = |run| Entrant { name: String::new(), level: Level::Avx512, inputs, run };
    let entrants: Vec<_> = loops.into_iter().flatten().map(entrant).collect();
    let mut times = race(&entrants, &mut function.output_columns(ELEMENTS), ELEMENTS, ROUNDS / 4).into_iter();
    present.map(|present| if present { times.next() } else { None })
}

/// Puts one of `values` in one row of a hundred, at random places.
fn sprinkle(function: &Function, mut rows: Vec<u64>, values: &[u64]) -> Vec<Column> {
    let rng = &mut fastrand::Rng::with_seed(0);
    for &value in values.iter().cycle().take(ELEMENTS.div_ceil(100)) {
        rows[rng.usize(..ELEMENTS) * function.arguments.len()] = value;
    }
    Column::split(function.arguments, &rows)
}

/// Each entrant's least time for an element, in nanoseconds. They take turns, so that all meet the same conditions.
fn race(entrants: &[Entrant<'_>], outputs: &mut [Column], elements: usize, rounds: usize) -> Vec<f64> {
    let mut least = vec![f64::INFINITY; entrants.len()];
    for _ in 0..rounds {
        for (entrant, least) in entrants.iter().zip(&mut least) {
            dispatch::limit(entrant.level);
            // The first pass warms the caches.
            for _ in 0..2 {
                let start = Instant::now();
                (entrant.run)(black_box(entrant.inputs), black_box(outputs));
                *least = least.min((start.elapsed().as_secs_f64() * 1e12 / elements as f64).round() / 1e3);
            }
        }
    }
    least
}

fn large(functions: &[&Function], output: Output) -> Result<()> {
    let time = |function: &&Function| {
        let typical = Column::split(function.arguments, &inputs::typical(function, LARGE / 1000));
        let inputs: Vec<_> = typical.iter().map(|column| column.repeat(1000)).collect();
        let entrant = |name: &str, run| Entrant { name: name.to_owned(), level: Level::Avx512, inputs: &inputs, run };
        let slice = Box::new(function.slice.expect("the others were left out"));
        let entrants = [entrant("imf slice", slice), entrant("copy", Box::new(copy))];
        let times = race(&entrants, &mut function.output_columns(LARGE), LARGE, 2);
        Speed { function: function.name.to_owned(), times: entrants.into_iter().map(|e| e.name).zip(times).collect() }
    };
    let speeds: Vec<_> = progress("timing", functions.len() as u64).wrap_iter(functions.iter()).map(time).collect();
    let row = |speed: &Speed| [speed.function.clone(), speed.show("imf slice"), speed.show("copy")];
    let table = table(["function", "imf slice", "copy"], speeds.iter().map(row));
    output.print(&speeds, format!("{table}\nNanoseconds for each of 10^8 elements."))
}

/// Moves as many bytes as the function must, with ordinary stores and next to no arithmetic.
fn copy(inputs: &[Column], outputs: &mut [Column]) {
    for index in 0..inputs.len().max(outputs.len()) {
        let (input, output) = (&inputs[index % inputs.len()], &mut outputs[index % outputs.len()]);
        output.bytes_mut().iter_mut().zip(input.bytes()).for_each(|(to, from)| *to = !from);
    }
}

pub fn show<'a>(speeds: impl IntoIterator<Item = &'a Speed>) -> comfy_table::Table {
    const COLUMNS: [&str; 11] = [
        "function",
        "imf AVX-512",
        "SLEEF AVX-512",
        "SVML AVX-512",
        "imf AVX2",
        "SLEEF AVX2",
        "SVML AVX2",
        "imf 1% rare",
        "imf scalar",
        "libm",
        "std",
    ];
    let row =
        |speed: &Speed| COLUMNS.map(|name| if name == "function" { speed.function.clone() } else { speed.show(name) });
    table(COLUMNS, speeds.into_iter().map(row))
}

pub fn show_ratios(speeds: &[Speed]) -> comfy_table::Table {
    let pairs = [
        ("imf AVX-512", "SLEEF AVX-512"),
        ("imf AVX2", "SLEEF AVX2"),
        ("imf AVX-512", "SVML AVX-512"),
        ("imf AVX2", "SVML AVX2"),
        ("imf scalar", "libm"),
        ("imf scalar", "std"),
        ("imf 1% special", "imf slice"),
        ("imf 1% rare", "imf slice"),
        ("imf 1% rare", "SLEEF 1% rare"),
    ];
    let row = |(ours, theirs): (&str, &str)| {
        let ratio = |speed: &Speed| Some((speed.times.get(ours)? / speed.times.get(theirs)?, speed.function.clone()));
        let ratios: Vec<_> = speeds.iter().filter_map(ratio).collect();
        let (worst, function) = ratios.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mean = number(geometric_mean(ratios.iter().map(|(ratio, _)| *ratio)), 2);
        Some([format!("{ours} / {theirs}"), ratios.len().to_string(), mean, format!("{worst:.2} ({function})")])
    };
    table(["time", "functions", "geometric mean", "worst"], pairs.into_iter().filter_map(row))
}
