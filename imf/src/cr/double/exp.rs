//! e^x = 2^(k/128) e^r, with |r| ≤ ln 2 / 256. A table has the powers from 1 up to 2.

use core::f64::consts::LOG2_E;

use super::round_within;
use crate::arithmetic::{Cx, DoubleWord, Integer, Real, Table, fma, table};
use crate::cr::double_coefficients::{EXP, EXP_STEP, POWERS};
use crate::target::{Integers, Native};
use crate::wide::Wide;

functions! {
    heavy;

    /// e^x, correctly rounded. Overflows to +∞ above 709.78, and underflows gradually to +0 below -708.40.
    pub fn exp(x: f64) -> f64 = quick where CALLS + TABULATED;
}

const CELLS: u32 = POWERS[0].len() as u32;

/// The absolute error of the unscaled result. The power is under 2, and r²/2 under 2^-18, so each of that term's roundings
/// costs up to 2^-70: those of r twice, r², the polynomial, their product, the tail's sum and the margin's own.
const MARGIN: f64 = 1.0 / (1u128 << 67) as f64;

#[inline(always)]
fn quick<C: Cx>(cx: C, x: Real<f64, C>) -> Real<f64, C> {
    const TABLE: Table<{ CELLS as usize }> = table!(f64: POWERS);
    let k = Integer::nearest(x, f64::from(CELLS) * LOG2_E);
    let (r_head, r_tail) = (fma(k.real(), -EXP_STEP[0], x), k.real() * -EXP_STEP[1]);
    let r = r_head + r_tail;
    let higher = fma(r * r, r.polynomial(&EXP), r_tail);

    let cell = TABLE.column(cx, k.low_bits() as u32 % CELLS);
    let power = DoubleWord { head: cell.entry(0), tail: cell.entry(1) };
    let linear = DoubleWord::fma(power.head, r_head, power.head);
    let tail = fma(power.head, higher, linear.tail + fma(power.tail, r, power.tail));
    let (unscaled, is_doubtful) = round_within(DoubleWord { tail, ..linear }, MARGIN);
    if cx.rare(is_doubtful | !x.is_within(708.0)) {
        return Real::new(accurate(x.get()));
    }
    Real::from_bits(Native::add_high_word(unscaled.to_bits(), u64::from(k.low_bits() as u32 / CELLS) << 52))
}

#[cold]
#[inline(never)]
fn accurate(x: f64) -> f64 {
    match x {
        ..-746.0 => 0.0,
        -746.0..710.0 => Wide::from(x).exp().to_f64(),
        _ => x + f64::INFINITY,
    }
}
