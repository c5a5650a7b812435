//! Pairs and quads.

use core::array::from_fn;
use core::fmt;

use crate::formats::minifloat::*;
use crate::target::{Minifloats, Native, Sixteen};

/// Two of a [`Minifloat`], as the elements of a [block](crate::block) are stored. No other type can implement it.
#[allow(private_bounds)]
pub trait MinifloatPair: Copy + TwoLanes {}

pub(crate) trait TwoLanes {
    type Lane: Minifloat;

    fn narrow(values: [f32; 2]) -> Self;
    fn widen(self) -> [f32; 2];
}

/// What every pack has. Each lane takes `$slot` bits.
macro_rules! lanes {
    ($($pack:ident($bits:ident): [$lane:ident; $count:literal] by $slot:literal;)+) => {$(
        impl $pack {
            /// The pack with these lanes.
            #[inline(always)]
            pub fn new(lanes: [$lane; $count]) -> Self {
                Self::from_bits(lanes.into_iter().rfold(0, |bits, lane| bits << $slot | $bits::from(lane.to_bits())))
            }

            /// Its lanes.
            #[inline(always)]
            pub fn lanes(self) -> [$lane; $count] {
                from_fn(|lane| $lane::from_bits((u32::from(self.to_bits()) >> ($slot * lane)) as u8))
            }
        }

        impl PartialEq for $pack {
            #[inline(always)]
            fn eq(&self, other: &Self) -> bool {
                self.lanes() == other.lanes()
            }
        }

        impl fmt::Debug for $pack {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.lanes().fmt(formatter)
            }
        }
    )+};
}

macro_rules! packs {
    ($($lane:ident by $slot:literal: $pair:ident($pair_bits:ident), $quad:ident($quad_bits:ident);)+) => {$(
        lanes! {
            $pair($pair_bits): [$lane; 2] by $slot;
            $quad($quad_bits): [$lane; 4] by $slot;
        }

        impl $pair {
            #[doc = concat!("[`", stringify!($lane), "::from_f32`] of each, in one instruction where that takes one.")]
            #[inline(always)]
            pub fn from_f32s([low, high]: [f32; 2]) -> Self {
                Self::from_bits(Native::to_minifloat_pair::<$lane>(low, high) as $pair_bits)
            }

            /// The values of its lanes.
            #[inline(always)]
            pub fn to_f32s(self) -> [f32; 2] {
                Native::from_minifloat_pair::<$lane>(self.to_bits().into())
            }
        }

        impl $quad {
            #[doc = concat!("[`", stringify!($lane), "::from_f32`] of each, two at a time.")]
            #[inline(always)]
            pub fn from_f32s([a, b, c, d]: [f32; 4]) -> Self {
                let (low, high) = ($pair::from_f32s([a, b]).to_bits(), $pair::from_f32s([c, d]).to_bits());
                let (low, high) = (u32::from(low), u32::from(high));
                // ptxas folds a join of halves into the second conversion.
                let bits = if $slot == 8 { Native::join_halves(low, high) } else { high << (2 * $slot) | low };
                Self::from_bits(bits as $quad_bits)
            }

            /// The values of its lanes.
            #[inline(always)]
            pub fn to_f32s(self) -> [f32; 4] {
                let [a, b] = $pair::from_bits(self.to_bits() as $pair_bits).to_f32s();
                let [c, d] = $pair::from_bits((self.to_bits() >> (2 * $slot)) as $pair_bits).to_f32s();
                [a, b, c, d]
            }
        }

        impl MinifloatPair for $pair {}

        impl TwoLanes for $pair {
            type Lane = $lane;

            #[inline(always)]
            fn narrow(values: [f32; 2]) -> Self {
                Self::from_f32s(values)
            }

            #[inline(always)]
            fn widen(self) -> [f32; 2] {
                self.to_f32s()
            }
        }
    )+};
}

packs! {
    f8e4m3 by 8: f8e4m3x2(u16), f8e4m3x4(u32);
    f8e5m2 by 8: f8e5m2x2(u16), f8e5m2x4(u32);
    f6e2m3 by 8: f6e2m3x2(u16), f6e2m3x4(u32);
    f6e3m2 by 8: f6e3m2x2(u16), f6e3m2x4(u32);
    f4e2m1 by 4: f4e2m1x2(u8), f4e2m1x4(u16);
}

lanes! {
    f8e8m0x2(u16): [f8e8m0; 2] by 8;
    f8e8m0x4(u32): [f8e8m0; 4] by 8;
}
