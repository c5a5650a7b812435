//! Each way to call a function from Rust and from C, on few elements and on many.

use anyhow::Result;
use comfy_table::Table;
use device_host::Function;
use device_host::peers::CLibrary;
use imf::dispatch;
use imf_lab::results::Times;

use super::race::Race;
use super::{Nanoseconds, ours, show, typical_columns};

/// Each size, as it is written, with its rounds.
const SIZES: [(usize, &str, usize); 3] = [(16, "16", 20), (16_384, "16,384", 10), (10_000_000, "10^7", 1)];
const WAYS: [&str; 4] = ["slice", "C slice", "scalar calls", "C scalar calls"];

/// What a race's elements are repeated to, so that the clock costs nothing.
const LEAST_TIMED: usize = 4096;
const MOST_DISTINCT: usize = 100_000;

pub fn time(function: &Function, library: &CLibrary) -> Result<Nanoseconds> {
    let mut times = Nanoseconds::new();
    for (size, label, rounds) in SIZES {
        let distinct = typical_columns(function, size.min(MOST_DISTINCT));
        let inputs: Vec<_> = distinct.iter().map(|column| column.repeat(size.div_ceil(MOST_DISTINCT))).collect();
        let loops = [
            ours(function.slice),
            Some(library.slice(function)?),
            ours(function.scalar_loop),
            library.scalar_loop(function)?,
        ];
        let (mut race, calls) = (Race::default(), LEAST_TIMED.div_ceil(size));
        for (way, run) in WAYS.iter().zip(loops) {
            let repeated = run.map(|run| {
                Box::new(move |inputs: &[_], outputs: &mut [_]| (0..calls).for_each(|_| run(inputs, outputs))) as _
            });
            race.enter(format!("{way}, {label}"), dispatch::level(), &inputs, repeated);
        }
        times.extend(race.run(function, size, rounds).into_iter().map(|(name, time)| (name, time / calls as f64)));
    }
    Ok(times)
}

pub fn show(records: &[Times]) -> Result<Table> {
    let names = WAYS.iter().flat_map(|way| SIZES.map(|(_, label, _)| format!("{way}, {label}")));
    let base = format!("{}, {}", WAYS[0], SIZES[1].1);
    let pairs = names.filter(|name| *name != base).map(|name| [name.clone(), name, base.clone()]);
    show::compare(records, &format!("an element's time over that in a {base}"), pairs)
}
