//! NVFP4 as the software writes it that multiplies by reciprocals. The order of the operations decides the bytes.

use core::hint::select_unpredictable as select;

use super::nvfp4::{RANGE, round_scale};
use super::{BlockFormat, Nvfp4, ScaleRule, Sealed, times};
use crate::formats::minifloat::*;
use crate::target::{Floats, Native};

/// NVFP4 with the bytes of NVIDIA's TransformerEngine, by the formulas of its releases 2.14 to 2.18, without fast math or
/// stochastic rounding. Each operation is rounded to `f32`:
///
/// | quantity | formula |
/// |---|---|
/// | the tensor's factor g | 2688 / `tensor_largest` |
/// | a block's scale s | its largest magnitude × (g × (1/6)) |
/// | an element | its value × (1 / (s × (1/g))) |
/// | a decoded value | its element × ((s × `tensor_largest`) × (1/2688)) |
///
/// The last overflows on the way for a tensor above 7e35; imf then divides first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TransformerEngineNvfp4 {
    /// The tensor's largest magnitude, which TransformerEngine stores as `amax`. Its sign does not matter. If it is a NaN or
    /// an infinity, every block is NaN.
    pub tensor_largest: f32,
}

impl TransformerEngineNvfp4 {
    /// The format for a tensor's largest magnitude.
    #[inline(always)]
    pub fn reaching(largest: f32) -> Self {
        Self { tensor_largest: largest.abs() }
    }

    #[inline(always)]
    fn tensor_factor(self) -> f32 {
        select(self.tensor_largest == 0.0, 1.0, finite_quotient(RANGE, self.tensor_largest.abs()))
    }
}

impl Sealed for TransformerEngineNvfp4 {}

impl BlockFormat for TransformerEngineNvfp4 {
    type Scale = f8e4m3;
    type Pair = f4e2m1x2;

    const LENGTH: usize = Nvfp4::LENGTH;

    #[inline(always)]
    fn scale(self, largest: f32, rule: ScaleRule) -> f8e4m3 {
        let is_valid = (largest.abs() < f32::INFINITY) & (self.tensor_largest.abs() < f32::INFINITY);
        let ideal = Native::mul(largest.abs(), Native::mul(self.tensor_factor(), 1.0 / 6.0));
        round_scale(select(is_valid, ideal, f32::NAN), rule)
    }

    #[inline(always)]
    fn encode(self, values: [f32; 2], scale: f8e4m3) -> f4e2m1x2 {
        let step = Native::mul(scale.to_f32(), Native::div(1.0, self.tensor_factor()));
        elements(values, finite_quotient(1.0, step))
    }

    #[inline(always)]
    fn decode(self, pair: f4e2m1x2, scale: f8e4m3) -> [f32; 2] {
        let (scale, largest) = (scale.to_f32(), self.tensor_largest.abs());
        let step = Native::mul(Native::mul(scale, largest), 1.0 / RANGE);
        let huge_step = Native::at_most(Native::mul(scale, Native::mul(largest, 1.0 / RANGE)), f32::MAX / 6.0);
        times(pair, select(step == f32::INFINITY, huge_step, step))
    }
}

/// Where PyTorch runs. That changes torchao's bytes, since on CUDA it divides a tensor by a constant by multiplying with
/// the reciprocal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TorchDevice {
    /// The quotients by 6 and by 2688 are rounded once.
    Cpu,
    /// They are products with 1/6 and 1/2688.
    Cuda,
}

impl TorchDevice {
    #[inline(always)]
    fn divide(self, x: f32, constant: f32) -> f32 {
        match self {
            Self::Cpu => Native::div(x, constant),
            Self::Cuda => Native::mul(x, 1.0 / constant),
        }
    }
}

/// NVFP4 with the bytes of torchao's `nvfp4_quantize`, by the formulas of its releases 0.17 and 0.18, in eager mode. Each
/// operation is rounded to `f32`:
///
/// | quantity | formula |
/// |---|---|
/// | a block's scale s | (its largest magnitude / 6) / `tensor_scale`, and at least 2^-6 |
/// | an element | its value × ((1 / `tensor_scale`) / s) |
/// | a decoded value | as in [`Nvfp4`] |
///
/// An element's factor may overflow for a tensor below 2^-110; imf then takes the largest `f32`, so that zeros stay zeros.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TorchaoNvfp4 {
    /// torchao's `per_tensor_scale`, or 1 without one. Unless six times it is positive and finite, every block is NaN.
    pub tensor_scale: f32,
    /// Where torchao would run. imf gives these bytes on any target.
    pub device: TorchDevice,
}

impl TorchaoNvfp4 {
    /// As [`Nvfp4::reaching`], with the scale of torchao's `per_tensor_amax_to_scale`.
    #[inline(always)]
    pub fn reaching(largest: f32, device: TorchDevice) -> Self {
        Self { tensor_scale: Native::at_least(device.divide(largest.abs(), RANGE), f32::MIN_POSITIVE), device }
    }

    #[inline(always)]
    fn dividing(self) -> Nvfp4 {
        Nvfp4 { tensor_scale: self.tensor_scale }
    }
}

impl Sealed for TorchaoNvfp4 {}

impl BlockFormat for TorchaoNvfp4 {
    type Scale = f8e4m3;
    type Pair = f4e2m1x2;

    const LENGTH: usize = Nvfp4::LENGTH;

    #[inline(always)]
    fn scale(self, largest: f32, rule: ScaleRule) -> f8e4m3 {
        const LEAST_NORMAL_SCALE: f32 = 1.0 / 64.0;
        let ideal = Native::div(self.device.divide(largest.abs(), 6.0), self.tensor_scale);
        self.dividing().finite_scale(largest, Native::at_least(ideal, LEAST_NORMAL_SCALE), rule)
    }

    #[inline(always)]
    fn encode(self, values: [f32; 2], scale: f8e4m3) -> f4e2m1x2 {
        elements(values, finite_quotient(Native::div(1.0, self.tensor_scale), scale.to_f32()))
    }

    #[inline(always)]
    fn decode(self, pair: f4e2m1x2, scale: f8e4m3) -> [f32; 2] {
        self.dividing().decode(pair, scale)
    }
}

#[inline(always)]
fn finite_quotient(dividend: f32, divisor: f32) -> f32 {
    Native::at_most(Native::div(dividend, divisor), f32::MAX)
}

#[inline(always)]
fn elements([low, high]: [f32; 2], factor: f32) -> f4e2m1x2 {
    f4e2m1x2::from_f32s([Native::mul(low, factor), Native::mul(high, factor)])
}
