//! `imf-lab random`.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use device_host::cost::{Checkout, Class, RandomKernels};
use imf::random::{Bits, Distribution, Exponential, Gamma, Generator, Gumbel, Integers, Normal, Poisson, Uniform};
use serde::Serialize;

use super::speed::processor;
use crate::output::{Output, number, table};

/// Few enough to stay in the cache, and enough to hide the cost of a call from Python.
const ELEMENTS: usize = 16_384;
const TIMINGS: usize = 200;

/// A thread's rounds of four values: one as in dropout, and many as along a path.
const ROUNDS: [usize; 2] = [1, 32];

struct Case {
    kernel: &'static str,
    parameter: Option<f64>,
    /// The call of a method of NumPy's `Generator`, without its size.
    numpy: &'static str,
    /// Times a fill, given the parameter.
    fill: fn(f64) -> Result<f64>,
}

const CASES: [Case; 16] = {
    const fn case(
        kernel: &'static str,
        parameter: Option<f64>,
        numpy: &'static str,
        fill: fn(f64) -> Result<f64>,
    ) -> Case {
        Case { kernel, parameter, numpy, fill }
    }
    [
        case("bits_u32", None, "integers(2**32, dtype='u4',", |_| time::<u32>(Bits)),
        case("uniform_f32", None, "random(dtype='f4',", |_| time::<f32>(Uniform)),
        case("uniform_f64", None, "random(", |_| time::<f64>(Uniform)),
        case("normal_f32", None, "standard_normal(dtype='f4',", |_| time::<f32>(Normal)),
        case("normal_f64", None, "standard_normal(", |_| time::<f64>(Normal)),
        case("exponential_f32", None, "standard_exponential(dtype='f4',", |_| time::<f32>(Exponential)),
        case("exponential_f64", None, "standard_exponential(", |_| time::<f64>(Exponential)),
        case("gumbel_f32", None, "gumbel(", |_| time::<f32>(Gumbel)),
        case("gumbel_f64", None, "gumbel(", |_| time::<f64>(Gumbel)),
        case("integers_u32", Some(1e3), "integers(p, dtype='u4',", |end| time(Integers::try_from(0..end as u32)?)),
        case("integers_u64", Some(1e3), "integers(p, dtype='u8',", |end| time(Integers::try_from(0..end as u64)?)),
        case("gamma_f32", Some(2.5), "standard_gamma(p, dtype='f4',", |shape| time(Gamma::try_from(shape as f32)?)),
        case("gamma_f64", Some(2.5), "standard_gamma(p,", |shape| time(Gamma::try_from(shape)?)),
        case("gamma_f64", Some(0.5), "standard_gamma(p,", |shape| time(Gamma::try_from(shape)?)),
        case("poisson_u32", Some(4.0), "poisson(p,", |mean| time(Poisson::try_from(mean)?)),
        case("poisson_u32", Some(100.0), "poisson(p,", |mean| time(Poisson::try_from(mean)?)),
    ]
};

#[derive(Serialize)]
struct Record {
    variate: String,
    /// Nanoseconds for each value of a fill: imf's, and NumPy's with PCG64 and with its Philox.
    host: [f64; 3],
    /// On an H100 and at the low rate, imf's and cuRAND's slots for each value, for each of [`ROUNDS`].
    slots: [[Option<[f64; 2]>; 2]; 2],
}

pub fn run(output: Output) -> Result<()> {
    let checkout = Checkout::around(Path::new("."))?;
    let both = |class| anyhow::Ok([RandomKernels::of(&checkout, class)?, RandomKernels::curand(class)?]);
    let (h100, low_rate) = (both(Class::H100)?, both(Class::LowRate)?);
    let measure = |case: &Case| {
        let parameter = case.parameter.unwrap_or_default();
        let slots = |[ours, theirs]: &[RandomKernels; 2]| {
            anyhow::Ok([ours.slots(case.kernel, parameter, ROUNDS)?, theirs.slots(case.kernel, parameter, ROUNDS)?])
        };
        let [default, philox] = time_numpy(case.numpy, parameter)?;
        Ok(Record {
            variate: case.kernel.replace('_', ", ") + &case.parameter.map_or(String::new(), |p| format!(", {p}")),
            host: [(case.fill)(parameter)?, default, philox],
            slots: [slots(&h100)?, slots(&low_rate)?],
        })
    };
    let records = CASES.iter().map(measure).collect::<Result<Vec<_>>>()?;
    output.print(&records, show(&records))
}

fn time<T: Copy + Default>(distribution: impl Distribution<T>) -> Result<f64> {
    let mut values = vec![T::default(); ELEMENTS];
    let once = |stream| {
        let start = Instant::now();
        black_box(Generator::new(1, stream)).fill(black_box(distribution), black_box(0), black_box(&mut values));
        start.elapsed()
    };
    Ok((0..TIMINGS as u64).map(once).min().context("nothing was timed")?.as_secs_f64() * 1e9 / ELEMENTS as f64)
}

fn time_numpy(call: &str, parameter: f64) -> Result<[f64; 2]> {
    let program = format!(
        "import timeit\nfrom numpy.random import Generator, PCG64, Philox\np = {parameter}\n\
         each = lambda g: min(timeit.repeat(lambda: g.{call} size={ELEMENTS}), number=1, repeat={TIMINGS}))\n\
         print([each(Generator(bits(1))) * 1e9 / {ELEMENTS} for bits in (PCG64, Philox)])"
    );
    let found = Command::new("python").args(["-c", &program]).output();
    let found = found.context("cannot run Python, for NumPy's times: run this through `./dev lab`")?;
    ensure!(found.status.success(), "cannot time NumPy: {}", String::from_utf8_lossy(&found.stderr));
    Ok(serde_json::from_slice(&found.stdout)?)
}

fn show(records: &[Record]) -> String {
    let row = |record: &Record| {
        let [ours, default, philox] = record.host;
        let [a, b, c] = [ours, ours / default, ours / philox].map(|figure| number(Some(figure), 2));
        let [[d, e], [f, g]] = record.slots.map(|[ours, theirs]| {
            [0, 1].map(|at| {
                let ratio = ours.zip(theirs).map(|(ours, theirs)| ours[at] / theirs[at]);
                format!("{} ({})", number(ratio, 2), number(ours.map(|ours| ours[at]), 0))
            })
        });
        [record.variate.clone(), a, b, c, d, e, f, g]
    };
    let [few, many] = ROUNDS.map(|rounds| format!("{} a thread", 4 * rounds));
    let [h100, low_rate] = [Class::H100, Class::LowRate].map(|class| format!("{class}: {few}"));
    let header = ["variate", "host: ns", "over NumPy's", "over its Philox", &h100, &many, &low_rate, &many];
    let notes = "The models give the time over cuRAND's, and the slots for each value.";
    format!("{}\nThe host is {}. {notes}", table(header, records.iter().map(row)), processor())
}
