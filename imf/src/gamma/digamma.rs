//! The digamma function ψ = Γ'/Γ. A positive x takes one of three forms:
//!
//! ```text
//! x < 2^-8    P(x) - 1/x
//! x < 2^16    a table of polynomials, four to an octave
//! otherwise   ln x - 1/(2x) - 1/(12x²)
//! ```
//!
//! A negative x is reflected. Between any two poles lies a zero, so the reflection has three stages. The table serves all
//! but one argument in fifty. The others take 88 bits, and an `f64` so near a zero as to lose most of those takes 192.

use super::digamma_coefficients::*;
use super::functions::is_pole;
use super::logarithm::{END, START};
use crate::arithmetic::{
    Cx, DoubleWord, Precision, Real, Rounding, Table, cases, fma, is_outside, quarter_octaves, select, table,
};
use crate::exp::coefficients::LN2_F64;
use crate::log::{Exponent, ln_double_word, ln_normal};
use crate::wide::Wide;

functions! {
    heavy;

    /// ψ(x), the derivative of ln Γ, within 2 ulp, at its zeros and beside its poles too. ±0 gives ∓∞; a negative integer
    /// and -∞ give NaN.
    #[doc(alias = "psi")]
    pub fn digammaf(x: f32) -> f32 = digamma where DEFERS + TABULATED + REFETCHES;

    /// ψ(x), the derivative of ln Γ, within 2 ulp, at its zeros and beside its poles too. ±0 gives ∓∞; a negative integer
    /// and -∞ give NaN.
    #[doc(alias = "psi")]
    pub fn digamma(x: f64) -> f64 = digamma where DEFERS + TABULATED + REFETCHES;
}

/// The error budget is the [table's](Table::in_two_words). Outside it, in ulp: the leading term 1, and the last sum 0.5.
#[inline(always)]
fn digamma<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    const TABLE: Table<96> = table!(f32: DIGAMMA_F32, f64: DIGAMMA_F64);
    let tabulated = TABLE.in_two_words(cx, quarter_octaves(START, x.abs()), x.abs());
    cases! { C;
        if cx.rare(is_outside(x, START, END)) => digamma_of_any(cx, x, tabulated),
        else => tabulated.round(),
    }
}

/// ψ(x) outside the table, given ψ(|x|) if the table has it.
#[inline(always)]
fn digamma_of_any<F: Precision, C: Cx>(cx: C, x: Real<F, C>, tabulated: DoubleWord<F, C>) -> Real<F, C> {
    cases! { C;
        if x.abs() < START => x.polynomial(F::table(&REGULAR_F32, &REGULAR_F64)) - x.recip(),
        if x > 0.0 => {
            let inverse = x.at_most((1u64 << 60) as f64).recip();
            select(x < f64::INFINITY, fma(inverse, fma(inverse, -1.0 / 12.0, -0.5), ln_normal(x)), x)
        },
        if x.is_nan() | is_pole(x) => Real::constant(f64::NAN),
        else => {
            let value = reflected_with_table(-x, tabulated);
            let has_cancelled = value.abs() < LEAST_WITH_TABLE;
            // A second pass comes here with the other cases' arguments too.
            cx.defer(has_cancelled & (x < -START));
            if !has_cancelled || C::IS_SECOND_PASS { value } else { reflected_precisely(x) }
        },
    }
}

/// ψ(x) for a negative x near a zero.
#[inline(always)]
fn reflected_precisely<F: Precision, C: Cx>(x: Real<F, C>) -> Real<F, C> {
    let value = of_negative(x.get().to_f64());
    let has_cancelled = !F::SINGLE && value.abs() < LEAST_SOUND;
    Real::constant(if has_cancelled { beside_zero(x.get().to_f64()) } else { value })
}

/// Where the reflection's terms cancel, the absolute error of [`reflected_with_table`] is under half an ulp of this.
const LEAST_WITH_TABLE: f64 = 0.125;

/// Where the reflection's terms cancel, neither is above 37, so 2^-89 of each is half an ulp of this.
const LEAST_SOUND: f64 = 1.0 / (1 << 30) as f64;

/// ψ(-y) = ψ(y) + 1/y + π cot πy, for a y from [`START`] up that is no integer, given ψ(y) if the table has it.
#[inline(always)]
fn reflected_with_table<F: Precision, C: Cx>(y: Real<F, C>, tabulated: DoubleWord<F, C>) -> Real<F, C> {
    let (one, r) = (DoubleWord::new(1.0, 0.0), y - y.round(Rounding::Nearest));
    let square = DoubleWord::product(r, r);
    let (heads, tails) =
        (F::table(&SHORT_COT_F32, &SHORT_COT_F64), F::table(&SHORT_COT_F32_TAILS, &SHORT_COT_F64_TAILS));
    let cotangent = square.polynomial(heads, tails).divide_moderate((one - square) * r);

    let inverse = one.divide_moderate(DoubleWord::new(y, 0.0));
    let of_successor = cases! { C;
        if y < END => tabulated + inverse,
        else => {
            let ln = ln_double_word(y);
            DoubleWord { tail: fma(inverse.head, fma(inverse.head, -1.0 / 12.0, 0.5), ln.tail), ..ln }
        },
    };
    (of_successor + cotangent).round()
}

#[cold]
#[inline(never)]
fn of_negative(x: f64) -> f64 {
    mod apart {
        scalar_functions! {
            pub fn reflected(y: f64) -> f64 = super::reflected;
        }
    }
    apart::scalar::reflected(-x)
}

type Double<C> = DoubleWord<f64, C>;

/// ψ(-y) = ψ(1 + y) + π cot πy.
#[inline(always)]
fn reflected<C: Cx>(_: C, y: Real<f64, C>) -> Real<f64, C> {
    let (one, r) = (Double::new(1.0, 0.0), y - y.round(Rounding::Nearest));
    let square = Double::product(r, r);
    let mut sum = square.polynomial(&COT, &COT_TAILS).normalise().divide(((one - square) * r).normalise());

    let mut z = Double::sum(y, 1.0);
    while z.head < 8.0 {
        (sum, z) = (sum - one.divide(z), (z + one).normalise());
    }
    let inverse = one.divide(z);
    let u = inverse * inverse;
    (sum + ln(z) - inverse * Real::constant(0.5) - u * u.polynomial(&STIRLING, &STIRLING_TAILS)).round()
}

/// k ln 2 + 2 atanh((m - 1) / (m + 1)), with z = 2^k m.
#[inline(always)]
fn ln<C: Cx>(z: Double<C>) -> Double<C> {
    let (k, one) = (Exponent::of(z.head, core::f64::consts::SQRT_2), Real::constant(1.0));
    let m = z.times_power(k.remove_from(one));
    let s = (m + -one).normalise().divide((m + one).normalise());
    Double::constant(LN2_F64) * k.times(1.0) + s * (s * s).polynomial(&ATANH, &ATANH_TAILS)
}

/// The same reflection, to 2^-135. That is half an ulp of 2^-82, and no `f64` should come so near a zero: the spacing of
/// a binade grows as its count of zeros does, so each has its least |ψ| at about 2^-50.
#[cold]
#[inline(never)]
fn beside_zero(x: f64) -> f64 {
    let (sin, cos) = (Wide::PI * crate::dsub_rn(x, crate::rint(x))).sin_cos();
    let (mut sum, mut z) = (-Wide::PI * cos / sin, Wide::from(1.0) - x);
    while z.is_below(6) {
        (sum, z) = (sum - z.recip(), z + 1.0);
    }
    let u = (z * z).recip();
    let mut series = Wide::from(0.0);
    for &[numerator, denominator] in BERNOULLI.iter().rev() {
        series = (series + Wide::from(numerator) / denominator) * u;
    }
    (sum + z.ln() - z.recip().scale(-1) - series).to_f64()
}
