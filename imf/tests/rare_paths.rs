//! Rare paths that have stages: the seams between those, and slices that are full of such arguments.

use imf::dispatch::{self, Level};

/// Dense runs over the zeros of ln |Γ|, ψ, J and Y, then every few binades of both signs, then special values.
fn of_every_class() -> Vec<f64> {
    let dense = (0..20_000).map(|step| f64::from(step) * 0.0037 - 20.0);
    let binades = (-1074..1024).step_by(3).flat_map(|power| [1.3, -1.7].map(|digits| imf::ldexp(digits, power)));
    let special = [0.0, -0.0, -3.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    dense.chain(binades).chain(special.repeat(20)).collect()
}

macro_rules! check_slices {
    ($type:ty: $($name:ident)+) => {$(
        let arguments = Vec::from_iter(of_every_class().into_iter().map(|x| x as $type));
        let mut results = arguments.clone();
        imf::slice::$name(&arguments, &mut results);
        for (x, found) in arguments.into_iter().zip(results) {
            let expected = imf::$name(x);
            let agrees = found.to_bits() == expected.to_bits() || found.is_nan() && expected.is_nan();
            assert!(agrees, "{}({x:e}) is {found:e} with {:?}", stringify!($name), dispatch::level());
        }
    )+};
}

#[test]
fn a_second_pass_defers_all_that_it_must() {
    for &level in Level::ALL {
        dispatch::limit(level);
        check_slices!(f32: lgammaf digammaf j0f j1f y0f y1f);
        check_slices!(f64: lgamma digamma j0 j1 y0 y1);
    }
}

/// Each format's error is greatest where its first stage only just serves.
#[test]
fn digamma_of_a_negative_number_is_within_an_ulp_beside_its_seams() {
    for start in [0.0, 1.0, 7.0, 10_072.0, 65_535.0, 65_536.0] {
        for x in (1..4096).map(|step| -start - step as f32 / 4096.0).filter(|x| x.fract() != 0.0) {
            let (found, truth) = (imf::digammaf(x), imf::digamma(x.into()));
            assert!((f64::from(found) - truth).abs() <= f64::from(found.abs().next_up() - found.abs()), "{x}");
        }
    }
}

/// The true values are MPC's. The third and the fourth lie on either side of 2^40.
#[test]
#[cfg(feature = "complex")]
fn complex_powers_of_large_exponents_and_extreme_bases_keep_their_digits() {
    use imf::complex::{self, Complex};

    let cases = [
        ([0.6, 0.8], [1100.0, 0.0], [-0.546_286_019_323_974_4, 0.837_598_701_701_008_6]),
        ([0.6, 0.8], [-1_000_000_000.0, 0.0], [-0.585_580_607_043_999_3, 0.810_614_154_974_523_8]),
        ([0.6, 0.8], [1_180_000_000_000.0, 0.0], [-0.997_519_219_127_378_2, -0.070_765_891_298_735_02]),
        ([0.6, 0.8], [1_190_000_000_000.0, 0.0], [0.995_223_529_874_39, 0.097_892_663_651_257_82]),
        ([-1.4, 0.1], [1500.0, 170.0], [8.764_309_148_446_118e-7, 1.192_852_591_645_414_2e-6]),
        ([1.0, 1e-9], [300_000_000_000_000.0, -2_000_000_000.0], [-7.347_687_120_678_120_5, 0.791_217_992_678_075_7]),
        ([3e200, -4e200], [1.25, 0.5], [-1.002_147_011_579_460_8e251, -6.393_027_620_580_972e250]),
        ([5e-324, -1e-323], [-0.5, 0.0], [2.559_272_260_822_574e161, 1.581_717_243_653_136_5e161]),
    ];
    for case in cases {
        let [z, w, truth] = <[[f64; 2]; 3]>::from(case).map(|[re, im]| Complex::new(re, im));
        let found = complex::pow(z, w);
        assert!(complex::abs(found - truth) <= complex::abs(truth) * 2.0 * f64::EPSILON, "{z}^{w} is {found}");
    }
    let lopsided = Complex::new(imf::ldexp(1.0, 1000), imf::ldexp(1.0, -1000));
    assert_eq!(complex::pow(lopsided, Complex::new(2.0, 0.0)), Complex::new(f64::INFINITY, 2.0));
}

#[test]
#[cfg(feature = "complex")]
fn complex_expm1_of_a_tiny_number_has_its_second_term() {
    use imf::complex::{self, Complex};

    let y = imf::ldexp(1.0, -450);
    for (x, re) in [(y * y, y * y / 2.0), (y * y / 2.0, -0.0), (0.0, -y * y / 2.0)] {
        let found = complex::expm1(Complex::new(x, y));
        assert_eq!((found.re.to_bits(), found.im), (re.to_bits(), y), "{x:e}");
    }
}
