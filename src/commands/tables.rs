//! `imf-lab tables`: fills what lies between `<!-- table: NAME -->` and `<!-- end -->` in the documentation.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, bail, ensure};
use comfy_table::Table;
use device_host::{Function, catalogue};
use imf_lab::results::{self, Accuracy, Costs, Method, Modelled, Record, Speed, Timing};

use super::{cost, speed};
use crate::output::{geometric_mean, number, table};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only fail if a table is out of date
    #[arg(long)]
    check: bool,
}

const PAGES: [&str; 3] = ["docs/accuracy.md", "docs/porting.md", "docs/speed.md"];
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
        filled += &format!("{START}{name} -->\n{}\n{END}{rest}", make(name)?.to_string().replace('<', "\\<"));
    }
    Ok(filled)
}

fn make(name: &str) -> Result<Table> {
    Ok(match name.split_once(' ').unwrap_or((name, "")) {
        ("accuracy", group) => accuracy(&in_order(|function| function.group == group)?),
        ("model", "summary") => cost::time::summary(&in_order::<Modelled>(|_| true)?)?,
        ("gpu", "summary") => gpu_summary()?,
        ("gpu", group) => gpu(group)?,
        ("host", "all") => speed::show(&in_order::<Speed>(|_| true)?),
        ("host", group) => speed::show_ratios(&in_order(|function| group == "summary" || function.group == group)?),
        ("renamed", "") => renamed(),
        _ => bail!("no table is named `{name}`"),
    })
}

/// The wanted functions' records, in the catalogue's order.
fn in_order<R: Record>(wanted: impl Fn(&Function) -> bool) -> Result<Vec<R>> {
    let mut records = results::load::<R>()?;
    Ok(catalogue::all().iter().filter(|function| wanted(function)).filter_map(|f| records.remove(f.name)).collect())
}

fn accuracy(records: &[Accuracy]) -> Table {
    let row = |record: &Accuracy| {
        let inputs = match record.method {
            Method::Exhaustive => "exhaustive".to_owned(),
            _ => format!("sampled, {:.1e}", record.inputs),
        };
        let [max, mean] = [record.max, record.mean].map(|error| number(error, 4));
        [record.function.clone(), record.bound.clone(), max, mean, inputs, record.on.clone(), record.worst.join(" ")]
    };
    let inexact = records.iter().filter(|record| record.bound != "exact");
    table(["function", "bound", "largest", "mean", "inputs", "on", "worst input"], inexact.map(row))
}

fn gpu(group: &str) -> Result<Table> {
    let (costs, timings) = (results::load::<Costs>()?, results::load::<Timing>()?);
    let row = |function: &Function| {
        let costs = costs.get(function.name).filter(|_| function.group == group)?;
        let timing = timings.get(function.name);
        Some([
            function.name.to_owned(),
            number(Some(costs.imf.slots), 0),
            number(costs.cuda.as_ref().map(|cuda| cuda.slots), 0),
            number(costs.ratio(), 2),
            number(timing.map(|timing| timing.imf), 2),
            number(timing.and_then(|timing| timing.cuda), 2),
            number(timing.and_then(Timing::ratio), 2),
            costs.imf.registers.to_string(),
            costs.imf.stack.to_string(),
        ])
    };
    let header = ["function", "slots", "CUDA's", "ratio", "GPU ps", "CUDA's", "ratio", "registers", "stack"];
    Ok(table(header, catalogue::all().iter().filter_map(row)))
}

fn gpu_summary() -> Result<Table> {
    let (costs, timings) = (results::load::<Costs>()?, results::load::<Timing>()?);
    let mut groups = BTreeMap::<_, Vec<&Function>>::new();
    catalogue::all().iter().for_each(|function| groups.entry(function.group).or_default().push(function));
    let row = |(group, functions): (&str, Vec<&Function>)| {
        let summary = |ratio: &dyn Fn(&str) -> Option<f64>| {
            let ratios: Vec<_> =
                functions.iter().filter_map(|function| Some((ratio(function.name)?, function.name))).collect();
            let worst = ratios.iter().max_by(|a, b| a.0.total_cmp(&b.0));
            let worst = worst.map_or("-".to_owned(), |(ratio, name)| format!("{ratio:.2} ({name})"));
            (ratios.len(), number(geometric_mean(ratios.iter().map(|(ratio, _)| *ratio)), 2), worst)
        };
        let (count, model_mean, model_worst) = summary(&|name| costs.get(name)?.ratio());
        let (_, gpu_mean, gpu_worst) = summary(&|name| timings.get(name)?.ratio());
        [group.to_owned(), count.to_string(), model_mean, model_worst, gpu_mean, gpu_worst]
    };
    Ok(table(
        ["group", "functions", "slots: mean", "slots: worst", "GPU: mean", "GPU: worst"],
        groups.into_iter().map(row),
    ))
}

/// The CUDA names that do not become ours by losing their underscores.
fn renamed() -> Table {
    let mut names = BTreeMap::<_, Vec<&str>>::new();
    for function in catalogue::all().iter().filter(|function| function.group != "la") {
        let path = function.name.split('<').next().unwrap_or_default();
        names.entry(function.cuda.unwrap_or_default()).or_default().push(path);
    }
    let is_plain = |cuda: &str, path: &str| path.trim_start_matches("fp16::") == cuda.trim_start_matches('_');
    names.retain(|cuda, paths| !cuda.is_empty() && !paths.iter().any(|path| is_plain(cuda, path)));
    table(["CUDA", "imf"], names.iter().map(|(cuda, paths)| [format!("`{cuda}`"), format!("`{}`", paths[0])]))
}
