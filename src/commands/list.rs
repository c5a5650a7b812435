//! `imf-lab list`.

use anyhow::Result;
use serde::Serialize;

use super::Selection;
use crate::output::{Output, table, unit_notes};

pub type Arguments = Selection;

#[derive(Serialize)]
struct Entry {
    function: &'static str,
    signature: String,
    group: &'static str,
    bound: String,
    unit: Option<&'static str>,
    cuda: Option<&'static str>,
    slice: bool,
}

pub fn run(selection: &Selection, output: Output) -> Result<()> {
    let functions = selection.functions()?;
    let entries: Vec<_> = (functions.iter())
        .map(|function| Entry {
            function: function.name,
            signature: function.signature(),
            group: function.group,
            bound: function.bound.to_string(),
            unit: function.unit(),
            cuda: function.cuda,
            slice: function.slice.is_some(),
        })
        .collect();
    let rows = entries.iter().map(|entry| {
        [entry.function, &entry.signature, entry.group, &entry.bound, entry.cuda.unwrap_or("-")].map(String::from)
    });
    let table = table(["function", "signature", "group", "bound", "CUDA"], rows);
    output.print(&entries, format!("{table}{}", unit_notes(functions)))
}
