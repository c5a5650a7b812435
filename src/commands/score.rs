//! `imf-lab score`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use device_host::accuracy::{self, Score};
use device_host::{Function, catalogue, value};
use indicatif::ProgressBar;
use serde_json::json;

use super::cases::{Files, Standard};
use crate::output::{Output, note, show_error};

#[derive(clap::Args)]
pub struct Arguments {
    /// The function whose reference judges the files; with --reference, any name or none
    function: String,
    /// Text, .npy or raw binary: one file of cases, each the arguments and then the results, or a file for each of
    /// those. `-` is standard input
    #[arg(value_name = "FILE", required_unless_present = "reference")]
    paths: Vec<PathBuf>,
    /// The largest error that passes [default: imf's bound for the function; 1 with --reference]
    #[arg(long, value_name = "ULP")]
    bound: Option<f64>,
    #[command(flatten)]
    standard: Standard,
    #[command(flatten)]
    files: Files,
}

const BATCH: usize = 1 << 16;

/// How many cases are tried the other way round, when the verdict is a failure.
const SWAP_TRIAL: usize = 64;

impl Arguments {
    /// The function's name and the files. Beside a formula, what looks like a file is one.
    fn name_and_paths(&self) -> (&str, Vec<PathBuf>) {
        let first = self.function.as_str();
        let is_file = self.paths.is_empty()
            || catalogue::find(first).is_err()
                && (first == "-" || first.contains(['.', '/']) || Path::new(first).is_file());
        match &self.standard.reference {
            Some(formula) if is_file => (formula, [&[first.into()], &self.paths[..]].concat()),
            _ => (first, self.paths.clone()),
        }
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let (name, paths) = arguments.name_and_paths();
    let function = arguments.standard.function(name, &arguments.files, &paths)?;
    let limit = arguments.bound.unwrap_or(function.limit());
    ensure!(limit >= 0.0, "the bound must not be negative or NaN");
    let mut table = arguments.files.open(&paths, function, function.results)?;
    let (mut score, spinner) = (Score::new(function, arguments.standard.domain(function)?), ProgressBar::new_spinner());
    let mut cases = table.next_rows(SWAP_TRIAL)?;
    let first_cases = cases.clone();
    while !cases.is_empty() {
        score.add(&cases)?;
        spinner.set_message(format!("{} rows", score.tally.count));
        cases = table.next_rows(BATCH)?;
    }
    spinner.finish_and_clear();
    ensure!(score.tally.count > 0, "none of the {} rows is in the range", score.outside);

    let bound = arguments.bound.map_or(function.bound.to_string(), |bound| bound.to_string());
    let (tally, passed) = (&score.tally, score.tally.is_within(limit));
    let mut notes = table.notes();
    notes.extend((score.outside > 0).then(|| format!("{} rows are outside the range", score.outside)));
    if !passed {
        notes.extend(table.lack_of_digits());
        notes.extend(
            pass_swapped(function, &first_cases, limit).then(|| {
                "the first rows pass the other way round: the argument comes first, then the result".to_owned()
            }),
        );
    }
    let bits = |row: &[u64]| -> Vec<String> {
        function.arguments.iter().cycle().zip(row).map(|(&kind, &word)| value::show_bits(kind, word)).collect()
    };
    let report = json!({
        "function": function.name,
        "inputs": tally.count,
        "max": tally.max,
        "mean": tally.mean(),
        "unit": function.unit(),
        "max_ulp": score.max_ulps,
        "misrounded": tally.misrounded(),
        "wrong": tally.wrong(),
        "monotonicity": {
            "pairs": tally.monotonicity.pairs,
            "breaks": tally.monotonicity.breaks,
            "first": bits(&tally.monotonicity.first),
            "shuffled": score.is_shuffled(),
        },
        "worst": bits(&tally.worst),
        "bound": bound,
        "passed": passed,
        "heading_lines": table.heading(),
        "notes": notes,
    });
    output.print(&report, show(function, &score, &bound))?;
    notes.iter().for_each(note);
    ensure!(tally.max <= limit, "the largest error is above the bound");
    ensure!(passed, "a bound of 0.5 means correct rounding, and some results are misrounded");
    Ok(())
}

/// Whether the cases fail as they are, and would pass with the argument and the result exchanged.
fn pass_swapped(function: &Function, cases: &[u64], limit: f64) -> bool {
    let column = |at: usize| -> Vec<u64> { cases.iter().skip(at).step_by(2).copied().collect() };
    let passes = |x: usize, y: usize| accuracy::judge(function, &column(x), &column(y)).max <= limit;
    function.arguments.len() == 1 && function.arguments == function.results && !passes(0, 1) && passes(1, 0)
}

fn show(function: &Function, score: &Score<'_>, bound: &str) -> String {
    let tally = &score.tally;
    let mut lines = vec![format!("{}, {} rows", function.name, tally.count)];
    let mut line = |title: &str, text: String| lines.push(format!("{title:15}{text}"));
    line("largest error", format!("{} (bound: {bound})", show_error(tally.max)));
    if tally.max.is_finite() {
        line("mean error", show_error(tally.mean()));
    }
    if let Some(unit) = function.unit() {
        line("unit", format!("{unit}; in the result's own ulp, the largest error is {}", show_error(score.max_ulps)));
    }
    if !tally.worst.is_empty() {
        let (row, results) = score.worst_case.split_at(function.arguments.len());
        line("worst input", value::show_row(function.arguments, row));
        line("its result", value::show_row(function.results, results));
        if let Some(values) = accuracy::true_values(function, row) {
            line("its true value", values.iter().map(|value| format!("{value:.20}")).collect::<Vec<_>>().join(", "));
        }
    }
    let share = |count: u64| format!("{count} ({:.2}%)", 100.0 * count as f64 / tally.count as f64);
    tally.misrounded().into_iter().for_each(|count| line("misrounded", share(count)));
    tally.wrong().into_iter().filter(|&count| count > 0).for_each(|count| line("plainly wrong", share(count)));
    let found = &tally.monotonicity;
    if found.pairs > 0 {
        let advice = if score.is_shuffled() { "; sort the rows by input to find them all" } else { "" };
        line("monotonicity", format!("{} breaks in {} pairs of successive rows{advice}", found.breaks, found.pairs));
    }
    if let Some((from, to)) = found.first.split_at_checked(function.arguments.len()).filter(|_| found.breaks > 0) {
        let [from, to] = [from, to].map(|row| value::show_row(function.arguments, row));
        line("first break", format!("from {from} to {to}"));
    }
    lines.join("\n")
}
