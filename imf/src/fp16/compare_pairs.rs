//! Comparisons of pairs.

use super::{Float16, Pair};
use crate::target::{Native, Relation, Sixteen};

/// 1.0 in each lane where [`heq`](super::heq) holds, and 0.0 elsewhere. PTX: `set.eq`.
#[doc(alias = "__heq2")]
#[inline(always)]
pub fn heq2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Eq, x, y)
}

/// Whether [`heq`](super::heq) holds in both lanes. PTX: `setp.eq`.
#[doc(alias = "__hbeq2")]
#[inline(always)]
pub fn hbeq2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Eq, x, y)
}

/// 1.0 in each lane where [`hne`](super::hne) holds, and 0.0 elsewhere. PTX: `set.ne`.
#[doc(alias = "__hne2")]
#[inline(always)]
pub fn hne2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Ne, x, y)
}

/// Whether [`hne`](super::hne) holds in both lanes. PTX: `setp.ne`.
#[doc(alias = "__hbne2")]
#[inline(always)]
pub fn hbne2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Ne, x, y)
}

/// 1.0 in each lane where [`hlt`](super::hlt) holds, and 0.0 elsewhere. PTX: `set.lt`.
#[doc(alias = "__hlt2")]
#[inline(always)]
pub fn hlt2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Lt, x, y)
}

/// Whether [`hlt`](super::hlt) holds in both lanes. PTX: `setp.lt`.
#[doc(alias = "__hblt2")]
#[inline(always)]
pub fn hblt2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Lt, x, y)
}

/// 1.0 in each lane where [`hle`](super::hle) holds, and 0.0 elsewhere. PTX: `set.le`.
#[doc(alias = "__hle2")]
#[inline(always)]
pub fn hle2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Le, x, y)
}

/// Whether [`hle`](super::hle) holds in both lanes. PTX: `setp.le`.
#[doc(alias = "__hble2")]
#[inline(always)]
pub fn hble2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Le, x, y)
}

/// 1.0 in each lane where [`hgt`](super::hgt) holds, and 0.0 elsewhere. PTX: `set.gt`.
#[doc(alias = "__hgt2")]
#[inline(always)]
pub fn hgt2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Gt, x, y)
}

/// Whether [`hgt`](super::hgt) holds in both lanes. PTX: `setp.gt`.
#[doc(alias = "__hbgt2")]
#[inline(always)]
pub fn hbgt2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Gt, x, y)
}

/// 1.0 in each lane where [`hge`](super::hge) holds, and 0.0 elsewhere. PTX: `set.ge`.
#[doc(alias = "__hge2")]
#[inline(always)]
pub fn hge2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Ge, x, y)
}

/// Whether [`hge`](super::hge) holds in both lanes. PTX: `setp.ge`.
#[doc(alias = "__hbge2")]
#[inline(always)]
pub fn hbge2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Ge, x, y)
}

/// 1.0 in each lane where [`hequ`](super::hequ) holds, and 0.0 elsewhere. PTX: `set.equ`.
#[doc(alias = "__hequ2")]
#[inline(always)]
pub fn hequ2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Equ, x, y)
}

/// Whether [`hequ`](super::hequ) holds in both lanes. PTX: `setp.equ`.
#[doc(alias = "__hbequ2")]
#[inline(always)]
pub fn hbequ2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Equ, x, y)
}

/// 1.0 in each lane where [`hneu`](super::hneu) holds, and 0.0 elsewhere. PTX: `set.neu`.
#[doc(alias = "__hneu2")]
#[inline(always)]
pub fn hneu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Neu, x, y)
}

/// Whether [`hneu`](super::hneu) holds in both lanes. PTX: `setp.neu`.
#[doc(alias = "__hbneu2")]
#[inline(always)]
pub fn hbneu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Neu, x, y)
}

/// 1.0 in each lane where [`hltu`](super::hltu) holds, and 0.0 elsewhere. PTX: `set.ltu`.
#[doc(alias = "__hltu2")]
#[inline(always)]
pub fn hltu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Ltu, x, y)
}

/// Whether [`hltu`](super::hltu) holds in both lanes. PTX: `setp.ltu`.
#[doc(alias = "__hbltu2")]
#[inline(always)]
pub fn hbltu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Ltu, x, y)
}

/// 1.0 in each lane where [`hleu`](super::hleu) holds, and 0.0 elsewhere. PTX: `set.leu`.
#[doc(alias = "__hleu2")]
#[inline(always)]
pub fn hleu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Leu, x, y)
}

/// Whether [`hleu`](super::hleu) holds in both lanes. PTX: `setp.leu`.
#[doc(alias = "__hbleu2")]
#[inline(always)]
pub fn hbleu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Leu, x, y)
}

/// 1.0 in each lane where [`hgtu`](super::hgtu) holds, and 0.0 elsewhere. PTX: `set.gtu`.
#[doc(alias = "__hgtu2")]
#[inline(always)]
pub fn hgtu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Gtu, x, y)
}

/// Whether [`hgtu`](super::hgtu) holds in both lanes. PTX: `setp.gtu`.
#[doc(alias = "__hbgtu2")]
#[inline(always)]
pub fn hbgtu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Gtu, x, y)
}

/// 1.0 in each lane where [`hgeu`](super::hgeu) holds, and 0.0 elsewhere. PTX: `set.geu`.
#[doc(alias = "__hgeu2")]
#[inline(always)]
pub fn hgeu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Geu, x, y)
}

/// Whether [`hgeu`](super::hgeu) holds in both lanes. PTX: `setp.geu`.
#[doc(alias = "__hbgeu2")]
#[inline(always)]
pub fn hbgeu2<H: Float16>(x: Pair<H>, y: Pair<H>) -> bool {
    Native::in_all_lanes(Relation::Geu, x, y)
}

/// 1.0 in each lane that is NaN, and 0.0 elsewhere. PTX: `set.nan`.
#[doc(alias = "__hisnan2")]
#[inline(always)]
pub fn hisnan2<H: Float16>(x: Pair<H>) -> Pair<H> {
    Native::in_each_lane(Relation::Nan, x, x)
}
