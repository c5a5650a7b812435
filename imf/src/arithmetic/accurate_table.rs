//! A [`Table`] of short polynomials, each about a centre of its own. `tools/recipes/accurate_table.py` makes them.
//!
//! After Gal, a centre is chosen so that the function's value there is a float to within 1/32 ulp, which saves a second
//! word. The rows are the centres, the values, and the coefficients from the first order up.

use super::{Cx, Precision, Real, Table, fma};

/// A function near a centre: value + offset × (linear + offset × curve).
#[derive(Clone, Copy)]
pub(crate) struct Piece<F, C> {
    pub(crate) value: Real<F, C>,
    /// The argument less the centre, which is exact.
    pub(crate) offset: Real<F, C>,
    linear: Real<F, C>,
    curve: Real<F, C>,
}

impl<const N: usize> Table<N> {
    /// The piece of this index at x. An index past the end means the last piece.
    #[inline(always)]
    pub(crate) fn piece<F: Precision, C: Cx>(self, cx: C, index: u32, x: Real<F, C>) -> Piece<F, C> {
        let column = self.column(cx, index);
        let offset = x - column.entry(0);
        Piece { curve: column.polynomial(3, offset), value: column.entry(1), offset, linear: column.entry(2) }
    }
}

impl<F: Precision, C: Cx> Piece<F, C> {
    /// The function is value + offset × this.
    #[inline(always)]
    pub(crate) fn slope(self) -> Real<F, C> {
        fma(self.offset, self.curve, self.linear)
    }

    /// The function, where it stays near its value.
    #[inline(always)]
    pub(crate) fn round(self) -> Real<F, C> {
        fma(self.offset, self.slope(), self.value)
    }

    /// The function, where the linear term may be as large as the result. The two last roundings then cost 0.75 ulp,
    /// since the last is exact unless the one before is in a lower binade.
    #[inline(always)]
    pub(crate) fn round_near_zero(self) -> Real<F, C> {
        self.value + fma(self.offset, self.linear, self.offset * self.offset * self.curve)
    }
}
