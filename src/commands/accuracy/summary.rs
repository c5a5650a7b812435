//! One screen that stands for the accuracy table.

use std::fmt;

use anyhow::Result;
use device_host::runner::Runner;
use device_host::{Bound, Function, Group, inputs};
use imf_lab::results::Accuracy;
use rayon::prelude::*;

use crate::output::table;

/// How many spaced and how many random inputs, beside the edges, compare one place's bits with another's.
const COMPARED: usize = 500;

type Places = [(String, Box<dyn Runner>)];

pub struct Summary {
    places: Vec<String>,
    groups: Vec<[String; 5]>,
}

impl Summary {
    /// `records` holds each function's record for each place, in order.
    pub fn new(functions: &[&Function], places: &Places, records: &[Accuracy], seed: u64) -> Result<Self> {
        let mut groups = Vec::new();
        for &group in Group::ALL {
            let members = functions.iter().copied().zip(records.chunks(places.len()));
            let members: Vec<_> = members.filter(|(function, _)| function.group() == group).collect();
            if members.is_empty() {
                continue;
            }
            let passed = members.iter().filter(|(_, records)| records.iter().all(|record| record.passed)).count();
            let same_bits = if places.len() > 1 {
                let agreements = members.par_iter().map(|(function, _)| agree(function, places, seed).map(usize::from));
                agreements.sum::<Result<usize>>()?.to_string()
            } else {
                "-".to_owned()
            };
            groups.push([group.to_string(), members.len().to_string(), passed.to_string(), same_bits, worst(&members)]);
        }
        Ok(Self { places: places.iter().map(|(name, _)| name.clone()).collect(), groups })
    }
}

fn agree(function: &Function, places: &Places, seed: u64) -> Result<bool> {
    let rows = inputs::standard(function, COMPARED, seed);
    let results = places.iter().map(|(_, runner)| runner.run(function, &rows)).collect::<Result<Vec<_>>>()?;
    Ok(results.iter().all(|found| function.differences(&results[0], found).next().is_none()))
}

/// The error that is the largest share of its bound, or else a result that is plainly wrong. A correctly rounded
/// function always reaches its bound, so it is shown only where it breaks it or has no company.
fn worst(members: &[(&Function, &[Accuracy])]) -> String {
    let share = |(function, record): &(&Function, &Accuracy)| match (&function.bound, record.max) {
        _ if !record.passed => f64::INFINITY,
        (Bound::Exact(_), _) => -1.0,
        (Bound::Ulp(0.5, _), _) => 0.0,
        (bound, max) => max.unwrap_or(f64::INFINITY) / bound.limit(),
    };
    let records = members.iter().flat_map(|&(function, records)| records.iter().map(move |record| (function, record)));
    let (function, record) = records.max_by(|a, b| share(a).total_cmp(&share(b))).expect("a group has members");
    match (&function.bound, record.max) {
        (Bound::Exact(_), _) if record.passed => "none: all are exact".to_owned(),
        (Bound::Exact(_), _) | (_, None) => format!("a wrong result ({})", function.name),
        (_, Some(max)) => format!("{max:.4} of {} ({}, {})", record.bound, function.name, super::status(record)),
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = ["group", "functions", "pass", "same bits", "error nearest to its bound"];
        writeln!(formatter, "{}\n", table(header, self.groups.iter().cloned()))?;
        write!(
            formatter,
            "Measured on: {}. \"same bits\" counts the functions on which those agree.",
            self.places.join(", ")
        )
    }
}
