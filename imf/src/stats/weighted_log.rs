//! x ln y and x ln(1 + y). A logarithm that was rounded first could cost the product 2 ulp, so it has two words.
//!
//! Error budget, in ulp: the last rounding 0.5 and the logarithm 0.7. Where the product with its tail is subnormal, that
//! costs 0.5 more.

use crate::arithmetic::{Cx, DoubleWord, Precision, Real, fma, select};
use crate::log::kernel::{CENTRED_LIMIT, LIMIT, ln_reduced_double_word, ln_unrounded};
use crate::log::logarithm::reduce_one_plus;
use crate::log::table::ln_in_two_words;
use crate::log::{Exponent, special_log};

functions! {
    /// x ln y, within 2 ulp. It is +0 if x is a zero and y is not NaN; other special values are the product's.
    pub fn xlogyf(x: f32, y: f32) -> f32 = xlogy;

    /// x ln y, within 2 ulp. It is +0 if x is a zero and y is not NaN; other special values are the product's.
    pub fn xlogy(x: f64, y: f64) -> f64 = xlogy where TABULATED;

    /// x ln(1 + y), within 2 ulp however small y is. It is +0 if x is a zero and y is not NaN; other special values are the
    /// product's.
    pub fn xlog1pyf(x: f32, y: f32) -> f32 = xlog1py;

    /// x ln(1 + y), within 2 ulp however small y is. It is +0 if x is a zero and y is not NaN; other special values are the
    /// product's.
    pub fn xlog1py(x: f64, y: f64) -> f64 = xlog1py;
}

/// Below this, x times any logarithm is far from overflowing.
const LARGE: f64 = (1u128 << 100) as f64;

#[inline(always)]
fn xlogy<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let k = Exponent::of(y, LIMIT);
    let z = k.remove_from(y);
    let mut product = times(x, if F::SINGLE { ln_unrounded(k, z - 1.0) } else { ln_in_two_words(cx, k, z) });
    if cx.rare(k.is_extreme() | !x.is_within(LARGE)) {
        if y.is_nan() {
            return y;
        }
        product = times_ln_of_any(x, DoubleWord::new(y, 0.0));
    }
    select(x == 0.0, 0.0, product)
}

#[inline(always)]
fn xlog1py<F: Precision, C: Cx>(cx: C, x: Real<F, C>, y: Real<F, C>) -> Real<F, C> {
    let (k, m) = reduce_one_plus(y);
    let mut product = times(x, ln_unrounded(k, m));
    // For this one y the reduction rounds m, which would cost 0.9 ulp.
    let is_rounded =
        y.to_bits() == Real::<F, C>::constant(F::pick(0.5f32.next_down().into(), 0.5f64.next_down())).to_bits();
    if cx.rare(k.is_extreme() | !x.is_within(LARGE) | is_rounded) {
        if y.is_nan() {
            return y;
        }
        product = times_ln_of_any(x, DoubleWord::sum(y, 1.0));
    }
    // The logarithm has the sign of y, which only a zero has lost.
    select(x == 0.0, 0.0, product.copysign(x.flip_sign(y.to_bits())))
}

#[inline(always)]
fn times<F: Precision, C: Cx>(x: Real<F, C>, ln: DoubleWord<F, C>) -> Real<F, C> {
    fma(x, ln.head, x * ln.tail)
}

/// x ln y for any arguments, where y is normalised.
#[inline(always)]
fn times_ln_of_any<F: Precision, C: Cx>(x: Real<F, C>, y: DoubleWord<F, C>) -> Real<F, C> {
    if !y.head.is_positive_finite() {
        return x * special_log(y.head);
    }
    let (k, z) = Exponent::split_any(y.head, CENTRED_LIMIT);
    let ln = (ln_reduced_double_word(k, z - 1.0) + y.tail / y.head).normalise();
    let product = times(x, ln);
    // A product that only its error takes past the largest float must stay finite, so one that overflows loses 1/4 ulp.
    let quarter = Real::power_of_two(-(F::FRACTION_BITS as i32) - 3);
    let lessened = times(x, DoubleWord { tail: fma(ln.head, -quarter, ln.tail), ..ln });
    select(product.abs() < f64::INFINITY, product, select(x.abs() < f64::INFINITY, lessened, x * ln.head))
}
