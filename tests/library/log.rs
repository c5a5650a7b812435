//! What the logarithms, the powers and the inverse hyperbolic functions promise beyond their bounds.

use imf::*;

const INFINITY: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;

#[track_caller]
fn assert_same(found: impl Into<f64>, expected: f64, case: impl std::fmt::Debug) {
    let found = found.into();
    let same = found.to_bits() == expected.to_bits() || found.is_nan() && expected.is_nan();
    assert!(same, "{case:?}: expected {expected:?}, found {found:?}");
}

#[test]
fn logarithms_of_one_more_are_exact_for_a_power_of_the_base() {
    for n in -53..=53 {
        assert_same(log2p1(exp2(n.into()) - 1.0), n.into(), n);
    }
    for n in -24..=24 {
        assert_same(log2p1f(exp2f(n as f32) - 1.0), n.into(), n);
    }
    for n in 0..=15 {
        assert_same(log10p1((10u64.pow(n) - 1) as f64), n.into(), n);
    }
    for n in 0..=7 {
        assert_same(log10p1f((10u64.pow(n) - 1) as f32), n.into(), n);
    }
}

#[test]
fn pow_follows_annex_f() {
    let cases = [
        (NAN, 0.0, 1.0),
        (NAN, -0.0, 1.0),
        (1.0, NAN, 1.0),
        (-1.0, NAN, NAN),
        (NAN, 1.0, NAN),
        (-1.0, INFINITY, 1.0),
        (-1.0, -INFINITY, 1.0),
        (-0.0, -3.0, -INFINITY),
        (-0.0, -2.0, INFINITY),
        (-0.0, -0.5, INFINITY),
        (-0.0, 3.0, -0.0),
        (-0.0, 0.5, 0.0),
        (-0.0, -INFINITY, INFINITY),
        (-0.5, INFINITY, 0.0),
        (-0.5, -INFINITY, INFINITY),
        (-2.0, INFINITY, INFINITY),
        (-2.0, -INFINITY, 0.0),
        (-2.0, 0.5, NAN),
        (-1.0, 0.5, NAN),
        (-2.0, 16_777_215.0, -INFINITY),
        (-2.0, -16_777_215.0, -0.0),
        (-INFINITY, -3.0, -0.0),
        (-INFINITY, -0.5, 0.0),
        (-INFINITY, 3.0, -INFINITY),
        (-INFINITY, 0.5, INFINITY),
        (INFINITY, -1.0, 0.0),
    ];
    for (x, y, expected) in cases {
        assert_same(pow(x, y), expected, (x, y));
        assert_same(powf(x as f32, y as f32), expected, (x, y));
        assert_same(la::powf(x as f32, y as f32), expected, (x, y));
    }
}

#[test]
fn pown_takes_the_sign_from_the_integer() {
    for (n, expected) in [(i32::MIN, 1.0), (i32::MAX, -1.0), ((1 << 24) + 1, -1.0), (0, 1.0)] {
        assert_same(pownf(-1.0, n), expected, n);
        assert_same(pown(-1.0, n), expected, n);
    }
    assert_same(pownf(-2.0, i32::MIN), 0.0, "-2");
    assert_same(pown(-0.0, i32::MIN), INFINITY, "-0");
}

#[test]
fn representable_powers_are_exact() {
    for x in (2..2000).chain([46_340, 94_906_265]).flat_map(|x| [x, -x]) {
        let powers = (1..).map_while(|n| Some((n, i64::checked_pow(x, n as u32)?)));
        for (n, power) in powers.take_while(|(_, power)| power.unsigned_abs() <= 1 << 53) {
            let (x, power) = (x as f64, power as f64);
            assert_same(pow(x, n.into()), power, (x, n));
            assert_same(pown(x, n), power, (x, n));
            if power.abs() <= f64::from(1 << 24) {
                assert_same(powf(x as f32, n as f32), power, (x, n));
                assert_same(la::powf(x as f32, n as f32), power, (x, n));
                assert_same(pownf(x as f32, n), power, (x, n));
            }
        }
        assert_same(pow((x * x) as f64, 0.5), x.abs() as f64, x);
    }
}

#[test]
fn representable_roots_are_exact() {
    for root in (2..2000).chain([46_340, 94_906_265]).flat_map(|x| [x, -x]) {
        let powers = (1..).map_while(|n| Some((n, i64::checked_pow(root, n as u32)?)));
        for (n, power) in powers.take_while(|(_, power)| power.unsigned_abs() <= 1 << 53) {
            let expected = if n % 2 == 0 { root.abs() } else { root } as f64;
            assert_same(imf::rootn(power as f64, n), expected, (power, n));
            if power.abs() <= 1 << 24 {
                assert_same(imf::rootnf(power as f32, n), expected, (power, n));
            }
        }
    }
    for x in [f64::MAX, f64::from_bits(1), f64::from_bits(0x000f_ffff_ffff_ffff), 1f64.next_down()] {
        assert_same(imf::rootn(x, 1), x, x);
    }
    assert_same(imf::rootnf(f32::MAX, 1), f32::MAX.into(), "the largest");
    assert_same(imf::rootn(f64::from_bits(1), -1074), 2.0, "the least");
}

#[test]
fn powr_and_rootn_have_ieees_special_values() {
    let (inf, nan) = (f64::INFINITY, f64::NAN);
    let undefined = [(0.0, 0.0), (inf, -0.0), (1.0, inf), (1.0, nan), (nan, 0.0), (-2.0, 2.0), (-inf, 0.0)];
    let limits = [(-0.0, -3.0, inf), (-0.0, 3.0, 0.0), (0.0, -inf, inf), (5.0, -0.0, 1.0), (0.5, inf, 0.0)];
    for (x, y, expected) in undefined.map(|(x, y)| (x, y, nan)).into_iter().chain(limits) {
        assert_same(imf::powr(x, y), expected, (x, y));
        assert_same(imf::powrf(x as f32, y as f32), expected, (x, y));
    }
    let at_zero = [(-0.0, -3, -inf), (-0.0, -2, inf), (-0.0, 3, -0.0), (-0.0, 2, 0.0)];
    let others = [(1.0, 0, nan), (-1.0, i32::MIN, nan), (-inf, 2, nan), (-inf, 3, -inf), (-inf, -3, -0.0)];
    for (x, n, expected) in at_zero.into_iter().chain(others) {
        assert_same(imf::rootn(x, n), expected, (x, n));
        assert_same(imf::rootnf(x as f32, n), expected, (x, n));
    }
}

#[test]
fn powers_of_two_go_both_ways_exactly() {
    let powers = std::iter::successors(Some(f64::from_bits(1)), |power| Some(2.0 * power));
    for (n, power) in (-1074..=1023).zip(powers) {
        assert_same(pown(2.0, n), power, n);
        assert_same(log2(power), n.into(), n);
        if (-149..=127).contains(&n) {
            assert_same(pownf(2.0, n), power, n);
            assert_same(log2f(power as f32), n.into(), n);
        }
    }
}

#[test]
fn log10_of_a_power_of_ten_is_exact() {
    for n in 0..=22 {
        let power = 10u128.pow(n);
        assert_same(log10(power as f64), n.into(), n);
        if n <= 10 {
            assert_same(log10f(power as f32), n.into(), n);
        }
    }
}

#[test]
fn asinh_and_atanh_are_odd() {
    for x in (0..f32::INFINITY.to_bits()).step_by(65_521).map(f32::from_bits) {
        for function in [asinhf, atanhf, la::asinhf, la::atanhf] {
            assert_same(function(-x), (-function(x)).into(), x);
        }
        for function in [asinh, atanh, la::atanh] {
            assert_same(function((-x).into()), -function(x.into()), x);
        }
    }
}
