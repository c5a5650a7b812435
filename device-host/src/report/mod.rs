//! A page of errors and costs: imf, other libraries, and anyone's function, all on the same inputs.

mod page;
mod plot;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::accuracy::{self, Domain, Monotonicity};
use crate::peers::{self, Peer};
use crate::runner::{Host, Runner};
use crate::{Candidate, Function, catalogue, value};

/// The libraries that every entry has a place for, in order.
pub const LIBRARIES: [&str; 5] = ["imf", "imf::la", "libdevice", "libm crate", "std"];

/// The steps of a plot.
const BINS: usize = 60;

/// A report in the making.
///
/// ```
/// use device_host::Candidate;
/// use device_host::report::Report;
///
/// let mut report = Report::new(1000);
/// report.add_candidates(&[("by exp", &Candidate::new("sinhf", |x: f32| (x.exp() - (-x).exp()) / 2.0)?)])?;
/// assert!(report.page()?.contains("by exp"));
/// # anyhow::Ok(())
/// ```
pub struct Report<'a> {
    /// One for each function, in the order of adding.
    pub entries: Vec<Entry>,
    samples: usize,
    /// What runs libdevice, and where.
    libdevice: Option<(&'a dyn Runner, &'a str)>,
    versions: Vec<(&'a str, String)>,
}

/// All that the page says of one function.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// Its name.
    pub function: &'static str,
    /// What each of [`LIBRARIES`] that has the function gave, and then each guest.
    pub libraries: Vec<Option<Measured>>,
    /// The range of the first argument that the plot covers.
    pub range: (f64, f64),
    /// The unit of the errors, unless it is the ulp.
    pub unit: Option<&'static str>,
    /// Whether the inputs are those of a guest's file.
    pub given: bool,
    /// The range to which each of the first arguments was kept.
    pub domain: Vec<(f64, f64)>,
}

/// What one implementation gave.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Measured {
    /// Its name.
    pub library: String,
    /// Its version, if that is known. imf's names the digest of the function's results.
    pub version: Option<String>,
    /// The rows judged.
    pub inputs: u64,
    /// The largest error on finite results.
    pub error: f64,
    /// The arguments that gave it, with their bits.
    pub worst: Option<String>,
    /// The mean of those errors.
    pub mean: f64,
    /// Inputs with a wrong NaN, infinity or sign of zero.
    pub wrong: usize,
    /// The first of those.
    pub first_wrong: Option<String>,
    /// Inputs with a result that is not correctly rounded.
    pub misrounded: usize,
    /// Breaks of monotonicity: between each input and its neighbour, or between a file's successive rows.
    pub breaks: u64,
    /// The issue slots of a call by the cost model.
    pub gpu_slots: Option<f64>,
    /// The time of a scalar call.
    pub host_nanoseconds: Option<f64>,
    /// The time of an element in a SYCL kernel on a processor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sycl_nanoseconds: Option<f64>,
    /// The largest error in each bin of the range that has inputs, after the bin's centre.
    pub curve: Vec<(f64, f64)>,
}

impl<'a> Report<'a> {
    /// An empty report, whose functions get `samples` each of typical, spaced and random inputs.
    pub fn new(samples: usize) -> Self {
        Self { entries: Vec::new(), samples: samples.max(1), libdevice: None, versions: Vec::new() }
    }

    /// States the version of one of [`LIBRARIES`] but imf, which only the final program can know.
    pub fn version(mut self, library: &'a str, version: impl Into<String>) -> Self {
        self.versions.push((library, version.into()));
        self
    }

    /// Also measures libdevice, by a runner that has it for each function of the report that CUDA has.
    pub fn libdevice(self, runner: &'a dyn Runner, place: &'a str) -> Self {
        Self { libdevice: Some((runner, place)), ..self }
    }

    /// Adds a function.
    pub fn add(&mut self, function: &Function, domain: &Domain) -> Result<()> {
        self.add_runners(function, domain, &[])
    }

    /// Adds named implementations of one function. The first one's reference and range apply to all.
    pub fn add_candidates(&mut self, candidates: &[(&str, &Candidate<'_>)]) -> Result<()> {
        let (_, first) = candidates.first().context("there is no candidate")?;
        let describe =
            |candidate: &Candidate<'_>| format!("{}{}", candidate.function().name, candidate.function().signature());
        for (name, other) in candidates {
            ensure!(
                describe(other) == describe(first),
                "{name} is {}, but the first is {}",
                describe(other),
                describe(first)
            );
        }
        let guests: Vec<_> = candidates.iter().map(|&(name, candidate)| (name, candidate as &dyn Runner)).collect();
        self.add_runners(first.function(), &first.domain, &guests)
    }

    /// Adds a function, with named guests that run it.
    pub fn add_runners(&mut self, function: &Function, domain: &Domain, guests: &[(&str, &dyn Runner)]) -> Result<()> {
        let typical = domain.typical(function, self.samples);
        let arguments = [&typical[..], &domain.standard(function, self.samples)].concat();
        let plot = Plot { range: extent(first_arguments(function, &typical)), rows: self.samples };
        let measure = |name: &str, runner: &dyn Runner| {
            let breaks = domain.compare_neighbours(function, runner, &arguments)?;
            plot.measure(name, function, &arguments, &runner.run(function, &arguments)?, Some(breaks))
        };
        let mut libraries = self.measure_libraries(function, measure)?;
        for (name, runner) in guests {
            libraries.push(Some(measure(name, *runner)?));
        }
        self.entries.push(Entry {
            function: function.name,
            libraries,
            range: plot.range,
            unit: function.unit(),
            given: false,
            domain: domain.ends().collect(),
        });
        Ok(())
    }

    /// Adds named tables of one function's cases, each case being its arguments and then its results. The libraries are
    /// measured on the tables' inputs.
    pub fn add_cases(&mut self, function: &Function, domain: &Domain, tables: &[(String, Vec<u64>)]) -> Result<()> {
        let guests = tables.iter().map(|(_, cases)| domain.split(function, cases)).collect::<Result<Vec<_>>>()?;
        let mut inputs: Vec<&[u64]> = Vec::new();
        for ((name, _), (arguments, _)) in tables.iter().zip(&guests) {
            ensure!(!arguments.is_empty(), "no input of {name} is in the range");
            if !inputs.contains(&&arguments[..]) {
                inputs.push(arguments);
            }
        }
        let arguments = inputs.concat();
        function.check_reach(&arguments)?;
        // A few huge inputs would squeeze all the rest into one step of the plot.
        let finite: Vec<f64> = first_arguments(function, &arguments).filter(|x| x.abs() < 1e300).collect();
        let (low, high) =
            function.typical.first().copied().filter(|_| domain.first().is_none()).unwrap_or((f64::MIN, f64::MAX));
        let typical = finite.iter().copied().filter(|x| (low..=high).contains(x));
        let range =
            if 2 * typical.clone().count() > finite.len() { extent(typical) } else { extent(finite.iter().copied()) };
        let plot = Plot { range, rows: usize::MAX };
        let measure = |name: &str, runner: &dyn Runner| {
            plot.measure(name, function, &arguments, &runner.run(function, &arguments)?, None)
        };
        let mut libraries = self.measure_libraries(function, measure)?;
        for ((name, _), (arguments, results)) in tables.iter().zip(&guests) {
            libraries.push(Some(plot.measure(name, function, arguments, results, None)?));
        }
        self.entries.push(Entry {
            function: function.name,
            libraries,
            range,
            unit: function.unit(),
            given: true,
            domain: domain.ends().collect(),
        });
        Ok(())
    }

    /// Measures each of [`LIBRARIES`] that has a function of this name and type, by `function`'s reference.
    fn measure_libraries(
        &self,
        function: &Function,
        measure: impl Fn(&str, &dyn Runner) -> Result<Measured>,
    ) -> Result<Vec<Option<Measured>>> {
        let namesake = |name: &str| {
            catalogue::find(name)
                .ok()
                .filter(|ours| ours.signature() == function.signature() && function.format.is_none())
        };
        let (ours, la) = (namesake(function.name), catalogue::low_accuracy(function).and_then(|la| namesake(la.name)));
        let libdevice = self.libdevice.map(|(runner, _)| runner);
        let (libm, std) = (Peer(peers::libm), Peer(peers::std));
        let libraries = [
            ours.map(|ours| Library(ours, &Host)),
            la.map(|la| Library(la, &Host)),
            ours.filter(|ours| crate::libdevice::has(ours, 90))
                .zip(libdevice)
                .map(|(ours, runner)| Library(ours, runner)),
            ours.filter(|ours| peers::libm(ours).is_some()).map(|ours| Library(ours, &libm)),
            ours.filter(|ours| peers::std(ours).is_some()).map(|ours| Library(ours, &std)),
        ];
        let measure = |name: &str, library: Library<'_>| {
            let version = match self.versions.iter().find(|(known, _)| *known == name) {
                Some((_, version)) => Some(version.clone()),
                None if name.starts_with("imf") => {
                    Some(format!("{}, digest {:016x}", env!("CARGO_PKG_VERSION"), Host.digest(library.0)?))
                }
                None => None,
            };
            Ok(Measured { version, ..measure(name, &library)? })
        };
        LIBRARIES.iter().zip(libraries).map(|(name, library)| library.map(|it| measure(name, it)).transpose()).collect()
    }

    /// The page, as self-contained HTML.
    pub fn page(&self) -> Result<String> {
        let plots = self.entries.iter().map(plot::draw).collect::<Result<Vec<_>>>()?;
        Ok(page::render(&self.entries, &plots, self.libdevice.map(|(_, place)| place), self.samples))
    }

    /// Writes the page.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        write(path.as_ref(), &self.page()?)
    }

    /// Writes each function's plot as an SVG file in a folder.
    pub fn write_plots(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let name = |entry: &Entry| entry.function.replace(|c: char| !c.is_alphanumeric(), "_") + ".svg";
        self.entries.iter().try_for_each(|entry| write(&folder.join(name(entry)), &plot::draw(entry)?))
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// Runs one function of the catalogue, whichever function's reference judges it.
struct Library<'a>(&'static Function, &'a dyn Runner);

impl Runner for Library<'_> {
    fn run(&self, _: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        if arguments.is_empty() { Ok(Vec::new()) } else { self.1.run(self.0, arguments) }
    }
}

fn first_arguments(function: &Function, rows: &[u64]) -> impl Iterator<Item = f64> {
    rows.iter().step_by(function.arguments.len()).map(|&word| value::to_f64(function.arguments[0], word))
}

/// A range that holds the values, is not empty, and whose width is finite.
fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let values = values.map(|x| x.clamp(-1e300, 1e300));
    let (low, high) = values
        .fold(None, |ends, x| Some(ends.map_or((x, x), |(low, high): (f64, f64)| (low.min(x), high.max(x)))))
        .unwrap_or_default();
    let least_width = (low.abs() * 1e-9).max(1e-300);
    if high - low > least_width { (low, high) } else { (low - low.abs().max(1.0), high + high.abs().max(1.0)) }
}

/// What a plot shows: those of the first `rows` rows whose first argument is in `range`.
struct Plot {
    range: (f64, f64),
    rows: usize,
}

impl Plot {
    fn measure(
        &self,
        name: &str,
        function: &Function,
        arguments: &[u64],
        results: &[u64],
        breaks: Option<Monotonicity>,
    ) -> Result<Measured> {
        let (tally, verdicts) = accuracy::verdicts(function, arguments, results)?;
        let finite = || verdicts.iter().map(|verdict| verdict.error).filter(|error| error.is_finite());
        let (low, high) = self.range;
        let (width, mut largest) = ((high - low) / BINS as f64, [None::<f64>; BINS]);
        for (x, verdict) in first_arguments(function, arguments).zip(&verdicts).take(self.rows) {
            if (low..=high).contains(&x) && verdict.error.is_finite() {
                let bin = &mut largest[(((x - low) / width) as usize).min(BINS - 1)];
                *bin = Some(bin.map_or(verdict.error, |before| before.max(verdict.error)));
            }
        }
        let error = finite().fold(0.0, f64::max);
        let first_with = |error: f64| {
            let row = verdicts.iter().position(|verdict| verdict.error == error)?;
            Some(value::show_row(function.arguments, function.row(arguments, row)))
        };
        Ok(Measured {
            library: name.to_owned(),
            version: None,
            inputs: tally.count,
            error,
            worst: first_with(error),
            first_wrong: first_with(f64::INFINITY),
            mean: finite().sum::<f64>() / finite().count().max(1) as f64,
            wrong: verdicts.len() - finite().count(),
            misrounded: verdicts.iter().filter(|verdict| verdict.misrounded).count(),
            breaks: breaks.unwrap_or(tally.monotonicity).breaks,
            gpu_slots: None,
            host_nanoseconds: None,
            sycl_nanoseconds: None,
            curve: (0..BINS).filter_map(|bin| Some((low + (bin as f64 + 0.5) * width, largest[bin]?))).collect(),
        })
    }
}
