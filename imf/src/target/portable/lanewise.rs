//! Work on 16-bit floats lane by lane, in `f32`.

use core::hint::select_unpredictable as select;

use super::{Conversions, Sixteen};
use crate::formats::{Bits, Format, Narrow, Precision};
use crate::target::Native;

/// The lanes of a word.
pub(crate) trait Lanewise: Narrow {
    #[inline(always)]
    fn lane(self, index: u32) -> Self::Lane {
        Self::Lane::from_word(if index == 0 { self.word() } else { Native::high_half(self.word()).into() })
    }

    /// The value of a lane.
    #[inline(always)]
    fn wide(self, index: u32) -> f32 {
        // LLVM finds the one mask that widens a high `bf16`.
        let is_shift = Self::Lane::HAS_SINGLE_RANGE;
        Native::widen(if is_shift { Self::Lane::from_word(self.word() >> (16 * index)) } else { self.lane(index) })
    }

    /// Each lane from its index.
    #[inline(always)]
    fn from_lanes(lane: impl Fn(u32) -> Self::Lane) -> Self {
        Self::from_word(if Self::PAIR { Native::join_halves(lane(0).word(), lane(1).word()) } else { lane(0).word() })
    }

    /// Each lane from its index, rounded to nearest.
    #[inline(always)]
    fn from_wide(lane: impl Fn(u32) -> f32) -> Self {
        Self::from_word(if Self::PAIR {
            Native::nearest_two::<Self::Lane>(lane(0), lane(1)).word()
        } else {
            Native::nearest::<Self::Lane>(lane(0)).word()
        })
    }
}

impl<V: Narrow> Lanewise for V {}

/// `nearest + error` rounded to odd, where `nearest` is that sum rounded to nearest. Only the error's sign matters.
///
/// A value rounded to odd is a tie of a narrower format only if the exact one is, so it can be rounded again.
#[inline(always)]
pub(crate) fn to_odd<F: Precision>(nearest: F, error: F) -> F {
    let toward_zero = nearest.to_bits().wrapping_sub((nearest.to_bits() ^ error.to_bits()) >> (F::WIDTH - 1));
    select(error.abs() > F::from_f64(0.0), F::from_bits(toward_zero | F::Bits::of(1)), nearest)
}

/// A value rounded to odd, given it rounded down and up.
#[inline(always)]
pub(crate) fn odd_one(down: f32, up: f32) -> f32 {
    select(down.to_bits() & 1 == 1, down, up)
}
