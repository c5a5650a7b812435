//! `imf-lab cost --fit`.

use std::path::Path;

use anyhow::Result;
use device_host::cost::fit::{self, Errors, Recording};
use device_host::cost::{Checkout, Summary, Weights};

use super::time::worst;
use crate::output::{Output, number, table};

const RECORDINGS: &str = "evidence/recordings/h100";

pub fn run(recount: Option<&Path>, output: Output) -> Result<()> {
    let folder = Path::new(RECORDINGS);
    if let Some(timed) = recount {
        fit::recount(folder, &Checkout::around(timed)?.building_in("target/cost-recount"))?;
    }
    let recording = Recording::read(folder)?;
    let agreement = recording.agreement(recording.fit());
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let half = |(name, errors): (&str, &Errors)| {
        let worst = format!("{} ({})", percent(errors.worst), errors.worst_kernel);
        [name.to_owned(), errors.kernels.to_string(), percent(errors.median), percent(errors.ninth_decile), worst]
    };
    let halves = [("fitted", &agreement.fitted), ("held out", &agreement.held_out)].map(half);
    let group = |(model, gpu): (&Summary, &Summary)| {
        let [gpu_mean, model_mean] = [gpu, model].map(|summary| number(Some(summary.mean), 3));
        [gpu.group.to_owned(), gpu.format.clone(), gpu_mean, model_mean, worst(gpu), worst(model)]
    };
    let groups = agreement.modelled.iter().zip(&agreement.measured).map(group);
    let text = format!(
        "{:?}\nThese {} the weights in use.\n\n{}\n\n{}\nimf's time over CUDA's at the commit that was timed.\n\n\
         Of the map kernels, {} have the measured registers, and {} are within two.",
        agreement.weights,
        if agreement.weights == Weights::H100 { "are" } else { "are not" },
        table(["half", "kernels", "median error", "nine in ten within", "worst"], halves),
        table(["group", "format", "H100: mean", "model: mean", "H100: worst", "model: worst"], groups),
        percent(agreement.same_registers),
        percent(agreement.near_registers),
    );
    output.print(&agreement, text)
}
