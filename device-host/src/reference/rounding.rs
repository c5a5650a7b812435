//! Rounding to an integer type, from `rustc_apfloat`. Rounding within a format is in [`ieee`](super::ieee).

use rustc_apfloat::{Float as _, Round};

use super::float::is_nan;
use super::ieee::Ieee;

/// The nearest `i64`, ties to even.
pub fn llrint<F: Ieee>(x: F) -> i64 {
    to_i64(x, Round::NearestTiesToEven)
}

/// The nearest `i64`, ties away from zero.
pub fn llround<F: Ieee>(x: F) -> i64 {
    to_i64(x, Round::NearestTiesToAway)
}

fn to_i64<F: Ieee>(x: F, round: Round) -> i64 {
    if is_nan(x) { i64::MIN } else { x.soft().to_i128_r(64, round, &mut false).value as i64 }
}
