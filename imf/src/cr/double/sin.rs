//! sin x = S cos r + C sin r, with x = kπ/256 + r and a table of S and C over half a turn. The cosine is 128 steps on.

use core::f64::consts::FRAC_1_PI;

use super::round_within;
use crate::arithmetic::{Cx, DoubleWord, Integer, Real, Table, fma, table};
use crate::cr::double_coefficients::{COS, SIN, SIN_STEP, WAVES};
use crate::wide::WideAngle;

functions! {
    heavy;

    /// The sine of an angle in radians, correctly rounded. An infinity gives NaN. From 2^20 up it is far slower.
    pub fn sin(x: f64) -> f64 = quick::<false, _> where CALLS + TABULATED;

    /// The cosine of an angle in radians, correctly rounded. An infinity gives NaN. From 2^20 up it is far slower.
    pub fn cos(x: f64) -> f64 = quick::<true, _> where CALLS + TABULATED;
}

const CELLS: u32 = WAVES[0].len() as u32;

/// The error in proportion to the result. The term S r²/2 is under 2^-15.7 of S, which may be twice the result, and each of
/// its roundings costs 2^-53 of that.
const RELATIVE_MARGIN: f64 = 1.0 / (1u128 << 65) as f64;

/// The error of the reduction: k times the step's tail is under 2^-34, and is rounded a few times.
const MARGIN: f64 = 1.0 / (1u128 << 84) as f64;

#[inline(always)]
fn quick<const COSINE: bool, C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    const TABLE: Table<{ CELLS as usize }> = table!(f64: WAVES);
    let k = Integer::nearest(x, f64::from(CELLS) * FRAC_1_PI);
    let (r_head, r_tail) = (fma(k.real(), -SIN_STEP[0], x), k.real() * -SIN_STEP[1]);
    let r = r_head + r_tail;
    let square = r * r;
    let (sin_excess, cos_excess) = (fma(r * square, square.polynomial(&SIN), r_tail), square * square.polynomial(&COS));

    let steps = (k.low_bits() as u32).wrapping_add(if COSINE { CELLS / 2 } else { 0 });
    let cell = TABLE.column(cx, steps % CELLS);
    let sin = DoubleWord { head: cell.entry(0), tail: cell.entry(1) };
    let cos = DoubleWord { head: cell.entry(2), tail: cell.entry(3) };
    let linear = DoubleWord::fma(cos.head, r_head, sin.head);
    let tail = fma(sin.head, cos_excess, fma(cos.head, sin_excess, linear.tail + fma(cos.tail, r, sin.tail)));
    let margin = fma(linear.head.abs(), RELATIVE_MARGIN, MARGIN);
    let (nearest, is_doubtful) = round_within(DoubleWord { tail, ..linear }, margin);
    if cx.rare(is_doubtful | !x.is_within(f64::from(1 << 20))) {
        return Real::new(accurate(x.get(), COSINE));
    }
    nearest.flip_sign(u64::from(steps / CELLS) << 63)
}

#[cold]
#[inline(never)]
fn accurate(x: f64, is_cosine: bool) -> f64 {
    if !x.is_finite() {
        return f64::NAN;
    }
    // Here x³/6 is under a quarter of an ulp, and the reduction's margin leaves every sine in doubt.
    if !is_cosine && x.abs() < 1.0 / f64::from(1 << 26) {
        return x;
    }
    let angle = WideAngle::of_float(x);
    if is_cosine { angle.cos() } else { angle.sin() }.to_f64()
}
