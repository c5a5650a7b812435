//! The complex functions: Annex G's tables, symmetries, known values and slices.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use device_host::{Kind, Word, accuracy, catalogue, inputs, reference, value};
use imf::complex::{self, Complex, Part};

const INF: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;
const FORMATS: [(&str, Kind); 2] = [("f32", Kind::F32), ("f64", Kind::F64)];

/// Checks every bit but a NaN's, in both formats.
#[track_caller]
fn check(name: &str, arguments: &[f64], expected: [f64; 2]) {
    for (format, kind) in FORMATS {
        let function = catalogue::find(&format!("complex::{name}<{format}>")).unwrap();
        let words = |parts: &[f64]| Vec::from_iter(parts.iter().map(|&part| value::from_f64(kind, part)));
        let arguments = words(arguments);
        assert_eq!(function.first_difference(&arguments, &words(&expected), &function.evaluate(&arguments)), None);
    }
}

/// Rows of x, y and the result's parts, as the standard gives them for the upper half-plane. Those of `expm1` and
/// `log1p` follow from those of `exp` and `log`.
#[rustfmt::skip]
const ANNEX_G: [(&str, &[[f64; 4]]); 12] = [
    ("sqrt", &[
        [0.0, 0.0, 0.0, 0.0], [-0.0, 0.0, 0.0, 0.0], [2.0, INF, INF, INF], [NAN, INF, INF, INF], [-INF, INF, INF, INF],
        [2.0, NAN, NAN, NAN], [-INF, 2.0, 0.0, INF], [INF, 2.0, INF, 0.0], [-INF, NAN, NAN, INF], [INF, NAN, INF, NAN],
        [NAN, 2.0, NAN, NAN], [-4.0, 0.0, 0.0, 2.0],
    ]),
    ("exp", &[
        [0.0, 0.0, 1.0, 0.0], [-0.0, 0.0, 1.0, 0.0], [2.0, INF, NAN, NAN], [2.0, NAN, NAN, NAN], [INF, 0.0, INF, 0.0],
        [-INF, 2.0, -0.0, 0.0], [INF, 4.0, -INF, -INF], [-INF, INF, 0.0, 0.0], [INF, INF, INF, NAN],
        [-INF, NAN, 0.0, 0.0], [INF, NAN, INF, NAN], [NAN, 0.0, NAN, 0.0], [NAN, 2.0, NAN, NAN],
    ]),
    ("log", &[
        [-0.0, 0.0, -INF, PI], [0.0, 0.0, -INF, 0.0], [2.0, INF, INF, FRAC_PI_2], [2.0, NAN, NAN, NAN],
        [-INF, 2.0, INF, PI], [INF, 2.0, INF, 0.0], [-INF, INF, INF, 3.0 * FRAC_PI_4], [INF, INF, INF, FRAC_PI_4],
        [-INF, NAN, INF, NAN], [NAN, 2.0, NAN, NAN], [NAN, INF, INF, NAN], [1.0, 0.0, 0.0, 0.0], [-1.0, 0.0, 0.0, PI],
    ]),
    ("expm1", &[
        [0.0, 0.0, 0.0, 0.0], [-0.0, 0.0, -0.0, 0.0], [2.0, INF, NAN, NAN], [2.0, NAN, NAN, NAN], [INF, 0.0, INF, 0.0],
        [-INF, 2.0, -1.0, 0.0], [INF, 4.0, -INF, -INF], [-INF, INF, -1.0, 0.0], [INF, INF, INF, NAN],
        [-INF, NAN, -1.0, 0.0], [INF, NAN, INF, NAN], [NAN, 0.0, NAN, 0.0], [NAN, 2.0, NAN, NAN],
    ]),
    ("log1p", &[
        [0.0, 0.0, 0.0, 0.0], [-0.0, 0.0, -0.0, 0.0], [-1.0, 0.0, -INF, 0.0], [2.0, INF, INF, FRAC_PI_2],
        [2.0, NAN, NAN, NAN], [-INF, 2.0, INF, PI], [INF, 2.0, INF, 0.0], [-INF, INF, INF, 3.0 * FRAC_PI_4],
        [INF, INF, INF, FRAC_PI_4], [-INF, NAN, INF, NAN], [NAN, 2.0, NAN, NAN], [NAN, INF, INF, NAN],
        [-2.0, 0.0, 0.0, PI], [-1.0, 1.0, 0.0, FRAC_PI_2],
    ]),
    ("sinh", &[
        [0.0, 0.0, 0.0, 0.0], [0.0, INF, 0.0, NAN], [0.0, NAN, 0.0, NAN], [2.0, INF, NAN, NAN], [2.0, NAN, NAN, NAN],
        [INF, 0.0, INF, 0.0], [INF, 2.0, -INF, INF], [INF, INF, INF, NAN], [INF, NAN, INF, NAN], [NAN, 0.0, NAN, 0.0],
        [NAN, 2.0, NAN, NAN],
    ]),
    ("cosh", &[
        [0.0, 0.0, 1.0, 0.0], [0.0, INF, NAN, 0.0], [0.0, NAN, NAN, 0.0], [2.0, INF, NAN, NAN], [2.0, NAN, NAN, NAN],
        [INF, 0.0, INF, 0.0], [INF, 2.0, -INF, INF], [INF, INF, INF, NAN], [INF, NAN, INF, NAN], [NAN, 0.0, NAN, 0.0],
        [NAN, 2.0, NAN, NAN],
    ]),
    ("tanh", &[
        [0.0, 0.0, 0.0, 0.0], [0.0, INF, 0.0, NAN], [0.0, NAN, 0.0, NAN], [2.0, INF, NAN, NAN], [2.0, NAN, NAN, NAN],
        [INF, 1.0, 1.0, 0.0], [INF, 2.0, 1.0, -0.0], [INF, INF, 1.0, 0.0], [INF, NAN, 1.0, 0.0], [NAN, 0.0, NAN, 0.0],
        [NAN, 2.0, NAN, NAN],
    ]),
    ("acos", &[
        [0.0, 0.0, FRAC_PI_2, -0.0], [-0.0, 0.0, FRAC_PI_2, -0.0], [0.0, NAN, FRAC_PI_2, NAN], [2.0, NAN, NAN, NAN],
        [2.0, INF, FRAC_PI_2, -INF], [-INF, 2.0, PI, -INF], [INF, 2.0, 0.0, -INF], [-INF, INF, 3.0 * FRAC_PI_4, -INF],
        [INF, INF, FRAC_PI_4, -INF], [INF, NAN, NAN, -INF], [NAN, 2.0, NAN, NAN], [NAN, INF, NAN, -INF],
        [1.0, 0.0, 0.0, -0.0], [-1.0, 0.0, PI, -0.0],
    ]),
    ("acosh", &[
        [0.0, 0.0, 0.0, FRAC_PI_2], [-0.0, 0.0, 0.0, FRAC_PI_2], [0.0, NAN, NAN, FRAC_PI_2], [2.0, NAN, NAN, NAN],
        [2.0, INF, INF, FRAC_PI_2], [-INF, 2.0, INF, PI], [INF, 2.0, INF, 0.0], [-INF, INF, INF, 3.0 * FRAC_PI_4],
        [INF, INF, INF, FRAC_PI_4], [-INF, NAN, INF, NAN], [NAN, 2.0, NAN, NAN], [NAN, INF, INF, NAN],
    ]),
    ("asinh", &[
        [0.0, 0.0, 0.0, 0.0], [2.0, INF, INF, FRAC_PI_2], [2.0, NAN, NAN, NAN], [INF, 2.0, INF, 0.0],
        [INF, INF, INF, FRAC_PI_4], [INF, NAN, INF, NAN], [NAN, 0.0, NAN, 0.0], [NAN, 2.0, NAN, NAN],
        [NAN, INF, INF, NAN], [0.0, 1.0, 0.0, FRAC_PI_2],
    ]),
    ("atanh", &[
        [0.0, 0.0, 0.0, 0.0], [0.0, NAN, 0.0, NAN], [1.0, 0.0, INF, 0.0], [2.0, INF, 0.0, FRAC_PI_2],
        [2.0, NAN, NAN, NAN], [INF, 2.0, 0.0, FRAC_PI_2], [INF, INF, 0.0, FRAC_PI_2], [INF, NAN, 0.0, NAN],
        [NAN, 2.0, NAN, NAN], [NAN, INF, 0.0, FRAC_PI_2],
    ]),
];

#[test]
fn special_values_are_annex_gs_in_every_quadrant() {
    // A NaN counts as positive whatever its sign.
    let sign = |x: f64| if x.is_nan() { 1.0 } else { -1.0 };
    for (name, rows) in ANNEX_G {
        for &[x, y, re, im] in rows {
            check(name, &[x, y], [re, im]);
            check(name, &[x, -y], [re, im * sign(y)]);
            if name == "cosh" {
                check(name, &[-x, y], [re, im * sign(x)]);
                check("cos", &[y, x], [re, -im]);
            } else if ["sinh", "tanh", "asinh", "atanh"].contains(&name) {
                check(name, &[-x, y], [re * sign(x), im]);
                check(name.trim_end_matches('h'), &[y, x], [im, re]);
            }
        }
    }
}

#[test]
fn products_and_quotients_keep_their_infinities_and_zeros() {
    check("mul", &[INF, NAN, 2.0, -3.0], [INF, -INF]);
    check("mul", &[INF, INF, 0.0, 1.0], [-INF, INF]);
    check("mul", &[INF, 0.0, 0.0, 0.0], [NAN, NAN]);
    check("mul", &[-0.0, 0.0, 1.0, 0.0], [-0.0, 0.0]);
    check("mul", &[2.0, -0.0, 3.0, -0.0], [6.0, -0.0]);
    check("div", &[1.0, -2.0, 0.0, 0.0], [INF, -INF]);
    check("div", &[0.0, 0.0, 0.0, 0.0], [NAN, NAN]);
    check("div", &[INF, NAN, 2.0, 3.0], [INF, -INF]);
    check("div", &[1.0, 2.0, -INF, NAN], [-0.0, -0.0]);
    check("div", &[INF, 1.0, INF, 1.0], [NAN, NAN]);
    check("div", &[6.0, -0.0, 3.0, 0.0], [2.0, -0.0]);
}

#[test]
fn an_infinite_exponent_sees_a_logarithm_that_underflows() {
    let power = |z: [f64; 2], w: [f64; 2]| complex::pow(Complex::new(z[0], z[1]), Complex::new(w[0], w[1]));
    // ln |z| is 2^-2001 in the first two, and arg z 2^-2000 in the third.
    let (tiny, huge) = (2f64.powi(-1000), 2f64.powi(1000));
    assert_eq!(power([-tiny, -1.0], [INF, NAN]).re, INF);
    assert_eq!(power([1.0, tiny], [-INF, 0.0]), Complex::new(0.0, 0.0));
    assert_eq!(power([huge, tiny], [0.0, INF]), Complex::new(0.0, 0.0));
}

#[test]
fn powers_on_the_axes_are_exact() {
    check("pow", &[0.0, 1.0, 2.0, 0.0], [-1.0, 0.0]);
    check("pow", &[0.0, -1.0, 2.0, 0.0], [-1.0, -0.0]);
    check("pow", &[-4.0, -0.0, 0.5, 0.0], [0.0, -2.0]);
    check("pow", &[1.0, 1.0, 2.0, 0.0], [0.0, 2.0]);
    check("pow", &[-1.0, 0.0, 1e30, 0.0], [1.0, 0.0]);
    check("pow", &[-2.0, 0.0, 5001.0, 0.0], [-INF, 0.0]);
    check("pow", &[NAN, INF, 0.0, 0.0], [1.0, 0.0]);
    check("pow", &[0.0, 0.0, 0.0, 0.0], [1.0, 0.0]);
    check("pow", &[0.0, 0.0, 2.0, 0.0], [0.0, 0.0]);
    check("pow", &[0.0, 0.0, -1.0, 0.0], [INF, NAN]);
}

#[test]
fn what_the_textbook_formulas_lose_is_kept() {
    let is_close = |found: f32, truth: f64| (f64::from(found) / truth - 1.0).abs() < 3e-7;
    assert_eq!(complex::tanh(Complex::new(50.0f32, 1.0)), Complex::new(1.0, 6.7e-44));
    assert!(is_close(complex::log(Complex::new(3e38, 3e38)).re, 88.943_419_4));
    assert!(is_close(complex::log(Complex::new(0.6, 0.8)).re, 2.384_185_8e-8));
    assert!(is_close(complex::exp(Complex::new(100.0, 1e-10)).im, 2.688_117_2e33));
    let (x, y) = (2f32.powi(-41), 2f32.powi(-20));
    assert!(is_close(complex::expm1(Complex::new(x, y)).re, -(2f64.powi(-80)) / 12.0));
    assert!(is_close(complex::log1p(Complex::new(-x, y)).re, 2f64.powi(-83)));
    let (huge, tiny) = (Complex::new(f64::MAX, f64::MAX), Complex::new(5e-324, 5e-324));
    assert_eq!([complex::div(huge, huge), complex::div(tiny, tiny)], [Complex::new(1.0, 0.0); 2]);
    assert_eq!(complex::mul(huge, huge), Complex::new(0.0, INF));
}

#[test]
fn the_reference_for_a_power_is_mpcs_own() {
    let function = catalogue::find("complex::pow<f64>").unwrap();
    for row in inputs::standard(function, 20, 0).chunks(4).take(2600) {
        let parts = Vec::from_iter(row.iter().map(|&word| f64::from_bits(word)));
        if parts.iter().all(|part| part.abs() < 100.0) && parts[0].hypot(parts[1]) > 1e-6 {
            let [z, w] = [0, 2].map(|at| rug::Complex::with_val(128, (parts[at], parts[at + 1])));
            let (ours, mpcs) = (reference::complex::pow(&[z.clone(), w.clone()]), rug::ops::Pow::pow(z, w));
            assert!(*(ours / mpcs - 1u32).abs().real() < 1e-24, "{parts:?}");
        }
    }
}

#[test]
fn the_references_near_one_are_mpcs_exponential_and_logarithm() {
    type Plain = fn(rug::Complex) -> rug::Complex;
    let plain: [(_, Plain); 2] = [("expm1", |z| z.exp() - 1u32), ("log1p", |z| (z + 1u32).ln())];
    for ((name, plain), ours) in plain.into_iter().zip([reference::complex::expm1, reference::complex::log1p]) {
        let function = catalogue::find(&format!("complex::{name}<f64>")).unwrap();
        for row in inputs::standard(function, 100, 0).chunks(2) {
            let [x, y] = [row[0], row[1]].map(f64::from_bits);
            if [x, y].iter().all(|part| (1e-30..100.0).contains(&part.abs())) {
                let (ours, mpcs) =
                    (ours(&[rug::Complex::with_val(90, (x, y))]), plain(rug::Complex::with_val(600, (x, y))));
                for (ours, mpcs) in [(ours.real(), mpcs.real()), (ours.imag(), mpcs.imag())] {
                    assert!(ours == mpcs || (mpcs.clone() / ours - 1u32).abs() < 1e-24, "{name}({x}, {y})");
                }
            }
        }
    }
}

#[test]
fn the_larger_part_is_the_unit_only_where_the_bound_says_so() {
    let error = |name: &str, arguments: &[f32], results: [f32; 2]| {
        let words = |parts: &[f32]| Vec::from_iter(parts.iter().map(|part| u64::from(part.to_bits())));
        accuracy::judge(catalogue::find(name).unwrap(), &words(arguments), &words(&results)).max
    };
    let (mul, step) = ("complex::mul<f32>", f32::EPSILON);
    assert_eq!(error(mul, &[1.0, 0.0, 1.0, 0.0], [1.0, 3.0 * step]), 3.0);
    assert_eq!(error(mul, &[1.0, 0.0, 1.0, 0.0], [1.0, -0.0]), INF);
    assert_eq!(error(mul, &[1.0, 0.0, 1.0, 0.0], [1.0, f32::NAN]), INF);
    assert_eq!(error(mul, &[f32::MAX, 0.0, 1.0, 0.0], [f32::INFINITY, 0.0]), 0.5);
    assert_eq!(error(mul, &[f32::MAX, 0.0, 2.0, 0.0], [f32::INFINITY, 0.0]), 0.0);
    assert!(error(mul, &[f32::MAX, 0.0, 2.0, 0.0], [f32::MAX, 0.0]) > 1e6);
    assert!(error(mul, &[f32::MAX, 0.0, 2.0, 0.0], [f32::NEG_INFINITY, 0.0]) > 1e6);
    assert_eq!(error("complex::sqrt<f32>", &[1.0, 0.0], [1.0, step]), INF);
}

/// Holds each slice form to its row in the catalogue, on unusual rows among typical ones.
fn check_slices<T: Part + Word + Default>(format: &str) {
    macro_rules! compare {
        ($arguments:tt -> $parts:expr; $($name:ident)+) => {$(compare!(@one $name $arguments $parts);)+};
        (@one $name:ident ($($argument:literal)+) $parts:expr) => {
            let function = catalogue::find(&format!("complex::{}<{format}>", stringify!($name))).unwrap();
            let rows = crate::dispatch::mixed_rows(function);
            let column = |argument: usize| {
                let number = |row: &[u64]| Complex::new(T::from_word(row[2 * argument]), T::from_word(row[2 * argument + 1]));
                Vec::from_iter(rows.chunks(function.arguments.len()).map(number))
            };
            let mut output = vec![Default::default(); function.rows(&rows)];
            imf::slice::complex::$name($(&column($argument),)+ &mut output);
            let found = Vec::from_iter(output.into_iter().flat_map($parts).map(T::to_word));
            assert_eq!(function.first_difference(&rows, &function.evaluate(&rows), &found), None);
        };
    }
    compare!((0) -> |x: T| [x]; abs arg);
    compare!((0 1) -> |z: Complex<T>| [z.re, z.im]; mul div pow);
    compare!((0) -> |z: Complex<T>| [z.re, z.im]; sqrt exp expm1 log log1p sin cos tan sinh cosh tanh);
    compare!((0) -> |z: Complex<T>| [z.re, z.im]; asin acos atan asinh acosh atanh);
}

/// [`dispatch`](crate::dispatch) runs this at every level.
pub fn slices_have_the_scalar_functions_bits() {
    check_slices::<f32>("f32");
    check_slices::<f64>("f64");
}

#[test]
#[should_panic(expected = "differ in length")]
fn slices_of_different_lengths_are_refused() {
    let one = Complex::new(1.0f32, 0.0);
    imf::slice::complex::mul(&[one], &[one, one], &mut [one]);
}
