//! Modelled times, from the checkout's source.

use anyhow::Result;
use comfy_table::Table;
use device_host::cost::{Checkout, Counts, Loops, Range, Summary, Weights, summarise};
use device_host::{Function, catalogue, libdevice};
use imf_lab::results::Modelled;
use rayon::prelude::*;

use crate::output::{number, table};

/// With more registers than this for each thread, a multiprocessor cannot hold all its warps.
const FULL_OCCUPANCY: u32 = 32;

/// imf's kernels and CUDA's.
pub struct Sides<'a> {
    functions: &'a [&'a Function],
    ours: Loops,
    theirs: Option<Loops>,
}

impl<'a> Sides<'a> {
    pub fn compile(checkout: &Checkout, functions: &'a [&'a Function]) -> Result<Self> {
        let peers: Vec<_> = functions.iter().copied().filter(|function| libdevice::has(function, 90)).collect();
        let theirs = || (!peers.is_empty()).then(|| Loops::of_cuda(&peers)).transpose();
        let (ours, theirs) = rayon::join(|| Loops::of_imf(checkout, functions), theirs);
        Ok(Self { functions, ours: ours?, theirs: theirs? })
    }

    fn peer(&self, function: &Function) -> Option<&Loops> {
        self.theirs.as_ref().filter(|_| libdevice::has(function, 90))
    }

    pub fn times(&self) -> Result<Vec<Modelled>> {
        let both = |function: &&Function| {
            let cuda = self.peer(function).map(|theirs| theirs.time(function)).transpose()?;
            Ok(Modelled::new(function, self.ours.time(function)?, cuda))
        };
        self.functions.par_iter().map(both).collect()
    }

    /// Of CUDA's code, a listing gives only how busy it keeps each unit.
    pub fn listings(&self, range: Range) -> Result<Vec<String>> {
        let listing = |function: &&Function| {
            let counts = self.ours.counts(function, range)?;
            let mut rows = vec![demands("imf", &counts, self.ours.registers(function)?)];
            if let Some(theirs) = self.peer(function) {
                rows.push(demands("CUDA", &theirs.counts(function, range)?, theirs.registers(function)?));
            }
            let header = ["slots a call", "time", "issue", "logic", "f64", "special", "cache", "registers"];
            let mut opcodes: Vec<_> = counts.instructions.iter().collect();
            opcodes.sort_by(|a, b| b.1.total_cmp(a.1));
            let opcodes: Vec<_> = opcodes.iter().map(|(opcode, count)| format!("{count:.1} {opcode}")).collect();
            let (table, code) = (table(header, rows), self.ours.listing(function, range)?);
            Ok(format!("{}\n{table}\nA call issues {}.\n\n{code}", function.name, opcodes.join(", ")))
        };
        self.functions.iter().map(listing).collect()
    }
}

fn demands(side: &str, counts: &Counts, registers: u32) -> [String; 8] {
    let [issue, logic, double, special, cache] =
        Weights::H100.demand(counts).parts().map(|part| number(Some(part.1), 1));
    let time = number(Some(Weights::H100.slots(counts)), 1);
    [side.to_owned(), time, issue, logic, double, special, cache, registers.to_string()]
}

pub fn show(times: &[Modelled]) -> Result<String> {
    Ok(format!(
        "{}\nPicoseconds a call in a loop on an H100, by the cost model. Wide and masked: imf / CUDA on those inputs. \
         Registers: of a map; `!` marks more than {FULL_OCCUPANCY} where CUDA's has no more.\n\n{}\n\
         imf's time over CUDA's, for the functions with a bound in ulp; an alias counts once.",
        each(times),
        summary(times)?
    ))
}

/// A row for each function.
fn each(times: &[Modelled]) -> Table {
    let row = |time: &Modelled| {
        let (imf, cuda) = (&time.imf, time.cuda.as_ref());
        let both =
            |range| format!("{} / {}", number(imf.on(range), 2), number(cuda.and_then(|cuda| cuda.on(range)), 2));
        let loses_warps = cuda.is_some_and(|cuda| cuda.registers <= FULL_OCCUPANCY && imf.registers > FULL_OCCUPANCY);
        let theirs = number(cuda.map(|cuda| cuda.registers.into()), 0);
        [
            time.function.clone(),
            number(Some(imf.typical), 3),
            number(cuda.map(|cuda| cuda.typical), 3),
            number(time.ratio(Range::Typical), 2),
            imf.busiest.clone(),
            both(Range::Wide),
            both(Range::Masked),
            format!("{} / {theirs}{}", imf.registers, if loses_warps { " !" } else { "" }),
        ]
    };
    table(["function", "imf", "CUDA", "ratio", "busiest", "wide", "masked", "registers"], times.iter().map(row))
}

/// A row for each group and format.
pub fn summary(times: &[Modelled]) -> Result<Table> {
    let functions = times.iter().map(|time| catalogue::find(&time.function)).collect::<Result<Vec<_>>>()?;
    let on = |range| summarise(functions.iter().zip(times).filter_map(|(&f, time)| Some((f, time.ratio(range)?))));
    let [typical, wide, masked] = [Range::Typical, Range::Wide, Range::Masked].map(on);
    let row = |row: &Summary| {
        let cells = |rows: &[Summary]| {
            let found = rows.iter().find(|other| (other.group, &other.format) == (row.group, &row.format));
            [number(found.map(|found| found.mean), 2), found.map_or("-".to_owned(), worst)]
        };
        let [[a, b], [c, d], [e, f]] = [cells(&typical), cells(&wide), cells(&masked)];
        [row.group.to_owned(), row.format.clone(), row.functions.to_string(), a, b, c, d, e, f]
    };
    let header = ["group", "format", "functions", "mean", "worst", "wide", "worst", "masked", "worst"];
    Ok(table(header, typical.iter().map(row)))
}

pub fn worst(summary: &Summary) -> String {
    format!("{:.2} ({})", summary.worst, summary.worst_function)
}
