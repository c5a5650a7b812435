//! Derives the tables of the special-function unit from `evidence/recordings/`, for the library and for the simulator.
//!
//! `cargo run -p device-host --example fit_sfu` writes them; with `-- --check` it only fails if they have drifted.
//!
//! The unit truncates a fixed-point sum `c0 + c1 x + c2 square(x)`, so each recorded output confines one row's sum to
//! an interval. Least squares gives `c1` and `c2` nearly; the integers nearby that leave room for a `c0` are the row.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use device_host::recording::Recording;
use rayon::prelude::*;

const RECORDINGS: &str = "evidence/recordings/h200";
const DESTINATION: &str = "imf/sfu-tables/src/lib.rs";

const OFFSET_BITS: u32 = 17;
/// How far from the least-squares estimate to look. Only the last rows of `tanh`, which are nearly flat, need any.
const SEARCH_RADIUS: i64 = 8;
/// The base-2 logarithm of the number of rows of `tanh` in each binade from 2^-8 up.
const TANH_ROW_BITS: [u32; 11] = [0, 0, 0, 1, 1, 2, 2, 2, 3, 4, 3];

struct Table {
    name: &'static str,
    contents: &'static str,
    rows: usize,
    /// The sum counts units of 2^-`scale`.
    scale: i32,
    /// Where an input falls, as its row above its offset; `None` if its output says nothing simple about the table.
    locate: fn(f32) -> Option<u32>,
}

const TABLES: [Table; 7] = [
    Table { name: "ex2", contents: "2^(1 + x) for x in [0, 1)", rows: 64, scale: 37, locate: |x| above(x, 1.0, 2.0) },
    Table { name: "lg2", contents: "log₂ x for x in [1, 2)", rows: 64, scale: 38, locate: locate_lg2 },
    Table { name: "rcp", contents: "1/x for x in [1, 2)", rows: 128, scale: 40, locate: locate_rcp },
    Table { name: "rsqrt", contents: "1/√x for x in [1, 4)", rows: 128, scale: 40, locate: |x| above(x, 1.0, 4.0) },
    Table { name: "sqrt", contents: "√x for x in [1, 4)", rows: 128, scale: 40, locate: |x| above(x, 1.0, 4.0) },
    Table { name: "sin", contents: "The sine over a quarter turn", rows: 64, scale: 37, locate: locate_sin },
    Table { name: "tanh", contents: "tanh x for x in [2^-8, 8)", rows: 51, scale: 39, locate: locate_tanh },
];

/// How many floats `x` is above `low`, if it is strictly between the ends. Exact powers can bypass the table.
fn above(x: f32, low: f32, high: f32) -> Option<u32> {
    (low < x && x < high).then(|| x.to_bits() - low.to_bits())
}

/// Outputs near zero show the most bits, so the first rows are best seen above 1 and the last rows below it.
fn locate_lg2(x: f32) -> Option<u32> {
    above(x, 1.0, 2.0).or(above(x, 0.5, 1.0))
}

fn locate_rcp(x: f32) -> Option<u32> {
    above(x, 1.0, 2.0).map(|fraction| fraction << 1)
}

fn locate_sin(x: f32) -> Option<u32> {
    let turns = f64::from(x) * f64::from(0.5 * std::f32::consts::FRAC_1_PI);
    (x > 0.0 && turns < 0.25).then_some((turns * f64::from(1 << 25)) as u32)
}

fn locate_tanh(x: f32) -> Option<u32> {
    let bits = x.to_bits().checked_sub((127 - 8) << 23)?;
    let binade = (bits >> 23) as usize;
    let row_bits = TANH_ROW_BITS.get(binade)?;
    let first_row: u32 = TANH_ROW_BITS[..binade].iter().map(|bits| 1 << bits).sum();
    Some((first_row << OFFSET_BITS) + ((bits & 0x7f_ffff) >> (23 - OFFSET_BITS - row_bits)))
}

/// The unit's squarer, which leaves out the partial products below 2^19.
fn square(x: u32) -> i64 {
    let set_bits = || (0..OFFSET_BITS).filter(move |bit| x >> bit & 1 == 1);
    let columns = set_bits().flat_map(|i| set_bits().filter(move |&j| j <= i).map(move |j| i + j + u32::from(i != j)));
    columns.filter(|&column| column >= 19).map(|column| 1 << (column - 19)).sum()
}

/// At offset `x`, the row's sum is in `low..=high`.
struct Observation {
    x: i64,
    square: i64,
    low: i64,
    high: i64,
}

impl Table {
    /// The smallest and largest sums that give `output`.
    fn sums(&self, output: f32) -> (i64, i64) {
        let hidden_bits = if self.name == "lg2" { 2 } else { 0 }; // It drops them before it adds the exponent.
        let fixed = |y: f32| (f64::from(y) * (1u64 << (self.scale - hidden_bits)) as f64).ceil() as i64;
        let (mut start, mut end) = (fixed(output.abs()), fixed(output.abs().next_up()));
        if output < 0.0 {
            // Only the logarithm is negative here: the sum less one, with its magnitude taken by ones' complement.
            (start, end) = (fixed(1.0) - end, fixed(1.0) - start);
        }
        (start << hidden_bits, (end << hidden_bits) - 1)
    }

    fn fit(&self, root: &Path, squares: &[i64]) -> Result<Vec<[i64; 3]>> {
        let recording = Recording::read(&root.join(RECORDINGS).join(format!("{}.sfu", self.name)))?;
        let mut rows = vec![Vec::new(); self.rows];
        for (input, output) in recording.cases() {
            if let Some(position) = (self.locate)(f32::from_bits(input)) {
                rows[(position >> OFFSET_BITS) as usize].push((position % (1 << OFFSET_BITS), f32::from_bits(output)));
            }
        }
        let observe = |&(x, output): &(u32, f32)| {
            let (low, high) = self.sums(output);
            Observation { x: x.into(), square: squares[x as usize], low, high }
        };
        let fit = |(index, cases): (usize, &Vec<_>)| {
            let observations: Vec<_> = cases.iter().map(observe).collect();
            fit_row(&observations).with_context(|| format!("nothing reproduces row {index} of {}", self.name))
        };
        rows.par_iter().enumerate().map(fit).collect()
    }
}

fn fit_row(observations: &[Observation]) -> Option<[i64; 3]> {
    let (c1, c2) = least_squares(observations);
    let span = || -SEARCH_RADIUS..=SEARCH_RADIUS;
    let mut moves: Vec<_> = span().flat_map(|a| span().map(move |b| (a, b))).collect();
    moves.sort_by_key(|(a, b)| a.abs() + b.abs());
    moves.into_iter().find_map(|(a, b)| Some([constant_term(observations, c1 + a, c2 + b)?, c1 + a, c2 + b]))
}

/// The `c1` and `c2` that pass closest to the middles of the intervals.
fn least_squares(observations: &[Observation]) -> (i64, i64) {
    let point = |o: &Observation| [o.x as f64, o.square as f64, (o.low + o.high) as f64 / 2.0];
    let mean = [0, 1, 2].map(|i| observations.iter().map(|o| point(o)[i]).sum::<f64>() / observations.len() as f64);
    let moment = |i: usize, j: usize| -> f64 {
        observations.iter().map(point).map(|p| (p[i] - mean[i]) * (p[j] - mean[j])).sum()
    };
    let (xx, xs, ss, xy, sy) = (moment(0, 0), moment(0, 1), moment(1, 1), moment(0, 2), moment(1, 2));
    let solve = |numerator: f64| (numerator / (xx * ss - xs * xs)).round() as i64;
    (solve(xy * ss - sy * xs), solve(sy * xx - xy * xs))
}

/// The smallest `c0` that puts every sum in its interval.
fn constant_term(observations: &[Observation], c1: i64, c2: i64) -> Option<i64> {
    let (mut low, mut high) = (i64::MIN, i64::MAX);
    for o in observations {
        let rest = c1 * o.x + c2 * o.square;
        (low, high) = (low.max(o.low - rest), high.min(o.high - rest));
    }
    (!observations.is_empty() && low <= high).then_some(low)
}

fn generate(root: &Path) -> Result<String> {
    let squares: Vec<_> = (0..1 << OFFSET_BITS).map(square).collect();
    let mut text = format!(
        "//! Generated from `{RECORDINGS}` by `cargo run -p device-host --example fit_sfu`.

#![no_std]

/// A piecewise quadratic in fixed point.
pub struct Table {{
    /// A row's sum counts units of 2^-`scale`.
    pub scale: i32,
    /// The constant, linear and quadratic coefficients.
    pub rows: &'static [(i64, i32, i32)],
}}

/// The base-2 logarithm of the number of rows of [`TANH`] in each binade from 2^-8 up.
pub const TANH_ROW_BITS: [u32; {}] = {TANH_ROW_BITS:?};
",
        TANH_ROW_BITS.len()
    );
    for table in &TABLES {
        writeln!(text, "\n/// {}.\npub const {}: Table = Table {{", table.contents, table.name.to_uppercase())?;
        writeln!(text, "    scale: {},\n    rows: &[", table.scale)?;
        for [c0, c1, c2] in table.fit(root, &squares)? {
            writeln!(text, "        ({c0:#013x}, {c1}, {c2}),")?;
        }
        writeln!(text, "    ],\n}};")?;
    }
    Ok(text)
}

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let check = match arguments.as_slice() {
        [] => false,
        [flag] if flag == "--check" => true,
        _ => bail!("usage: fit_sfu [--check]"),
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let text = generate(&root)?;
    let path = root.join(DESTINATION);
    // Rewriting the same text would only make cargo rebuild.
    if !fs::read_to_string(&path).is_ok_and(|present| present == text) {
        ensure!(!check, "{DESTINATION} has drifted; run `cargo run -p device-host --example fit_sfu`");
        fs::write(&path, &text).with_context(|| format!("cannot write {DESTINATION}"))?;
        println!("wrote {DESTINATION}");
    }
    Ok(())
}
