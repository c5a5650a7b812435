//! What the trigonometric functions promise beyond their bounds.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use device_host::{Function, accuracy, catalogue, inputs, value};
use ptx_sim::Approximations;

/// The `f32` and `f64` functions with this name.
fn formats(name: &str) -> [&'static Function; 2] {
    ["f", ""].map(|suffix| catalogue::find(&format!("{name}{suffix}")).unwrap())
}

/// Checks that both formats, in each of these tiers, give the expected values rounded.
fn check_values<const N: usize>(tiers: &[&str], name: &str, cases: &[([f64; N], f64)]) {
    for function in tiers.iter().flat_map(|tier| formats(&format!("{tier}{name}"))) {
        let word = |x: f64| value::from_f64(function.results[0], x);
        let arguments: Vec<_> = cases.iter().flat_map(|(arguments, _)| arguments.map(word)).collect();
        let expected: Vec<_> = cases.iter().map(|&(_, y)| word(y)).collect();
        assert_eq!(function.first_difference(&arguments, &expected, &function.evaluate(&arguments)), None);
    }
}

#[test]
fn special_values_are_correctly_rounded() {
    let (both, infinity) = (&["", "la::"], f64::INFINITY);
    check_values(both, "cos", &[([0.0], 1.0), ([-0.0], 1.0)]);
    check_values(both, "asin", &[([1.0], FRAC_PI_2), ([-1.0], -FRAC_PI_2), ([-0.0], -0.0)]);
    check_values(both, "acos", &[([1.0], 0.0), ([0.0], FRAC_PI_2), ([-1.0], PI), ([1.5], f64::NAN)]);
    check_values(both, "atan", &[([infinity], FRAC_PI_2), ([-infinity], -FRAC_PI_2)]);
    let points = [
        ([0.0, 0.0], 0.0),
        ([0.0, -0.0], PI),
        ([0.0, -1.0], PI),
        ([1.0, -0.0], FRAC_PI_2),
        ([1.0, infinity], 0.0),
        ([1.0, -infinity], PI),
        ([infinity, -1.0], FRAC_PI_2),
        ([infinity, infinity], FRAC_PI_4),
        ([infinity, -infinity], 3.0 * FRAC_PI_4),
    ];
    check_values(both, "atan2", &points);
    check_values(both, "atan2", &points.map(|([y, x], angle)| ([-y, x], -angle)));
    check_values(&[""], "sinpi", &[([0.5], 1.0), ([1.0], 0.0), ([-1.0], -0.0), ([1.5], -1.0), ([-1e30], -0.0)]);
    check_values(&[""], "cospi", &[([0.5], 0.0), ([-1.5], 0.0), ([16_777_215.0], -1.0), ([1e30], 1.0)]);
}

#[test]
fn half_turns_are_exact_on_the_axes_and_the_diagonals() {
    let infinity = f64::INFINITY;
    let eighths = [0.0, 1.0, infinity, -1.0, -0.0, 1.0, -infinity, -1.0];
    for start in [0.0, 2.0, 2_097_152.0] {
        let tangents: Vec<_> = (0..8).zip(eighths).map(|(count, y)| ([start + f64::from(count) / 4.0], y)).collect();
        check_values(&[""], "tanpi", &tangents);
    }
    check_values(&[""], "asinpi", &[([1.0], 0.5), ([-0.0], -0.0)]);
    check_values(&[""], "acospi", &[([1.0], 0.0), ([0.0], 0.5), ([-1.0], 1.0)]);
    check_values(&[""], "atanpi", &[([1.0], 0.25), ([infinity], 0.5), ([-0.0], -0.0)]);
    let points =
        [([0.0, 0.0], 0.0), ([3.0, 3.0], 0.25), ([3.0, -0.0], 0.5), ([infinity, -infinity], 0.75), ([0.0, -0.0], 1.0)];
    check_values(&[""], "atan2pi", &points);
    check_values(&[""], "atan2pi", &points.map(|([y, x], angle)| ([-y, x], -angle)));
}

#[test]
fn a_pair_has_the_bits_of_its_two_functions() {
    for names in [["sincos", "sin", "cos"], ["sincospi", "sinpi", "cospi"]] {
        let [pairs, sines, cosines] = names.map(formats);
        for ((pair, sin), cos) in pairs.into_iter().zip(sines).zip(cosines) {
            let angles = inputs::standard(pair, 20_000, 3);
            let apart: Vec<_> =
                sin.evaluate(&angles).into_iter().zip(cos.evaluate(&angles)).flat_map(<[_; 2]>::from).collect();
            assert_eq!(pair.first_difference(&angles, &apart, &pair.evaluate(&angles)), None);
        }
    }
}

#[test]
fn odd_and_even_functions_are_exactly_so() {
    let odd = [
        "sin", "tan", "sinpi", "tanpi", "asin", "asinpi", "atan", "atanpi", "la::sin", "la::tan", "la::asin",
        "la::atan",
    ];
    for (name, is_odd) in
        odd.map(|name| (name, true)).into_iter().chain(["cos", "cospi", "la::cos"].map(|name| (name, false)))
    {
        for function in formats(name) {
            let negated =
                |words: &[u64]| words.iter().map(|word| word ^ function.results[0].sign_bit()).collect::<Vec<_>>();
            let arguments = inputs::standard(function, 20_000, 4);
            let results = function.evaluate(&arguments);
            let expected = if is_odd { negated(&results) } else { results };
            assert_eq!(
                function.first_difference(&arguments, &expected, &function.evaluate(&negated(&arguments))),
                None
            );
        }
    }
}

#[test]
fn sines_and_cosines_never_pass_one() {
    for (name, peak) in [("sin", FRAC_PI_2), ("cos", PI)] {
        for (function, reach) in formats(name).into_iter().zip([1e-3, 1e-7]) {
            let kind = function.results[0];
            let angles = (-20_000..20_000).map(|step| value::from_f64(kind, peak + reach * f64::from(step) / 20_000.0));
            let results = function.evaluate(&angles.collect::<Vec<_>>());
            let largest = results.into_iter().map(|y| value::to_f64(kind, y).abs()).fold(0.0, f64::max);
            assert_eq!(largest, 1.0, "{}", function.name);
        }
    }
}

/// Random inputs seldom reach the few places where an approximation's error and the roundings can all add up.
#[test]
fn low_accuracy_bounds_hold_where_their_budgets_are_tightest() {
    let runs = [
        ("la::tanf", 1.05..1.11),
        ("la::tanf", 68_491.0..68_493.0),
        ("la::asinf", 0.5..0.55),
        ("la::asinf", 0.83..0.85),
        ("la::acosf", 0.5..0.9),
        ("la::atanf", 1.0..1.6),
    ];
    for end in [Approximations::Low, Approximations::High] {
        let simulator = crate::kernels::simulator("sm_90").with(end);
        for (name, range) in runs.clone() {
            let (first, last) = (f32::to_bits(range.start), f32::to_bits(range.end));
            let arguments: Vec<u64> =
                (first..last).step_by(((last - first) as usize / 10_000) | 1).map(u64::from).collect();
            let function = catalogue::find(name).unwrap();
            let tally = accuracy::measure(function, &simulator, &arguments).unwrap();
            assert!(tally.passes(function), "{name}({:x?}) is off by {}", tally.worst, tally.max);
        }
    }
}
