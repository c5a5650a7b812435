//! Directed arithmetic beside `rustc_apfloat`, and the 16-bit slice conversions beside `half`'s.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use device_host::catalogue;
use device_host::peers::{Exact, Loop};
use imf::dispatch::{self, Level};

/// Few enough elements to stay in the first-level cache.
const LENGTH: usize = 2048;

fn main() {
    let quick = Criterion::default().warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    let criterion = &mut quick.configure_from_args();
    for function in catalogue::all() {
        let Some(exact) = Exact::find(function) else { continue };
        let (inputs, mut outputs) = (Exact::inputs(function, LENGTH), function.output_columns(LENGTH));
        let mut group = criterion.benchmark_group(function.name);
        group.throughput(Throughput::Elements(LENGTH as u64));
        let mut time = |name: &str, run: &Loop| {
            group.bench_function(name, |bencher| bencher.iter(|| run(black_box(&inputs), black_box(&mut outputs))));
        };
        time(exact.peer, &exact.theirs);
        if !exact.is_slice {
            time("imf", &exact.ours);
        }
        for &level in Level::ALL.iter().filter(|&&level| exact.is_slice && dispatch::limit(level) == level) {
            time(&format!("imf {level:?}"), &exact.ours);
        }
    }
    criterion.final_summary();
}
