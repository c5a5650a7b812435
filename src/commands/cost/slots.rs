//! The instructions of one call, from the kernels that were built with this program.

use anyhow::Result;
use device_host::cost::{Assembly, Cost};
use device_host::{Function, libdevice};
use imf_lab::kernels;
use imf_lab::results::Costs;

use crate::output::{geometric_mean, number, progress, table};

/// Compiles and counts both sides.
pub fn measure(functions: &[&Function]) -> Result<Vec<Costs>> {
    let bar = progress("counting", functions.len() as u64);
    let peers: Vec<_> = functions.iter().copied().filter(|function| libdevice::has(function, 90)).collect();
    let (ours, theirs) = rayon::join(
        || Assembly::new(kernels::ptx("sm_90")?, functions),
        || Assembly::new(&libdevice::compile(&peers, 90)?, &peers),
    );
    let (ours, theirs) = (ours?, theirs?);
    let both = |function: &&Function| {
        let cuda = libdevice::has(function, 90).then(|| theirs.cost(function)).transpose()?;
        Ok(Costs { function: function.name.to_owned(), imf: ours.cost(function)?, cuda })
    };
    bar.wrap_iter(functions.iter()).map(both).collect()
}

pub fn show(costs: &[Costs]) -> String {
    let rows = costs.iter().map(|costs| {
        let both = |field: fn(&Cost) -> u32| {
            format!("{} / {}", field(&costs.imf), number(costs.cuda.as_ref().map(|cuda| field(cuda).into()), 0))
        };
        [
            costs.function.clone(),
            number(Some(costs.imf.slots), 1),
            number(costs.cuda.as_ref().map(|cuda| cuda.slots), 1),
            number(costs.ratio(), 2),
            both(|cost| cost.registers),
            both(|cost| cost.stack),
        ]
    });
    let table = table(["function", "imf", "CUDA", "ratio", "registers", "stack bytes"], rows);
    let mean = number(geometric_mean(costs.iter().filter_map(Costs::ratio)), 3);
    format!("{table}\nIssue slots of one call on sm_90: a count, not a time. Geometric mean ratio: {mean}")
}

pub fn listings(functions: &[&Function]) -> Result<Vec<String>> {
    let ours = Assembly::new(kernels::ptx("sm_90")?, functions)?;
    functions.iter().map(|function| Ok(format!("{}\n{}", function.name, ours.listing(function)?))).collect()
}
