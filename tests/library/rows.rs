//! Rows on the host, against MPFR. `conformance::threads` holds the kernels to these bits.

use std::fmt::Debug;

use device_host::Word;
use device_host::accuracy::ulp;
use device_host::value::{from_f64, to_f64};
use fastrand::Rng;
use imf::{Summand, slice};
use rug::Float;

/// Enough for the exact sum of any squares.
const EXACT: u32 = 4400;

fn value<T: Word>(x: T) -> f64 {
    to_f64(T::KIND, x.to_word())
}

fn number<T: Word>(x: f64) -> T {
    T::from_word(from_f64(T::KIND, x))
}

/// In ulp of the true value. An overflow is right if the true value is at least the largest number.
fn error<T: Word>(found: T, truth: &Float) -> f64 {
    let largest = to_f64(T::KIND, from_f64(T::KIND, f64::INFINITY) - 1);
    if value(found) == f64::INFINITY && *truth >= largest {
        return 0.0;
    }
    ((truth.clone() - value(found)) / ulp(T::KIND, truth.to_f64().abs().min(largest))).to_f64().abs()
}

/// Values about a centre, at any scale of the format: spread, a few ulp apart, with an outlier, or cancelling.
fn row<T: Word>(case: usize, rng: &mut Rng) -> Vec<T> {
    let (bias, digits) = (T::KIND.bias().unwrap(), T::KIND.fraction_bits().unwrap() as i32);
    let length = if case.is_multiple_of(40) { rng.usize(400..3000) } else { rng.usize(1..=2 << (case % 6)) };
    let exponent = [0, rng.i32(-bias / 2 - digits..bias / 2 + 4), rng.i32(-bias - digits..bias - 1)][rng.usize(..3)];
    let scale = (Float::with_val(53, 1.0 + rng.f64()) << exponent).to_f64();
    let (centre, width) =
        ([0.0, 1.0, -0.5][rng.usize(..3)], [1.0, 2f64.powi(-rng.i32(0..=digits + 2))][rng.usize(..2)]);
    let binades = [0, 0, 60][rng.usize(..3)];
    let mut draw = || centre + width * (rng.f64() - 0.5) * 2f64.powi(-rng.i32(0..=binades));
    let mut values = Vec::from_iter((0..length).map(|_| draw() * scale));
    match case % 5 {
        0 => values[0] = 1.5 * scale,
        1 => values.extend(values.clone()[1..].iter().map(|x| -x)),
        _ => {}
    }
    values.into_iter().map(number).collect()
}

fn true_mean(terms: impl ExactSizeIterator<Item = Float>) -> Float {
    let count = terms.len();
    terms.fold(Float::new(EXACT), |sum, term| sum + term) / count
}

fn moments<T: Summand + Word + Debug>() {
    let rng = &mut Rng::with_seed(1);
    for case in 0..4000 {
        let values = row::<T>(case, rng);
        let exact = || values.iter().map(|&x| Float::with_val(53, value(x)));
        let (mean, mean_square) = (true_mean(exact()), true_mean(exact().map(|x| Float::with_val(106, x).square())));
        let variance = true_mean(exact().map(|x| Float::with_val(128, &x - &mean).square()));
        let errors = [
            error(slice::mean(&values), &mean),
            error(slice::mean_square(&values), &mean_square),
            error(slice::variance(&values), &variance) / 3.0,
        ];
        assert!(errors.iter().all(|&error| error <= 1.0), "{errors:?} of the bounds for {values:?}");
    }
}

#[test]
fn the_means_and_the_variance_are_within_their_bounds() {
    moments::<f32>();
    moments::<f64>();
}

fn softmax_error<T: Word>(values: &[T], shares: &[T]) -> f64 {
    let greatest = values.iter().map(|&x| value(x)).fold(f64::NEG_INFINITY, f64::max);
    let weights = Vec::from_iter(values.iter().map(|&x| (Float::with_val(128, value(x)) - greatest).exp()));
    let total = weights.iter().fold(Float::new(128), |sum, weight| sum + weight);
    let errors = weights.into_iter().zip(shares).map(|(weight, &share)| error(share, &(weight / &total)));
    errors.max_by(f64::total_cmp).unwrap()
}

fn softmax<T: Summand>(values: &[T]) -> Vec<T> {
    let mut shares = values.to_vec();
    slice::softmax(values, &mut shares);
    shares
}

fn shares<T: Summand + Word + Debug>(reach: f64) {
    let rng = &mut Rng::with_seed(2);
    for case in 0..3000 {
        // The method changes at twice the reach.
        let greatest = [10.0, 2.2 * reach, 1e3 * reach, 1e30][rng.usize(..4)] * (2.0 * rng.f64() - 1.0);
        let spread = [1e-3, 5.0, 1.1 * reach][rng.usize(..3)];
        let length = if case == 0 { 50_257 } else { rng.usize(1..=2 << (case % 6)) };
        let values = Vec::from_iter((0..length).map(|_| number::<T>(greatest - spread * rng.f64())));
        let error = softmax_error(&values, &softmax(&values));
        assert!(error <= 4.0, "{error} for {values:?}");
    }
}

#[test]
fn a_softmax_is_within_its_bound() {
    shares::<f32>(106.0);
    shares::<f64>(747.0);
}

#[test]
fn the_judges_find_the_usual_formulas_out() {
    let values = [0.7f32, -80.3];
    let usual = values.map(|x| (x - 0.7).exp());
    assert!(softmax_error(&values, &usual) > 20.0);
    assert!(error(f32::NAN, &Float::with_val(24, 1)).is_nan() && error(1f32.next_up(), &Float::with_val(24, 1)) == 1.0);
}

/// Every result but the index, with the softmax of the first value.
fn results<T: Summand + Word>(values: &[T], first: usize) -> Vec<u64> {
    let reductions =
        [slice::least, slice::greatest, slice::mean, slice::mean_square, slice::variance, slice::log_sum_exp];
    let (mean, variance) = slice::mean_and_variance(values);
    let mut in_place = values.to_vec();
    slice::in_place::softmax(&mut in_place);
    let all = reductions.map(|reduce| reduce(values)).into_iter().chain([
        mean,
        variance,
        softmax(values)[first],
        in_place[first],
    ]);
    all.map(|x| T::KIND.canonical(x.to_word())).collect()
}

fn any_order<T: Summand + Word + Debug>() {
    let rng = &mut Rng::with_seed(3);
    for case in 0..600 {
        let mut values = row::<T>(case, rng);
        let (expected, first) = (results(&values, 0), values[0].to_word());
        assert_eq!([expected[2], expected[4], expected[8]], [expected[6], expected[7], expected[9]]);
        rng.shuffle(&mut values);
        let first = values.iter().position(|x| x.to_word() == first).unwrap();
        assert_eq!(results(&values, first), expected, "{values:?}");
    }
}

/// For the test of the instruction sets.
pub fn seeded_results() -> Vec<u64> {
    fn of<T: Summand + Word>(case: usize) -> Vec<u64> {
        let values = row::<T>(case, &mut Rng::with_seed(case as u64));
        [results(&values, 0), vec![slice::dot(&values, &values).to_word()]].concat()
    }
    (0..400).flat_map(|case| [of::<f32>(case), of::<f64>(case)].concat()).collect()
}

#[test]
fn no_order_changes_a_result() {
    any_order::<f32>();
    any_order::<f64>();
}

fn extremes<T: Summand + Word + Debug>() {
    let rng = &mut Rng::with_seed(4);
    let pool = [f64::NAN, -f64::NAN, f64::NEG_INFINITY, -2.0, -1e-40, -0.0, 0.0, 1e-40, 1.0, f64::INFINITY];
    for case in 0..2000 {
        let kinds = rng.usize(1..=pool.len());
        let mut values =
            Vec::from_iter((0..rng.usize(..1 << (case % 10))).map(|_| number::<T>(pool[rng.usize(..kinds)])));
        values.insert(rng.usize(..=values.len()), number(pool[kinds % pool.len()]));
        let numbers = || values.iter().map(|&x| value(x)).enumerate().filter(|(_, x)| !x.is_nan());
        let greatest = numbers().rev().max_by(|a, b| a.1.total_cmp(&b.1));
        let expected = [numbers().min_by(|a, b| a.1.total_cmp(&b.1)), greatest].map(|x| x.map_or(f64::NAN, |x| x.1));
        let found = [slice::least(&values), slice::greatest(&values)].map(value);
        assert_eq!(format!("{found:?}"), format!("{expected:?}"), "{values:?}");
        assert_eq!(slice::argmax(&values), greatest.map(|(index, _)| index), "{values:?}");
    }
}

#[test]
fn extremes_order_zeros_and_pass_over_nans() {
    extremes::<f32>();
    extremes::<f64>();
}

fn special_values<T: Summand + Word + Debug>() {
    let (nan, infinity) = (f64::NAN, f64::INFINITY);
    // The mean, the mean square, the variance and the log-sum-exp; then the softmax.
    let cases: [(&[f64], [f64; 4], &[f64]); 8] = [
        (&[], [nan, nan, nan, -infinity], &[]),
        (&[-0.0], [-0.0, 0.0, 0.0, 0.0], &[1.0]),
        (&[-3.0], [-3.0, 9.0, 0.0, -3.0], &[1.0]),
        (&[0.75, -infinity], [-infinity, infinity, nan, 0.75], &[1.0, 0.0]),
        (&[-infinity, -infinity], [-infinity, infinity, nan, -infinity], &[nan, nan]),
        (&[infinity, 1.0], [infinity, infinity, nan, infinity], &[nan, nan]),
        (&[infinity, -infinity], [nan, infinity, nan, infinity], &[nan, nan]),
        (&[1.0, nan, infinity], [nan; 4], &[nan; 3]),
    ];
    for (values, reduced, shares) in cases {
        let values = Vec::from_iter(values.iter().map(|&x| number::<T>(x)));
        let found = [slice::mean, slice::mean_square, slice::variance, slice::log_sum_exp].map(|of| value(of(&values)));
        let found_shares = Vec::from_iter(softmax(&values).into_iter().map(value));
        assert_eq!(format!("{found:?} {found_shares:?}"), format!("{reduced:?} {shares:?}"), "{values:?}");
    }
    assert!(slice::argmax::<T>(&[]).is_none() && value(slice::greatest::<T>(&[])).is_nan());
}

#[test]
fn special_values_give_what_the_documentation_says() {
    special_values::<f32>();
    special_values::<f64>();
    assert_eq!(slice::mean(&[f32::MAX, f32::MAX, -f32::MAX, -f32::MAX, 5.0]), 1.0);
    assert_eq!(slice::mean_and_variance(&[f64::MAX; 3]), (f64::MAX, 0.0));
}

/// Each small term is nearly half a unit, which is the worst that the unit can do.
#[test]
fn a_long_row_stays_within_the_allowance() {
    let mut values = vec![2f32.powf(-20.501); 1 << 22];
    values[0] = 2.0;
    let truth = (Float::with_val(128, values[1]).square() * ((1 << 22) - 1) + 4u32) >> 22;
    let error = error(slice::mean_square(&values), &truth);
    assert!(error > 1.0 && error <= 1.0 + 16.0, "{error}");
}
