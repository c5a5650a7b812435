//! What the functions of statistics promise beyond their bound.

use fastrand::Rng;

/// Each call gives exactly this value, in both formats.
macro_rules! assert_values {
    ($single:ident, $double:ident: $(($($x:expr),+) => $expected:expr,)+) => {$({
        let found = [f64::from(imf::$single($($x as f32),+)), imf::$double($($x),+)];
        let expected: f64 = $expected;
        let is_right = |y: &f64| y.to_bits() == expected.to_bits() || y.is_nan() && expected.is_nan();
        assert!(found.iter().all(is_right), "{}{:?} is {found:?}", stringify!($double), [$($x),+]);
    })+};
}

const INFINITY: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;

#[test]
fn logaddexp_has_its_edge_values() {
    assert_values! { logaddexpf, logaddexp:
        (-INFINITY, -INFINITY) => -INFINITY,
        (INFINITY, INFINITY) => INFINITY,
        (-INFINITY, INFINITY) => INFINITY,
        (-INFINITY, -0.0) => 0.0,
        (-0.0, -1e4) => 0.0,
        (NAN, INFINITY) => NAN,
        (INFINITY, NAN) => NAN,
        (-INFINITY, NAN) => NAN,
        (0.0, NAN) => NAN,
    }
    assert_eq!(imf::logaddexp(f64::MAX, f64::MAX), f64::MAX);
    assert_eq!(imf::logaddexpf(f32::MIN, f32::MIN), f32::MIN);
}

#[test]
fn logaddexp_is_symmetric_never_below_an_argument_and_has_an_identity() {
    let rng = &mut Rng::with_seed(0);
    let mut number = || (rng.f64() - 0.5) * 2f64.powi(rng.i32(-3..8) - i32::from(rng.bool()) * rng.i32(0..150));
    for _ in 0..20_000 {
        let (x, y) = (number(), number());
        let sum = imf::logaddexp(x, y);
        assert!(sum == imf::logaddexp(y, x) && sum >= x.max(y), "{x:e}, {y:e}");
        assert_eq!(imf::logaddexp(x, -INFINITY), x);

        let (x, y) = (x as f32, y as f32);
        let sum = imf::logaddexpf(x, y);
        assert!(sum == imf::logaddexpf(y, x) && sum >= x.max(y), "{x:e}, {y:e}");
        assert_eq!(imf::logaddexpf(f32::NEG_INFINITY, x), x);
    }
}

/// These take the rare path, which goes through e^x - 1 and back.
#[test]
fn minus_infinity_leaves_a_tiny_argument_alone() {
    for exponent in -149..-13 {
        for step in 0..64 {
            let x = imf::ldexp(-1.0 - f64::from(step) * f64::EPSILON, exponent);
            let single = imf::ldexpf(-1.0 - step as f32 * f32::EPSILON, exponent);
            assert_eq!((imf::logaddexp(x, -INFINITY), imf::logaddexpf(single, f32::NEG_INFINITY)), (x, single));
        }
    }
}

/// Such slices take the second pass, which must leave to the scalar function all that it cannot settle.
#[test]
fn slices_of_complementary_probabilities_have_the_scalar_bits() {
    macro_rules! check {
        ($name:ident, $type:ty) => {
            let rng = &mut Rng::with_seed(1);
            let p = Vec::from_iter((0..1000).map(|_| rng.f64()));
            let x = Vec::from_iter(p.iter().map(|&p| imf::log(p) as $type));
            let y = Vec::from_iter(p.iter().map(|&p| (imf::log1p(-p) + 0.5f64.powi(rng.i32(0..60))) as $type));
            let mut sums = x.clone();
            imf::slice::$name(&x, &y, &mut sums);
            assert_eq!(sums, Vec::from_iter(x.iter().zip(&y).map(|(&x, &y)| imf::$name(x, y))));
        };
    }
    check!(logaddexpf, f32);
    check!(logaddexp, f64);
}

#[test]
fn logit_has_its_edge_values() {
    assert_values! { logitf, logit:
        (0.0) => -INFINITY,
        (-0.0) => -INFINITY,
        (0.5) => 0.0,
        (1.0) => INFINITY,
        (-1e-40) => NAN,
        (1.000_001) => NAN,
        (INFINITY) => NAN,
        (-INFINITY) => NAN,
    }
}

#[test]
fn logit_is_odd_about_a_half() {
    let rng = &mut Rng::with_seed(2);
    for p in (0..10_000).map(|_| 0.5 + rng.f64() / 2.0) {
        assert_eq!((imf::logit(1.0 - p), imf::logitf(1.0 - p as f32)), (-imf::logit(p), -imf::logitf(p as f32)), "{p}");
    }
}

#[test]
fn a_zero_weight_gives_plus_zero_unless_y_is_nan() {
    for y in [0.0, -0.0, -1.0, -2.0, 0.5, 1.0, INFINITY, -INFINITY] {
        assert_values! { xlogyf, xlogy: (0.0, y) => 0.0, (-0.0, y) => 0.0, (0.0, NAN) => NAN, (NAN, y) => NAN, }
        assert_values! { xlog1pyf, xlog1py: (0.0, y) => 0.0, (-0.0, y) => 0.0, (0.0, NAN) => NAN, (NAN, y) => NAN, }
    }
}

#[test]
fn other_weights_give_the_products_special_values() {
    assert_values! { xlogyf, xlogy:
        (2.0, 1.0) => 0.0,
        (-2.0, 1.0) => -0.0,
        (-2.0, 0.0) => INFINITY,
        (2.0, -1.0) => NAN,
        (INFINITY, 1.0) => NAN,
        (INFINITY, 0.5) => -INFINITY,
    }
    assert_values! { xlog1pyf, xlog1py:
        (2.0, -0.0) => -0.0,
        (-2.0, -0.0) => 0.0,
        (2.0, -1.0) => -INFINITY,
        (2.0, -1.5) => NAN,
        (INFINITY, 0.0) => NAN,
        (INFINITY, -1e-40) => -INFINITY,
    }
}

#[test]
fn logcdfnorm_has_its_edge_values() {
    assert_values! { logcdfnormf, logcdfnorm: (INFINITY) => -0.0, (39.0) => -0.0, (-INFINITY) => -INFINITY, (NAN) => NAN, }
    // These squares overflow, and their halves do not.
    assert_eq!(imf::logcdfnormf(-imf::ldexpf(1.0, 64)), -imf::ldexpf(1.0, 127));
    assert_eq!(imf::logcdfnorm(-imf::ldexp(1.0, 512)), -imf::ldexp(1.0, 1023));
}
