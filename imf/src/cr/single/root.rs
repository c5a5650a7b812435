//! The cube root and the hypotenuse.

use super::formulas;
use super::stages::{Double, Single, carefully, carefully_of_two, is_near_tie, root};
use crate::arithmetic::{Cx, fma, is_outside};
use crate::root::reciprocal_cube_root;

functions! {
    heavy;

    /// ∛x, correctly rounded. A zero or an infinity gives itself.
    pub fn cbrtf(x: f32) -> f32 = cbrt where CALLS;

    /// √(x² + y²), correctly rounded, where it is exact or a tie too. An infinity gives +∞ even beside a NaN.
    pub fn hypotf(x: f32, y: f32) -> f32 = hypot where CALLS;
}

/// With an estimate w of x^(-1/3) and e = 1 - x w³, the root is x w² (1 - e)^(-2/3). As |e| < 2^-13.5, the series' cubic term
/// is under 2^-41.
#[inline(always)]
fn cbrt<C: Cx>(cx: C, x: Single<C>) -> Single<C> {
    let estimate: Double<C> = reciprocal_cube_root(x).convert();
    let rough = x.convert() * (estimate * estimate);
    let y = rough * fma(-rough, estimate, 1.0).polynomial(&[1.0, 2.0 / 3.0, 5.0 / 9.0]);
    // That term; the roundings are far smaller.
    if cx.rare(is_near_tie(y, 41) | is_outside(x.abs(), f32::MIN_POSITIVE.into(), f64::INFINITY)) {
        return carefully(x, crate::cbrt, formulas::cbrt);
    }
    y.convert()
}

#[inline(always)]
fn hypot<C: Cx>(cx: C, x: Single<C>, y: Single<C>) -> Single<C> {
    const MODERATE: f64 = (1u128 << 120) as f64;
    let (a, b): (Double<C>, Double<C>) = (x.convert(), y.convert());
    let sum = fma(a, a, b * b);
    let length = root::<false, C>(sum);
    // The root's 2^-44.5.
    if cx.rare(is_near_tie(length, 44) | is_outside(sum, 1.0 / MODERATE, MODERATE)) {
        return carefully_of_two([x, y], crate::hypot, formulas::hypot);
    }
    length.convert()
}
