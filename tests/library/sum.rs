//! The exact sum against MPFR with room for every bit.

use std::fmt::Debug;

use device_host::Word;
use device_host::value::{from_f64, to_f64};
use fastrand::Rng;
use imf::{Sum, Summand, slice};
use rug::Float;

fn reference<T: Word>(terms: &[T]) -> u64 {
    let start = Float::with_val(2200, if terms.is_empty() { 0.0 } else { -0.0 });
    nearest::<T>(&terms.iter().fold(start, |sum, term| sum + to_f64(T::KIND, term.to_word())))
}

fn nearest<T: Word>(exact: &Float) -> u64 {
    T::KIND.canonical(if size_of::<T>() == 4 { exact.to_f32().to_word() } else { exact.to_f64().to_word() })
}

/// Every way to sum gives the reference's bits: the slice, a loop, and shuffled parts that are merged.
fn check<T: Summand + Word + Debug>(mut terms: Vec<T>, rng: &mut Rng) {
    let (expected, mut merged) = (reference(&terms), Sum::new());
    let mut found = vec![slice::sum(&terms), Sum::from_iter(terms.iter().copied()).value()];
    rng.shuffle(&mut terms);
    for part in terms.chunks(rng.usize(1..=terms.len() + 1).max(terms.len() / 50)) {
        let mut sum = Sum::new();
        sum.add_slice(part);
        merged.merge(&sum);
    }
    found.push(merged.value());
    let shown = &terms[..terms.len().min(9)];
    assert!(
        found.iter().all(|sum| T::KIND.canonical(sum.to_word()) == expected),
        "{found:?} for {expected:#x}: {shown:?}"
    );
}

fn random_sums<T: Summand + Word + Debug>() {
    let (rng, kind) = (&mut Rng::with_seed(15), T::KIND);
    let (fraction, last) = (kind.fraction_bits().unwrap(), 2 * kind.bias().unwrap() as u64);
    for case in 0..600 {
        let length = [rng.usize(..6), rng.usize(..1600), rng.usize(..1600), 9000][if case < 40 { 3 } else { case % 3 }];
        // The spans include those at which a block takes one more level.
        let span = [rng.u64(..130), rng.u64(..=last)][usize::from(case % 7 == 0)];
        let low = [0, last - span, rng.u64(..=last - span)][rng.usize(..3)];
        let (signs, digits) = ([0, kind.sign_bit()][rng.usize(..2)], [0, 1, (1 << fraction) - 1][rng.usize(..3)]);
        let mut word = || {
            let exponent = [low, low + span, rng.u64(low..=low + span)][rng.usize(..3)];
            rng.u64(..) & signs | exponent << fraction | if rng.bool() { digits } else { rng.u64(..) & digits }
        };
        let mut words = Vec::from_iter((0..length).map(|_| word()));
        if case % 2 == 0 {
            // All but a few cancel.
            words.extend_from_within(length.min(3)..);
            words[length..].iter_mut().for_each(|word| *word ^= kind.sign_bit());
        }
        check(Vec::from_iter(words.into_iter().map(T::from_word)), rng);
    }
}

#[test]
fn any_order_gives_the_exact_sum_rounded_once() {
    random_sums::<f32>();
    random_sums::<f64>();
}

fn edges<T: Summand + Word + Debug>() {
    let (rng, kind) = (&mut Rng::with_seed(0), T::KIND);
    let (ulp, infinity) = (2f64.powi(-(kind.fraction_bits().unwrap() as i32)), f64::INFINITY);
    let [least, most] = [1, from_f64(kind, infinity) - 1].map(|word| to_f64(kind, word));
    let half_of_last = most / (2.0 - ulp) * ulp / 2.0;
    let cases: [&[f64]; 14] = [
        &[],
        &[-0.0],
        &[-0.0, 0.0],
        &[-1.0, 1.0, -0.0],
        &[1.0, ulp / 2.0],
        &[1.0, ulp / 2.0, least],
        &[1.0 + ulp, ulp / 2.0, -least],
        &[most, most, -most],
        &[most, half_of_last],
        &[-most, -half_of_last, least],
        &[infinity, -most],
        &[-infinity, 1.0, -infinity],
        &[infinity, -infinity],
        &[f64::NAN, 1.0],
    ];
    for case in cases {
        // Padding reaches the vectors, and then the bins.
        for length in [case.len(), 1024, 10_000] {
            let padded = case.iter().chain(&[-0.0; 10_000]).take(length);
            check(padded.map(|&term| T::from_word(from_f64(kind, term))).collect(), rng);
        }
    }
}

#[test]
fn zeros_ties_overflow_and_special_values() {
    edges::<f32>();
    edges::<f64>();
}

/// The slice, and parts that are merged, give the exact sum of the exact products.
fn check_dot<T: Summand + Word + Debug>(a: &[T], b: &[T]) {
    let (value, start) = (|x: &T| to_f64(T::KIND, x.to_word()), if a.is_empty() { 0.0 } else { -0.0 });
    let products = a.iter().zip(b).map(|(a, b)| Float::with_val(106, value(a)) * value(b));
    let expected = nearest::<T>(&products.fold(Float::with_val(4300, start), |sum, product| sum + product));
    let mut parts = [Sum::new(); 2];
    a.iter().zip(b).enumerate().for_each(|(index, (&a, &b))| parts[index % 2].add_product(a, b));
    let [mut merged, other] = parts;
    merged.merge(&other);
    let found = [slice::dot(a, b), merged.value()].map(|dot| T::KIND.canonical(dot.to_word()));
    assert_eq!(found, [expected; 2], "{:?}", Vec::from_iter(a.iter().zip(b).take(9)));
}

fn random_dots<T: Summand + Word + Debug>() {
    let (rng, kind) = (&mut Rng::with_seed(28), T::KIND);
    let (fraction, bias) = (kind.fraction_bits().unwrap(), kind.bias().unwrap() as u64);
    for case in 0..1500 {
        let length = if case % 8 == 0 { rng.usize(..1200) } else { rng.usize(..50) };
        let span = [3, 30, 2 * bias][rng.usize(..3)];
        // Products that are ordinary, lose their errors, underflow, and overflow.
        let lows = [bias, (bias + u64::from(fraction)) / 2, bias / 2 - rng.u64(..u64::from(fraction)), bias * 3 / 2];
        let low = lows[rng.usize(..4)].min(2 * bias - span);
        let mut word = || {
            let word = rng.u64(..) & (kind.sign_bit() | ((1 << fraction) - 1)) | rng.u64(low..=low + span) << fraction;
            if rng.u8(..20) == 0 { word & kind.sign_bit() } else { word }
        };
        let [mut a, mut b] = [(); 2].map(|()| Vec::from_iter((0..length).map(|_| word())));
        if case % 3 == 0 {
            // All but one cancel.
            a.extend_from_within(length.min(1)..);
            b.extend(b.clone()[length.min(1)..].iter().map(|word| word ^ kind.sign_bit()));
        }
        let [a, b] = [a, b].map(|words| Vec::from_iter(words.into_iter().map(T::from_word)));
        check_dot(&a, &b);
    }
    let [least, one] = [to_f64(kind, 1), 1.0];
    let cases: [&[(f64, f64)]; 7] = [
        &[(-0.0, one)],
        &[(-least, least)],
        &[(least, 0.5)],
        &[(least, 0.5), (least, least)],
        &[(f64::INFINITY, -least)],
        &[(f64::INFINITY, 0.0)],
        &[(f64::NAN, one)],
    ];
    for (case, length) in cases.into_iter().flat_map(|case| [(case, case.len()), (case, 600)]) {
        let number = |x: f64| T::from_word(from_f64(kind, x));
        let pairs = case.iter().chain(&[(0.0, -1.0); 600]).take(length).map(|&(a, b)| (number(a), number(b)));
        let (a, b): (Vec<_>, Vec<_>) = pairs.unzip();
        check_dot(&a, &b);
    }
}

#[test]
fn a_dot_product_is_exact_until_it_is_rounded_once() {
    random_dots::<f32>();
    random_dots::<f64>();
}

#[test]
fn a_full_bin_and_a_doubled_sum_lose_nothing() {
    check([vec![1e-300], vec![2f64.next_down(); 9000]].concat(), &mut Rng::with_seed(0));
    let mut sum = Sum::from_iter([-0.1f32]);
    for _ in 0..100 {
        sum.merge(&sum.clone());
    }
    assert_eq!(sum.value(), -0.1 * 2f32.powi(100));
}

fn doubled<T: Summand>(term: T, times: u32) -> Sum<T> {
    let mut sum = Sum::from_iter([term]);
    (0..times).for_each(|_| sum.merge(&sum.clone()));
    sum
}

fn merges_beyond_the_range<T: Summand + Word + Debug>() {
    let number = |x: f64| T::from_word(from_f64(T::KIND, x));
    let value = |sum: &Sum<T>| to_f64(T::KIND, sum.value().to_word());
    let most = to_f64(T::KIND, from_f64(T::KIND, f64::INFINITY) - 1);
    // The words hold the square of the largest number.
    let range = T::KIND.bias().unwrap() as u32 + 1;
    let doublings = || (1..200).chain(range + 60..range + 130);
    for (sign, times) in [1.0, -1.0].into_iter().flat_map(|sign| doublings().map(move |times| (sign, times))) {
        let mut sum = doubled(number(sign * most), times);
        assert_eq!(value(&sum), sign * f64::INFINITY, "{times}");
        let mut with_infinity = sum;
        with_infinity.add(number(-sign * f64::INFINITY));
        assert_eq!(value(&with_infinity), -sign * f64::INFINITY, "{times}");
        sum.add(number(0.5));
        sum.merge(&doubled(number(-sign * most), times));
        assert!(value(&sum) == 0.5 || times > range + 74 && value(&sum).is_nan(), "{times}: {sum:?}");
    }
    // Sums within the capacity must not bring back one that has lost its digits.
    let (mut sum, within) = (doubled(number(most), range + 100), doubled(number(-most), range + 84));
    for _ in 0..300 {
        sum.merge(&within);
        assert!(!(value(&sum) < f64::INFINITY), "{sum:?}");
    }
}

#[test]
fn a_sum_that_outgrows_its_words_gives_no_wrong_number() {
    merges_beyond_the_range::<f32>();
    merges_beyond_the_range::<f64>();
}
