//! What the exponentials promise beyond their bounds.

use device_host::{accuracy, catalogue};
use ptx_sim::Approximations;

#[test]
fn powers_of_two_are_exact() {
    for n in -1074..1024 {
        let power = if n < -1022 { f64::from_bits(1 << (n + 1074)) } else { f64::from_bits(((n + 1023) as u64) << 52) };
        assert_eq!(imf::exp2(n.into()), power);
        if (-149..128).contains(&n) {
            assert_eq!(imf::exp2f(n as f32), power as f32);
        }
    }
}

#[test]
fn powers_of_ten_are_exact_while_they_fit() {
    for n in 0..=22 {
        assert_eq!(imf::exp10(n.into()), 10u128.pow(n) as f64);
    }
    for n in 0..=10 {
        assert_eq!(imf::exp10f(n as f32), 10u64.pow(n) as f32);
    }
}

#[test]
fn powers_less_one_are_exact_while_they_fit() {
    for n in -53..=53 {
        assert_eq!(imf::exp2m1(n.into()), imf::exp2(n.into()) - 1.0);
    }
    for n in -24..=24 {
        assert_eq!(imf::exp2m1f(n as f32), imf::exp2f(n as f32) - 1.0);
    }
    for n in 0..=15 {
        assert_eq!(imf::exp10m1(n.into()), (10u64.pow(n) - 1) as f64);
    }
    for n in 0..=7 {
        assert_eq!(imf::exp10m1f(n as f32), (10u64.pow(n) - 1) as f32);
    }
}

#[test]
fn zero_and_the_infinities_give_exact_values_in_both_tiers() {
    use imf::*;
    for zero in [0.0, -0.0] {
        let singles = [expf, exp2f, exp10f, coshf, la::expf, la::exp2f, la::exp10f, la::coshf];
        assert_eq!(singles.map(|function| function(zero)), [1.0; 8]);
        let doubles = [exp, exp2, exp10, cosh, la::exp, la::exp2, la::exp10, la::cosh];
        assert_eq!(doubles.map(|function| function(zero.into())), [1.0; 8]);
        assert_eq!(fsigmf(zero), 0.5);
    }
    let singles = [expm1f, exp2m1f, exp10m1f, tanhf, la::expm1f, la::tanhf];
    assert_eq!(singles.map(|function| function(f32::NEG_INFINITY)), [-1.0; 6]);
    let doubles = [expm1, exp2m1, exp10m1, tanh, la::expm1, la::tanh];
    assert_eq!(doubles.map(|function| function(f64::NEG_INFINITY)), [-1.0; 6]);
    assert_eq!([f32::NEG_INFINITY, f32::INFINITY].map(fsigmf), [0.0, 1.0]);
}

#[test]
fn tanh_and_the_sigmoid_never_pass_one() {
    for x in (0..1_000_000).map(|step| 4.0 + f64::from(step) * 2e-5) {
        assert!(imf::tanh(x) <= 1.0 && imf::tanhf(x as f32) <= 1.0 && imf::fsigmf(x as f32) <= 1.0, "{x}");
    }
}

#[test]
fn low_accuracy_bounds_hold_where_their_budgets_are_tightest() {
    let runs = [
        ("la::expf", 0.3..0.3466),
        ("la::expf", 88.3..88.73),
        ("la::exp10f", 0.13..0.1506),
        ("la::exp10f", -38.5..-37.5),
        ("la::exp2f", -127.0..-126.0),
        ("la::coshf", 1.0..1.5),
        ("la::coshf", 89.0..89.42),
        ("la::tanhf", 0.5..0.75),
    ];
    for end in [Approximations::Low, Approximations::High] {
        let simulator = crate::kernels::simulator("sm_90").with(end);
        for (name, range) in runs.clone() {
            let at = |step| range.start + (range.end - range.start) * (step as f32 / 10_000.0);
            let arguments: Vec<u64> = (0..10_000).map(|step| at(step).to_bits().into()).collect();
            let function = catalogue::find(name).unwrap();
            let tally = accuracy::measure(function, &simulator, &arguments).unwrap();
            assert!(tally.passes(function), "{name}({:x?}) is off by {}", tally.worst, tally.max);
        }
    }
}
