//! Sums up imf's times over a peer's, so that no mean hides a weak format, a weak function or a function counted twice.

use std::collections::HashSet;
use std::fmt;

use comfy_table::Table;
use device_host::{Function, Kind};

use crate::output::{geometric_mean, number, table};

/// The formats whose figures are kept apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    F32,
    F64,
    Other,
}

impl Format {
    pub fn of(function: &Function) -> Self {
        match function.results[0] {
            Kind::F32 => Self::F32,
            Kind::F64 => Self::F64,
            _ => Self::Other,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::Other => "narrower",
        })
    }
}

/// Keeps the first of each function's names.
pub fn without_aliases<'a, T>(items: impl IntoIterator<Item = (&'a Function, T)>) -> Vec<(&'a Function, T)> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|(function, _)| seen.insert(function.identity())).collect()
}

/// The titles of [`summarise`]'s cells.
pub fn header(subject: impl fmt::Display) -> [String; 2] {
    [format!("{subject}: mean (functions)"), "worst".to_owned()]
}

/// The geometric mean with the number of functions, and the worst ratio with its function. An alias counts once.
pub fn summarise<'a>(ratios: impl IntoIterator<Item = (&'a Function, f64)>) -> [String; 2] {
    let ratios = without_aliases(ratios);
    let Some((function, worst)) = ratios.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return ["-", "-"].map(String::from);
    };
    let mean = number(geometric_mean(ratios.iter().map(|&(_, ratio)| ratio)), 2);
    [format!("{mean} ({})", ratios.len()), format!("{worst:.2} ({})", function.name)]
}

/// A table whose rows are labels and then figures, without the rows and the columns whose figures are all dashes.
pub fn grid(
    labels: &[&str],
    figures: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = (Vec<String>, Vec<String>)>,
) -> Table {
    let rows: Vec<_> = rows.into_iter().filter(|(_, cells)| cells.iter().any(|cell| cell != "-")).collect();
    let kept: Vec<_> = (0..figures.len()).filter(|&at| rows.iter().any(|(_, cells)| cells[at] != "-")).collect();
    let mut grid = table([], []);
    grid.set_header(labels.iter().copied().chain(kept.iter().map(|&at| figures[at].as_ref())));
    grid.add_rows(rows.iter().map(|(labels, cells)| labels.iter().chain(kept.iter().map(|&at| &cells[at]))));
    grid
}

#[cfg(test)]
mod tests {
    use device_host::catalogue;

    use super::*;

    #[test]
    fn an_alias_counts_once() {
        let ratios = [("i0f", 0.25), ("cyl_bessel_i0f", 0.25), ("erfcf", 4.0), ("la::erfcf", 1.0)];
        let cells = summarise(ratios.map(|(name, ratio)| (catalogue::find(name).unwrap(), ratio)));
        assert_eq!(cells, ["1.00 (3)", "4.00 (erfcf)"]);
    }
}
