//! Every way of measuring, on functions with planted errors, against brute force by `f64` arithmetic.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use device_host::accuracy::{self, Domain, Score, Tally};
use device_host::report::Report;
use device_host::rug::Float;
use device_host::runner::Host;
use device_host::{Candidate, Reference, catalogue};
use imf::f16;

/// What a tally should hold.
#[derive(Default, Debug)]
struct Expected {
    count: u64,
    max: f64,
    sum: f64,
    misrounded: u64,
    wrong: u64,
    breaks: u64,
}

fn brute_force(inputs: impl IntoIterator<Item = f32>, f: impl Fn(f32) -> f32, truth: impl Fn(f64) -> f64) -> Expected {
    let (mut expected, mut before) = (Expected::default(), (f64::NAN, f64::NAN));
    for x in inputs {
        let (y, t) = (f64::from(f(x)), truth(x.into()));
        let ulp = 2f64.powi(libm::ilogb(t).max(-126) - 23);
        let error = if y.is_finite() { (y - t).abs() / ulp } else { f64::INFINITY };
        expected.count += 1;
        expected.max = expected.max.max(error);
        expected.sum += error;
        expected.misrounded += u64::from(y != f64::from(t as f32));
        expected.wrong += u64::from(error.is_infinite());
        expected.breaks += u64::from((y - before.0) * (t - before.1) < 0.0);
        before = (y, t);
    }
    expected
}

#[track_caller]
fn assert_errors(tally: &Tally, expected: &Expected) {
    let is_close = |a: f64, b: f64, slack: f64| a == b || (a - b).abs() < slack + b * 1e-9;
    let errors_agree =
        is_close(tally.max, expected.max, 2e-5) && is_close(tally.mean(), expected.sum / expected.count as f64, 1e-4);
    assert!(errors_agree && tally.count == expected.count, "{tally:?} is not {expected:?}");
}

#[track_caller]
fn assert_all(tally: &Tally, expected: &Expected) {
    assert_errors(tally, expected);
    let counts = (tally.misrounded(), tally.wrong(), tally.monotonicity.breaks);
    assert_eq!(counts, (Some(expected.misrounded), Some(expected.wrong), expected.breaks));
}

fn floats(bits: &RangeInclusive<u32>) -> impl Iterator<Item = f32> {
    bits.clone().map(f32::from_bits)
}

fn values(bits: &RangeInclusive<u32>) -> RangeInclusive<f64> {
    let [a, b] = [bits.start(), bits.end()].map(|&bits| f64::from(f32::from_bits(bits)));
    a.min(b)..=a.max(b)
}

fn moved(y: f32, ulps: i32) -> f32 {
    f32::from_bits(y.to_bits().wrapping_add_signed(ulps))
}

/// A small error above the bound, and right after it a huge one.
fn spoilt_tanh(x: f32) -> f32 {
    match x.to_bits() {
        0x3f00_0001 => moved(imf::tanhf(x), 3),
        0x3f00_0002 => 1000.0,
        _ => imf::tanhf(x),
    }
}

/// Every result is a few ulp off, by a hash of the input.
fn noisy(truth: fn(f64) -> f64) -> impl Fn(f32) -> f32 + Copy {
    move |x| moved(truth(x.into()) as f32, (x.to_bits().wrapping_mul(0x9e37_79b9) >> 29) as i32 - 3)
}

fn gelu(x: f64) -> f64 {
    x * libm::erfc(-x / std::f64::consts::SQRT_2) / 2.0
}

#[test]
fn a_sweep_goes_on_after_the_first_failure() {
    let bits = 0x3eff_8123..=0x3f00_9000;
    let tally = Candidate::new("tanhf", spoilt_tanh).unwrap().range(values(&bits)).unwrap().sweep().unwrap();
    assert_all(&tally, &brute_force(floats(&bits), spoilt_tanh, f64::tanh));
    assert_eq!(tally.worst, [0x3f00_0002]);
    assert!((3.35e10..3.36e10).contains(&tally.max));
}

#[test]
fn sweeps_agree_with_brute_force_by_cubics_by_screens_and_row_by_row() {
    type Truth = fn(f64) -> f64;
    let cases: [(&str, Truth, u32); 7] = [
        ("expf", f64::exp, 0x3f31_0123),
        ("expf", f64::exp, 0xc2b0_0000),
        ("logf", f64::ln, 0x3f80_0010),
        ("sinf", f64::sin, 0x3fc8_c000),
        ("sinf", f64::sin, 0x5000_0000),
        ("tanf", f64::tan, 0x3fc8_c000),
        ("j1f", libm::j1, 0x3fe0_0000),
    ];
    for (name, truth, start) in cases {
        let bits = start..=start + 40_000;
        let with_nan = |x: f32| if x.to_bits() % 5000 == 7 { f32::NAN } else { noisy(truth)(x) };
        let rounded = |x: f32| truth(x.into()) as f32;
        let closures: [&(dyn Fn(f32) -> f32 + Sync); 3] = [&noisy(truth), &with_nan, &rounded];
        for f in closures {
            let tally = Candidate::new(name, f).unwrap().range(values(&bits)).unwrap().sweep().unwrap();
            assert_all(&tally, &brute_force(floats(&bits), f, truth));
            assert_eq!(tally.monotonicity.pairs, 40_000);
        }
    }
}

#[test]
fn a_search_reports_all_that_it_ran() {
    let seen = Mutex::new(Vec::new());
    // The larger errors come later in each cluster.
    let f = |x: f32| moved(f64::from(x).ln() as f32, (x.to_bits() % 8192 / 64) as i32);
    let recorded = |x: f32| {
        if !(x > 0.0 && x.is_finite() && x != 1.0) {
            return imf::logf(x);
        }
        seen.lock().unwrap().push(x);
        f(x)
    };
    let (candidate, function) = (Candidate::new("logf", recorded).unwrap(), catalogue::find("logf").unwrap());
    let tally =
        accuracy::search(function, &candidate, 1, Tally::default(), &mut fastrand::Rng::with_seed(1), &|_| ()).unwrap();
    let expected = brute_force(seen.lock().unwrap().drain(..), f, f64::ln);
    assert!(expected.count > 100_000 && (tally.max / expected.max - 1.0).abs() < 1e-6, "{tally:?} is not {expected:?}");
    assert!((tally.mean() * tally.count as f64 / expected.sum - 1.0).abs() < 1e-5, "{tally:?} is not {expected:?}");
    assert_eq!(tally.misrounded(), None);

    let candidate = Candidate::new("logf", recorded).unwrap().range(3.0..=4.0).unwrap();
    let tally = candidate.search(1).unwrap();
    assert!(
        seen.lock().unwrap().iter().all(|x| (3.0..=4.0).contains(x)) && (127.0..128.0).contains(&tally.max),
        "{tally:?}"
    );
}

#[test]
fn given_rows_agree_with_brute_force_however_they_are_divided() {
    let (function, bits, f) = (catalogue::find("tanhf").unwrap(), 0x3eff_f800..=0x3f00_0800, noisy(f64::tanh));
    let expected = brute_force(floats(&bits), f, f64::tanh);
    let arguments: Vec<u64> = bits.clone().map(u64::from).collect();
    let results: Vec<u64> = floats(&bits).map(|x| f(x).to_bits().into()).collect();
    assert!(expected.breaks > 1000);
    assert_all(&accuracy::judge(function, &arguments, &results), &expected);
    let (tally, verdicts) = accuracy::verdicts(function, &arguments, &results).unwrap();
    assert_all(&tally, &expected);
    assert_all(&accuracy::measure(function, &Candidate::new("tanhf", f).unwrap(), &arguments).unwrap(), &expected);
    assert!((verdicts.iter().map(|verdict| verdict.error).sum::<f64>() - expected.sum).abs() < 1e-3);
    let cases: Vec<u64> = arguments.iter().zip(&results).flat_map(|(&x, &y)| [x, y]).collect();
    let mut score = Score::new(function, Domain::default());
    cases.chunks(2 * 37).for_each(|cases| score.add(cases).unwrap());
    assert_all(&score.tally, &expected);
    assert!(!score.is_shuffled());
}

#[test]
fn a_sixteen_bit_sweep_counts_each_planted_error() {
    let f = |x: f16| f16::from_bits(imf::expf16(x).to_bits() + if x.to_bits() % 0x1000 == 0x800 { 2 } else { 0 });
    let tally = Candidate::new("expf16", f).unwrap().range(-2.0..=2.0).unwrap().sweep().unwrap();
    assert_eq!((tally.count, tally.misrounded()), (2 * 0x4001, Some(8)));
    let exact = Candidate::new("sqrtf", |x: f32| moved(x.sqrt(), (x.to_bits().is_multiple_of(100)).into())).unwrap();
    let bits = 0x4000_0000..=0x4001_0000;
    let planted = bits.clone().filter(|bits| bits % 100 == 0).count() as u64;
    assert_eq!(exact.range(values(&bits)).unwrap().sweep().unwrap().wrong(), Some(planted));
}

#[test]
fn half_an_ulp_passes_only_if_it_is_correct_rounding() {
    for function in catalogue::all().iter().filter(|function| function.limit() == 0.5) {
        let rows = device_host::inputs::standard(function, 500, 0);
        let rows: Vec<u64> = rows.chunks(function.arguments.len()).step_by(16).flatten().copied().collect();
        assert!(accuracy::measure(function, &Host, &rows).unwrap().passes(function), "{}", function.name);
    }
    // 2^-25 is a tie between zero and the least subnormal, and the value before 8 is half of 8's ulp away.
    let function = catalogue::find("exp2f16").unwrap();
    for (x, y) in [(0xce40, 0x0001), (0x4200, 0x47ff)] {
        let tally = accuracy::judge(function, &[x], &[y]);
        assert!(tally.max == 0.5 && !tally.passes(function));
    }
    let saturated =
        Candidate::new("tanhf", |_: f32| 1f32.next_down()).unwrap().range(1024.0..=1030.0).unwrap().sweep().unwrap();
    assert_eq!(saturated.misrounded(), Some(saturated.count));
}

#[test]
fn a_value_just_below_a_tie_rounds_down() {
    // The quotient is the tie below the least normal, and its arctangent is less by a part in 2^253.
    let (function, arguments) = (catalogue::find("cr::atan2f").unwrap(), [0x317f_ffff, 0x7080_0000]);
    assert_eq!(function.evaluate(&arguments), [0x007f_ffff]);
    assert!(accuracy::judge(function, &arguments, &[0x007f_ffff]).passes(function));
    assert!(!accuracy::judge(function, &arguments, &[0x0080_0000]).passes(function));
}

#[test]
fn a_formula_and_a_closure_judge_as_brute_force_does() {
    let closure = Reference::of(|x| {
        let root = Float::with_val(x.prec(), 2).sqrt();
        (1 + (x.clone() / root).erf()) * x / 2
    });
    for reference in [Reference::formula("x*erfc(-x/sqrt(2))/2").unwrap(), closure] {
        // The function's least value, and its far tail.
        for start in [0xbf40_0000, 0xc140_0000] {
            let bits = start..=start + 40_000;
            let candidate = Candidate::with_reference("gelu", reference.clone(), noisy(gelu)).unwrap();
            assert_all(
                &candidate.range(values(&bits)).unwrap().sweep().unwrap(),
                &brute_force(floats(&bits), noisy(gelu), gelu),
            );
        }
        let rounded = |x: f32| if x == f32::NEG_INFINITY { -0.0 } else { gelu(x.into()) as f32 };
        let tally = Candidate::with_reference("gelu", reference, rounded).unwrap().sample(200).unwrap();
        assert!(tally.max < 0.501 && tally.monotonicity.pairs > 400 && tally.monotonicity.breaks == 0, "{tally:?}");
    }
}

#[test]
fn every_format_has_its_own_ulp() {
    let square = || Reference::formula("x*x").unwrap();
    let tally = Candidate::with_reference("square", square(), |x: f64| (x * x).next_up()).unwrap();
    assert!((1.4..=1.5).contains(&tally.range(1.0..=1.4).unwrap().sample(500).unwrap().max));
    // Of 0, 0.5, 1, 1.5, 2, 3, 4 and 6, only 0.5 and 1.5 have inexact squares in range: 0.25 and 2.25.
    let saturating = |x: f32| if x.is_nan() { x } else { (x * x).floor().min(6.0) };
    let tally = Candidate::with_reference("square", square().format("e2m1".parse().unwrap()), saturating)
        .unwrap()
        .sweep()
        .unwrap();
    assert_eq!((tally.count, tally.max, tally.misrounded(), tally.mean() * 17.0), (17, 0.5, Some(0), 1.5));
}

#[test]
fn what_has_no_true_value_is_refused() {
    let jn = catalogue::find("jn").unwrap();
    let row = [1_000_000, 999_000f64.to_bits()];
    assert!(accuracy::measure(jn, &Host, &row).unwrap_err().to_string().contains("orders up to 100000"));
    assert!(!accuracy::judge(jn, &row, &[0]).passes(jn));
    let softplus = || {
        Candidate::with_reference("softplus", Reference::formula("log(1+exp(x))").unwrap(), |x: f32| x.exp().ln_1p())
    };
    assert!(softplus().unwrap().sample(10).unwrap_err().to_string().contains("give a range"));
    assert!(softplus().unwrap().range(-80.0..=80.0).unwrap().sample(100).unwrap().max < 3.0);
    assert!(softplus().unwrap().range(2.0..=1.0).is_err());
}

#[test]
fn a_closure_appears_in_the_report_beside_imf() {
    let mut report = Report::new(200);
    let candidate = Candidate::new("tanhf", noisy(f64::tanh)).unwrap().range(1.0..=2.0).unwrap();
    report.add_candidates(&[("<mine>", &candidate)]).unwrap();
    let [ours, theirs] = [0, 5].map(|at| report.entries[0].libraries[at].as_ref().unwrap());
    assert!(
        ours.error < 1.0 && (4.0..=4.5).contains(&theirs.error) && theirs.breaks > 0 && ours.inputs == theirs.inputs
    );
    let page = report.page().unwrap();
    // The two tables and the plot's legend.
    assert_eq!((page.matches("&lt;mine&gt;").count(), page.matches("<mine>").count()), (3, 0));
}
