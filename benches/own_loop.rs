//! Black-Scholes on the host in three ways: a loop of scalar calls, `generic::map`, and a chain of slice calls.

#![allow(clippy::redundant_closure, reason = "only a closure can be marked to be inlined")]

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use imf::generic::{self, Float};
use imf::{Vector, slice};

const OPTIONS: usize = 16_384;
const RATE: f64 = 0.02;
const VOLATILITY: f64 = 0.3;
const DRIFT: f64 = RATE + VOLATILITY * VOLATILITY / 2.0;

#[inline(always)]
fn call<T: Float, const N: usize>([spot, strike, years]: [Vector<T, N>; 3]) -> [Vector<T, N>; 1] {
    let number = generic::from_f64::<T>;
    let deviation = generic::sqrt(years) * number(VOLATILITY);
    let d1 = (generic::log(spot / strike) + years * number(DRIFT)) / deviation;
    [spot * generic::cdfnorm(d1) - strike * generic::exp(years * number(-RATE)) * generic::cdfnorm(d1 - deviation)]
}

macro_rules! compare {
    ($criterion:ident, $type:ident: $sqrt:ident $log:ident $exp:ident $cdfnorm:ident) => {{
        let mut rng = fastrand::Rng::with_seed(0);
        let [spot, strike, years] = [(5.0, 30.0), (1.0, 100.0), (0.25, 10.0)]
            .map(|(low, high)| Vec::from_iter((0..OPTIONS).map(|_| (low + (high - low) * rng.f64()) as $type)));
        let [mut looped, mut mapped, mut chained, mut root, mut d1, mut d2, mut discount] =
            [(); 7].map(|()| vec![0.0; OPTIONS]);
        let mut by_loop = || {
            for (index, price) in black_box(&mut looped).iter_mut().enumerate() {
                *price = call([&spot, &strike, &years].map(|input| Vector([input[index]])))[0][0];
            }
        };
        let mut by_map = || generic::map([&spot, &strike, &years], [black_box(&mut mapped)], #[inline(always)] |inputs| call(inputs));
        let mut by_chain = || {
            slice::$sqrt(&years, &mut root);
            let [spot, strike, years, root] = [&spot, &strike, &years, &root].map(|input| &input[..OPTIONS]);
            let [d1, d2, discount, prices] =
                [&mut d1, &mut d2, &mut discount, black_box(&mut chained)].map(|output| &mut output[..OPTIONS]);
            for index in 0..OPTIONS {
                (d1[index], discount[index]) = (spot[index] / strike[index], years[index] * -RATE as $type);
            }
            slice::in_place::$log(d1);
            slice::in_place::$exp(discount);
            for index in 0..OPTIONS {
                let deviation = root[index] * VOLATILITY as $type;
                d1[index] = (d1[index] + years[index] * DRIFT as $type) / deviation;
                d2[index] = d1[index] - deviation;
            }
            slice::in_place::$cdfnorm(d1);
            slice::in_place::$cdfnorm(d2);
            for index in 0..OPTIONS {
                prices[index] = spot[index] * d1[index] - strike[index] * discount[index] * d2[index];
            }
        };
        let mut group = $criterion.benchmark_group(concat!("black_scholes_", stringify!($type)));
        group.throughput(Throughput::Elements(OPTIONS as u64));
        for (name, way) in [("loop", &mut by_loop as &mut dyn FnMut()), ("map", &mut by_map), ("chain", &mut by_chain)] {
            way();
            group.bench_function(name, |bencher| bencher.iter(&mut *way));
        }
        assert!(looped == mapped && mapped == chained, "the three ways give other prices");
    }};
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    compare!(criterion, f32: sqrtf logf expf cdfnormf);
    compare!(criterion, f64: sqrt log exp cdfnorm);
    criterion.final_summary();
}
