//! The microscaling formats.

use core::hint::select_unpredictable as select;
use core::marker::PhantomData;

use super::{BlockFormat, ScaleRule, Sealed, times};
use crate::formats::Format;
use crate::formats::minifloat::*;
use crate::minifloat::MinifloatPair;
use crate::target::{Floats, Native};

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
        // Adding this carries into the exponent where the rule takes the next scale.
        let raise = match rule {
            ScaleRule::Standard => 0,
            // The fraction is above the largest element's.
            ScaleRule::Up => !top % (1 << f32::FRACTION_BITS),
            // It is within half an element's last place of 2.
            ScaleRule::Even => 1 << (f32::FRACTION_BITS - P::Lane::FRACTION_BITS - 1),
        };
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
