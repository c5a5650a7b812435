//! Arithmetic on `f32` and `f64`, to nearest.

use core::hint::select_unpredictable;

use super::{LaneWords, Room, Words, software};
use crate::formats::{Bits, Precision};

/// The direction in which an inexact result goes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Rounding {
    /// To nearest, ties to even.
    Nearest,
    Zero,
    Up,
    Down,
}

/// How quick a target's fused multiply-add of `f64` is.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each target names one or two")]
pub(crate) enum Doubles {
    /// At least half as quick as that of `f32`.
    Quick,
    /// Far slower, or missing.
    Slow,
    /// Either, as [`Floats::has_quick_doubles`] tells once the code is linked.
    Unknown,
    /// Neither format has one.
    Unfused,
}

/// Each operation rounds once, and is never fused with a neighbour, even the caller's. A target that chooses its
/// instruction set at run time has a type for each choice.
pub(crate) trait Floats: Copy {
    /// Whether the compiler may fuse a plain product and a plain sum.
    const MAY_CONTRACT: bool = false;
    /// Whether loops of these operations vectorise, fused multiply-adds included.
    const VECTORISES: bool = false;
    /// Whether loading `f64` constants from a table, at an index that varies, costs less than spelling them out.
    const PREFERS_TABLES: bool = false;
    /// Whether a long table is read sooner in words of 32 bits than of 64.
    const SPLITS_TABLES: bool = false;
    /// Whether [`fetch`](Self::fetch) is quicker than reading a table lane by lane.
    const FETCHES_QUICKLY: bool = false;
    /// Whether a branch costs as much as four or five operations, even when nobody takes it.
    const BRANCHES_SLOWLY: bool = false;
    /// Whether the [approximations](super::Approximations) are instructions, and so worth trying before an exact method.
    /// With `--cfg imf_estimates` the host goes the GPU's way, so that `imf-lab` can sweep `rsqrtf` so.
    const APPROXIMATES_QUICKLY: bool = cfg!(imf_estimates);

    const DOUBLES: Doubles = Doubles::Unfused;
    /// Whether code that has any `f64` may fail to load.
    const MAY_LACK_DOUBLES: bool = false;

    /// Asked only where they are [unknown](Doubles::Unknown).
    #[inline(always)]
    fn has_quick_doubles() -> bool {
        false
    }

    /// Copies each lane's column of a table.
    #[inline(always)]
    fn fetch<'a>(table: Words, columns: &LaneWords, room: &'a mut Room) -> &'a [LaneWords] {
        let rows = room.cleared(table);
        for row in (0..table.rows()).filter(|&row| !table.is_zero(row)) {
            rows[row].0 = columns.0.map(|column| table.row(row)[column as usize]);
        }
        rows
    }

    /// One lane's number from a row of `f64`, after a [`fetch`](Self::fetch) of the table's halves.
    #[inline(always)]
    fn fetched_double(table: Words, rows: &[LaneWords], row: usize, lane: usize) -> u64 {
        let low = if table.is_zero(2 * row) { 0 } else { rows[2 * row].0[lane] };
        u64::from(low) | u64::from(rows[2 * row + 1].0[lane]) << 32
    }

    /// -x. A NaN's sign is unspecified.
    #[inline(always)]
    fn neg<F: Precision>(x: F) -> F {
        -x
    }

    #[inline(always)]
    fn add<F: Precision>(a: F, b: F) -> F {
        unfusable::<Self, F>(a) + unfusable::<Self, F>(b)
    }

    #[inline(always)]
    fn sub<F: Precision>(a: F, b: F) -> F {
        unfusable::<Self, F>(a) - unfusable::<Self, F>(b)
    }

    #[inline(always)]
    fn mul<F: Precision>(a: F, b: F) -> F {
        unfusable::<Self, F>(a * b)
    }

    #[inline(always)]
    fn div<F: Precision>(a: F, b: F) -> F {
        // A quotient by a power of two becomes a product.
        unfusable::<Self, F>(a / b)
    }

    /// |x|. A NaN may keep its sign.
    #[inline(always)]
    fn abs<F: Precision>(x: F) -> F {
        x.abs()
    }

    #[inline(always)]
    fn recip<F: Precision>(x: F) -> F {
        F::from_f64(1.0) / x
    }

    #[inline(always)]
    fn fma<F: Precision>(a: F, b: F, c: F) -> F {
        software::fma(a, b, c)
    }

    #[inline(always)]
    fn sqrt<F: Precision>(x: F) -> F {
        software::sqrt(x)
    }

    /// [`recip`](Self::recip) of a *moderate* number: one whose magnitude is within 2^±120. Anything else gives an
    /// unspecified value, which may differ between targets.
    #[inline(always)]
    fn recip_moderate(x: f32) -> f32 {
        Self::recip(x)
    }

    /// [`sqrt`](Self::sqrt) of a positive moderate number. A negative one gives NaN.
    #[inline(always)]
    fn sqrt_moderate(x: f32) -> f32 {
        Self::sqrt(x)
    }

    /// Rounds to an integral value, keeping the sign of a zero.
    #[inline(always)]
    fn round<F: Precision>(x: F, rounding: Rounding) -> F {
        software::round(x, rounding)
    }

    /// The lesser, with -0 below +0; one NaN gives the other operand.
    #[inline(always)]
    fn min<F: Precision>(a: F, b: F) -> F {
        software::min(a, b)
    }

    /// The greater, with +0 above -0; one NaN gives the other operand.
    #[inline(always)]
    fn max<F: Precision>(a: F, b: F) -> F {
        -software::min(-a, -b)
    }

    /// The lesser, with -0 below +0, or NaN if either is.
    #[inline(always)]
    fn minimum<F: Precision>(a: F, b: F) -> F {
        // Equal numbers differ in the sign of a zero at most.
        let unless_greater = select_unpredictable(a < b, a, F::from_bits(a.to_bits() | b.to_bits()));
        select_unpredictable(a > b, b, unless_greater)
    }

    /// The greater, likewise.
    #[inline(always)]
    fn maximum<F: Precision>(a: F, b: F) -> F {
        -Self::minimum(-a, -b)
    }

    /// The lesser of x and a bound that is neither zero nor NaN. A NaN stays a NaN.
    #[inline(always)]
    fn at_most<F: Precision>(x: F, bound: F) -> F {
        select_unpredictable(x > bound, bound, x)
    }

    /// The greater of x and such a bound, likewise.
    #[inline(always)]
    fn at_least<F: Precision>(x: F, bound: F) -> F {
        select_unpredictable(x < bound, bound, x)
    }

    /// Whether |x| < bound, and so false for a NaN. In `f64` the bound is within 2^±100, and has at most 21 digits.
    #[inline(always)]
    fn is_within<F: Precision>(x: F, bound: F) -> bool {
        x.abs() < bound
    }

    /// Whether |x| ≥ bound, and so false for a NaN. The bound is as above, and a finite x is below 2^1000.
    #[inline(always)]
    fn reaches<F: Precision>(x: F, bound: F) -> bool {
        x.abs() >= bound
    }

    /// Whether the two ends of a rounding test differ. A target that records its operations notes them here.
    #[inline(always)]
    fn differ(a: f64, b: f64) -> bool {
        a != b
    }

    /// [`fma`](Self::fma), and then [`saturate`](Self::saturate).
    #[inline(always)]
    fn fma_saturated(a: f32, b: f32, c: f32) -> f32 {
        // The sum is never a signalling NaN, so comparisons will do.
        let sum = Self::fma(a, b, c);
        Self::at_most(select_unpredictable(sum > 0.0, sum, 0.0), 1.0)
    }

    /// x clamped to [0, 1]; NaN and -0 give +0.
    #[inline(always)]
    fn saturate(x: f32) -> f32 {
        // On AArch64, LLVM turns float comparisons into `fmaxnm`, which lets a signalling NaN through.
        let is_negative_or_nan = x.to_bits() > f32::INFINITY.to_bits();
        if is_negative_or_nan { 0.0 } else { f32::from_bits(x.to_bits().min(1f32.to_bits())) }
    }
}

/// x, by a way that no compiler can see through, so that what made it and what uses it stay apart. It sets the last bit
/// of a NaN. A select would not do: LLVM moves a sum into its arms.
#[inline(always)]
fn unfusable<H: Floats, F: Precision>(x: F) -> F {
    if H::MAY_CONTRACT { F::from_bits(x.to_bits() | F::Bits::of(x.to_f64().is_nan().into())) } else { x }
}
