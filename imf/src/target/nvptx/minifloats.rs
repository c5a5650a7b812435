//! `cvt` of the floats of eight bits and fewer, which always takes a pair, and of tf32.

use half::f16;

use super::Nvptx;
use super::ptx::{MICROSCALING, NAMED_FP8};
use crate::formats::minifloat::{f4e2m1, f6e2m3, f6e3m2, f8e4m3, f8e5m2, f8e8m0};
use crate::formats::{Minifloat, Pair, Precision, is};
use crate::target::{Lanewise, Minifloats, Portable, Rounding};

/// Returns `$result!(PTX's name of the pair)` if the GPU converts `M`. The 4-bit pair is a byte, which `asm!` lacks.
macro_rules! return_if_converted {
    ($result:ident) => {
        return_if_converted!($result, f8e4m3 "e4m3x2", f8e5m2 "e5m2x2" if NAMED_FP8 || sm_90!());
        return_if_converted!($result, f6e2m3 "e2m3x2", f6e3m2 "e3m2x2" if MICROSCALING);
    };
    ($result:ident, $($format:ident $name:literal),+ if $has:expr) => {
        if const { $(is::<M, $format>())||+ } && $has {
            $(if const { is::<M, $format>() } {
                return Some($result!($name));
            })+
        }
    };
}

#[inline(always)]
fn narrow<M: Minifloat>(low: f32, high: f32) -> Option<u16> {
    macro_rules! convert {
        ($name:literal) => {
            ptx!(concat!("cvt.rn.satfinite.", $name, ".f32 {}, {}, {};"), reg16 <- reg32 high, reg32 low)
        };
    }
    return_if_converted!(convert);
    if const { is::<M, f4e2m1>() && MICROSCALING } {
        return Some(ptx!(
            "{{ .reg .b8 pair; cvt.rn.satfinite.e2m1x2.f32 pair, {1}, {2}; cvt.u16.u8 {0}, pair; }}",
            reg16 <- reg32 high, reg32 low
        ));
    }
    None
}

#[inline(always)]
fn narrow_half<M: Minifloat>(x: f16) -> Option<u16> {
    macro_rules! convert {
        ($name:literal) => {
            ptx!(concat!("cvt.rn.satfinite.", $name, ".f16x2 {}, {};"), reg16 <- reg32 u32::from(x.to_bits()))
        };
    }
    return_if_converted!(convert, f8e4m3 "e4m3x2", f8e5m2 "e5m2x2" if NAMED_FP8 || sm_90!());
    None
}

#[inline(always)]
fn widen<M: Minifloat>(pair: u16) -> Option<Pair<f16>> {
    macro_rules! convert {
        ($name:literal) => {
            Pair::from_bits(ptx!(concat!("cvt.rn.f16x2.", $name, " {}, {};"), reg32 <- reg16 pair))
        };
    }
    return_if_converted!(convert);
    if const { is::<M, f4e2m1>() && MICROSCALING } {
        let halves =
            ptx!("{{ .reg .b8 pair; cvt.u8.u16 pair, {1}; cvt.rn.f16x2.e2m1x2 {0}, pair; }}", reg32 <- reg16 pair);
        return Some(Pair::from_bits(halves));
    }
    None
}

impl Minifloats for Nvptx {
    #[inline(always)]
    fn to_minifloat<F: Precision, M: Minifloat>(x: F) -> M {
        let pair = if F::SINGLE { narrow::<M>(x.to_f32(), 0.0) } else { None };
        pair.map_or_else(|| Portable::to_minifloat(x), |pair| M::from_code(pair.into()))
    }

    #[inline(always)]
    fn half_to_minifloat<M: Minifloat>(x: f16) -> M {
        narrow_half::<M>(x).map_or_else(|| Portable::half_to_minifloat(x), |pair| M::from_code(pair.into()))
    }

    #[inline(always)]
    fn to_minifloat_pair<M: Minifloat>(low: f32, high: f32) -> u32 {
        narrow::<M>(low, high).map_or_else(|| Portable::to_minifloat_pair::<M>(low, high), u32::from)
    }

    #[inline(always)]
    fn from_minifloat<M: Minifloat>(x: M) -> f32 {
        widen::<M>(x.code() as u16).map_or_else(|| Portable::from_minifloat(x), |halves| halves.wide(0))
    }

    #[inline(always)]
    fn from_minifloat_pair<M: Minifloat>(pair: u32) -> [f32; 2] {
        let lanes = |halves: Pair<f16>| [halves.wide(0), halves.wide(1)];
        widen::<M>(pair as u16).map_or_else(|| Portable::from_minifloat_pair::<M>(pair), lanes)
    }

    #[inline(always)]
    fn to_scale(x: f32, rounding: Rounding) -> f8e8m0 {
        let pair: u16 = match rounding {
            _ if !MICROSCALING => return Portable::to_scale(x, rounding),
            Rounding::Up => ptx!("cvt.rp.satfinite.ue8m0x2.f32 {}, 0f00000000, {};", reg16 <- reg32 x),
            _ => ptx!("cvt.rz.satfinite.ue8m0x2.f32 {}, 0f00000000, {};", reg16 <- reg32 x),
        };
        f8e8m0::from_bits(pair as u8)
    }

    #[inline(always)]
    fn to_tf32(x: f32, rounding: Rounding) -> f32 {
        if sm_90!() {
            return match rounding {
                Rounding::Nearest => ptx!("cvt.rn.tf32.f32 {}, {};", reg32 <- reg32 x),
                _ => ptx!("cvt.rz.tf32.f32 {}, {};", reg32 <- reg32 x),
            };
        }
        Portable::to_tf32(x, rounding)
    }
}
