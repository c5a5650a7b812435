//! Directed arithmetic beside `rustc_apfloat`, and the 16-bit slice conversions beside `half`'s.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput};
use device_host::reference::directed::{RD, RU, RZ};
use device_host::reference::ieee::Ieee;
use device_host::{Word, value};
use half::slice::HalfFloatSliceExt;
use imf::dispatch::{self, Level};
use imf::slice;
use rustc_apfloat::{Float, StatusAnd};

/// Few enough elements to stay in the first-level cache.
const LENGTH: usize = 2048;

fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(LENGTH as u64));
    group
}

/// Numbers from `low` to 100.
fn numbers<T: Word>(low: f64, seed: u64) -> Vec<T> {
    let rng = &mut fastrand::Rng::with_seed(seed);
    (0..LENGTH).map(|_| T::from_word(value::from_f64(T::KIND, low + (100.0 - low) * rng.f64()))).collect()
}

/// Times one call after another: `black_box` keeps the loop from being vectorised.
fn time_calls<F: Word, R>(group: &mut BenchmarkGroup<WallTime>, name: &str, low: f64, operation: impl Fn(F, F) -> R) {
    let pairs: Vec<(F, F)> = numbers(low, 1).into_iter().zip(numbers(low, 2)).collect();
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            for &(x, y) in &pairs {
                black_box(operation(x, y));
            }
        });
    });
}

fn compare<F: Ieee>(
    criterion: &mut Criterion,
    name: &str,
    ours: impl Fn(F, F) -> F,
    soft: impl Fn(F::Soft, F::Soft) -> StatusAnd<F::Soft>,
) {
    let low = if name.contains("sqrt") { 0.0 } else { -100.0 };
    let group = &mut group(criterion, name);
    time_calls(group, "imf", low, ours);
    time_calls(group, "rustc_apfloat", low, |x: F, y| F::from_soft(soft(x.soft(), y.soft()).value));
}

fn directed(criterion: &mut Criterion) {
    macro_rules! each_mode {
        ($($round:ident: $add:ident $mul:ident $div:ident $sqrt:ident;)+) => {$(
            compare(criterion, stringify!($add), imf::$add, |x, y| x.add_r(y, $round));
            compare(criterion, stringify!($mul), imf::$mul, |x, y| x.mul_r(y, $round));
            compare(criterion, stringify!($div), imf::$div, |x, y| x.div_r(y, $round));
            // `rustc_apfloat` has no root. Its division, which is the simpler operation, stands in.
            compare(criterion, stringify!($sqrt), |x, _| imf::$sqrt(x), |x, y| x.div_r(y, $round));
        )+};
    }
    each_mode! {
        RZ: fadd_rz fmul_rz fdiv_rz fsqrt_rz;
        RU: fadd_ru fmul_ru fdiv_ru fsqrt_ru;
        RD: fadd_rd fmul_rd fdiv_rd fsqrt_rd;
        RZ: dadd_rz dmul_rz ddiv_rz dsqrt_rz;
        RU: dadd_ru dmul_ru ddiv_ru dsqrt_ru;
        RD: dadd_rd dmul_rd ddiv_rd dsqrt_rd;
    }
}

/// `half` detects F16C at run time, so for `f16` its peers are the levels above the baseline.
fn compare_slices<A: Word, B: Word>(
    criterion: &mut Criterion,
    name: &str,
    ours: fn(&[A], &mut [B]),
    theirs: fn(&[A], &mut [B]),
) {
    let (input, mut output) = (numbers(-100.0, 1), numbers(-100.0, 2));
    let mut group = group(criterion, name);
    let mut time = |name: &str, convert: fn(&[A], &mut [B])| {
        group.bench_function(name, |bencher| bencher.iter(|| convert(black_box(&input), black_box(&mut output))));
    };
    time("half", theirs);
    for &level in Level::ALL {
        if dispatch::limit(level) == level {
            time(&format!("imf {level:?}"), ours);
        }
    }
}

fn slices(criterion: &mut Criterion) {
    compare_slices(criterion, "float2half_rn", slice::float2half_rn, |x, y| y.convert_from_f32_slice(x));
    compare_slices(criterion, "half2float", slice::half2float, |x, y| x.convert_to_f32_slice(y));
    compare_slices(criterion, "float2bfloat16_rn", slice::float2bfloat16_rn, |x, y| y.convert_from_f32_slice(x));
    compare_slices(criterion, "bfloat162float", slice::bfloat162float, |x, y| x.convert_to_f32_slice(y));
}

fn main() {
    let quick = Criterion::default().warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    let criterion = &mut quick.configure_from_args();
    directed(criterion);
    slices(criterion);
    criterion.final_summary();
}
