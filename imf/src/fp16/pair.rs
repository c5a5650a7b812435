//! The methods and operators of a [`Pair`].

use core::fmt;
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use crate::formats::{Float16, Pair};
use crate::target::{Conversions, Lanewise, Native, Relation, Sixteen};

impl<H: Float16> Pair<H> {
    /// The pair with these lanes.
    #[doc(alias("__halves2half2", "__halves2bfloat162", "make_half2", "make_bfloat162"))]
    #[inline(always)]
    pub fn new(low: H, high: H) -> Self {
        Self::from_bits(Native::join_halves(low.word(), high.word()))
    }

    /// The pair with `value` in both lanes.
    #[doc(alias("__half2half2", "__bfloat162bfloat162"))]
    #[inline(always)]
    pub fn splat(value: H) -> Self {
        Self::new(value, value)
    }

    /// Lane 0.
    #[doc(alias("__low2half", "__low2bfloat16"))]
    #[inline(always)]
    pub fn low(self) -> H {
        self.lane(0)
    }

    /// Lane 1.
    #[doc(alias("__high2half", "__high2bfloat16"))]
    #[inline(always)]
    pub fn high(self) -> H {
        self.lane(1)
    }

    /// The pair nearest to two `f32`, ties to even. PTX: `cvt.rn.f16x2.f32` or `cvt.rn.bf16x2.f32`, from sm_80.
    #[doc(alias("__floats2half2_rn", "__floats2bfloat162_rn"))]
    #[inline(always)]
    pub fn from_f32s(low: f32, high: f32) -> Self {
        Native::nearest_two(low, high)
    }

    /// The values of lane 0 and lane 1.
    #[doc(alias("__half22float2", "__bfloat1622float2"))]
    #[inline(always)]
    pub fn to_f32s(self) -> [f32; 2] {
        [self.wide(0), self.wide(1)]
    }
}

impl<H: Float16> From<[H; 2]> for Pair<H> {
    #[inline(always)]
    fn from([low, high]: [H; 2]) -> Self {
        Self::new(low, high)
    }
}

impl<H: Float16> From<Pair<H>> for [H; 2] {
    #[inline(always)]
    fn from(pair: Pair<H>) -> Self {
        [pair.low(), pair.high()]
    }
}

impl<H: Float16> fmt::Debug for Pair<H> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f32s().fmt(formatter)
    }
}

impl<H: Float16> PartialEq for Pair<H> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        Native::in_all_lanes(Relation::Eq, *self, *other)
    }
}

impl<H: Float16> Neg for Pair<H> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Native::neg16(self)
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident, $assign_trait:ident $assign:ident = $operation:ident;)+) => {$(
        impl<H: Float16> $trait for Pair<H> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Native::$operation(self, other)
            }
        }

        impl<H: Float16> $assign_trait for Pair<H> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = Native::$operation(*self, other);
            }
        }
    )+};
}

operators! {
    Add add, AddAssign add_assign = add16;
    Sub sub, SubAssign sub_assign = sub16;
    Mul mul, MulAssign mul_assign = mul16;
    Div div, DivAssign div_assign = div16;
}
