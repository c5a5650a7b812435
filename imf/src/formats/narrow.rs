//! The 16-bit floats and their pairs. What computes with a pair is in [`fp16`](crate::fp16).

use core::marker::PhantomData;

use half::{bf16, f16};

use super::{Encoded, Format};

/// [`f16`](struct@f16) or [`bf16`]. No other type can implement it.
#[allow(private_bounds)]
pub trait Float16: Copy + Format + Narrow {}

impl Float16 for f16 {}
impl Float16 for bf16 {}

/// Two [`f16`](struct@f16) in one word: see [`Pair`].
#[doc(alias("__half2", "half2"))]
#[allow(non_camel_case_types)]
pub type f16x2 = Pair<f16>;

/// Two [`bf16`] in one word: see [`Pair`].
#[doc(alias("__nv_bfloat162", "bfloat162"))]
#[allow(non_camel_case_types)]
pub type bf16x2 = Pair<bf16>;

/// Two 16-bit floats in a 4-byte aligned word, on which a GPU works in one instruction. Lane 0 is the low half.
///
/// The operators work lane by lane and round correctly. Two pairs are equal if both lanes are, as floats.
///
/// ```
/// use imf::{f16, f16x2};
///
/// let pair = f16x2::from_f32s(1.0, -2.0);
/// assert_eq!(pair.to_bits(), 0xc000_3c00);
/// assert_eq!((pair * pair + f16x2::splat(f16::ONE)).to_f32s(), [2.0, 5.0]);
/// ```
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Pair<H>(u32, PhantomData<H>);

impl<H: Float16> Pair<H> {
    /// The pair with these bits.
    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits, PhantomData)
    }

    /// The bits, with lane 0 in the low half.
    #[inline(always)]
    pub const fn to_bits(self) -> u32 {
        self.0
    }
}

/// A word of one or two 16-bit floats.
pub(crate) trait Narrow: Copy {
    /// The format of each lane.
    type Lane: Float16;

    const PAIR: bool;

    /// The bits, with lane 0 lowest.
    fn word(self) -> u32;
    /// The value in the low bits of `word`.
    fn from_word(word: u32) -> Self;

    /// Every lane with these bits.
    #[inline(always)]
    fn repeat(code: u64) -> Self {
        Self::from_word(code as u32 * 0x1_0001)
    }

    /// Whether `test` holds for the index of every lane.
    #[inline(always)]
    fn all(test: impl Fn(u32) -> bool) -> bool {
        if Self::PAIR { test(0) & test(1) } else { test(0) }
    }
}

macro_rules! one_lane {
    ($($format:ident),+) => {$(
        impl Narrow for $format {
            type Lane = Self;

            const PAIR: bool = false;

            #[inline(always)]
            fn word(self) -> u32 {
                self.to_bits().into()
            }

            #[inline(always)]
            fn from_word(word: u32) -> Self {
                Self::from_code(word.into())
            }
        }
    )+};
}

one_lane!(f16, bf16);

impl<H: Float16> Narrow for Pair<H> {
    type Lane = H;

    const PAIR: bool = true;

    #[inline(always)]
    fn word(self) -> u32 {
        self.0
    }

    #[inline(always)]
    fn from_word(word: u32) -> Self {
        Self::from_bits(word)
    }
}
