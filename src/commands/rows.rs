//! `imf-lab rows`.

use std::path::Path;

use anyhow::Result;
use comfy_table::Table;
use device_host::cost::{Checkout, Class};
use imf_lab::results::{self, MergeCost, RowCost};

use crate::output::{Output, number, table};

#[derive(clap::Args)]
pub struct Arguments {
    /// Update evidence/results/rows.jsonl and merges.jsonl
    #[arg(long)]
    record: bool,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let (rows, merges) = imf_lab::rows::model(&Checkout::around(Path::new("."))?)?;
    if arguments.record {
        results::store(rows.clone())?;
        results::store(merges.clone())?;
    }
    output.print(&(&rows, &merges), format!("{}\n\n{}", show_rows(&rows), show_merges(&merges)))
}

pub fn show_rows(records: &[RowCost]) -> Table {
    // Each value is read and written once.
    let memory = Class::H100.slots_in_a_byte() * 8.0;
    let row = |RowCost { function, slots: [slots, plain], registers: [registers, plain_registers] }: &RowCost| {
        let [ratio, with_memory] = [slots / plain, slots.max(memory) / plain.max(memory)].map(|x| number(Some(x), 2));
        let slots = format!("{slots:.1} ({plain:.1})");
        [function.clone(), slots, format!("{ratio} ({with_memory})"), format!("{registers} ({plain_registers})")]
    };
    let slots = format!("{}: slots a value (plain)", Class::H100);
    table(["kernel", &slots, "time over plain (with memory)", "registers (plain)"], records.iter().map(row))
}

pub fn show_merges(records: &[MergeCost]) -> Table {
    let row = |record: &MergeCost| {
        let [single, double] = record.instructions.map(|count| number(Some(count), 0));
        [record.function.clone(), single, double]
    };
    table(["merge", "instructions a thread: f32", "f64"], records.iter().map(row))
}
