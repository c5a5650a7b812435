//! Block formats: a few values share one scale, and each keeps eight bits or fewer.
//!
//! | format | block | scale | elements |
//! |---|---|---|---|
//! | [`MXFP8_E4M3`], [`MXFP8_E5M2`] | 32 | [`f8e8m0`] | [`f8e4m3x2`], [`f8e5m2x2`] |
//! | [`MXFP6_E2M3`], [`MXFP6_E3M2`] | 32 | [`f8e8m0`] | [`f6e2m3x2`], [`f6e3m2x2`]: a byte each, as in CUDA |
//! | [`MXFP4`] | 32 | [`f8e8m0`] | [`f4e2m1x2`] |
//! | [`Nvfp4`], [`TransformerEngineNvfp4`], [`TorchaoNvfp4`] | 16 | [`f8e4m3`], and an `f32` for the tensor | [`f4e2m1x2`] |
//!
//! Scales and elements lie in separate arrays, in the order of the values. Tensor cores want the scales in the padded
//! tiles of [`ScaleTiles`].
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
//!
//! # Whose rule
//!
//! Any reader decodes any of these. But writers choose scales differently, and round a quotient differently, which moves the
//! many 16-bit values that fall on a tie. To get the same bytes as other software, take its row.
//!
//! | software | format | rule |
//! |---|---|---|
//! | The Open Compute Project's specification; torchao's `FLOOR` | [`Mx`] | [`Standard`](ScaleRule::Standard) |
//! | AMD Quark's `even`; torchao's `EVEN` | [`Mx`] | [`Even`](ScaleRule::Even) |
//! | TransformerEngine's MXFP8; torchao's `RCEIL` | [`Mx`] | [`Up`](ScaleRule::Up) |
//! | NVIDIA's Model Optimizer | [`Nvfp4`] | `Standard` |
//! | TransformerEngine's NVFP4 | [`TransformerEngineNvfp4`] | `Standard` |
//! | torchao's NVFP4 | [`TorchaoNvfp4`] | `Standard` |
//!
//! NVFP4 under `Up` is imf's own. In every row, NaNs, infinities and overflow follow [imf's promise](BlockFormat).

mod mx;
mod nvfp4;
mod reciprocal;
mod tiles;

pub use self::mx::{MXFP4, MXFP6_E2M3, MXFP6_E3M2, MXFP8_E4M3, MXFP8_E5M2, Mx};
pub use self::nvfp4::Nvfp4;
pub use self::reciprocal::{TorchDevice, TorchaoNvfp4, TransformerEngineNvfp4};
pub use self::tiles::ScaleTiles;
use super::MinifloatPair;
#[cfg(doc)]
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
    ///
    /// For the microscaling formats, TransformerEngine and torchao round up an `f32` product with the reciprocal of the
    /// largest element. That gives the same scale wherever the product is normal and nothing overflows.
    #[doc(alias = "RCEIL")]
    Up,
    /// AMD Quark's: `Standard`, once the largest magnitude is rounded to the elements' precision. So MXFP4 takes the next
    /// scale from 1.75 times a power of two on, unless that would overflow an `f32`.
    ///
    /// NVFP4's `Standard` already rounds to nearest, and there this is the same.
    #[doc(alias = "Quark")]
    Even,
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

#[inline(always)]
fn times<P: MinifloatPair>(pair: P, step: f32) -> [f32; 2] {
    let [low, high] = pair.widen();
    [Native::mul(low, step), Native::mul(high, step)]
}
