//! `imf-lab eval`.

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser};
use device_host::accuracy::{self, Verdict};
use device_host::{Bound, Kind, catalogue, libdevice, rows, value};
use serde_json::json;

use crate::output::{Output, show_error};
use crate::place::Place;

#[derive(Args)]
pub struct Arguments {
    function: String,
    /// Decimal numbers, hex floats (0x1.8p3) or bit patterns (0x41400000)
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Options {
    /// Where to run [default: host; with --libdevice, device]
    #[arg(long)]
    on: Option<Place>,
    /// Run CUDA's function of the same job instead, as this machine's NVRTC compiles it
    #[arg(long)]
    libdevice: bool,
}

pub fn run(arguments: &Arguments, mut output: Output) -> Result<()> {
    // To accept `-inf` and `-0x1p3`, clap takes all that follows the first value as values, options too.
    let end = arguments.arguments.iter().position(|text| text.starts_with("--")).unwrap_or(arguments.arguments.len());
    let (values, options) = arguments.arguments.split_at(end);
    output.json |= options.iter().any(|option| option == "--json");
    let options = Options::parse_from(options.iter().filter(|option| *option != "--json"));
    let (place, is_nvidias) = (options.on.or(arguments.options.on), options.libdevice || arguments.options.libdevice);

    let function = catalogue::find(&arguments.function)?;
    let row = rows::parse(function.arguments, values)
        .with_context(|| format!("{}{}", function.name, function.signature()))?;
    function.check_reach(&row)?;
    let (place, runner) = if is_nvidias {
        ensure!(function.cuda.is_some(), "CUDA has no function that does the job of {}", function.name);
        libdevice::check_headers(function)?;
        place.unwrap_or(Place::Device).open_libdevice(&[function])?
    } else {
        place.unwrap_or(Place::Host).open()?
    };
    let library = if is_nvidias { libdevice::version()? } else { "imf".to_owned() };
    let (name, bound) = match function.cuda.filter(|_| is_nvidias) {
        Some(name) => (format!("{library}'s {name}"), "imf's bound"),
        None => (function.name.to_owned(), "bound"),
    };
    let results = runner.run(function, &row)?;
    let Verdict { error, ulps, misrounded } = accuracy::verdicts(function, &row, &results)?.1[0];
    let truth: Vec<String> = match &function.bound {
        Bound::Exact(reference) => {
            let mut expected = results.clone();
            reference(&row, &mut expected);
            each(function.results, &expected, value::show_decimal)
        }
        _ => accuracy::true_values(function, &row).iter().flatten().map(|value| format!("{value:.25}")).collect(),
    };
    let report = json!({
        "function": function.name,
        "library": library,
        "on": place,
        "arguments": each(function.arguments, &row, value::show_bits),
        "results": each(function.results, &results, value::show_decimal),
        "bits": each(function.results, &results, value::show_bits),
        "true_values": truth,
        "error": error,
        "unit": function.unit(),
        "error_ulp": ulps,
        "misrounded": misrounded,
        "bound": function.bound.to_string(),
    });
    let unit = function
        .unit()
        .map(|unit| format!("\nunit        {unit}; in the result's own ulp, the error is {}", show_error(ulps)));
    let text = format!(
        "{name}({}) on {place}\nresult      {}\ntrue value  {}\nerror       {} ({bound}: {}){}",
        value::show_row(function.arguments, &row),
        value::show_row(function.results, &results),
        truth.join(", "),
        show_error(error),
        function.bound,
        unit.unwrap_or_default(),
    );
    output.print(&report, text)
}

fn each(kinds: &[Kind], words: &[u64], show: fn(Kind, u64) -> String) -> Vec<String> {
    kinds.iter().zip(words).map(|(&kind, &word)| show(kind, word)).collect()
}
