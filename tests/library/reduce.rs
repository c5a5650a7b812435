//! The host's forms of a block's reductions.

use std::fmt::Debug;

use device_host::Word;
use device_host::accuracy::ulp;
use device_host::value::{from_f64, to_f64};
use fastrand::Rng;
use imf::{Summand, reduce};
use rug::Float;

#[test]
fn a_reduction_keeps_its_documented_order() {
    // The ones survive only if the two large values meet first.
    let mut values = [1f32; 96];
    (values[3], values[19]) = (1e9, -1e9);
    assert_eq!(reduce::sum(&values), 94.0);
    let mut warps = [0f32; 96];
    (warps[0], warps[32], warps[64]) = (1e9, 1.0, -1e9);
    assert_eq!(reduce::sum(&warps), 1.0);
    assert!(std::panic::catch_unwind(|| reduce::sum(&[0f32; 1025])).is_err());
}

#[test]
fn log_sum_exp_neither_overflows_nor_minds_a_mask() {
    let infinity = f64::INFINITY;
    assert_eq!(reduce::log_sum_exp(&[1000.0, -infinity, 1000.0]), 1000.0 + std::f64::consts::LN_2);
    assert_eq!([&[-infinity; 2][..], &[], &[infinity, 1.0]].map(reduce::log_sum_exp), [-infinity, -infinity, infinity]);
    assert!(reduce::log_sum_exp(&[1.0, f64::NAN]).is_nan());
    assert_eq!(reduce::max(&[f32::NAN, -0.0, 0.0]).to_bits(), 0);
}

/// The error of `found`, in the ulp of the true value or of the greatest term, whichever is larger.
fn log_sum_exp_error<T: Word>(values: &[T], found: T) -> f64 {
    let value = |x: &T| to_f64(T::KIND, x.to_word());
    let greatest = values.iter().map(value).fold(f64::NEG_INFINITY, f64::max);
    // These bits keep the least subnormal beside the greatest term, which is 1.
    let term = |x: &T| Float::with_val(128, Float::with_val(1300, value(x)) - greatest).exp();
    let truth = values.iter().fold(Float::new(1300), |sum, x| sum + term(x)).ln() + greatest;
    ((truth.clone() - value(&found)) / ulp(T::KIND, truth.to_f64().abs().max(greatest.abs()))).to_f64().abs()
}

fn log_sum_exp_meets_its_bound<T: Summand + Word + Debug>(underflow: f64) {
    let rng = &mut Rng::with_seed(0);
    for case in 0..3000 {
        let count = match case {
            1 => 50_257,
            _ if case % 50 == 0 => 1024,
            _ => rng.usize(2..=2 << (case % 7)),
        };
        let distance = [0.0, rng.f64(), 50.0 * rng.f64(), underflow + 20.0 * (rng.f64() - 0.5)][rng.usize(..4)];
        // Besides ordinary ones: zero, about as small as the logarithm, and cancelling it.
        let rest = (count - 1) as f64 * (-distance).exp();
        let greatest = [40.0 * (rng.f64() - 0.5), 0.0, rest * rng.f64(), -rest.ln_1p() * rng.f64()][rng.usize(..4)];
        let spread = [0.0, 1e-3, 1.0, 30.0][rng.usize(..4)];
        let mut values = Vec::from_iter((1..count).map(|_| greatest - distance - spread * rng.f64()));
        values.insert(rng.usize(..count), greatest);
        let values = Vec::from_iter(values.into_iter().map(|x| T::from_word(from_f64(T::KIND, x))));
        let error = log_sum_exp_error(&values, reduce::log_sum_exp(&values));
        assert!(error <= 10.0, "{error} for {values:?}");
    }
}

#[test]
fn log_sum_exp_is_within_its_bound() {
    log_sum_exp_meets_its_bound::<f32>(100.0);
    log_sum_exp_meets_its_bound::<f64>(742.0);
}

#[test]
fn log_sum_exp_keeps_what_is_small_beside_the_greatest() {
    assert_eq!(reduce::log_sum_exp(&[0.0, -40.0]), 4.248_354_255_291_589e-18);
    let values = [0f32, -10.0];
    assert!(log_sum_exp_error(&values, reduce::log_sum_exp(&values)) < 1.0);
    assert!(log_sum_exp_error(&values, (1.0 + values[1].exp()).ln()) > 5000.0);
}
