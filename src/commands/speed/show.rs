//! The tables of times on the host. A column or a row without a figure is left out.

use anyhow::Result;
use comfy_table::Table;
use device_host::catalogue;
use imf_lab::results::Times;

use super::LEVELS;
use super::unusual::SETS;
use crate::output::number;
use crate::ratios::{self, Format, grid};

/// Some of each function's times.
pub fn columns(records: &[Times], names: &[impl AsRef<str>]) -> Table {
    let row = |record: &Times| {
        let times = names.iter().map(|name| number(record.times.get(name.as_ref()).copied(), 2));
        (vec![record.function.clone()], times.collect())
    };
    grid(&["function"], names, records.iter().map(row))
}

pub fn typical(records: &[Times]) -> Table {
    let vectors = LEVELS.iter().flat_map(|(_, set)| ["imf", "SLEEF", "SVML"].map(|library| format!("{library} {set}")));
    // Without a level that has a name, the slice's time would not be shown.
    let has_levels = records.iter().any(|record| record.times.contains_key("imf AVX2"));
    let others = ["imf slice", "imf scalar", "libm", "std", "CORE-MATH"].into_iter().skip(has_levels.into());
    columns(records, &vectors.chain(others.map(String::from)).collect::<Vec<_>>())
}

/// imf's time, then SLEEF's, on each set of unusual inputs.
pub fn unusual(records: &[Times]) -> Table {
    let sets = SETS.map(|(percent, values)| values.label(percent));
    let row = |record: &Times| {
        let time = |library, set| record.times.get(&format!("{library} {set}")).copied();
        let cell = |set| match time("SLEEF", set) {
            Some(theirs) => format!("{} / {theirs:.2}", number(time("imf", set), 2)),
            None => number(time("imf", set), 2),
        };
        (vec![record.function.clone()], sets.iter().map(cell).collect())
    };
    grid(&["imf / SLEEF"], &sets, records.iter().map(row))
}

pub fn exact(records: &[Times]) -> Table {
    columns(records, &["imf", "rustc_apfloat", "half"])
}

pub fn large(records: &[Times]) -> Table {
    let names = ["imf slice", "imf slice, 10^8", "copy, 10^8"];
    let timed: Vec<_> = records.iter().filter(|record| record.times.contains_key(names[1])).cloned().collect();
    columns(&timed, &names)
}

fn vectors(peer: &str, set: &str) -> [String; 3] {
    [format!("{peer}'s, slices with {set}"), format!("imf {set}"), format!("{peer} {set}")]
}

fn scalars(peer: &str) -> [String; 3] {
    [format!("{peer}'s, scalar calls"), "imf scalar".to_owned(), peer.to_owned()]
}

/// imf's time over the main peers', at the widest level that was timed.
pub fn headlines(records: &[Times]) -> Result<Table> {
    let is_timed = |set: &&str| records.iter().any(|record| record.times.contains_key(&format!("imf {set}")));
    let widest = LEVELS.iter().map(|&(_, set)| set).find(is_timed);
    let slices = widest.into_iter().flat_map(|set| ["SLEEF", "SVML"].map(|peer| vectors(peer, set)));
    compare(records, "imf's time over", slices.chain([scalars("libm")]))
}

/// imf's time over each peer's.
pub fn typical_ratios(records: &[Times]) -> Result<Table> {
    let slices = ["SLEEF", "SVML"].into_iter().flat_map(|peer| LEVELS.map(|(_, set)| vectors(peer, set)));
    let rounded = LEVELS.map(|(_, set)| {
        [format!("CORE-MATH's scalar calls, slices with {set}"), format!("imf {set}"), "CORE-MATH".to_owned()]
    });
    compare(records, "imf's time over", slices.chain(["libm", "std", "CORE-MATH"].map(scalars)).chain(rounded))
}

pub fn unusual_ratios(records: &[Times]) -> Result<Table> {
    let sets = SETS.map(|(percent, values)| values.label(percent));
    compare(
        records,
        "imf's time over SLEEF's",
        sets.map(|set| [set.clone(), format!("imf {set}"), format!("SLEEF {set}")]),
    )
}

/// A row for each label and pair of times, with the formats side by side.
pub(super) fn compare(records: &[Times], title: &str, pairs: impl IntoIterator<Item = [String; 3]>) -> Result<Table> {
    const FORMATS: [Format; 2] = [Format::F32, Format::F64];
    let functions = records.iter().map(|record| catalogue::find(&record.function)).collect::<Result<Vec<_>>>()?;
    let row = |[label, ours, theirs]: [String; 3]| {
        let cells = |format| {
            let ratio = |record: &Times| Some(record.times.get(&ours)? / record.times.get(&theirs)?);
            let members = functions.iter().zip(records).filter(|(function, _)| Format::of(function) == format);
            ratios::summarise(members.filter_map(|(&function, record)| Some((function, ratio(record)?))))
        };
        (vec![label], FORMATS.into_iter().flat_map(cells).collect())
    };
    let header: Vec<_> = FORMATS.into_iter().flat_map(ratios::header).collect();
    Ok(grid(&[title], &header, pairs.into_iter().map(row)))
}
