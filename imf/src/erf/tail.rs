//! The tail of a Gaussian beyond a ≥ 0, from [tables](crate::arithmetic::Piece).
//!
//! In `f32` the tail's logarithm is tabulated, in pieces over which it falls by less than 3/4, so the exponential needs no
//! reduction. In `f64` the pieces must be fewer, or a GPU's loads would collide. There the tail is a [`Gaussian`] times
//! Mills' ratio, which falls like 1/a, so its pieces widen with each binade of a + 2.

use super::gaussian::{Gaussian, expm1_near_zero};
use super::tail_coefficients::*;
use crate::arithmetic::{Cx, DoubleWord, Integer, Piece, Precision, Real, Table, fma, steps_from, table};

/// The tail of one distribution.
#[derive(Clone, Copy)]
pub(super) struct Tail {
    /// The density is a multiple of e^(-rate × a²).
    rate: f64,
    /// From here the tail is under half the least subnormal, in each format.
    vanishes: [f64; 2],
    /// The logarithm's pieces are numbered by a × (first + second × a), rounded.
    numbering: [f64; 2],
    logarithm: Table<{ LOG_ERFC_F32[0].len() }>,
    ratio: Table<{ ERFCX_F64[0].len() }>,
}

/// erfc a.
pub(super) const ERFC: Tail = Tail {
    rate: 1.0,
    vanishes: [10.125, 27.25],
    numbering: LOG_ERFC_NUMBERING,
    logarithm: table!(f32: LOG_ERFC_F32),
    ratio: Table { whole: true, ..table!(f64: ERFCX_F64) },
};

/// Φ(-a).
pub(super) const NORMAL: Tail = Tail {
    rate: 0.5,
    vanishes: [14.25, 38.625],
    numbering: LOG_NORMAL_NUMBERING,
    logarithm: table!(f32: LOG_NORMAL_F32),
    ratio: Table { whole: true, ..table!(f64: NORMAL_RATIO_F64) },
};

impl Tail {
    /// The tail beyond |x|.
    ///
    /// Error budget in `f64`, in ulp: the last rounding 0.5, the Gaussian 0.99, the table 0.16, and three roundings of the
    /// ratio's second term 0.33. In `f32`: the last rounding 0.5, the slope and its product 0.6, the exponential 0.6 and
    /// the table 0.3.
    #[inline(always)]
    pub(super) fn beyond<F: Precision, C: Cx>(self, cx: C, x: Real<F, C>) -> Real<F, C> {
        let a = x.abs().at_most(F::pick(self.vanishes[0], self.vanishes[1]));
        if F::SINGLE {
            let [first, second] = self.numbering;
            let index = Integer::nearest(a, fma(a, second, first)).to_i32();
            let piece = self.logarithm.piece(cx, index as u32, a);
            return fma(piece.value, expm1_near_zero(piece.offset * piece.slope()), piece.value) * (1.0 / LIFT);
        }
        let Gaussian { k, excess } = Gaussian::new(if self.rate == 1.0 { -a } else { a * -self.rate }, a);
        let ratio @ Piece { value, offset, .. } = self.ratio.piece(cx, ratio_index(a), a);
        let lead = DoubleWord::fma(value, excess, value);
        scale_down(lead.head + fma(ratio.slope(), fma(offset, excess, offset), lead.tail), k)
    }
}

/// e^(a²) erfc a, from 0 to [`ERFCX_REACH`](super::coefficients::ERFCX_REACH).
#[inline(always)]
pub(super) fn erfcx_piece<F: Precision, C: Cx>(cx: C, a: Real<F, C>) -> Piece<F, C> {
    const SINGLE: Table<{ ERFCX_F32[0].len() }> = table!(f32: ERFCX_F32);
    let index = ratio_index(a);
    if F::SINGLE { SINGLE.piece(cx, index, a) } else { ERFC.ratio.piece(cx, index, a) }
}

/// The piece of Mills' ratio that holds a. The first is half as wide as the next, since its centre is its end at 0.
#[inline(always)]
fn ratio_index<F: Precision, C: Cx>(a: Real<F, C>) -> u32 {
    let bits = F::pick(4, 3);
    let shift = 2.0 + 1.0 / f64::from(1 << bits);
    steps_from(shift, bits, a + shift)
}

/// y × 2^k, rounded once, for a moderate y and a k from zero down to where the result vanishes.
#[inline(always)]
fn scale_down<F: Precision, C: Cx>(y: Real<F, C>, k: Integer<F, C>) -> Real<F, C> {
    y * (1.0 / LIFT) * Real::constant(LIFT).scale_normal(k)
}
