//! `imf-lab tables`: fills what lies between `<!-- table: NAME -->` and `<!-- end -->` in the documentation.

mod accuracy;
mod gpu;

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, bail, ensure};
use comfy_table::Table;
use device_host::{Function, Group, catalogue};
use imf_lab::results::{self, Modelled, OfArrays, Record, SumTimes, Times};

use super::speed::show;
use super::{black_scholes, cost, rows, sums, workloads};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only fail if a table is out of date
    #[arg(long)]
    check: bool,
}

const PAGES: [&str; 6] = [
    "README.md",
    "docs/machine-learning.md",
    "docs/speed.md",
    "evidence/accuracy.md",
    "evidence/gpu.md",
    "evidence/host.md",
];
const START: &str = "<!-- table: ";
const END: &str = "<!-- end -->";

pub fn run(arguments: &Arguments) -> Result<()> {
    for page in PAGES {
        let before = fs::read_to_string(page).with_context(|| format!("cannot read {page} from this directory"))?;
        let after = fill(&before).context(page)?;
        ensure!(!arguments.check || after == before, "{page} is out of date: run `./dev lab tables`");
        if after != before {
            fs::write(page, after).with_context(|| format!("cannot write {page}"))?;
        }
    }
    Ok(())
}

fn fill(page: &str) -> Result<String> {
    let mut parts = page.split(START);
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let ((name, _), (_, rest)) = part.split_once(" -->").zip(part.split_once(END)).context("a table has no end")?;
        filled += &format!("{START}{name} -->\n{}\n{END}{rest}", make(name)?.replace('<', "\\<"));
    }
    Ok(filled)
}

fn make(name: &str) -> Result<String> {
    let group = |name| Group::named(name).with_context(|| format!("no group is named `{name}`"));
    Ok(match name.split_once(' ').unwrap_or((name, "")) {
        ("accuracy", name) => accuracy::errors(group(name)?)?.to_string(),
        ("monotony", "") => accuracy::monotony()?,
        ("gpu", "headlines") => gpu::summary(|group| group == Group::Elementary)?.to_string(),
        ("gpu", "summary") => gpu::summary(|_| true)?.to_string(),
        ("gpu", "misses") => gpu::misses()?,
        ("gpu", name) => gpu::each(group(name)?)?.to_string(),
        ("model", "summary") => {
            let records: Vec<_> = in_order::<Modelled>()?.into_iter().map(|(_, record)| record).collect();
            cost::time::summaries(&records)?
        }
        ("model", "arrays") => {
            cost::time::summaries(&Vec::from_iter(in_order()?.into_iter().map(|(_, OfArrays(times))| times)))?
        }
        ("slots", "") => gpu::slots()?.to_string(),
        ("host", "headlines") => host(show::headlines)?,
        ("host", "summary") => host(show::typical_ratios)?,
        ("host", "unusual summary") => host(show::unusual_ratios)?,
        ("host", "typical") => host(|times| Ok(show::typical(times)))?,
        ("host", "unusual") => host(|times| Ok(show::unusual(times)))?,
        ("host", "large") => host(|times| Ok(show::large(times)))?,
        ("host", "exact") => host(|times| Ok(show::exact(times)))?,
        ("sums", "") => {
            let records = Vec::from_iter(results::load::<SumTimes>()?.into_values());
            format!("On {}:\n\n{}", records.first().context("no sum is recorded")?.on, sums::show(&records))
        }
        ("rows", "") => rows::show_rows(&Vec::from_iter(results::load()?.into_values())).to_string(),
        ("merges", "") => rows::show_merges(&Vec::from_iter(results::load()?.into_values())).to_string(),
        ("kernels", "headlines") => workloads::headlines(&workloads::recorded()?).to_string(),
        ("kernels", "") => workloads::each_kernel(&workloads::recorded()?).to_string(),
        ("black-scholes", "") => black_scholes::show(&Vec::from_iter(results::load()?.into_values()))?.to_string(),
        _ => bail!("no table is named `{name}`"),
    })
}

/// The functions that have a record, each with it, in the catalogue's order.
fn in_order<R: Record>() -> Result<Vec<(&'static Function, R)>> {
    let mut records = results::load::<R>()?;
    Ok(catalogue::all().iter().filter_map(|function| Some((function, records.remove(function.name)?))).collect())
}

/// A table for each processor, since their times must not be mixed.
fn host(show: impl Fn(&[Times]) -> Result<Table>) -> Result<String> {
    let mut processors = BTreeMap::<_, Vec<_>>::new();
    for (_, record) in in_order::<Times>()? {
        processors.entry(record.on.clone()).or_default().push(record);
    }
    let mut tables = Vec::new();
    for (processor, records) in processors {
        let table = show(&records)?;
        tables.extend((!table.is_empty()).then(|| format!("On {processor}:\n\n{table}")));
    }
    Ok(if tables.is_empty() { "None is recorded: run `./dev speed --record`.".to_owned() } else { tables.join("\n\n") })
}
