//! The Bessel functions at the orders and the zeros that the catalogue's sampling leaves out.

use std::f64::consts::PI;

use device_host::accuracy::ulp;
use device_host::reference::bessel;
use device_host::runner::Host;
use device_host::{Kind, accuracy, catalogue, inputs, value};
use rug::Float;
use rug::float::Constant;
use rug::ops::Pow;

/// √(J² + Y²) where they oscillate, to within a small factor at the turning point.
fn amplitude(order: i32, x: f64) -> f64 {
    let n = f64::from(order);
    (2.0 / PI / ((x - n).sqrt() * (x + n).sqrt()).max(n.powf(2.0 / 3.0))).sqrt()
}

#[test]
fn orders_0_and_1_give_the_bits_of_the_named_functions() {
    for (general, order, named) in [("jn", 0, "j0"), ("jn", 1, "j1"), ("yn", 0, "y0"), ("yn", 1, "y1")] {
        for suffix in ["", "f"] {
            let [general, named] = [general, named].map(|name| catalogue::find(&format!("{name}{suffix}")).unwrap());
            let arguments = inputs::standard(named, 1000, 4);
            let found = general.evaluate(&arguments.iter().flat_map(|&x| [order, x]).collect::<Vec<_>>());
            assert_eq!(named.first_difference(&arguments, &named.evaluate(&arguments), &found), None);
        }
    }
}

#[test]
fn high_orders_are_within_4_ulp_of_their_amplitude() {
    let near = [0.95, 0.999, 1.0].map(|ratio| (3001, ratio));
    // Each order has Debye's expansion start between two of these.
    let beyond = [1.0001, 1.05, 1.065, 1.07, 1.5, 1.55, 2.0, 2.55, 2.57, 5.8, 100.0, 1e6, 1e30];
    let beyond = [1024, 1025, 3002, 50_003].into_iter().flat_map(|order| beyond.map(|ratio| (order, ratio)));
    // Both of the series for Airy's functions, on both sides of the turning point.
    let below = [0.92, 0.95, 0.987, 0.989, 0.99, 0.991, 0.9935, 0.9936, 0.99365, 0.9937, 0.999, 0.99999, 1.0];
    let turning = below.into_iter().chain([1.00001, 1.009, 1.01, 1.012, 1.013, 1.2, 1.44]);
    let turning = turning.map(|ratio| (32_769, ratio));
    // The last order of the recurrence and the first of Olver's expansion, down to the end of its polynomials.
    let falling = [0.368, 0.37, 0.39, 0.6, 0.88, 0.89, 0.93, 0.94, 1.0, 1.09, 1.1];
    let seam = [1024, 1025].into_iter().flat_map(|order| falling.map(|ratio| (order, ratio)));
    for (order, ratio) in near.into_iter().chain(beyond).chain(turning).chain(seam) {
        let single = (f64::from(order) * ratio) as f32;
        let x = f64::from(single);
        let exact = || value::to_mpfr(Kind::F64, x.to_bits());
        let first = (bessel::first_kind(order, exact()), imf::jn(order, x), imf::jnf(order, single));
        let second = (bessel::second_kind(order, exact()), imf::yn(order, x), imf::ynf(order, single));
        for (truth, double, single) in [first, second] {
            let scale = if ratio > 1.0 { amplitude(order, x) } else { truth.to_f64() };
            for (kind, found) in [(Kind::F64, double), (Kind::F32, single.into())] {
                let error = (truth.clone() - found).to_f64().abs() / ulp(kind, scale);
                let overflows =
                    found.is_infinite() && value::from_f64(kind, found) == value::from_f64(kind, truth.to_f64());
                assert!(error <= 4.0 || overflows, "order {order} at {x}: {found} is off by {error}");
            }
        }
    }
}

#[test]
fn airys_series_do_not_stop_early() {
    let found = imf::jn(32_769, 32_365.0).to_bits();
    assert!(found.abs_diff(0x3ba1_c9f0_c6f3_a5c0) <= 1, "{found:#x}");
}

/// A wrong phase breaks the recurrence, and a wrong modulus the Wronskian.
#[test]
fn the_highest_orders_obey_the_recurrence_and_the_wronskian() {
    let order = i32::MAX - 1;
    for x in
        [1.0, 1.000_000_1, 1.000_01, 1.000_19, 1.001, 1.5, 10.0, 1e5, 1e10, 1e298].map(|ratio| f64::from(order) * ratio)
    {
        let scale = amplitude(order, x);
        let [j, y] = [imf::jn, imf::yn].map(|f| [-1, 0, 1].map(|step| f(order + step, x) / scale));
        for f in [j, y] {
            assert!((f[0] + f[2] - 2.0 * f64::from(order) / x * f[1]).abs() < 2e-15, "{x}: {f:?}");
        }
        assert!((j[2] * y[1] - j[1] * y[2] - 2.0 / PI / (x * scale * scale)).abs() < 2e-15, "{x}: {j:?}, {y:?}");
    }
}

/// Cauchy's J(n, n) = Γ(1/3) / (2^(2/3) 3^(1/6) π n^(1/3)), with Meissel's next term.
#[test]
fn the_highest_order_has_its_known_value_at_the_turning_point() {
    let n = Float::with_val(128, i32::MAX);
    let term =
        |thirds: u32| (Float::with_val(128, thirds) / 3u32).gamma() * (Float::with_val(128, 6) / &n).cbrt().pow(thirds);
    let truth = (term(1) - term(5) / 280u32) / Float::with_val(128, 12).sqrt() / Float::with_val(128, Constant::Pi);
    assert!((truth.clone() - imf::jn(i32::MAX, n.to_f64())).abs() <= ulp(Kind::F64, truth.to_f64()), "{truth}");
}

/// The floats beside the first zeros past the table are the hardest: there the phase is furthest from a pure wave's.
#[test]
fn double_precision_is_within_2_ulp_at_the_zeros_beyond_the_table() {
    for name in ["j0", "j1", "y0", "y1"] {
        let function = catalogue::find(name).unwrap();
        let is_negative = |word: u64| function.evaluate(&[word])[0] >> 63 == 1;
        let starts = (33..600).chain((10..50).flat_map(|power| (0..4).map(move |step| (1u64 << power) + step)));
        let brackets = starts.map(|start| [start, start + 1].map(|end| (end as f64).to_bits()));
        let zeros =
            brackets.filter(|&[low, high]| is_negative(low) != is_negative(high)).flat_map(|[mut low, mut high]| {
                while high - low > 1 {
                    let middle = low.midpoint(high);
                    *if is_negative(middle) == is_negative(low) { &mut low } else { &mut high } = middle;
                }
                [low, high, high + (1 << 20), high + (1 << 36)]
            });
        let closest = [6_381_956_970_095_103.0 * 2f64.powi(796), 33.775_820_213_573_57].map(f64::to_bits);
        let tally = accuracy::measure(function, &Host, &zeros.chain(closest).collect::<Vec<_>>()).unwrap();
        assert!(tally.count > 800 && tally.max <= 2.0, "{name}: {tally:?}");
    }
}

/// The recurrence would take minutes for each line.
#[test]
fn results_far_out_of_range_come_at_once() {
    for x in (0..1000).map(|step| 2_147_000_000.0 * 0.97f64.powi(step)).chain([5e-324, 0.0]) {
        assert_eq!([imf::jn(i32::MAX, x), imf::jn(i32::MAX, -x)].map(f64::to_bits), [0.0, -0.0].map(f64::to_bits));
        assert_eq!((imf::jnf(i32::MAX, x as f32), imf::ynf(i32::MAX, x as f32)), (0.0, f32::NEG_INFINITY));
        assert_eq!(imf::yn(i32::MAX, x), f64::NEG_INFINITY);
    }
}

#[test]
fn a_negative_order_gives_its_magnitudes_result_negated_if_it_is_odd() {
    for (found, truth) in [(imf::jn(-1, 1.0), -0.440_050_585_744_933_5), (imf::yn(-1, 1.0), 0.781_212_821_300_288_7)] {
        assert!((found - truth).abs() < 3e-16, "{found} is not {truth}");
    }
    assert_eq!(imf::jn(-172, -2.0), 4.657_823_561_745e-312);
    for order in [1, 2, 3, 172, 1025, i32::MAX] {
        let sign = if order % 2 == 0 { 1.0 } else { -1.0 };
        for x in [0.0, 1.0, 40.0, 2000.0, 1e30, f32::INFINITY] {
            for (f, x) in [(imf::jnf as fn(_, _) -> _, -x), (imf::jnf, x), (imf::ynf, x)] {
                assert_eq!(f(-order, x).to_bits(), (f(order, x) * sign).to_bits(), "order {order} at {x}");
            }
            for (f, x) in [(imf::jn as fn(_, _) -> _, -x), (imf::jn, x), (imf::yn, x)].map(|(f, x)| (f, x.into())) {
                assert_eq!(f(-order, x).to_bits(), (f(order, x) * f64::from(sign)).to_bits(), "order {order} at {x}");
            }
        }
    }
}

/// Its magnitude is no `i32`, so the recurrence ties it to the two orders that follow.
#[test]
fn the_least_order_is_like_any_other() {
    assert_eq!((imf::jn(i32::MIN, -1.0).to_bits(), imf::yn(i32::MIN, 1.0)), (0, f64::NEG_INFINITY));
    assert_eq!((imf::jnf(i32::MIN, -1.0).to_bits(), imf::ynf(i32::MIN, 1.0)), (0, f32::NEG_INFINITY));
    let (order, x) = (i32::MIN + 1, 1e10);
    for f in [imf::jn, imf::yn] {
        let f = [-1, 0, 1].map(|step| f(order + step, x) / amplitude(order, x));
        assert!((f[0] + f[2] - 2.0 * f64::from(order) / x * f[1]).abs() < 2e-15, "{f:?}");
    }
}

/// Only these few arguments show whether the reduction of the angle and the phase have all their bits.
#[test]
fn single_precision_is_within_2_ulp_at_the_zeros_beyond_the_table() {
    let check = |order: f64, f: fn(f32) -> f32, screen: fn(f64, usize) -> f64| {
        for odd in (41..170_000).step_by(2) {
            // The first terms of McMahon's expansion.
            let wave = f64::from(odd) * PI / 4.0;
            let zero = (wave - (4.0 * order * order - 1.0) / (8.0 * wave)) as f32;
            for x in [zero.next_down(), zero, zero.next_up()] {
                let truth = screen(x.into(), 0);
                assert!((f64::from(f(x)) - truth).abs() <= 2.0 * ulp(Kind::F32, truth), "{x}: {} is not {truth}", f(x));
            }
        }
    };
    check(0.0, imf::j0f, bessel::screen_first_kind::<0>);
    check(1.0, imf::j1f, bessel::screen_first_kind::<1>);
    check(0.0, imf::y0f, bessel::screen_second_kind::<0>);
    check(1.0, imf::y1f, bessel::screen_second_kind::<1>);
}
