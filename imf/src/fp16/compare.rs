//! Extrema, and comparisons of single values.

use super::{Float16, Pair};
use crate::target::{Native, Relation, Sixteen};

/// The lesser, with -0 below +0. One NaN gives the other operand. PTX: `min`.
#[doc(alias = "__hmin")]
#[inline(always)]
pub fn hmin<H: Float16>(x: H, y: H) -> H {
    Native::min16(x, y)
}

/// [`hmin`] of each lane.
#[doc(alias = "__hmin2")]
#[inline(always)]
pub fn hmin2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::min16(x, y)
}

/// The lesser, with -0 below +0. Any NaN gives NaN. PTX: `min.NaN`.
#[doc(alias = "__hmin_nan")]
#[inline(always)]
pub fn hmin_nan<H: Float16>(x: H, y: H) -> H {
    Native::min16_nan(x, y)
}

/// [`hmin_nan`] of each lane.
#[doc(alias = "__hmin2_nan")]
#[inline(always)]
pub fn hmin2_nan<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::min16_nan(x, y)
}

/// The greater, with +0 above -0. One NaN gives the other operand. PTX: `max`.
#[doc(alias = "__hmax")]
#[inline(always)]
pub fn hmax<H: Float16>(x: H, y: H) -> H {
    Native::max16(x, y)
}

/// [`hmax`] of each lane.
#[doc(alias = "__hmax2")]
#[inline(always)]
pub fn hmax2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::max16(x, y)
}

/// The greater, with +0 above -0. Any NaN gives NaN. PTX: `max.NaN`.
#[doc(alias = "__hmax_nan")]
#[inline(always)]
pub fn hmax_nan<H: Float16>(x: H, y: H) -> H {
    Native::max16_nan(x, y)
}

/// [`hmax_nan`] of each lane.
#[doc(alias = "__hmax2_nan")]
#[inline(always)]
pub fn hmax2_nan<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::max16_nan(x, y)
}

/// Whether x = y. False if either is NaN. PTX: `setp.eq`.
#[doc(alias = "__heq")]
#[inline(always)]
pub fn heq<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Eq, x, y)
}

/// Whether x ≠ y. False if either is NaN. PTX: `setp.ne`.
#[doc(alias = "__hne")]
#[inline(always)]
pub fn hne<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Ne, x, y)
}

/// Whether x < y. False if either is NaN. PTX: `setp.lt`.
#[doc(alias = "__hlt")]
#[inline(always)]
pub fn hlt<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Lt, x, y)
}

/// Whether x ≤ y. False if either is NaN. PTX: `setp.le`.
#[doc(alias = "__hle")]
#[inline(always)]
pub fn hle<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Le, x, y)
}

/// Whether x > y. False if either is NaN. PTX: `setp.gt`.
#[doc(alias = "__hgt")]
#[inline(always)]
pub fn hgt<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Gt, x, y)
}

/// Whether x ≥ y. False if either is NaN. PTX: `setp.ge`.
#[doc(alias = "__hge")]
#[inline(always)]
pub fn hge<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Ge, x, y)
}

/// Whether x = y. True if either is NaN. PTX: `setp.equ`.
#[doc(alias = "__hequ")]
#[inline(always)]
pub fn hequ<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Equ, x, y)
}

/// Whether x ≠ y. True if either is NaN. PTX: `setp.neu`.
#[doc(alias = "__hneu")]
#[inline(always)]
pub fn hneu<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Neu, x, y)
}

/// Whether x < y. True if either is NaN. PTX: `setp.ltu`.
#[doc(alias = "__hltu")]
#[inline(always)]
pub fn hltu<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Ltu, x, y)
}

/// Whether x ≤ y. True if either is NaN. PTX: `setp.leu`.
#[doc(alias = "__hleu")]
#[inline(always)]
pub fn hleu<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Leu, x, y)
}

/// Whether x > y. True if either is NaN. PTX: `setp.gtu`.
#[doc(alias = "__hgtu")]
#[inline(always)]
pub fn hgtu<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Gtu, x, y)
}

/// Whether x ≥ y. True if either is NaN. PTX: `setp.geu`.
#[doc(alias = "__hgeu")]
#[inline(always)]
pub fn hgeu<H: Float16>(x: H, y: H) -> bool {
    Native::in_all_lanes(Relation::Geu, x, y)
}

/// Whether x is NaN. PTX: `setp.nan`.
#[doc(alias = "__hisnan")]
#[inline(always)]
pub fn hisnan<H: Float16>(x: H) -> bool {
    Native::in_all_lanes(Relation::Nan, x, x)
}

/// Whether x is infinite. CUDA's function gives the sign too.
#[doc(alias = "__hisinf")]
#[inline(always)]
pub fn hisinf<H: Float16>(x: H) -> bool {
    x.magnitude_code() == H::INFINITY_CODE
}
