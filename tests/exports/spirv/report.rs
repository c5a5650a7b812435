//! The page of `imf-lab report`, with Intel's tiers as guests.

use anyhow::Result;
use device_host::accuracy::Domain;
use device_host::report::Report;
use device_host::runner::Runner;
use device_host::{Bound, Function};

use super::icpx::{self, WITH_INTELS};

/// One of Intel's inexact functions.
pub struct Timed {
    /// Without `__imf_` and its tier.
    pub stem: String,
    /// `_ha`, `_la`, `_ep` or nothing.
    pub tier: &'static str,
    pub kernel: String,
    pub function: &'static Function,
    /// imf's nanoseconds an element, and Intel's.
    pub times: [f64; 2],
}

impl Runner for Timed {
    fn run(&self, _: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        WITH_INTELS.launch(&self.kernel, self.function, arguments)
    }
}

pub fn page(all: &[Timed]) -> Result<String> {
    let (mut report, version) = (Report::new(2000), icpx::version());
    for plain in all.iter().filter(|timed| timed.tier.is_empty() && matches!(timed.function.bound, Bound::Ulp(..))) {
        let tiers = Vec::from_iter(all.iter().filter(|timed| timed.stem == plain.stem));
        let names = Vec::from_iter(tiers.iter().map(|timed| format!("Intel's IMF{}", timed.tier.replace('_', " "))));
        let guests = names.iter().zip(&tiers).map(|(name, &timed)| (name.as_str(), timed as &dyn Runner));
        report.add_runners(plain.function, &Domain::default(), &Vec::from_iter(guests))?;
        for measured in report.entries.last_mut().expect("it was just added").libraries.iter_mut().flatten() {
            if let Some(guest) = names.iter().position(|name| *name == measured.library) {
                (measured.version, measured.sycl_nanoseconds) = (Some(version.clone()), Some(tiers[guest].times[1]));
            } else if let Some((_, tier)) =
                [("imf", ""), ("imf::la", "_la")].iter().find(|ours| ours.0 == measured.library)
            {
                measured.sycl_nanoseconds = tiers.iter().find(|timed| timed.tier == *tier).map(|timed| timed.times[0]);
            }
        }
    }
    report.page()
}
