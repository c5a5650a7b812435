//! Logarithms by table: log z = log c + log(1 + r), with r = z / c - 1, for z in [3/4, 3/2).
//!
//! The leading digits of z choose c. Its reciprocal is so short that r is exact, and below 2^-7 (2^-5 in `f32`). Around
//! z = 1, c is 1, so that nothing cancels. The heads of log 2 and log c are short too, and k log 2 + log c is exact.

use core::f64::consts::{LOG2_E, LOG10_E};

use super::kernel::LIMIT;
use super::reduce::{Exponent, special_log};
use super::table_coefficients::*;
use crate::arithmetic::{Cx, DoubleWord, Precision, Real, Table, fma, steps_from, table};

const CELLS: usize = LN_CELLS_F64[0].len();

/// A base of the logarithm in `f64`.
#[derive(Clone, Copy)]
pub(super) struct Base {
    cells: Table<CELLS>,
    log_2: [f64; 2],
    log_e: f64,
    polynomial: [f64; LN_F64.len()],
}

pub(super) const NATURAL: Base =
    Base { cells: table!(f64: LN_CELLS_F64), log_2: LN_2_F64, log_e: 1.0, polynomial: LN_F64 };

pub(super) const BINARY: Base =
    Base { cells: table!(f64: LOG2_CELLS_F64), log_2: [1.0, 0.0], log_e: LOG2_E, polynomial: LOG2_F64 };

pub(super) const DECIMAL: Base =
    Base { cells: table!(f64: LOG10_CELLS_F64), log_2: LOG10_2_F64, log_e: LOG10_E, polynomial: LOG10_F64 };

impl Base {
    #[inline(always)]
    pub(super) fn log<C: Cx>(self, cx: C, x: Real<f64, C>) -> Real<f64, C> {
        let k = Exponent::of(x, LIMIT);
        let log = self.reduced(cx, k, k.remove_from(x));
        if cx.rare(k.is_extreme()) {
            if !x.is_positive_finite() {
                return special_log(x);
            }
            let (k, z) = Exponent::split_any(x, LIMIT);
            return self.reduced(cx, k, z);
        }
        log
    }

    /// k log 2 + log z. Error budget, in ulp: the last two sums 0.75, since the last is exact unless the one before is in
    /// a lower binade; the polynomial 0.05; the rest 0.02. `tools/proofs/` checks every cell in bases e and 2.
    #[inline(always)]
    fn reduced<C: Cx>(self, cx: C, k: Exponent<f64, C>, z: Real<f64, C>) -> Real<f64, C> {
        let (lead, r) = split(cx, (self.cells, self.log_2), k, z);
        lead.head + fma(r, self.log_e, fma(r, r.polynomial(&self.polynomial), lead.tail))
    }
}

/// k ln 2 + ln z, with a relative error of 2^-33 in `f32` and 2^-65 in `f64`. The tail is up to 2^-11 of the head.
#[inline(always)]
pub(crate) fn ln_in_two_words<F: Precision, C: Cx>(cx: C, k: Exponent<F, C>, z: Real<F, C>) -> DoubleWord<F, C> {
    const SINGLE: Table<{ LN_CELLS_F32[0].len() }> = table!(f32: LN_CELLS_F32);
    let (lead, r) =
        if F::SINGLE { split(cx, (SINGLE, LN_2_F32), k, z) } else { split(cx, (NATURAL.cells, LN_2_F64), k, z) };
    let linear = DoubleWord::ordered_sum(lead.head, r);
    let quadratic = DoubleWord::fma(r * -0.5, r, linear.head);
    let tail = linear.tail + quadratic.tail + lead.tail;
    DoubleWord::new(quadratic.head, fma(r * r * r, r.polynomial(F::table(&CUBIC_F32, &CUBIC_F64)), tail))
}

/// k log 2 + log c, and r.
#[inline(always)]
fn split<F: Precision, C: Cx, const N: usize>(
    cx: C,
    (cells, [head, tail]): (Table<N>, [f64; 2]),
    k: Exponent<F, C>,
    z: Real<F, C>,
) -> (DoubleWord<F, C>, Real<F, C>) {
    let cell = cells.column(cx, steps_from(0.0, const { N.ilog2() }, z) % N as u32);
    let tails = if tail == 0.0 { cell.entry(2) } else { k.times_plus(tail, cell.entry(2)) };
    (DoubleWord::new(k.times_plus(head, cell.entry(1)), tails), fma(z, cell.entry(0), -1.0))
}
