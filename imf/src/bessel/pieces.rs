//! The [pieces](crate::arithmetic::Table::in_two_words) of orders 0 and 1, and the one that an argument lies in.

use core::f64::consts::FRAC_2_PI;
use core::hint::select_unpredictable;

use super::coefficients::*;
use crate::arithmetic::{Cx, DoubleWord, Integer, Precision, Real, Table, quarter_octaves, table};

/// Where the pieces end.
pub(super) const END: f64 = 32.5;

/// Where the graded pieces start.
pub(super) const GRADED_START: f64 = 0.0625;

/// A piece around each multiple of π/4. The zeros of J and Y lie close to such multiples, and so far from any end.
type Uniform = Table<42>;

/// Four pieces to an octave up to 3, where a singularity at 0 is near; then the uniform ones.
type Graded = Table<60>;

pub(super) const J: [Uniform; 2] = [table!(f32: J0_F32, f64: J0_F64), table!(f32: J1_F32, f64: J1_F64)];
pub(super) const I: [Uniform; 2] = [table!(f32: I0_F32, f64: I0_F64), table!(f32: I1_F32, f64: I1_F64)];
pub(super) const Y: [Graded; 2] = [table!(f32: Y0_F32, f64: Y0_F64), table!(f32: Y1_F32, f64: Y1_F64)];

impl Uniform {
    /// The function at x in [0, `END`).
    #[inline(always)]
    pub(super) fn at<F: Precision, C: Cx>(self, cx: C, x: Real<F, C>) -> DoubleWord<F, C> {
        self.in_two_words(cx, eighth_turns(x), x)
    }
}

impl Graded {
    /// The function at x in [`GRADED_START`, `END`).
    #[inline(always)]
    pub(super) fn at<F: Precision, C: Cx>(self, cx: C, x: Real<F, C>) -> DoubleWord<F, C> {
        let seam = Real::<F, C>::constant(3.0);
        // The piece that starts at the seam is the one around 4 × π/4.
        let uniform = eighth_turns(x).wrapping_add(quarter_octaves(GRADED_START, seam) - 4);
        self.in_two_words(cx, select_unpredictable(x < seam, quarter_octaves(GRADED_START, x), uniform), x)
    }
}

/// The nearest multiple of π/4.
#[inline(always)]
fn eighth_turns<F: Precision, C: Cx>(x: Real<F, C>) -> u32 {
    Integer::nearest(x, 2.0 * FRAC_2_PI).to_i32() as u32
}
