//! Tables for people, JSON for programs, and progress bars.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use comfy_table::{Table, presets};
use device_host::{Bound, Function};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// Standard output, in the form that the user chose.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `value` as JSON, or else `text`. If a pipe's reader, such as `head`, has had enough, the command still goes
    /// on to its verdict.
    pub fn print(self, value: &impl Serialize, text: impl Display) -> Result<()> {
        let text = if self.json { serde_json::to_string_pretty(value)? } else { text.to_string() };
        match writeln!(io::stdout(), "{text}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody reads that.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// An error, however large.
pub fn show_error(error: f64) -> String {
    match error {
        ..1e6 => format!("{error:.4}"),
        f64::INFINITY => "a wrong result".to_owned(),
        _ => format!("{error:.3e}"),
    }
}

/// A line, after a newline, for each unit of error among these functions that is not the result's ulp.
pub fn unit_notes<'a>(functions: impl IntoIterator<Item = &'a Function>) -> String {
    let mut names = BTreeMap::<_, BTreeSet<_>>::new();
    for (function, unit) in functions.into_iter().filter_map(|function| Some((function, function.unit()?))) {
        // The bound of the others names them, and they are many.
        let is_named = !matches!(function.bound, Bound::Vendor(..));
        names.entry(unit).or_default().insert(if is_named { function.name } else { "each with a vendor's bound" });
    }
    names
        .into_iter()
        .map(|(unit, names)| format!("\n{}: errors are in {unit}.", Vec::from_iter(names).join(", ")))
        .collect()
}

/// A table that reads well on a terminal and in Markdown.
pub fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> Table {
    let mut table = Table::new();
    table.load_preset(presets::ASCII_MARKDOWN).set_header(header).add_rows(rows);
    table
}

/// A number with this many decimals, or a dash.
pub fn number(value: Option<f64>, decimals: usize) -> String {
    value.map_or("-".to_owned(), |value| format!("{value:.decimals$}"))
}

/// The geometric mean, unless there are no values.
pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let logarithms: Vec<f64> = values.into_iter().map(f64::ln).collect();
    (!logarithms.is_empty()).then(|| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
}

/// A bar on standard error, if that is a terminal.
pub fn progress(message: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:24} {wide_bar} {percent:>3}% {eta:>4}").expect("a valid template");
    ProgressBar::new(length).with_style(style).with_message(message.to_owned()).with_finish(ProgressFinish::AndClear)
}
