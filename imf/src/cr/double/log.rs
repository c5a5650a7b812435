//! ln x by the default tier's table, with a longer polynomial.

use super::round_within;
use crate::arithmetic::{Cx, Real};
use crate::cr::double_coefficients::CUBIC;
use crate::log::{Exponent, LIMIT, ln_by_cubic};
use crate::wide::Wide;

functions! {
    heavy;

    /// The natural logarithm, correctly rounded. A zero gives -∞, and a negative number NaN.
    pub fn log(x: f64) -> f64 = quick where CALLS + TABULATED;
}

/// The relative error. It is largest where r and the result are both 2^-7: the tail is then r³/3, and its roundings and the
/// margin's own come to 2^-74.
const RELATIVE_MARGIN: f64 = 1.0 / (1u128 << 66) as f64;

/// The absolute error, which is largest where k is: the tail of k ln 2 then reaches 2^-19.
const MARGIN: f64 = 1.0 / (1u128 << 69) as f64;

#[inline(always)]
fn quick<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    let k = Exponent::of(x, LIMIT);
    let ln = ln_by_cubic(cx, k, k.remove_from(x), &CUBIC);
    let (nearest, is_doubtful) = round_within(ln, (ln.head.abs() * RELATIVE_MARGIN).at_most(MARGIN));
    if cx.rare(is_doubtful | k.is_extreme()) {
        return Real::new(accurate(x.get()));
    }
    nearest
}

#[cold]
#[inline(never)]
fn accurate(x: f64) -> f64 {
    if x > 0.0 && x < f64::INFINITY { Wide::from(x).ln().to_f64() } else { crate::log(x) }
}
