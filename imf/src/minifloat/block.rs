//! Block formats: a few values share one scale, and each keeps eight bits or fewer.
//!
//! | format | block | scale | elements |
//! |---|---|---|---|
//! | [`MXFP8_E4M3`], [`MXFP8_E5M2`] | 32 | [`f8e8m0`] | [`f8e4m3x2`], [`f8e5m2x2`] |
//! | [`MXFP6_E2M3`], [`MXFP6_E3M2`] | 32 | [`f8e8m0`] | [`f6e2m3x2`], [`f6e3m2x2`]: a byte each, as in CUDA |
//! | [`MXFP4`] | 32 | [`f8e8m0`] | [`f4e2m1x2`] |
//! | [`Nvfp4`] | 16 | [`f8e4m3`], and an `f32` for the tensor | [`f4e2m1x2`] |
//!
//! Scales and elements lie in separate arrays, as tensor cores take them.
//!
//! ```
//! use imf::block::{BlockFormat, MXFP4, ScaleRule};
//!
//! let values: [f32; 32] = core::array::from_fn(|index| index as f32);
//! let (mut scales, mut pairs, mut back) = ([Default::default(); 1], [Default::default(); 16], [0.0; 32]);
//! for (rule, last) in [(ScaleRule::Standard, 24.0), (ScaleRule::Up, 32.0)] {
//!     MXFP4.quantize(&values, rule, &mut scales, &mut pairs);
//!     MXFP4.dequantize(&scales, &pairs, &mut back);
//!     assert_eq!((back[16], back[31]), (16.0, last));
//! }
//! ```

use core::hint::select_unpredictable as select;
use core::marker::PhantomData;

use super::MinifloatPair;
use crate::formats::Format;
use crate::formats::minifloat::*;
use crate::target::{Floats, Native, vectorised};

/// How a block's scale follows from its largest magnitude.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum ScaleRule {
    /// That of the format's own specification, under which the largest values may saturate.
    ///
    /// The Open Compute Project's puts the largest magnitude in the elements' last binade. NVFP4's is the scale nearest to
    /// the one that would make it 6.
    #[doc(alias = "OCP")]
    Standard,
    /// The least scale under which nothing saturates. Where the largest element would then overflow an `f32`, it is the
    /// greatest scale under which it does not.
    Up,
}

/// A block format. No other type can implement it.
///
/// A block with a NaN or an infinity gets a NaN for its scale, and so comes back as NaNs. Any other comes back finite.
#[allow(private_bounds)]
pub trait BlockFormat: Copy + Sealed {
    /// What a block shares.
    type Scale: Copy;
    /// Two elements.
    type Pair: MinifloatPair;

    /// The values in a block.
    const LENGTH: usize;

    /// The scale of a block with this largest magnitude, which is a NaN if any value is. A maximum by `fmaxf` would drop
    /// that, so threads that share a block call `thread::warp_scale`, and then each [encodes](Self::encode) its own values.
    fn scale(self, largest: f32, rule: ScaleRule) -> Self::Scale;

    /// Two values over the scale, each rounded to nearest and saturated.
    fn encode(self, values: [f32; 2], scale: Self::Scale) -> Self::Pair;

    /// Two elements times the scale.
    fn decode(self, pair: Self::Pair, scale: Self::Scale) -> [f32; 2];

    /// Encodes one block, which may be short, and returns its scale. An odd last value is paired with zero.
    ///
    /// # Panics
    ///
    /// If there are more than [`LENGTH`](Self::LENGTH) values, or not one pair for each two.
    #[inline(always)]
    #[track_caller]
    fn quantize_block(self, values: &[f32], rule: ScaleRule, pairs: &mut [Self::Pair]) -> Self::Scale {
        check_lengths::<Self>(values.len(), usize::from(!values.is_empty()), pairs.len());
        let (scale, (whole, odd)) = (self.scale(f32::from_bits(largest_bits(values)), rule), values.as_chunks());
        for (pair, &values) in pairs.iter_mut().zip(whole) {
            *pair = self.encode(values, scale);
        }
        if let (&[value], Some(pair)) = (odd, pairs.get_mut(whole.len())) {
            *pair = self.encode([value, 0.0], scale);
        }
        scale
    }

    /// Decodes one block, which may be short.
    ///
    /// # Panics
    ///
    /// As [`quantize_block`](Self::quantize_block).
    #[inline(always)]
    #[track_caller]
    fn dequantize_block(self, scale: Self::Scale, pairs: &[Self::Pair], values: &mut [f32]) {
        check_lengths::<Self>(values.len(), usize::from(!values.is_empty()), pairs.len());
        let (whole, odd) = values.as_chunks_mut();
        for (values, &pair) in whole.iter_mut().zip(pairs) {
            *values = self.decode(pair, scale);
        }
        if let ([value], Some(&pair)) = (odd, pairs.get(whole.len())) {
            *value = self.decode(pair, scale)[0];
        }
    }

    /// Encodes any number of values, block by block.
    ///
    /// # Panics
    ///
    /// Unless there is a scale for each block and a pair for each two values, counting a short last one of either. Nothing
    /// has then been written.
    #[inline]
    #[track_caller]
    fn quantize(self, values: &[f32], rule: ScaleRule, scales: &mut [Self::Scale], pairs: &mut [Self::Pair]) {
        check_lengths::<Self>(values.len(), scales.len(), pairs.len());
        let whole = values.len() / Self::LENGTH;
        let blocks = values.chunks_exact(Self::LENGTH).zip(pairs.chunks_exact_mut(Self::LENGTH / 2)).zip(&mut *scales);
        vectorised(
            #[inline(always)]
            || {
                for ((values, pairs), scale) in blocks {
                    *scale = self.quantize_block(&values[..Self::LENGTH], rule, &mut pairs[..Self::LENGTH / 2]);
                }
            },
        );
        if let Some(scale) = scales.get_mut(whole) {
            *scale = self.quantize_block(&values[whole * Self::LENGTH..], rule, &mut pairs[whole * Self::LENGTH / 2..]);
        }
    }

    /// Decodes any number of values, block by block.
    ///
    /// # Panics
    ///
    /// As [`quantize`](Self::quantize).
    #[inline]
    #[track_caller]
    fn dequantize(self, scales: &[Self::Scale], pairs: &[Self::Pair], values: &mut [f32]) {
        check_lengths::<Self>(values.len(), scales.len(), pairs.len());
        let whole = values.len() / Self::LENGTH;
        let blocks = values.chunks_exact_mut(Self::LENGTH).zip(pairs.chunks_exact(Self::LENGTH / 2)).zip(scales);
        vectorised(
            #[inline(always)]
            || {
                for ((values, pairs), &scale) in blocks {
                    self.dequantize_block(scale, &pairs[..Self::LENGTH / 2], &mut values[..Self::LENGTH]);
                }
            },
        );
        if let Some(&scale) = scales.get(whole) {
            self.dequantize_block(scale, &pairs[whole * Self::LENGTH / 2..], &mut values[whole * Self::LENGTH..]);
        }
    }
}

pub(crate) trait Sealed {}

/// The bits of the largest magnitude. By their bits, a NaN is the largest of all.
#[inline(always)]
pub(crate) fn largest_bits(values: &[f32]) -> u32 {
    values.iter().fold(0, |largest, value| value.abs().to_bits().max(largest))
}

#[inline(always)]
#[track_caller]
fn check_lengths<B: BlockFormat>(values: usize, scales: usize, pairs: usize) {
    let (blocks, twos) = (values.div_ceil(B::LENGTH), values.div_ceil(2));
    assert!(
        (scales, pairs) == (blocks, twos),
        "{values} values take {blocks} scales and {twos} pairs, not {scales} and {pairs}"
    );
}

/// A microscaling format of the Open Compute Project, whose elements come in pairs `P`. Its scale is a power of two, so
/// each element is rounded once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mx<P>(PhantomData<P>);

/// MXFP8 with elements of [`f8e4m3`].
pub const MXFP8_E4M3: Mx<f8e4m3x2> = Mx(PhantomData);
/// MXFP8 with elements of [`f8e5m2`].
pub const MXFP8_E5M2: Mx<f8e5m2x2> = Mx(PhantomData);
/// MXFP6 with elements of [`f6e2m3`].
pub const MXFP6_E2M3: Mx<f6e2m3x2> = Mx(PhantomData);
/// MXFP6 with elements of [`f6e3m2`].
pub const MXFP6_E3M2: Mx<f6e3m2x2> = Mx(PhantomData);
/// MXFP4, with elements of [`f4e2m1`].
pub const MXFP4: Mx<f4e2m1x2> = Mx(PhantomData);

impl<P> Sealed for Mx<P> {}

impl<P: MinifloatPair> BlockFormat for Mx<P> {
    type Scale = f8e8m0;
    type Pair = P;

    const LENGTH: usize = 32;

    #[inline(always)]
    fn scale(self, largest: f32, rule: ScaleRule) -> f8e8m0 {
        // The largest element, with the fields in the places of an `f32`'s.
        let top = (P::Lane::LARGEST_CODE as u32) << (f32::FRACTION_BITS - P::Lane::FRACTION_BITS);
        // Adding this carries into the exponent if the fraction is above the largest element's.
        let raise = if rule == ScaleRule::Up { !top % (1 << f32::FRACTION_BITS) } else { 0 };
        // Out of the last binade, that would let an element round up to 2^128.
        let field = (largest.abs().to_bits() + raise).min(f32::MAX.to_bits()) >> f32::FRACTION_BITS;
        let code = field.saturating_sub((top >> f32::FRACTION_BITS) - P::Lane::BIAS as u32);
        f8e8m0::from_bits(select(largest.abs() < f32::INFINITY, code as u8, 255))
    }

    #[inline(always)]
    fn encode(self, [low, high]: [f32; 2], scale: f8e8m0) -> P {
        let inverse = f8e8m0::from_bits(254u8.wrapping_sub(scale.to_bits())).to_f32();
        P::narrow([Native::mul(low, inverse), Native::mul(high, inverse)])
    }

    #[inline(always)]
    fn decode(self, pair: P, scale: f8e8m0) -> [f32; 2] {
        times(pair, scale.to_f32())
    }
}

/// NVIDIA's NVFP4. A value is its element times the block's *step*: the block's scale times the tensor's, rounded to
/// `f32`. The quotients that give a scale and an element are rounded to `f32` first, and a step of zero gives zeros.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nvfp4 {
    /// The scale that every block shares. Unless six times it is positive and finite, every block is NaN.
    pub tensor_scale: f32,
}

impl Nvfp4 {
    /// The format whose largest scale and element together reach a tensor's largest magnitude, whose sign does not
    /// matter. If that is a NaN or an infinity, every block is NaN.
    #[inline(always)]
    pub fn reaching(largest: f32) -> Self {
        Self { tensor_scale: Native::at_least(Native::div(largest.abs(), 448.0 * 6.0), f32::MIN_POSITIVE) }
    }

    #[inline(always)]
    fn step(self, scale: f8e4m3) -> f32 {
        Native::mul(scale.to_f32(), self.tensor_scale)
    }
}

impl Sealed for Nvfp4 {}

impl BlockFormat for Nvfp4 {
    type Scale = f8e4m3;
    type Pair = f4e2m1x2;

    const LENGTH: usize = 16;

    #[inline(always)]
    fn scale(self, largest: f32, rule: ScaleRule) -> f8e4m3 {
        let reach = Native::mul(self.tensor_scale, 6.0);
        let is_valid = (largest.abs() < f32::INFINITY) & (reach > 0.0) & (reach < f32::INFINITY);
        let ideal = select(is_valid, Native::div(largest.abs(), reach), f32::NAN);
        let nearest = f8e4m3::from_f32(ideal);
        let is_short = (rule == ScaleRule::Up) & (nearest.to_f32() < ideal) & (nearest.to_f32() < 448.0);
        let scale = f8e4m3::from_bits(nearest.to_bits() + u8::from(is_short));
        // The scale before this one is a sixteenth or more below it, and so under the ideal.
        let overflows = Native::mul(self.step(scale), 6.0) == f32::INFINITY;
        f8e4m3::from_bits(scale.to_bits() - u8::from(overflows))
    }

    #[inline(always)]
    fn encode(self, [low, high]: [f32; 2], scale: f8e4m3) -> f4e2m1x2 {
        let step = select(self.step(scale) == 0.0, f32::INFINITY, self.step(scale));
        f4e2m1x2::from_f32s([Native::div(low, step), Native::div(high, step)])
    }

    #[inline(always)]
    fn decode(self, pair: f4e2m1x2, scale: f8e4m3) -> [f32; 2] {
        times(pair, self.step(scale))
    }
}

#[inline(always)]
fn times<P: MinifloatPair>(pair: P, step: f32) -> [f32; 2] {
    let [low, high] = pair.widen();
    [Native::mul(low, step), Native::mul(high, step)]
}
