//! Compares the device's bits with the host's, and with the committed digests.

use std::fmt;

use anyhow::{Result, ensure};
use device_host::runner::{Kernels, Runner};
use device_host::{Function, inputs};
use imf_lab::results;
use rayon::prelude::*;
use serde::Serialize;

use super::steps::Steps;
use crate::output::progress;

#[derive(Default, Serialize)]
pub struct Comparison {
    /// The functions that ran in every variant.
    functions: usize,
    variants: Vec<String>,
    /// The inputs that each variant ran, over those functions.
    inputs: usize,
    pub differences: Vec<String>,
    /// Differences in functions built on the approximate instructions, whose bits are not promised.
    approximate_differences: Vec<String>,
}

pub fn compare(
    functions: &[&Function],
    modules: &[(&str, Kernels)],
    samples: usize,
    steps: &Steps,
) -> Result<Comparison> {
    ensure!(!modules.is_empty(), "no kernels were loaded");
    let digests = results::embedded_digests()?;
    let bar = progress("bits", functions.len() as u64);
    let compare_one = |function: &&Function| {
        let arguments = inputs::standard(function, samples, 0);
        let expected = function.evaluate(&arguments);
        let difference = |module: &Kernels| -> Result<_> {
            let difference = function.first_difference(&arguments, &expected, &module.run(function, &arguments)?);
            Ok(difference.or(results::digest_difference(&digests, function, module)?))
        };
        let (mut rows, mut differences) = (Some(function.rows(&arguments)), Vec::new());
        for (variant, module) in modules {
            match steps.keep(format!("running {} as {variant}", function.name), difference(module)) {
                Some(difference) => differences.extend(difference.map(|text| format!("{variant}: {text}"))),
                None => rows = None,
            }
        }
        bar.inc(1);
        (rows, differences)
    };
    let outcomes: Vec<_> = functions.par_iter().map(compare_one).collect();
    let differences = |approximate: bool| {
        let outcomes = functions.iter().zip(&outcomes).filter(|(function, _)| function.is_approximate() == approximate);
        outcomes.flat_map(|(_, (_, differences))| differences.clone()).collect()
    };
    let rows = outcomes.iter().filter_map(|(rows, _)| *rows);
    Ok(Comparison {
        functions: rows.clone().count(),
        variants: modules.iter().map(|(variant, _)| variant.to_string()).collect(),
        inputs: rows.sum(),
        differences: differences(false),
        approximate_differences: differences(true),
    })
}

impl fmt::Display for Comparison {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { functions, variants, inputs, differences, approximate_differences } = self;
        write!(formatter, "{functions} functions on {inputs} inputs, as {}: ", variants.join(", "))?;
        let (exact, approximate) = (differences.len(), approximate_differences.len());
        write!(formatter, "{exact} differences from the host, and {approximate} in approximate functions")?;
        differences.iter().chain(approximate_differences).try_for_each(|line| write!(formatter, "\n  {line}"))
    }
}
