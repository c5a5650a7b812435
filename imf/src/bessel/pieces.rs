//! Functions given by a table of polynomials, one for each short interval.
//!
//! A piece with a zero in or near it is expanded about the float closest to that zero. Nothing then cancels, so the
//! relative error is as small at the zeros as anywhere.
//!
//! A table has a column for each piece. The lanes of a warp thus fetch each coefficient from the same few cache lines,
//! whichever pieces they are in. On the host, slices run this as scalar code without a branch: gathers are no quicker.

use core::f64::consts::FRAC_2_PI;
use core::hint::select_unpredictable;

use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, fma};

/// Where the pieces end.
pub(super) const END: f64 = 32.5;

/// Where the graded pieces start.
pub(super) const GRADED_START: f64 = 0.0625;

/// A table of `N` pieces, in both formats.
#[derive(Clone, Copy)]
pub(super) struct Pieces<const N: usize>(pub(super) &'static [[f32; N]], pub(super) &'static [[f64; N]]);

/// A piece around each multiple of π/4. The zeros of J and Y lie close to such multiples, and so far from any end.
pub(super) type Uniform = Pieces<42>;

/// Four pieces to an octave up to 3, where a singularity at 0 is near; then the uniform ones.
pub(super) type Graded = Pieces<60>;

impl Uniform {
    /// The function at x in [0, `END`).
    #[inline(always)]
    pub(super) fn at<F: Precision, C: Cx>(self, x: Real<F, C>) -> DoubleWord<F, C> {
        self.evaluate(eighth_turns(x), x)
    }
}

impl Graded {
    /// The function at x in [`GRADED_START`, `END`).
    #[inline(always)]
    pub(super) fn at<F: Precision, C: Cx>(self, x: Real<F, C>) -> DoubleWord<F, C> {
        let (start, seam) = (Real::<F, C>::constant(GRADED_START), Real::<F, C>::constant(3.0));
        let graded = quarter_octaves(x).wrapping_sub(quarter_octaves(start));
        // The piece that starts at the seam is the one around 4 × π/4.
        let uniform = eighth_turns(x).wrapping_add(quarter_octaves(seam) - quarter_octaves(start) - 4);
        self.evaluate(select_unpredictable(x < seam, graded, uniform), x)
    }
}

impl<const N: usize> Pieces<N> {
    /// c₀ + c₁t + t²P(t), with c₀ and c₁ in two words and t = x - centre, which is exact. The tail is not small: it
    /// holds the higher terms.
    ///
    /// Error budget, in ulp: the table 0.7, the tail's roundings 0.4, and the caller's sum of the words 0.5. Right at a
    /// zero, rounding the constant takes the table's place.
    #[inline(always)]
    fn evaluate<F: Precision, C: Cx>(self, piece: u32, x: Real<F, C>) -> DoubleWord<F, C> {
        let table = F::table(self.0.as_flattened(), self.1.as_flattened());
        let column = piece.min(N as u32 - 1) as usize;
        let entry = |row: usize| Real::<F, C>::new(table[row * N + column]);
        let [centre, constant, constant_tail, slope, slope_tail] = [0, 1, 2, 3, 4];

        let t = x - entry(centre);
        let mut row = table.len() / N - 1;
        let mut higher = entry(row);
        while row > slope_tail {
            row -= 1;
            higher = fma(higher, t, entry(row));
        }
        let linear = DoubleWord::fma(t, entry(slope), entry(constant));
        DoubleWord { tail: linear.tail + fma(higher, t, entry(constant_tail)), ..linear }
    }
}

/// The nearest multiple of π/4.
#[inline(always)]
fn eighth_turns<F: Precision, C: Cx>(x: Real<F, C>) -> u32 {
    Integer::nearest(x, 2.0 * FRAC_2_PI).to_i32() as u32
}

/// The exponent field and the first two digits.
#[inline(always)]
fn quarter_octaves<F: Precision, C: Cx>(x: Real<F, C>) -> u32 {
    x.high_word() >> (F::FRACTION_BITS + 32 - F::WIDTH - 2)
}
