//! (word + 1/2) / 2^width, exactly.

use crate::arithmetic::{Bits, Cx, DoubleWord, Precision, Real};

/// Each half of a word, as the last digits of a float. That takes no conversion, which would round.
#[derive(Clone, Copy)]
pub(super) struct Position<F, C> {
    /// [`COARSE`](Self::COARSE), plus the high half's share.
    coarse: Real<F, C>,
    /// [`FINE`](Self::FINE), plus the rest.
    fine: Real<F, C>,
}

impl<F: Precision, C: Cx> Position<F, C> {
    const HALF: u32 = F::WIDTH / 2;
    /// Its ulp is the weight of the high half's last bit.
    const COARSE: f64 = (1u32 << (F::FRACTION_BITS - Self::HALF)) as f64;
    /// Its ulp is half of the weight of the word's last bit.
    const FINE: f64 = 1.0 / (1u32 << (F::WIDTH + 1 - F::FRACTION_BITS)) as f64;

    #[inline(always)]
    pub(super) fn of(word: F::Bits) -> Self {
        let low = word & F::Bits::of((1 << Self::HALF) - 1);
        Self {
            coarse: Real::from_bits(F::from_f64(Self::COARSE).to_bits() | word >> Self::HALF),
            fine: Real::from_bits(F::from_f64(Self::FINE).to_bits() | low << 1 | F::Bits::of(1)),
        }
    }

    /// The position less 0, 1/2 or 1, whose head is correctly rounded. The first difference is exact, and a multiple of
    /// the fine part's ulp, which is all that an ordered sum needs.
    #[inline(always)]
    pub(super) fn less(self, origin: f64) -> DoubleWord<F, C> {
        DoubleWord::ordered_sum(self.coarse - (Self::COARSE + Self::FINE + origin), self.fine)
    }

    /// The position less another, rounded once.
    #[inline(always)]
    pub(super) fn beyond(self, other: Self) -> Real<F, C> {
        (self.coarse - other.coarse) + (self.fine - other.fine)
    }
}
